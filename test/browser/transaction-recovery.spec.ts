import { expect, test } from "../support/browser/fixtures.ts";
import {
  makeAdaFall,
  ADVANCE_ONE_HOUR,
  COLLIDE,
  dropSocketAtWrite,
  getAdaHitPoints,
  HOUR,
  closeAfterSocketDrop,
  getTokenMiles,
  sailEastwardRoute,
} from "../support/browser/fault-injection.ts";
import { HALCYON, updateToken } from "../support/browser/scene.ts";

const V13 = { v: 13 };
const DAMAGE = { action: "damage" };
const getHull = async (client, name = "Sea Wolf") => (await client.getSummary(name)).hull.value;
/** A command queues behind all that came before it, and this one posts no card. */
const waitForQueuedCommands = (gm) =>
  gm.runCommand("Halcyon", { action: "rate-crew", quality: "green" });

// On v14 the card is in the same batch as the ship.
for (const [step, write, generation] of [
  ["the card", /create ChatMessage/, 13],
  ["the world's time", /Setting core.time/, 14],
]) {
  test(`a second GM finishes an hour's sailing that was cut off before ${String(step)}`, async ({
    connectUser,
  }) => {
    const settings = { v: generation };
    const gm = await connectUser("gm", settings);
    const [owner, second] = [
      await connectUser("owner", settings),
      await connectUser("secondGm", settings),
    ];
    await sailEastwardRoute(gm);
    const cards = await gm.page.evaluate(() => game.messages.size);
    await dropSocketAtWrite(gm, write);
    const [result] = await Promise.all([
      owner.runCommand("Sea Wolf", ADVANCE_ONE_HOUR),
      closeAfterSocketDrop(gm),
    ]);
    expect(result).toMatchObject({ ok: true });
    const { milesSailed } = await owner.getSummary("Sea Wolf");
    expect(milesSailed).toBeGreaterThan(1);
    await expect.poll(() => getTokenMiles(owner)).toBeCloseTo(milesSailed, 1);
    await waitForQueuedCommands(second);
    await expect.poll(() => second.getWorldTime()).toBe(HOUR);
    await expect(second.cards).toHaveCount(cards + 1);
    await second.clickUndo();
    await expect.poll(() => owner.getWorldTime()).toBe(0);
  });
}

test("a command that was cut off before its card is finished when the GM is back, and its ship waits", async ({
  connectUser,
}) => {
  const [gm, owner] = [await connectUser("gm", V13), await connectUser("owner", V13)];
  await makeAdaFall(gm);
  await dropSocketAtWrite(gm, /create ChatMessage/);
  await owner.getButton("Ada: Take the damage", owner.card).click();
  await closeAfterSocketDrop(gm);
  await owner.page.waitForFunction(() => !game.users.activeGM);
  expect((await owner.runCommand("Sea Wolf", DAMAGE)).message).toContain(
    "when a GM is next online",
  );

  const returningGm = await connectUser("gm", V13);
  await expect(returningGm.card).toContainText("Hit points of Ada: 20 → 14.");
  await returningGm.loadPage();
  await waitForQueuedCommands(returningGm);
  expect(await getAdaHitPoints(returningGm)).toBe(14);
});

test("a collision that reached only one ship is rolled back when the GM is back", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", V13);
  await updateToken(gm, HALCYON, { actorLink: false });
  const target = await gm.page.evaluate((id) => canvas.scene.tokens.get(id).actor.uuid, HALCYON);
  const { state } = await gm.getStoredData("Sea Wolf");
  await dropSocketAtWrite(gm, /update Token/);
  await gm.startApiCall("run", "Sea Wolf", { ...COLLIDE, target });
  await expect.poll(() => getHull(gm)).toBeLessThan(16);
  await closeAfterSocketDrop(gm);
  const returningGm = await connectUser("gm", V13);
  await expect.poll(async () => (await returningGm.getStoredData("Sea Wolf")).state).toEqual(state);
  await expect(returningGm.cards).toHaveCount(0);
});

test("a command that reached no ship before the last GM left is executed by its sender", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await dropSocketAtWrite(gm, /update Actor/);
  const [result] = await Promise.all([
    owner.runCommand("Sea Wolf", DAMAGE),
    closeAfterSocketDrop(gm),
  ]);
  expect(result).toMatchObject({ ok: true });
  const returningGm = await connectUser("gm");
  await waitForQueuedCommands(returningGm);
  expect(await getHull(returningGm)).toBe(15);
  await expect(returningGm.cards).toHaveCount(1);
});

test("a command that is given again while the GM's client is stalled acts once", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await gm.page.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, "send");
    globalThis.stall = Promise.withResolvers();
    WebSocket.prototype.send = function (text) {
      void stall.promise.then(() => send.call(this, text));
    };
  });
  await owner.page.evaluate(() => {
    const wait = setTimeout;
    // The player's reply timeout expires at once, the first time.
    globalThis.setTimeout = (then, delay) => {
      if (delay >= 10_000) globalThis.setTimeout = wait;
      return wait(then, delay >= 10_000 ? 0 : delay);
    };
  });
  expect((await owner.runCommand("Sea Wolf", DAMAGE)).reason.code).toBe("no-answer");
  await owner.page.evaluate((command) => {
    const { run } = game.modules.get("bluewater").api;
    globalThis.again = run(game.actors.getName("Sea Wolf"), command);
  }, DAMAGE);
  await gm.page.evaluate(() => stall.resolve());
  expect(await owner.page.evaluate(() => again)).toMatchObject({ ok: true });
  await waitForQueuedCommands(gm);
  expect(await getHull(gm)).toBe(15);
  await owner.runCommand("Sea Wolf", DAMAGE);
  expect(await getHull(owner), "a later command is a new one").toBe(14);
});
