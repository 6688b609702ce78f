import { sendRequest } from "../support/browser/socket.ts";
import { expect, test } from "../support/browser/fixtures.ts";

const HALCYON = "halcyon000000001";

test("in any game system, the directory's button makes a ship", async ({ connectUser }) => {
  const gm = await connectUser("gm", { system: "some-other-game" });
  await gm.getButton("New Ship", gm.page).click();
  await gm.dialog.getByLabel("Vessel").selectOption("War Galley");
  await gm.dialog.getByLabel("Name").fill("Thunderer");
  await gm.getButton("Create the ship", gm.dialog).click();
  await expect(gm.sheet.getByLabel("Name", { exact: true })).toHaveValue("Thunderer");
  await expect(gm.getReading("hands")).toHaveText("405 of 405");
  await gm.openTab("Ship");
  await gm.sheet.getByLabel("Quality", { exact: true }).selectOption("Unseaworthy");
  await expect(gm.getReading("speed")).toHaveText("9″ under sail");
  await gm.fillField(gm.sheet.getByLabel("Maximum hull"), "17");
  await expect(gm.getReading("hull")).toHaveText("17 of 17");
});

test("Foundry's own Create Actor gives a working ship or crew", async ({ gm }) => {
  for (const [type, expectedText] of [
    ["Ship", "Small Sailing Ship"],
    ["Crew", "Ashore."],
  ]) {
    await gm.getButton("Create Actor", gm.page).click();
    await gm.dialog.getByLabel("Name").fill(`New ${type}`);
    await gm.dialog.getByLabel("Type").selectOption(type);
    await gm.getButton("Create", gm.dialog).click();
    await expect(gm.sheet).toContainText(expectedText);
  }
});

test("a ship in a compendium can be read but not played", async ({ gm }) => {
  await gm.openSidebarTab("Compendiums");
  await gm.page.getByText("Bluewater Ships").click();
  await gm.getEntry("Longship", "compendiums").click();
  await expect(gm.sheet).toContainText("This one is in a compendium.");
  await expect(gm.getButton("Start a fire")).toHaveCount(0);
});

for (const [distance, units, height] of [
  [10, "Feet", 8],
  [10, "yd", 2.5],
  [1.5, "m", 16.5],
  [6, "mi", 1],
]) {
  test(`an 80-foot galley is ${height} spaces on a grid of ${distance} ${units}`, async ({
    connectUser,
  }) => {
    const gm = await connectUser("gm", { distance, units });
    const at = { x: 700, y: 400 };
    await gm.dragFromCompendium("Bluewater Ships", "Small Galley", gm.page.locator("#board"), at);
    await expect.poll(() => gm.getTokenView("Small Galley")).toMatchObject({ height });
    const { position } = await gm.getTokenView("Small Galley");
    expect(Math.hypot(position.x - at.x, position.y - at.y)).toBeLessThan(10);
  });
}

test("an unlinked token is a separate ship, with its own undo @v13", async ({ gm }) => {
  const before = await gm.getStoredData("Halcyon");
  await gm.page.evaluate(() => canvas.tokens.placeables[1].document.update({ actorLink: false }));
  await gm.clickToken("Halcyon", { clickCount: 2 });
  await gm.queueDiceRolls("3d6: 1 1 1");
  await gm.clickAndWaitForCard("Start a fire");
  await expect
    .poll(() => gm.getTokenView("Halcyon"))
    .toMatchObject({ marks: ["burning"], bar: { value: 47 } });
  expect(await gm.getStoredData("Halcyon")).toEqual(before);
  await gm.clickUndo();
  await expect(gm.getReading("hull")).toHaveText("48 of 48");
});

test("only a ship's latest card can be undone, and undo walks back card by card", async ({
  gm,
  connectUser,
}) => {
  const before = await gm.getStoredData("Halcyon");
  for (const points of [1, 2, 3]) await gm.runCommand("Halcyon", { action: "damage", points });
  for (const at of [2, 1, 0]) {
    await expect(gm.getButton("Undo", gm.page)).toHaveCount(1);
    await gm.clickUndo(gm.cards.nth(at));
    await expect(gm.cards.nth(at)).toContainText("Undone");
  }
  expect(await gm.getStoredData("Halcyon")).toEqual(before);

  const { card } = await gm.runCommand("Halcyon", { action: "damage" });
  await gm.runCommand("Halcyon", { action: "damage" });
  const secondGm = await connectUser("secondGm");
  const { reason } = await sendRequest(secondGm, "undoOlderCard", { type: "undo", card });
  expect(reason.code).toBe("moved-on");

  // An edit with no card does not block Undo, which restores the whole `hull` field.
  await gm.page.evaluate(
    (id) => game.actors.get(id).update({ "system.state.hull.max": 40 }),
    HALCYON,
  );
  await gm.clickUndo();
  await expect(gm.card).toContainText("Undone");
  expect((await gm.getSummary("Halcyon")).hull).toMatchObject({ value: 47, max: 48 });
});

test("an open question outlives the chat, and a card outlives its ship", async ({ gm }) => {
  await gm.runCommand("Halcyon", { action: "capsize" });
  await gm.getButton("Clear the chat", gm.page).click();
  await gm.openSheet("Halcyon");
  await gm.clickAndWaitForCard("Skip the crew's saves");
  await gm.getButton("Delete", gm.getEntry("Halcyon")).click();
  await gm.loadPage();
  await expect(gm.card).toContainText(/The crew of .+ escapes/);
  await expect(gm.card.getByRole("button")).toHaveCount(0);
});

