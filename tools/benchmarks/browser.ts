/** The clicks that are timed on the built module, in a small world and a large one. */
import { type Browser, chromium, type Locator, type Page } from "@playwright/test";
import { getLaunchOptions } from "../find-browser.ts";
import { startFakeFoundry } from "../fake-foundry/server/serve.ts";
import { generateBattleCases } from "./battle.ts";
import { generateSceneRoundCases } from "./scene-round.ts";
import {
  getButton,
  CARD,
  type Cases,
  FEWER_RUNS,
  connectUser,
  MACRO,
  runMacro,
  createOpenWindowCase,
  timeCase,
  undoLastCard,
} from "./clicks.ts";
import type { Timing } from "./report.ts";
import { timeSheets } from "./sheets.ts";
import { generatePrizeCases } from "./prizes.ts";
import { generateHudCases, generateSearchCases } from "./search-and-hud.ts";
import { generateLaneCases } from "./lanes.ts";

type World = "small" | "large";

const TOOLBAR = "#toolbar b";

/** Page script: makes a click on the toolbar's title run `command`. */
function createToolbarScript(command: string): string {
  return `{ ${MACRO} document.querySelector("${TOOLBAR}").onclick = () => run(ship, ${command}) }`;
}

/** 50 ships engaged with one another, half of them burning, and 300 cards in the chat. */
const CROWD = `
  const copies = await Actor.createDocuments(
    Array.from({ length: 48 }, (_, index) => ({ ...ship._source, name: "Galley " + index })));
  for (const [index, other] of [...copies, game.actors.get("halcyon000000001")].entries()) {
    await run(ship, { action: "engage", target: other });
    if (index % 2 === 0) await run(other, { action: "ignite", cause: "pitch" });
  }
  while (game.messages.size < 300) await run(ship, { action: "damage", points: 0 });`;

/** Page script: moves Halcyon 600 feet ahead of the party's ship, and targets it. */
const TARGET = `(async () => {
  const [ownToken, targetToken] = canvas.tokens.placeables;
  await ownToken.document.update({ x: 500, y: 0, rotation: 0 });
  await targetToken.document.update({ x: 500, y: 6500 });
  targetToken.setTarget(true);
})()`;

/** Gives a token to each ship that has none. */
const MUSTER = `
  const ashore = game.actors.filter((document) => document.getActiveTokens().length === 0);
  const drafts = await Promise.all(ashore.map((document, index) =>
    document.getTokenDocument({ x: 3200 + 200 * (index % 8), y: 500 * Math.floor(index / 8), width: 3, height: 8 })));
  await canvas.scene.createEmbeddedDocuments("Token", drafts.map((document) => document.toObject()));`;

/** Page script: creates a crew actor, of 24 in the small world and 400 in the large one. */
function createCrewScript(world: World): string {
  const vessel = world === "small" ? "large-sailing-ship" : "war-galley";
  return `const { core } = game.modules.get("bluewater").api;
    const state = core.launch(undefined, "first-edition/${vessel}", { id: "a" }).ships.a.crew;
    await Actor.createDocuments([{ name: "All hands", type: "bluewater.crew", system: { state } }]);`;
}

const CRITICAL = "Roll a critical hit";
const SHEET = ".bluewater-sheet";
const getSheetButton = (page: Page, name: string): Locator => getButton(page, SHEET, name).first();
const getActorEntry = (page: Page, name: string = "Sea Wolf"): Locator =>
  page.locator("#actors").getByText(name);

async function* generatePortCases(gm: Page, world: World): Cases {
  const reset = (): Promise<void> => undoLastCard(gm);
  await runMacro(gm, createCrewScript(world));
  yield createOpenWindowCase("open a crew's sheet", getActorEntry(gm, "All hands"), SHEET);
  await runMacro(gm, `await game.actors.getName("All hands").delete();`);
  yield createOpenWindowCase("open the sheet", getActorEntry(gm), SHEET);
  await getActorEntry(gm).click();
  // An engaged ship's sheet does not offer "Start a fire" at its top.
  for (const name of [...(world === "small" ? ["Start a fire"] : []), CRITICAL]) {
    yield { name: `sheet: ${name}`, press: getSheetButton(gm, name), reset };
  }
  await gm.evaluate(TARGET);
  await gm.getByRole("tab", { name: "Fight" }).click();
  const fire = getSheetButton(gm, "Fire Light catapult 1");
  yield { name: "sheet: fire a catapult at the target", press: fire, reset };
  await gm.evaluate("canvas.tokens.placeables[1].setTarget(false)");
  await gm.getByRole("tab", { name: "Helm" }).click();
  await gm.evaluate(createToolbarScript(`{ action: "hole" }`));
  yield { name: "macro: hole", press: gm.locator(TOOLBAR), reset };
}

