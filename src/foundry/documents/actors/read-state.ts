/** Reads what ship and crew actors store. */
import {
  ShipSchema,
  CrewSchema,
  adoptCrewSnapshot,
  validateState,
  type Result,
} from "../../../core/internal.ts";
import type { Crew, Ship } from "../../../core/index.ts";
import { getWitnessIds, type ShipLinks } from "./alongside.ts";
import { getCarriedCharacterIds, ownsCharacter, findShipsCarrying } from "./characters.ts";
import { type ModuleActor, isShip, isCrew, findActorByUuid } from "../../platform/actor-lookup.ts";
import { removeBaseActorLinks, type LinksInUse } from "./ship-links.ts";

function readSystemField(actor: ModuleActor, path: string): unknown {
  return foundry.utils.getProperty(actor, `system.${path}`);
}

export const worldLinks: LinksInUse = {
  isCrewAssigned: (crewUuid) => findShipsLinkedToCrew(crewUuid).length > 0,
  isCharacterCarried: (characterUuid) => findShipsCarrying([characterUuid]).length > 0,
};

/** Whether `actor` was imported without its Crew actor. If the snapshot is its own, that actor was deleted. */
function lacksExportedCrew(actor: ModuleActor, { crewLink, crewSnapshot }: Ship): boolean {
  if (!crewLink || !crewSnapshot) return false;
  // The UUID of an unlinked token's actor ends with the same id as that of its base actor.
  return crewSnapshot.shipId.split(".").at(-1) !== actor.id && !findActorByUuid(crewLink.id);
}

export function readShip(actor: ModuleActor): Result<Ship> {
  const readResult = validateState(ShipSchema, readSystemField(actor, "state"));
  if (!readResult.ok) return readResult;
  const ship = lacksExportedCrew(actor, readResult.value)
    ? adoptCrewSnapshot(readResult.value)
    : readResult.value;
  return { ok: true, value: actor.isToken ? removeBaseActorLinks(ship, worldLinks) : ship };
}

export function readCrew(actor: ModuleActor): Result<Crew> {
  return validateState(CrewSchema, readSystemField(actor, "state"));
}

export function readStamp(actor: ModuleActor): string {
  return String(readSystemField(actor, "stamp"));
}

/** A copy or an unlinked token starts with its original's stored revision, which this tells apart. */
export function getRevisionSuffix(actor: ModuleActor): string {
  return `.${actor.token?.id ?? actor.id}`;
}

/** Returns the id of the actor's last write, or "" if no command has written this actor. */
export function getRevision(actor: ModuleActor): string {
  const revision = String(readSystemField(actor, "revision"));
  return revision.endsWith(getRevisionSuffix(actor)) ? revision : "";
}

export function getNotes(actor: ModuleActor): string {
  return String(readSystemField(actor, "notes"));
}

/** Returns `undefined` if `ship` has no Crew actor or that actor was deleted. */
export function findLinkedCrew(ship: ModuleActor): ModuleActor | undefined {
  const crew = findActorByUuid(readSystemField(ship, "state.crewLink.id"));
  if (!crew || !isCrew(crew)) return undefined;
  return ship.isToken && findShipsLinkedToCrew(crew.uuid).length > 0 ? undefined : crew;
}

/** The link runs one way, from ship to crew, so that no second copy can become inconsistent. */
export function findShipsLinkedToCrew(crewUuid: string): ModuleActor[] {
  return game.actors.filter(
    (actor) => isShip(actor) && readSystemField(actor, "state.crewLink.id") === crewUuid,
  );
}

export function hasEngagementWith(ship: ModuleActor | undefined, uuid: string): boolean {
  return !!ship && [readSystemField(ship, "state.engaged")].flat().includes(uuid);
}

/** Returns the ships whose engagement with `ship` is mutual. A copied ship has none. */
export function getEngagedShipActors(ship: ModuleActor): ModuleActor[] {
  return [readSystemField(ship, "state.engaged")].flat().flatMap((uuid) => {
    const other = findActorByUuid(uuid);
    return other && hasEngagementWith(other, ship.uuid) ? [other] : [];
  });
}

/** Reads the fields without parsing the whole state, which may be damaged. */
function readLinks(ship: ModuleActor): ShipLinks {
  const launchedFrom = readSystemField(ship, "state.launchedFrom");
  return {
    party: getCarriedCharacterIds(ship).map((id) => ({ id })),
    engaged: [readSystemField(ship, "state.engaged")].flat().filter((id) => typeof id === "string"),
    launchedFrom: typeof launchedFrom === "string" ? launchedFrom : null,
  };
}

export function getStoredLinks(shipUuid: string): ShipLinks | undefined {
  const ship = findActorByUuid(shipUuid);
  return ship && readLinks(ship);
}

/** A player observes the ship that their character is on, and any that is alongside it as its boat or parent. */
export function canObserveActor(
  user: User.Implementation,
  actor: ModuleActor | undefined,
): boolean {
  if (user.isGM || !actor) return user.isGM;
  return (
    actor.testUserPermission(user, "OBSERVER") ||
    getWitnessIds(actor.uuid, getStoredLinks).some((id) => ownsCharacter(user, id))
  );
}
