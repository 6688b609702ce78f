import {
  expectAccessibleInBothThemes,
  expectNoHorizontalOverflow,
} from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { recordActorWrites } from "../support/browser/socket.ts";
import { addToken, HALCYON, recordRenders, updateToken, WOLF } from "../support/browser/scene.ts";

const getPanel = (client) => client.page.locator(".bluewater-fleet");
const getRows = (client) => getPanel(client).locator("tbody tr");
const getRow = (client, name) => getRows(client).filter({ hasText: name });

async function openPanel(client) {
  await client.page.bringToFront();
  await client.getButton("Fleet", client.page).click();
  await expect(getPanel(client)).toBeVisible();
}

/** Creates `count` galleys, each with its own actor and a token. */
function addGalleys(gm, count) {
  return gm.page.evaluate(
    async ([id, length]) => {
      const { _source } = game.actors.get(id);
      const ships = await Actor.createDocuments(
        Array.from({ length }, (_, index) => ({
          ..._source,
          name: `Galley ${index + 1}`,
          ownership: { default: 0 },
        })),
      );
      const drafts = await Promise.all(
        ships.map((ship, index) =>
          ship.getTokenDocument({
            x: 3000 + 200 * (index % 8),
            y: 500 * Math.floor(index / 8),
            width: 3,
            height: 8,
          }),
        ),
      );
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        drafts.map((draft) => draft.toObject()),
      );
    },
    [WOLF, count],
  );
}

/** The state of every ship that has a token. */
const getShipStates = (client) =>
  client.page.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor._source.system.state));

/** The seconds until each ship's wind is next rolled. */
const getWindTimers = async (client) =>
  (await getShipStates(client)).map(
    ({ processes }) => processes.find(({ kind }) => kind === "weather").remaining,
  );

function setWinds(gm) {
  return gm.page.evaluate(async () => {
    const { run } = game.modules.get("bluewater").api;
    for (const { actor } of canvas.scene.tokens) await run(actor, { action: "set-wind" });
  });
}

for (const grid of ["square", "hex-rows"]) {
  test(`the panel lists the ships, stays current, and finds and opens each: ${grid}`, async ({
    connectUser,
  }) => {
    const gm = await connectUser("gm", { grid });
    await openPanel(gm);
    await expect(getRows(gm)).toHaveText([/Halcyon/, /Sea Wolf/]);
    await gm.runCommand("Halcyon", { action: "damage", points: 3 });
    await gm.fixDiceRolls(0.5);
    for (const action of ["hole", "hole"]) await gm.runCommand("Halcyon", { action });
    const { hull, hands, handsFree } = await gm.getSummary("Halcyon");
    await expect(getRow(gm, "Halcyon").locator("td")).toHaveText([
      `${hull.value} of ${hull.max}`,
      `${handsFree} of ${hands}`,
      /Sinking\s+Hole ×2/,
      /Neutral/,
    ]);

    await gm.getButton("Find Halcyon", getPanel(gm)).click();
    await expect(getRow(gm, "Halcyon")).toHaveAttribute("aria-current", "true");
    const board = await gm.page.locator("#board").boundingBox();
    expect((await gm.getTokenView("Halcyon")).position).toEqual({
      x: expect.closeTo(board.width / 2, 0),
      y: expect.closeTo(board.height / 2, 0),
    });
    await expect(gm.getButton("Find Halcyon", getPanel(gm))).toBeFocused();
    await gm.getButton("Sea Wolf", getPanel(gm)).click();
    await expect(gm.sheet.getByLabel("Name", { exact: true })).toHaveValue("Sea Wolf");
    await gm.closeSheet();

    await gm.page.evaluate((id) => game.actors.get(id).update({ name: "<b>Wolf</b>" }), WOLF);
    await gm.page.evaluate((id) => canvas.scene.tokens.get(id).delete(), HALCYON);
    await expect(getRows(gm)).toHaveText([/<b>Wolf<\/b>/]);
    await gm.page.evaluate((id) => game.actors.get(id).delete(), WOLF);
    await expect(getPanel(gm)).toContainText("There are no ships on this scene.");
    await gm.getButton("Leave the scene", gm.page).click();
    await expect(getPanel(gm)).toContainText("No scene is in view.");
  });
}

test("fifty ships advance in one write and one card, which Undo takes back", async ({ gm }) => {
  await addGalleys(gm, 48);
  await setWinds(gm);
  const [before, winds] = [await getShipStates(gm), await getWindTimers(gm)];
  await gm.page.evaluate(() => game.modules.get("bluewater").api.openFleetPanel());
  await expect(getRows(gm)).toHaveCount(50);
  await expect(getRows(gm).nth(9)).toContainText("Galley 10");
  const getActorCounts = await recordActorWrites(gm);
  await gm.clickAndWaitForCard("Turn", getPanel(gm));
  expect(await getActorCounts()).toEqual([50]);
  expect(await getWindTimers(gm)).toEqual(winds.map((seconds) => seconds - 600));
  await gm.clickUndo();
  await expect.poll(() => getShipStates(gm)).toEqual(before);

  await getRow(gm, "Sea Wolf").scrollIntoViewIfNeeded();
  await gm.runCommand("Sea Wolf", { action: "leak" });
  await expect(getRow(gm, "Sea Wolf")).toContainText("Leak");
  await expect(getRow(gm, "Sea Wolf")).toBeInViewport();
  await expect(gm.getButton("Round", getPanel(gm))).toBeInViewport();
  await gm.saveScreenshot("fifty");
});

