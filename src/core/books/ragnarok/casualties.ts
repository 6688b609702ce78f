/**
 * The core game determines casualties. Those from the missile phase are applied together at its
 * end.
 */
import type { Action } from "../../engine/action.ts";
import {
  mergeInputs,
  defineChoiceInput,
  defineBooleanInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { changeCrewCondition, type Condition, type Role } from "../../engine/crew.ts";
import { countLongshipHands, hasSkipper, countSteersmen } from "./crew.ts";
import { getActiveBattle, findRagnarokShip } from "./sides.ts";
import { action, createTurnState, type RagnarokContext, type Ship, SIDES } from "./state.ts";

/** House: the forecastlemen are in front, and the steersman is last. */
const CASUALTY_ORDER: readonly Role[] = ["marines", "rowers", "sailors"];

export function removeLongshipHands(
  context: RagnarokContext,
  requested: number,
  condition: Condition,
  order: readonly Role[] = CASUALTY_ORDER,
): number {
  const [count, { prize }] = [Math.min(requested, countLongshipHands(context)), context.ship];
  const musterOwner = prize ? findRagnarokShip(context, prize.of) : context;
  if (prize) prize.hands -= count;
  if (!musterOwner) return count;
  if (prize) musterOwner.ship.lent = Math.max(0, musterOwner.ship.lent - count);
  let remainingCount = count;
  for (const role of order) {
    const lost = Math.min(remainingCount, musterOwner.crew.muster[role].fit);
    changeCrewCondition(musterOwner.crew, role, lost, "fit", condition);
    remainingCount -= lost;
  }
  return count;
}

/**
 * Casualties are recorded as wounded, because the core game rolls for their survival afterwards.
 */
function applyLosses(
  context: RagnarokContext,
  { count, steersman, skipper }: Ship["turn"]["held"],
): void {
  if (count > 0)
    context.emitEvent("men-fall", { count: removeLongshipHands(context, count, "wounded") });
  if (steersman && countSteersmen(context) > 0) {
    removeLongshipHands(context, 1, "wounded", CASUALTY_ORDER.toReversed());
    context.ship.orders.steered = false;
    context.emitEvent("steersman-falls");
  }
  if (skipper && hasSkipper(context)) {
    changeCrewCondition(context.crew, "captain", 1, "fit", "wounded");
    context.emitEvent("skipper-falls", {}, { weight: "alarm" });
  }
}

export function applyDeferredCasualties(context: RagnarokContext): void {
  applyLosses(context, context.ship.turn.held);
  context.ship.turn.held = createTurnState().held;
}

const takeCasualtiesAction = action({
  id: "take-casualties",
  group: "bloodshed",
  inlineInput: "count",
  includesEngagedShips: true,
  inputs: {
    count: defineIntegerInput(0, 5000, 1),
    steersman: defineBooleanInput(false),
    skipper: defineBooleanInput(false),
  },
  resolve(context, rawInputs) {
    if (getActiveBattle(context)?.phase !== "movement") return applyLosses(context, rawInputs);
    const { held } = context.ship.turn;
    held.count += rawInputs.count;
    held.steersman ||= rawInputs.steersman;
    held.skipper ||= rawInputs.skipper;
    const count = held.count + Number(held.steersman) + Number(held.skipper);
    return context.emitEvent("casualties-held", { count }, { logged: false });
  },
});

const newSkipperAction = action({
  id: "new-skipper",
  group: "skipper",
  inputs: { rank: defineIntegerInput(0, 20, 0), named: defineBooleanInput(false) },
  isVisible: (context) => !hasSkipper(context),
  checkPreconditions(context) {
    if (hasSkipper(context)) return createRefusal("has-a-skipper");
    return context.ship.prize || countLongshipHands(context) === 0
      ? createRefusal("none-to-lead")
      : undefined;
  },
  resolve(context, rawInputs) {
    const { muster } = context.crew;
    muster[CASUALTY_ORDER.find((role) => muster[role].fit > 0) ?? "sailors"].fit -= 1;
    muster.captain.fit += 1;
    Object.assign(context.ship.orders, rawInputs, { ownDice: 0 });
    context.emitEvent("takes-command", { rank: rawInputs.rank });
  },
});

const setCrewAction = action({
  id: "set-crew",
  inputs: {
    side: defineChoiceInput(SIDES, null),
    rank: defineIntegerInput(0, 20, null),
    named: defineBooleanInput(null),
    ownDice: defineIntegerInput(0, 10, null),
    steered: defineBooleanInput(null),
    offOars: defineIntegerInput(0, 5000, null),
    evades: defineBooleanInput(null),
  },
  checkInputs: (context, { side }) =>
    getActiveBattle(context) && side && side !== context.ship.orders.side
      ? createRefusal("battle-begun")
      : undefined,
  resolve(context, rawInputs) {
    const orders = (context.ship.orders = mergeInputs(context.ship.orders, rawInputs));
    // Report changes to roll modifiers during a battle, so that the GM sees them.
    if (getActiveBattle(context) && (rawInputs.rank ?? rawInputs.ownDice) !== null)
      context.emitEvent("skipper-rated", { rank: orders.rank, dice: orders.ownDice });
  },
});

export const CREW_ACTIONS: readonly Action<Ship>[] = [
  takeCasualtiesAction,
  newSkipperAction,
  setCrewAction,
];
