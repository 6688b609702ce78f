/** The character stats that the rules need, independent of the game system. */
import { CHARACTER_STAT_INPUTS } from "../../core/internal.ts";

export const ARMOURS = ["none", "leather", "metal"] as const;
export type Armour = (typeof ARMOURS)[number];

/** A save is the minimum d20 result that succeeds. */
export interface GameSystemStats {
  hp?: number;
  maxHp?: number;
  level?: number;
  str?: number;
  int?: number;
  wis?: number;
  dex?: number;
  con?: number;
  cha?: number;
  deathSave?: number;
  breathSave?: number;
  thac0?: number;
  armour?: Armour;
  /** Total carried weight in coins (10 per pound). */
  load?: number;
}
export type StatName = keyof GameSystemStats;

/** The valid range of each numeric stat: the core's range for it, or for a comparable stat. */
export const STAT_LIMITS: Readonly<
  Record<Exclude<StatName, "armour">, { min: number; max: number }>
> = {
  ...CHARACTER_STAT_INPUTS,
  maxHp: { min: 1, max: CHARACTER_STAT_INPUTS.hp.max },
  cha: CHARACTER_STAT_INPUTS.wis,
  breathSave: CHARACTER_STAT_INPUTS.deathSave,
};

/** Drops invalid stats. Some game systems store a number as a string, such as "+2". */
export function parseCharacterStats(rawStats: Partial<Record<StatName, unknown>>): GameSystemStats {
  const numbers = Object.keys(STAT_LIMITS).flatMap((name) => {
    const value = rawStats[name as StatName];
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    return Number.isFinite(number) ? [[name, number]] : [];
  });
  const armour = ARMOURS.find((kind) => kind === rawStats.armour);
  return { ...Object.fromEntries(numbers), ...(armour && { armour }) } as GameSystemStats;
}
