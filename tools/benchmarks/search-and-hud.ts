/** The sheet's action search and the token HUD. */
import type { Page } from "@playwright/test";
import { type Cases, FEWER_RUNS, getButton, undoLastCard } from "./clicks.ts";

const HUD = "#token-hud";

/** The ship's sheet must be open. */
export async function* generateSearchCases(gm: Page): Cases {
  const press = gm.getByRole("combobox", { name: "Find an action" });
  await press.focus();
  yield {
    name: "search: the first letter",
    press,
    trigger: () => press.press("s"),
    shows: ".search [role=option]",
    runs: FEWER_RUNS,
    reset: () => press.fill(""),
  };
  await press.fill("leak");
  yield {
    name: "search: run the first result",
    press,
    trigger: () => press.press("Enter"),
    runs: FEWER_RUNS,
    reset: () => undoLastCard(gm).then(() => press.fill("leak")),
  };
  await press.fill("");
}

/** Page script: the position of the party's ship on the board, in CSS pixels. */
const TOKEN_POSITION = `(() => {
  const { x, y } = canvas.stage.toGlobal(canvas.tokens.placeables[0].center);
  return { x, y };
})()`;

export async function* generateHudCases(gm: Page): Cases {
  await gm.evaluate("canvas.animatePan(canvas.tokens.placeables[0].center)");
  const press = gm.locator("#board");
  const position = await gm.evaluate<{ x: number; y: number }>(TOKEN_POSITION);
  const openHud = (): Promise<void> =>
    press.click({ position, button: "right", modifiers: ["Shift"] });
  yield {
    name: "open the token HUD",
    press,
    trigger: openHud,
    shows: `${HUD} button`,
    runs: FEWER_RUNS,
    reset: () => gm.locator(HUD).evaluate((hud) => hud.remove()),
  };
  await openHud();
  yield {
    name: "token HUD: Roll a critical hit",
    press: getButton(gm, HUD, "Roll a critical hit"),
    runs: FEWER_RUNS,
    reset: () => undoLastCard(gm),
  };
}
