import { expect, test } from "../support/browser/fixtures.ts";

/** 110 pirates, who fit in one troop transport. */
const ONE_SHIP_FACES = "3 2 2 2 2";

/** The default faces give 150 pirates. A troop transport has berths for 120, so they need two. */
async function sightPirates(gm, faces = "3 3 3 3 3") {
  await gm.queueDiceRolls(`5d6: ${faces}`, 0.5);
  await gm.runCommand("Sea Wolf", { action: "encounter", what: "pirate" });
  return (await gm.getSummary("Sea Wolf")).stranger;
}

function countPirates(gm) {
  return gm.page.evaluate(() => {
    const isPirate = ({ name }) => name.startsWith("Pirate");
    const tokens = canvas.scene.tokens.filter(({ actor }) => isPirate(actor));
    const tokenPositions = new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size;
    return { actors: game.actors.filter(isPirate).length, tokenPositions };
  });
}

/** Places the encountered ship. Returns its name, its pose and its distance from the Sea Wolf in grid spaces. */
async function placeEncounterShip(gm) {
  await gm.startApiCall("placeStranger", "Sea Wolf");
  await expect.poll(async () => (await gm.getSummary("Sea Wolf")).awaitsGm).toBe(false);
  const name = await gm.page.evaluate(
    () => game.actors.contents.find((actor) => actor.name.startsWith("Pirate")).name,
  );
  const [ownPose, otherPose] = [await gm.getTokenPose("Sea Wolf"), await gm.getTokenPose(name)];
  return {
    name,
    otherPose,
    spaces: Math.hypot(otherPose.x - ownPose.x, otherPose.y - ownPose.y) / 50,
  };
}

test("one click puts an encountered ship at the distance rolled, with its company, for the GM alone @v13", async ({
  connectUser,
}) => {
  const grid = { distance: 1000, units: "yd" };
  const [gm, owner] = [await connectUser("gm", grid), await connectUser("owner", grid)];
  await gm.page.evaluate(() =>
    canvas.tokens.placeables[0].document.update({ x: 1500, y: 2500, width: 1, height: 1 }),
  );
  const { hands, yards, vessel } = await sightPirates(gm, ONE_SHIP_FACES);
  await expect(owner.cards).toHaveCount(0);
  const { name, spaces } = await placeEncounterShip(gm);
  expect(name).toMatch(/^Pirate/);
  expect(spaces).toBeCloseTo(yards / 1000, 1);
  expect(hands).toBe(110);
  expect(await gm.getSummary(name)).toMatchObject({ vessel: vessel.split("/")[1] });
  expect((await gm.getSummary(name)).hands).toBeGreaterThanOrEqual(hands);
  await expect(gm.notice).toHaveCount(0);
  await expect(owner.cards).toHaveCount(1);
  await expect(owner.page.locator("#actors .entry")).toHaveText(["Sea Wolf"]);
  await owner.saveScreenshot("stranger-player");
});

test("a sighting makes its ships once", async ({ gm }) => {
  await sightPirates(gm);
  await gm.openSheet("Sea Wolf");
  await gm.clickAndWaitForCard("Put on the scene", gm.getConcern("sighting"));
  await expect(gm.card).toContainText("2 ships have been made for this encounter.");
  await expect(gm.getButton("Put on the scene", gm.page)).toHaveCount(0);
  await expect(gm.getButton("Play the chase", gm.page)).toHaveCount(0);
  await gm.startApiCall("placeStranger", "Sea Wolf");
  await expect(gm.notice.last()).toHaveText("The ships of this sighting have already been made.");
  expect(await countPirates(gm)).toEqual({ actors: 2, tokenPositions: 2 });
  await gm.saveScreenshot("placed-once");
});

test("on a scene too small for the distance the encountered ship is as far off as fits", async ({
  gm,
}) => {
  await sightPirates(gm, ONE_SHIP_FACES);
  const { name, otherPose, spaces } = await placeEncounterShip(gm);
  const { height } = await gm.getTokenView(name);
  expect(spaces).toBeGreaterThan(80);
  expect(otherPose.x + 25 * height).toBeLessThanOrEqual(4800);
  expect(otherPose.y + 25 * height).toBeLessThanOrEqual(3600);
  await expect(gm.notice).toContainText(
    `its token is at ${(3 * Math.round((spaces * 5) / 3)).toLocaleString("en")} feet`,
  );
  await gm.saveScreenshot("stranger");
});

test("on a chart too coarse for the distance the encountered ship is beside the player's ship, not on top of it", async ({
  connectUser,
}) => {
  const gm = await connectUser("gm", { distance: 100, units: "leagues" });
  await gm.page.evaluate(() =>
    canvas.tokens.placeables[0].document.update({ width: 1, height: 1 }),
  );
  await sightPirates(gm, ONE_SHIP_FACES);
  expect((await placeEncounterShip(gm)).spaces).toBeCloseTo(Math.SQRT2, 1);
});

test("nothing is made for a player, with nothing sighted, or with no scene", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await gm.startApiCall("placeStranger", "Sea Wolf");
  await expect(gm.notice).toHaveText("The ship has met no ship to put on the scene.");
  await sightPirates(gm);
  await owner.startApiCall("placeStranger", "Sea Wolf");
  await expect(owner.notice).toHaveText("Only the GM can do that.");
  await gm.getButton("Leave the scene", gm.page).click();
  await gm.startApiCall("placeStranger", "Sea Wolf");
  await expect(gm.notice).toHaveText("No scene is in view. Open one first.");
  await expect(gm.page.locator("#actors .entry")).toHaveCount(2);
  expect((await gm.getSummary("Sea Wolf")).awaitsGm).toBe(true);
});

for (const step of ["Put on the scene", "Play the chase"]) {
  test(`Undo of "${step}" deletes the actors and tokens that it made`, async ({ gm }) => {
    await sightPirates(gm);
    await gm.openSheet("Sea Wolf");
    await gm.clickAndWaitForCard(step, gm.getConcern("sighting"));
    await expect.poll(async () => (await countPirates(gm)).actors).toBe(2);
    await gm.clickUndo();
    await expect
      .poll(() => gm.page.evaluate(() => [game.actors.size, canvas.scene.tokens.size]))
      .toEqual([2, 2]);
    await expect(gm.getButton(step, gm.getConcern("sighting"))).toBeVisible();
  });
}
