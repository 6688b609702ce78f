import {
  expectAccessibleInBothThemes,
  expectNoHorizontalOverflow,
} from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { HALCYON, getLoadedScripts } from "../support/browser/scene.ts";
import { launchShip } from "../support/browser/ships.ts";

const getPanel = (client) => client.page.locator(".bluewater-forecast");
const getChoice = (client, letter) =>
  getPanel(client).getByRole("region", { name: `Choice ${letter}` });
const getReading = (within, name) => within.locator(`[data-reading=${name}]`);
const DONE = /^[\d,]+ runs\. Margin/;

async function waitForForecast(within) {
  await expect(getReading(within, "runs")).toHaveText(DONE, { timeout: 60_000 });
  return within;
}

async function getPercent(within, name) {
  return Number(
    (await getReading(await waitForForecast(within), name).innerText()).replace(/[<>%]/g, ""),
  );
}

/** The window seeds itself, so this allows four standard deviations of 10,000 runs. */
async function expectOdds(within, name, exact) {
  expect(Math.abs((await getPercent(within, name)) - exact)).toBeLessThan(2);
}

async function checkPanelLayout(client, screenshotName) {
  await expectAccessibleInBothThemes(client, ".bluewater-forecast", screenshotName);
  await expectNoHorizontalOverflow(client, ".bluewater-forecast .window-content");
  await client.saveScreenshot(screenshotName);
}

/** Any use of Foundry's dice from now on is an error, which fails the test. */
function forbidDice(client) {
  return client.page.evaluate(() => {
    CONFIG.Dice.randomUniform = () => {
      throw new Error("Foundry's dice were rolled");
    };
  });
}

const selectFewestRuns = (client) =>
  getPanel(client).getByLabel("Runs", { exact: true }).selectOption("1,000");
const closePanel = (client) => client.getButton("Close window", getPanel(client)).click();

test("a voyage on full and half rations, which changes nothing", async ({ connectUser }) => {
  const gm = await connectUser("gm", { theme: "light" });
  await gm.runCommand("Halcyon", { action: "set-stores", seaRations: 24 * 12 });
  await gm.openSheet("Halcyon");
  const before = await gm.getStoredData("Halcyon");
  await forbidDice(gm);
  expect(await getLoadedScripts(gm)).not.toContain("forecast-worker");
  await gm.sheet.getByLabel("Set sail: Miles").fill("400");
  await gm.openOdds("Set sail");
  const [full, half] = [getChoice(gm, "A"), getChoice(gm, "B")];
  await expect(full.getByLabel("Miles")).toHaveValue("400");
  await expect(half.getByLabel("Ration")).toHaveValue("half-rations");
  await selectFewestRuns(gm);
  await expect(getReading(half, "runs")).toHaveText(
    "1,000 runs. Margin ±3.1%, at 95% confidence.",
    {
      timeout: 30_000,
    },
  );
  // 400 miles at 35 a day, less an eighth, are 13 days: past 12 days of food, and short of 24.
  expect(await getPercent(full, "out-of-stores")).toBeGreaterThan(35);
  expect(await getPercent(half, "out-of-stores")).toBeLessThan(10);
  await expect(getReading(full, "arrival")).toContainText(/by day 1[2-6] in half/);
  await checkPanelLayout(gm, "voyage");

  await gm.fillField(half.getByLabel("Miles"), "far");
  await expect(half.getByRole("alert")).toContainText(/Miles.*far/);
  await expect(half.getByLabel("Miles")).toHaveValue("far");
  expect(await gm.getStoredData("Halcyon")).toEqual(before);
  await expect(gm.cards).toHaveCount(0);
});

test("one route is kept beside another, and a forecast can be cancelled", async ({ gm }) => {
  await gm.runCommand("Halcyon", { action: "add-leg", miles: 70 });
  await gm.openSheet("Halcyon");
  await gm.clickAction("Forecast the outcome");
  const [first, second] = [getChoice(gm, "A"), getChoice(gm, "B")];
  await selectFewestRuns(gm);
  await waitForForecast(first);
  await gm.runCommand("Halcyon", { action: "add-leg", miles: 2000 });
  await expect(first).toContainText("The ship has changed since this was run.");
  await gm.getButton("Run again", second).click();
  await expect(getReading(first, "basis")).toHaveText("70 miles to go, in 1 leg.");
  await expect(getReading(second, "basis")).toHaveText("2,070 miles to go, in 2 legs.");

  await gm.getButton("Remove this choice", second).click();
  await getPanel(gm).getByLabel("Runs", { exact: true }).selectOption("100,000");
  await expect(getReading(first, "runs")).toHaveText(/^[\d,]+ of 100,000 runs/);
  await expect(first.getByRole("progressbar")).toBeVisible();
  const workers = gm.page.workers();
  await gm.saveScreenshot("running");
  await gm.getButton("Cancel", getPanel(gm)).click();
  await expect(getReading(first, "runs")).toHaveText(/^Cancelled after [\d,]+ of 100,000 runs, ±/);
  await checkPanelLayout(gm, "cancelled");

  await gm.getButton("Run again", first).click();
  await expect(getReading(first, "runs")).toHaveText(/^[\d,]+ of 100,000 runs/);
  expect(
    gm.page.workers().filter((worker) => !workers.includes(worker)),
    "new workers",
  ).toEqual([]);
  await closePanel(gm);
});

