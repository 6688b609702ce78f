import { expect, test } from "../support/browser/fixtures.ts";

/** A grid space is 50 pixels. */
const CHART = { distance: 1, units: "Miles" };
const START = { x: 1000, y: 1800 };
const [EAST, SOUTH] = [
  { x: 2000, y: 1800 },
  { x: 2000, y: 3300 },
];

async function connectToChart(connectUser, grid = CHART) {
  const gm = await connectUser("gm", grid);
  await gm.page.evaluate(() =>
    canvas.tokens.placeables[0].document.update({ x: 975, y: 1700, width: 1, height: 4 }),
  );
  return gm;
}

async function clickScenePoint(client, point, options = {}) {
  const position = await client.page.evaluate(
    (scenePoint) => ({ ...canvas.stage.toGlobal(scenePoint) }),
    point,
  );
  await client.page.locator("#board").click({ position, ...options });
}

async function beginPlotting(gm, name = "Sea Wolf") {
  await gm.startApiCall("plotRoute", name);
  await expect(getBanner(gm)).toContainText("Escape cancels");
}

const getBanner = (client) => client.page.locator(".bluewater-plot");
const isDrawn = (client, id = "seaWolf000000001") =>
  client.page.evaluate(
    (name) => canvas.tokens.getChildByName(name) !== null,
    `bluewater-route Actor.${id}`,
  );
const getLegs = async (client, name = "Sea Wolf") =>
  (await client.getStoredData(name)).state.route.legs;
const matchNear = (value, within) => ({
  asymmetricMatch: (actual) => Math.abs(actual - value) <= within,
});

test("the GM plots a route from a ship's token, and its observers see it", async ({
  connectUser,
}) => {
  const gm = await connectToChart(connectUser);
  const observer = await connectUser("observer", CHART);
  await gm.page.bringToFront();
  await gm.openSheet("Sea Wolf");
  await beginPlotting(gm);
  await expect(gm.sheet).toHaveClass(/minimized/);
  await expect(gm.getButton("Round")).toBeHidden();
  await clickScenePoint(gm, EAST);
  await clickScenePoint(gm, { x: 3000, y: 3000 });
  await gm.page.keyboard.press("Backspace");
  await clickScenePoint(gm, { x: 3000, y: 2000 });
  await clickScenePoint(gm, { x: 3500, y: 2000 }, { button: "right" });
  await expect(getBanner(gm)).toContainText(/1 leg, (19\.9|20|20\.1) miles/);
  await getBanner(gm).getByLabel("coastal waters").check();
  await gm.page.mouse.move(500, 600);
  await gm.saveScreenshot("plotting");
  await clickScenePoint(gm, SOUTH, { clickCount: 2 });

  await expect(getBanner(gm)).toHaveCount(0);
  await expect(gm.sheet).not.toHaveClass(/minimized/);
  expect(await getLegs(gm)).toMatchObject([
    { tenths: matchNear(200, 1), heading: "east", waters: "open-sea", plot: { from: START } },
    { tenths: matchNear(300, 1), heading: "south", waters: "coastal" },
  ]);
  await expect.poll(() => isDrawn(observer)).toBe(true);
  await observer.loadPage();
  await expect.poll(() => isDrawn(observer)).toBe(true);
});

test("a token follows its ship's reckoning, back again on Undo, and the line goes when it arrives @v13", async ({
  connectUser,
}) => {
  const gm = await connectToChart(connectUser);
  const owner = await connectUser("owner", CHART);
  const scene = "openSea000000001";
  const legs = [
    { miles: 20, plot: { scene, from: START, to: EAST } },
    { miles: 30, plot: { scene, from: EAST, to: SOUTH } },
  ];
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", { action: "lay-route", legs });
  await gm.runCommand("Sea Wolf", { action: "sail-route" });
  await owner.runCommand("Sea Wolf", { action: "advance", seconds: "3 hours" });
  const { milesSailed } = await owner.getSummary("Sea Wolf");
  expect(milesSailed).toBeGreaterThan(0);
  // Rotation runs clockwise from south, so east is 270.
  const onTheWay = { x: matchNear(1000 + 50 * milesSailed, 1), y: 1800, rotation: 270 };
  expect(await owner.getTokenPose("Sea Wolf")).toEqual(onTheWay);
  await expect.poll(() => isDrawn(owner)).toBe(true);
  await owner.saveScreenshot("under-way");

  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "9 days", unattended: true });
  await expect.poll(() => owner.getTokenPose("Sea Wolf")).toEqual({ ...SOUTH, rotation: 0 });
  await expect.poll(() => isDrawn(owner)).toBe(false);
  await gm.clickUndo();
  await expect.poll(() => owner.getTokenPose("Sea Wolf")).toEqual(onTheWay);
  await expect.poll(() => isDrawn(owner)).toBe(true);
});

