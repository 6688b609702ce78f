import {
  expectAccessibleInBothThemes,
  expectNoHorizontalOverflow,
} from "../support/browser/accessibility.ts";
import { createCharacter } from "../support/browser/characters.ts";
import { USERS } from "../support/browser/client-page.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import {
  addToken,
  connectWithShipsAtSea,
  getLoadedScripts,
  HALCYON,
  TARGET,
  updateToken,
  WOLF,
  YARDS,
} from "../support/browser/scene.ts";
import { launchShip } from "../support/browser/ships.ts";

const COG = "Merry Widow";
const MAX_ROUND_COUNT = 25;

const getPanel = (client) => client.page.locator(".bluewater-fleet");
const getRows = (client) => getPanel(client).locator(".ships tbody tr");
const getRow = (client, name) =>
  getRows(client).filter({ has: client.page.locator("th", { hasText: name }) });
const getHelm = (client) => client.page.locator(".bluewater-helm");

async function openPanel(client) {
  await client.page.bringToFront();
  await client.getButton("Fleet", client.page).click();
  await expect(getPanel(client)).toBeVisible();
}

function getTokenPoses(client) {
  return client.page.evaluate(() =>
    canvas.scene.tokens.map(({ _source: { x, y, rotation } }) => ({ x, y, rotation })),
  );
}

