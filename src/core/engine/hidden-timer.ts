/** A timer whose remaining time is visible only to the GM. */
import * as v from "valibot";
import { getMaxRoll, type Formula } from "./dice.ts";
import type { ShipContext } from "./context.ts";
import { Count, type Process, processFields } from "./process.ts";
import { getProcessRule } from "./process-rule.ts";

export const hiddenTimerFields = {
  ...processFields,
  /** Total duration in seconds. If absent, the elapsed time is 0. */
  lasts: v.optional(Count),
  /** Elapsed seconds at the last warning to the players. */
  warnedAfter: v.optional(Count),
};

export interface HiddenTimer extends Process {
  lasts?: number | undefined;
  warnedAfter?: number | undefined;
}

/** The elapsed time is known to the players. */
export function getTimerElapsedSeconds({ lasts = 0, remaining }: HiddenTimer): number {
  return Math.max(0, lasts - remaining);
}

/** Sets the remaining time of any process, preserving its elapsed time. */
export function setRemainingTime(timer: HiddenTimer, remaining: number): void {
  if (timer.lasts !== undefined) timer.lasts = getTimerElapsedSeconds(timer) + remaining;
  timer.remaining = remaining;
}

/**
 * For `resampleHiddenState`: rerolls the duration (`dice` × `unit` seconds) until it is consistent
 * with what the players know: the timer has not expired, and has warned only if they saw a warning.
 */
export function resampleHiddenTimer(
  context: ShipContext,
  timer: HiddenTimer,
  dice: Formula,
  unit: number,
): void {
  const elapsedSeconds = getTimerElapsedSeconds(timer);
  const notice = getProcessRule(context, timer).warning?.at ?? 0;
  const warnedExpiry = timer.warnedAfter === undefined ? 0 : timer.warnedAfter + notice;
  if (warnedExpiry > elapsedSeconds) return setRemainingTime(timer, warnedExpiry - elapsedSeconds);
  // A timer that starts within its warning period emits no warning.
  const isConsistent = (seconds: number): boolean =>
    seconds > elapsedSeconds + (seconds > notice ? notice : 0);
  const rollSeconds = (): number => context.roll("guess", dice) * unit;
  // Only a GM override can exceed the maximum roll.
  if (!isConsistent(getMaxRoll(dice) * unit)) return setRemainingTime(timer, rollSeconds());
  let seconds = rollSeconds();
  while (!isConsistent(seconds)) seconds = rollSeconds();
  return setRemainingTime(timer, seconds - elapsedSeconds);
}
