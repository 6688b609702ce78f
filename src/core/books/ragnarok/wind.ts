/** The wind's power, the five points of sail, and the speed that they give. */
import { createFormula } from "../../engine/dice.ts";
import type { Provenance } from "../../engine/events.ts";
import { getOptionValue, defineOptionalRule, type RuleOption } from "../../engine/rule-options.ts";
import { createTableRow, type Table } from "../../engine/table.ts";
import { getAngleBetween, normalizeBearing } from "../../rules/common/geometry.ts";
import { countLongshipHands, countOarsmen } from "./crew.ts";
import { isBroken } from "./hull.ts";
import { getActiveBattle } from "./sides.ts";
import { type Power, getVesselType, type RagnarokView } from "./state.ts";

export const POINT = 45;
const OARS_PER_INCH = 4;

export const NO_WIND: RuleOption<boolean> = defineOptionalRule("no-wind");
export const HEADINGS: RuleOption<"eight-points" | "by-the-degree"> = {
  id: "longship-headings",
  kind: "ruling",
  default: "eight-points",
  choices: ["eight-points", "by-the-degree"],
};

/** The text has no row for 15. Storms lie beyond three dice, so they are not in the table. */
export const WIND_POWER: Table<Power> = {
  id: "wind-power",
  formula: createFormula(3, 6),
  fixedDice: true,
  rows: [
    createTableRow(3, 5, "becalmed", "printed"),
    createTableRow(6, 8, "light-winds", "printed"),
    createTableRow(9, 11, "moderate-winds", "printed"),
    createTableRow(12, 14, "changeable-winds", "printed"),
    createTableRow(15, 18, "heavy-winds", "reconstructed"),
  ],
  spare: ["storm-winds", "devastating-storm"],
};

interface Force {
  /** The modifier to Seafaring rolls, and also the drift in inches. */
  modifier: number;
  /** The speed penalty in a headwind, in inches. */
  headwind: number;
  /** `modifier` is a penalty on every point of sail. */
  foul?: boolean;
  /** The modifier to the roll to avoid Calamity. If defined, no sail can be set. */
  peril?: number;
}

export const FORCES: Readonly<Record<Power, Force>> = {
  becalmed: { modifier: 0, headwind: 0 },
  "light-winds": { modifier: 2, headwind: 2 },
  "moderate-winds": { modifier: 3, headwind: 3 },
  "changeable-winds": { modifier: 3, headwind: 3 },
  "heavy-winds": { modifier: 3, headwind: 5, foul: true },
  "storm-winds": { modifier: 3, headwind: 5, foul: true, peril: -5 },
  "devastating-storm": { modifier: 3, headwind: 5, foul: true, peril: -7 },
};

const ZONES = ["head-to-wind", "close-hauled", "beam-reach", "broad-reach", "running"] as const;
export type Zone = (typeof ZONES)[number];

/** Normalizes `bearing`, snapping it to a compass point if the `HEADINGS` option requires. */
export function snapBearing(context: RagnarokView, bearing: number): number {
  const snaps = getOptionValue(context, HEADINGS) === "eight-points";
  return normalizeBearing(snaps ? Math.round(bearing / POINT) * POINT : bearing);
}

export function getBattleWind(
  context: RagnarokView,
): (Force & { from: number; power: Power }) | undefined {
  const wind = getActiveBattle(context)?.wind;
  return wind
    ? { ...FORCES[wind.power], power: wind.power, from: snapBearing(context, wind.from) }
    : undefined;
}

/** A ship without a token heads north. */
export function getSnappedHeading(context: RagnarokView): number {
  return snapBearing(context, context.position?.heading ?? 0);
}

/** A heading between two zones uses the one nearer the wind. Returns `undefined` in a calm. */
export function getSailingZone(
  context: RagnarokView,
  heading: number = getSnappedHeading(context),
): Zone | undefined {
  const wind = getBattleWind(context);
  return wind?.modifier
    ? ZONES[Math.floor(getAngleBetween(heading, wind.from) / POINT)]
    : undefined;
}

export function getSeafaringWindModifier(context: RagnarokView): number {
  const [wind, zone] = [getBattleWind(context), getSailingZone(context)];
  if (!wind || !zone) return 0;
  return !wind.foul && (zone === "broad-reach" || zone === "running")
    ? wind.modifier
    : -wind.modifier;
}

export function canSetSail(context: RagnarokView): boolean {
  const [{ mastUp, sailLost }, wind] = [context.ship, getBattleWind(context)];
  return mastUp && !sailLost && (!wind || (wind.modifier > 0 && !wind.peril));
}

export type SpeedPenalty = readonly [label: string, inches: number, provenance: Provenance];

export function getSpeedPenalties(
  context: RagnarokView,
  drive: "sail" | "oars",
  zone: Zone | undefined,
): SpeedPenalty[] {
  const { hull, oars } = context.ship;
  const headwind =
    zone === "head-to-wind" || zone === "close-hauled"
      ? (getBattleWind(context)?.headwind ?? 0)
      : 0;
  const short = drive === "oars" ? Math.floor((oars - countOarsmen(context)) / OARS_PER_INCH) : 0;
  const penalties: SpeedPenalty[] = [
    ["hull-damage", hull.lost, "printed"],
    ["headwind", headwind, "reconstructed"],
    ["empty-oars", short, "printed"],
  ];
  return penalties.filter(([, inches]) => inches > 0);
}

/** Returns the speed in inches in `zone`, whether or not the sail can be set. */
export function getSpeedInches(
  context: RagnarokView,
  drive: "sail" | "oars",
  zone: Zone | undefined,
): number {
  const [speed, reaching, running] = getVesselType(context.ship).speeds;
  const unable =
    drive === "oars"
      ? countOarsmen(context) === 0
      : zone === "head-to-wind" || countLongshipHands(context) === 0;
  if (unable || isBroken(context.ship)) return 0;
  const free = zone === "running" ? running : zone?.endsWith("reach") ? reaching : speed;
  const base = drive === "sail" ? free : speed;
  return Math.max(
    0,
    getSpeedPenalties(context, drive, zone).reduce((left, [, inches]) => left - inches, base),
  );
}

export function getSpeedsOnHeading(
  context: RagnarokView,
  heading: number,
): { sail: number; oars: number } {
  const zone = getSailingZone(context, heading);
  return {
    sail: canSetSail(context) ? getSpeedInches(context, "sail", zone) : 0,
    oars: getSpeedInches(context, "oars", zone),
  };
}
