import { expect, test } from "../support/browser/fixtures.ts";

/** Opens an action's dialog, fills it in and confirms it. */
async function submitActionOptions(gm, action, answers) {
  const before = await gm.cards.count();
  await gm.clickAction(action, { modifiers: ["Shift"] });
  for (const [label, value] of Object.entries(answers)) {
    const field = gm.dialog.getByLabel(label, { exact: true });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (typeof value === "number") await field.fill(String(value));
    else await field.selectOption({ label: value });
  }
  await gm.dialog.locator("[type=submit]").click();
  await expect(gm.cards).toHaveCount(before + 1);
}

test("a cog sails, meets a gale, takes storm damage and arrives", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.queueDiceRolls("d4: 4, 3d6: 3 3 3, d8: 4");
  await gm.sheet.getByLabel("Set sail: Miles").fill("120");
  await gm.clickAndWaitForCard("Set sail");
  await expect(gm.getReading("wind")).toHaveText("Moderate breeze from the west");

  // 35 miles a day, less a fifth for currents.
  await gm.queueDiceRolls("d20: 9 9, 3d6: 3 3 4, d8: 1");
  await gm.clickAndWaitForCard("Day", gm.card);
  await expect(gm.getReading("voyage")).toHaveText("28 of 120 miles covered.");

  await gm.queueDiceRolls("d20: 9 9, 3d6: 2 2 2, d8: 2, d20: 9 9, 3d6: 6 5 5, d8: 5");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText(
    "After 2 days: Halcyon meets dangerous wind. Strong gale from the north-west!",
  );
  await expect(gm.getReading("voyage")).toHaveText("84 of 120 miles covered.");
  await gm.card.getByText("Log").click();
  await expect(gm.card).toContainText("The ship sails 28 miles. Progress: 56 miles.");
  await gm.saveScreenshot("gale");

  await gm.queueDiceRolls("d20: 9 9, d100: 50 5 10, 2d10: 9 9, d100: 20 10", 0.5);
  await gm.clickAndWaitForCard("Day");
  await expect(gm.getReading("voyage")).toHaveText("112 of 120 miles covered.");
  for (const expectedText of [
    "A mast breaks",
    "starts to leak",
    "A sail tears",
    "swept overboard",
  ]) {
    await expect(gm.card).toContainText(expectedText);
  }
  await expect.poll(async () => (await gm.getTokenView("Halcyon")).marks).toEqual(["leaking"]);
  await gm.saveScreenshot("storm-damage");

  await gm.clickAction("Set the weather");
  await gm.dialog.getByLabel("Wind", { exact: true }).selectOption("Strong breeze");
  await gm.clickAndWaitForCard("Set the weather", gm.dialog);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("arrives, after 120 miles.");
});

test("every critical result is applied", async ({ gm }) => {
  await gm.openSheet("Sea Wolf");
  for (const [dice, expectedText] of [
    ["d20: 1 6 14", /Roll twice.*Ship shaken.*check Dexterity.*base move of .+ is down by 1″/s],
    ["d20: 3, d250: 181", /A sailor takes 4 damage and is killed/],
    ["d20: 5, d286: 250", /The captain takes 4 damage/],
    ["d20: 9, d2: 2", /Light catapult \d is out of action/],
    ["d20: 12", /Rowers killed: 45/],
    ["d20: 13, 3d6: 1 1 1", /is on fire! Light damage: 1\shull/],
    ["d20: 16, 2d10: 5 6", /Without bailing, .+ sinks in 11 turns/],
    ["d20: 20, d6: 6", /A 4-inch hole opens/],
  ]) {
    await gm.queueDiceRolls(dice);
    await gm.clickAndWaitForCard("Roll a critical hit");
    await expect(gm.card).toContainText(expectedText);
  }
  await expect(gm.sheet.locator(".concern b")).toHaveText(["Shaken.", "Fire.", "Leak.", "Hole."]);
  await gm.queueDiceRolls("d100: 26");
  await gm.clickAndWaitForCard("Hour");
  await expect(gm.card).toContainText("The patch holds.");
  await gm.openTab("Fight");
  await expect(gm.sheet.locator('li[data-engine="2"]')).toContainText("Damaged.");
});

test("pitch, a fireball and the repairs they call for", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.queueDiceRolls("d6: 2");
  await submitActionOptions(gm, "Start a fire", { Cause: "Pitch from a catapult" });
  await expect(gm.getConcern("fire")).toContainText("The pitch will be out in 1 turn.");
  await gm.clickAndWaitForCard("Turn");
  await expect(gm.getReading("hull")).toHaveText("46 of 48");

  await gm.queueDiceRolls("3d6: 3 3 3, d3: 1, 3d6: 3 3 3, d3: 2, d4: 3");
  await submitActionOptions(gm, "Start a fire", { Cause: "Fireball", "Hit dice": 10 });
  await expect(gm.card).toContainText("adds up to Moderate.");
  await gm.clickAndWaitForCard("Round");
  await expect(gm.getConcern("repairs")).toContainText("3 h left");
});

test("arson that nobody fights burns a ship to the waterline", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.sheet.getByLabel("Standing orders: the crew").uncheck();
  await expect(gm.card).toContainText("will wait for commands.");
  await gm.openTab("Ship");
  await gm.queueDiceRolls("d100: 80, d12: 6, d6: 4");
  await submitActionOptions(gm, "Commit arson", {
    "Flasks of oil": 4,
    "Cubic feet of kindling": 4,
  });
  await gm.expandDice();
  await expect(gm.card).toContainText("Extra oil and kindling +20 against 80%");
  for (const expectedText of ["takes hold", "out of control", "burns to the waterline"]) {
    await gm.clickAndWaitForCard("Wait for the next event");
    await expect(gm.card).toContainText(expectedText);
  }
  await expect(gm.getConcern("awash")).toContainText("1 h left");
});

