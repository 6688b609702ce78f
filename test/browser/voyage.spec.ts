import { expect, test } from "../support/browser/fixtures.ts";
import { USERS } from "../support/browser/client-page.ts";

/** Every die shows its middle face: a moderate breeze, 10% lost to currents, every check made. */
const MIDDLE_FACE = 0.5;

function grantOwnership(gm) {
  return gm.page.evaluate(
    (user) => game.actors.getName("Halcyon").update({ [`ownership.${user}`]: 3 }),
    USERS.owner,
  );
}

test("a cog sails three weeks, and its owner is shown no secret", async ({ gm, connectUser }) => {
  await grantOwnership(gm);
  const owner = await connectUser("owner");
  await owner.openSheet("Halcyon");
  const expectNoSecrets = async () => {
    await expect(owner.page.locator(".bluewater .secret")).toHaveCount(0);
    // The text of every tab, open or not, and of every tooltip.
    const html = (await owner.sheet.innerHTML()) + (await owner.page.locator("#chat").innerHTML());
    const secrets =
      /Dolphin|is off course|True position|its course|finds the position|No encounter|Morale/g;
    expect(html.match(secrets)).toBeNull();
  };

  await gm.openSheet("Halcyon");
  for (const miles of ["1,197", "31,5"]) {
    await gm.sheet.getByLabel("Add a leg: Miles").fill(miles);
    await gm.clickAction("Add a leg");
    await expect(gm.sheet.locator(".route input").last()).toHaveValue(/^(1197|31\.5)$/);
  }
  await expect(gm.sheet.locator(".route li")).toHaveCount(2);
  await gm.sheet.getByLabel("Waters").last().selectOption("Coastal");
  await expect(gm.getButton("Edit this leg").last()).toHaveAttribute("data-inputs", /coastal/);
  await gm.getButton("Edit this leg").last().click();
  await expect(gm.dialog.getByLabel("Waters")).toHaveValue("coastal");
  await gm.dialog.getByLabel("Hazard", { exact: true }).selectOption("Minor hazard");
  await gm.getButton("Edit this leg", gm.dialog).click();
  await expect(gm.sheet).toContainText("Minor hazard for the last 5 miles");
  await gm.openTab("Hold");
  await gm.fillField(gm.sheet.getByLabel("Sea rations"), "400");
  // 24 mouths. 1,197 miles at 70 a day and 31.5 at 35, less an eighth for currents, are 20.6 days.
  await expect(gm.getReading("stores-last")).toHaveText(
    "Days of food: 16. Days of water: 90. They will not last the 21 days to port.",
  );
  await gm.saveScreenshot("hold");

  await gm.openTab("Helm");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.clickAndWaitForCard("Sail this route");
  await expect(gm.card).toContainText("will not last");
  await gm.clickAndWaitForCard("Day", gm.card);
  await expect(gm.getReading("voyage")).toHaveText("63 of 1,228.5 miles covered.");

  await gm.queueDiceRolls("d20: 10, 3d6: 6 6 5, d8: 5", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText(
    "After 1 day: Halcyon meets dangerous wind. Storm from the north-west!",
  );
  await gm.saveScreenshot("storm");
  await expect(gm.card).toContainText("heaves to, by standing orders");
  await gm.clickAndWaitForCard("Start moving", gm.getConcern("heavy-weather"));
  await gm.queueDiceRolls("d20: 10, d100: 90 90 90 90 90", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText(/After the storm, the navigator finds that .+ is on course/);
  await expect(gm.getReading("voyage")).toHaveText("126 of 1,228.5 miles covered.");

  await gm.queueDiceRolls("d20: 1, d100: 10", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card.locator(".outcome")).toContainText(/After 12 h:\s+.*Dolphin/);
  await expect(gm.getConcern("sighting")).toBeVisible();
  await gm.saveScreenshot("sighting");
  await expect(owner.card).toContainText("12 h");
  await expectNoSecrets();
  await owner.clickAction("Day");
  await expect(owner.notice).toHaveText("The GM has something to settle first.");
  await gm.clickAndWaitForCard("Let it pass", gm.card);

  await gm.runCommand("Halcyon", { action: "advance", seconds: "12 hours" });
  await gm.queueDiceRolls("d20: 1, d100: 14", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await gm.clickAndWaitForCard("Start the encounter", gm.card);
  await expect(owner.card).toContainText("Dragon turtle × 1, at 360 feet.");
  await expect(owner.getConcern("encounter")).toContainText("Dragon turtle");

  // The week's check falls seven days after the fix. Missed by 2, it is 10% of 441 miles.
  await gm.runCommand("Halcyon", { action: "advance", seconds: "5 days" });
  await gm.queueDiceRolls("d20: 16, d2: 2", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("is off course by 10%: 44.1 miles to starboard");
  await expect(gm.getReading("true-position")).toContainText("44.1 miles to starboard");
  await expect(owner.getReading("voyage")).toHaveText("567 of 1,228.5 miles covered.");
  await expectNoSecrets();

  await owner.openTab("Hold");
  await owner.sheet.getByLabel("Ration", { exact: true }).selectOption("Half rations");
  await expect(owner.getReading("stores")).toHaveText("13 · 160 days");
  await owner.clickAndWaitForCard("Wait for the next event");
  await expect(owner.card).toContainText(/After 1 day:\s+The crew of .+ does not have enough/);
  await expect(owner.getConcern("privation")).toBeVisible();
  await owner.openTab("Helm");
  await gm.saveScreenshot("off-course");
  await owner.saveScreenshot("off-course-player");

  // Hunger makes the check at the end of the leg miss by 1: 5% of 189 miles, to the other side.
  for (const expectedText of ["34.6 extra miles", "sights land", "5 miles of hazard", " arrives"]) {
    await owner.clickAndWaitForCard("Wait for the next event", owner.card);
    await expect(owner.card).toContainText(expectedText);
  }
  // 19 days of open sea, one of storm, 34.6 miles at 63 a day to make up the error, and one of coast.
  await expect.poll(() => gm.getWorldTime()).toBeCloseTo((21 + 34.6 / 63) * 86_400, -1);
  await owner.expandDice();
  await expectNoSecrets();
  await gm.saveScreenshot("arrival");

  await gm.openTab("Helm");
  await expect(gm.sheet.locator(".logbook dt")).toHaveCount(22);
  await expect(gm.sheet.locator(".logbook")).toContainText(/Dolphin: it passes .+ by/);
  await gm.saveScreenshot("log");
  await gm.clickAndWaitForCard("Write to a journal");
  expect(await gm.page.evaluate(() => game.journal.map(({ name }) => name).toSorted())).toEqual([
    "Log of Halcyon",
    "Log of Halcyon (GM)",
  ]);
});

test("a sighted ship is put on the scene from its card", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.openActionOptions("Roll an encounter");
  await gm.dialog.getByLabel("What").selectOption("Pirate");
  await gm.clickAndWaitForCard("Roll an encounter", gm.dialog);
  await gm.clickAndWaitForCard("Put on the scene", gm.card);
  await expect(gm.card).toContainText("Halcyon sights a ship: Pirate");
  const names = await gm.page.evaluate(() => canvas.tokens.placeables.map((t) => t.actor.name));
  expect(names).toContainEqual(expect.stringMatching(/^Pirate/));
});

test("a route is plotted from the Helm tab, and a leg removed", async ({ connectUser }) => {
  const gm = await connectUser("gm", { distance: 10, units: "mi" });
  await gm.openSheet("Halcyon");
  await gm.clickAction("Plot on the scene");
  await expect(gm.page.getByText("Plotting a route for Halcyon")).toBeVisible();
  for (const x of [100, 200]) await gm.page.locator("#board").click({ position: { x, y: 600 } });
  await gm.page.keyboard.press("Enter");
  await expect(gm.sheet.locator(".route li")).toHaveCount(2);
  await gm.getButton("Remove this leg").first().click();
  await expect(gm.sheet.locator(".route li")).toHaveCount(1);
});

test("a crew is paid, fed, rested and checked from the sheet", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.openTab("Crew");
  await gm.fillField(gm.sheet.getByLabel("Navigation, Best score"), "17");
  await expect
    .poll(async () => (await gm.getStoredData("Halcyon")).state.crew.skills.navigation.score)
    .toBe(17);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 5000 });
  await gm.runCommand("Halcyon", { action: "advance", seconds: "40 days", unattended: true });
  // 20 sailors at 2 gp, two mates at 30, a captain of level 1 and a lieutenant of level 2.
  await expect(gm.getConcern("wages")).toContainText("The crew is owed 400 gp.");
  await expect(gm.getConcern("scurvy")).toContainText("2 sick");
  await expect(gm.getConcern("no-liberty")).toContainText("40 days");
  await gm.saveScreenshot("deck");
  await gm.clickAndWaitForCard("Check morale");
  await gm.clickAndWaitForCard("Pay wages");
  await expect(gm.getConcern("wages")).toHaveCount(0);

  await gm.openTab("Hold");
  await gm.clickAndWaitForCard("Fish");
  await expect(gm.getConcern("fishing")).toContainText("7 days left");
  await gm.openTab("Helm");
  await gm.clickAndWaitForCard("Arrive in port");
  await gm.clickAndWaitForCard("Give shore leave", gm.getConcern("no-liberty"));
  await gm.openTab("Hold");
  await gm.clickAndWaitForCard("Buy food and water");
  // 40 days for 24, at 7 gp for five for a week.
  await expect(gm.card).toContainText("buys stores for 192 gp. Sea rations: 960.");
});

