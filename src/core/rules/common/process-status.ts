import type { ShipView } from "../../engine/context.ts";
import { type Process, getAllProcesses } from "../../engine/process.ts";
import { getProcessRule, getProcessRate } from "../../engine/process-rule.ts";
import type { ProcessStatus, ProcessStatusRow, SuggestedCommand } from "../../engine/summary.ts";
import { countHandsAboard, getShipJobs } from "../../engine/hand-allocation.ts";

/** One row for each fire, leak, hole or open question. */
export function getProcessStatusRows(context: ShipView): ProcessStatusRow[] {
  return getAllProcesses(context.ship).flatMap((process) => {
    const status = getProcessRule(context, process).getStatus?.(context, process);
    return status ? [createStatusRow(context, process, status)] : [];
  });
}

function getRemainingSeconds(context: ShipView, process: Process): number | null {
  const rate = getProcessRate(context, process);
  return rate === 0 ? null : Math.ceil(process.remaining / rate);
}

function createStatusRow(
  context: ShipView,
  process: Process,
  status: ProcessStatus,
): ProcessStatusRow {
  const job = getShipJobs(context).find(
    (candidate) => candidate.process.id === (status.workedAt ?? process.id),
  );
  const work = job && {
    job: job.process.id,
    hands: job.process.hands,
    needed: job.work.needs(context, job.process),
    // Work on the process described has no time of its own: the row's clock, if any, shows it.
    seconds: job.process === process ? null : getRemainingSeconds(context, job.process),
  };
  const steps: SuggestedCommand[] = [...(status.steps ?? [])];
  if (work && work.hands < Math.min(work.needed, countHandsAboard(context))) {
    steps.unshift({ action: "assign", inputs: { job: work.job } });
  }
  const seconds = getRemainingSeconds(context, process);
  return {
    job: process.id,
    kind: process.kind,
    ...(status.about !== undefined && { about: status.about }),
    text: status.text,
    provenance: status.provenance ?? "printed",
    secret: status.secret ?? false,
    clock: status.clock
      ? {
          seconds: seconds ?? process.remaining,
          running: seconds !== null,
          secret: status.clock === "secret",
        }
      : null,
    work: work ?? null,
    steps,
  };
}

/** Who is doing what: the jobs first, then the stations, then those with nothing to do. */
export function getDutyAllocation(
  context: ShipView,
  stations: Record<string, number>,
): { duty: string; hands: number }[] {
  const duties = new Map<string, number>();
  let idle = countHandsAboard(context);
  const assignDuty = (duty: string, requested: number): void => {
    const hands = Math.min(requested, idle);
    if (hands > 0) duties.set(duty, (duties.get(duty) ?? 0) + hands);
    idle -= hands;
  };
  for (const { process, work } of getShipJobs(context)) assignDuty(work.duty, process.hands);
  for (const [duty, hands] of Object.entries(stations)) assignDuty(duty, hands);
  assignDuty("standing-by", idle);
  return [...duties].map(([duty, hands]) => ({ duty, hands }));
}