test("a ship with no token starts at the first click, and its route is hidden from strangers", async ({
  connectUser,
}) => {
  const gm = await connectToChart(connectUser, { distance: 10, units: "km" });
  const owner = await connectUser("owner");
  await gm.page.evaluate(() => canvas.tokens.placeables[1].document.delete());
  await beginPlotting(gm, "Halcyon");
  await expect(getBanner(gm)).toContainText("Click where the ship starts.");
  await gm.page.keyboard.press("Enter");
  await expect(gm.notice).toContainText("Click at least one waypoint");
  for (const point of [SOUTH, EAST]) await clickScenePoint(gm, point);
  await gm.page.keyboard.press("Enter");
  // Thirty spaces of 10 km are 186.4 miles.
  await expect
    .poll(() => getLegs(gm, "Halcyon"))
    .toMatchObject([{ tenths: matchNear(1864, 10), heading: "north" }]);
  await expect.poll(() => isDrawn(gm, "halcyon000000001")).toBe(true);
  // Routes are drawn together, so the visible one proves that the hidden one has been skipped.
  const plot = { scene: "openSea000000001", from: START, to: EAST };
  await gm.runCommand("Sea Wolf", { action: "lay-route", legs: [{ miles: 20, plot }] });
  await expect.poll(() => isDrawn(owner)).toBe(true);
  expect(await isDrawn(owner, "halcyon000000001")).toBe(false);
});

test("unknown units are asked about once, and Escape or leaving the scene lays nothing", async ({
  connectUser,
}) => {
  const gm = await connectToChart(connectUser, { distance: 1, units: "<i>hex</i>" });
  const submitScale = async (miles) => {
    await gm.dialog.getByLabel("One grid space").fill(miles);
    await gm.page.keyboard.press("Enter");
  };
  await gm.startApiCall("plotRoute", "Sea Wolf");
  await expect(gm.dialog).toContainText("“<i>hex</i>”");
  await submitScale("six");
  await expect(gm.dialog.getByRole("alert")).toContainText("six");
  await submitScale("0.5");
  await expect(getBanner(gm)).toBeVisible();
  await gm.page.keyboard.press("Escape");
  for (const cancelPlotting of [
    () => gm.page.keyboard.press("Escape"),
    () => gm.getButton("Leave the scene", gm.page).click(),
  ]) {
    await beginPlotting(gm);
    await clickScenePoint(gm, EAST);
    await expect(getBanner(gm)).toContainText("1 leg, 10 miles.");
    await cancelPlotting();
    await expect(getBanner(gm)).toHaveCount(0);
  }
  expect(await getLegs(gm)).toEqual([]);
  await gm.startApiCall("plotRoute", "Sea Wolf");
  await expect(gm.notice).toHaveText("No scene is in view. Open one first.");
});

test("a player cannot plot", async ({ connectUser }) => {
  const owner = await connectUser("owner", CHART);
  await owner.startApiCall("plotRoute", "Sea Wolf");
  await expect(owner.notice).toHaveText("Only the GM can do that.");
  await expect(getBanner(owner)).toHaveCount(0);
});

test("a changed die that stops a ship short moves its token back", async ({ connectUser }) => {
  const gm = await connectToChart(connectUser);
  const plot = { scene: "openSea000000001", from: START, to: EAST };
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", {
    action: "lay-route",
    legs: [{ miles: 500, waters: "coastal", plot }],
  });
  await gm.runCommand("Sea Wolf", { action: "sail-route" });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "3 days" });
  const far = await gm.getTokenPose("Sea Wolf");
  await gm.changeDie(10, 1);
  await expect.poll(async () => (await gm.getTokenPose("Sea Wolf")).x).toBeLessThan(far.x);
  const { milesSailed } = await gm.getSummary("Sea Wolf");
  expect((await gm.getTokenPose("Sea Wolf")).x).toEqual(matchNear(START.x + 2 * milesSailed, 1));
});

test("ships in company are drawn side by side", async ({ connectUser }) => {
  const gm = await connectUser("gm", { distance: 10, units: "mi" });
  await gm.fixDiceRolls(0.5);
  const { scene, leader } = await gm.page.evaluate(async () => {
    await Promise.all(canvas.scene.tokens.map((token) => token.update({ width: 1, height: 1 })));
    return { scene: canvas.scene.id, leader: game.actors.getName("Sea Wolf").uuid };
  });
  const plot = { scene, from: { x: 1000, y: 1000 }, to: { x: 3000, y: 1000 } };
  await gm.runCommand("Sea Wolf", { action: "lay-route", legs: [{ miles: 400, plot }] });
  await gm.runCommand("Sea Wolf", { action: "sail-route" });
  await gm.runCommand("Halcyon", { action: "join-company", target: leader });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "12 hrs" });
  const getOffset = async () => {
    const [first, second] = [await gm.getTokenPose("Sea Wolf"), await gm.getTokenPose("Halcyon")];
    return [first.x > 1000, first.x - second.x, Math.abs(first.y - second.y)];
  };
  await expect.poll(getOffset).toEqual([true, 0, 50]);
  await gm.saveScreenshot("company");
});
