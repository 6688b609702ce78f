import { expect, test } from "../support/browser/fixtures.ts";

test("a dropped crew replaces the ship's own, and a deleted one leaves a placeholder", async ({
  gm,
}) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.dragFromCompendium("Bluewater Crews", "Longship Crew", gm.sheet);
  await expect(gm.getReading("hands")).toHaveText("75 of 75");
  await gm.queueDiceRolls("2d10: 9 9");
  await gm.runCommand("Halcyon", { action: "leak" });
  await gm.saveScreenshot("deck");

  const ship = gm.page.locator(".bluewater-sheet").first();
  await gm.sheet.getByRole("link", { name: "Longship Crew" }).click();
  await expect(gm.sheet).toContainText("Aboard Halcyon");
  await expect(gm.sheet.locator(".duties li")).toHaveText([
    "2 bailing",
    "20 at the sails",
    "53 standing by",
  ]);
  await gm.fillField(gm.sheet.getByLabel("Sailors, Fit"), "75");
  await gm.fillField(gm.sheet.getByLabel("Sailors, Wounded"), "15");
  await gm.sheet.getByLabel("Crew quality").selectOption("Crack");
  await gm.fillField(gm.sheet.getByLabel("Captain", { exact: true }), "The Old Man");
  await expect(ship.locator("[data-reading=hands]")).toHaveText("58 of 60");
  await expect
    .poll(async () => (await gm.getStoredData("Longship Crew")).state)
    .toMatchObject({
      quality: "crack",
      muster: { sailors: { fit: 60, wounded: 15 } },
      names: { captain: "The Old Man" },
    });
  await gm.saveScreenshot("crew");

  await gm.getButton("Delete", gm.getEntry("Longship Crew")).click();
  await expect(gm.sheet).toContainText("The crew “Longship Crew” has been deleted.");
  await expect(gm.getReading("hands")).toHaveText("18 of 20");
  await gm.saveScreenshot("deleted");
  await gm.clickAndWaitForCard("Round");
  await gm.clickAction("Remove");
  await expect(gm.sheet).toContainText("built-in crew. Drop a Crew actor here");
});

test("a ship's own crew becomes an actor, which works one ship at a time", async ({ gm }) => {
  await gm.openSheet("Sea Wolf", "Crew");
  await gm.getButton("Make into an actor").dblclick();
  await expect(gm.sheet.getByRole("link", { name: "Crew of Sea Wolf" })).toBeVisible();
  await expect(gm.getEntry("Crew of Sea Wolf")).toHaveCount(1);

  await gm.queueDiceRolls("d20: 11");
  await gm.clickAndWaitForCard("Roll a critical hit");
  expect((await gm.getStoredData("Crew of Sea Wolf")).state.muster.rowers.dead).toBe(45);
  await gm.clickUndo();
  await expect(gm.getReading("hands")).toHaveText("250 of 250");

  await gm.getButton("Duplicate", gm.getEntry("Sea Wolf")).click();
  await expect
    .poll(async () => (await gm.getStoredData("Sea Wolf (Copy)"))?.state.crewLink)
    .toBeNull();

  await gm.closeSheet();
  await gm.openSheet("Halcyon");
  await gm.getEntry("Crew of Sea Wolf").dragTo(gm.sheet);
  await expect(gm.getReading("hands")).toHaveText("250 of 250");
  expect((await gm.getStoredData("Sea Wolf")).state.crewLink).toBeNull();

  await gm.getEntry("Sea Wolf").dragTo(gm.sheet);
  await expect(gm.notice).toHaveText("Only a Crew actor can be dropped on a ship.");
});

test("a crew dropped on a ship's token goes aboard, and one dropped on the sea is a token", async ({
  gm,
}) => {
  const board = gm.page.locator("#board");
  const { position } = await gm.getTokenView("Halcyon");
  await gm.dragFromCompendium("Bluewater Crews", "Warship Crew", board, position);
  await expect(gm.getReading("hands")).toHaveText("34 of 34");
  const countTokens = () => gm.page.evaluate(() => canvas.tokens.placeables.length);
  expect(await countTokens()).toBe(2);
  await gm.closeSheet();
  await gm.getEntry("Warship Crew").dragTo(board, { targetPosition: { x: 1060, y: 400 } });
  await expect.poll(countTokens).toBe(3);
});