test("a hole: the GM's odds use its clock, and a player's do not", async ({ gm, connectUser }) => {
  await gm.queueDiceRolls("d6: 6");
  await gm.runCommand("Sea Wolf", { action: "hole", points: 60 });
  await gm.runCommand("Sea Wolf", { action: "assign", hands: 5 });
  await gm.openSheet("Sea Wolf");
  await gm.getConcern("hole").getByRole("button", { name: "Odds" }).click();
  // The ship sinks in 6 turns. Five hands take 10 over a patch. Ten take 5, and it holds three times in four.
  expect(await getPercent(getChoice(gm, "A"), "survives")).toBe(0);
  await expectOdds(getChoice(gm, "B"), "survives", 75);
  await checkPanelLayout(gm, "hole");

  const observer = await connectUser("observer", { theme: "dark" });
  await observer.openSheet("Sea Wolf");
  await observer.getConcern("hole").getByRole("button", { name: "Odds" }).click();
  // For all that a player knows, the d6 gave 5 or 6 one time in three.
  await expectOdds(getChoice(observer, "B"), "survives", 25);
  await expect(getPanel(observer)).toContainText("Uses only what you know");
  await observer.saveScreenshot("hole-player");

  const stale = "The ship has changed since this was run.";
  await gm.runCommand("Sea Wolf", { action: "encounter", what: "pirate" });
  await expect(getPanel(gm)).toContainText(stale);
  await expect
    .poll(() => observer.getStoredData("Sea Wolf"))
    .toEqual(await gm.getStoredData("Sea Wolf"));
  await expect(getPanel(observer)).not.toContainText(stale);
  await gm.runCommand("Sea Wolf", { action: "damage", points: 1 });
  await expect(getPanel(observer)).toContainText(stale);
});

test("a fire with no hands on it, and with more than the ship has", async ({ gm }) => {
  await gm.runCommand("Halcyon", { action: "standing-orders", damageControl: false });
  await gm.openSheet("Halcyon");
  await gm.queueDiceRolls("3d6: 1 1 1");
  await gm.clickAndWaitForCard("Start a fire");
  await gm.getConcern("fire").getByRole("button", { name: "Odds" }).click();
  // Left alone it doubles each turn. As many hands as its points put it out in a round.
  expect(await getPercent(getChoice(gm, "A"), "survives")).toBe(0);
  await gm.fillField(getChoice(gm, "B").getByLabel("Hands on it"), "30");
  await expect(getReading(getChoice(gm, "B"), "basis")).toHaveText(
    /With 30 hands on it\. .*\b10\b/,
  );
  expect(await getPercent(getChoice(gm, "B"), "survives")).toBe(100);
  await closePanel(gm);
  await gm.saveScreenshot("sheet");
});