function seedDice(gm, seed) {
  return gm.page.evaluate((initialState) => {
    let state = initialState;
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);
}

async function runCommands(gm, name, ...commands) {
  for (const command of commands)
    expect(await gm.runCommand(name, command)).toMatchObject({ ok: true });
}

/** Returns a function that lists the visual effects that this client has started since. */
async function recordEffects(client) {
  await client.page.evaluate(() => {
    globalThis.effectNames = new Set();
    const { addChild } = canvas.tokens;
    canvas.tokens.addChild = (child) => {
      const [prefix, name] = String(child.name).split(" ");
      if (prefix === "bluewater-effect") globalThis.effectNames.add(name);
      return addChild(child);
    };
  });
  return () => client.page.evaluate(() => [...globalThis.effectNames].map(String).toSorted());
}

function isEffectShown(client, name) {
  return client.page.evaluate(
    (childName) => canvas.tokens.getChildByName(childName)?.visible === true,
    `bluewater-effect ${name}`,
  );
}

function getAllegianceRings(client) {
  return client.page.evaluate(() =>
    canvas.tokens.placeables.flatMap(
      (token) => token.getChildByName("bluewater-allegiance")?.children[0].name ?? [],
    ),
  );
}

/** An armed cog, alone on the scene. Bran's player owns it, and Ada's player only holds the helm. */
async function launchCog(gm) {
  await gm.page.evaluate(async () => {
    // The order of the ships' ids decides the order of their dice.
    let idCount = 0;
    crypto.randomUUID = () => String(++idCount).padStart(32, "0");
    for (const token of canvas.scene.tokens.contents) await token.delete();
    for (const actor of game.actors.contents) await actor.delete();
  });
  await launchShip(gm, "second-edition/cog", COG, { x: 3500, y: 2400 });
  await gm.page.evaluate(
    async ([name, ownerId]) => {
      await game.actors.getName(name).update({ ownership: { [ownerId]: 3 } });
      await canvas.scene.tokens.contents[0].update({ width: 1, height: 3, rotation: 180 });
    },
    [COG, USERS.owner],
  );
  const characters = [
    { id: await createCharacter(gm, "Ada", { level: 5 }, "observer") },
    { id: await createCharacter(gm, "Bran", { level: 5 }, "owner") },
  ];
  await gm.fixDiceRolls(0.5);
  await runCommands(
    gm,
    COG,
    { action: "embark", characters },
    { action: "take-post", who: 1, post: "helmsman" },
    { action: "muster", role: "marines", count: 120 },
    { action: "add-engine", kind: "medium-ballista", place: "starboard-bow" },
    { action: "add-engine", kind: "medium-ballista", place: "port-bow" },
    { action: "open-purse", sum: 100 },
    { action: "set-sail", miles: 30 },
    { action: "set-wind", wind: "moderate-breeze", from: "west" },
  );
}

/** Clicks the first of `orders` that the cog's row offers to its captain, if any. */
async function giveFirstOrder(captain, orders) {
  const allowedActions = await captain.page.evaluate((name) => {
    const buttons = document.querySelectorAll(`[aria-label$=": ${name}"]:not([aria-disabled])`);
    return [...buttons].map(({ textContent }) => textContent);
  }, COG);
  const order = orders.find((label) => allowedActions.includes(label));
  if (order) await captain.clickAndWaitForCard(`${order}: ${COG}`, getPanel(captain));
  return order;
}

/** The GM's one click. It returns once `player` has the card and a refreshed panel. */
async function playRound(gm, player) {
  const cardCount = await player.cards.count();
  await gm.clickAndWaitForCard("Round", getPanel(gm));
  await expect(player.cards).toHaveCount(cardCount + 1);
  await player.page.evaluate(() => game.modules.get("bluewater").api.openFleetPanel());
}

test("three pirates against a cog with two players, from first sight to selling the prize", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", YARDS);
  await launchCog(gm);
  const captain = await connectUser("owner", YARDS);
  const helmsman = await connectUser("observer", YARDS);
  const getEffectNames = await recordEffects(captain);

  await test.step("the pirates come with an allegiance and a secret stance", async () => {
    // 90 pirates fill three sohars.
    await gm.queueDiceRolls("5d6: 2 2 2 2 1", 0.5);
    await runCommands(gm, COG, { action: "encounter", what: "pirate" });
    await seedDice(gm, 777);
    await gm.clickAndWaitForCard("Put on the scene", gm.card);
    for (const client of [helmsman, captain, gm]) await openPanel(client);
    await expect(getRows(gm)).toHaveCount(4);
    await expect(
      getRows(gm)
        .last()
        .getByLabel(/^Stance/),
    ).toHaveValue("board");
    await expect(getRows(captain)).toHaveText([/Party/, /Enemy/, /Enemy/, /Enemy/]);
    expect(await getPanel(captain).innerHTML()).not.toMatch(/Pirate [A-Z]|Stance|Board|Round/);
    await expect
      .poll(() => getAllegianceRings(captain))
      .toEqual(["party", "enemy", "enemy", "enemy"]);
  });

  await test.step("the captain asks for the chances", async () => {
    await captain.getButton("Can we take them?", getPanel(captain)).click();
    const odds = getPanel(captain).locator(".fight-odds");
    await expect(odds.locator("tbody tr")).toHaveText([/If we fight.*%/, /If we flee.*%/]);
    await captain.saveScreenshot("odds");
    await captain.getButton("Close the forecast", odds).click();
    await expect(odds).toHaveCount(0);
  });

  await test.step("the helmsman steers by mouse and keyboard", async () => {
    await helmsman.getButton(`Helm: ${COG}`, getPanel(helmsman)).click();
    await expect(getHelm(helmsman)).toBeFocused();
    const { position } = await helmsman.getTokenView(COG);
    const westPosition = { x: position.x - 200, y: position.y };
    await helmsman.page.locator("#board").click({ position: westPosition });
    await expect(getHelm(helmsman).getByLabel("Heading")).toHaveValue("270");
    for (const key of ["Shift+ArrowRight", "ArrowRight", "ArrowDown"])
      await helmsman.page.keyboard.press(key);
    await expect(getHelm(helmsman)).toContainText("No engine will bear");
    await helmsman.saveScreenshot("helm");
    await helmsman.page.keyboard.press("Enter");
    await expect(getHelm(helmsman)).toHaveCount(0);
    expect((await gm.getSummary(COG)).tactics.helm).toEqual({ heading: 320, pace: "half" });
  });

  await test.step("one click moves every ship, and one Undo takes them back", async () => {
    const before = await getTokenPoses(gm);
    await playRound(gm, captain);
    for (const [index, pose] of (await getTokenPoses(gm)).entries())
      expect(pose).not.toEqual(before[index]);
    await expect(gm.getButton("Round", gm.card)).toBeVisible();
    await gm.clickUndo();
    await expect.poll(() => getTokenPoses(gm)).toEqual(before);
  });

  const prizeButton = captain.getButton(/Take as a prize/, captain.card).first();
  await test.step("the GM clicks once a round until a pirate surrenders", async () => {
    let orders = ["Board", "Grapple", "Fire"];
    for (let round = 1; round <= MAX_ROUND_COUNT && !(await prizeButton.isVisible()); round++) {
      if ((await giveFirstOrder(captain, orders)) === "Board") orders = [];
      await playRound(gm, captain);
    }
    expect(await getEffectNames()).toEqual(expect.arrayContaining(["grapple", "hit"]));
    await prizeButton.click();
    await expect(captain.card).toContainText(`${COG} takes`);
  });

  await test.step("the other pirates flee over the edge", async () => {
    const freePirates = getRows(gm).filter({ has: gm.page.locator("select.enemy") });
    await expect(freePirates).toHaveCount(2);
    for (const row of await freePirates.all()) {
      await row.getByLabel(/^Stance/).selectOption("flee");
      await expect(gm.card).toContainText("Stance: Flee");
    }
    const departedRows = freePirates.filter({ hasText: /Has left the scene|Surrendered/ });
    for (let round = 1; round <= MAX_ROUND_COUNT && (await departedRows.count()) < 2; round++) {
      await playRound(gm, gm);
    }
    await expect(departedRows).toHaveCount(2);
    await gm.saveScreenshot("fled");
  });

  await test.step("the captain sells the prize in port", async () => {
    await runCommands(gm, COG, { action: "make-port" });
    const { purse } = await gm.getSummary(COG);
    await captain.clickAndWaitForCard(/Sell the prize/, captain.card);
    await expect(captain.card).toContainText(`${COG} sells`);
    expect((await gm.getSummary(COG)).purse).toBeGreaterThan(purse);
  });
});

