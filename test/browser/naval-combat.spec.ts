import { expectAccessible } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";

const HALCYON = "Actor.halcyon000000001";
const getPanel = (client) => client.sheet.getByRole("tabpanel", { name: "Fight" });
const getRangeBand = (client) => getPanel(client).locator(".range-bands [aria-current] b");
const getTags = (client) => getPanel(client).locator(".fight-tags li");
const clickFightAction = (client, actionName) =>
  client.clickAndWaitForCard(actionName, getPanel(client));

async function openFightTab(client, ship = "Sea Wolf") {
  await client.openSheet(ship, "Fight");
}

/** Clicks an action whose dialog asks for a target, and selects `ship`. */
async function clickFightActionWithTarget(client, actionName, ship) {
  await client.getButton(actionName, getPanel(client)).click();
  await client.dialog.getByLabel("Other ship").selectOption({ label: ship });
  await client.clickAndWaitForCard(actionName, client.dialog);
}

/** Puts Halcyon's middle this many feet dead ahead of the Sea Wolf's, turned from its heading. */
function positionAhead(gm, feet, turned) {
  return gm.page.evaluate(
    async ([pixels, rotation]) => {
      const [ownToken, otherToken] = canvas.tokens.placeables;
      const getCorner = ({ w, h }, y) => ({ x: 2000 - w / 2, y: y - h / 2 });
      await ownToken.document.update({ ...getCorner(ownToken, 800), rotation: 0 });
      await otherToken.document.update({ ...getCorner(otherToken, 800 + pixels), rotation });
    },
    [10 * feet, turned],
  );
}

test("a pirate met at sea is sighted, gives chase and is shaken off, with no tokens", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await gm.fixDiceRolls(0.5);
  // The world starts at midnight, and this chase is in daylight.
  await gm.page.evaluate(() => game.time.advance(6 * 3600));
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 500, waters: "open-sea" });
  // 110 pirates fit in one troop transport.
  await gm.queueDiceRolls("5d6: 3 2 2 2 2", 0.5);
  await gm.runCommand("Sea Wolf", { action: "encounter", what: "pirate" });
  await openFightTab(gm);
  await openFightTab(owner);
  // Once the pirate has been rolled up, the two lookouts roll 12 and 13.
  await gm.page.evaluate(() => {
    Hooks.once("createActor", () => {
      const faces = [12, 13];
      CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 10) - 0.5) / 20;
    });
  });
  await gm.clickAndWaitForCard("Play the chase", gm.getConcern("sighting"));
  // The GM plays the pirate by hand, so that its captain uses none of the scripted dice.
  await gm.page.evaluate(() =>
    game.modules.get("bluewater").api.run(
      game.actors.contents.find(({ name }) => /pirate/i.test(name)),
      { action: "set-stance", stance: "manual" },
    ),
  );
  await expect(gm.getReading("range")).toHaveText("9 miles");
  await expect(getTags(gm)).toHaveText(["Not yet sighted"]);
  await gm.saveScreenshot("unseen");
  await expect(getPanel(owner)).toContainText("It is in no fight.");
  await expect(owner.sheet).not.toContainText(/another ship|Ship 1|pirate/i);
  await expect(
    owner.page.locator(".chat-message").filter({ hasText: /another ship|Ship 1|pirate/i }),
  ).toHaveCount(0);

  await gm.queueDiceRolls("d20: 13");
  await owner.clickAndWaitForCard("Hour");
  await expect(owner.card).toContainText(/sights \w+ 1, 9 miles away/);
  await expect(getRangeBand(owner)).toHaveText("Distant");
  await expect(getPanel(owner)).toContainText(
    "10% now: base 80, Faster +10, Open water −50, Daylight −30",
  );
  await expect(getPanel(owner)).not.toContainText(/Their orders|Odds/);

  await gm.queueDiceRolls("d20: 20, d100: 11, d6: 2");
  await owner.clickAndWaitForCard("Evade", owner.card);
  await expect(owner.card).toContainText(/fails to evade \w+ 1 \(10% chance\)/);
  await owner.expandDice();
  await expect(owner.card).toContainText(
    /Faster \+10\s*Open water −50\s*Daylight −30\s*against 10%/,
  );
  await expect(owner.getButton("Evade", getPanel(owner))).toHaveAccessibleDescription(
    "The ship cannot try that again for 2 h.",
  );
  await owner.saveScreenshot("pursued-player");

  await gm.queueDiceRolls("d6: 4");
  await gm.clickAndWaitForCard("Day");
  await expect(gm.card).toContainText("900 feet");
  await expect(getRangeBand(owner)).toHaveText("Normal");
  await gm.saveScreenshot("normal-range");

  for (const percent of [90, 90]) {
    await gm.openActionOptions("Evade", getPanel(gm));
    await gm.dialog.getByLabel("Light").selectOption("Dark night");
    await gm.queueDiceRolls("d20: 20, d100: 90, d6: 1");
    await gm.clickAndWaitForCard("Evade", gm.dialog);
    await expect(gm.card).toContainText(`(${percent}% chance)`);
    await gm.clickAndWaitForCard("Day");
  }
  await expect(owner.card).toContainText(/escapes from \w+ 1\./);
  await expect(getPanel(owner)).toContainText("It is in no fight.");
});

