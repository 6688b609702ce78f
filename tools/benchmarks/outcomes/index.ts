/** Prints what the rules lead to under default settings, for each vessel. */
import { requestedRunCount, isRequested } from "../arguments.ts";
import {
  LOST_HAND_SPEED_LOSS,
  SHOOTING_SPEED_LOSS,
  SHOT_HOLE_LOSS,
  STARVATION_SURVIVORS,
} from "./crews.ts";
import { isWithinExpected, type OutcomeDefinition } from "./simulation.ts";
import { VENTURE_NET_PROFIT, VENTURE_PROFIT } from "./trade.ts";
import {
  BOAT_ARRIVAL,
  COASTAL_SHIP_LOSS,
  EXCELLENT_CAPSIZE,
  FORECAST_ERROR,
  OPEN_SEA_SHIP_LOSS,
} from "./voyages.ts";

const OUTCOMES: readonly OutcomeDefinition[] = [
  COASTAL_SHIP_LOSS,
  OPEN_SEA_SHIP_LOSS,
  EXCELLENT_CAPSIZE,
  BOAT_ARRIVAL,
  SHOT_HOLE_LOSS,
  LOST_HAND_SPEED_LOSS,
  SHOOTING_SPEED_LOSS,
  VENTURE_PROFIT,
  VENTURE_NET_PROFIT,
  STARVATION_SURVIVORS,
  FORECAST_ERROR,
];

function reportOutcome(outcome: OutcomeDefinition): void {
  const { title, unit, expected, vesselIds, requiredVesselIds = vesselIds } = outcome;
  const askedVesselIds = vesselIds.filter((id) => isRequested(`${title} ${id}`));
  if (askedVesselIds.length === 0) return;
  const runCount = requestedRunCount ?? outcome.runCount;
  const limit = expected.max === undefined ? `at least ${expected.min}` : `at most ${expected.max}`;
  console.log(`\n${title}\nExpected: ${limit}${unit}. Runs for each vessel: ${runCount}`);
  for (const vesselId of askedVesselIds) {
    const value = outcome.measure(vesselId, runCount);
    const isRequired = requiredVesselIds.includes(vesselId);
    const verdict = !isRequired ? "" : isWithinExpected(outcome, value) ? "met" : "MISSED";
    const valueText = Number.isNaN(value) ? "no sample" : value.toFixed(1) + unit;
    console.log(`${valueText.padStart(14)}  ${verdict.padEnd(6)}  ${vesselId}`);
  }
}

export function reportOutcomes(): void {
  OUTCOMES.forEach(reportOutcome);
}