test("a collision with the targeted ship hurts both, and is undone on both", async ({ gm }) => {
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf", "Ship");
  const before = [await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")];
  await gm.queueDiceRolls("d6: 1 4");
  await gm.clickAndWaitForCard("Collide");
  await expect(gm.card).toContainText("collides with Halcyon and takes 4.8 hull damage.");
  await expect(gm.card).toContainText("collides with Sea Wolf and takes 6.4 hull damage.");
  await gm.clickUndo();
  await expect(gm.card).toContainText("Undone");
  expect([await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")]).toEqual(before);
  await gm.clickAndWaitForCard("Collide");
});

test("rocks, a monster, scuttlers and axes", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Ship");
  await gm.queueDiceRolls("d6: 1 2, d6: 1");
  await gm.clickAndWaitForCard("Run aground");
  await gm.clickAndWaitForCard("Turn");
  await gm.clickAndWaitForCard("Aground: Refloat the ship", gm.card);
  await expect(gm.getReading("hull")).toHaveText("37 of 48");

  await gm.sheet.getByLabel("Take monster or spell damage: Hit points").fill("29");
  await gm.page.keyboard.press("Enter");
  await expect(gm.getReading("hull")).toHaveText("35 of 48");

  await gm.queueDiceRolls("d2: 2, d12: 7");
  await gm.clickAndWaitForCard("Scuttle");
  await gm.clickAndWaitForCard("Round");
  await expect(gm.getReading("hull")).toHaveText("33 of 48");
  await gm.sheet.getByLabel("Chop at the hull: Hit points").fill("48");
  await gm.clickAndWaitForCard("Chop at the hull");
  await expect(gm.getConcern("hole")).toContainText("7 turns left");
});

test("a boat capsizes and is righted; a ship capsizes and is gone", async ({ gm }) => {
  await gm.getButton("New Ship", gm.page).click();
  await gm.dialog.getByLabel("Vessel").selectOption("Rowboat");
  await gm.getButton("Create the ship", gm.dialog).click();
  await gm.openTab("Ship");
  await gm.queueDiceRolls("d100: 20");
  await submitActionOptions(gm, "Check for capsizing", {
    "Under sail": true,
    "People with Boating": 1,
  });
  await expect(gm.card).toContainText("8 people can hold on to it.");
  await gm.clickAndWaitForCard("Turn upright", gm.card);
  await gm.closeSheet();

  await gm.openSheet("Halcyon", "Ship");
  await gm.clickAndWaitForCard("Capsize");
  await gm.queueDiceRolls(`d20: ${"15 ".repeat(12)}${"16 ".repeat(12)}`);
  await gm.clickAndWaitForCard("Roll the crew's saves");
  await expect(gm.card).toContainText("Of 24 aboard, 12 died in the wreck.");
  await gm.clickAction("Start a fire", { force: true });
  await expect(gm.notice).toHaveText("The ship has sunk.");
});

test("the GM changes a die, sets a clock, adds a modifier and forces an action", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Ship");
  await gm.clickAction("Add a modifier");
  await gm.dialog.getByLabel("Label").fill("Gust of Wind");
  await gm.dialog.getByLabel("Modifier", { exact: true }).fill("+2");
  await gm.clickAndWaitForCard("Add a modifier", gm.dialog);

  await gm.queueDiceRolls("3d6: 1 2 3, d3: 3");
  await gm.clickAndWaitForCard("Start a fire");
  await gm.expandDice();
  await expect(gm.card).toContainText("Gust of Wind +2 = 8");
  await expect(gm.getReading("hull")).toHaveText("44 of 48");
  await gm.getButton("Change this die: 1", gm.card).click();
  await gm.dialog.getByLabel("New face").fill("3");
  await gm.queueDiceRolls("d3: 1");
  await gm.page.keyboard.press("Enter");
  // 10 is still Light to Moderate, and the d3 keeps its 3.
  await expect(gm.card).toContainText("3d6: 3 + 2 + 3, +2 = 10 · 1d3: 3, +1 = 4");
  await gm.expandDice();
  await gm.getButton("Change this die: 2", gm.card).click();
  await gm.dialog.getByLabel("New face").fill("6");
  await gm.queueDiceRolls("d5: 5");
  await gm.page.keyboard.press("Enter");
  await expect(gm.card).toContainText("Moderate to Heavy damage: 8");
  await expect(gm.getReading("hull")).toHaveText("40 of 48");
  await expect(gm.cards).toHaveCount(2);

  await gm.getButton("Set the clock", gm.getConcern("modifier")).click();
  await gm.dialog.getByLabel("Time").fill("3 Rounds");
  await gm.clickAndWaitForCard("Set the clock", gm.dialog);
  await expect(gm.getConcern("modifier")).toContainText("3 rounds left");

  await gm.openTab("Helm");
  await gm.clickAction("Set sail", { force: true });
  await expect(gm.notice).toContainText("The ship cannot move. Repairs. Shift-click");
  await gm.clickAction("Set sail", { force: true, modifiers: ["Shift"] });
  await gm.clickAndWaitForCard("Do it anyway", gm.dialog);
  await expect(gm.getReading("voyage")).toHaveText("0 of 100 miles covered.");
});
