import { createRefusal, type Result } from "../../../core/internal.ts";
import type { Fleet } from "../../../core/index.ts";
import { getSceneBounds, getShipPositions, getViewedSceneId } from "../tokens/positions.ts";
import { getShipTokensByUuid, getViewedScene } from "../tokens/tokens.ts";
import { getCombatFeetPerPixel } from "../tokens/units.ts";
import { getObstacleShips, isShipReadable } from "./scene-ships.ts";
import { localizeRefusal } from "../../platform/localization.ts";
import { getFleetRules } from "./voyage-rules.ts";
import {
  findLinkedCrew,
  getEngagedShipActors,
  readCrew,
  readShip,
  findShipsLinkedToCrew,
} from "../actors/read-state.ts";
import { isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { loadFleetPorts } from "../ports/fleet-ports.ts";

/** Returns `actors` with their linked crews and ships, sorted by UUID. */
export function includeLinkedCrews(actors: Iterable<ModuleActor>): ModuleActor[] {
  const allActors = new Set(actors);
  for (const actor of allActors) {
    const linked = isShip(actor) ? [findLinkedCrew(actor)] : findShipsLinkedToCrew(actor.uuid);
    for (const linkedActor of linked) if (linkedActor) allActors.add(linkedActor);
  }
  return [...allActors].toSorted((a, b) => (a.uuid < b.uuid ? -1 : 1));
}

/** Returns the actors' state as a fleet, keyed by UUID so that an unlinked token is a separate ship. */
export function loadFleet(
  actors: readonly ModuleActor[],
  scene?: string,
  user?: User.Implementation,
): Result<Fleet> {
  const fleet: Fleet = { ships: {}, crews: {} };
  if (scene) {
    fleet.positions = getShipPositions(scene, actors, user);
    fleet.bounds = getSceneBounds(scene);
  }
  for (const actor of actors) {
    const readResult = isShip(actor) ? readShip(actor) : readCrew(actor);
    if (!readResult.ok) {
      const values = { actor: { ship: actor.uuid }, why: localizeRefusal(readResult.reason) };
      return { ok: false, reason: createRefusal("unreadable-actor", values) };
    }
    Object.assign(isShip(actor) ? fleet.ships : fleet.crews, { [actor.uuid]: readResult.value });
  }
  fleet.rules = getFleetRules(fleet.ships);
  loadFleetPorts(fleet);
  return { ok: true, value: fleet };
}

/** One ship or crew, with its linked crew or ship. */
export function loadFleetForActor(actor: ModuleActor): Result<Fleet> {
  return loadFleet(includeLinkedCrews([actor]));
}

/** Returns `ships` and every ship engaged with one of them, transitively. */
export function includeEngagedShips(ships: Iterable<ModuleActor>): ModuleActor[] {
  const allActors = new Set(ships);
  for (const ship of allActors)
    for (const other of getEngagedShipActors(ship)) allActors.add(other);
  return [...allActors];
}

/** Loads the readable ships that this user sees on the viewed scene, if it is at combat scale. */
export function loadVisibleSceneFleet(): Fleet | undefined {
  const scene = getViewedScene();
  if (!getCombatFeetPerPixel(scene)) return undefined;
  const ships = [...getShipTokensByUuid(scene).values()].map(({ actor }) => actor);
  const loadShips = (actors: ModuleActor[]): Result<Fleet> =>
    loadFleet(includeLinkedCrews(actors), getViewedSceneId());
  const allShips = loadShips(ships);
  const fleet = allShips.ok ? allShips : loadShips(ships.filter(isShipReadable));
  return fleet.ok ? fleet.value : undefined;
}

/** Loads `ship`, `target`, their engaged ships and any between them, with their positions on the viewed scene. */
export function loadFleetOnViewedScene(ship: ModuleActor, target?: ModuleActor): Result<Fleet> {
  const others = includeEngagedShips(target ? [ship, target] : [ship]);
  others.push(...getObstacleShips(getViewedSceneId(), ship, target));
  const fleet = loadFleet(includeLinkedCrews(others), getViewedSceneId());
  // Another ship's invalid state is reported on that ship's sheet.
  return fleet.ok ? fleet : loadFleetForActor(ship);
}
