import type { Dice } from "../../core/index.ts";

export interface RolledDie {
  sides: number;
  face: number;
}

/** Uses Foundry's random number generator. */
export const rollFoundryDie: Dice = (sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);

/**
 * Returns dice that replay the recorded faces of each die size in order, then roll new ones.
 * Changing one die therefore rerolls nothing else.
 */
export function createReplayDice(rolled: readonly RolledDie[]): Dice {
  const bySides = Map.groupBy(rolled, ({ sides }) => sides);
  return (sides) => bySides.get(sides)?.shift()?.face ?? rollFoundryDie(sides);
}
