/** Counts the network round trips from a click to its card, through a proxy that delays each client. */
import { chromium } from "@playwright/test";
import { getLaunchOptions } from "../find-browser.ts";
import { startProxy } from "../fake-foundry/server/proxy.ts";
import { startFakeFoundry } from "../fake-foundry/server/serve.ts";
import { getButton, connectUser, timeCase, undoLastCard } from "./clicks.ts";

const ROUND_TRIP_MS = 150;
const RUN_COUNT = 11;

function getMedian(samples: readonly number[]): number {
  return samples.toSorted((first, second) => first - second)[samples.length >> 1] ?? Number.NaN;
}

export async function reportLatency(): Promise<void> {
  const server = await startFakeFoundry(0);
  const proxy = await startProxy(server.url);
  try {
    await using browser = await chromium.launch(getLaunchOptions());
    console.log(`\nFrom click to card, with a round trip of ${ROUND_TRIP_MS} ms for every client`);
    for (const generation of [14, 13]) {
      proxy.roundTripMs = 0;
      const world = `latency&v=${generation}`;
      const [gm, player] = [
        await connectUser(browser, proxy.url, world, 0),
        await connectUser(browser, proxy.url, world, 1),
      ];
      for (const page of [gm, player]) await page.locator("#actors").getByText("Sea Wolf").click();
      proxy.roundTripMs = ROUND_TRIP_MS;
      for (const [role, page] of Object.entries({ GM: gm, player })) {
        const name = `v${generation}, ${role}`;
        const press = getButton(page, ".bluewater-sheet", "Start a fire");
        const { samplesMs } = await timeCase({
          name,
          press,
          runs: RUN_COUNT,
          pauseMs: 3 * ROUND_TRIP_MS,
          reset: () => undoLastCard(gm),
        });
        const medianMs = getMedian(samplesMs);
        const roundTrips = Math.floor(medianMs / ROUND_TRIP_MS);
        const workMs = medianMs - roundTrips * ROUND_TRIP_MS;
        console.log(
          `${name}: ${medianMs.toFixed(0)} ms = ${roundTrips} round trips + ${workMs.toFixed(0)} ms`,
        );
      }
      await Promise.all([gm.close(), player.close()]);
    }
  } finally {
    await proxy.close();
    await server.close();
  }
}
