/** Lazy-loading entry points. Static imports of these files would load them at startup. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { loadChunk } from "../../platform/lazy-load.ts";

export async function openPortsPanel(): Promise<void> {
  await (await loadChunk(import("./panel.ts"))).openPortsPanel();
}

export async function openSailTo(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./sail-to.ts"))).openSailTo(ship);
}

export async function linkTypedPorts(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./link-ports.ts"))).linkTypedPorts(ship);
}

export async function drawLanes(): Promise<void> {
  (await loadChunk(import("./lane-lines.ts"))).drawLanes();
}

export function loadPortView(): Promise<typeof import("./port-view.ts")> {
  return loadChunk(import("./port-view.ts"));
}
