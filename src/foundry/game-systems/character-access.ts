/** Reads a character's stats from game system data, and builds hit point updates. */
import { CHARACTER_STAT_PATHS, type ItemsOfType, type PathReader } from "./character-stat-paths.ts";
import { type GameSystemStats, parseCharacterStats } from "./character-stats.ts";
import { MANUAL_STATS_PATH } from "./active-system.ts";

type Character = Actor.Implementation;

function createPathReader(document: object): PathReader {
  return (path) => foundry.utils.getProperty(document, `system.${path}`);
}

export function getSystemStats(actor: Character): GameSystemStats {
  const read = createPathReader(actor);
  const items: ItemsOfType = (type) =>
    actor.items.filter((item) => item.type === type).map(createPathReader);
  const statEntries = Object.entries(CHARACTER_STAT_PATHS[game.system.id] ?? {}).map(
    ([name, source]) => [name, typeof source === "string" ? read(source) : source(read, items)],
  );
  return parseCharacterStats(Object.fromEntries(statEntries) as object);
}

export function getManualStats(actor: Character): GameSystemStats {
  return parseCharacterStats(Object(foundry.utils.getProperty(actor, MANUAL_STATS_PATH)) as object);
}

/** Returns the game system's stats, with manually entered stats as the fallback. */
export function getCharacterStats(actor: Character): GameSystemStats {
  return { ...getManualStats(actor), ...getSystemStats(actor) };
}

/** Returns the update that sets hit points to `value` at the path that `getCharacterStats` reads. */
export function createHitPointUpdate(actor: Character, value: number): Record<string, number> {
  const path = "hp" in getSystemStats(actor) && CHARACTER_STAT_PATHS[game.system.id]?.hp;
  return { [path ? `system.${path}` : `${MANUAL_STATS_PATH}.hp`]: value };
}
