import { expectAccessible } from "../support/browser/accessibility.ts";
import { createCharacter } from "../support/browser/characters.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { TARGET } from "../support/browser/scene.ts";

const readBoardingScenes = (gm) =>
  gm.page.evaluate(() =>
    game.scenes
      .filter((scene) => scene.getFlag("bluewater", "boarding"))
      .map((scene) => ({
        distance: scene.grid.distance,
        deckCount: scene.toObject().tiles.length,
        tokens: scene.tokens.map(({ name }) => name),
        isViewed: scene === canvas.scene,
      })),
  );

test("a ship is boarded, taken, plundered and sold @v13", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  const getPurse = async () => (await gm.getSummary("Sea Wolf")).purse;
  const runAsGm = async (shipName, command) =>
    expect(await gm.runCommand(shipName, command)).toMatchObject({ ok: true });
  const grapple = { action: "grapple", target: TARGET, willing: true, force: true };
  const openBoardingScene = async () => {
    await gm.getButton(/Boarding scene/, gm.card).click();
    await expect
      .poll(() => readBoardingScenes(gm))
      .toEqual([{ distance: 5, deckCount: 2, tokens: ["Brand"], isViewed: true }]);
  };
  await gm.fixDiceRolls(0.5);

  await test.step("the boarding scene has both decks and the character", async () => {
    const id = await createCharacter(gm, "Brand", { level: 3, hp: 20 }, "owner");
    await runAsGm("Sea Wolf", { action: "embark", characters: [{ id }] });
    await runAsGm("Halcyon", { action: "open-purse", sum: 24_000 });
    await runAsGm("Halcyon", { action: "stow-cargo", cargoName: "Wine" });
    await runAsGm("Sea Wolf", grapple);
    await openBoardingScene();
    await gm.saveScreenshot("boarding-scene");
  });

  await test.step("Undo deletes an unmodified boarding scene, and keeps an edited one", async () => {
    await gm.clickUndo();
    await expect.poll(() => readBoardingScenes(gm)).toEqual([]);
    expect(await gm.page.evaluate(() => canvas.scene === game.scenes.active)).toBe(true);
    await runAsGm("Sea Wolf", grapple);
    await openBoardingScene();
    await gm.page.evaluate(() => canvas.scene.tokens.contents[0].dragTo({ x: 0, y: 0 }));
    await gm.clickUndo();
    await expect(gm.card).toContainText("Undone");
    await gm.page.getByLabel("Viewed scene").selectOption("Open sea");
    await runAsGm("Sea Wolf", grapple);
    await openBoardingScene();
    expect(await gm.getTokenPose("Brand")).toMatchObject({ x: 50, y: 50 });
  });

  await test.step("on the boarding scene, ships are measured on the scene that it was opened from", async () => {
    const shot = { action: "shoot", target: TARGET, engine: 1 };
    const { message } = await gm.runCommand("Sea Wolf", shot);
    await gm.page.getByLabel("Viewed scene").selectOption("Open sea");
    expect(message).toMatch(/Too close|bear|arc/);
    expect(await gm.runCommand("Sea Wolf", shot)).toMatchObject({ message });
  });

  await test.step("the surrender's card takes the prize, and Undo gives it back", async () => {
    await runAsGm("Sea Wolf", { action: "board", target: TARGET });
    await runAsGm("Sea Wolf", { action: "advance", seconds: 60 });
    await expect(gm.card).toContainText("Halcyon surrenders");
    await gm.saveScreenshot("prize-surrender");
    await gm.clickAndWaitForCard(/Take as a prize/, gm.card);
    await gm.clickUndo();
    await expect.poll(async () => (await gm.getSummary("Halcyon")).surrendered).toBe(true);
    await owner.openSheet("Sea Wolf");
    await expect(owner.sheet.locator(".quick")).toHaveAttribute("data-situation", "port");
    await owner.clickAndWaitForCard("Take as a prize", owner.getConcern("prize-offer"));
    await expect(owner.card).toContainText("as a prize. Prize crew: 23. Prisoners: 24.");
    await expect(owner.getConcern("prize-held")).toBeVisible();
    await expect(owner.sheet.locator(".quick")).toHaveAttribute("data-situation", "port");
  });

  await test.step("the transfer dialog shows both ships, and names a shortage", async () => {
    await owner.getButton("Transfer…", owner.getConcern("prize-held")).click();
    await expect(owner.dialog.getByRole("row", { name: /^Gold/ })).toContainText("24,000");
    await owner.dialog.getByLabel("Move: Gold pieces").fill("30000");
    await owner.getButton("Transfer", owner.dialog).click();
    await expect(owner.dialog.getByRole("alert")).toContainText("has 24,000, not 30,000");
    await owner.dialog.getByLabel("Move all: Gold pieces").click();
    await owner.dialog.getByLabel("Move all: Wine").click();
    await expectAccessible(owner);
    await owner.saveScreenshot("prize-transfer");
    await owner.toggleTheme();
    await owner.saveScreenshot("prize-transfer-other-theme");
    await owner.clickAndWaitForCard("Transfer", owner.dialog);
    await expect(owner.card).toContainText("Wine: 1 load");
    expect(await getPurse()).toBe(24_000 * 200);
  });

  await test.step("the sale pays the shares, and Undo reverses it", async () => {
    await gm.clickAndWaitForCard(/Sell the prize/, gm.card);
    await expect(gm.card).toContainText("Sea Wolf sells Halcyon");
    await gm.saveScreenshot("prize-sold");
    await gm.clickUndo();
    await expect.poll(getPurse).toBe(24_000 * 200);
    await expect(owner.getConcern("prize-held")).toBeVisible();
  });
});

test("a card's time buttons suit days in the yard, and a fight on a voyage", async ({ gm }) => {
  await gm.runCommand("Sea Wolf", { action: "damage", points: 3 });
  await gm.runCommand("Sea Wolf", { action: "repair-in-yard" });
  await expect(gm.getButton("Day", gm.card)).toBeVisible();
  await gm.clickUndo();
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 100 });
  await gm.runCommand("Sea Wolf", { action: "shoot-bows", target: TARGET, archers: 1, feet: 100 });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: 1 });
  await expect(gm.getButton("Round", gm.card)).toBeVisible();
});
