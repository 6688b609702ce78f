import {
  expectAccessibleInBothThemes,
  expectNoHorizontalOverflow,
} from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";

/** Moves a token so that its middle is this many feet east and south of the scene's corner. */
function moveToken(client, name, east, south, heading) {
  return client.page.evaluate(
    async ([actorName, x, y, degrees]) => {
      const token = canvas.tokens.placeables.findLast(({ actor }) => actor?.name === actorName);
      const pixels = canvas.scene.grid.size / canvas.scene.grid.distance;
      const corner = { x: x * pixels - token.w / 2, y: y * pixels - token.h / 2 };
      await token.document.update({ ...corner, rotation: (degrees + 180) % 360 });
    },
    [name, east, south, heading],
  );
}

const getEngineRow = (client, number) => client.sheet.locator(`li[data-engine="${number}"]`);

async function openGuns(client, name, target?) {
  if (target) await client.clickToken(target, { button: "right" });
  await client.openSheet(name, "Fight");
}

/** Halcyon lies 600 feet dead ahead of Sea Wolf, and is the user's target. */
async function closeWithHalcyon(gm, client = gm) {
  await client.clickToken("Halcyon", { button: "right" });
  await moveToken(gm, "Sea Wolf", 100, 100, 90);
  await moveToken(gm, "Halcyon", 700, 100, 0);
  await openGuns(client, "Sea Wolf");
}

async function checkGunsTabLayout(client, screenshotName) {
  await expectAccessibleInBothThemes(
    client,
    ".bluewater-sheet .tab.active, .chat-message:last-child .bluewater-card",
    screenshotName,
  );
  await expectNoHorizontalOverflow(client, ".bluewater-sheet .body");
  await client.saveScreenshot(screenshotName);
}

