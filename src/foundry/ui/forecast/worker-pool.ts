/** The workers that run forecasts. They stay alive between forecasts, so that their code is optimized. */
import type { Report } from "./forecast-worker.ts";

const MAX_WORKERS = 4;

export interface PoolListener {
  onReport(workerIndex: number, report: Report<unknown>): void;
  /** `message` is absent if the script could not be fetched. */
  onError(message: string | undefined): void;
}

export const poolListeners = new Set<PoolListener>();
let nextTaskId = 0;
let pool: Promise<Worker[]> | undefined;

export function createTaskId(): number {
  return nextTaskId++;
}

/** The next forecast starts a new pool. */
function discardPool(workers: readonly Worker[], message?: string): void {
  for (const worker of workers) worker.terminate();
  pool = undefined;
  for (const listener of poolListeners) listener.onError(message);
}

async function startWorkers(): Promise<Worker[]> {
  const { WORKER_URL } = await import("./forecast-worker.ts");
  // A worker must start from the page's own origin, and some hosts serve modules from another.
  const source = `import ${JSON.stringify(WORKER_URL)};`;
  const bootstrapUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const workers = Array.from(
    { length: Math.min(MAX_WORKERS, navigator.hardwareConcurrency) },
    () => new Worker(bootstrapUrl, { type: "module" }),
  );
  for (const [workerIndex, worker] of workers.entries()) {
    worker.addEventListener("message", ({ data }: MessageEvent<Report<unknown>>) => {
      for (const listener of poolListeners) listener.onReport(workerIndex, data);
    });
    worker.addEventListener("error", (event: Partial<ErrorEvent>) =>
      discardPool(workers, event.message),
    );
  }
  return workers;
}

/** Starts the workers if they are not running. Resolves to none if their script cannot be loaded. */
export function getWorkers(): Promise<Worker[]> {
  return (pool ??= startWorkers().catch(() => {
    discardPool([]);
    return [];
  }));
}
