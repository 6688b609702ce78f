/**
 * Runs shards of forecasts off the main thread. It is an ordinary chunk of the module's script, so that
 * it shares the chunk that holds the rules. It must import nothing that needs Foundry.
 */
import type {
  Command,
  FightForecastOptions,
  Fleet,
  ForecastOptions,
  Result,
} from "../../../core/index.ts";
import { forecastFightInBatches, type Shard, simulateShard } from "../../../core/internal.ts";
import { waitForNextTask } from "../../platform/next-task.ts";

export interface Request {
  fleet: Fleet;
  orders: Command[];
  options: ForecastOptions;
}

export interface FightRequest {
  fleet: Fleet;
  shipId: string;
  options: FightForecastOptions;
}

/** A task with only an `id` cancels the task that has that id. */
export type Task =
  | { id: number; request: Request; shard: Shard }
  | { id: number; fightRequest: FightRequest }
  | { id: number };

export interface Report<Value> {
  id: number;
  result: Result<Value>;
  isFinished: boolean;
}

export const WORKER_URL: string = import.meta.url;

const BATCH_SIZE = 10;
const FIGHT_BATCH_SIZE = 5;
/** How long a task runs before it lets a cancellation or another task in. */
const TIME_SLICE_MS = 20;
const REPORT_INTERVAL_MS = 250;

function serveTasks(): void {
  const postReport: (report: Report<unknown>) => void = postMessage.bind(globalThis);
  const activeIds = new Set<number>();

  async function runTask(id: number, results: Iterable<Result<unknown>>): Promise<void> {
    activeIds.add(id);
    let [sliceEndTime, nextReportTime] = [performance.now() + TIME_SLICE_MS, 0];
    let result: Result<unknown> | undefined;
    for (result of results) {
      const now = performance.now();
      if (now < sliceEndTime) continue;
      if (now >= nextReportTime) {
        postReport({ id, result, isFinished: false });
        nextReportTime = now + REPORT_INTERVAL_MS;
      }
      await waitForNextTask();
      if (!activeIds.has(id)) return;
      sliceEndTime = performance.now() + TIME_SLICE_MS;
    }
    activeIds.delete(id);
    if (result) postReport({ id, result, isFinished: true });
  }

  addEventListener("message", ({ data: task }: MessageEvent<Task>) => {
    if ("request" in task) {
      const { fleet, orders, options } = task.request;
      const results = simulateShard(fleet, orders, options, task.shard, BATCH_SIZE);
      void runTask(task.id, results).catch(reportError);
    } else if ("fightRequest" in task) {
      const { fleet, shipId, options } = task.fightRequest;
      const results = forecastFightInBatches(fleet, shipId, options, FIGHT_BATCH_SIZE);
      void runTask(task.id, results).catch(reportError);
    } else {
      activeIds.delete(task.id);
    }
  });
}

// The main thread imports this chunk only for its URL.
if ("WorkerGlobalScope" in globalThis) serveTasks();
