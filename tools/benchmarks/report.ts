import { isRequested } from "./arguments.ts";

export interface Timing {
  name: string;
  samplesMs: number[];
}

export function getPercentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}

/** Prints timings worst first. */
export function printTimings(title: string, timings: readonly Timing[], digits: number): void {
  const rows = timings
    .filter(({ name }) => isRequested(name))
    .map(({ name, samplesMs }) => ({
      name,
      runs: samplesMs.length,
      median: getPercentile(samplesMs, 0.5),
      p95: getPercentile(samplesMs, 0.95),
      worst: getPercentile(samplesMs, 1),
    }))
    .toSorted((a, b) => b.p95 - a.p95);
  const formatCell = (ms: number): string => ms.toFixed(digits).padStart(10);
  console.log(
    `\n${title}\n${"median ms".padStart(10)}${"p95 ms".padStart(10)}${"worst ms".padStart(10)}${"runs".padStart(8)}`,
  );
  for (const { name, runs, median, p95, worst } of rows) {
    console.log(
      `${formatCell(median)}${formatCell(p95)}${formatCell(worst)}${String(runs).padStart(8)}  ${name}`,
    );
  }
}
