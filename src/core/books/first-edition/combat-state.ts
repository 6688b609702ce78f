import * as v from "valibot";
import { processFields } from "../../engine/process.ts";
import {
  FIGHTER_PROCESSES,
  type FighterFields,
  fighterFields,
  createNavalCombatFields,
} from "../../rules/naval-combat/state.ts";

export const FIGHT_PROCESSES = [
  ...FIGHTER_PROCESSES,
  v.strictObject({ kind: v.literal("oars-fouled"), ...processFields }),
] as const;

export const fightFields = {
  ...fighterFields,
  /** Whether the ship has a ram, or `null` for the default of its vessel type. */
  ram: v.nullable(v.boolean()),
  corvus: v.optional(v.boolean(), false),
  /** Whether the ship has poles for fire pots. */
  firePoles: v.optional(v.boolean(), false),
};

export function createFightFields(): FighterFields & {
  ram: null;
  corvus: boolean;
  firePoles: boolean;
} {
  return { ...createNavalCombatFields(), ram: null, corvus: false, firePoles: false };
}
