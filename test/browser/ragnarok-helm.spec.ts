import { expect, test } from "../support/browser/fixtures.ts";
import {
  getHelm,
  INCH,
  launchLongships,
  openBattlePanel,
  getBattlePanel,
  clickBattleAction,
  getPrompt,
  X,
  Y,
} from "../support/browser/battle-panel.ts";

test("the next ship moves though the last one's token is still on its way @v13", async ({ gm }) => {
  await launchLongships(gm);
  await openBattlePanel(gm);
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3");
  await gm.runCommand("Long Serpent", { action: "begin-battle", windless: true });
  await gm.page.evaluate(() => {
    const { scene } = canvas;
    const update = scene.updateEmbeddedDocuments.bind(scene);
    const { promise, resolve } = Promise.withResolvers();
    scene.updateEmbeddedDocuments = (...input) => promise.then(() => update(...input));
    globalThis.letTokensMove = resolve;
  });
  // On v13 the token's write is a request of its own, and the card waits for it.
  await gm.getButton("Move", getBattlePanel(gm)).click();
  await expect(getHelm(gm)).toContainText("At the helm of Grey Goose");
  await gm.getButton("Move", getBattlePanel(gm)).click();
  await gm.page.evaluate(() => letTokensMove());
  await expect(getPrompt(gm)).toContainText("shoot");
  await expect.poll(async () => (await gm.getTokenPose("Long Serpent")).y).toBe(Y + 10 * INCH);
  await expect
    .poll(async () => (await gm.getTokenPose("Grey Goose")).x)
    .toBeGreaterThan(X - 4 * INCH);
});

test("a longship lowers its mast, rows short-handed, and backs its oars in a changeable wind", async ({
  gm,
}) => {
  const serpent = "Long Serpent";
  const ravensSide = getBattlePanel(gm).locator("[data-side=ravens]");
  const endTurn = async (dice) => {
    await gm.queueDiceRolls(dice);
    for (let phase = 0; phase < 3; phase++) await clickBattleAction(gm, "Next phase");
  };
  await launchLongships(gm);
  await openBattlePanel(gm);
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3");
  await gm.runCommand(serpent, { action: "begin-battle", windless: true });
  await gm.runCommand(serpent, { action: "set-wind", power: "changeable-winds", degrees: 0 });
  await gm.clickAndWaitForCard("Lower the mast", ravensSide);
  await expect(getHelm(gm)).toContainText(/Under oars, .+ moves 10″\./);
  // Four empty oars cost an inch.
  await gm.runCommand(serpent, { action: "muster", role: "rowers", count: 36 });
  await expect(getHelm(gm)).toContainText(/Under oars, .+ moves 9″\./);
  await gm.saveScreenshot("short-handed");
  await gm.runCommand(serpent, { action: "muster", role: "rowers", count: 40 });
  await gm.clickAndWaitForCard("Raise the mast", ravensSide);
  await expect(getHelm(gm)).toContainText(/Running, .+ moves 14″\./);
  await clickBattleAction(gm, "Move");

  // The wind changes if a d6 is no more than the turn.
  await endTurn("d6: 2, 3d6: 6 5 4, 3d6: 1 2 3");
  await expect(gm.card).toContainText("The wind holds.");
  // The ship may lose 4″ of its 14, and its oars take off the other 10.
  await getHelm(gm).getByLabel("Driven by").selectOption("Backing oars");
  await gm.queueDiceRolls("3d6: 1 2 3");
  await clickBattleAction(gm, "Move");
  await expect(gm.card).toContainText("Backing oars: 9 against 9, a success.");
  await gm.saveScreenshot("backed");
  await endTurn("d6: 2, 3d6: 6 5 4");
  await expect(gm.card).toContainText("The wind changes.");
  expect(await gm.getTokenPose(serpent)).toEqual({ x: X, y: Y + 14 * INCH, rotation: 0 });
  await gm.saveScreenshot("shifted");
});

test("a battle does not wait for a ship whose token has been deleted", async ({ gm }) => {
  await launchLongships(gm);
  await openBattlePanel(gm);
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3");
  await gm.runCommand("Long Serpent", { action: "begin-battle", windless: true });
  await expect(getHelm(gm)).toContainText("At the helm of Long Serpent");
  await gm.page.evaluate(() => canvas.scene.tokens.contents[0].delete());
  await expect(getHelm(gm)).toContainText("At the helm of Grey Goose");
  await clickBattleAction(gm, "Move");
  await expect(getPrompt(gm)).toContainText("shoot");
});
