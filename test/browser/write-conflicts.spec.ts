import { startProxy } from "../../tools/fake-foundry/server/proxy.ts";
import { expect, test as base } from "../support/browser/fixtures.ts";
import { ADVANCE_ONE_HOUR, HOUR, sailEastwardRoute } from "../support/browser/fault-injection.ts";

const test = base.extend({
  network: async ({}, use) => {
    const network = await startProxy(process.env.FAKE_FOUNDRY_URL);
    await use(network);
    await network.close();
  },
});

const COPPERS_PER_GOLD = 200;

async function getHullAndGold(client) {
  const { hull, purse } = await client.getSummary("Sea Wolf");
  return { hull: hull.value, gold: purse / COPPERS_PER_GOLD };
}

const countMessages = (client) => client.page.evaluate(() => game.messages.size);

test("a leader whose socket stalls does not overwrite the commands of the tab that took over @v13", async ({
  gm,
  connectIsolatedUser,
  network,
}) => {
  await gm.runCommand("Sea Wolf", { action: "open-purse", sum: 1000 });
  const leader = await connectIsolatedUser("gm", {}, network.url);
  await leader.runCommand("Halcyon", { action: "rate-crew", quality: "green" });
  network.stall();
  const stalledResult = leader.runCommand("Sea Wolf", { action: "damage", points: 1 });
  expect(await gm.runCommand("Sea Wolf", { action: "damage", points: 3 })).toMatchObject({
    ok: true,
  });
  expect(await gm.runCommand("Sea Wolf", { action: "draw-out", sum: 500 })).toMatchObject({
    ok: true,
  });
  network.resume();

  expect(await stalledResult).toMatchObject({ ok: true });
  await expect.poll(() => getHullAndGold(gm)).toEqual({ hull: 16 - 3 - 1, gold: 500 });
  await expect.poll(() => countMessages(gm)).toBe(4);
  await expect(leader.cards).toHaveCount(4);
  await expect(leader.notice).toHaveCount(0);
});

test("a world time write that was stalled does not set the clock back", async ({
  gm,
  connectIsolatedUser,
  network,
}) => {
  await sailEastwardRoute(gm);
  const leader = await connectIsolatedUser("gm", {}, network.url);
  await leader.page.exposeFunction("stallSocket", () => network.stall());
  await leader.page.evaluate(() => {
    const { advance } = game.time;
    game.time.advance = async (seconds) => {
      game.time.advance = advance;
      await globalThis.stallSocket();
      globalThis.isStalled = true;
      return advance(seconds);
    };
  });
  const stalledResult = leader.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  await leader.page.waitForFunction(() => globalThis.isStalled);
  await gm.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  network.resume();
  expect(await stalledResult).toMatchObject({ ok: true });
  await leader.runCommand("Halcyon", { action: "damage" });
  await expect.poll(() => gm.getWorldTime()).toBe(2 * HOUR);
});

test("with no GM online, two owners cannot both spend the same money @v13", async ({
  gm,
  connectUser,
  network,
}) => {
  await gm.runCommand("Sea Wolf", { action: "open-purse", sum: 1000 });
  await gm.page.evaluate(() =>
    game.actors
      .getName("Sea Wolf")
      .update({ "ownership.default": 3, "ownership.player0000000002": 3 }),
  );
  await gm.page.close();
  const owners = [
    await connectUser("owner", {}, network.url),
    await connectUser("observer", {}, network.url),
  ];
  network.roundTripMs = 150;
  const runAtOnce = (commands) =>
    Promise.all(owners.map((owner, index) => owner.runCommand("Sea Wolf", commands[index])));

  const sums = [700, 800];
  const results = await runAtOnce(sums.map((sum) => ({ action: "draw-out", sum })));
  expect(results.map(({ reason }) => reason?.code ?? "accepted").toSorted()).toEqual([
    "accepted",
    "cannot-afford",
  ]);
  const gold = 1000 - sums[results.findIndex(({ ok }) => ok)];
  await expect.poll(() => getHullAndGold(owners[0])).toEqual({ hull: 16, gold });

  const commands = [
    { action: "damage", points: 2 },
    { action: "draw-out", sum: 100 },
  ];
  expect(await runAtOnce(commands)).toMatchObject([{ ok: true }, { ok: true }]);
  for (const owner of owners) {
    await expect.poll(() => getHullAndGold(owner)).toEqual({ hull: 14, gold: gold - 100 });
    await expect.poll(() => countMessages(owner)).toBe(4);
  }
});
