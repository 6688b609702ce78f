import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { loadChunk } from "../../platform/lazy-load.ts";

export async function embarkCharacter(
  ship: ModuleActor,
  character: Actor.Implementation,
): Promise<void> {
  await (await loadChunk(import("./embark.ts"))).embarkCharacters(ship, [character], false);
}

export async function putOverboard(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./embark.ts"))).putOverboard(ship);
}

export async function takeToBoat(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./lifeboat-dialog.ts"))).takeToBoat(ship);
}
