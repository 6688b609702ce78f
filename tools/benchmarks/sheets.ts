/** Opens a sheet and each of its tabs for every book, and for a ship with a long history. */
import type { Page } from "@playwright/test";
import { getButton, FEWER_RUNS, runMacro, createOpenWindowCase, timeCase } from "./clicks.ts";
import type { Timing } from "./report.ts";

const SHEET = ".bluewater-sheet";
/** A tab change causes no re-render, and another tab is clicked between runs. */
const TAB_PAUSE_MS = 50;

/** Each ship's name, its vessel id, and a page script that runs commands on `actor` before timing. */
const SHIPS: readonly (readonly [string, string, string?])[] = [
  ["second-edition", "second-edition/trireme"],
  ["Bhakashal", "bhakashal/small-galley"],
  ["Ragnarok", "ragnarok/snekkja"],
  ["first-edition", "first-edition/hardpoint-frigate"],
  [
    "a long history",
    "first-edition/large-sailing-ship",
    `await run(actor, { action: "advance", seconds: "1 day" });
     await run(actor, { action: "open-purse" });
     for (let row = 0; row < 40; row++) {
       await run(actor, { action: "stow-cargo", cargoName: "Wine" });
       await run(actor, { action: "pay-in", sum: 100 });
     }
     await run(actor, { action: "set-sail", miles: 20000 });
     await run(actor, { action: "advance", seconds: "59 days", unattended: true });`,
  ],
];

async function timeTabs(gm: Page, ship: string): Promise<Timing[]> {
  const tabs = await gm.locator(SHEET).getByRole("tab").all();
  const timings: Timing[] = [];
  for (const [index, press] of tabs.entries()) {
    const reset = async (): Promise<void> => tabs.at(index - 1)?.click();
    await reset();
    timings.push(
      await timeCase({
        name: `tab: ${await press.textContent()} (${ship})`,
        press,
        shows: `section.active[data-tab=${await press.getAttribute("data-tab")}]`,
        runs: FEWER_RUNS,
        pauseMs: TAB_PAUSE_MS,
        reset,
      }),
    );
  }
  return timings;
}

export async function timeSheets(gm: Page): Promise<Timing[]> {
  const typesButton = getButton(gm, "#actors", "Vessel Types");
  const timings = [
    await timeCase(
      createOpenWindowCase("open Vessel Types", typesButton, ".bluewater-vessel-types"),
    ),
  ];
  const close = (): Promise<void> => getButton(gm, SHEET, "Close window").click();
  for (const [name, vessel, history = ""] of SHIPS) {
    await runMacro(
      gm,
      `const state = game.modules.get("bluewater").api.core.launch(undefined, "${vessel}", { id: "a" }).ships.a;
       const [actor] = await Actor.createDocuments([{ name: "${name}", type: ship.type, system: { state } }]);
       ${history}`,
    );
    const press = gm.locator("#actors").getByText(name, { exact: true });
    timings.push(await timeCase(createOpenWindowCase(`open the sheet (${name})`, press, SHEET)));
    await press.click();
    await gm.locator(SHEET).waitFor();
    timings.push(...(await timeTabs(gm, name)));
    await close();
    await runMacro(gm, `await game.actors.find(({ name }) => name === "${name}").delete();`);
  }
  return timings;
}