test("a ram is measured from the tokens, takes one click, and is undone on both ships", async ({
  gm,
}) => {
  await positionAhead(gm, 150, 45);
  await gm.clickToken("Halcyon", { button: "right" });
  await openFightTab(gm);
  const ram = gm.getButton("Ram", getPanel(gm));
  await expect(ram).toHaveAccessibleDescription(/mast must be lowered/);
  await clickFightAction(gm, "Lower the mast");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(ram).toHaveAccessibleDescription(
    "The ship would strike at 45°, and a ram needs 60° to 90°.",
  );
  await gm.saveScreenshot("bad-angle");

  await positionAhead(gm, 150, 90);
  await gm.closeSheet();
  await openFightTab(gm);
  const before = [await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")];
  await gm.queueDiceRolls("d20: 10, d6: 4, d100: 25, 3d6: 6 6 6");
  await clickFightAction(gm, "Ram");
  await expect(gm.card).toContainText("rams Halcyon (rolled 10, needed 10).");
  await expect(gm.card).toContainText("takes 19.2 hull damage");
  expect(await gm.getSummary("Halcyon")).toMatchObject({ status: "sinking", hands: 16 });
  await expect(getTags(gm)).toHaveText(["Our ram is stuck"]);
  await gm.saveScreenshot("rammed");

  await gm.clickUndo();
  await expect(getTags(gm)).toHaveCount(0);
  expect([await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")]).toEqual(before);

  await gm.queueDiceRolls("d20: 10, d6: 1, d100: 26");
  await clickFightAction(gm, "Ram");
  await clickFightAction(gm, "Pull the ram out");
  await expect(gm.getReading("speed")).toContainText("12″");
});

test("a ship closes, grapples and boards, and the other crew surrenders", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  for (const client of [gm, owner]) await client.getButton("Leave the scene", client.page).click();
  await openFightTab(gm);
  await gm.saveScreenshot("no-fight");
  await gm.runCommand("Sea Wolf", { action: "set-range", target: HALCYON, yards: 50 });
  await openFightTab(owner);
  await expect(owner.getButton("Grapple", getPanel(owner))).toHaveAccessibleDescription(
    "The other ship is 150 feet away, and must be within 50 feet.",
  );
  await gm.queueDiceRolls("d6: 1");
  await clickFightAction(owner, "Approach");
  await owner.clickAndWaitForCard("Round", owner.card);
  await expect(getRangeBand(owner)).toHaveText("Boarding");

  await gm.queueDiceRolls("d6: 2");
  await clickFightAction(owner, "Grapple");
  await expect(getPanel(owner)).toContainText("12 a round, at −2 to attack and −2 to defend");
  await expect(getPanel(gm)).toContainText("287 armed against 24");
  await gm.runCommand("Halcyon", { action: "muster", role: "marines", count: 2 });
  await expect(getPanel(gm)).toContainText("287 armed against 26");
  await clickFightAction(owner, "Board");
  await expect(getTags(owner)).toHaveText(["Grappled", "12 of our crew on their ship"]);
  await expect(owner.page.locator("body")).not.toContainText(/Halcyon|outnumbered|armed against/);
  await expect(gm.card).toContainText("outnumbered three to one");

  await gm.saveScreenshot("boarding");
  await expectAccessible(gm, ".bluewater-sheet .tab.active");

  await gm.queueDiceRolls("d6: 2");
  await gm.clickAndWaitForCard("Halcyon, Outnumbered: Fight on", gm.card);
  await expect(owner.card).toContainText(/The crew of [\w ]+ 1 surrenders to/);
  await expect(getTags(owner)).toContainText(["Surrendered"]);
  await getPanel(owner).getByLabel("Casualties: Killed").fill("3");
  await clickFightAction(owner, "Enter casualties");
  await expect(getTags(owner)).toContainText(["9 of our crew on their ship"]);
  await owner.saveScreenshot("struck-player");
  await clickFightAction(owner, "Cut loose");
  await expect(owner.getReading("hands")).toHaveText("247 of 247");
});

test("a ship shears a galley's oars, and a character falls from aloft", async ({ gm }) => {
  await gm.getButton("Leave the scene", gm.page).click();
  await openFightTab(gm, "Halcyon");
  await gm.queueDiceRolls("d20: 10");
  await clickFightActionWithTarget(gm, "Shear oars", "Sea Wolf");
  await expect(gm.card).toContainText("Rowers killed: 45.");

  await gm.getButton("Climb the rigging", getPanel(gm)).click();
  await gm.queueDiceRolls("3d6: 4 4 3, d100: 51, 3d6: 1 2 3");
  await gm.clickAndWaitForCard("Climb the rigging", gm.dialog);
  await expect(gm.card).toContainText("The climber falls 30 feet to the deck, for 6 damage.");
});

test("monsters ram, batter and snare a ship", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Ship");
  await gm.sheet.getByLabel("Take a monster's ram: Hit points").fill("29");
  await gm.queueDiceRolls("d100: 6");
  await gm.clickAndWaitForCard("Take a monster's ram");
  await expect(gm.getReading("hull")).toHaveText("46 of 48");
  await gm.changeDie(6, 5);
  await expect(gm.card).toContainText("capsizes");
  await gm.clickUndo();
  await expect(gm.getReading("hull")).toHaveText("48 of 48");

  await gm.clickAction("Take a siege attack");
  await gm.dialog.getByLabel("Attack").selectOption("Treant");
  await gm.clickAndWaitForCard("Take a siege attack", gm.dialog);
  await gm.clickAction("Roll a hull save");
  await gm.queueDiceRolls("d20: 18");
  await gm.clickAndWaitForCard("Roll a hull save", gm.dialog);
  await expect(gm.getReading("hull")).toHaveText("38 of 48");

  await gm.queueDiceRolls("d100: 50");
  await gm.clickAndWaitForCard("Snare with a sea anchor");
  await expect(gm.getReading("speed")).toContainText("3.6″");
  await gm.saveScreenshot("monsters");
  await gm.clickAndWaitForCard("Send 5 hands", gm.getConcern("sea-anchor"));
  await gm.clickAndWaitForCard("Turn");
  await expect(gm.card).toContainText("is free of one sea anchor.");
});

test("a corvus takes a prize, whose surrender shows on its sheet, card and token", async ({
  gm,
  connectUser,
}) => {
  await gm.fixDiceRolls(0.5);
  await positionAhead(gm, 90, 90);
  await gm.openSheet("Sea Wolf", "Ship");
  await gm.clickAndWaitForCard("Fit or remove corvus");
  await gm.clickAndWaitForCard("Fit or remove fire poles");
  await gm.openTab("Fight");
  await clickFightActionWithTarget(gm, "Drop the corvus", "Halcyon");
  await expect(getTags(gm)).toHaveText(["Grappled"]);
  await clickFightAction(gm, "Drop a fire pot");
  await expect(gm.card).toContainText("Burning pitch lands on");
  await gm.saveScreenshot("corvus");

  await gm.runCommand("Halcyon", { action: "strike-colours" });
  await expect(gm.card).toContainText("→ Surrendered");
  const owner = await connectUser("owner");
  await expect
    .poll(async () => (await owner.getTokenView("Halcyon")).marks)
    .toContain("surrendered");
  await gm.page.keyboard.press("Escape");
  await gm.openSheet("Halcyon");
  await expect(gm.sheet.locator(".status")).toHaveText("Surrendered");
  await gm.saveScreenshot("surrendered");
  await gm.clickAndWaitForCard("Cancel surrender", gm.getConcern("surrendered"));
  await expect(gm.sheet.locator(".status")).not.toHaveText("Surrendered");
});

test("repair materials are bought on the Repairs tab", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Ship");
  await gm.sheet.getByLabel("Buy repair materials: Loads").fill("3");
  await gm.clickAndWaitForCard("Buy repair materials");
  await expect(gm.sheet).toContainText("3 loads in the hold");
  await gm.saveScreenshot("materials");
});
