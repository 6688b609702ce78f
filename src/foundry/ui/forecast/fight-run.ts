/** A forecast of a whole fight, on the pool's first worker. */
import type { FightForecast } from "../../../core/index.ts";
import type { FightRequest } from "./forecast-worker.ts";
import { PoolRun } from "./pool-run.ts";

export class FightForecastRun extends PoolRun<FightForecast, FightForecast> {
  constructor(fightRequest: FightRequest, onChange: () => void) {
    super((id) => [{ id, fightRequest }], onChange);
  }

  protected override combineParts([forecast]: readonly FightForecast[]): FightForecast | undefined {
    return forecast;
  }
}
