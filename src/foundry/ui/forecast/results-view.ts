/** Builds the results of one forecast scenario. */
import type { ShipForecast } from "../../../core/internal.ts";
import type { Forecast } from "../../../core/index.ts";
import { formatPercent } from "../common/format-percent.ts";
import { formatNumber, localize } from "../../platform/localization.ts";
import type { ForecastScenario } from "./scenario.ts";
import { formatProbability } from "./format-probability.ts";
import { buildHistogramView } from "./histogram.ts";
import type { ForecastQuery } from "./queries.ts";

/** A `lead` row answers the question. A `mean` is an average, and the others are numbers of runs. */
type Row = [id: string, value: number, tone?: "lead" | "mean"];

function getLossRows({ hullLost, handsLost }: ShipForecast, idPrefix: string = ""): Row[] {
  return [
    [`${idPrefix}hull`, hullLost, "mean"],
    [`${idPrefix}hands`, handsLost, "mean"],
  ];
}

function getResultRows(kind: ForecastQuery["kind"], forecast: Forecast): Row[] {
  const { runs, sunk, disabled, arrived, target } = forecast;
  if (kind === "voyage") {
    return [
      ["arrives", arrived, "lead"],
      ["lost", sunk],
      // A ship can both arrive and sink in the same run.
      ["stranded", Math.max(0, runs - arrived - sunk)],
      ["out-of-stores", forecast.outOfStores],
      ["hungry", forecast.hungry],
      ["scurvy", forecast.scurvy],
    ];
  }
  if (kind === "peril") {
    return [["survives", runs - sunk, "lead"], ["disabled", disabled], ...getLossRows(forecast)];
  }
  const targetRows: Row[] = target
    ? [["their-loss", target.sunk], ...getLossRows(target, "their-")]
    : [];
  const ownRows: Row[] = [["our-loss", sunk], ...getLossRows(forecast, "our-")];
  const harms = [targetRows, ownRows].filter((rows) => rows.some(([, value]) => value > 0));
  return [["succeeds", forecast.succeeded, "lead"], ...harms.flat()];
}

function formatStatus({ running }: ForecastScenario): string {
  const forecast = running?.forecast;
  if (!forecast)
    return localize(running?.isRunning ? "forecast.starting" : "forecast.cancelled-at-once");
  // Round up, so that the margin of error is never understated.
  const values = { count: forecast.runs, points: Math.ceil(1000 * forecast.margin) / 10 };
  if (forecast.runs === running.requestedRuns) return localize("forecast.done", values);
  const partial = { ...values, requestedRuns: running.requestedRuns };
  return localize(running.isRunning ? "forecast.so-far" : "forecast.cancelled", partial);
}

export function buildResultsView(
  kind: ForecastQuery["kind"],
  choice: ForecastScenario,
  all: readonly ForecastScenario[],
): object {
  const { running, basis, problem, stale } = choice;
  const forecast = running?.forecast;
  const forecasts = all.flatMap((scenario) => scenario.running?.forecast ?? []);
  return {
    basis,
    problem,
    stale,
    rows:
      forecast &&
      getResultRows(kind, forecast).map(([id, value, tone]) => ({
        id,
        tone,
        label: localize(`forecast.row.${id}`),
        text: tone === "mean" ? formatNumber(value) : formatProbability(value, forecast.runs),
        percent: tone === "mean" ? 0 : formatPercent(value, forecast.runs),
      })),
    histogram: kind === "voyage" && forecast && buildHistogramView(forecast, forecasts),
    status: formatStatus(choice),
    running: running?.isRunning,
    requestedRuns: running?.requestedRuns,
    done: forecast?.runs ?? 0,
  };
}