test("a deck's tokens follow it, and a player's round moves a hidden ship without revealing it @v13", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  const characterId = (await createCharacter(gm, "Ada", {}, "owner")).split(".")[1];
  // The Sea Wolf's centre is at (650, 1800), and it heads east. Ada is 60 pixels towards its bow.
  await addToken(gm, characterId, { x: 685, y: 1775, rotation: 0 });
  await addToken(gm, characterId, { x: 685, y: 1400, rotation: 0 });
  await updateToken(gm, HALCYON, { x: 3000, y: 2000, hidden: true });
  await gm.fixDiceRolls(0.5);
  await runCommands(
    gm,
    "Sea Wolf",
    { action: "set-wind" },
    { action: "set-allegiance", allegiance: "party" },
  );
  await openPanel(gm);
  await getRow(gm, "Halcyon")
    .getByLabel(/^Allegiance/)
    .selectOption("enemy");
  await expect(gm.card).toContainText("Enemy");
  await getRow(gm, "Halcyon")
    .getByLabel(/^Stance/)
    .selectOption("flee");
  await expect(gm.card).toContainText("Flee");

  await gm.getButton("Helm: Sea Wolf", getPanel(gm)).click();
  await getHelm(gm).getByLabel("Heading").fill("north");
  await expect(getHelm(gm).locator(".problem")).toContainText("north");
  await getHelm(gm).getByLabel("Heading").fill("135");
  await expectAccessibleInBothThemes(gm, ".bluewater-helm");
  await gm.clickAndWaitForCard("Set the helm", getHelm(gm));
  await expectNoHorizontalOverflow(gm, ".bluewater-fleet :is(.ships, td)");

  const owner = await connectUser("owner", YARDS);
  const before = await getTokenPoses(gm);
  await runCommands(owner, "Sea Wolf", { action: "advance", seconds: 240 });
  await expect.poll(async () => (await getTokenPoses(gm))[0].rotation).toBe(315);
  const [, hiddenPose, deckPose, distantPose] = await getTokenPoses(gm);
  const centre = await gm.getTokenPose("Sea Wolf");
  const offset = 60 * Math.SQRT1_2;
  expect(Math.abs(deckPose.x + 25 - centre.x - offset)).toBeLessThanOrEqual(1);
  expect(Math.abs(deckPose.y + 25 - centre.y - offset)).toBeLessThanOrEqual(1);
  expect(deckPose.rotation).toBe(45);
  expect(distantPose).toEqual(before[3]);
  expect(hiddenPose).not.toEqual(before[1]);
  await expect(owner.card).toContainText(/Sea Wolf moves [\d,]+ yards/);
  await expect(owner.page.locator("body")).not.toContainText(/Halcyon|another ship|Flee/i);
  await gm.clickUndo();
  await expect.poll(() => getTokenPoses(gm)).toEqual(before);

  await gm.openSidebarTab("Combat");
  await gm.goToRound("Begin a combat with every token", 1);
  await gm.goToRound("Next round", 2);
  await expect.poll(async () => (await getTokenPoses(gm))[2]).not.toEqual(before[2]);
  expect((await getTokenPoses(gm))[1]).not.toEqual(before[1]);
});

