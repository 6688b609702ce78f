/** The End Phase: storms, ships that sink or drift, and a wind that may change. */
import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import { applyDeferredCasualties, removeLongshipHands } from "./casualties.ts";
import { resolvePendingClashes } from "./clash.ts";
import { countLongshipHands } from "./crew.ts";
import { damageHull, getLockedGroup, isBroken, isKeptAfloat } from "./hull.ts";
import { isSinking, createTurnState, type RagnarokContext, OPEN, getVesselType } from "./state.ts";
import { setShipPosition, offsetPosition } from "./geometry.ts";
import { getDriftInches } from "./movement.ts";
import { rollSeafaring, getSeafaringTarget } from "./seafaring.ts";
import {
  filterShipsAfloat,
  getActiveBattle,
  isAdrift,
  findRagnarokShip,
  getBattleShips,
} from "./sides.ts";
import { beginTurn, rollWind } from "./wind-and-wave.ts";
import { getBattleWind } from "./wind.ts";

/** The text names Calamity and never says what it is. */
export const CALAMITY: Table<
  "men-washed-out" | "sail-blown-out" | "steering-oar-lost" | "strakes-sprung" | "swamped"
> = {
  id: "calamity",
  formula: createFormula(1, 6),
  rows: createRowsUpTo(
    1,
    "house",
    [2, "men-washed-out"],
    [3, "sail-blown-out"],
    [4, "steering-oar-lost"],
    [5, "strakes-sprung"],
    [6, "swamped"],
  ),
};

function rollStormCheck(context: RagnarokContext, peril: number): void {
  const target = getSeafaringTarget(context, getVesselType(context.ship).afloat);
  if (rollSeafaring(context, "riding-the-storm", target, [["storm-winds", peril]]) >= 0) return;
  const { result, provenance } = context.rollOnTable(CALAMITY);
  const house = { provenance };
  context.emitEvent("calamity", { what: { term: result } }, { ...house, weight: "alarm" });
  if (result === "sail-blown-out") context.ship.sailLost = true;
  if (result === "steering-oar-lost") context.ship.rudderLost = true;
  if (result === "strakes-sprung") damageHull(context, 1);
  if (result === "swamped")
    damageHull(context, context.roll("hull-damage", createFormula(1, 3), house));
  if (result === "men-washed-out") {
    context.emitEvent(
      "men-overboard",
      {
        count: removeLongshipHands(
          context,
          context.roll(result, createFormula(1, 6), house),
          "missing",
        ),
      },
      house,
    );
  }
}

/** Moves each of `ships` to leeward. One steersman keeps a whole Locked group from doubling its drift. */
export function driftShips(ships: readonly RagnarokContext[]): void {
  for (const context of ships) {
    const [wind, slide] = [
      getBattleWind(context),
      Math.min(...getLockedGroup(context).map(getDriftInches)),
    ];
    if (!wind || slide === 0) continue;
    if (context.position)
      setShipPosition(context, offsetPosition(context.position, wind.from + 180, slide));
    context.emitEvent("drifts", { slide }, { ...OPEN, provenance: "reconstructed" });
  }
}

/** A Broken ship's move includes its drift, so it drifts in the End Phase only if it has not moved. */
function shouldDriftInEndPhase(context: RagnarokContext): boolean {
  const { ship } = context;
  if (ship.locked.length > 0 || isSinking(ship)) return true;
  return ship.turn.inches === null && (isAdrift(context) || isBroken(ship));
}

export function runEndPhase(context: RagnarokContext): void {
  const [battle, wind] = [getActiveBattle(context), getBattleWind(context)];
  const getShipsAfloat = (): RagnarokContext[] => filterShipsAfloat(getBattleShips(context));
  for (const shipContext of getShipsAfloat()) applyDeferredCasualties(shipContext);
  if (battle?.phase === "melee") resolvePendingClashes(context);
  for (const shipContext of getShipsAfloat())
    if (wind?.peril) rollStormCheck(shipContext, wind.peril);
  for (const shipContext of getShipsAfloat().filter(({ ship }) => isSinking(ship))) {
    if (shipContext.ship.sunk) continue;
    if (isKeptAfloat(shipContext)) shipContext.emitEvent("held-up");
    else damageHull(shipContext, shipContext.roll("sinking", createFormula(1, 6)), "fills");
  }
  driftShips(getShipsAfloat().filter(shouldDriftInEndPhase));
  for (const shipContext of getShipsAfloat()) {
    const { ship } = shipContext;
    ship.way = isAdrift(shipContext) ? 0 : (ship.turn.inches ?? (isBroken(ship) ? 0 : ship.way));
    // Release locks to ships that no longer exist in the world.
    if (battle) ship.locked = ship.locked.filter((id) => findRagnarokShip(context, id));
    if (ship.orders.steered || !ship.damageControl || countLongshipHands(shipContext) === 0)
      continue;
    ship.orders.steered = true;
    shipContext.emitEvent("new-steersman");
  }
  if (!battle) {
    context.ship.turn = createTurnState();
    return context.emitEvent("turn-ends", {}, { logged: false });
  }
  if (wind?.power !== "changeable-winds") return beginTurn(context);
  const changes = context.roll("changeable-winds", createFormula(1, 6)) <= battle.turn;
  context.emitEvent(changes ? "wind-shifts" : "wind-holds", {}, OPEN);
  return changes ? rollWind(context) : beginTurn(context);
}
