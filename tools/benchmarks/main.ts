import { cpus } from "node:os";
import { requestedPart } from "./arguments.ts";
import { timeBrowser } from "./browser.ts";
import { timeCampaign } from "./campaign.ts";
import { measureSailingDaysPerSecond, timeCore, timeForecast } from "./core.ts";
import { reportForecastPool } from "./forecast-pool.ts";
import { reportStartupTime } from "./startup.ts";
import { reportLatency } from "./latency.ts";
import { timeActions } from "./actions.ts";
import { reportOutcomes } from "./outcomes/index.ts";
import { printTimings } from "./report.ts";
import { timeTactics } from "./tactics.ts";
import { measureStartupBytes } from "./size.ts";

const formatCount = (count: number): string => Math.round(count).toLocaleString("en");

const PARTS: Record<string, () => void | Promise<void>> = {
  size() {
    const { plain, gzipped } = measureStartupBytes("dist/bluewater.js");
    console.log(
      `Script loaded at start: ${Math.round(plain / 1000)} KB, ${Math.round(gzipped / 1000)} KB gzipped`,
    );
  },
  // Before any other book has been played, as in a forecast's worker.
  sailing() {
    const [first, { seconds, shipDays }] = [timeForecast(), timeForecast()];
    const times = `${first.seconds.toFixed(2)} s at first, and then ${seconds.toFixed(2)} s`;
    console.log(`\nA forecast of 10,000 thirty-day runs: ${times}`);
    console.log(`Sailing days a second, by forecast: ${formatCount(shipDays / seconds)}`);
    const toPort = timeForecast(800);
    console.log(
      `Sailing days a second, by forecast to port: ${formatCount(toPort.shipDays / toPort.seconds)}`,
    );
    console.log(`Sailing days a second, by run: ${formatCount(measureSailingDaysPerSecond())}`);
  },
  core: () => printTimings("The core", timeCore(), 3),
  async orders() {
    const { timings, untimed } = await timeActions();
    printTimings("Each action of each book", timings, 3);
    if (untimed.length > 0) console.log(`\nNever succeeded, so not timed: ${untimed.join(", ")}`);
  },
  tactics: () => printTimings("Fights on a scene", timeTactics(), 2),
  outcomes: reportOutcomes,
  campaign: async () => printTimings("Maps, routes and vessel import", await timeCampaign(), 1),
  startup: reportStartupTime,
  pool: reportForecastPool,
  latency: reportLatency,
  clicks: async () =>
    printTimings("In the fake Foundry, from click to paint", await timeBrowser(), 1),
};

const parts = Object.entries(PARTS).filter(([name]) => name === (requestedPart ?? name));
if (parts.length === 0) {
  console.error(
    `There is no part "${requestedPart}". The parts are ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(1);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [, run] of parts) await run();
