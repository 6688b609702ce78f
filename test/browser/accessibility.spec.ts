import {
  expectAccessibleInBothThemes,
  expectNoHorizontalOverflow,
} from "../support/browser/accessibility.ts";
import {
  getHelm,
  launchLongships,
  getBattlePanel,
  isPreviewShown,
} from "../support/browser/battle-panel.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { embarkAda } from "../support/browser/fault-injection.ts";
import { launchShip } from "../support/browser/ships.ts";

const SHEET = ".bluewater-sheet";

async function checkAndCloseDialog(client, label) {
  await expect(client.dialog).toBeVisible();
  await expectAccessibleInBothThemes(client, "[role=dialog]", label);
  await client.getButton("Close window", client.dialog).click();
}

/** Checks the whole sheet on its first tab, and then only the panel of each other tab. */
async function checkTabs(gm) {
  const tabNames = await gm.getTabNames();
  expect(tabNames.length).toBeGreaterThan(4);
  for (const [index, tabName] of tabNames.entries()) {
    await gm.openTab(tabName);
    await expect(gm.sheet.getByRole("tab", { selected: true })).toHaveText(tabName);
    await expectAccessibleInBothThemes(gm, index === 0 ? SHEET : `${SHEET} .tab.active`, tabName);
    await expectNoHorizontalOverflow(gm, `${SHEET} :is(.body, .masthead)`);
    await gm.saveScreenshot(tabName);
  }
  await expect(gm.page.locator("body")).not.toContainText(/BLUEWATER\.|\{\w+\}/);
}

async function checkCards(gm) {
  await gm.cards
    .locator("summary")
    .evaluateAll((summaries) => summaries.forEach((summary) => summary.click()));
  await expectAccessibleInBothThemes(gm, ".bluewater-card");
  await expectNoHorizontalOverflow(gm, ".bluewater-card");
}

/** For a vessel of each book that has voyages, actions that fill its sheet. */
const ACTIONS_BY_VESSEL = {
  "first-edition/large-galley": ["open-purse", "stow-cargo", "enter-port", "ignite"],
  "second-edition/trireme": ["open-purse", "stow-cargo", "set-sail", "ignite"],
  "bhakashal/small-galley": ["set-sail", "advance", "ignite"],
};

for (const [vessel, actions] of Object.entries(ACTIONS_BY_VESSEL)) {
  test(`every tab and card of ${vessel} passes axe`, async ({ gm }) => {
    await gm.fixDiceRolls(0.5);
    await launchShip(gm, vessel, "Petrel");
    await embarkAda(gm, "Petrel", "owner");
    for (const action of [...actions, "jump"]) {
      expect(await gm.runCommand("Petrel", { action }), action).toMatchObject({ ok: true });
    }
    await gm.openSheet("Petrel");
    await checkTabs(gm);
    await checkCards(gm);
  });
}

test("a sheet under way, a crew sheet and the New Ship dialog pass axe", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", { theme: "light" });
  await gm.queueDiceRolls("d4: 2, 3d6: 5 5 4, d8: 7, 2d10: 6 6, 3d6: 3 3 3, d3: 3");
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 120 });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "16 hours" });
  await gm.runCommand("Sea Wolf", { action: "leak" });
  await gm.openSheet("Sea Wolf");
  await gm.clickAndWaitForCard("Start a fire");
  await gm.expandDice();
  await gm.saveScreenshot("light-Helm");
  await expectAccessibleInBothThemes(gm, ".bluewater");
  await expectNoHorizontalOverflow(gm, `.bluewater-card, ${SHEET} :is(.body, .masthead)`);

  await gm.openTab("Crew");
  await gm.clickAction("Make into an actor");
  await expect(gm.getEntry("Crew of Sea Wolf")).toBeVisible();
  await gm.closeSheet();
  await gm.openSheet("Crew of Sea Wolf");
  await gm.getButton("New Ship", gm.page).click();
  await expect(gm.dialog).toBeVisible();
  await expectAccessibleInBothThemes(gm, `${SHEET}, .bluewater-dialog`);
  await expectNoHorizontalOverflow(gm, `${SHEET} :is(.body, .masthead)`);
});

