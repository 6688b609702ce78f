/** Loading and unloading time, which depends on the number of hands aboard. */
import { HOUR } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import type { ProcessState, VoyageView } from "../voyage/state.ts";

type PortWork = ProcessState<"port-work">;

/** A shift of work is followed by a rest of the same length. */
const SHIFT_SECONDS = 12 * HOUR;

/** Returns the time that `workSeconds` of work take, with the rests between shifts. */
function addRestTime(workSeconds: number): number {
  return workSeconds + SHIFT_SECONDS * Math.max(0, Math.ceil(workSeconds / SHIFT_SECONDS) - 1);
}

function removeRestTime(elapsedSeconds: number): number {
  const dayCount = Math.floor(elapsedSeconds / (2 * SHIFT_SECONDS));
  return dayCount * SHIFT_SECONDS + Math.min(SHIFT_SECONDS, elapsedSeconds % (2 * SHIFT_SECONDS));
}

export function getHandCount(context: VoyageView): number {
  return Math.max(1, countHandsAboard(context));
}

/**
 * Reschedules the unfinished part of `work` for the hands now aboard, and adds `addedWorkSeconds`.
 * Work with no schedule is taken to begin now.
 */
export function rescheduleCargoWork(
  context: VoyageView,
  work: PortWork,
  addedWorkSeconds: number = 0,
): void {
  const handCount = getHandCount(context);
  if (work.schedule?.handCount === handCount && addedWorkSeconds === 0) return;
  const previous = work.schedule ?? { handCount, workSeconds: removeRestTime(work.remaining) };
  const elapsedSeconds = Math.max(0, addRestTime(previous.workSeconds) - work.remaining);
  const doneSeconds = removeRestTime(elapsedSeconds);
  const handSeconds = (previous.workSeconds - doneSeconds) * previous.handCount;
  const workSeconds = doneSeconds + Math.ceil(handSeconds / handCount) + addedWorkSeconds;
  work.schedule = { handCount, workSeconds };
  work.remaining = Math.max(0, addRestTime(workSeconds) - elapsedSeconds);
}
