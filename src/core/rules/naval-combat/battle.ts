/** When a ship is in battle, which bans new repairs and pauses those in progress. */
import { reconcileShip } from "../../engine/scheduler.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { filterProcesses, findProcess, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import { getPoseGapFeet, getRelativePose } from "../common/geometry.ts";
import { countHandsAboard, allocateHands } from "../../engine/hand-allocation.ts";
import { hasSurrendered } from "../common/surrendered.ts";
import { NORMAL_FEET } from "./range-bands.ts";
import {
  type ChaseContext,
  type ChaseProcessRule,
  type ProcessState,
  type ChaseView,
  CHASE,
} from "./state.ts";
import { findChaseShip, findShipLink } from "./ship-links.ts";
import { hasModule } from "../../engine/rule-module.ts";

export const underAttackRule: ChaseProcessRule<"under-attack"> = {
  stage: "job",
  onExpire: (context, timer) => context.endProcesses(timer),
};

/** Keeps the ship in battle for a turn from now, after a shot or a ram (house). */
export function joinBattle(context: ShipContext): void {
  if (!usesFightRules(context) || context.ship.sunk) return;
  context.endProcesses(findProcess(context.ship, "under-attack"));
  context.startProcess("under-attack", TURN, {});
}

function usesFightRules(context: ShipContext): context is ChaseContext {
  return hasModule(context, CHASE);
}

function canFight(view: ChaseView): boolean {
  const { ship, book } = view;
  return !hasSurrendered(view) && !book.gunnery?.isWreck(ship) && countHandsAboard(view) > 0;
}

/** Uses the endpoints of a range change, because a process rate may change only in a handler. */
function isWithinNormalRange(
  view: ChaseView,
  other: ChaseView,
  chase: ProcessState<"chase">,
): boolean {
  const relativePosition = getRelativePose(view, other);
  if (relativePosition) return getPoseGapFeet(view, relativePosition) <= NORMAL_FEET;
  const change =
    findShipLink(view, "range-change", other) ?? findShipLink(other, "range-change", view);
  const isLeavingBand = change && chase.feet === NORMAL_FEET && change.toFeet > NORMAL_FEET;
  return chase.feet <= NORMAL_FEET && !isLeavingBand;
}

/** Whether the other ship of `chase` is a threat. If it is not loaded, the last result applies. */
function isThreat(view: ChaseView, chase: ProcessState<"chase">): boolean {
  if (!chase.seen || hasSurrendered(view)) return false;
  const other = findChaseShip(view, chase.other);
  if (!other) return chase.threat ?? chase.feet <= NORMAL_FEET;
  return canFight(other) && isWithinNormalRange(view, other, chase);
}

export function isInBattle(view: ShipView): boolean {
  if (view.ship.engaged.length === 0) return hasProcess(view.ship, "under-attack");
  if (!hasModule(view, CHASE)) return false;
  return (
    hasAnyProcess(view.ship, "under-attack", "grappled", "rammed") ||
    filterProcesses(view.ship, "chase").some((chase) => isThreat(view, chase))
  );
}

/** Stores each chase's `threat`, and returns whether any changed. */
function updateThreats(context: ChaseContext): boolean {
  let changed = false;
  for (const chase of filterProcesses(context.ship, "chase")) {
    const threat = isThreat(context, chase);
    changed ||= threat !== chase.threat;
    chase.threat = threat;
  }
  return changed;
}

/** Reassigns hands when a threat starts or ends, on this ship and on the ships in a chase with it. */
export function updateBattleState(context: ChaseContext): void {
  if (updateThreats(context)) allocateHands(context);
  for (const chase of filterProcesses(context.ship, "chase")) {
    const other = findChaseShip(context, chase.other);
    if (other && updateThreats(other)) reconcileShip(other);
  }
}
