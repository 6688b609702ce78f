/** A histogram of arrival days. Compared scenarios share one scale. */
import type { Forecast } from "../../../core/index.ts";
import { formatPercent } from "../common/format-percent.ts";
import { localize } from "../../platform/localization.ts";
import { formatProbability } from "./format-probability.ts";

const MAX_BARS = 30;
/** Arrivals after this quantile are merged into the last bar. */
const MAX_QUANTILE = 0.995;

/** Returns the first day by which the fraction `share` of all arrivals has occurred. */
function getQuantileDay({ arrivals, arrived }: Forecast, share: number): number {
  let cumulativeRuns = 0;
  return arrivals.find(({ runs }) => (cumulativeRuns += runs) >= share * arrived)?.day ?? 0;
}

export function buildHistogramView(
  forecast: Forecast,
  all: readonly Forecast[],
): object | undefined {
  if (forecast.arrived === 0) return undefined;
  const drawn = all.filter(({ arrived }) => arrived > 0);
  const first = Math.min(...drawn.map((result) => getQuantileDay(result, 0)));
  const last = Math.max(...drawn.map((result) => getQuantileDay(result, MAX_QUANTILE)));
  const width = Math.ceil((last - first + 1) / MAX_BARS);
  const length = Math.ceil((last - first + 1) / width);
  const getBins = ({ arrivals }: Forecast): number[] => {
    const bins = Array.from({ length }, () => 0);
    for (const { day, runs } of arrivals) {
      const index = Math.min(length - 1, Math.floor((day - first) / width));
      bins[index] = (bins[index] ?? 0) + runs;
    }
    return bins;
  };
  const tallest = Math.max(...drawn.map((result) => Math.max(...getBins(result)) / result.runs));
  const hasOutliers = drawn.some((result) => getQuantileDay(result, 1) >= first + length * width);
  const formatBinLabel = (index: number): string => {
    const from = first + index * width;
    if (hasOutliers && index === length - 1) return localize("forecast.day-or-later", { from });
    return localize(width === 1 ? "forecast.day" : "forecast.days", { from, to: from + width - 1 });
  };
  return {
    bars: getBins(forecast).map((runs, index) => ({
      percent: formatPercent(runs / forecast.runs, tallest),
      text: `${formatBinLabel(index)}: ${formatProbability(runs, forecast.runs)}`,
    })),
    ticks: [...new Set([0, length - 1])].map(formatBinLabel),
    caption: localize("forecast.arrival", {
      half: getQuantileDay(forecast, 0.5),
      most: getQuantileDay(forecast, 0.9),
    }),
  };
}