test("a longship's sheet, the battle panel and the cards pass axe and show no raw key", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", { theme: "light" });
  await launchLongships(gm);
  await gm.openSheet("Long Serpent");
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3, 3d6: 3 4 5, 3d6: 6 5 4, 3d6: 1 2 3");
  await gm.clickAndWaitForCard("Begin battle");
  await gm.runCommand("Long Serpent", { action: "set-wind", power: "light-winds", degrees: 45 });
  await gm.runCommand("Long Serpent", { action: "damage", points: 2 });
  await gm.runCommand("Long Serpent", { action: "take-casualties", count: 3 });
  await expect(gm.sheet.getByRole("tab")).toHaveText(["Helm", "Crew", "Fight", "Hold", "Ship"]);
  await checkTabs(gm);
  await checkCards(gm);
  await gm.openTab("Helm");
  await gm.clickAction("Move");
  await getHelm(gm).getByLabel("Port").check();
  await expect(getHelm(gm)).toContainText("moves 10″ and drifts 2″");
  await expectAccessibleInBothThemes(gm, ".bluewater-battle");
  await expect(getBattlePanel(gm)).not.toContainText(/BLUEWATER\.|\{\w+\}/);
  await gm.getButton("Close window", getBattlePanel(gm)).click();
  await expect.poll(() => isPreviewShown(gm)).toBe(false);
  await expect(gm.getButton("Move").first(), "the sheet is restored").toBeVisible();
});

test("the settings, the dialogs and an undone card pass axe", async ({ connectUser }) => {
  const gm = await connectUser("gm", { theme: "light" });
  await gm.getButton("Game Settings", gm.page).click();
  await checkAndCloseDialog(gm, "the settings");

  await gm.openSheet("Halcyon");
  await gm.openActionOptions("Start a fire");
  await gm.dialog.getByLabel("Cause").selectOption("Lightning");
  await gm.dialog.getByLabel("Hit dice").fill("seven");
  await gm.page.keyboard.press("Enter");
  await expect(gm.dialog.getByRole("alert")).toBeVisible();
  await checkAndCloseDialog(gm, "an action's dialog, with an error");

  await embarkAda(gm, "Halcyon", "owner");
  await gm.openTab("Crew");
  await gm.clickAndWaitForCard("Launch a boat");
  await gm.clickAndWaitForCard("Turn");
  await gm.clickAction("Leave in the boat");
  await checkAndCloseDialog(gm, "the boat's dialog");

  await gm.clickAndWaitForCard("Start a fire");
  await gm.expandDice();
  await gm.card.getByRole("button", { name: "Change this die" }).first().click();
  await checkAndCloseDialog(gm, "a die's dialog");
  await gm.clickUndo();
  await expect(gm.card).toContainText("Undone");
  await expectAccessibleInBothThemes(gm, ".bluewater-card", "an undone card");

  await gm.page.evaluate(() =>
    game.actors.getName("Halcyon").update({ "system.state.format": 999 }).then(Boolean),
  );
  await expect(gm.sheet.getByRole("alert")).toBeVisible();
  await expectAccessibleInBothThemes(gm, SHEET, "a sheet that cannot be read");
});

test("the stats dialog and the scale dialog pass axe", async ({ connectUser }) => {
  const gm = await connectUser("gm", { theme: "light", distance: 2, units: "cables" });
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf", "Ship");
  await gm.clickAction("Collide");
  await gm.dialog.getByRole("textbox").fill("none");
  await gm.page.keyboard.press("Enter");
  await expect(gm.dialog.getByRole("alert")).toBeVisible();
  await checkAndCloseDialog(gm, "the scale dialog");

  await gm.page.evaluate(() => Actor.create({ name: "Ada", type: "character" }).then(Boolean));
  await gm.getEntry("Ada").dragTo(gm.sheet);
  await gm.dialog.getByRole("textbox").first().fill("none");
  await gm.page.keyboard.press("Enter");
  await expect(gm.dialog.getByRole("alert")).toBeVisible();
  await expect(gm.dialog).toContainText("Ada");
  await checkAndCloseDialog(gm, "the stats dialog");
});

test("the plotting banner and the wind pass axe", async ({ connectUser }) => {
  const gm = await connectUser("gm", { theme: "light" });
  await gm.runCommand("Sea Wolf", { action: "set-wind" });
  await expect(gm.page.locator(".bluewater-wind")).toBeVisible();
  await expectAccessibleInBothThemes(gm, ".bluewater-wind", "the wind");
  await gm.startApiCall("plotRoute", "Sea Wolf");
  await expect(gm.page.locator(".bluewater-plot")).toBeVisible();
  await expectAccessibleInBothThemes(gm, ".bluewater-plot", "the banner");
});
