/** The ships on a scene that a command or a preview needs besides those that it names. */
import { isSteered } from "../../../core/internal.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { findLinkedCrew, readCrew, readShip } from "../actors/read-state.ts";
import { findScene } from "../tokens/positions.ts";
import { getDistanceToSegment } from "../tokens/token-geometry.ts";
import { getShipTokensByUuid, getTokenCentre, type ShipToken } from "../tokens/tokens.ts";
import { getCombatFeetPerPixel } from "../tokens/units.ts";

/** More than the distance at which any third hull could block a shot or a move alongside. */
const OBSTACLE_MARGIN_FEET = 400;

/** A ship with invalid state is omitted, so that it does not block the others. */
export function isShipReadable(ship: ModuleActor): boolean {
  const crew = findLinkedCrew(ship);
  return readShip(ship).ok && (!crew || readCrew(crew).ok);
}

function isShipSteered({ actor }: ShipToken): boolean {
  const stored = readShip(actor);
  return stored.ok && !stored.value.sunk && isSteered(stored.value);
}

/**
 * Returns every ship on the scene, hidden or not, if one of `ships` is on it and any ship there
 * has a helm order or a stance. The result is empty if time passes for `ships` alone.
 */
export function getSceneRoundShips(
  sceneId: string | undefined,
  ships: readonly ModuleActor[],
): ModuleActor[] {
  const scene = findScene(sceneId);
  if (!getCombatFeetPerPixel(scene)) return [];
  const tokensByUuid = getShipTokensByUuid(scene);
  if (!ships.some(({ uuid }) => tokensByUuid.has(uuid))) return [];
  const tokens = [...tokensByUuid.values()];
  const sceneShips = tokens.map(({ actor }) => actor);
  // If `ships` has them all, as in the fleet panel's round, there is no ship to add or to validate.
  if (sceneShips.every((ship) => ships.includes(ship))) return [];
  return tokens.some(isShipSteered) ? sceneShips.filter(isShipReadable) : [];
}

/** Returns the other unhidden ships that are near the line from `ship` to `target`. */
export function getObstacleShips(
  sceneId: string | undefined,
  ship: ModuleActor,
  target: ModuleActor | undefined,
): ModuleActor[] {
  const scene = target && findScene(sceneId);
  const feetPerPixel = getCombatFeetPerPixel(scene);
  if (!target || !feetPerPixel) return [];
  const tokensByUuid = getShipTokensByUuid(scene);
  const [from, to] = [tokensByUuid.get(ship.uuid), tokensByUuid.get(target.uuid)];
  if (!from || !to) return [];
  const [start, end] = [getTokenCentre(from), getTokenCentre(to)];
  const isNearLine = (token: ShipToken): boolean =>
    getDistanceToSegment(getTokenCentre(token), start, end) * feetPerPixel <= OBSTACLE_MARGIN_FEET;
  return [...tokensByUuid.values()]
    .filter((token) => token !== from && token !== to && !token.hidden && isNearLine(token))
    .map(({ actor }) => actor)
    .filter(isShipReadable);
}
