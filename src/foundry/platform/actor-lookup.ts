/** Finds actors by UUID, and tests their type. */
import { CREW, SHIP } from "./ids.ts";

/** The actor in the world, or on one of its tokens, that has this UUID. */
export function findAnyActorByUuid(uuid: unknown): Actor.Implementation | undefined {
  if (typeof uuid !== "string" || !/^(Actor|Scene)\.[\w.]+$/.test(uuid)) return undefined;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? found : undefined;
}

export type ModuleActor = Actor.Implementation;

export function isShip(actor: unknown): boolean {
  return actor instanceof Actor && actor.type === SHIP;
}

export function isCrew(actor: unknown): boolean {
  return actor instanceof Actor && actor.type === CREW;
}

export function isShipOrCrew(actor: unknown): actor is ModuleActor {
  return isShip(actor) || isCrew(actor);
}

/** The ship or crew in the world, or on one of its tokens, that has this UUID. */
export function findActorByUuid(uuid: unknown): ModuleActor | undefined {
  const found = findAnyActorByUuid(uuid);
  return isShipOrCrew(found) ? found : undefined;
}

/** True for any actor other than a ship or crew, including monsters and hirelings. */
export function isCharacter(actor: unknown): boolean {
  return actor instanceof Actor && !isShipOrCrew(actor);
}
