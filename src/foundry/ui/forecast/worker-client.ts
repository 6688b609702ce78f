/** A forecast of a command, with its runs divided among the pool's workers. */
import type { Forecast } from "../../../core/index.ts";
import { createForecast, type ForecastTotals } from "../../../core/internal.ts";
import type { Request, Task } from "./forecast-worker.ts";
import { PoolRun } from "./pool-run.ts";

export class ForecastRun extends PoolRun<ForecastTotals, Forecast> {
  readonly requestedRuns: number;

  constructor(request: Request, onChange: () => void) {
    const createTasks = (id: number, count: number): Task[] =>
      Array.from({ length: count }, (_, index) => ({ id, request, shard: { index, count } }));
    super(createTasks, onChange);
    this.requestedRuns = request.options.runs;
  }

  protected override combineParts(parts: readonly ForecastTotals[]): Forecast | undefined {
    const forecast = createForecast(parts);
    return forecast.runs > 0 ? forecast : undefined;
  }
}
