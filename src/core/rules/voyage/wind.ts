/** Wind tables. All are reconstructed. */
import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";

export const GALE_FORCES = ["gale", "storm", "hurricane"] as const;
export type GaleForce = (typeof GALE_FORCES)[number];
export const FORCES = [
  "calm",
  "light-breeze",
  "moderate-breeze",
  "strong-breeze",
  ...GALE_FORCES,
] as const;
export type Force = (typeof FORCES)[number];

export function isStorm(force: Force | undefined): force is "storm" | "hurricane" {
  return force === "storm" || force === "hurricane";
}

export function isGale(force: Force | undefined): force is GaleForce {
  return force === "gale" || isStorm(force);
}

export const WIND_FORCE: Table<Force> = {
  id: "wind-force",
  formula: createFormula(3, 6),
  rows: createRowsUpTo(
    3,
    "reconstructed",
    [3, "calm"],
    [8, "light-breeze"],
    [12, "moderate-breeze"],
    [15, "strong-breeze"],
    [16, "gale"],
    [17, "storm"],
    [18, "hurricane"],
  ),
};

export const MPH: Readonly<Record<Force, readonly [min: number, max: number]>> = {
  calm: [0, 1],
  "light-breeze": [2, 7],
  "moderate-breeze": [8, 18],
  "strong-breeze": [19, 31],
  gale: [32, 54],
  storm: [55, 72],
  hurricane: [73, 136],
};

export function getTypicalMph(force: Force): number {
  const [min, max] = MPH[force];
  return Math.round((min + max) / 2);
}

/** Clockwise from north. */
export const COMPASS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
] as const;
export type CompassPoint = (typeof COMPASS)[number];

export function getCompassBearing(point: CompassPoint): number {
  return (360 / COMPASS.length) * COMPASS.indexOf(point);
}

export const WIND_DIRECTION: Table<CompassPoint> = {
  id: "wind-direction",
  formula: createFormula(1, 8),
  rows: createRowsUpTo(
    1,
    "reconstructed",
    [1, "north"],
    [2, "south"],
    [3, "east"],
    [4, "west"],
    [5, "north-west"],
    [6, "north-east"],
    [7, "south-west"],
    [8, "south-east"],
  ),
};

interface Sky {
  readonly cloud?: "light-cloud" | "overcast";
  /** The modifier to a Piloting roll. */
  readonly fog?: number;
  /** The multiplier on miles per day. House. */
  readonly speed?: number;
}

const SKIES = {
  clear: {},
  "light-cloud": { cloud: "light-cloud" },
  overcast: { cloud: "overcast" },
  "light-rain": { cloud: "overcast" },
  squalls: { cloud: "overcast" },
  "light-fog": { cloud: "overcast", fog: 3 },
  "heavy-fog": { cloud: "overcast", fog: 6 },
  chop: { cloud: "light-cloud", speed: 0.9 },
  "fair-wind": { speed: 1.2 },
  riptide: { speed: 0.8 },
} satisfies Record<string, Sky>;

/** The state of the sky and the sea for a day, apart from the wind. */
export type Conditions = keyof typeof SKIES;
export const CONDITION_RULES: Readonly<Record<Conditions, Sky>> = SKIES;
export const CONDITIONS: readonly Conditions[] = Object.keys(SKIES).filter(
  (id): id is Conditions => id in SKIES,
);
