import { expect, test } from "../support/browser/fixtures.ts";
import {
  addToken,
  connectWithShipsAtSea,
  CENTRES,
  FEET_PER_PIXEL,
  HALCYON,
  recordRenders,
  TARGET,
  updateToken,
  WOLF,
  YARDS,
} from "../support/browser/scene.ts";

/** What the rules were given to measure from, for the last card. */
const getMeasuredPositions = (client) =>
  client.page.evaluate(
    () => JSON.parse(game.messages.contents.at(-1).getFlag("bluewater", "card")).positions,
  );

for (const [grid, centres] of Object.entries(CENTRES)) {
  test(`ships are measured from their tokens' centres: ${grid}`, async ({ connectUser }) => {
    const gm = await connectWithShipsAtSea(connectUser, { grid });
    await gm.runCommand("Sea Wolf", { action: "engage", target: TARGET });
    const [x, y, targetX, targetY] = centres.map((pixels) =>
      expect.closeTo(pixels * FEET_PER_PIXEL, 3),
    );
    expect(await getMeasuredPositions(gm)).toEqual({
      [`Actor.${WOLF}`]: { x, y, heading: 90 },
      [TARGET]: { x: targetX, y: targetY, heading: 0 },
    });
  });

  test(`a new token is as long as the hull, where it was dropped: ${grid}`, async ({
    connectUser,
  }) => {
    const gm = await connectUser("gm", { grid, distance: 10, units: "ft" });
    const getTokenSize = (id) =>
      gm.page.evaluate((tokenId) => {
        const { w, h, center, document } = canvas.scene.tokens.get(tokenId).object;
        return { w, h, center, width: document.width, height: document.height };
      }, id);
    // The world's own token is the size that suits a grid of 5 ft.
    const original = await getTokenSize(WOLF);
    const placed = await getTokenSize(await addToken(gm, WOLF, { x: 300, y: 350 }));
    expect(Math.abs(placed.h - 25 * original.height)).toBeLessThan(15);
    expect(Math.abs(placed.w - 25 * original.width)).toBeLessThan(25);
    expect(
      Math.hypot(placed.center.x - original.center.x, placed.center.y - original.center.y),
    ).toBeLessThan(1);
  });
}

test("a sheet is redrawn when its target changes, moves or turns, and for no other token", async ({
  connectIsolatedUser,
}) => {
  const gm = await connectWithShipsAtSea(connectIsolatedUser);
  await gm.page.clock.install();
  await gm.openSheet("Sea Wolf");
  const countRenders = await recordRenders(gm);
  await updateToken(gm, HALCYON, { x: 900 });
  expect(await countRenders()).toBe(0);
  await gm.clickToken("Halcyon", { button: "right" });
  await expect.poll(countRenders).toBe(1);
  await updateToken(gm, HALCYON, { rotation: 90 });
  await expect.poll(countRenders).toBe(2);
  await updateToken(gm, WOLF, { y: 1500 });
  await expect.poll(countRenders).toBe(3);
  await updateToken(gm, WOLF, { name: "Renamed token" });
  expect(await countRenders()).toBe(3);
});

test("unknown units are asked about once, and again only if they change", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser, { distance: 2, units: "cables" });
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf", "Ship");
  await gm.clickAction("Collide");
  await expect(gm.dialog).toContainText("is 2 “cables”");
  await gm.saveScreenshot("scale");
  await gm.page.keyboard.press("Escape");
  await expect(gm.dialog).toHaveCount(0);
  await expect(gm.cards).toHaveCount(0);

  await gm.clickAction("Collide");
  await gm.dialog.getByLabel("Measured in").selectOption("yards");
  await gm.dialog.getByLabel("One grid space").fill("0");
  await gm.page.keyboard.press("Enter");
  await expect(gm.dialog.getByRole("alert")).toContainText("One grid space");
  await gm.dialog.getByLabel("One grid space").fill("10");
  await gm.page.keyboard.press("Enter");
  await expect(gm.cards).toHaveCount(1);
  expect((await getMeasuredPositions(gm))[TARGET].x).toBeCloseTo(1025 * FEET_PER_PIXEL);

  await gm.loadPage();
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf", "Ship");
  await gm.clickAndWaitForCard("Collide");
  await gm.page.evaluate(() => canvas.scene.update({ "grid.units": "chains" }));
  // With no ship targeted, the question follows the choice of one.
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.page.evaluate(() => game.actors.getName("Sea Wolf").sheet.render().then(Boolean));
  await gm.clickAction("Collide");
  await gm.getButton("Collide", gm.dialog).click();
  await expect(gm.dialog).toContainText("“chains”");
});