test("hidden and unlinked ships share the time, from the panel and from its card", async ({
  gm,
}) => {
  await addToken(gm, HALCYON, { x: 3000, y: 2000, actorLink: false, name: "Sister ship" });
  await updateToken(gm, HALCYON, { hidden: true });
  await openPanel(gm);
  await expect(getRows(gm)).toHaveText([/Halcyon.*Hidden/s, /Sea Wolf/, /Sister ship/]);
  await gm.getButton("Wait for the next event", getPanel(gm)).click();
  await expect(gm.notice).toContainText(/nothing/i);

  await setWinds(gm);
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", { action: "ignite", cause: "pitch" });
  const winds = await getWindTimers(gm);
  await gm.clickAndWaitForCard("Round", getPanel(gm));
  await gm.clickAndWaitForCard("Round", gm.card);
  expect(await getWindTimers(gm)).toEqual(winds.map((seconds) => seconds - 120));
  await gm.clickAndWaitForCard("Wait for the next event", getPanel(gm));
  const after = await getWindTimers(gm);
  expect(after[0]).toBeLessThan(winds[0] - 120);
  expect(new Set(after).size).toBe(1);
});

test("a ship that cannot be read is named and left out, and the rest go on", async ({ gm }) => {
  await gm.runCommand("Sea Wolf", { action: "set-wind" });
  await gm.page.evaluate((id) => game.actors.get(id).update({ "system.state.hull": 7 }), HALCYON);
  await openPanel(gm);
  await expect(getRow(gm, "Halcyon").locator(".problem")).toContainText("hull");
  await gm.clickAndWaitForCard("Round", getPanel(gm));
  await expect(gm.notice).toContainText("No time passes for Halcyon");
});

test("a player is shown only the ships and facts that they may know", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner", { sight: 60 });
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "ignite", cause: "pitch" });
  await gm.runCommand("Halcyon", { action: "leak" });
  await gm.runCommand("Sea Wolf", { action: "encounter", what: "pirate" });
  await openPanel(gm);
  await expect(getRow(gm, "Sea Wolf")).toContainText("Encounter");
  await openPanel(owner);
  await expect(getRows(owner)).toHaveText([/Sea Wolf/, /^\s*Another ship\s+Burning\s+Neutral\s*$/]);
  expect(await getPanel(owner).innerHTML()).not.toMatch(/Halcyon|Encounter|pirate|Leak|Round/);
  await owner.saveScreenshot("player");
  await gm.clickAndWaitForCard("Round", getPanel(gm));
  await expect(owner.card).toBeVisible();
  await expect(owner.page.locator("body")).not.toContainText("Halcyon");

  await updateToken(gm, HALCYON, { hidden: true });
  await expect(getRows(owner)).toHaveText([/Sea Wolf/]);
  await expect(getPanel(owner)).toContainText("1 ship");
  await updateToken(gm, HALCYON, { hidden: false });
  await expect(getRows(owner)).toHaveCount(2);
  await updateToken(gm, HALCYON, { x: 4000 });
  await expect(getRows(owner)).toHaveText([/Sea Wolf/]);
});

test("the GM sets a scene's scale there, and corrects it", async ({ connectUser }) => {
  const gm = await connectUser("gm", { distance: 3, units: "paces" });
  await openPanel(gm);
  await expect(getPanel(gm)).toContainText("how long “paces” is");
  for (const [old, feet] of [
    ["", "10"],
    ["10", "7.25"],
  ]) {
    await gm.getButton("Set the scale", getPanel(gm)).click();
    await expect(gm.dialog.getByLabel("One grid space")).toHaveValue(old);
    await gm.dialog.getByLabel("One grid space").fill(feet);
    await gm.page.keyboard.press("Enter");
    await expect(getPanel(gm)).toContainText(`One grid space is ${feet} feet.`);
  }
});

test("the panel passes axe and clips nothing", async ({ connectUser }) => {
  const gm = await connectUser("gm", { theme: "light", units: "paces" });
  await addGalleys(gm, 4);
  await addToken(gm, HALCYON, { x: 2500, y: 2000 });
  await updateToken(gm, WOLF, { hidden: true });
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Galley 1", { action: "standing-orders", damageControl: false });
  for (const action of ["ignite", "leak", "leak"]) await gm.runCommand("Galley 1", { action });
  await gm.runCommand("Galley 2", { action: "hole", by: "ram", points: 9 });
  await gm.runCommand("Galley 3", { action: "damage", points: 14 });
  await gm.runCommand("Sea Wolf", { action: "encounter", what: "pirate" });
  await gm.page.evaluate(() =>
    game.actors.getName("Galley 4").update({ name: "Her Imperial Majesty's Galley Indefatigable" }),
  );
  await openPanel(gm);
  await gm.getButton("Find Galley 2", getPanel(gm)).click();
  await gm.clickAndWaitForCard("Round", getPanel(gm));
  await gm.saveScreenshot("fleet");
  await expectAccessibleInBothThemes(gm, ".bluewater-fleet");
  await expectNoHorizontalOverflow(gm, ".bluewater-fleet :is(.ships, td, th)");
});

test("a round for a dozen engaged ships does not redraw a sheet for each of them", async ({
  connectIsolatedUser,
}) => {
  const gm = await connectIsolatedUser("gm");
  await gm.page.clock.install();
  await addGalleys(gm, 11);
  for (let index = 1; index <= 11; index++) {
    await gm.page.evaluate(async (name) => {
      const [ship, target] = ["Sea Wolf", name].map((n) => game.actors.find((a) => a.name === n));
      await game.modules.get("bluewater").api.run(ship, { action: "engage", target });
    }, `Galley ${index}`);
  }
  await gm.runCommand("Sea Wolf", { action: "leak" });
  await gm.openSheet("Sea Wolf");
  const countRenders = await recordRenders(gm);
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: 60 });
  const renderCount = await countRenders();
  expect(renderCount).toBeGreaterThan(0);
  expect(renderCount).toBeLessThan(4);
});
