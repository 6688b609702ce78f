import { createSceneDocuments } from "../../packs/documents.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import {
  getHelm,
  INCH,
  launchLongships,
  openBattlePanel,
  getBattlePanel,
  clickBattleAction,
  isPreviewShown,
  getPrompt,
  X,
  Y,
} from "../support/browser/battle-panel.ts";
import { getLoadedScripts } from "../support/browser/scene.ts";

test("two players and a GM play from the wind roll, through a Clash, to the score", async ({
  gm,
  connectUser,
}) => {
  await launchLongships(gm);
  const [raven, wolf] = [await connectUser("owner"), await connectUser("observer")];
  expect((await getLoadedScripts(raven)).toSorted()).toEqual(["rules", "start"]);
  for (const client of [wolf, gm]) await openBattlePanel(client);
  await raven.page.bringToFront();
  await raven.openSheet("Long Serpent");
  await raven.clickAction("Open the battle panel");
  await expect(raven.getButton("Begin battle", getBattlePanel(raven))).toHaveCount(0);
  await wolf.getButton("Change side", getBattlePanel(wolf)).click();
  await expect(getBattlePanel(gm).locator("[data-side=wolves]")).toContainText("Grey Goose");

  // The Ravens win Wind and Wave, and turn 120° to 90°: a wind from their own edge, the north.
  await gm.queueDiceRolls(
    "3d6: 6 5 4, 3d6: 1 2 3, 3d6: 3 4 5, d6: 3, 3d6: 2 3 4, 3d6: 6 5 4, 3d6: 1 2 3",
  );
  await clickBattleAction(gm, "Begin battle");
  await expect(wolf.card).toContainText("The Ravens have Wind and Wave, 15 to 6.");
  await expect(getPrompt(wolf)).toContainText("Ravens: spend a Bonus Die on the wind's direction");
  await raven.saveScreenshot("wind");
  await clickBattleAction(raven, "Subtract a die");
  await expect(getBattlePanel(wolf).locator(".battle > header")).toContainText(
    /Turn 1\s+Moderate winds from the north/i,
  );
  await expect(getPrompt(wolf)).toHaveText("Ravens to move.");

  await expect(getHelm(wolf)).toHaveCount(0);
  expect((await wolf.runCommand("Grey Goose", { action: "move" })).message).toBe(
    "It is the turn of the Ravens.",
  );
  expect((await wolf.runCommand("Long Serpent", { action: "move" })).reason.code).toBe("not-owner");
  await expect(getBattlePanel(wolf).locator("[data-side=ravens]")).not.toContainText("Seafaring");

  await expect(getHelm(raven)).toContainText(/Running, .+ moves 14″\./);
  await getHelm(raven).getByLabel("Inches").fill("15");
  await raven.page.keyboard.press("Tab");
  await expect(getHelm(raven)).toContainText("the ship must make from 0″ to 14″");
  await expect.poll(() => isPreviewShown(raven)).toBe(false);
  await getHelm(raven).getByLabel("Inches").fill("5");
  await clickBattleAction(raven, "Move");
  await expect
    .poll(() => wolf.getTokenPose("Long Serpent"))
    .toEqual({ x: X, y: Y + 5 * INCH, rotation: 0 });
  await raven.clickUndo();
  await expect.poll(() => wolf.getTokenPose("Long Serpent")).toEqual({ x: X, y: Y, rotation: 0 });

  // The snekkja turns to port on a 6, and slides 3″ on a broad reach. The GM then makes it a 5.
  await getHelm(raven).getByLabel("Port").check();
  await expect(getHelm(raven).locator(".tracks p")).toHaveText([
    /With 6 or more on the dice: Broad reach, .+ moves 12″ and drifts 3″ downwind/,
    /If the roll fails: Running, .+ moves 14″/,
  ]);
  await expect.poll(() => isPreviewShown(raven)).toBe(true);
  await raven.saveScreenshot("preview");
  await gm.queueDiceRolls("3d6: 1 2 3");
  await clickBattleAction(raven, "Move");
  const run = Math.round(12 * INCH * Math.SQRT1_2);
  await expect
    .poll(() => gm.getTokenPose("Long Serpent"))
    .toEqual({ x: X + run, y: Y + run + 3 * INCH, rotation: 315 });
  await gm.page.bringToFront();
  await gm.changeDie(3, 2);
  await expect
    .poll(() => gm.getTokenPose("Long Serpent"))
    .toEqual({ x: X, y: Y + 14 * INCH, rotation: 0 });

  await expect(getHelm(wolf)).toContainText(/Beam reach, .+ moves 8″ and drifts 2″/);
  await getHelm(wolf).getByLabel("Driven by").selectOption("Oars");
  await getHelm(wolf).getByLabel("Inches").fill("4");
  await clickBattleAction(wolf, "Move");
  await expect(getPrompt(raven)).toContainText("Both sides: shoot");
  await expect.poll(() => isPreviewShown(wolf)).toBe(false);
  await wolf.getButton("Enter casualties", getBattlePanel(wolf)).click();
  await wolf.dialog.getByLabel("Hands fallen").fill("4");
  await wolf.clickAndWaitForCard("Enter casualties", wolf.dialog);
  await clickBattleAction(wolf, "Done");
  expect((await gm.getSummary("Grey Goose")).hands).toBe(29);
  await clickBattleAction(raven, "Done");
  await expect(wolf.card).toContainText("killed: 4.");
  await expect(raven.card).toContainText("is Engaged with");
  await expect(raven.card).not.toContainText("killed:");

  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3");
  await clickBattleAction(raven, "Done");
  await clickBattleAction(wolf, "Done");
  await expect(getHelm(raven)).toContainText("is stopped by Grey Goose");
  await clickBattleAction(raven, "Move");
  await expect(raven.getButton("Undo", raven.page)).toHaveCount(1);
  await getHelm(wolf).getByLabel("Driven by").selectOption("Oars");
  await getHelm(wolf).getByLabel("Inches").fill("3");
  await clickBattleAction(wolf, "Move");
  await expect(raven.getButton("Undo", raven.page)).toHaveCount(0);
  await clickBattleAction(gm, "Next phase");

  // 11 on the dice and 3 for running meets a Defense of 14: 2, and 3 for last turn's 14″.
  await expect(raven.getButton("Clash: Grey Goose", getBattlePanel(raven))).toBeVisible();
  await raven.saveScreenshot("melee");
  await gm.queueDiceRolls("3d6: 2 4 5");
  await clickBattleAction(raven, "Clash: Grey Goose");
  await expect(wolf.card).toContainText("Hull 8 → 3");
  // The snekkja needs 6, and takes the karve for a sound one, which needs 14 on a beam reach and must make
  // it by more. That is 1 throw in 58. The damaged karve, which the GM knows of, cannot.
  await raven.openOdds("Lock: Grey Goose", getBattlePanel(raven));
  const forecast = raven.page.locator(".bluewater-forecast");
  await expect(forecast).toContainText("10,000 runs. Margin", { timeout: 60_000 });
  await expect(forecast.locator("[data-reading=succeeds]")).toHaveText(/^9[78](\.\d)?%$/);
  await raven.saveScreenshot("odds");
  await raven.getButton("Close window", forecast).click();
  await gm.queueDiceRolls("3d6: 2 4 5, 3d6: 1 2 3");
  await clickBattleAction(raven, "Lock: Grey Goose");
  await expect(getBattlePanel(wolf).locator("[data-side=wolves]")).toContainText("Locked");
  await wolf.page.bringToFront();
  await wolf.openSheet("Grey Goose", "Fight");
  await wolf.clickAction("Surrender");
  await wolf.clickAndWaitForCard("Surrender", wolf.dialog);
  for (const client of [raven, wolf, gm])
    await expect(client.card).toContainText(/Grey Goose surrenders/);
  await clickBattleAction(raven, "Capture the ship: Grey Goose");

  await gm.page.bringToFront();
  await gm.getButton("End battle", getBattlePanel(gm)).click();
  await gm.dialog.getByLabel("Wolves' other points").fill("2");
  await gm.clickAndWaitForCard("End battle", gm.dialog);
  for (const client of [raven, wolf]) {
    await expect(client.card).toContainText("The Ravens win the battle, 8 Victory Points to 2.");
    await expect(getPrompt(client)).toHaveText("Ravens 8, Wolves 2.");
  }
  await gm.saveScreenshot("score");
});

