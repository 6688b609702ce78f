/** Monte Carlo simulation of a command, using the real rules and separately seeded dice. */
import { seededDice } from "../engine/dice.ts";
import { defineIntegerInput } from "../engine/inputs.ts";
import { readNumber } from "../engine/parse-inputs.ts";
import type { Command } from "../api/run-command.ts";
import type { Fleet } from "../api/fleet-schema.ts";
import { type SimulationOptions, createSimulationSetup } from "./simulation-setup.ts";
import { createRunSimulator } from "./simulate-run.ts";
import {
  addRun,
  createForecast,
  createTotals,
  type Forecast,
  type ForecastTotals,
} from "./aggregate-results.ts";
import { addFailureValues, createSuccess, type Result } from "../engine/result.ts";

export type { Forecast } from "./aggregate-results.ts";

export const MAX_RUNS = 1_000_000;
export const SEED_COUNT = 2 ** 32;
const LIMITS = {
  runs: defineIntegerInput(1, MAX_RUNS, null),
  seed: defineIntegerInput(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, null),
};

export interface ForecastOptions extends SimulationOptions {
  runs: number;
  seed: number;
}

export function parseOption(options: ForecastOptions, input: keyof typeof LIMITS): Result<number> {
  const parsed = readNumber(LIMITS[input], options[input]);
  return parsed.ok ? parsed : addFailureValues(parsed, { input: { input } });
}

/** The runs whose index leaves the remainder `index` when divided by `count`. */
export interface Shard {
  index: number;
  count: number;
}

/** Yields the shard's totals after each `batchSize` runs, and at the end. A refusal ends it. */
export function* simulateShard(
  fleet: Fleet,
  command: Command | readonly Command[],
  options: ForecastOptions,
  shard: Shard,
  batchSize: number,
): Generator<Result<ForecastTotals>, void> {
  const [runs, seed] = [parseOption(options, "runs"), parseOption(options, "seed")];
  if (!runs.ok) return yield runs;
  if (!seed.ok) return yield seed;
  const plan = createSimulationSetup(fleet, [command].flat(), options);
  if (!plan.ok) return yield plan;
  const [seeds, totals, simulateRun] = [
    seededDice(seed.value),
    createTotals(),
    createRunSimulator(plan.value),
  ];
  for (let runIndex = 0; runIndex < runs.value; runIndex++) {
    // Each run has its own seed, so that it is the same in any shard, and for two choices with one seed.
    const runSeed = seeds(SEED_COUNT);
    if (runIndex % shard.count !== shard.index) continue;
    const result = simulateRun(seededDice(runSeed));
    if (!result.ok) return yield result;
    addRun(totals, result.value);
    if (totals.counts.runs % batchSize === 0) yield createSuccess(totals);
  }
  return yield createSuccess(totals);
}

/** Throws a `RangeError`, whose `cause` is the reason, if the options or a command are refused. */
export function forecast(
  fleet: Fleet,
  command: Command | readonly Command[],
  options: ForecastOptions,
): Forecast {
  const [result] = simulateShard(fleet, command, { ...options }, { index: 0, count: 1 }, Infinity);
  if (result?.ok) return createForecast([result.value]);
  const reason = result?.reason;
  const why = `${reason?.code} ${JSON.stringify(reason?.values)}`;
  throw new RangeError(`The forecast is refused: ${why}`, { cause: reason });
}
