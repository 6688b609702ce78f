import { expect, test } from "../support/browser/fixtures.ts";
import {
  addToken,
  connectWithShipsAtSea,
  CENTRES,
  FEET_PER_PIXEL,
  HALCYON,
  updateToken,
  WOLF,
  YARDS,
} from "../support/browser/scene.ts";

const getArcs = (client, id = WOLF) =>
  client.page.evaluate((name) => {
    const fan = canvas.tokens.getChildByName(name);
    const words = fan?.children.flatMap(({ text }) => text ?? []).join("\n");
    return fan && { x: fan.x, y: fan.y, angle: Math.round(fan.angle), words };
  }, `bluewater-arcs Actor.${id}`);

/** Whether the water is shaded so many feet from one of the Sea Wolf's engines, off its line. */
async function isShaded(client, { at, facing }, feet, offsetDegrees = 0) {
  const { x, y, rotation } = await client.getTokenPose("Sea Wolf");
  const offsetPoint = (from, length, degrees) => {
    const radians = ((rotation + 180 + degrees) * Math.PI) / 180;
    const pixels = length / FEET_PER_PIXEL;
    return { x: from.x + pixels * Math.sin(radians), y: from.y - pixels * Math.cos(radians) };
  };
  const engine = offsetPoint(offsetPoint({ x, y }, at.ahead, 0), at.starboard, 90);
  return client.page.evaluate(
    ([name, point]) => {
      const [lines] = canvas.tokens.getChildByName(name).children;
      lines.getBounds();
      return lines.containsPoint(canvas.stage.toGlobal(point));
    },
    [`bluewater-arcs Actor.${WOLF}`, offsetPoint(engine, feet, facing + offsetDegrees)],
  );
}

async function dragToken(client, name, offset) {
  const board = await client.page.locator("#board").boundingBox();
  const { position } = await client.getTokenView(name);
  const [x, y] = [board.x + position.x, board.y + position.y];
  await client.page.mouse.move(x, y);
  await client.page.mouse.down();
  await client.page.mouse.move(x + offset.x, y + offset.y, { steps: 3 });
  await client.page.mouse.up();
}

for (const [grid, centres] of Object.entries(CENTRES)) {
  test(`a selected ship shows its arcs, and keeps its heading when dragged: ${grid}`, async ({
    connectUser,
  }) => {
    const gm = await connectWithShipsAtSea(connectUser, { grid });
    await gm.clickToken("Sea Wolf", {});
    const [x, y] = centres.map((value) => expect.closeTo(value, 3));
    await expect.poll(() => getArcs(gm)).toMatchObject({ x, y, angle: 90 });
    await gm.saveScreenshot("arcs");

    await dragToken(gm, "Sea Wolf", { x: 100, y: -60 });
    await expect.poll(async () => (await gm.getTokenPose("Sea Wolf")).x).toBeGreaterThan(900);
    const moved = await gm.getTokenPose("Sea Wolf");
    expect(moved.rotation).toBe(270);
    await gm.page.keyboard.down("Shift");
    await gm.page.mouse.wheel(0, 100);
    await gm.page.keyboard.up("Shift");
    await expect.poll(() => getArcs(gm)).toMatchObject({ x: moved.x, y: moved.y, angle: 105 });
    for (const engine of (await gm.getSummary("Sea Wolf")).engines) {
      expect(await isShaded(gm, engine, engine.bands.at(-1).toFeet - 5)).toBe(true);
    }
    await gm.page.locator("#board").click({ position: { x: 900, y: 780 } });
    await expect.poll(() => getArcs(gm)).toBe(null);
  });
}

test("a token that is not a ship's still turns the way it is dragged", async ({ connectUser }) => {
  const gm = await connectWithShipsAtSea(connectUser);
  await gm.page.evaluate(() => Actor.createDocuments([{ name: "Gang", type: "bluewater.crew" }]));
  const crew = await gm.page.evaluate(() => game.actors.getName("Gang").id);
  const id = await addToken(gm, crew, { x: 2000, y: 1000 });
  await gm.page.evaluate(
    (value) => canvas.scene.tokens.get(value).dragTo({ x: 2500, y: 1000 }),
    id,
  );
  expect((await gm.getTokenPose("Gang")).rotation).toBe(270);
});

test("pointing at an engine, or reaching it by keyboard, shows its arc alone", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  await gm.openSheet("Sea Wolf", "Fight");
  await gm.sheet.evaluate((sheet) => (sheet.style.left = "780px"));
  const getEngineRow = (number) => gm.sheet.locator(`[data-engine="${number}"]:has(button)`).last();
  const [, engine] = (await gm.getSummary("Sea Wolf")).engines;
  await getEngineRow(2).hover();
  await expect.poll(async () => (await getArcs(gm))?.words).toMatch(/^[^\n]+ 2\n/);
  const [near, far] = [engine.bands[0].fromFeet, engine.bands.at(-1).toFeet];
  expect((await getArcs(gm)).words).toContain(`${far / 3} yd`);
  const edge = engine.arc / 2;
  const probes = [
    [near + 5, 0, true],
    [near - 5, 0, false],
    [far - 5, edge - 1, true],
    [far - 5, 1 - edge, true],
    [far + 5, 0, false],
    [far - 5, edge + 1, false],
    [far - 5, -1 - edge, false],
  ];
  for (const [feet, offsetDegrees, shaded] of probes) {
    expect(await isShaded(gm, engine, feet, offsetDegrees), `${feet} ft, ${offsetDegrees}°`).toBe(
      shaded,
    );
  }
  await gm.saveScreenshot("one-engine");
  await gm.page.mouse.move(100, 100);
  await expect.poll(() => getArcs(gm)).toBe(null);

  await gm.page.keyboard.press("Tab");
  await getEngineRow(1).locator("button").first().focus();
  await expect.poll(async () => (await getArcs(gm))?.words).toMatch(/^[^\n]+ 1\n/);
  await gm.page.evaluate(() => game.actors.getName("Sea Wolf").sheet.close());
  await expect.poll(() => getArcs(gm)).toBe(null);
});

test("a player's arcs go when the ship is hidden, and a chart in miles has none", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  const owner = await connectUser("owner", YARDS);
  await owner.clickToken("Sea Wolf", {});
  await expect.poll(() => getArcs(owner)).not.toBe(null);
  expect(await getArcs(gm)).toBe(null);
  await updateToken(gm, WOLF, { hidden: true });
  await expect.poll(() => getArcs(owner)).toBe(null);

  await gm.page.bringToFront();
  await gm.clickToken("Sea Wolf", {});
  await expect.poll(() => getArcs(gm)).not.toBe(null);
  await gm.page.evaluate(() => canvas.scene.update({ "grid.units": "mi" }));
  await expect.poll(() => getArcs(gm)).toBe(null);
});

test("the Fight tab says whether an engine bears, as the ship is turned", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  await updateToken(gm, HALCYON, { x: 1700, y: 1750 });
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf", "Fight");
  const bow = gm.sheet.locator('li[data-engine="1"]');
  await expect(bow).toContainText("Hits on");
  await updateToken(gm, WOLF, { rotation: 0 });
  await expect(bow).toContainText("outside its arc");
});
