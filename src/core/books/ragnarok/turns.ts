/** Beginning a battle, and going from one phase to the next. */
import type { Action } from "../../engine/action.ts";
import { defineBooleanInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { isOptionEnabled } from "../../engine/rule-options.ts";
import { engageShips } from "../../rules/common/engagement.ts";
import { getBearingTo, normalizeBearing } from "../../rules/common/geometry.ts";
import { applyDeferredCasualties } from "./casualties.ts";
import { updateEngagedShips } from "./avert-and-lock.ts";
import { driftShips, runEndPhase } from "./end-phase.ts";
import { isBroken } from "./hull.ts";
import {
  filterShipsAfloat,
  getActiveBattle,
  changeBattle,
  checkInBattle,
  checkHasPositions,
  getOpposingSide,
  getBattlePhase,
  getBattleShips,
  getBattleSide,
  hasPendingMove,
  isOffScene,
} from "./sides.ts";
import {
  action,
  type Battle,
  createInitialBattleState,
  type RagnarokContext,
  isRagnarokShip,
  OPEN,
  OUTCOME,
  type Ship,
  type Side,
  SIDES,
  type RagnarokView,
} from "./state.ts";
import {
  beginTurn,
  rollOffSides,
  isAdjustingWind,
  checkDecisionTurn,
  offerWindAdjustment,
  rollWind,
} from "./wind-and-wave.ts";
import { NO_WIND } from "./wind.ts";

/** A side's edge of the table is the one behind it. With no tokens the Ravens have the south. */
function getSideFacing(ships: readonly RagnarokContext[], side: Side): number {
  const getCentroid = (requestedSide: Side): { ahead: number; starboard: number } | undefined => {
    const positions = ships.flatMap(({ ship, position }) =>
      position && getBattleSide(ship) === requestedSide ? [position] : [],
    );
    const getMean = (axis: "x" | "y"): number =>
      positions.reduce((sum, position) => sum + position[axis], 0) / positions.length;
    return positions.length > 0 ? { ahead: -getMean("y"), starboard: getMean("x") } : undefined;
  };
  const [ownCentroid, otherCentroid] = [getCentroid(side), getCentroid(getOpposingSide(side))];
  if (!ownCentroid || !otherCentroid) return side === "ravens" ? 0 : 180;
  return normalizeBearing(Math.round(getBearingTo(otherCentroid, ownCentroid) / 90) * 90);
}

const beginBattleAction = action({
  id: "begin-battle",
  quickSlots: { fight: 3 },
  quickPriority: 1,
  group: "the-battle",
  gmOnly: true,
  includesEngagedShips: true,
  includesVisibleShips: true,
  inputs: { windless: defineBooleanInput(null) },
  isVisible: (context) => !getActiveBattle(context),
  checkPreconditions: (context) =>
    getActiveBattle(context) ? createForceableRefusal("battle-begun") : undefined,
  resolve(context, { windless }) {
    const ships = filterShipsAfloat(
      context.commandContext
        .getShips()
        .filter((shipContext): shipContext is RagnarokContext => isRagnarokShip(shipContext)),
    );
    if (ships.length < 2) return createRefusal("no-foe");
    const { side } = context.ship.orders;
    const undivided = ships.every(({ ship }) => ship.orders.side === side);
    const battle: Battle = {
      turn: 0,
      phase: "movement",
      measured: ships.every(({ position }) => position),
      favoured: side,
      facing: 0,
      first: side,
      done: [],
      total: 0,
      wind: null,
      score: { ravens: 0, wolves: 0 },
    };
    for (const shipContext of ships) {
      if (undivided && shipContext !== context)
        shipContext.ship.orders.side = getOpposingSide(side);
      Object.assign(shipContext.ship, createInitialBattleState(), { battle });
      for (const other of ships) if (other !== shipContext) engageShips(shipContext, other);
    }
    context.emitEvent("battle-begins", {}, OUTCOME);
    context.emitEvent(battle.measured ? "see-the-panel" : "not-measured", {}, OPEN);
    for (const shipContext of ships)
      shipContext.emitEvent(
        "fights-for",
        { side: createTermValue(shipContext.ship.orders.side) },
        { open: true },
      );
    if (windless ?? isOptionEnabled(context, NO_WIND)) return beginTurn(context);
    const favoured = rollOffSides(context, "wind-and-wave", "has-wind-and-wave");
    changeBattle(context, { favoured, facing: getSideFacing(ships, favoured) });
    return rollWind(context);
  },
});

function advancePhase(context: RagnarokContext): void {
  const battle = getActiveBattle(context);
  if (isAdjustingWind(context)) return offerWindAdjustment(context, "ravens", [...SIDES]);
  if (battle?.phase !== "movement") return runEndPhase(context);
  if (getBattlePhase(context) === "movement") {
    // Adrift ships keep `inches` null, so that they still drift in the End Phase.
    const unmovedShips = getBattleShips(context).filter(hasPendingMove);
    for (const { ship } of unmovedShips) ship.turn.inches = 0;
    context.emitEvent("moves-forgone", {}, OPEN);
    return driftShips(unmovedShips.filter(({ ship }) => isBroken(ship)));
  }
  changeBattle(context, { phase: "melee", done: [] });
  updateEngagedShips(context, battle.turn);
  context.emitEvent("melee-begins", {}, { ...OUTCOME, logged: false });
  for (const shipContext of filterShipsAfloat(getBattleShips(context)))
    applyDeferredCasualties(shipContext);
}

/** Returns the sides that have yet to finish the phase. Not used for the movement phase. */
export function getAwaitedSides(context: RagnarokView): Side[] {
  const battle = getActiveBattle(context);
  if (!battle) return [];
  if (isAdjustingWind(context)) return [battle.first];
  const sidesAfloat = filterShipsAfloat(getBattleShips(context))
    .filter((view) => !isOffScene(view))
    .map(({ ship }) => getBattleSide(ship));
  return SIDES.filter((side) => sidesAfloat.includes(side) && !battle.done.includes(side));
}

function checkCanFinish(context: RagnarokView): Refusal | undefined {
  if (isAdjustingWind(context)) return checkDecisionTurn(context);
  if (getBattlePhase(context) === "movement") return createRefusal("ships-to-move");
  return getAwaitedSides(context).includes(getBattleSide(context.ship))
    ? undefined
    : createRefusal("side-is-done");
}

const doneAction = action({
  id: "done",
  quickSlots: { fight: 2, sinking: 6 },
  allowedPosts: ["skipper"],
  group: "the-battle",
  includesEngagedShips: true,
  inputs: {},
  checkPreconditions: (context) =>
    checkInBattle(context) ?? checkCanFinish(context) ?? checkHasPositions(context),
  resolve(context) {
    const side = getBattleSide(context.ship);
    const finished = [...(context.ship.battle?.done ?? []), side];
    context.emitEvent(
      isAdjustingWind(context) ? "lets-it-stand" : "side-done",
      { side: createTermValue(side) },
      OPEN,
    );
    if (isAdjustingWind(context))
      return offerWindAdjustment(context, getOpposingSide(side), finished);
    changeBattle(context, { done: finished });
    if (getAwaitedSides(context).length === 0) advancePhase(context);
  },
});

export const GM_BATTLE_ACTION_OPTIONS = {
  group: "the-battle",
  gmOnly: true,
  includesEngagedShips: true,
  allowedWhenSunk: true,
} as const;

export const TURN_ACTIONS: readonly Action<Ship>[] = [
  beginBattleAction,
  doneAction,
  action({
    ...GM_BATTLE_ACTION_OPTIONS,
    id: "next-phase",
    quickSlots: { fight: 3 },
    inputs: {},
    isVisible: (context) => !!getActiveBattle(context),
    checkPreconditions: (context) => checkInBattle(context) ?? checkHasPositions(context),
    resolve: advancePhase,
  }),
  action({
    ...GM_BATTLE_ACTION_OPTIONS,
    id: "end-phase",
    inputs: {},
    checkPreconditions: (context) =>
      isAdjustingWind(context) ? createRefusal("wind-not-set") : checkHasPositions(context),
    resolve: runEndPhase,
  }),
];
