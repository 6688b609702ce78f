import { expect, test } from "../support/browser/fixtures.ts";
import { USERS } from "../support/browser/client-page.ts";

const CHIMERA = "Chimera of Gorme (Bhakashal)";
const GALLEY = "Small Galley (Bhakashal)";
const LONGBOAT = "Small Longboat (Bhakashal)";
/** Every die shows its middle face: the weather holds, and nothing is met. */
const MIDDLE_FACE = 0.5;

/** Creates a ship with no token, so the GM judges every range. */
async function createShip(gm, name) {
  await gm.getButton("New Ship", gm.page).click();
  await gm.dialog.getByRole("combobox").selectOption({ label: name });
  await gm.getButton("Create the ship", gm.dialog).click();
  await expect(gm.sheet.getByLabel("Name", { exact: true })).toHaveValue(name);
  await gm.closeSheet();
}

async function submitActionDialog(gm, button, answers, confirm = button) {
  const before = await gm.cards.count();
  await gm.clickAction(button);
  for (const [label, value] of Object.entries(answers)) {
    const field = gm.dialog.getByLabel(label, { exact: true });
    const isList = await field.evaluate(({ tagName }) => tagName === "SELECT");
    await (isList ? field.selectOption({ label: value }) : field.fill(value));
  }
  await gm.getButton(confirm, gm.dialog).click();
  await expect(gm.cards).toHaveCount(before + 1);
}

