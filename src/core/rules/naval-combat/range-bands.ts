/** The range bands, and the range of a chase that has no tokens. */
import { createTermValue, type Values } from "../../engine/message.ts";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { YARDS_TO_A_MILE } from "../voyage/visibility.ts";
import type { ChaseView } from "./state.ts";
import { findShipLink } from "./ship-links.ts";
import { getSceneRangeFeet } from "./scene-range.ts";

export const GRAPPLE_FEET = 50;
export const SHORT_FEET = 3 * 50;
export const NORMAL_FEET = 3 * 300;

export interface Band {
  readonly id: string;
  /** The band covers `near` (exclusive) to `far` (inclusive), in feet. */
  readonly near: number;
  readonly far: number;
  /** Crossing the band takes d6 × `unit` seconds. `die` is that roll's label. */
  readonly unit: number;
  readonly die: string;
}

export const DISTANT: Band = {
  id: "band-distant",
  near: NORMAL_FEET,
  far: Infinity,
  unit: HOUR,
  die: "hours-of-chase",
};
export const BANDS: readonly Band[] = [
  { id: "band-short", near: 0, far: SHORT_FEET, unit: ROUND, die: "rounds-of-chase" },
  { id: "band-normal", near: SHORT_FEET, far: NORMAL_FEET, unit: TURN, die: "turns-of-chase" },
  DISTANT,
];
export const CONTACT = "band-boarding";

export function getRangeBand(feet: number): Band {
  return BANDS.find(({ far }) => feet <= far) ?? DISTANT;
}

export function getRangeBandId(feet: number): string {
  return feet === 0 ? CONTACT : getRangeBand(feet).id;
}

/**
 * Returns message values for a distance: feet below 100 feet, miles from 2 miles, otherwise yards.
 */
export function createDistanceValues(feet: number): Values {
  const miles = feet / 3 / YARDS_TO_A_MILE;
  if (miles >= 2) return { distance: miles, unit: createTermValue("in-miles") };
  return feet < 100
    ? { distance: Math.round(feet), unit: createTermValue("in-feet") }
    : {
        distance: Math.round(feet / 3),
        unit: createTermValue("in-yards"),
        distanceFeet: Math.round(feet),
      };
}

/** Returns the range of the chase: measured, or interpolated linearly during a range change. */
export function getChaseFeet(context: ChaseView, other: ChaseView): number | undefined {
  const chase = findShipLink(other, "chase", context) && findShipLink(context, "chase", other);
  const sceneFeet = chase && getSceneRangeFeet(context, other);
  if (sceneFeet !== undefined) return Math.round(sceneFeet);
  const change =
    findShipLink(context, "range-change", other) ?? findShipLink(other, "range-change", context);
  if (!chase || !change) return chase?.feet;
  const remainingFraction = Math.min(1, change.remaining / change.seconds);
  return Math.round(change.toFeet + (chase.feet - change.toFeet) * remainingFraction);
}
