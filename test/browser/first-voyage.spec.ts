import { expect, test } from "../support/browser/fixtures.ts";

test("a galley goes from the compendium to the bottom, and is still there after a reload @v13", async ({
  gm,
  connectUser,
}) => {
  const getMarks = async (client) => (await client.getTokenView("Small Galley")).marks;

  await test.step("drag the ship onto the scene and open its sheet", async () => {
    const board = gm.page.locator("#board");
    await gm.dragFromCompendium("Bluewater Ships", "Small Galley", board, { x: 100, y: 730 });
    // 80 feet on a 5-foot grid.
    await expect
      .poll(() => gm.getTokenView("Small Galley"))
      .toMatchObject({ height: 16, actorLink: true, bar: { value: 12, max: 12 }, marks: [] });
    await gm.clickToken("Small Galley", { clickCount: 2 });
    await expect(gm.getReading("hull")).toHaveText("12 of 12");
    await expect(gm.getReading("hands")).toHaveText("90 of 90");
  });

  await test.step("give the ship to one player and let the other watch", async () => {
    await gm.getButton("Ownership", gm.getEntry("Small Galley")).click();
    await gm.dialog.getByLabel("Player One").selectOption("OWNER");
    await gm.dialog.getByLabel("Player Two").selectOption("OBSERVER");
    await gm.getButton("Save", gm.dialog).click();
  });
  const [owner, observer] = [await connectUser("owner"), await connectUser("observer")];
  await gm.page.bringToFront();

  await test.step("start a fire: 3d6=9 is Light to Moderate, and d3=1 is 2 hull", async () => {
    await gm.queueDiceRolls("3d6: 2 3 4, d3: 1");
    await gm.clickAndWaitForCard("Start a fire");
    await expect(gm.card).toContainText("is on fire! Light to Moderate damage: 2\u00A0hull.");
    await expect(gm.card).toContainText("2 hands are fighting fire.");
    await expect(gm.getReading("hull")).toHaveText("10 of 12");
    await expect
      .poll(() => gm.getTokenView("Small Galley"))
      .toMatchObject({ bar: { value: 10 }, marks: ["burning"] });
    const rolls = await gm.page.evaluate(() => game.messages.contents.at(-1).rolls);
    expect(rolls).toMatchObject([
      { formula: "3d6", total: 9 },
      { formula: "1d3", total: 1 },
    ]);
    await gm.expandDice();
    await gm.saveScreenshot("fire");
  });

  await test.step("leave one hand on it for a turn: it doubles, and now needs 12", async () => {
    await gm.fillField(gm.getConcern("fire").getByRole("textbox"), "1");
    await expect(gm.getReading("hands")).toHaveText("89 of 90");
    await gm.clickAndWaitForCard("Turn");
    await expect(gm.card).toContainText("The fire doubles, burning 4 hull.");
    await expect(gm.getReading("hull")).toHaveText("6 of 12");
  });

  await test.step("the owner sends the hands from the card; the other player cannot", async () => {
    await expect(observer.card).toContainText("The fire doubles");
    await expect(observer.card.getByRole("button")).toHaveCount(0);
    expect(await observer.runCommand("Small Galley", { action: "assign" })).toMatchObject({
      ok: false,
      message: "You do not own Small Galley.",
    });
    await owner.clickAndWaitForCard("Send 12 hands", owner.card);
    await expect(gm.getReading("hands")).toHaveText("78 of 90");
    await owner.clickAndWaitForCard("Round", owner.card);
    await expect(gm.card).toContainText("12 hands put the fire out.");
    await expect.poll(() => getMarks(owner)).toEqual([]);
  });

  await test.step("roll a critical and undo it", async () => {
    const before = await gm.getStoredData("Small Galley");
    await gm.queueDiceRolls("d20: 11");
    await gm.clickAndWaitForCard("Roll a critical hit");
    await expect(gm.card).toContainText(/Critical hit on .+: Sheared\./);
    await expect(gm.getReading("hands")).toHaveText("75 of 75");
    await gm.clickUndo();
    await expect(gm.card).toContainText("Undone");
    expect(await gm.getStoredData("Small Galley")).toEqual(before);
  });

  await test.step("hole the ship: d6=3 gives it three turns, which only the GM is told", async () => {
    await gm.queueDiceRolls("d6: 3");
    await gm.clickAndWaitForCard("Breach the hull");
    await expect(gm.getConcern("hole")).toContainText("3 turns left");
    await expect(gm.card).toContainText(/Without a patch, .+ sinks in 3 turns\./);
    await owner.openSheet("Small Galley");
    await expect(owner.getConcern("hole")).toContainText(
      "The ship sinks unless the hole is patched.",
    );
    await expect(owner.page.locator("body")).not.toContainText("3 turns");
    await expect.poll(() => getMarks(gm)).toEqual(["sinking"]);
    await gm.saveScreenshot("holed");
    await owner.saveScreenshot("holed-as-player");
  });

  await test.step("the ship sinks", async () => {
    await gm.runCommand("Small Galley", { action: "assign", hands: 0 });
    await gm.clickAndWaitForCard("Wait for the next event", gm.card);
    await expect(gm.card).toContainText("last chance to launch boats");
    await gm.clickAndWaitForCard("Wait for the next event", gm.card);
    await expect(gm.card).toContainText(" sinks.");
    await gm.clickAndWaitForCard("Roll the crew's saves", gm.card);
    await expect(gm.card).toContainText(/Missing after Small Galley sank: \d+ of 103 aboard\./);
    await expect(gm.sheet.locator(".status")).toHaveText("Sunk");
    await gm.saveScreenshot("sunk");
  });

  await test.step("reload", async () => {
    const [stored, outcomes] = [
      await gm.getStoredData("Small Galley"),
      await gm.cards.allInnerTexts(),
    ];
    await gm.loadPage();
    await expect(gm.cards).toHaveCount(outcomes.length);
    await expect(gm.cards.first()).toContainText("Small Galley is on fire!");
    expect(await gm.getStoredData("Small Galley")).toEqual(stored);
    expect(await getMarks(gm)).toEqual(["sunk"]);
    await gm.clickToken("Small Galley", { clickCount: 2 });
    await expect(gm.sheet.locator(".status")).toHaveText("Sunk");
    await gm.clickUndo();
    await expect(gm.getConcern("saves")).toBeVisible();
  });
});
