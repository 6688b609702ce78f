import {
  expectAccessibleInBothThemes,
  expectNoHorizontalOverflow,
} from "../support/browser/accessibility.ts";
import { createCharacter } from "../support/browser/characters.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { YARDS } from "../support/browser/scene.ts";

const PANEL = "#bluewater-station";
const STATS = {
  level: 5,
  hp: 20,
  str: 12,
  int: 18,
  wis: 16,
  dex: 12,
  con: 15,
  deathSave: 12,
  thac0: 15,
  armour: "none",
  load: 0,
};

async function embarkAtPosts(gm, ship, name, owner, posts) {
  const id = await createCharacter(gm, name, STATS, owner);
  await gm.runCommand(ship, { action: "embark", characters: [{ id }] });
  const who = (await gm.getStoredData(ship)).state.party.at(-1).number;
  for (const post of posts) await gm.runCommand(ship, { action: "take-post", who, post });
}

async function connectPlayer(connectUser, name, settings = {}) {
  const client = await connectUser(name, settings);
  await client.page.setViewportSize({ width: 1366, height: 768 });
  return [client, client.page.locator(PANEL)];
}

async function expectUsablePanel(client, name) {
  await expectNoHorizontalOverflow(client, `${PANEL} .ships`);
  await expectAccessibleInBothThemes(client, PANEL);
  await client.saveScreenshot(name);
}

test("two players trade, then act from their station panels through a storm", async ({
  gm,
  connectUser,
}) => {
  const [captain, captainPanel] = await connectPlayer(connectUser, "owner");
  const [navigator, navigatorPanel] = await connectPlayer(connectUser, "observer");
  const getState = async () => (await gm.getStoredData("Halcyon")).state;
  await gm.fixDiceRolls(0.5);

  await test.step("the panels open on a ship that neither player owns", async () => {
    await embarkAtPosts(gm, "Halcyon", "Ada", "owner", ["captain"]);
    await embarkAtPosts(gm, "Halcyon", "Cole", "observer", ["navigator", "trader"]);
    await expect(captainPanel).toContainText("Ada Captain");
    await expect(navigatorPanel).toContainText("Cole Navigator, Trader");
  });

  await test.step("the trader buys cargo", async () => {
    await gm.runCommand("Halcyon", { action: "open-purse", sum: 50_000 });
    await navigatorPanel.locator('[data-command="seek-merchants"]').click();
    await expect(navigatorPanel.locator('[data-command="buy-cargo"]').first()).toBeVisible();
    await expectUsablePanel(navigator, "trader");
    await navigatorPanel.locator('[data-command="buy-cargo"]').first().click();
    await expect.poll(async () => (await getState()).hold.length).toBe(1);
  });

  await test.step("the captain is shown the odds of a storm, and presses on", async () => {
    const sailing = { action: "set-sail", miles: 30, waters: "open-sea", force: true };
    await gm.runCommand("Halcyon", sailing);
    await gm.runCommand("Halcyon", { action: "set-wind", wind: "storm" });
    await expect(captainPanel.locator(".choice")).toHaveText(
      [/Press on\s*Sinks: [\d.]+%/, /Heave to\s*Sinks: [\d.]+%/],
      { timeout: 20_000 },
    );
    await expect(navigatorPanel.locator(".choice")).toHaveCount(0);
    await expectUsablePanel(captain, "storm");
    await captain.clickAndWaitForCard("Press on", captainPanel);
    await expect(navigator.card).toContainText("The captain's order is to press on.");
  });

  await test.step("the navigator's panel reopens for a blind roll", async () => {
    await navigator.getButton("Close window", navigatorPanel).click();
    await expect(navigatorPanel).toHaveCount(0);
    await gm.fixDiceRolls(0.6);
    await gm.runCommand("Halcyon", { action: "advance", seconds: "1 week" });
    await expect(navigatorPanel.locator(".asked")).toContainText("Roll for navigation.");
    await expect(captain.getButton("Roll", captainPanel)).toHaveCount(0);
    await navigator.toggleTheme();
    await navigator.saveScreenshot("roll");
    await navigator.clickAndWaitForCard("Roll", navigatorPanel);
    await expect(navigator.card).toContainText("Cole rolls as");
    await Promise.all([gm.expandDice(), navigator.expandDice()]);
    await expect(gm.card).toContainText("Navigation");
    await expect(navigator.card).toContainText("Wind force");
    await expect(navigator.card).not.toContainText("Navigation");
  });
});

test("a player declares a spell at an unknown ship, and the GM confirms it", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", YARDS);
  const [caster, panel] = await connectPlayer(connectUser, "observer", YARDS);
  await embarkAtPosts(gm, "Sea Wolf", "Cole", "observer", []);
  await caster.getButton("Attack with a spell", panel).click();
  await expect(caster.notice).toContainText("Target one other ship");

  // The first command that loads a new ship starts its day timer.
  await gm.runCommand("Halcyon", { action: "damage", points: 0 });
  const initialTarget = (await gm.getStoredData("Halcyon")).state;
  await caster.page.evaluate(() =>
    canvas.tokens.placeables.find(({ actor }) => actor.name === "Halcyon").setTarget(true),
  );
  await caster.getButton("Attack with a spell", panel).click();
  await caster.dialog.getByLabel("Name of the spell").fill("<b>Sunburst</b>");
  await caster.saveScreenshot("spell-dialog");
  await caster.clickAndWaitForCard("Declare", caster.dialog);
  await expect(panel).toContainText("waits for the GM");
  await expect(caster.page.locator('[data-command="confirm-spell"]')).toHaveCount(0);
  expect((await gm.getStoredData("Halcyon")).state).toEqual(initialTarget);
  await expect(caster.card).not.toContainText("Halcyon");
  await expectUsablePanel(caster, "spell-declared");

  await gm.fixDiceRolls(0.5);
  await gm.card.locator('[data-command="confirm-spell"]').click();
  await expect(caster.card).toContainText("Cole's <b>Sunburst</b> hits");
  await expect(caster.card).toContainText(/On the deck of .+: [1-9]\d* killed/);
  await expect(caster.card).toContainText("on fire");
  await expect(caster.card).not.toContainText("Hull");
  expect((await gm.getSummary("Halcyon")).burning).toBe(true);
  await caster.saveScreenshot("spell-confirmed");
});
