/** Helpers shared by all repair and upkeep jobs. */
import type { Action } from "../../engine/action.ts";
import { createForceableRefusal, type Refusal, createRefusal } from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import { isInBattle } from "../../rules/naval-combat/battle.ts";
import { clearHullBurnResults, getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { countSprungLeaks, stopLeak } from "../../rules/hull-damage/leaks.ts";
import { countDamagedGear, repairGear } from "../../rules/hull-damage/refit.ts";
import { isWrecked } from "../../rules/hull-damage/book-hooks.ts";
import { repairHull } from "./hull.ts";
import { action, type FirstEditionContext, type Ship, type FirstEditionView } from "./state.ts";
import { findActiveWork } from "./active-work.ts";

export const STOP_WORK: SuggestedCommand[] = [{ action: "stop-work", inputs: {} }];

/** Whether a job stops the ship. A shoring job with no hands assigned does not. */
export function isLaidUp(context: FirstEditionView): boolean {
  const work = findActiveWork(context.ship);
  return work !== undefined && (work.kind !== "shoring" || work.hands > 0);
}

export function checkCanWork(context: FirstEditionView): Refusal | undefined {
  if (isWrecked(context.ship)) return createRefusal("beyond-repair");
  if (findActiveWork(context.ship)) return createRefusal("work-in-hand");
  if (isInBattle(context)) return createRefusal("in-battle");
  return getRepairBlocker(context) ? createRefusal("no-time-for-repairs") : undefined;
}

export function checkInHarbour({ ship }: FirstEditionView): Refusal | undefined {
  return ship.inPort || ship.way === "anchored"
    ? undefined
    : createForceableRefusal("not-in-harbour");
}

export function getMakeshiftTenths(ship: Ship): number {
  return filterProcesses(ship, "makeshift").reduce((sum, { tenths }) => sum + tenths, 0);
}

/** The text prices only hull points. House: a leak, mast, inch, bank of oars or engine is 1 point. */
export function countRepairPoints(ship: Ship): number {
  const leaks = filterProcesses(ship, "makeshift").reduce(
    (sum, repair) => sum + repair.leaks,
    countSprungLeaks(ship),
  );
  const hull = Math.ceil((ship.hull.lostTenths + getMakeshiftTenths(ship)) / 10);
  return hull + leaks + countDamagedGear(ship);
}

function repairHullPoint(context: FirstEditionContext): void {
  const { ship } = context;
  const unrepairedTenths = Math.min(10, ship.hull.lostTenths);
  let remainingTenths = 10 - unrepairedTenths;
  repairHull(context, unrepairedTenths);
  for (const repair of filterProcesses(ship, "makeshift")) {
    const replaced = Math.min(remainingTenths, repair.tenths);
    repair.tenths -= replaced;
    remainingTenths -= replaced;
  }
  if (ship.hull.lostTenths + getMakeshiftTenths(ship) === 0) clearHullBurnResults(context);
}

/** Permanently repairs one point, in this order: leaks, hull, rig, engines. */
export function repairOnePoint(context: FirstEditionContext): void {
  const { ship } = context;
  const plugged = filterProcesses(ship, "makeshift").find(({ leaks }) => leaks > 0);
  if (countSprungLeaks(ship) > 0) stopLeak(context);
  else if (plugged) plugged.leaks -= 1;
  else if (ship.hull.lostTenths + getMakeshiftTenths(ship) > 0) repairHullPoint(context);
  else repairGear(ship);
  context.endProcesses(
    ...filterProcesses(ship, "makeshift").filter(({ tenths, leaks }) => tenths + leaks === 0),
  );
}

export const stopWorkAction: Action<Ship> = action({
  id: "stop-work",
  allowedPosts: ["shipwright"],
  inputs: {},
  checkPreconditions: ({ ship }) =>
    findActiveWork(ship) ? undefined : createRefusal("no-work-in-hand"),
  resolve(context) {
    context.endProcesses(findActiveWork(context.ship));
    context.emitEvent("work-stops");
  },
});
