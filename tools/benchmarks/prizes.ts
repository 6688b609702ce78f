/** Takes a prize from the surrender's card, and opens the transfer dialog. */
import type { Browser } from "@playwright/test";
import {
  CARD,
  type Cases,
  connectUser,
  createOpenWindowCase,
  FEWER_RUNS,
  runMacro,
  undoLastCard,
} from "./clicks.ts";

const SURRENDER = `
  const target = game.actors.getName("Halcyon");
  await run(target, { action: "open-purse", sum: 24000 });
  await run(ship, { action: "grapple", target, willing: true, force: true });
  await run(target, { action: "strike-colours" });`;

export async function* generatePrizeCases(browser: Browser, url: string): Cases {
  const gm = await connectUser(browser, url, "prize", 0);
  await runMacro(gm, SURRENDER);
  const press = gm.locator(CARD).getByRole("button", { name: "Take as a prize" }).last();
  yield { name: "card: Take as a prize", press, runs: FEWER_RUNS, reset: () => undoLastCard(gm) };
  await press.click();
  const transfer = gm.locator(CARD).getByRole("button", { name: "Transfer…" }).last();
  yield createOpenWindowCase("card: open the transfer dialog", transfer, ".bluewater-dialog");
  await gm.close();
}
