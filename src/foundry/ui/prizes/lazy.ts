import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { loadChunk } from "../../platform/lazy-load.ts";
import type { FormValues } from "../common/form.ts";

export async function openTransferDialog(
  ship: ModuleActor,
  _action?: string,
  inputs: FormValues = {},
): Promise<void> {
  const chunk = await loadChunk(import("./transfer-dialog.ts"));
  await chunk.openTransferDialog(ship, inputs["target"]);
}

export async function openBoardingScene(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./boarding-scene.ts"))).openBoardingScene(ship);
}

export async function closeObsoleteBoardingScenes(): Promise<void> {
  if (!game.scenes.find((scene) => Boolean(scene.getFlag(MODULE, "boarding")))) return;
  await (await loadChunk(import("./boarding-cleanup.ts"))).closeObsoleteScenes();
}
