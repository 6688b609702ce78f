import { expect, test } from "../support/browser/fixtures.ts";
import { addToken, HALCYON, updateToken } from "../support/browser/scene.ts";

/** Puts Kraken's middle this many feet dead ahead of Sea Wolf's, lying across its bow. */
function positionAhead(gm, feet) {
  return gm.page.evaluate(async (pixels) => {
    for (const [name, y, rotation] of [
      ["Sea Wolf", 800, 0],
      ["Kraken", 800 + pixels, 90],
    ]) {
      const { w, h, document } = canvas.tokens.placeables.find(
        (token) => token.actor.name === name,
      );
      await document.update({ x: 800 - w / 2, y: y - h / 2, rotation });
    }
  }, 10 * feet);
}

test("two galleys fight from the first sighting to a sinking", async ({ gm }) => {
  const panel = gm.sheet.getByRole("tabpanel");
  await gm.getButton("New Ship", gm.page).click();
  await gm.dialog.getByLabel("Name").fill("Kraken");
  await gm.dialog.getByLabel("Vessel").selectOption("Small Galley");
  await gm.getButton("Create the ship", gm.dialog).click();
  await gm.closeSheet();
  await addToken(gm, await gm.page.evaluate(() => game.actors.getName("Kraken").id), {});
  // At its seeded position, Halcyon would block the line of fire.
  await updateToken(gm, HALCYON, { x: 3000 });
  await positionAhead(gm, 150);
  await gm.clickToken("Kraken", { button: "right" });
  await positionAhead(gm, 1500);

  await gm.openSheet("Sea Wolf", "Fight");
  await gm.queueDiceRolls("d20: 13 13");
  await gm.clickAndWaitForCard("Sight a ship", panel);
  await expect(gm.card).toContainText("sights Kraken");
  await gm.clickAndWaitForCard("Lower the mast", panel);
  await gm.openTab("Fight");
  const catapult = gm.sheet.locator('li[data-engine="1"]');
  await expect(catapult).toContainText(/1,4\d\d feet.*900/);
  await gm.clickAndWaitForCard("Heat pitch");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText("The pitch is hot.");

  // THAC0 18 against a galley's AC 5, with 2 for its size and −5 for its 18″.
  await positionAhead(gm, 600);
  await expect(catapult).toContainText("Hits on 16+.");
  await gm.queueDiceRolls("d20: 16");
  await gm.clickAndWaitForCard("Fire Light catapult 1");
  await expect(gm.card).toContainText("Hull 12 → 8");
  await gm.saveScreenshot("stone");
  for (let round = 0; round < 4; round++) await gm.clickAndWaitForCard("Round");

  await gm.sheet.getByLabel("Pitch: Light catapult 1").check();
  await expect(catapult).toContainText("Hits on");
  await gm.queueDiceRolls("d20: 19 16, d6: 2, d100: 6");
  await gm.clickAndWaitForCard("Fire Light catapult 1");
  await expect(gm.card).toContainText(/Burning pitch lands on .+! It does 2 hull damage/);
  await expect.poll(async () => (await gm.getTokenView("Kraken")).marks).toEqual(["burning"]);

  await positionAhead(gm, 90);
  await gm.openTab("Fight");
  const getBothShips = async () => [
    await gm.getStoredData("Sea Wolf"),
    await gm.getStoredData("Kraken"),
  ];
  const before = await getBothShips();
  for (const again of [false, true]) {
    await gm.queueDiceRolls("d20: 10, d6: 2, d100: 25, 3d6: 1 1 1");
    await gm.clickAndWaitForCard("Ram", panel);
    // Two tenths of its 12 hull, and a fifth of its 90 hands.
    await expect(gm.card).toContainText("is rammed by Sea Wolf, and takes 2.4 hull damage.");
    await expect(gm.card).toContainText("Hands killed: 18");
    const [wolf, kraken] = await getBothShips();
    expect(wolf.state).not.toEqual(before[0].state);
    expect(kraken.state).not.toEqual(before[1].state);
    if (again) break;
    await gm.saveScreenshot("ram");
    await gm.clickUndo();
    await expect(gm.card).toContainText("Undone");
    expect(await getBothShips()).toEqual(before);
  }

  await gm.queueDiceRolls("d6: 2");
  await gm.clickAndWaitForCard("Grapple", panel);
  await gm.clickAndWaitForCard("Board", panel);
  await expect(gm.card).toContainText("outnumbered three to one");
  await gm.saveScreenshot("boarding");
  await gm.clickAndWaitForCard("Kraken, Outnumbered: Surrender", gm.card);
  await expect(gm.card).toContainText("The crew of Kraken surrenders to");

  await gm.clickAndWaitForCard("Cut loose", panel);
  await gm.clickAndWaitForCard("Pull the ram out", panel);
  await gm.closeSheet();
  await gm.openSheet("Kraken", "Crew");
  await gm.clickAndWaitForCard("Abandon ship");
  await gm.fixDiceRolls(0.1);
  await expect(async () => {
    await gm.clickAndWaitForCard("Wait for the next event");
    expect((await gm.getSummary("Kraken")).status).toBe("sunk");
  }).toPass({ intervals: [0] });
  expect(await gm.getSummary("Sea Wolf")).toMatchObject({ status: "afloat", hull: { value: 16 } });
  await gm.saveScreenshot("sunk");
});