test("a player's shot and evasion, and a ram, before the roll", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  await owner.clickToken("Halcyon", { button: "right" });
  const moveToken = (id, x, y, rotation) =>
    gm.page.evaluate(
      ([tokenId, east, south, degrees]) => {
        const token = canvas.tokens.placeables.find(
          (candidate) => candidate.document.id === tokenId,
        );
        const corner = { x: east * 10 - token.w / 2, y: south * 10 - token.h / 2 };
        return token.document.update({ ...corner, rotation: degrees }).then(Boolean);
      },
      [id, x, y, rotation],
    );
  await moveToken("seaWolf000000001", 100, 100, 270);
  await moveToken(HALCYON, 700, 100, 180);
  await owner.openSheet("Sea Wolf", "Fight");
  await owner.saveScreenshot("guns");
  await owner.openOdds("Fire Light catapult 1");
  // THAC0 18 against AC 0, with 4 for a large ship and −3 for its 9″, hits on 17.
  await expectOdds(getChoice(owner, "A"), "succeeds", 20);
  await expect(getPanel(owner)).toContainText("an undamaged one of its kind");
  await expect(getPanel(owner)).not.toContainText("Halcyon");
  await checkPanelLayout(owner, "shot");
  await closePanel(owner);

  await owner.openTab("Fight");
  await owner.openOdds("Evade");
  await owner.getButton("Compare another choice", getPanel(owner)).click();
  const night = getChoice(owner, "B");
  await night.locator("[name=pilotTries]").uncheck();
  await night.getByLabel("Light").selectOption("dark-night");
  // 80, less 50 for open water, with 50 for the dark and 10 for being the faster.
  await expectOdds(night, "succeeds", 90);
  await checkPanelLayout(owner, "evasion");

  await gm.page.bringToFront();
  await moveToken(HALCYON, 200, 100, 180);
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", { action: "unstep-mast" });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "2 hours" });
  await gm.clickToken("Halcyon", { button: "right" });
  await gm.openSheet("Sea Wolf", "Fight");
  await gm.saveScreenshot("fight");
  await gm.openOdds("Ram");
  // THAC0 18 hits AC 8 on a 10.
  await expectOdds(getChoice(gm, "A"), "succeeds", 55);
  await gm.saveScreenshot("ram");
});

test("a card offers the odds of a voyage or a peril to users who may command the ship", async ({
  gm,
  connectUser,
}) => {
  const [owner, observer] = [await connectUser("owner"), await connectUser("observer")];
  const getOddsButtons = (client) => client.page.locator(".bluewater-card .odds");
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 40 });
  await gm.openOdds("Forecast the outcome", gm.card);
  await selectFewestRuns(gm);
  await expect(getReading(await waitForForecast(getChoice(gm, "A")), "arrival")).toContainText(
    "by day",
  );

  await gm.runCommand("Sea Wolf", { action: "leak" });
  await gm.queueDiceRolls("d6: 6", 0.5);
  await gm.runCommand("Sea Wolf", { action: "hole", points: 60 });
  await gm.runCommand("Sea Wolf", {
    action: "assign",
    job: (await gm.getSummary("Sea Wolf")).concerns.find(({ kind }) => kind === "hole").work.job,
    hands: 5,
  });
  await expect(getOddsButtons(gm)).toHaveCount(1);
  await owner.page.bringToFront();
  await expect(owner.cards).toHaveCount(await gm.cards.count());
  await owner.card.getByRole("button", { name: /^Odds: Hole/ }).click();
  // The hole is short of hands and the leak is not. Ten patch it in time if the d6 gave 5 or 6.
  await expectOdds(getChoice(owner, "B"), "survives", 25);
  await owner.saveScreenshot("card");
  await expect(observer.cards).toHaveCount(await gm.cards.count());
  await expect(getOddsButtons(observer)).toHaveCount(0);
});

test("a player's volley, bows, shear and grapple", async ({ gm, connectUser }) => {
  await launchShip(gm, "first-edition/small-galley", "Gadfly");
  const owner = await connectUser("owner");
  await owner.page.evaluate(() => canvas.tokens.placeables.at(-1).setTarget(true));
  const positionShips = (feet) =>
    gm.page.evaluate(async (east) => {
      const [ownToken, , otherToken] = canvas.tokens.placeables;
      for (const [token, x, rotation] of [
        [ownToken, 100, 270],
        [otherToken, 100 + east, 180],
      ]) {
        await token.document.update({ x: x * 10 - token.w / 2, y: 1000 - token.h / 2, rotation });
      }
    }, feet);
  const openOddsFor = async (name) => {
    await owner.openOdds(name);
    await expect(getPanel(owner).getByRole("heading", { level: 2 })).toContainText(name);
    return getChoice(owner, "A");
  };
  await positionShips(560);
  await owner.openSheet("Sea Wolf", "Fight");
  // Only the bow catapult bears. THAC0 18 against a galley's AC 5, with 2 for its size and −5 for
  // its speed, hits on 16.
  await expectOdds(await openOddsFor("Shoot a volley"), "succeeds", 25);
  await owner.saveScreenshot("volley");
  await closePanel(owner);
  const bows = await openOddsFor("Shoot bows");
  await owner.fillField(bows.getByLabel("Archers"), "2");
  // At long range each of the two hits on 19.
  await expect.poll(() => getPercent(bows, "succeeds")).toBeLessThan(50);
  await expectOdds(bows, "succeeds", 19);
  await owner.saveScreenshot("bows");
  await closePanel(owner);

  await positionShips(110);
  await owner.openTab("Fight");
  // THAC0 18 hits AC 8 on a 10, and hooks hold on 1 or 2 on a d6.
  await expectOdds(await openOddsFor("Shear oars"), "succeeds", 55);
  await owner.saveScreenshot("shear");
  await closePanel(owner);
  await expectOdds(await openOddsFor("Grapple"), "succeeds", 100 / 3);
  await owner.saveScreenshot("grapple");
  await closePanel(owner);

  await owner.clickAndWaitForCard("Approach");
  await owner.clickAndWaitForCard("Hold the range");
  await owner.card.getByRole("button", { name: /^Odds:.* Grapple$/ }).click();
  await expectOdds(getChoice(owner, "A"), "succeeds", 100 / 3);
  await owner.saveScreenshot("chase-card");
});

