/** Prompts for a scene's scale when a command needs it. */
import { loadChunk } from "../../platform/lazy-load.ts";
import { getCustomGridScale, getFeetPerGridSpace } from "../../documents/tokens/units.ts";
import type { LengthUnit } from "../../platform/length-units.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localizeRefusal, showWarning } from "../../platform/localization.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { warnOfDuplicateTokens } from "./duplicate-tokens.ts";
import { getViewedSceneId, areAllOnScene, checkCanAim } from "../../documents/tokens/positions.ts";

let pendingPrompt: Promise<void> | undefined;

/** Prompts the GM and stores the answer on the scene. Concurrent callers share one dialog. */
export function promptForScale(
  scene: Scene.Implementation,
  defaultUnit: LengthUnit,
): Promise<void> {
  pendingPrompt ??= loadChunk(import("./scale-dialog.ts"))
    .then(({ openScaleDialog }) =>
      openScaleDialog(scene, getCustomGridScale(scene) ?? { count: "", length: defaultUnit }, ""),
    )
    .finally(() => {
      pendingPrompt = undefined;
    });
  return pendingPrompt;
}

/** Prompts the GM if the units are unknown. Returns `undefined` if the dialog is dismissed. */
export async function ensureFeetPerGridSpace(
  scene: Scene.Implementation,
  defaultUnit: LengthUnit,
): Promise<number | undefined> {
  if (!getFeetPerGridSpace(scene)) await promptForScale(scene, defaultUnit);
  return getFeetPerGridSpace(scene);
}

/** Call before a command that is measured from tokens. If it returns `false`, the user has been warned. */
export async function ensureSceneScale(ship: ModuleActor, target: ModuleActor): Promise<boolean> {
  const [scene, reason] = [
    getViewedScene(),
    checkCanAim(game.user, getViewedSceneId(), ship, target),
  ];
  if (reason) showWarning(localizeRefusal(reason));
  if (reason || !scene || !areAllOnScene(scene, [ship, target])) return !reason;
  for (const actor of [ship, target]) warnOfDuplicateTokens(actor, scene);
  return (await ensureFeetPerGridSpace(scene, "feet")) !== undefined;
}
