import { createTermValue } from "./message.ts";
import type { ShipContext, ShipView } from "./context.ts";
import type { Process } from "./process.ts";
import { getProcessRule, type Work } from "./process-rule.ts";
import { countFit, HAND_ROLES } from "./crew.ts";
import type { ShipBase } from "./ship.ts";

export interface Job {
  process: Process;
  work: Work<ShipBase, Process>;
}

export function countHandsAboard({ ship, crew }: ShipView): number {
  return ship.abandoned || ship.sunk ? 0 : countFit(crew, HAND_ROLES);
}

export function countHandsOnJobs({ ship }: ShipView): number {
  return ship.processes.reduce((sum, process) => sum + process.hands, 0);
}

export function countFreeHands(context: ShipView): number {
  return Math.max(0, countHandsAboard(context) - countHandsOnJobs(context));
}

/** The processes that take hands, most urgent first. */
export function getShipJobs(context: ShipView): Job[] {
  const jobs: Job[] = [];
  for (const process of context.ship.processes) {
    const { work } = getProcessRule(context, process);
    if (work) jobs.push({ process, work });
  }
  return jobs.toSorted((a, b) => (a.work.rank ?? 0) - (b.work.rank ?? 0));
}

/**
 * Allocates each hand to at most one job. Explicit assignments are filled first; standing orders
 * then fill the other jobs by rank, skipping those with too few hands to progress.
 */
export function allocateHands(context: ShipContext): void {
  if (!context.timers.hasJob) return;
  const jobs = getShipJobs(context);
  let spare = countHandsAboard(context);
  for (const { process } of jobs) {
    if (process.ordered === null) continue;
    process.hands = Math.min(process.ordered, spare);
    spare -= process.hands;
  }
  for (const { process, work } of jobs) {
    if (process.ordered !== null) continue;
    const needed =
      context.ship.damageControl && work.rank !== undefined ? work.needs(context, process) : 0;
    const sent = needed <= spare ? needed : (work.getUsefulHandCount?.(spare, process) ?? 0);
    if (sent > process.hands) {
      context.emitEvent(
        "hands-sent",
        { count: sent, duty: createTermValue(work.duty) },
        { logged: false },
      );
    }
    process.hands = sent;
    spare -= sent;
  }
}