test("state that cannot be read is explained and left untouched", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  for (const [change, expectedText] of [
    [{ "system.state.hull.max": "many" }, "damaged at “hull.max”"],
    [{ "system.state.format": 999 }, "saved by a newer version"],
  ]) {
    await gm.page.evaluate(([id, update]) => game.actors.get(id).update(update), [HALCYON, change]);
    const before = await gm.getStoredData("Halcyon");
    await expect(gm.sheet.getByRole("alert")).toContainText(expectedText);
    expect((await gm.runCommand("Halcyon", { action: "damage" })).message).toContain(expectedText);
    expect(await gm.getStoredData("Halcyon")).toEqual(before);
  }
});

test("a write that another module vetoes is reported, and posts no card", async ({ gm }) => {
  await gm.page.evaluate(() => Hooks.on("preUpdateActor", () => false));
  const { message } = await gm.runCommand("Halcyon", { action: "damage" });
  expect(message).toContain("The change to Halcyon was not saved.");
  await expect(gm.cards).toHaveCount(0);
});

test("Dice So Nice is shown the dice of a card for the GM alone", async ({ gm }) => {
  await gm.page.evaluate(() => {
    globalThis.shown = [];
    game.dice3d = { showForRoll: ({ formula }, _user, _shared, to) => shown.push([formula, to]) };
  });
  await gm.queueDiceRolls("d20: 6 6");
  for (const name of ["Halcyon", "Sea Wolf"]) await gm.runCommand(name, { action: "critical" });
  expect(await gm.page.evaluate(() => shown)).toEqual([
    ["1d20", ["gamemaster000001", "gamemaster000002"]],
  ]);
});

test("a changed die whose write is vetoed is reported, and leaves the card as it was", async ({
  gm,
}) => {
  await gm.queueDiceRolls("d6: 2");
  await gm.runCommand("Halcyon", { action: "hole" });
  await gm.page.evaluate(() => Hooks.on("preUpdateActor", () => false));
  await gm.expandDice();
  await gm.getButton("Change this die: 2", gm.card).click();
  await gm.dialog.getByLabel("New face").fill("5");
  await gm.page.keyboard.press("Enter");
  await expect(gm.notice).toContainText("was not saved. Nothing has changed.");
  await expect(gm.card).toContainText(" sinks in 2 turns");
});

test("a card has no buttons once its ship is deleted", async ({ gm }) => {
  await gm.runCommand("Halcyon", { action: "hole" });
  await expect(gm.getButton("Round", gm.card)).toBeVisible();
  await gm.getButton("Delete", gm.getEntry("Halcyon")).click();
  await expect(gm.card.getByRole("button")).toHaveCount(0);
});

test("a ship's sheet opens and its time passes after its crew and its consort are deleted", async ({
  gm,
}) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAction("Make into an actor");
  await expect(gm.sheet.getByRole("link", { name: "Crew of Halcyon" })).toBeVisible();
  const target = await gm.page.evaluate(() => game.actors.getName("Sea Wolf").uuid);
  expect(await gm.runCommand("Halcyon", { action: "engage", target })).toMatchObject({ ok: true });
  for (const name of ["Crew of Halcyon", "Sea Wolf"]) {
    await gm.getButton("Delete", gm.getEntry(name)).click();
    await expect(gm.getEntry(name)).toHaveCount(0);
  }
  await gm.loadPage();
  await gm.openSheet("Halcyon", "Crew");
  await expect(gm.sheet).toContainText("The crew “Crew of Halcyon” has been deleted.");
  await gm.queueDiceRolls("3d6: 1 1 1");
  await gm.clickAndWaitForCard("Start a fire");
  await gm.clickAndWaitForCard("Round");
});

test("a crew that cannot be read is named on its ship's sheet, and left untouched", async ({
  gm,
}) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAction("Make into an actor");
  await expect(gm.sheet.getByRole("link", { name: "Crew of Halcyon" })).toBeVisible();
  await gm.page.evaluate(() =>
    game.actors.getName("Crew of Halcyon").update({ "system.state.quality": 7 }).then(Boolean),
  );
  const before = await gm.getStoredData("Crew of Halcyon");
  await expect(gm.sheet.getByRole("alert")).toContainText(/Crew of Halcyon.*quality/);
  await gm.saveScreenshot("damaged-crew");
  expect((await gm.runCommand("Halcyon", { action: "damage" })).message).toContain(
    "Crew of Halcyon",
  );
  expect(await gm.getStoredData("Crew of Halcyon")).toEqual(before);
});

test("the weather is rolled once, and looking at it again rolls nothing", async ({ gm }) => {
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 500 });
  await gm.runCommand("Halcyon", { action: "advance", seconds: "3 days", unattended: true });
  const before = await gm.getStoredData("Halcyon");
  const readLogTab = async () => {
    await gm.page.evaluate(() => {
      CONFIG.Dice.randomUniform = () => console.error("A die was rolled");
    });
    await gm.openSheet("Halcyon", "Helm");
    await expect(gm.sheet.getByText(/from the \w+\. The ship sails/)).toHaveCount(3);
    return gm.sheet.innerText();
  };
  const seen = await readLogTab();
  await gm.loadPage();
  expect(await readLogTab()).toBe(seen);
  expect(await gm.getStoredData("Halcyon")).toEqual(before);
});
