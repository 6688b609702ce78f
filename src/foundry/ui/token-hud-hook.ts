import { isShip } from "../platform/actor-lookup.ts";
import { loadChunk } from "../platform/lazy-load.ts";

interface TokenHud {
  document: TokenDocument.Implementation | undefined;
}

async function extendTokenHud(hud: TokenHud, element: HTMLElement): Promise<void> {
  const token = hud.document;
  element.querySelector(".bluewater-hud")?.remove();
  if (!token?.actor || !isShip(token.actor)) return;
  const { addShipControls } = await loadChunk(import("./canvas/token-hud.ts"));
  // The HUD may have moved to another token while the chunk was loading.
  if (hud.document === token) addShipControls(token.actor, element);
}

export function registerTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => void extendTokenHud(hud, element));
}
