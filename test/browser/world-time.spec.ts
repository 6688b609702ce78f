import { expect, test } from "../support/browser/fixtures.ts";

const HOUR = 3600;
const ADVANCE_ONE_HOUR = { action: "advance", seconds: HOUR };

async function setSail(gm) {
  await gm.fixDiceRolls(0.5);
  expect(await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 500 })).toMatchObject({
    ok: true,
  });
}

test("a voyage moves world time once, with or after its card, and Undo takes it back", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await gm.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  await setSail(gm);
  expect(await gm.getWorldTime()).toBe(0);
  await gm.page.evaluate(() => {
    const { advance } = game.time;
    globalThis.advances = [];
    game.time.advance = (seconds) =>
      advances.push([seconds, game.messages.size]) && advance(seconds);
  });
  await owner.runCommand("Sea Wolf", { action: "advance", seconds: 5 * HOUR });
  await expect(owner.page.locator("#world-time")).toHaveText("Day 0, 05:00");
  // v13 has no batched write, so there the third card is sent together with the time.
  const cardCount = test.info().project.metadata.generation === 13 ? 2 : 3;
  expect(await gm.page.evaluate(() => advances)).toEqual([[5 * HOUR, cardCount]]);
  await owner.saveScreenshot("world-time");
  await gm.clickUndo();
  await expect.poll(() => owner.getWorldTime()).toBe(0);
});

test("a changed die moves world time by the difference", async ({ gm }) => {
  await setSail(gm);
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "3 days" });
  await expect.poll(() => gm.getWorldTime()).toBe(72 * HOUR);
  // The first of a coastal day's two checks, six hours out, now finds something and stops the ship.
  await gm.changeDie(10, 1);
  await expect.poll(() => gm.getWorldTime()).toBe(6 * HOUR);
  await gm.clickUndo();
  await expect.poll(() => gm.getWorldTime()).toBe(0);
});

test("a day at sea is one day of a calendar with longer days", async ({ connectUser }) => {
  const gm = await connectUser("gm", { hours: 30 });
  await setSail(gm);
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "1 day" });
  await expect(gm.page.locator("#world-time")).toHaveText("Day 1, 00:00");
});

test("a combat round leaves world time to Foundry", async ({ gm }) => {
  await setSail(gm);
  const round = { action: "combat-round", combat: "fight", round: 2 };
  expect(await gm.runCommand("Sea Wolf", round)).toMatchObject({ ok: true });
  expect(await gm.getWorldTime()).toBe(0);
});

test("with no GM online a player can sail on only if voyages leave world time alone", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  const disconnectGm = async (client) => {
    await client.page.close();
    await owner.page.waitForFunction(() => !game.users.activeGM);
  };
  await setSail(gm);
  await disconnectGm(gm);
  const before = await owner.getStoredData("Sea Wolf");
  expect((await owner.runCommand("Sea Wolf", ADVANCE_ONE_HOUR)).reason.code).toBe("needs-gm");
  expect(await owner.getStoredData("Sea Wolf")).toEqual(before);

  const returningGm = await connectUser("gm");
  await returningGm.changeSettings((window) =>
    window.getByLabel("Voyages move world time").uncheck(),
  );
  await owner.page.waitForFunction(() => !game.settings.get("bluewater", "move-world-time"));
  await disconnectGm(returningGm);
  expect(await owner.runCommand("Sea Wolf", ADVANCE_ONE_HOUR)).toMatchObject({ ok: true });
  expect(await owner.getWorldTime()).toBe(0);
});

test("a player cannot pass time while any ship in company awaits the GM", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await gm.runCommand("Sea Wolf", { action: "engage", target: "Actor.halcyon000000001" });
  await gm.runCommand("Halcyon", { action: "encounter", what: "pirate" });
  const before = await gm.getStoredData("Sea Wolf");
  await owner.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  await expect(owner.notice).toHaveText("The GM has something to settle first.");
  expect(await gm.getStoredData("Sea Wolf")).toEqual(before);
  await gm.runCommand("Halcyon", { action: "let-pass" });
  expect(await owner.runCommand("Sea Wolf", ADVANCE_ONE_HOUR)).toMatchObject({ ok: true });
});

test("ships share one clock, and catch up with the calendar in one click", async ({ gm }) => {
  await setSail(gm);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 500 });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "1 day" });
  await gm.openSheet("Halcyon");
  await expect(gm.getConcern("behind")).toContainText("The world is 1 day ahead of this ship.");
  await gm.clickAndWaitForCard("Catch up");
  await expect(gm.getConcern("behind")).toHaveCount(0);
  expect(await gm.getWorldTime()).toBe(24 * HOUR);

  const storedBefore = await gm.getStoredData("Halcyon");
  await gm.page.evaluate(() => {
    globalThis.steadyDraw = CONFIG.Dice.randomUniform;
    CONFIG.Dice.randomUniform = () => console.error("The calendar rolled a die");
  });
  await gm.getButton("Advance the calendar a day", gm.page).click();
  await expect(gm.getConcern("behind")).toContainText("1 day");
  expect(await gm.getStoredData("Halcyon")).toEqual(storedBefore);
  await gm.page.evaluate(() => {
    CONFIG.Dice.randomUniform = steadyDraw;
    return game.modules.get("bluewater").api.openFleetPanel();
  });
  const panel = gm.page.locator(".bluewater-fleet");
  await expect(panel).toContainText("2 ships are behind the calendar.");
  await gm.saveScreenshot("behind");
  await gm.clickAndWaitForCard("Catch up all ships", panel);
  await expect(panel).not.toContainText("behind");
  expect(await gm.getWorldTime()).toBe(48 * HOUR);
  expect((await gm.getStoredData("Sea Wolf")).state.day).toBe(3);
});

test("the GM can skip the time that a ship is behind", async ({ gm }) => {
  await setSail(gm);
  await gm.openSheet("Sea Wolf");
  await gm.getButton("Advance the calendar a day", gm.page).click();
  await gm.clickAndWaitForCard("Skip this time");
  await expect(gm.getConcern("behind")).toHaveCount(0);
  expect((await gm.getStoredData("Sea Wolf")).state).toMatchObject({
    day: 1,
    worldTime: 24 * HOUR,
  });
});