test("in a gale under way, running on is set beside heaving to", async ({ gm }) => {
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 40 });
  await gm.runCommand("Halcyon", { action: "standing-orders", damageControl: false });
  await gm.runCommand("Halcyon", { action: "set-wind", wind: "storm" });
  await gm.openSheet("Halcyon");
  await gm.saveScreenshot("helm");
  await gm.openOdds("Heavy weather");
  await expect(getChoice(gm, "B").getByLabel("Heave to for the gale")).toBeChecked();
  await selectFewestRuns(gm);
  const [running, lying] = [getChoice(gm, "A"), getChoice(gm, "B")];
  expect(await getPercent(lying, "arrives")).toBeGreaterThan(
    (await getPercent(running, "arrives")) + 5,
  );
  await gm.saveScreenshot("gale");
});

test("ships of the other books", async ({ gm }) => {
  const createShip = async (name, id) => {
    await gm.page.evaluate(
      async ([actorName, vessel]) => {
        const { core } = game.modules.get("bluewater").api;
        const state = core.launch(undefined, vessel, { id: "ship" }).ships.ship;
        await Actor.createDocuments([
          { name: actorName, type: "bluewater.ship", system: { state } },
        ]);
      },
      [name, id],
    );
    await gm.openSheet(name);
  };
  for (const id of ["second-edition/cargo-ship", "bhakashal/small-merchant"]) {
    await createShip(id, id);
    await gm.runCommand(id, { action: "set-sail", miles: 30 });
    await gm.clickAction("Forecast the outcome");
    await expect(getPanel(gm).getByRole("heading", { level: 2 })).toContainText(id);
    await selectFewestRuns(gm);
    await expect(getReading(await waitForForecast(getChoice(gm, "A")), "arrival")).toContainText(
      "by day",
    );
    await closePanel(gm);
    await gm.closeSheet();
  }
  await createShip("Long Serpent", "ragnarok/snekkja");
  await gm.openTab("Fight");
  await gm.openOdds("Clash");
  await expect(gm.notice).toContainText("Target the other ship's token first.");
});

test("the worker is found on another origin under a prefix, and its absence is explained", async ({
  context,
  connectIsolatedUser,
  errors,
}) => {
  const gm = await connectIsolatedUser("gm");
  // The same fake Foundry, by another name.
  const prefixedUrl = `${process.env.FAKE_FOUNDRY_URL.replace("127.0.0.1", "localhost")}prefix/`;
  await context.route("**/prefix/modules/**", async (route) => {
    const url = route.request().url().replace(prefixedUrl, process.env.FAKE_FOUNDRY_URL);
    const response = await route.fetch({ url });
    await route.fulfill({
      response,
      headers: { ...response.headers(), "access-control-allow-origin": "*" },
    });
  });
  // Every part of the script imports the others by relative paths, so all of them move with this.
  await context.route(/:\d+\/modules\/bluewater\/bluewater\.js/, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `import "${prefixedUrl}modules/bluewater/bluewater.js";`,
    }),
  );
  await gm.loadPage();
  await gm.runCommand("Sea Wolf", { action: "leak" });
  await gm.openSheet("Sea Wolf");
  const started = context.waitForEvent("request", (candidate) =>
    candidate.url().includes("forecast-worker"),
  );
  await gm.getConcern("leak").getByRole("button", { name: "Odds" }).click();
  expect((await started).url()).toContain(`${prefixedUrl}modules/bluewater/scripts/`);
  expect(await getPercent(getChoice(gm, "A"), "survives")).toBe(100);

  await context.route("**/forecast-worker-*", (route) => route.abort());
  await gm.loadPage();
  await gm.openSheet("Sea Wolf");
  await gm.getConcern("leak").getByRole("button", { name: "Odds" }).click();
  await expect(getChoice(gm, "A").getByRole("alert")).toContainText("could not be loaded");
  expect(errors.splice(0).filter((error) => !error.includes("Failed to load"))).toEqual([]);
});