test("a GM averts, locks, drifts through a storm, casts off and sinks a ship", async ({ gm }) => {
  const [serpent, goose] = ["Long Serpent", "Grey Goose"];
  const getPoses = () => Promise.all([gm.getTokenPose(serpent), gm.getTokenPose(goose)]);
  const advanceToMelee = async () => {
    await expect(getPrompt(gm)).toContainText("shoot");
    await clickBattleAction(gm, "Next phase");
  };
  await launchLongships(gm);
  await openBattlePanel(gm);
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3");
  await gm.getButton("Begin battle", getBattlePanel(gm)).click({ modifiers: ["Shift"] });
  await gm.dialog.getByLabel("Without wind").selectOption("true");
  await gm.clickAndWaitForCard("Begin battle", gm.dialog);
  await expect(getHelm(gm)).toContainText(/Under oars, .+ moves 10″\./);
  await gm.runCommand(serpent, { action: "set-wind", power: "moderate-winds", degrees: 0 });
  await expect(getHelm(gm)).toContainText(/Running, .+ moves 14″\./);
  await clickBattleAction(gm, "Move");
  await expect(getHelm(gm)).toContainText("At the helm of Grey Goose");
  await getHelm(gm).getByLabel("Driven by").selectOption("Oars");
  await getHelm(gm).getByLabel("Inches").fill("4");
  await clickBattleAction(gm, "Move");
  await advanceToMelee();

  // 6 and 3 for running just makes 9. 18 less 3 on a beam reach beats 11 by 4.
  await gm.queueDiceRolls("3d6: 1 2 3, 3d6: 6 6 6");
  await clickBattleAction(gm, "Avert: Grey Goose");
  await expect(gm.card).toContainText("Grey Goose wins the contest");
  await gm.saveScreenshot("avert");
  await clickBattleAction(gm, "Turn to port");
  await expect.poll(async () => (await gm.getTokenPose(goose)).rotation).toBe(225);
  await gm.clickUndo();
  await expect.poll(async () => (await gm.getTokenPose(goose)).rotation).toBe(270);
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3");
  const target = await gm.page.evaluate((name) => game.actors.getName(name).uuid, goose);
  await gm.runCommand(serpent, { action: "lock", target, force: true });

  // Both fail to ride the storm, and spring their strakes. The karve is then Sinking, but held up.
  await gm.runCommand(serpent, { action: "set-wind", power: "storm-winds", degrees: 270 });
  await gm.runCommand(goose, { action: "damage", points: 8 });
  const before = await getPoses();
  await gm.queueDiceRolls("3d6: 1 2 3, d6: 5, 3d6: 1 2 3, d6: 5, 3d6: 6 5 4, 3d6: 1 2 3");
  await clickBattleAction(gm, "Next phase");
  await expect(gm.card).toContainText("Calamity: Strakes sprung");
  await expect(gm.card).toContainText("is kept afloat by the ship that it is locked to.");
  await expect.poll(getPoses).toEqual(before.map((pose) => ({ ...pose, x: pose.x + 3 * INCH })));
  await gm.saveScreenshot("storm");

  await gm.runCommand(serpent, { action: "set-wind", power: "becalmed" });
  await advanceToMelee();
  await clickBattleAction(gm, "Cast off: Grey Goose");
  await gm.runCommand(goose, { action: "damage", points: 1 });
  await gm.queueDiceRolls("d6: 6, 3d6: 6 5 4, 3d6: 1 2 3");
  await clickBattleAction(gm, "Next phase");
  await expect(gm.card).toContainText("sinks.");
  await gm.queueDiceRolls("2d6: 3 4");
  await gm.getButton("End battle", getBattlePanel(gm)).click();
  await gm.clickAndWaitForCard("End battle", gm.dialog);
  await expect(gm.card).toContainText("Sunk: 7 Victory Points to the Ravens.");
  await gm.saveScreenshot("sunk");
});