test("effects load on first use, are drawn only for those who may see them, and can be turned off", async ({
  connectUser,
  connectIsolatedUser,
}) => {
  const gm = await connectWithShipsAtSea(connectIsolatedUser);
  const owner = await connectUser("owner", YARDS);
  const [getGmEffects, getOwnerEffects] = [await recordEffects(gm), await recordEffects(owner)];
  expect(await getLoadedScripts(gm)).not.toContain("effects");
  await updateToken(gm, HALCYON, { x: 1300, y: 1750, hidden: true });
  await runCommands(gm, "Sea Wolf", { action: "add-engine", kind: "light-catapult" });
  await gm.fixDiceRolls(0.08);
  await runCommands(gm, "Sea Wolf", { action: "shoot", target: TARGET, force: true });
  await gm.fixDiceRolls(0.5);
  await runCommands(gm, "Halcyon", { action: "ignite", cause: "pitch" });
  await expect.poll(getGmEffects).toEqual(["smoke", "splash"]);
  await expect.poll(() => isEffectShown(gm, "smoke")).toBe(true);
  await expect.poll(getOwnerEffects).toEqual(["smoke"]);
  await expect.poll(() => isEffectShown(owner, "smoke")).toBe(false);
  await updateToken(gm, HALCYON, { hidden: false });
  await expect.poll(() => isEffectShown(owner, "smoke")).toBe(true);

  await runCommands(gm, "Sea Wolf", { action: "damage", points: 1000 });
  await expect.poll(() => isEffectShown(gm, "settling")).toBe(true);
  await gm.saveScreenshot("effects");
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => isEffectShown(gm, "smoke")).toBe(false);
  const expectShotOnlyForOwner = async () => {
    for (const { page } of [gm, owner]) await page.evaluate(() => globalThis.effectNames.clear());
    await gm.fixDiceRolls(0.9);
    await runCommands(gm, "Halcyon", { action: "shoot", target: `Actor.${WOLF}`, force: true });
    await expect.poll(getOwnerEffects).toContain("hit");
    await expect(gm.card).toContainText("Halcyon hits");
    expect(await getGmEffects()).toEqual([]);
  };
  await expectShotOnlyForOwner();
  await gm.page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(() => isEffectShown(gm, "smoke")).toBe(true);
  await gm.changeSettings((window) => window.getByLabel("Visual effects on the scene").uncheck());
  await expect.poll(() => isEffectShown(gm, "smoke")).toBe(false);
  expect(await isEffectShown(owner, "smoke")).toBe(true);
  await expectShotOnlyForOwner();
});
