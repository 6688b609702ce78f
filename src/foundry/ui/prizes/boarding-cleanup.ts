/** Deletes the boarding scenes that nobody has used and that a click would no longer open. */
import { getRouter } from "../../commands/client.ts";
import { findScene } from "../../documents/tokens/positions.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { MODULE } from "../../platform/ids.ts";
import { isBoardingKeyCurrent } from "./boarding-ships.ts";

/** The keys that change without a user's edit. */
const IGNORED_KEYS = new Set(["_stats", "boardingChecksum", "boardingOrigin"]);

/** Covers every field and embedded document of `scene`, including whether it is active. */
export function getSceneChecksum(scene: Scene.Implementation): number {
  const json = JSON.stringify(scene.toObject(), (key, value: unknown) =>
    IGNORED_KEYS.has(key) ? undefined : value,
  );
  return new TextEncoder()
    .encode(json)
    .reduce((checksum, byte) => (Math.imul(checksum, 31) + byte) >>> 0, 0);
}

export function isSceneUnmodified(scene: Scene.Implementation): boolean {
  return scene.getFlag(MODULE, "boardingChecksum") === getSceneChecksum(scene);
}

function findObsoleteScenes(): Scene.Implementation[] {
  return game.scenes.filter((scene) => {
    const key = scene.getFlag(MODULE, "boarding");
    if (key === undefined || scene === game.scenes.active) return false;
    return !isBoardingKeyCurrent(key) && isSceneUnmodified(scene);
  });
}

export async function deleteObsoleteScenes(): Promise<void> {
  for (const scene of findObsoleteScenes()) await scene.delete();
}

/** Runs on every client after an Undo. Each leaves an obsolete scene, and the leader deletes it. */
export async function closeObsoleteScenes(): Promise<void> {
  const viewedScene = findObsoleteScenes().find((scene) => scene === getViewedScene());
  if (viewedScene) {
    const origin = game.user.isGM && findScene(viewedScene.getFlag(MODULE, "boardingOrigin"));
    await (origin || game.scenes.active)?.view();
  }
  if ((await getRouter()).isLeader()) await deleteObsoleteScenes();
}
