/** Formats probabilities for display. */
import { localize } from "../../platform/localization.ts";

const MIN_PROBABILITY = 0.001;

/** Shows 0% only if `count` is 0, and 100% only if it equals `runs`. */
export function formatProbability(count: number, runs: number): string {
  const percent = (100 * count) / runs;
  if (count > 0 && count / runs < MIN_PROBABILITY)
    return localize("forecast.rarely", { percent: 100 * MIN_PROBABILITY });
  if (count < runs && count / runs > 1 - MIN_PROBABILITY) {
    return localize("forecast.nearly-always", { percent: 100 - 100 * MIN_PROBABILITY });
  }
  return localize("forecast.percent", { percent });
}
