/** The links from ships to the actors of their characters. */
import * as v from "valibot";
import { findAnyActorByUuid, isShip, type ModuleActor } from "../../platform/actor-lookup.ts";

type AnyActor = Actor.Implementation;

const IdListSchema = v.array(v.object({ id: v.string() }));

/** The ids in a ship's stored party, or in the `characters` of a command. */
export function parseCharacterIds(list: unknown): string[] {
  return v.is(IdListSchema, list) ? list.map(({ id }) => id) : [];
}

export function getCarriedCharacterIds(ship: AnyActor): string[] {
  return parseCharacterIds(foundry.utils.getProperty(ship, "system.state.party"));
}

/** The link runs one way, from ship to character, as it does to a crew. */
export function findShipsCarrying(ids: readonly string[]): AnyActor[] {
  if (ids.length === 0) return [];
  return game.actors.filter((actor) =>
    getCarriedCharacterIds(actor).some((id) => ids.includes(id)),
  );
}

export function ownsCharacter(user: User.Implementation, id: string): boolean {
  return findAnyActorByUuid(id)?.testUserPermission(user, "OWNER") ?? false;
}

/** Returns the world's ships that list a character whom `user` owns. */
export function findShipsCarryingUser(user: User.Implementation): ModuleActor[] {
  return game.actors
    .filter(isShip)
    .filter((ship) => getCarriedCharacterIds(ship).some((id) => ownsCharacter(user, id)));
}
