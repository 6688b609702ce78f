/** Times a real click in the fake Foundry, until its result is painted. */
import type { Browser, Locator, Page } from "@playwright/test";
import { USERS } from "../fake-foundry/server/world.ts";
import { requestedRunCount, isRequested } from "./arguments.ts";
import type { Timing } from "./report.ts";

const RUNS = 40;
/** For a case that only shows something, and writes nothing. */
export const FEWER_RUNS = 20;
/** Long enough for the last click's redraws to be over, and for no two to be a double click. */
const PAUSE_MS = 200;
const ACTION_TIMEOUT_MS = 8000;
const REDRAW_TIMEOUT_MS = 500;
const SETTLING_MS = 1000;
export const CARD = ".bluewater-card";

/** Starts a timer at the next click or key press, and stops it when a new match for `selector` is painted. */
function installClickTimer(selector: string): void {
  const known = document.querySelectorAll(selector).length;
  const timed = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`No new match for ${selector} within 5 s`)), 5000);
    let clicked = 0;
    for (const type of ["click", "contextmenu", "keydown"])
      addEventListener(type, (event) => (clicked ||= event.timeStamp), {
        capture: true,
        once: true,
      });
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll(selector).length <= known) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
    });
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
  });
  Object.assign(globalThis, { timed });
}

export interface Case {
  name: string;
  press: Locator;
  /** Replaces the click on `press`. */
  trigger?(): Promise<void>;
  shows?: string;
  runs?: number;
  pauseMs?: number;
  /** Restores the state for the next run. */
  reset(): Promise<unknown>;
}

/** A generator, so that it can set up the world between cases. */
export type Cases = AsyncGenerator<Case, void>;

/** `Locator.click` would run its hit test in the page, inside the timed interval. */
async function clickMouse({ mouse }: Page): Promise<void> {
  await mouse.down();
  await mouse.up();
}

/** A case that the command line filters out has no samples. */
export async function timeCase({
  name,
  press,
  shows = CARD,
  runs = RUNS,
  pauseMs = PAUSE_MS,
  ...rest
}: Case): Promise<Timing> {
  const page = press.page();
  const samplesMs: number[] = [];
  const requested = isRequested(name) ? (requestedRunCount ?? runs) : 0;
  await page.bringToFront();
  while (samplesMs.length < requested) {
    if (!rest.trigger) await press.hover();
    await page.evaluate(installClickTimer, shows);
    await (rest.trigger?.() ?? clickMouse(page));
    const sampleMs = await page.evaluate<number>("timed").catch((cause: unknown) => {
      throw new Error(`Run ${samplesMs.length + 1} of "${name}" showed no result`, { cause });
    });
    samplesMs.push(sampleMs);
    await rest.reset();
    await page.waitForTimeout(pauseMs);
  }
  return { name, samplesMs };
}

/** Page script: `ship` is the party's ship, and `run` the macro API. */
export const MACRO = `const ship = game.actors.get("seaWolf000000001"), { run } = game.modules.get("bluewater").api;`;

export function runMacro(page: Page, script: string): Promise<unknown> {
  return page.evaluate(`(async () => { ${MACRO} ${script} })()`);
}

export async function connectUser(
  browser: Browser,
  url: string,
  world: string,
  client: number,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(ACTION_TIMEOUT_MS);
  await page.goto(`${url}?world=${world}&user=${USERS[client]?._id}`);
  await page.locator("body[data-ready]").waitFor();
  await page.waitForTimeout(SETTLING_MS);
  return page;
}

export function getButton(page: Page, within: string, name: string): Locator {
  return page.locator(within).last().getByRole("button", { name, exact: true });
}

/** Undoes the last card's command. */
export async function undoLastCard(gm: Page): Promise<void> {
  const undo = getButton(gm, CARD, "Undo");
  // A card that is being redrawn has no button for a moment. One that changed nothing, such as a
  // critical that strikes an officer, never has.
  await undo.waitFor({ timeout: REDRAW_TIMEOUT_MS }).catch(() => undefined);
  if (!(await undo.isVisible())) return;
  await undo.click();
  await gm.locator(CARD).last().getByText("Undone").waitFor();
}

/** Returns a case that opens a window, and closes it after each run. */
export function createOpenWindowCase(name: string, press: Locator, shows: string): Case {
  const reset = (): Promise<void> => getButton(press.page(), shows, "Close window").click();
  return { name, press, shows, reset, runs: FEWER_RUNS };
}
