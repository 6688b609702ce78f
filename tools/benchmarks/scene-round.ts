/** One round from the fleet panel, for two lines of galleys that all have a stance. */
import type { Browser } from "@playwright/test";
import {
  type Cases,
  connectUser,
  FEWER_RUNS,
  getButton,
  runMacro,
  undoLastCard,
} from "./clicks.ts";

/** The fake Foundry draws the last round's shots and smoke in software, for this long. */
const EFFECTS_MS = 4200;

/** The lines start 600 feet apart, so that the timed round has both movement and shots. */
function createFightScript(shipCount: number): string {
  return `
    for (const token of canvas.scene.tokens.contents) await token.delete();
    await canvas.scene.update({ grid: { distance: 30 } });
    const { core } = game.modules.get("bluewater").api;
    const ships = await Actor.createDocuments(Array.from({ length: ${shipCount} }, (_, index) => {
      const state = core.launch(undefined, "first-edition/large-galley", { id: "a" }).ships.a;
      state.tactics.allegiance = index % 2 ? "party" : "enemy";
      const prototypeToken = { width: 1, height: 4, actorLink: true };
      return { name: "Galley " + index, type: ship.type, system: { state }, prototypeToken };
    }));
    const drafts = await Promise.all(ships.map((document, index) => document.getTokenDocument({
      x: 400 + 400 * Math.floor(index / 2), y: index % 2 ? 2200 : 1200, rotation: index % 2 ? 180 : 0 })));
    await canvas.scene.createEmbeddedDocuments("Token", drafts.map((document) => document.toObject()));
    for (const [index, document] of ships.entries()) {
      const result = await run(document, { action: "set-stance", stance: index % 2 ? "stand-off" : "board" });
      if (!result.ok) throw new Error(result.message);
    }`;
}

export async function* generateSceneRoundCases(
  browser: Browser,
  url: string,
  shipCount: number,
): Cases {
  const gm = await connectUser(browser, url, `scene-round-${shipCount}`, 0);
  await runMacro(gm, createFightScript(shipCount));
  await getButton(gm, "#scene-controls", "Fleet").click();
  const press = getButton(gm, ".bluewater-fleet", "Round");
  const reset = (): Promise<void> => undoLastCard(gm);
  yield {
    name: "fleet panel: Round, with stances",
    press,
    runs: FEWER_RUNS,
    pauseMs: EFFECTS_MS,
    reset,
  };
  await gm.close();
}
