import type { GaleForce } from "../../rules/voyage/wind.ts";

export const QUALITIES = ["unseaworthy", "average", "good", "excellent"] as const;
export type Quality = (typeof QUALITIES)[number];

interface QualityRules {
  readonly speed: number;
  /** The price multiplier, or `null` if never sold. The text gives 70–90% for "unseaworthy". */
  readonly price: number | null;
  /** Percentage points added to each chance of wind damage. */
  readonly windDamage: number;
  /** The capsize chance in percent by wind force, where the text prints it. */
  readonly capsize?: Readonly<Record<GaleForce, number>>;
  /** The sides of the hull damage die for one day of each wind force. */
  readonly strainDie?: Readonly<Record<GaleForce, number>>;
}

export const QUALITY_RULES: Readonly<Record<Quality, QualityRules>> = {
  unseaworthy: {
    speed: 0.75,
    price: 0.8,
    windDamage: 0,
    strainDie: { gale: 2, storm: 3, hurricane: 6 },
  },
  average: { speed: 1, price: 1, windDamage: 0 },
  good: { speed: 1, price: 2, windDamage: -10 },
  // No gale chance is printed. It cannot exceed a good ship's, which is 0.
  excellent: {
    speed: 1.1,
    price: null,
    windDamage: -30,
    capsize: { gale: 0, storm: 5, hurricane: 15 },
  },
};
