/** One cancellable forecast on the pool's workers. */
import { localize, localizeRefusal } from "../../platform/localization.ts";
import type { Report, Task } from "./forecast-worker.ts";
import { createTaskId, getWorkers, type PoolListener, poolListeners } from "./worker-pool.ts";

/** Returns one task for each worker that is to take part, from the first. */
type TaskFactory = (id: number, workerCount: number) => Task[];

/** `Part` is what one worker reports. */
export abstract class PoolRun<Part, Forecast> implements PoolListener {
  /** The latest result, which may be partial. */
  forecast: Forecast | undefined;
  problem: string | undefined;
  readonly #id = createTaskId();
  readonly #onChange: () => void;
  readonly #partsByWorker = new Map<number, Part>();
  #workers: readonly Worker[] = [];
  #finishedCount = 0;

  constructor(createTasks: TaskFactory, onChange: () => void) {
    this.#onChange = onChange;
    poolListeners.add(this);
    void this.#start(createTasks);
  }

  /** Returns `undefined` if `parts` have no runs yet. */
  protected abstract combineParts(parts: readonly Part[]): Forecast | undefined;

  get isRunning(): boolean {
    return poolListeners.has(this);
  }

  stop(): void {
    if (!poolListeners.delete(this)) return;
    for (const worker of this.#workers) worker.postMessage({ id: this.#id } satisfies Task, []);
  }

  onReport(workerIndex: number, report: Report<unknown>): void {
    if (report.id !== this.#id) return;
    const { result, isFinished } = report as Report<Part>;
    if (result.ok) {
      this.#partsByWorker.set(workerIndex, result.value);
      this.forecast = this.combineParts([...this.#partsByWorker.values()]);
    } else {
      this.problem = localizeRefusal(result.reason);
    }
    this.#finishedCount += Number(isFinished);
    if (!result.ok || this.#finishedCount === this.#workers.length) this.stop();
    this.#onChange();
  }

  onError(why: string | undefined): void {
    this.problem = why ? localize("forecast.failed", { why }) : localize("scene.not-loaded");
    this.stop();
    this.#onChange();
  }

  async #start(createTasks: TaskFactory): Promise<void> {
    const workers = await getWorkers();
    if (!this.isRunning) return;
    const tasks = createTasks(this.#id, workers.length);
    this.#workers = workers.slice(0, tasks.length);
    for (const [index, worker] of this.#workers.entries()) worker.postMessage(tasks[index], []);
  }
}