test("one click fires a catapult and applies a critical, and one undoes it on both ships", async ({
  gm,
}) => {
  await closeWithHalcyon(gm);
  const before = [await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")];
  // THAC0 18 against AC 0, with 4 for a large ship and −3 for its 9″.
  await expect(getEngineRow(gm, 1)).toContainText("Loaded. Hits on 17+.");
  await expect(getEngineRow(gm, 2)).toContainText("The target is outside its arc.");
  await gm.saveScreenshot("loaded");

  await gm.queueDiceRolls("d20: 20 16, 2d10: 5 5");
  await gm.clickAndWaitForCard("Fire Light catapult 1");
  await expect(gm.card).toContainText("hits Halcyon with Light catapult 1: a natural 20");
  await expect(gm.card).toContainText(/Hull 48 → 44.*starts to leak/s);
  await expect(getEngineRow(gm, 1)).toContainText("Loading: 4 rounds left, with 4 hands.");
  await expect(gm.getReading("battery")).toContainText(/Stones\s*39/);
  await gm.expandDice();
  await expect(gm.card).toContainText(/Target moving 3″–12″ −3.*Large ship \+4/s);
  await checkGunsTabLayout(gm, "fired");

  await gm.clickUndo();
  await expect(getEngineRow(gm, 1)).toContainText("Loaded.");
  expect([await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")]).toEqual(before);
});

test("an engine that cannot bear says why, and is trained round or forced", async ({ gm }) => {
  await closeWithHalcyon(gm);
  await gm.clickAction("Fire Light catapult 2", { force: true });
  await expect(gm.notice).toHaveText("The target is outside its arc. Shift-click to do it anyway.");
  await gm.clickAndWaitForCard("Turn to the target");
  await expect(getEngineRow(gm, 2)).toContainText("Turning: 6 rounds left");
  await gm.clickAndWaitForCard("Turn");
  await gm.queueDiceRolls("d20: 17 3");
  await gm.clickAndWaitForCard("Shoot a volley");
  await expect(gm.card).toContainText("shoots a volley at Halcyon: 1 of 2 hit.");

  await gm.clickAndWaitForCard("Cease fire");
  await expect(getEngineRow(gm, 1)).toContainText("Loading: paused.");
  await gm.clickAndWaitForCard("Man the engines");
  await gm.clickAction("Fire Light catapult 1", { force: true, modifiers: ["Shift"] });
  await expect(gm.dialog).toContainText("Light catapult 1 is not ready (Loading).");
  await gm.queueDiceRolls("d20: 17");
  await gm.dialog.locator("[type=submit]").click();
  await expect(gm.card).toContainText("hits Halcyon with Light catapult 1: rolled 17, needed 17.");
});

test("pitch is heated, thrown from the deck plan, and sets the target alight", async ({ gm }) => {
  await closeWithHalcyon(gm);
  await gm.sheet.getByLabel("Pitch: Light catapult 1").check();
  await expect(getEngineRow(gm, 1)).toContainText("The pitch is not hot.");
  await gm.clickAndWaitForCard("Heat pitch");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("After 3 turns: Sea Wolf: The pitch is hot.");
  await gm.queueDiceRolls("d20: 18 16, d6: 3, d100: 50");
  await gm.sheet.locator('.deck-plan [data-engine="1"]').click();
  await expect(gm.card).toContainText(/Burning pitch lands on .+! It does 3 hull damage/);
  await expect.poll(async () => (await gm.getTokenView("Halcyon")).marks).toEqual(["burning"]);
  await gm.saveScreenshot("pitch");
});

test("a player fires their own ship's engine, and learns nothing of the other's hull", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await closeWithHalcyon(gm, owner);
  await expect(owner.getButton("Add an engine")).toHaveCount(0);
  await gm.queueDiceRolls("d20: 20 17, d6: 2");
  await owner.clickAndWaitForCard("Fire Light catapult 1");
  await expect(gm.card).toContainText("Hull holed");
  await expect(owner.card).toContainText(/hits [\w ]+ 1 with Light catapult 1/);
  await owner.expandDice();
  for (const seen of [owner.card, owner.sheet]) {
    await expect(seen).not.toContainText(/Halcyon|holed|hull damage|→ 44/i);
  }
  await owner.saveScreenshot("player");
  const cheat = { action: "shoot", target: "Actor.halcyon000000001", modifier: 20 };
  expect((await owner.runCommand("Sea Wolf", cheat)).message).toBe("Only the GM can do that.");
});

test("with no target the dialog asks for one, and takes a typed range", async ({ gm }) => {
  await moveToken(gm, "Sea Wolf", 100, 100, 90);
  await gm.page.evaluate(() => canvas.tokens.placeables.at(-1).document.delete());
  await openGuns(gm, "Sea Wolf");
  await gm.clickAction("Fire Light catapult 2");
  await gm.dialog.getByLabel("Range in feet").fill("750");
  await gm.dialog.getByLabel("Aim at").selectOption("Engines");
  await gm.queueDiceRolls("d20: 17");
  await gm.clickAndWaitForCard("Shoot", gm.dialog);
  await expect(gm.card).toContainText("Engines, AC 0, at 750 feet.");
  // The ships are now engaged, so the next command needs no dialog.
  await gm.fixDiceRolls(0.99);
  await gm.clickAndWaitForCard("Shoot bows");
  await expect(gm.card).toContainText(
    /50 archers on Sea Wolf shoot at Halcyon.*Arrows hit the crew of Halcyon: 20 killed/s,
  );
});

test("the GM adds, moves, repairs and removes an engine", async ({ gm }) => {
  await openGuns(gm, "Halcyon");
  await gm.clickAction("Add an engine");
  await gm.dialog.getByLabel("Kind").selectOption("Heavy catapult");
  await gm.dialog.getByLabel("Where").selectOption("Stern");
  await gm.clickAndWaitForCard("Add an engine", gm.dialog);
  await expect(getEngineRow(gm, 3)).toContainText("Stern · 15° · 540–1,080 ft");

  await gm.clickAction("Move or change this engine: Heavy catapult 3");
  await gm.dialog.getByLabel("Facing").fill("-45");
  await gm.dialog.getByLabel("State").selectOption("Damaged");
  await gm.dialog.locator("[type=submit]").click();
  await expect(getEngineRow(gm, 3)).toContainText(/Port bow.*Damaged\./s);
  await gm.clickAndWaitForCard("Repair", getEngineRow(gm, 3));
  await gm.clickAndWaitForCard("Hour");
  await expect(getEngineRow(gm, 3)).toContainText("Loaded.");

  await gm.fillField(gm.sheet.getByLabel("Crew: Ballista 1"), "4");
  await expect(getEngineRow(gm, 1)).toContainText("loads in 2 rounds");
  await gm.queueDiceRolls("d20: 8, 3d6: 4 5 6");
  await gm.clickAndWaitForCard("Shoot at a creature");
  await expect(gm.card).toContainText("The creature takes 15 damage.");
  await gm.clickAndWaitForCard("Remove this engine: Ballista 1");
  await expect(gm.sheet.locator(".deck-plan [data-engine]")).toHaveText(["2", "3"]);
});

test("a carrack fires a broadside from its hardpoints", async ({ connectUser }) => {
  const gm = await connectUser("gm", { theme: "light" });
  const board = gm.page.locator("#board");
  await gm.dragFromCompendium("Bluewater Ships", "Hardpoint Carrack", board, { x: 100, y: 730 });
  await expect.poll(() => gm.getTokenView("Hardpoint Carrack")).toBeDefined();
  await gm.clickToken("Halcyon", { button: "right" });
  await moveToken(gm, "Hardpoint Carrack", 100, 300, 0);
  await moveToken(gm, "Halcyon", 200, 300, 0);
  await openGuns(gm, "Hardpoint Carrack");
  // 77 feet is short range for the heavy catapult: THAC0 18 against AC 3, with 1 for its broadside.
  await expect(getEngineRow(gm, 3)).toContainText("Hits on 14+.");
  await gm.sheet.getByLabel("Aim at: Light hardpoint catapult 5").selectOption("Rigging");
  await expect(getEngineRow(gm, 5)).toContainText("Hits on 19+.");
  await gm.saveScreenshot("broadside");

  await gm.queueDiceRolls("d20: 1, d20: 20 6 18, d4: 2, d20: 20 7 7, d4: 2, d20: 2");
  await gm.clickAndWaitForCard("Shoot a volley");
  for (const expectedText of [
    "Light hardpoint ballista 1 misfires",
    ": Waterline damage.",
    "takes 1.5 hull damage.",
    "needs 3 hands to keep it out",
    "takes 1 rigging damage.",
    "fallen rigging blocks the engines there for 3 rounds",
    "Ship's Weapons",
  ]) {
    await expect(gm.card).toContainText(expectedText);
  }
  await gm.clickAndWaitForCard("Round");
  await checkGunsTabLayout(gm, "fired");

  await gm.closeSheet();
  await openGuns(gm, "Halcyon");
  await expect(gm.getConcern("waterline")).toContainText("The hands are keeping the water out.");
  await expect(gm.getReading("battery")).toContainText("11 of 12");
  await gm.saveScreenshot("struck");
  await gm.clickAndWaitForCard("Repair battle damage", gm.getConcern("waterline"));
  await gm.clickAndWaitForCard("Day");
  await expect(gm.card).toContainText(
    /After 12 turns 9 rounds:\s+.+ waterline, winch and rigging are undamaged/,
  );
});

test("every hardpoint critical is applied and reported", async ({ gm }) => {
  await gm.runCommand("Sea Wolf", { action: "add-engine", kind: "hardpoint-light-ballista" });
  await gm.queueDiceRolls("2d4: 1 1");
  await gm.runCommand("Halcyon", { action: "drop-anchor" });
  await gm.runCommand("Halcyon", { action: "advance", seconds: "2 rounds" });
  await gm.openSheet("Halcyon");
  // Halcyon's ballistae stand in the fourth of its seven hexes.
  const shot = {
    action: "shoot",
    target: "Actor.halcyon000000001",
    engine: 3,
    hex: 4,
    force: true,
  };
  for (const [aim, dice, expectedText] of [
    ["hull", "d20: 14 1", /Double damage.* takes 3 hull damage/s],
    ["hull", "d20: 1 6 1 20 20", /Hands who panic: 1 of 3/],
    ["hull", "d20: 1 8", /through the deck in ship hex 4/],
    ["hull", "d20: 19 10, d2: 2", /Ballista 2 is struck: Impaired/],
    ["hull", "d20: 1 12, d2: 1, 4d4: 1 1 4 4", /2 damage and is wounded.*8 damage and is killed/s],
    ["hull", "d20: 1 14, d4: 1", /cannot change its heading for 3 rounds/],
    ["hull", "d20: 1 16", /the cable breaks/],
    ["hull", "d20: 1 17, d4: 1, 3d6: 2 2 2", /captain takes 6 damage/],
    ["hull", "d20: 1 18, d4: 1", /needs 2 hands to keep it out/],
    ["hull", "d20: 1 20, d2: 2", /A fire starts on .+\. It needs 3 hands/],
    [
      "rigging",
      "d20: 1 7, d4: 4",
      /Amidships: fallen rigging blocks the engines there for 5 rounds/,
    ],
    ["rigging", "d20: 1 12 10, 3d6: 3 3 3", /falls from the rigging.*9 damage and is killed/s],
    ["rigging", "d20: 1 20", /Masts standing: 2.*yare of .+ is now C/s],
  ]) {
    await gm.queueDiceRolls(`d20: 20, ${dice}`);
    await gm.runCommand("Sea Wolf", { ...shot, aim });
    await expect(gm.card).toContainText(expectedText);
  }
  await gm.queueDiceRolls("d6: 6");
  await gm.clickAndWaitForCard("Round");
  await expect(gm.getConcern("deck-fire")).toContainText("Out of control.");
  await expect(gm.getConcern("winch-destroyed")).toContainText("The ship cannot use its anchor.");
  await gm.saveScreenshot("criticals");
});
