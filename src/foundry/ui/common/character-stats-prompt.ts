/** Reads a character's stats, and prompts the GM for missing ones. */
import { isCharacter } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import {
  getCharacterStats,
  getSystemStats,
  getManualStats,
} from "../../game-systems/character-access.ts";
import { promptForStats } from "./character-stats-dialog.ts";
import {
  type StatName,
  type GameSystemStats,
  STAT_LIMITS,
} from "../../game-systems/character-stats.ts";
import { MANUAL_STATS_PATH } from "../../game-systems/active-system.ts";

export type { Armour, StatName, GameSystemStats } from "../../game-systems/character-stats.ts";

type Character = Actor.Implementation;

async function promptAndStoreStats(
  actor: Character,
  names: readonly StatName[],
): Promise<GameSystemStats | undefined> {
  const typed = await promptForStats(actor.name, names, { ...getManualStats(actor) });
  if (typed) await actor.update({ [MANUAL_STATS_PATH]: typed } as never);
  return typed;
}

/**
 * Returns `actor`'s stats, including all of `needed`. Prompts a GM for missing ones and stores them
 * on the actor. Returns `undefined` if the dialog is dismissed, or after warning a player.
 */
export async function askForFigures<Needed extends StatName>(
  actor: Character,
  needed: readonly Needed[],
): Promise<(GameSystemStats & Required<Pick<GameSystemStats, Needed>>) | undefined> {
  if (!isCharacter(actor)) throw new TypeError(localize("figures.not-a-character"));
  const unknown = needed.find((name) => name !== "armour" && !Object.hasOwn(STAT_LIMITS, name));
  if (unknown !== undefined) throw new RangeError(localize("figures.unknown", { name: unknown }));
  const known = getCharacterStats(actor);
  const missing = needed.filter((name) => !(name in known));
  if (missing.length > 0 && !game.user.isGM) {
    showWarning(localize("figures.gm-to-type", { name: actor.name }));
    return undefined;
  }
  const typed = missing.length > 0 ? await promptAndStoreStats(actor, missing) : {};
  return (
    typed && ({ ...known, ...typed } as GameSystemStats & Required<Pick<GameSystemStats, Needed>>)
  );
}

/** Lets the GM edit manually entered stats. The game system's stats are edited on its own sheet. */
export async function editCharacterStats(actor: Character): Promise<void> {
  const systemStats = getSystemStats(actor);
  const names = Object.keys(getManualStats(actor)).filter(
    (name) => !(name in systemStats),
  ) as StatName[];
  if (names.length > 0) await promptAndStoreStats(actor, names);
  else showWarning(localize("figures.all-read", { name: actor.name }));
}