async function* generateDialogCases(gm: Page): Cases {
  const dialog = ".bluewater-dialog";
  const options = gm.locator(`${SHEET} [data-command=critical][data-options]:visible`).first();
  const open = createOpenWindowCase("open a dialog", options, dialog);
  yield open;
  await options.click();
  yield {
    name: `dialog: ${CRITICAL}`,
    press: getButton(gm, dialog, CRITICAL),
    runs: FEWER_RUNS,
    reset: () => undoLastCard(gm).then(() => options.click()),
  };
  await open.reset();
}

async function* generateCardCases(gm: Page): Cases {
  const card = gm.locator(CARD).last();
  async function startLeak(): Promise<void> {
    await runMacro(gm, `await run(ship, { action: "leak" });`);
    await getButton(gm, CARD, "Undo").waitFor();
  }
  await startLeak();
  yield createOpenWindowCase("card: open a forecast", card.locator(".odds"), ".bluewater-forecast");
  yield {
    name: "card: unfold the dice",
    press: card.locator("[data-fold=dice] > summary"),
    shows: `${CARD} [data-fold=dice] > *`,
    runs: FEWER_RUNS,
    reset: () => undoLastCard(gm).then(startLeak),
  };
  const press = getButton(gm, CARD, "Undo");
  yield { name: "card: Undo", press, shows: `${CARD}.undone`, runs: FEWER_RUNS, reset: startLeak };
  await undoLastCard(gm);
}

async function* generateSeaCases(gm: Page, world: World): Cases {
  const reset = (): Promise<void> => undoLastCard(gm);
  await runMacro(gm, `await run(ship, { action: "set-sail", miles: 1000 });`);
  if (world === "large") {
    yield { name: "sheet: Round for 50 ships", press: getSheetButton(gm, "Round"), reset };
    return;
  }
  for (const name of ["Day", "Wait for the next event"]) {
    yield {
      name: `card: ${name}`,
      press: getButton(gm, `${CARD}:has([data-command])`, name),
      reset,
    };
  }
  await gm.evaluate(
    createToolbarScript(`{ action: "advance", seconds: "30 days", unattended: true }`),
  );
  yield { name: "macro: 30 days at sea", press: gm.locator(TOOLBAR), reset };
}

async function* generatePlayerCases(gm: Page, player: Page): Cases {
  await getActorEntry(player).click();
  const press = getSheetButton(player, "Round");
  yield { name: "a player's sheet: Round", press, reset: () => undoLastCard(gm) };
  await runMacro(player, `await ship.sheet.close();`);
  const tool = getButton(player, "#scene-controls", "Your station");
  yield createOpenWindowCase("open the station panel", tool, ".bluewater-station");
  await player.close();
}

async function* generateFleetPanelCases(gm: Page): Cases {
  await runMacro(gm, `${MUSTER} await ship.sheet.close();`);
  const [tool, panel] = [getButton(gm, "#scene-controls", "Fleet"), ".bluewater-fleet"];
  yield createOpenWindowCase("open the fleet panel", tool, panel);
  await tool.click();
  yield {
    name: "fleet panel: Round",
    press: getButton(gm, panel, "Round"),
    reset: () => undoLastCard(gm),
  };
  await getButton(gm, panel, "Close window").click();
}

async function* generateWorldCases(browser: Browser, url: string, world: World): Cases {
  const gm = await connectUser(browser, url, world, 0);
  if (world === "large") await runMacro(gm, CROWD);
  yield* generatePortCases(gm, world);
  yield* generateDialogCases(gm);
  yield* generateSearchCases(gm);
  yield* generateCardCases(gm);
  yield* generateSeaCases(gm, world);
  yield* generatePlayerCases(gm, await connectUser(browser, url, world, 1));
  yield* generateFleetPanelCases(gm);
  yield* generateHudCases(gm);
  await gm.close();
}

async function timeEach(cases: Cases, where: string): Promise<Timing[]> {
  const timings: Timing[] = [];
  for await (const clickCase of cases)
    timings.push(await timeCase({ ...clickCase, name: `${clickCase.name} (${where})` }));
  return timings;
}

export async function timeBrowser(): Promise<Timing[]> {
  const fakeFoundry = await startFakeFoundry(0);
  try {
    await using browser = await chromium.launch(getLaunchOptions());
    return [
      ...(await timeEach(generateWorldCases(browser, fakeFoundry.url, "small"), "small world")),
      ...(await timeEach(generateWorldCases(browser, fakeFoundry.url, "large"), "large world")),
      ...(await timeEach(generateBattleCases(browser, fakeFoundry.url, 2), "2 longships")),
      ...(await timeEach(generateBattleCases(browser, fakeFoundry.url, 20), "20 longships")),
      ...(await timeEach(generateLaneCases(browser, fakeFoundry.url), "200 ports")),
      ...(await timeEach(generateSceneRoundCases(browser, fakeFoundry.url, 20), "20 galleys")),
      ...(await timeEach(generatePrizeCases(browser, fakeFoundry.url), "a prize")),
      ...(await timeSheets(await connectUser(browser, fakeFoundry.url, "books", 0))),
    ];
  } finally {
    await fakeFoundry.close();
  }
}
