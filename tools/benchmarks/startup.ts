/** Samples the main thread while a world loads, and adds up the time under the module's scripts. */
import { type Browser, chromium } from "@playwright/test";
import { getLaunchOptions } from "../find-browser.ts";
import { startFakeFoundry } from "../fake-foundry/server/serve.ts";
import { USERS } from "../fake-foundry/server/world.ts";
import { getPercentile } from "./report.ts";

const LOAD_COUNT = 7;
const SAMPLING_INTERVAL_MICROSECONDS = 1000;

interface LoadTime {
  /** In the module's own functions, and the built-in ones that they call. */
  ownMs: number;
  /** That, and the fake Foundry's functions that the module calls, such as its template loader. */
  totalMs: number;
}

/** Each load has a new browser context, so no code is cached. */
async function measureLoadTime(browser: Browser, url: string): Promise<LoadTime> {
  await using page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLING_INTERVAL_MICROSECONDS });
  await session.send("Profiler.start");
  await page.goto(`${url}?world=startup&user=${USERS[0]?._id}`);
  await page.locator("body[data-ready]").waitFor();
  const { profile } = await session.send("Profiler.stop");
  const nodesById = new Map(profile.nodes.map((node) => [node.id, node]));
  const moduleNodes = profile.nodes.filter(({ callFrame }) =>
    callFrame.url.includes("/modules/bluewater/"),
  );
  const sumTimeMs = (includesFake: boolean): number => {
    const nodeIds = new Set(moduleNodes.map(({ id }) => id));
    for (const id of nodeIds) {
      for (const childId of nodesById.get(id)?.children ?? [])
        if (includesFake || nodesById.get(childId)?.callFrame.url === "") nodeIds.add(childId);
    }
    const { samples = [], timeDeltas = [] } = profile;
    return (
      samples.reduce(
        (sum, id, index) => sum + (nodeIds.has(id) ? (timeDeltas[index + 1] ?? 0) : 0),
        0,
      ) / 1000
    );
  };
  return { ownMs: sumTimeMs(false), totalMs: sumTimeMs(true) };
}

export async function reportStartupTime(): Promise<void> {
  const server = await startFakeFoundry(0);
  try {
    await using browser = await chromium.launch(getLaunchOptions());
    const times: LoadTime[] = [];
    while (times.length < LOAD_COUNT) times.push(await measureLoadTime(browser, server.url));
    const formatMedian = (key: keyof LoadTime): string =>
      getPercentile(
        times.map((time) => time[key]),
        0.5,
      ).toFixed(0);
    console.log(
      `\nMain-thread time at start, median of ${LOAD_COUNT} loads: ${formatMedian("ownMs")} ms in the module, ${formatMedian("totalMs")} ms with its calls to Foundry`,
    );
  } finally {
    await server.close();
  }
}
