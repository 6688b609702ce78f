/** The rolls for climbing the rigging and falling from it. */
import { createFormula } from "../../engine/dice.ts";
import type { ShipContext } from "../../engine/context.ts";

const INTO_THE_SEA_PERCENT = 50;
const FEET_TO_A_DIE = 10;

export function rollClimb(context: ShipContext, dexterity: number, climbWalls: number): boolean {
  return climbWalls > 0
    ? context.rollChance("climbing", climbWalls)
    : context.roll("climbing", createFormula(3, 6)) <= dexterity;
}

/** Returns the damage of a fall to the deck, or `undefined` for a fall into the sea. */
export function rollFallDamage(context: ShipContext, feet: number): number | undefined {
  if (context.rollChance("into-the-sea", INTO_THE_SEA_PERCENT)) return undefined;
  return context.roll("wound", createFormula(Math.floor(feet / FEET_TO_A_DIE), 6));
}
