/** Taking a ship, and the score. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createForceableRefusal, createRefusal, createTermValue } from "../../engine/message.ts";
import { disengageShips } from "../../rules/common/engagement.ts";
import { applyDeferredCasualties } from "./casualties.ts";
import { checkMeleeAction, MELEE_ACTION_OPTIONS } from "./avert-and-lock.ts";
import { countLongshipHands, hasSkipper } from "./crew.ts";
import { hasFatalDamage, isBroken, sinkRagnarokShip } from "./hull.ts";
import {
  isSinking,
  action,
  createInitialBattleState,
  type RagnarokContext,
  OPEN,
  OUTCOME,
  type Ship,
  type RagnarokView,
} from "./state.ts";
import {
  filterShipsAfloat,
  getActiveBattle,
  changeBattle,
  checkInBattle,
  getOpposingSide,
  findRagnarokShip,
  getBattleShips,
  getBattleSide,
} from "./sides.ts";
import { GM_BATTLE_ACTION_OPTIONS } from "./turns.ts";

const [HEALTH_PER_DIE_SUNK, HEALTH_PER_DIE_BROKEN] = [5, 3];

function isUndefended(context: RagnarokView): boolean {
  return context.ship.surrendered || (countLongshipHands(context) === 0 && !hasSkipper(context));
}

const surrenderAction = action({
  id: "surrender",
  isRare: true,
  allowedPosts: ["captain"],
  group: "bloodshed",
  opensDialog: true,
  inputs: {},
  checkPreconditions: (context) =>
    checkInBattle(context) ??
    (context.ship.surrendered ? createRefusal("has-surrendered") : undefined),
  resolve(context) {
    context.ship.surrendered = true;
    context.emitEvent("surrenders", {}, OUTCOME);
  },
});

const takeShipAction = action({
  ...MELEE_ACTION_OPTIONS,
  id: "take-ship",
  allowedPosts: ["captain"],
  inputs: { target: SHIP_ID_INPUT, hands: defineIntegerInput(0, 5000, null) },
  checkInputs: (context, { target, hands }) =>
    checkMeleeAction(context, target, "take", (other) => {
      if (getBattleSide(other.ship) === getBattleSide(context.ship) || context.ship.prize)
        return createRefusal("not-hers-to-take");
      if ((hands ?? 0) > countLongshipHands(context))
        return createRefusal("too-few-hands", {
          wanted: hands ?? 0,
          count: countLongshipHands(context),
        });
      return isUndefended(other) ? undefined : createForceableRefusal("still-defended");
    }),
  resolve(context, { target, hands }) {
    const other = findRagnarokShip(context, target);
    if (!other) return;
    const { ship } = other;
    // A recaptured prize returns to its own crew. House: a new prize crew defaults to a quarter of
    // the hands.
    const count = ship.prize ? 0 : (hands ?? Math.ceil(countLongshipHands(context) / 4));
    ship.prize = ship.prize ? null : { of: context.id, hands: count };
    ship.surrendered = false;
    ship.orders.steered = true;
    ship.turn.inches ??= 0;
    context.ship.lent += count;
    const provenance = hands === null ? "house" : "printed";
    context.emitEvent("takes-ship", { other: { ship: target }, count }, { ...OUTCOME, provenance });
    if (ship.prize) context.emitEvent("prize-changes-hands", {}, OPEN);
  },
});

/** One award for each ship. One that is still Sinking counts as sunk. */
function rollAward(context: RagnarokContext): [fate: string, points: number] | undefined {
  const { ship } = context;
  const rollVictoryPoints = (health: number): number =>
    context.roll("victory-points", createFormula(Math.ceil(ship.hull.max / health), 6));
  if (ship.sunk || isSinking(ship)) return ["sunk", rollVictoryPoints(HEALTH_PER_DIE_SUNK)];
  if (isBroken(ship)) return ["broken", rollVictoryPoints(HEALTH_PER_DIE_BROKEN)];
  const isTaken = ship.prize ? !ship.surrendered : ship.surrendered || !hasSkipper(context);
  return isTaken ? ["taken", ship.hull.max] : undefined;
}

const endBattleAction = action({
  ...GM_BATTLE_ACTION_OPTIONS,
  id: "end-battle",
  isRare: true,
  opensDialog: true,
  inputs: {
    ravens: defineIntegerInput(0, 10_000, 0),
    wolves: defineIntegerInput(0, 10_000, 0),
    spared: defineBooleanInput(false),
  },
  isVisible: (context) => !!getActiveBattle(context),
  checkPreconditions: checkInBattle,
  resolve(context, { spared, ...score }) {
    const ships = getBattleShips(context);
    for (const shipContext of filterShipsAfloat(ships)) applyDeferredCasualties(shipContext);
    for (const shipContext of ships) {
      const [award, side] = [rollAward(shipContext), getOpposingSide(shipContext.ship.orders.side)];
      if (!award) continue;
      score[side] += award[1];
      shipContext.emitEvent(
        "scores",
        { fate: createTermValue(award[0]), count: award[1], side: createTermValue(side) },
        { ...OPEN, logged: true },
      );
    }
    const [high, low] = [
      Math.max(score.ravens, score.wolves),
      Math.min(score.ravens, score.wolves),
    ];
    const side = createTermValue(score.ravens === high ? "ravens" : "wolves");
    context.emitEvent(
      high === low ? "battle-drawn" : "battle-won",
      { side, high, low },
      { open: true, weight: "loss" },
    );
    changeBattle(context, { phase: "over", score });
    for (const shipContext of ships) {
      const isLost = spared ? hasFatalDamage(shipContext.ship) : isBroken(shipContext.ship);
      if (isLost && !shipContext.ship.sunk) sinkRagnarokShip(shipContext);
      Object.assign(shipContext.ship, createInitialBattleState());
      for (const other of ships) disengageShips(shipContext, other);
    }
  },
});

export const VICTORY_ACTIONS: readonly Action<Ship>[] = [
  surrenderAction,
  takeShipAction,
  endBattleAction,
];
