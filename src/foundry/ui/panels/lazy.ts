/** Lazy-loading entry points for the panels. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { loadChunk } from "../../platform/lazy-load.ts";

/** With `ship` and `action`, the panel starts a move draft for them. */
export async function openBattlePanel(ship?: ModuleActor, action?: string): Promise<void> {
  await (await loadChunk(import("./battle/panel.ts"))).openBattlePanel(ship, action);
}

export async function openFleetPanel(): Promise<void> {
  await (await loadChunk(import("./fleet/panel.ts"))).openFleetPanel();
}

export async function openStationPanel(): Promise<void> {
  await (await loadChunk(import("./station/panel.ts"))).openStationPanel();
}
