/** Where ships are, for the rules to measure from. */
import type { Fleet, Refusal } from "../../../core/index.ts";
import { createRefusal, type Positions } from "../../../core/internal.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { getShipHeading } from "./token-geometry.ts";
import { getTokenCentre, getViewedScene, getShipTokensByUuid, getShipTokens } from "./tokens.ts";
import { getCombatFeetPerPixel, getFeetPerGridSpace } from "./units.ts";

export function findScene(id: string | undefined): Scene.Implementation | undefined {
  return id === undefined ? undefined : game.scenes.get(id);
}

/** Returns the positions of the `ships` that `user` can see, or none if the scene is not at combat scale. */
export function getShipPositions(
  sceneId: string | undefined,
  ships: readonly ModuleActor[],
  user: User.Implementation = game.user,
): Positions {
  const scene = findScene(sceneId);
  const scale = getCombatFeetPerPixel(scene);
  if (!scale) return {};
  const visibleTokens = getShipTokensByUuid(scene, user);
  const positions: Positions = {};
  for (const { uuid } of ships) {
    const token = visibleTokens.get(uuid);
    if (!token) continue;
    const { x, y } = getTokenCentre(token);
    positions[uuid] = {
      x: x * scale,
      y: y * scale,
      heading: getShipHeading(token._source.rotation),
    };
  }
  return positions;
}

/** Returns the scene's area without its padding, in the feet of `getShipPositions`. */
export function getSceneBounds(sceneId: string | undefined): Fleet["bounds"] {
  const scene = findScene(sceneId);
  const scale = getCombatFeetPerPixel(scene);
  if (!scene || !scale) return undefined;
  const { x, y, width, height } = scene.dimensions.sceneRect;
  return {
    left: x * scale,
    top: y * scale,
    right: (x + width) * scale,
    bottom: (y + height) * scale,
  };
}

export function getHiddenShipUuids(sceneId: string | undefined): Set<string> {
  const entries = [...getShipTokensByUuid(findScene(sceneId))];
  return new Set(entries.flatMap(([uuid, { hidden }]) => (hidden ? [uuid] : [])));
}

/** The ships on a scene whose tokens are not hidden. */
export function getUnhiddenShips(sceneId: string | undefined): ModuleActor[] {
  return [...getShipTokensByUuid(findScene(sceneId)).values()].flatMap(({ hidden, actor }) =>
    hidden ? [] : [actor],
  );
}

/**
 * Returns the id of the scene that ships are measured and moved on. A boarding scene has no ships'
 * tokens, so it stands for the scene that it was opened from.
 */
export function getViewedSceneId(): string | undefined {
  const scene = getViewedScene();
  const origin = findScene(scene?.getFlag(MODULE, "boardingOrigin"));
  return (origin && getShipTokensByUuid(scene).size === 0 ? origin : scene)?.id ?? undefined;
}

export function areAllOnScene(scene: Scene.Implementation, pair: readonly ModuleActor[]): boolean {
  return pair.every((ship) => getShipTokens(ship, scene).length > 0);
}

/**
 * Refuses a player's attack that involves a token they cannot see. Measuring the range would reveal
 * its position, and skipping the measurement would let them ignore range.
 */
export function checkCanAim(
  user: User.Implementation,
  sceneId: string | undefined,
  ship: ModuleActor,
  target: ModuleActor | undefined,
): Refusal | undefined {
  const scene = findScene(sceneId);
  if (user.isGM || !scene || !target || !areAllOnScene(scene, [ship, target])) return undefined;
  const visibleTokens = getShipTokensByUuid(scene, user);
  const unseen = [ship, target].find(({ uuid }) => !visibleTokens.has(uuid));
  if (unseen) return createRefusal("not-on-view", { ship: { ship: unseen.uuid } });
  return getFeetPerGridSpace(scene)
    ? undefined
    : createRefusal("scale-unknown", { units: scene.grid.units });
}
