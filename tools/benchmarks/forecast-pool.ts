/** Times a forecast in the browser: its first figures, the workers' rate, and the page's long tasks. */
import { chromium, type Page } from "@playwright/test";
import { DAY } from "../../src/core/engine/time-units.ts";
import { getLaunchOptions } from "../find-browser.ts";
import { startFakeFoundry } from "../fake-foundry/server/serve.ts";
import { connectUser, FEWER_RUNS, getButton, runMacro, timeCase } from "./clicks.ts";
import { getPercentile } from "./report.ts";

const PANEL = ".bluewater-forecast";
const RATE_RUN_COUNT = 3;

/** The workload of the `sailing` part, which the window cannot ask for. */
const MONTH_ORDERS = `[
  { action: "end-voyage" },
  { action: "set-sail", miles: 5000 },
  { action: "advance", seconds: ${30 * DAY} },
].map((command) => ({ ...command, ship: game.actors.getName("Halcyon").uuid }))`;

interface PoolRun {
  startMs: number;
  endMs: number;
  /** The simulated seconds of all finished shards. */
  shipSeconds: number;
  /** The main thread's tasks of over 50 ms. */
  longTaskCount: number;
}

/** Page script: records the workers' reports and the page's long tasks, and can replace a task's commands. */
const RECORD_POOL = `{
  const workers = new Set();
  const { postMessage } = Worker.prototype;
  new PerformanceObserver((list) => (poolRun.longTaskCount += list.getEntries().length)).observe({ type: "longtask" });
  globalThis.resetPoolRun = (orders) => (globalThis.poolRun = { orders, shipSeconds: 0, longTaskCount: 0 });
  resetPoolRun();
  Worker.prototype.postMessage = function (task, transfer) {
    if (!workers.has(this)) this.addEventListener("message", ({ data }) => {
      if (!data.isFinished) return;
      poolRun.endMs = performance.now();
      poolRun.shipSeconds += data.result.value.counts.seconds;
    });
    workers.add(this);
    poolRun.startMs ??= performance.now();
    const { request } = task, { orders } = poolRun;
    if (request && orders) task.request = { ...request, orders, options: { ...request.options, until: undefined } };
    postMessage.call(this, task, transfer);
  };
}`;

async function waitUntilFinished(page: Page): Promise<void> {
  await page.locator(`${PANEL} progress`).first().waitFor();
  await page.waitForFunction(`!document.querySelector("${PANEL} progress")`, null, {
    polling: 200,
    timeout: 60_000,
  });
}

/** `orders` is a page expression. Without it, the window's own forecast runs. */
async function reportPoolRate(gm: Page, name: string, orders: string = ""): Promise<void> {
  for (let index = 0; index < RATE_RUN_COUNT; index++) {
    await gm.evaluate(`resetPoolRun(${orders})`);
    await gm.locator(`${PANEL} [data-action=again]`).first().click();
    await waitUntilFinished(gm);
    const { startMs, endMs, shipSeconds, longTaskCount } = await gm.evaluate<PoolRun>("poolRun");
    const daysPerSecond = Math.round(shipSeconds / DAY / ((endMs - startMs) / 1000));
    console.log(
      `Sailing days a second, by the pool, ${name}: ${daysPerSecond.toLocaleString("en")}. Tasks over 50 ms: ${longTaskCount}`,
    );
  }
}

export async function reportForecastPool(): Promise<void> {
  const server = await startFakeFoundry(0);
  try {
    await using browser = await chromium.launch(getLaunchOptions());
    const gm = await connectUser(browser, server.url, "forecast", 0);
    await runMacro(
      gm,
      `await run(game.actors.getName("Halcyon"), { action: "set-sail", miles: 800 });`,
    );
    const press = gm.locator(".bluewater-card .odds").last();
    const { samplesMs } = await timeCase({
      name: "first figures",
      press,
      shows: `${PANEL} .chances dd`,
      runs: FEWER_RUNS,
      reset: () => getButton(gm, PANEL, "Close window").click(),
    });
    const [first, median, p95] = [
      samplesMs[0],
      getPercentile(samplesMs, 0.5),
      getPercentile(samplesMs, 0.95),
    ].map((ms) => ms?.toFixed(0));
    console.log(
      `\nFrom click to a forecast's first figures: median ${median} ms, 95th percentile ${p95} ms, the first click ${first} ms`,
    );
    await press.click();
    await waitUntilFinished(gm);
    await gm.evaluate(RECORD_POOL);
    await reportPoolRate(gm, "to port");
    await reportPoolRate(gm, "30 days", MONTH_ORDERS);
  } finally {
    await server.close();
  }
}
