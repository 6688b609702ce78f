/** "Can we take them?": the chances of a whole fight, for fighting and for fleeing. */
import { type Fleet, FleetSchema, validateState } from "../api/fleet-schema.ts";
import { checkOptions } from "../api/rule-options.ts";
import { createShipView } from "../api/ship-view.ts";
import { seededDice } from "../engine/dice.ts";
import { createRefusal, quoteInput, type Refusal } from "../engine/message.ts";
import { createFailure, createSuccess, type Result } from "../engine/result.ts";
import { getOwnProperty } from "../engine/ship.ts";
import { TACTICS } from "../rules/tactics/state.ts";
import {
  FIGHT_OUTCOMES,
  type FightOutcome,
  getFightOpponents,
  simulateFight,
} from "./fight-simulation.ts";
import { type ForecastOptions, parseOption, SEED_COUNT } from "./forecast.ts";
import { redactUnobservedShips } from "./redact-other-ships.ts";

/** Fractions of the runs, which sum to 1. */
export type FightChances = Record<FightOutcome, number>;

export interface FightForecast {
  runs: number;
  fight: FightChances;
  flee: FightChances;
}

export type FightForecastOptions = Omit<ForecastOptions, "until">;

function prepareFleet(
  rawFleet: Fleet,
  shipId: string,
  observed: FightForecastOptions["observed"],
): Result<Fleet> {
  if (observed !== undefined && !Array.isArray(observed))
    return createFailure("not-a-list", { input: { input: "observed" } });
  const checked = validateState(FleetSchema, rawFleet);
  if (!checked.ok) return checked;
  const { value: state } = checked;
  if (!getOwnProperty(state.ships, shipId))
    return createFailure("no-such-ship", { id: quoteInput(shipId) });
  const reason = state.rules && checkOptions(state.rules);
  if (reason) return { ok: false, reason };
  if (observed && !observed.includes(shipId)) return createFailure("not-observed");
  const fleet = observed
    ? redactUnobservedShips(state, observed, Object.keys(state.positions ?? {}))
    : state;
  // No rule reads a log, and every run would have to copy it.
  for (const ship of Object.values(fleet.ships)) Object.assign(ship, { log: [], filed: 0 });
  return createSuccess(fleet);
}

function checkHasOpponent(fleet: Fleet, shipId: string): Refusal | undefined {
  const view = createShipView(fleet, shipId);
  if (!view.book.moduleKeys.has(TACTICS)) return createRefusal("no-captains");
  const ships = Object.keys(fleet.ships).flatMap((id) => view.getOtherShip(id) ?? []);
  return getFightOpponents(view, ships).length === 0 ? createRefusal("no-opponent") : undefined;
}

function createCounts(): FightChances {
  return { win: 0, escape: 0, taken: 0, sunk: 0, undecided: 0 };
}

function toChances(counts: FightChances, runCount: number): FightChances {
  const chances = createCounts();
  for (const outcome of FIGHT_OUTCOMES) chances[outcome] = counts[outcome] / runCount;
  return chances;
}

/** Yields the forecast so far after each `batchSize` runs. A refusal is the last thing yielded. */
export function* forecastFightInBatches(
  fleet: Fleet,
  shipId: string,
  options: FightForecastOptions,
  batchSize: number,
): Generator<Result<FightForecast>, void> {
  const [runs, seed] = [parseOption(options, "runs"), parseOption(options, "seed")];
  if (!runs.ok) return yield runs;
  if (!seed.ok) return yield seed;
  const prepared = prepareFleet(fleet, shipId, options.observed);
  if (!prepared.ok) return yield prepared;
  const refusal = checkHasOpponent(prepared.value, shipId);
  if (refusal) return yield { ok: false, reason: refusal };
  const [seeds, isForPlayer] = [seededDice(seed.value), options.observed !== undefined];
  const counts = { fight: createCounts(), flee: createCounts() };
  for (let runCount = 1; runCount <= runs.value; runCount++) {
    const runSeed = seeds(SEED_COUNT);
    for (const plan of ["fight", "flee"] as const)
      counts[plan][simulateFight(prepared.value, shipId, plan, seededDice(runSeed), isForPlayer)]++;
    if (runCount % batchSize > 0 && runCount < runs.value) continue;
    const [fight, flee] = [toChances(counts.fight, runCount), toChances(counts.flee, runCount)];
    yield createSuccess({ runs: runCount, fight, flee });
  }
}

/** Throws a `RangeError`, whose `cause` is the reason, if the fleet or the options are refused. */
export function forecastFight(
  fleet: Fleet,
  shipId: string,
  options: FightForecastOptions,
): FightForecast {
  const [result] = forecastFightInBatches(fleet, shipId, { ...options }, Infinity);
  if (result?.ok) return result.value;
  const detail = `${result?.reason.code} ${JSON.stringify(result?.reason.values)}`;
  throw new RangeError(`The forecast is refused: ${detail}`, { cause: result?.reason });
}