test("the Chimera sails the author's voyage, and its owner is shown no secret", async ({
  gm,
  connectUser,
}) => {
  await createShip(gm, CHIMERA);
  await gm.page.evaluate(
    ([name, user]) => game.actors.getName(name).update({ [`ownership.${user}`]: 3 }),
    [CHIMERA, USERS.owner],
  );

  await gm.openSheet(CHIMERA, "Hold");
  await submitActionDialog(gm, "Quote a fare", { Days: "2", "Days of waiting": "2" });
  await expect(gm.card).toContainText("costs 240 gp");
  await submitActionDialog(gm, "Book passage", { "Agreed price": "300" });
  await expect(gm.sheet).toContainText("42 people to feed");

  await gm.openTab("Helm");
  await gm.sheet.getByLabel("Arrives in a port").uncheck();
  await gm.queueDiceRolls("d10: 4, d12: 5", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Set sail");
  await expect(gm.card).toContainText("Morning: Cloudy, medium wind. The ship moves at 6 mph.");
  await gm.queueDiceRolls("d4: 4 4, d10: 4, d6: 5", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Quarter", gm.card);
  await gm.clickAndWaitForCard("Read the winds");
  await gm.queueDiceRolls("d4: 4 2, d8: 2", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Quarter");
  await expect(gm.getReading("voyage")).toHaveText("85 of 100 miles covered.");
  await expect(gm.sheet).toContainText("Distance covered: 4.3 of 5 hexes.");
  await gm.sheet.getByLabel("Oars").selectOption("Steady stroke");
  await expect(gm.getReading("speed")).toHaveText("8 mph");
  await gm.clickAndWaitForCard("Hour");
  await gm.saveScreenshot("helm");
  await gm.clickAndWaitForCard("Anchor");

  await gm.openTab("Hold");
  await gm.queueDiceRolls("d6: 4 4", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Hunt ashore");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("6 cubic feet of game come aboard");
  await gm.openTab("Helm");
  await gm.clickAndWaitForCard("Start moving");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("arrives, after 100 miles.");
  await expect(gm.getReading("time")).toHaveText("Evening, 23:52");
  await expect.poll(() => gm.getWorldTime()).toBe(17.875 * 3600);

  await gm.queueDiceRolls("d4: 4 4, d6: 1 4, d100: 77, d6: 1 3, d3: 1", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Quarter");
  await expect(gm.getConcern("sighting")).toContainText(
    "Giant sea turtle × 1, at 360 feet, interested in water.",
  );
  await expect(gm.getReading("time")).toHaveText("Night, 04:00");
  await gm.saveScreenshot("turtle");

  const owner = await connectUser("owner");
  await owner.openSheet(CHIMERA);
  const expectNoSecrets = async () => {
    await expect(owner.getReading("time")).toHaveText(await gm.getReading("time").innerText());
    await expect(owner.page.locator(".bluewater .secret")).toHaveCount(0);
    const html = (await owner.sheet.innerHTML()) + (await owner.page.locator("#chat").innerHTML());
    expect(
      html.match(/turtle|loyalty|will have an encounter|No encounter|interested in/gi),
    ).toBeNull();
  };
  await expectNoSecrets();
  await gm.clickAndWaitForCard("Encounter: Let it pass", gm.card);
  await gm.openTab("Crew");
  await gm.clickAndWaitForCard("Check loyalty");
  await expect(gm.card).toContainText("Crew to captain: their loyalty holds.");
  await expectNoSecrets();
  await owner.openTab("Crew");
  await owner.saveScreenshot("owner");
});

test("a sheet has its own book's rules and no other's, and a gale stops a long voyage", async ({
  gm,
}) => {
  await createShip(gm, CHIMERA);
  await gm.openSheet(CHIMERA, "Hold");
  await gm.clickAndWaitForCard("Install a Goralupe");
  await gm.clickAndWaitForCard("Wait for the next event");
  await gm.fillField(gm.sheet.getByLabel("Wood, cu ft"), "100");
  await gm.fillField(gm.sheet.getByLabel("Heavy", { exact: true }), "9");
  await expect(gm.notice).toContainText("That is 14 units, and the hold has room for 8.");
  await gm.openTab("Crew");
  await gm.clickAndWaitForCard("Roll a new crew");
  await gm.openTab("Helm");
  await gm.sheet.getByLabel("Set sail: Miles").fill("1,200");
  await gm.queueDiceRolls("d10: 9", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Set sail");
  await gm.clickAndWaitForCard("Day");
  await gm.clickAndWaitForCard("Day");
  await gm.queueDiceRolls("d4: 4 2, d12: 9", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card.locator(".outcome")).toContainText("Afternoon: Storm.");
  await expect(gm.getConcern("heavy-weather")).toContainText("Hove to");

  const tabs = await gm.getTabNames();
  expect(tabs).toEqual(["Helm", "Crew", "Fight", "Hold", "Ship"]);
  expect(await gm.sheet.innerHTML()).not.toMatch(
    /Sea rations|Wages|Proficienc|Careen|Critical hit|Heat pitch/,
  );
});

test("a galley shoots, grapples and rams the Chimera, who burns and sinks", async ({ gm }) => {
  await createShip(gm, CHIMERA);
  await createShip(gm, GALLEY);
  await gm.openSheet(GALLEY, "Fight");
  await gm.sheet.getByLabel("Fiery: Catapult 3").check();
  await gm.queueDiceRolls("d20: 15, 5d6: 3 3 3 4 4, d20: 4", MIDDLE_FACE);
  await submitActionDialog(gm, "Fire Catapult 3", { "Other ship": CHIMERA }, "Shoot");
  await expect(gm.card).toContainText("takes 22 hull damage.");
  await expect(gm.card).toContainText("is on fire!");

  await gm.openTab("Fight");
  await gm.queueDiceRolls("d20: 5, d3: 2", MIDDLE_FACE);
  // The shot engaged the Chimera, so the quick actions target it without a dialog.
  await gm.clickAndWaitForCard("Grapple");
  await expect(gm.card).toContainText("It can try again in 2 rounds.");
  await gm.queueDiceRolls("d20: 7, 6d8: 4 4 4 5 5 5, d20: 4", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Ram");
  await expect(gm.getConcern("rammed")).toContainText("It tries to back out each round");
  await gm.saveScreenshot("rammed");
  await gm.closeSheet();

  await gm.openSheet(CHIMERA);
  await expect(gm.getReading("hull")).toHaveText("31 of 80");
  await gm.saveScreenshot("sinking");
  // The galley backs clear, and every check aboard the Chimera fails: 31, 29, 26, 22, and 18.
  await gm.queueDiceRolls("d20: 5", 0.1);
  await gm.clickAndWaitForCard("Round");
  await expect(gm.getConcern("rammed")).toHaveCount(0);
  await gm.clickAndWaitForCard("Turn");
  await expect(gm.card.locator(".outcome")).toContainText(/After 3 rounds:\s+.+ sinks\./);
  await gm.saveScreenshot("sunk");
  await gm.clickUndo();
  await expect(gm.getReading("hull")).toHaveText("29 of 80");
});

test("the Chimera and a first-edition galley each price the other's shot", async ({ gm }) => {
  await createShip(gm, CHIMERA);
  await gm.openSheet(CHIMERA, "Fight");
  await gm.queueDiceRolls("d20: 20", MIDDLE_FACE);
  await submitActionDialog(gm, "Fire Catapult 4", { "Other ship": "Sea Wolf" }, "Shoot");
  await expect(gm.card).toContainText("takes 4 hull damage.");
  await gm.closeSheet();
  await gm.openSheet("Sea Wolf", "Fight");
  await gm.queueDiceRolls("d20: 20, 5d6: 1 2 3 4 5", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Fire Light catapult 1");
  await expect(gm.card).toContainText("takes 15 hull damage.");
});

test("a token follows its ship's route, and an encountered pirate is put on the scene", async ({
  gm,
}) => {
  await gm.dragFromCompendium("Bluewater Ships", CHIMERA, gm.page.locator("#board"), {
    x: 100,
    y: 730,
  });
  await gm.openSheet(CHIMERA);
  await gm.fixDiceRolls(MIDDLE_FACE);
  const [from, scene] = [
    await gm.getTokenPose(CHIMERA),
    await gm.page.evaluate(() => canvas.scene.id),
  ];
  const plot = { scene, from: { x: from.x, y: from.y }, to: { x: from.x, y: from.y - 1000 } };
  await gm.runCommand(CHIMERA, { action: "lay-route", legs: [{ miles: 60, plot }] });
  await expect(gm.sheet.locator(".route li")).toHaveCount(1);
  await gm.queueDiceRolls("d10: 4", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Sail this route");
  await gm.clickAndWaitForCard("Hour");
  await expect.poll(async () => Math.round(from.y - (await gm.getTokenPose(CHIMERA)).y)).toBe(100);
  await submitActionDialog(
    gm,
    "Roll an encounter: options",
    { What: "Pirate" },
    "Roll an encounter",
  );
  await gm.clickAndWaitForCard("Put on the scene");
  await expect(gm.card).toContainText("sights a ship: Pirate in a Small Merchant Ship");
  const books = await gm.page.evaluate(() =>
    canvas.tokens.placeables.map(({ actor }) => actor._source.system.state.book),
  );
  expect(books.filter((book) => book === "bhakashal")).toHaveLength(2);
});

test("a longboat goes upriver by eels and beasts, and lives on what it can catch", async ({
  gm,
}) => {
  await createShip(gm, LONGBOAT);
  await gm.openSheet(LONGBOAT);
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.fillField(gm.sheet.getByLabel("Towing beasts, mph"), "3");
  await expect(gm.notice).toContainText("only on a river or in a marsh");
  await gm.sheet.getByLabel("On river or marsh").check();
  await gm.fillField(gm.sheet.getByLabel("Towing beasts, mph"), "3");
  await gm.fillField(gm.sheet.getByLabel("Giant eels"), "2");
  await expect(gm.getReading("speed")).toHaveText("10 mph");
  await gm.clickAndWaitForCard("Estimate a trip");
  await expect(gm.card).toContainText("at 7 mph");
  await gm.sheet.getByLabel("Set sail: Miles").fill("500");
  await gm.clickAndWaitForCard("Set sail");
  await gm.clickAndWaitForCard("Hour");
  await expect(gm.getReading("voyage")).toHaveText("10 of 500 miles covered.");
  await gm.saveScreenshot("longboat");

  await gm.openTab("Hold");
  await gm.fillField(gm.sheet.getByLabel("Food, cu ft"), "0");
  await gm.fillField(gm.sheet.getByLabel("Water, cu ft"), "0");
  await gm.fillField(gm.sheet.getByLabel("Hours of fishing a day"), "6");
  await submitActionDialog(
    gm,
    "Hunt ashore: options",
    { Method: "A check each hour", Hours: "2" },
    "Hunt ashore",
  );
  await gm.queueDiceRolls("d12: 1", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("The hunters find game.");
  await submitActionDialog(gm, "Butcher game", { Size: "Large", "Hit dice": "7" });
  await gm.clickAndWaitForCard("Day");
  await gm.clickAndWaitForCard("Day");
  await expect(gm.card).toContainText("does not have enough food or water.");
  // Seven of game. Twenty mouths eat one of the five of fish, and the rest is being salted.
  await expect(gm.sheet.getByLabel("Food, cu ft")).toHaveValue("7");
  await expect(gm.getConcern("salting")).toContainText("4 cubic feet of fish");
  await gm.fillField(gm.sheet.getByLabel("Create Water, levels a day"), "4");
  await expect(gm.getConcern("privation")).toBeVisible();
  await gm.clickAndWaitForCard("Day");
  await expect(gm.getConcern("privation")).toHaveCount(0);
});

test("a sword damages a rowboat, and the Fight tab shows a ship's weapon speeds", async ({
  gm,
}) => {
  const rowboatName = "Large Rowboat (Bhakashal)";
  await createShip(gm, rowboatName);
  await createShip(gm, CHIMERA);
  await gm.openSheet(rowboatName, "Ship");
  await gm.queueDiceRolls("d8: 7");
  await submitActionDialog(gm, "Hit with a regular weapon", { "Sides of each die": "8" });
  await expect(gm.card).toContainText("takes 7");
  await gm.saveScreenshot("rowboat");
  await gm.closeSheet();

  await gm.openSheet(CHIMERA, "Fight");
  await expect(gm.sheet).toContainText(/Ballista weapon speed\s*8/);
  await gm.sheet.getByText("Catapult weapon speed").scrollIntoViewIfNeeded();
  await gm.saveScreenshot("weapon-speeds");
});
