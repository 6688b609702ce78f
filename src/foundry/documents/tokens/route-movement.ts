import * as v from "valibot";
import type { Fleet } from "../../../core/index.ts";
import { getShipBook } from "../../../core/internal.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { type Point, getTokenRotation } from "./token-geometry.ts";
import { getFormationPoint, isSamePoint } from "./formation.ts";
import { getTokenCorner, getTokenHalfSize, getShipTokens } from "./tokens.ts";

export const RoutePositionsSchema = v.record(
  v.string(),
  v.object({
    scene: v.string(),
    x: v.number(),
    y: v.number(),
    bearing: v.number(),
    formationIndex: v.optional(v.number(), 0),
  }),
);
type RoutePositions = v.InferOutput<typeof RoutePositionsSchema>;

/** Ships that share a point are numbered in the order of their UUIDs, so that each keeps its side. */
function getRoutePositions(fleet: Fleet): RoutePositions {
  const positions: RoutePositions = {};
  for (const uuid of Object.keys(fleet.ships).toSorted()) {
    const ship = fleet.ships[uuid];
    const point = ship && getShipBook(ship).getRoutePoint?.(ship);
    if (!point) continue;
    const { length } = Object.values(positions).filter((other) => isSamePoint(other, point));
    positions[uuid] = { ...point, formationIndex: length };
  }
  return positions;
}

/** Returns, by ship UUID, each estimated route position that has changed. */
export function getChangedRoutePositions(before: Fleet, after: Fleet): RoutePositions {
  const previous = getRoutePositions(before);
  return Object.fromEntries(
    Object.entries(getRoutePositions(after)).filter(
      ([uuid, position]) => JSON.stringify(position) !== JSON.stringify(previous[uuid]),
    ),
  );
}

/** Returns, by token UUID, the poses of the ships at `positions`. */
export function getRoutePoses(
  positions: RoutePositions,
): Record<string, Point & { rotation: number }> {
  const ships = Object.entries(positions).flatMap(([uuid, position]) => {
    const [scene, ship] = [game.scenes.get(position.scene), findActorByUuid(uuid)];
    return scene && ship ? [{ scene, position, tokens: getShipTokens(ship, scene) }] : [];
  });
  const poses: Record<string, Point & { rotation: number }> = {};
  for (const { position, tokens } of ships) {
    const halfSizes = ships
      .filter((other) => isSamePoint(other.position, position))
      .flatMap((other) => other.tokens.map((token) => getTokenHalfSize(token)));
    const spacingPixels = 2 * Math.max(0, ...halfSizes.map(({ x }) => x));
    const centre = getFormationPoint(position, position.formationIndex, spacingPixels);
    for (const token of tokens) {
      poses[token.uuid] = {
        ...getTokenCorner(centre, token),
        rotation: getTokenRotation(position.bearing),
      };
    }
  }
  return poses;
}
