/** Copies a character's stats from its actor into the ship's record. */
import {
  createRefusal,
  CHARACTER_STAT_INPUTS,
  type Person,
  type Result,
} from "../../../core/internal.ts";
import type { Fleet } from "../../../core/index.ts";
import { getCharacterStats } from "../../game-systems/character-access.ts";
import { isCharacter, findAnyActorByUuid } from "../../platform/actor-lookup.ts";
import { parseCharacterIds } from "../actors/characters.ts";

const ARMOURS = { none: "no-armour", leather: "leather-armour", metal: "metal-armour" } as const;

/** Returns the stats that `actor` has, clamped to the core's limits. */
function readClampedStats(actor: Actor.Implementation): Partial<Person["figures"]> {
  const sheetStats = getCharacterStats(actor);
  const numbers = Object.entries(CHARACTER_STAT_INPUTS).flatMap(([name, { min, max }]) => {
    const value = sheetStats[name as keyof typeof CHARACTER_STAT_INPUTS];
    return value === undefined ? [] : [[name, Math.min(max, Math.max(min, Math.round(value)))]];
  });
  const armour = sheetStats.armour && { armour: ARMOURS[sheetStats.armour] };
  return { ...Object.fromEntries(numbers), ...armour } as Partial<Person["figures"]>;
}

function refreshCharacter(person: Person): Person {
  const actor = findAnyActorByUuid(person.id);
  if (!actor) return { ...person, deleted: true };
  const stats = { ...person.figures, ...readClampedStats(actor) };
  return { ...person, name: actor.name, deleted: false, figures: stats };
}

/** Returns the fleet with every character reread, so that a new level or a deletion counts at once. */
export function refreshCharacterStats(fleet: Fleet): Fleet {
  const ships = Object.entries(fleet.ships).map(([id, ship]) => [
    id,
    { ...ship, party: ship.party.map(refreshCharacter) },
  ]);
  return { ...fleet, ships: Object.fromEntries(ships) as Fleet["ships"] };
}

/** An `embark` command needs only each character's UUID. The name and stats come from the actor. */
export function resolveCommandCharacters<RawCommand extends Record<string, unknown>>(
  command: RawCommand,
): Result<RawCommand> {
  const ids = parseCharacterIds(command["characters"]);
  const actors = ids
    .map(findAnyActorByUuid)
    .filter((actor) => actor !== undefined)
    .filter(isCharacter);
  if (actors.length < ids.length) return { ok: false, reason: createRefusal("no-such-actor") };
  const characters = actors.map((character) => ({
    id: character.uuid,
    name: character.name,
    ...readClampedStats(character),
  }));
  return { ok: true, value: ids.length > 0 ? { ...command, characters } : command };
}
