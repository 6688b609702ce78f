/** The battle panel, with two lines of longships on the scene. */
import type { Browser } from "@playwright/test";
import {
  getButton,
  type Cases,
  FEWER_RUNS,
  connectUser,
  runMacro,
  createOpenWindowCase,
  undoLastCard,
} from "./clicks.ts";

const PANEL = ".bluewater-battle";

function createBattleScript(count: number): string {
  return `
    for (const token of canvas.scene.tokens.contents) await token.delete();
    const { core } = game.modules.get("bluewater").api;
    const ships = await Actor.createDocuments(Array.from({ length: ${count} }, (_, index) => {
      const state = core.launch(undefined, "ragnarok/snekkja", { id: "a" }).ships.a;
      state.orders.side = index % 2 ? "wolves" : "ravens";
      const prototypeToken = { width: 5, height: 12, actorLink: true };
      return { name: "Longship " + index, type: ship.type, system: { state }, prototypeToken };
    }));
    const drafts = await Promise.all(ships.map((document, index) => document.getTokenDocument({
      x: 300 + 400 * Math.floor(index / 2), y: index % 2 ? 3000 : 300, rotation: index % 2 ? 180 : 0 })));
    await canvas.scene.createEmbeddedDocuments("Token", drafts.map((document) => document.toObject()));
    const begun = await run(ships[0], { action: "begin-battle", windless: true });
    if (!begun.ok) throw new Error(begun.message);`;
}

export async function* generateBattleCases(browser: Browser, url: string, ships: number): Cases {
  const gm = await connectUser(browser, url, `battle-${ships}`, 0);
  await runMacro(gm, createBattleScript(ships));
  const tool = getButton(gm, "#scene-controls", "Battle");
  yield createOpenWindowCase("open the battle panel", tool, PANEL);
  await tool.click();
  const press = getButton(gm, `${PANEL} .helm`, "Move");
  yield { name: "battle panel: Move", press, runs: FEWER_RUNS, reset: () => undoLastCard(gm) };
  await gm.close();
}
