import { expect, test } from "../support/browser/fixtures.ts";
import {
  ADVANCE_ONE_HOUR,
  dropSocketAtWrite,
  HOUR,
  closeAfterSocketDrop,
  sailEastwardRoute,
} from "../support/browser/fault-injection.ts";

const DAMAGE = { action: "damage" };
const getHull = async (client) => (await client.getSummary("Sea Wolf")).hull.value;
const getWriteCount = (client) => client.page.evaluate(() => globalThis.writes);

/** One GM in two browsers, each of which counts the actors that it writes. */
async function connectSecondBrowser(older, connectIsolatedUser) {
  const newer = await connectIsolatedUser("gm");
  await newer.fixDiceRolls(0.5);
  await newer.runCommand("Halcyon", { action: "rate-crew", quality: "green" });
  for (const { page } of [older, newer]) {
    await page.evaluate(() => {
      globalThis.writes = 0;
      Hooks.on("preUpdateActor", () => void (globalThis.writes += 1));
    });
  }
  return newer;
}

/** The page stops at its next `debugger` statement, until `resumePage`. */
async function attachDebugger({ page }) {
  const debug = await page.context().newCDPSession(page);
  await debug.send("Debugger.enable");
  const frozen = new Promise((resolve) => debug.once("Debugger.paused", resolve));
  return { frozen, resumePage: () => debug.send("Debugger.resume") };
}

test("the newer of a GM's browsers carries out every command, once", async ({
  gm,
  connectUser,
  connectIsolatedUser,
}) => {
  await sailEastwardRoute(gm);
  const [newer, owner] = [
    await connectSecondBrowser(gm, connectIsolatedUser),
    await connectUser("owner"),
  ];
  // The owner's greeting must reach the newer browser, and its announcement the owner.
  for (const { page } of [owner, newer, newer, owner])
    await page.evaluate(() => fakeFoundry.waitForEarlierWrites());
  await owner.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  await Promise.all([gm, newer, owner].map((client) => client.runCommand("Sea Wolf", DAMAGE)));
  expect(await getHull(gm)).toBe(13);
  expect(await gm.getWorldTime()).toBe(HOUR);
  expect([await getWriteCount(gm), await getWriteCount(newer)]).toEqual([0, 4]);
});

test("the older takes a command that a closed browser leaves unanswered", async ({
  gm,
  connectUser,
  connectIsolatedUser,
}) => {
  const [newer, owner] = [
    await connectSecondBrowser(gm, connectIsolatedUser),
    await connectUser("owner"),
  ];
  await newer.page.close();
  const results = await Promise.all(
    [owner, gm].map((client) => client.runCommand("Sea Wolf", DAMAGE)),
  );
  expect(results).toMatchObject([{ ok: true }, { ok: true }]);
  expect(await getHull(gm)).toBe(14);
  await expect(gm.cards).toHaveCount(2);
});

test("a frozen browser that wakes does not repeat the command that it missed", async ({
  gm,
  connectUser,
  connectIsolatedUser,
}) => {
  const [newer, owner] = [
    await connectSecondBrowser(gm, connectIsolatedUser),
    await connectUser("owner"),
  ];
  const { frozen, resumePage } = await attachDebugger(newer);
  const stopped = newer.page.evaluate("debugger");
  await frozen;
  expect(await owner.runCommand("Sea Wolf", DAMAGE)).toMatchObject({ ok: true });
  await resumePage();
  await stopped;
  await expect(newer.cards).toHaveCount(1);
  await newer.runCommand("Sea Wolf", DAMAGE);
  await expect.poll(() => getHull(gm)).toBe(14);
  await expect.poll(() => gm.page.evaluate(() => game.messages.size)).toBe(2);
});

test("a browser that froze during a command does not pass its time again", async ({
  gm,
  connectIsolatedUser,
}) => {
  await sailEastwardRoute(gm);
  const newer = await connectSecondBrowser(gm, connectIsolatedUser);
  const { frozen, resumePage } = await attachDebugger(newer);
  await newer.page.evaluate(`Hooks.once("updateActor", () => { debugger; })`);
  const sailed = newer.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  await frozen;
  await gm.runCommand("Sea Wolf", DAMAGE);
  await resumePage();
  expect(await sailed).toMatchObject({ ok: true });
  await newer.runCommand("Sea Wolf", DAMAGE);
  expect([await gm.getWorldTime(), await getHull(gm)]).toEqual([HOUR, 14]);
  await expect(newer.notice).toHaveCount(0);
});

test("the older finishes a command that the newer left half done", async ({
  gm,
  connectUser,
  connectIsolatedUser,
}) => {
  await sailEastwardRoute(gm);
  const [newer, owner] = [
    await connectSecondBrowser(gm, connectIsolatedUser),
    await connectUser("owner"),
  ];
  await dropSocketAtWrite(newer, /Setting core.time/);
  await owner.startApiCall("run", "Sea Wolf", ADVANCE_ONE_HOUR);
  await closeAfterSocketDrop(newer);
  await gm.runCommand("Sea Wolf", DAMAGE);
  expect([await gm.getWorldTime(), await getHull(gm)]).toEqual([HOUR, 15]);
});

test("a browser that opens during a command does not move the world time twice", async ({
  gm,
  connectIsolatedUser,
}) => {
  await sailEastwardRoute(gm);
  await gm.page.evaluate(() => {
    const { advance } = game.time;
    const { promise, resolve } = Promise.withResolvers();
    game.time.advance = (seconds) => promise.then(() => advance(seconds));
    game.socket.on("module.bluewater", ({ kind }) => kind === "hello" && resolve());
  });
  await gm.startApiCall("run", "Sea Wolf", ADVANCE_ONE_HOUR);
  const newer = await connectIsolatedUser("gm");
  await newer.runCommand("Sea Wolf", DAMAGE);
  expect([await newer.getWorldTime(), await getHull(newer)]).toEqual([HOUR, 15]);
});

test("a combat round passes once, and no round is lost when the newer closes", async ({
  gm,
  connectIsolatedUser,
}) => {
  await gm.queueDiceRolls("d6: 6");
  await gm.runCommand("Sea Wolf", { action: "hole" });
  const getRemainingSeconds = async () =>
    (await gm.getStoredData("Sea Wolf")).state.processes[0].remaining;
  const newer = await connectSecondBrowser(gm, connectIsolatedUser);
  await gm.openSidebarTab("Combat");
  await gm.goToRound("Begin a combat with every token", 1);
  await gm.goToRound("Next round", 2);
  await expect.poll(getRemainingSeconds).toBe(3540);
  await newer.runCommand("Halcyon", DAMAGE);
  expect(await getWriteCount(gm)).toBe(0);
  await newer.page.close();
  await gm.goToRound("Next round", 3);
  await gm.goToRound("Next round", 4);
  await expect.poll(getRemainingSeconds).toBe(3420);
});
