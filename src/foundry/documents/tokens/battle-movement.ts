/** The token poses for the positions that a command gives ships in a battle. */
import type { Positions } from "../../../core/internal.ts";
import type { Fleet } from "../../../core/index.ts";
import { type Point, getTokenRotation } from "./token-geometry.ts";
import { findScene } from "./positions.ts";
import { getTokenCorner, getShipTokensByUuid } from "./tokens.ts";
import { getCombatFeetPerPixel } from "./units.ts";

export function getMovedShipIds(
  { positions: previous = {} }: Fleet,
  { positions: current = {} }: Fleet,
): string[] {
  return Object.keys(current).filter(
    (uuid) => JSON.stringify(current[uuid]) !== JSON.stringify(previous[uuid]),
  );
}

/** Returns, by token UUID, the poses of `ships` at `positions`. */
export function getBattlePoses(
  sceneId: string | undefined,
  ships: readonly string[],
  positions: Positions = {},
): Record<string, Point & { rotation: number }> {
  const scene = ships.length > 0 ? findScene(sceneId) : undefined;
  const scale = getCombatFeetPerPixel(scene);
  if (!scene || !scale) return {};
  const entries = [...getShipTokensByUuid(scene)].flatMap(([uuid, token]) => {
    const to = ships.includes(uuid) && positions[uuid];
    if (!to) return [];
    const corner = getTokenCorner({ x: to.x / scale, y: to.y / scale }, token);
    return [[token.uuid, { ...corner, rotation: getTokenRotation(to.heading) }] as const];
  });
  return Object.fromEntries(entries);
}