test("a ship is shored up at sea and repaired in port from the sheet", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.runCommand("Halcyon", { action: "damage", points: 6 });
  await gm.openTab("Ship");
  await gm.clickAndWaitForCard("Make temporary repairs");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.getReading("hull")).toHaveText("48 of 48");
  await gm.runCommand("Halcyon", { action: "advance", seconds: "6 days" });
  await expect(gm.card).toContainText(/After 3 days:\s+The makeshift repairs of .+ fall apart/);
  await gm.clickAndWaitForCard("Repair in a yard");
  await expect(gm.card).toContainText("6 points in 6 days, for 600 gp");
  await gm.saveScreenshot("repairs");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.getReading("hull")).toHaveText("48 of 48");
  await gm.clickAndWaitForCard("Do maintenance");
  await expect(gm.card).toContainText("10 days, for 480 gp");
});

test("a galley is handled from the Helm tab, in company with a cog", async ({ gm }) => {
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 500 });
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf");
  await gm.clickAndWaitForCard("Sail in company");
  await expect(gm.sheet).toContainText("Halcyon, in company");
  await expect(gm.sheet).toContainText("In company with Halcyon: 31.5 miles a day");
  await gm.runCommand("Halcyon", { action: "muster", role: "sailors", count: 0 });
  await expect(gm.getReading("speed")).toHaveText("Waiting for Halcyon");
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: 86_400 });
  await expect(gm.card).toContainText("Halcyon has stopped");
  await gm.saveScreenshot("halted-company");
  await gm.clickAndWaitForCard(/Tow/, gm.card);
  await expect(gm.getConcern("consort-tow")).toContainText("Halcyon is in tow");
  await gm.runCommand("Halcyon", { action: "muster", role: "sailors", count: 20 });
  await gm.clickAndWaitForCard(/Sail in company/, gm.getConcern("consort-tow"));
  await gm.sheet.getByLabel("Powered by", { exact: true }).selectOption("Oars");
  await expect(gm.getReading("speed")).toContainText("oars");
  await gm.clickAndWaitForCard("Row hard");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText(/After 3 turns:\s+The rowers of .+ are exhausted/);
  await gm.clickAndWaitForCard("Lower the mast");
  await gm.clickAndWaitForCard("Anchor");
  await gm.saveScreenshot("handling");
  await gm.clickAndWaitForCard("Hour");
  await expect(gm.card).toContainText(/Halcyon is waiting for it.* is at anchor/s);
  await gm.clickAndWaitForCard("Hour");
  await expect(gm.card).toContainText(/mast of .+ is down/);
  await gm.clickAndWaitForCard("Start moving");
  await expect(gm.getConcern("handling")).toContainText("Raising anchor. 9 rounds left");
});

test("a galley shelters from a gale, and its crew dies without water", async ({ gm }) => {
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.openSheet("Sea Wolf");
  await gm.runCommand("Sea Wolf", { action: "set-stores", barrels: 0 });
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 500 });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "3 days", unattended: true });
  await gm.runCommand("Sea Wolf", { action: "set-wind", wind: "gale" });
  await expect(gm.getConcern("heavy-weather")).toContainText(
    "Sheltering ashore until the wind drops",
  );
  await expect(gm.getConcern("thirst")).toContainText("Days with no water: 3.");
  await gm.saveScreenshot("sheltering");
  await gm.clickAndWaitForCard("Day");
  await expect(gm.card).toContainText(/Thirst, day 4: \d+ of the crew dead/);
  await expect(gm.getConcern("heavy-weather")).toHaveCount(0);

  await gm.openTab("Ship");
  await gm.clickAction("Set the crew's training");
  await gm.dialog.getByLabel("Vessels").selectOption("small boats");
  await gm.clickAndWaitForCard("Set the crew's training", gm.dialog);
  await expect(gm.getConcern("unsuited-crew")).toContainText(
    "trained for small boats, not galleys",
  );
  await gm.saveScreenshot("unsuited");
});