test("a player cannot aim at a hidden ship, or on a scene with no scale", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  const owner = await connectUser("owner", YARDS);
  await gm.runCommand("Sea Wolf", { action: "engage", target: TARGET });
  await updateToken(gm, HALCYON, { hidden: true });
  const aimRam = () => owner.runCommand("Sea Wolf", { action: "ram", target: TARGET });
  expect((await aimRam()).message).toBe(
    "The range is for the GM to judge, because Large Sailing Ship 1 cannot be seen on this scene.",
  );
  // `set-sail` and `set-wind` load the engaged ships without passing time.
  const setSail = { action: "set-sail", miles: 100 };
  expect(await owner.runCommand("Sea Wolf", setSail)).toMatchObject({ ok: true });
  expect(Object.keys(await getMeasuredPositions(gm))).toEqual([`Actor.${WOLF}`]);
  await gm.runCommand("Sea Wolf", { action: "set-wind", wind: "light-breeze" });
  expect(Object.keys(await getMeasuredPositions(gm))).toHaveLength(2);
  // A hidden ship moves whoever passes the time, so a player's `advance` measures it too.
  expect(await owner.runCommand("Sea Wolf", { action: "advance" })).toMatchObject({ ok: true });
  expect(Object.keys(await getMeasuredPositions(gm))).toHaveLength(2);

  await updateToken(gm, HALCYON, { hidden: false });
  await gm.page.evaluate(() => canvas.scene.update({ "grid.units": "<b>cables</b>" }));
  await aimRam();
  await expect(owner.notice).toContainText("“<b>cables</b>”. Ask the GM to set its scale");
});

test("of two linked tokens the newest in view is measured, and an unlinked one is another ship", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  const size = { y: 0, width: 2, height: 2 };
  const own = await addToken(gm, HALCYON, { ...size, x: 2950, actorLink: false });
  await expect(gm.notice).toHaveCount(0);
  const twin = await addToken(gm, HALCYON, { ...size, x: 1950 });
  await expect(gm.notice).toContainText("Halcyon has more than one token here.");
  const getMeasuredX = async (target) => {
    await gm.runCommand("Sea Wolf", { action: "engage", target });
    return (await getMeasuredPositions(gm))[target].x / FEET_PER_PIXEL;
  };
  expect(await getMeasuredX(TARGET)).toBeCloseTo(2000);
  await updateToken(gm, twin, { hidden: true });
  expect(await getMeasuredX(TARGET)).toBeCloseTo(1025);
  expect(await getMeasuredX(`Scene.openSea000000001.Token.${own}.${TARGET}`)).toBeCloseTo(3000);
});

test("the wind is shown from the ships that the user observes", async ({ connectUser }) => {
  const gm = await connectWithShipsAtSea(connectUser);
  const observer = await connectUser("observer", { ...YARDS, theme: "light" });
  const getWindIndicator = (client) => client.page.locator(".bluewater-wind");
  await gm.runCommand("Halcyon", { action: "set-wind", wind: "gale", from: "north" });
  await expect(getWindIndicator(gm)).toHaveText("Wind: Strong gale from the north");
  await expect
    .poll(() => observer.getStoredData("Halcyon"))
    .toEqual(await gm.getStoredData("Halcyon"));
  await observer.loadPage();
  await expect(getWindIndicator(observer)).toHaveCount(0);

  await gm.runCommand("Sea Wolf", { action: "set-wind", wind: "strong-breeze", from: "west" });
  await expect(getWindIndicator(observer)).toHaveText("Wind: Strong breeze from the west");
  // The arrow points down when it is not turned, so this one points east.
  await expect(getWindIndicator(observer).locator("i")).toHaveCSS("rotate", "270deg");
  await observer.saveScreenshot("wind-player");
  await gm.page.bringToFront();
  await expect(getWindIndicator(gm)).toHaveText(/from the west\s+for Sea Wolf/);
  await gm.clickToken("Halcyon", {});
  await expect(getWindIndicator(gm)).toHaveText(/gale from the north\s+for Halcyon/);
  await gm.saveScreenshot("wind");

  await gm.runCommand("Sea Wolf", { action: "set-wind", wind: "calm" });
  await expect(getWindIndicator(observer)).toHaveText("Wind: Calm");
  await expect(getWindIndicator(observer).locator("i")).toHaveCount(0);
  await gm.getButton("Leave the scene", gm.page).click();
  await expect(getWindIndicator(gm)).toHaveCount(0);
});
