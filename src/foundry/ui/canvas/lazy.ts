/** Lazy-loading entry points. Static imports of these files would load them at startup. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { loadChunk } from "../../platform/lazy-load.ts";

/** Resolves when the route has been submitted or cancelled. */
export async function plotRoute(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./plot-route.ts"))).plotRoute(ship);
}

export async function openHelmTool(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./helm-tool.ts"))).openHelmTool(ship);
}

export async function placeStranger(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./encounter-token.ts"))).placeStranger(ship);
}

export async function chaseStranger(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./encounter-token.ts"))).chaseStranger(ship);
}
