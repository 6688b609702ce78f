/** The world's active game system. */
import { MODULE } from "../platform/ids.ts";
import { REFUSES_MODULE_ACTORS, type SystemRequirements, SYSTEMS } from "./system-requirements.ts";

/** Setting key: the space-separated ids of the entries imported into the world's compendiums. */
export const DELIVERED_SETTING = "catalog-delivered";
export const MANUAL_STATS_PATH = `flags.${MODULE}.figures`;

export function getActiveSystem(): SystemRequirements | undefined {
  return SYSTEMS[game.system.id];
}

export function isSystemUnsupported(): boolean {
  return game.system.id === REFUSES_MODULE_ACTORS;
}
