import { expect, test } from "../support/browser/fixtures.ts";
import { launchShip } from "../support/browser/ships.ts";

const RIVAL = "Black Gull";

function countRivalTokens(gm) {
  return gm.page.evaluate(
    (name) => canvas.scene.tokens.filter(({ actor }) => actor?.name === name).length,
    RIVAL,
  );
}

test("a ship sailing a leg meets the rival that the leg's table links to", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", { distance: 1000, units: "yd" });
  await launchShip(gm, "first-edition/warship", RIVAL);
  await gm.fixDiceRolls(0.5);
  await gm.runCommand(RIVAL, { action: "damage", points: 7 });
  const { hull } = await gm.getSummary(RIVAL);
  expect(hull.max - hull.value).toBe(7);
  await gm.page.evaluate((name) => {
    const documentUuid = game.actors.getName(name).uuid;
    const results = [{ type: "document", name, documentUuid, range: [1, 6] }];
    return RollTable.createDocuments([{ name: "<i>Straits</i>", formula: "1d6", results }]);
  }, RIVAL);
  await gm.runCommand("Sea Wolf", { action: "lay-route", legs: [{ miles: 900 }] });
  await gm.openSheet("Sea Wolf");
  const legRow = gm.sheet.locator(".route li");

  await test.step("a table is dropped on the leg, and the pen sets its climate", async () => {
    await gm.openSidebarTab("Tables");
    await legRow.scrollIntoViewIfNeeded();
    await gm
      .getEntry("<i>Straits</i>", "tables")
      .dragTo(legRow, { targetPosition: { x: 8, y: 8 } });
    await expect(legRow).toContainText("Encounters: <i>Straits</i>");
    await legRow.locator("button[data-command=edit-leg]").click();
    await gm.dialog.getByLabel("Climate").selectOption("winter-storms");
    await gm.dialog.getByRole("textbox").first().press("Enter");
    await expect(legRow).toContainText("Stormy in winter · Encounters: <i>Straits</i>");
    await gm.saveScreenshot("leg");
  });

  await test.step("the lookout sights the rival", async () => {
    await gm.runCommand("Sea Wolf", { action: "sail-route" });
    await gm.expandDice();
    await expect(gm.card).toContainText("Stormy season (house) +1");
    await gm.queueDiceRolls("d20: 1", 0.5);
    await gm.runCommand("Sea Wolf", { action: "advance", seconds: "13 hours" });
    await expect(gm.getConcern("sighting")).toContainText(RIVAL);
  });

  await test.step("its token is moved, and Undo moves it back", async () => {
    const pose = await gm.getTokenPose(RIVAL);
    await gm.clickAndWaitForCard("Put on the scene", gm.getConcern("sighting"));
    await expect.poll(() => gm.getTokenPose(RIVAL)).not.toEqual(pose);
    expect(await countRivalTokens(gm)).toBe(1);
    await gm.clickUndo();
    await expect.poll(() => gm.getTokenPose(RIVAL)).toEqual(pose);
  });

  await test.step("with no token it gets one, and Undo deletes only the token", async () => {
    await gm.page.evaluate(() => canvas.scene.tokens.contents.at(-1).delete());
    await gm.clickAndWaitForCard("Put on the scene", gm.getConcern("sighting"));
    await expect.poll(() => countRivalTokens(gm)).toBe(1);
    await gm.clickUndo();
    await expect.poll(() => countRivalTokens(gm)).toBe(0);
  });

  await test.step("it is chased with its damage", async () => {
    await gm.clickAndWaitForCard("Play the chase", gm.getConcern("sighting"));
    expect((await gm.getStoredData(RIVAL)).state.engaged).toHaveLength(1);
    await gm.clickUndo();
    await expect(gm.getConcern("sighting")).toBeVisible();
    expect((await gm.getSummary(RIVAL)).hull).toEqual(hull);
  });

  await test.step("the rival and the table are deleted while in use", async () => {
    await gm.page.evaluate((name) => game.actors.getName(name).delete(), RIVAL);
    await gm.clickAndWaitForCard("Put on the scene", gm.getConcern("sighting"));
    await gm.page.evaluate(() => game.tables.contents[0].delete());
    await expect(legRow).toContainText("Its encounter table was deleted");
    expect((await gm.runCommand("Sea Wolf", { action: "encounter" })).ok).toBe(true);
  });

  await test.step("the log has the date, and the scene takes a climate", async () => {
    await gm.clickAction("Scene climate");
    await gm.dialog.getByLabel("Climate").selectOption("autumn-storms");
    await gm.getButton("Save", gm.dialog).click();
    await expect
      .poll(() => gm.page.evaluate(() => canvas.scene.getFlag("bluewater", "climate")))
      .toBe("autumn-storms");
    await gm.openTab("Helm");
    await expect(gm.sheet).toContainText("Day 1 · 1 January, year 0");
  });
});
