/** Aggregates runs incrementally. Sums are integers, so the division into shards cannot affect the result. */
import { DAY } from "../engine/time-units.ts";
import type { ShipOutcome, RunResult } from "./simulate-run.ts";

/** A normal variable is within this many standard deviations 19 times in 20. */
const DEVIATIONS = 1.96;
const COUNTED = ["succeeded", "outOfStores", "hungry", "scurvy"] as const;
const SUMMED = [...COUNTED, "seconds"] as const;

export interface ShipForecast {
  /** Runs that ended so. */
  sunk: number;
  disabled: number;
  /** Means over all runs. A sunk ship loses all its hull points and hands. */
  hullLost: number;
  handsLost: number;
}

/** Each of the counted names is a number of runs. */
export interface Forecast extends ShipForecast, Record<(typeof COUNTED)[number], number> {
  runs: number;
  /** Any count over `runs` is within this of its true chance, 19 times in 20. */
  margin: number;
  arrived: number;
  /** The runs that arrived on each day, counting from now. The first 24 hours are day 1. */
  arrivals: { day: number; runs: number }[];
  /** Simulated days over all runs, excluding days after the ship's loss. */
  shipDays: number;
  /** The ship that the command is aimed at, if there is one. */
  target: ShipForecast | null;
}

interface OutcomeTotals {
  sunk: number;
  disabled: number;
  hullLostTenths: number;
  handsLost: number;
}

/** The sums over some of a forecast's runs, as data that a worker can post. */
export interface ForecastTotals {
  counts: Record<"runs" | "arrived" | "seconds" | (typeof COUNTED)[number], number>;
  arrivalsByDay: Record<number, number>;
  ownShip: OutcomeTotals;
  target?: OutcomeTotals;
}

function createOutcomeTotals(): OutcomeTotals {
  return { sunk: 0, disabled: 0, hullLostTenths: 0, handsLost: 0 };
}

export function createTotals(): ForecastTotals {
  return {
    counts: { runs: 0, arrived: 0, seconds: 0, succeeded: 0, outOfStores: 0, hungry: 0, scurvy: 0 },
    arrivalsByDay: {},
    ownShip: createOutcomeTotals(),
  };
}

function addOutcome(totals: OutcomeTotals, outcome: ShipOutcome | OutcomeTotals): void {
  totals.sunk += Number(outcome.sunk);
  totals.disabled += Number(outcome.disabled);
  totals.hullLostTenths += outcome.hullLostTenths;
  totals.handsLost += outcome.handsLost;
}

function addArrivals(totals: ForecastTotals, day: number, runCount: number): void {
  totals.counts.arrived += runCount;
  totals.arrivalsByDay[day] = (totals.arrivalsByDay[day] ?? 0) + runCount;
}

export function addRun(totals: ForecastTotals, result: RunResult): void {
  totals.counts.runs += 1;
  for (const name of SUMMED) totals.counts[name] += Number(result[name]);
  addOutcome(totals.ownShip, result.ownShip);
  if (result.target) addOutcome((totals.target ??= createOutcomeTotals()), result.target);
  if (result.arrivedAfter !== undefined)
    addArrivals(totals, Math.max(1, Math.ceil(result.arrivedAfter / DAY)), 1);
}

function toShipForecast(
  { sunk, disabled, hullLostTenths, handsLost }: OutcomeTotals,
  runCount: number,
): ShipForecast {
  return {
    sunk,
    disabled,
    hullLost: hullLostTenths / (10 * runCount),
    handsLost: handsLost / runCount,
  };
}

/** Combines the totals of any number of shards. */
export function createForecast(shardTotals: readonly ForecastTotals[]): Forecast {
  const totals = createTotals();
  for (const { counts, arrivalsByDay, ownShip, target } of shardTotals) {
    for (const name of ["runs", ...SUMMED] as const) totals.counts[name] += counts[name];
    for (const [day, runCount] of Object.entries(arrivalsByDay))
      addArrivals(totals, Number(day), runCount);
    addOutcome(totals.ownShip, ownShip);
    if (target) addOutcome((totals.target ??= createOutcomeTotals()), target);
  }
  const { seconds, ...counts } = totals.counts;
  return {
    ...counts,
    ...toShipForecast(totals.ownShip, counts.runs),
    margin: DEVIATIONS / (2 * Math.sqrt(counts.runs)),
    // Integer keys are listed in ascending order.
    arrivals: Object.entries(totals.arrivalsByDay).map(([day, runs]) => ({
      day: Number(day),
      runs,
    })),
    shipDays: seconds / DAY,
    target: totals.target ? toShipForecast(totals.target, counts.runs) : null,
  };
}
