/** Lazy-loading entry points for character stats. */
import { loadChunk } from "../../platform/lazy-load.ts";
import type { StatName, GameSystemStats } from "../../game-systems/character-stats.ts";

export async function askForFigures(
  actor: Actor.Implementation,
  needed: readonly StatName[] = [],
): Promise<GameSystemStats | undefined> {
  return (await loadChunk(import("./character-stats-prompt.ts"))).askForFigures(actor, needed);
}

export async function editCharacterStats(actor: Actor.Implementation): Promise<void> {
  await (await loadChunk(import("./character-stats-prompt.ts"))).editCharacterStats(actor);
}