test("the battle scene leads a GM from no ships to a first move", async ({ gm }) => {
  await gm.page.evaluate(async (flags) => {
    for (const token of canvas.scene.tokens.contents) await token.delete();
    await canvas.scene.update({ flags });
  }, createSceneDocuments()[0].flags);
  await gm.loadPage();
  await gm.saveScreenshot("empty");
  await gm.getButton("Launch two longships", getBattlePanel(gm)).dblclick();
  await expect(getBattlePanel(gm).locator("[data-side=ravens] .name")).toHaveText(["Snekkja"]);
  await expect(getBattlePanel(gm).locator("[data-side=wolves] .name")).toHaveText(["Karve"]);
  const [snekkja, karve] = [await gm.getTokenPose("Snekkja"), await gm.getTokenPose("Karve")];
  expect([snekkja.rotation, karve.rotation]).toEqual([180, 0]);
  expect(Math.abs(snekkja.x - karve.x)).toBeLessThan(1);
  expect(snekkja.y - karve.y).toBe(32 * INCH);
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3, 3d6: 3 4 5, 3d6: 1 2 3, 3d6: 6 5 4, 3d6: 1 2 3");
  for (const step of ["Begin battle", "Done", "Done"]) await clickBattleAction(gm, step);
  await expect(getPrompt(gm)).toHaveText("Ravens to move.");
  await gm.saveScreenshot("launched");
  await clickBattleAction(gm, "Move");
  await expect.poll(async () => (await gm.getTokenPose("Snekkja")).y).toBeLessThan(snekkja.y);
});

test("the compendium has the four ships and a scene to fight on", async ({ gm }) => {
  await gm.dragFromCompendium("Bluewater Ships", "Snekkja", gm.page.locator("#board"), {
    x: 700,
    y: 400,
  });
  await expect.poll(() => gm.getTokenView("Snekkja")).toMatchObject({ height: 12 });
  await gm.openSidebarTab("Compendiums");
  for (const name of ["Skiff", "Knarr", "Karve"])
    await expect(gm.getEntry(name, "compendiums")).toBeVisible();
  await gm.page.getByText("Bluewater Scenes").click();
  await expect(gm.page.getByText("The Whale Road")).toBeVisible();
});
