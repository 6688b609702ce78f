/** Forecasts the rest of the voyage for each of the captain's answers to a gale prompt. */
import type { Forecast } from "../../../../core/index.ts";
import { canObserveActor } from "../../../documents/actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../../../platform/actor-lookup.ts";
import { localize } from "../../../platform/localization.ts";
import { formatProbability } from "../../forecast/format-probability.ts";
import { loadForecastFleet } from "../../forecast/scenario.ts";
import { ForecastRun } from "../../forecast/worker-client.ts";

const RUN_COUNT = 400;
/** Every answer uses the same seed, so that their results differ only by the answer. */
const SEED = 1;

function formatOdds({ runs, sunk, arrived, arrivals }: Forecast): string {
  const lost = formatProbability(sunk, runs);
  if (arrived === 0) return localize("station.odds-no-arrival", { lost });
  const totalDays = arrivals.reduce((sum, { day, runs: runCount }) => sum + day * runCount, 0);
  const days = Math.round((10 * totalDays) / arrived) / 10;
  return localize("station.odds", { lost, arrives: formatProbability(arrived, runs), days });
}

export class GaleOdds {
  readonly #runsByKey = new Map<string, ForecastRun>();
  readonly #requestedKeys = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Returns the odds of `action`. Starts one forecast for each distinct `promptKey`. */
  getText(ship: ModuleActor, action: string, promptKey: string): string {
    const key = `${ship.uuid} ${action} ${promptKey}`;
    this.#requestedKeys.add(key);
    const run = this.#runsByKey.get(key) ?? this.#startRun(ship, action, key);
    if (run?.problem) return run.problem;
    return run?.forecast && !run.isRunning
      ? formatOdds(run.forecast)
      : localize("station.odds-pending");
  }

  /** Stops and discards the forecasts that `getText` has not requested since the last call. */
  discardUnused(): void {
    for (const [key, run] of this.#runsByKey) {
      if (this.#requestedKeys.has(key)) continue;
      run.stop();
      this.#runsByKey.delete(key);
    }
    this.#requestedKeys.clear();
  }

  #startRun(ship: ModuleActor, action: string, key: string): ForecastRun | undefined {
    const fleet = loadForecastFleet(ship);
    if (!fleet.ok) return undefined;
    const observed = Object.keys(fleet.value.ships).filter((uuid) =>
      canObserveActor(game.user, findActorByUuid(uuid)),
    );
    const run = new ForecastRun(
      {
        fleet: fleet.value,
        orders: [{ action, ship: ship.uuid }],
        options: { runs: RUN_COUNT, seed: SEED, until: "port", observed },
      },
      this.#onChange,
    );
    this.#runsByKey.set(key, run);
    return run;
  }
}
