/** Converts the ranges in a message to one unit. Sizes, heights and miles are not converted. */
import type { Values } from "../../core/internal.ts";
import { findLengthUnit, LENGTH_UNITS } from "./length-units.ts";

const RANGE_UNITS = ["feet", "yards", "metres"] as const;
export type RangeUnit = (typeof RANGE_UNITS)[number];

type SourceUnits = Readonly<Record<string, RangeUnit>>;

const ENCOUNTER_CODES = [
  "vessel-seen",
  "vessel-surprises",
  "focused-seen",
  "focused-surprises",
  "sail-close",
  "sail-surprises",
  "creature-seen",
  "creature-surprises",
];

/** By string key, the values that are ranges and the unit of each. These strings omit the unit. */
const RANGE_VALUES = new Map<string, SourceUnits>([
  ...ENCOUNTER_CODES.flatMap((code): [string, SourceUnits][] => [
    [`event.${code}`, { yards: "yards" }],
    [`concern.${code}`, { yards: "yards" }],
  ]),
  ["event.ship-moves", { feet: "feet" }],
  ["event.laid", { feet: "feet" }],
  ["event.laid-on-hex", { feet: "feet" }],
  ["guns.at-feet", { feet: "feet" }],
  ["reason.too-close", { feet: "feet", least: "feet" }],
  ["reason.too-far", { feet: "feet", most: "feet" }],
  ["reason.not-near-enough", { reach: "feet" }],
  ["stranger.off", { yards: "yards", off: "yards" }],
]);

/** The unit of the viewed scene. It is feet if there is no scene, or if the scene is in miles. */
export function getSceneRangeUnit(): RangeUnit {
  const scene = canvas.ready ? canvas.scene : undefined;
  const sceneUnit = scene && findLengthUnit(scene.grid.units);
  return RANGE_UNITS.find((unit) => unit === sceneUnit) ?? "feet";
}

export function convertLength(length: number, from: RangeUnit, to: RangeUnit): number {
  return Math.round((length * LENGTH_UNITS[from].feet) / LENGTH_UNITS[to].feet);
}

/** Returns `values` with each range of the string `key` in the unit that `getUnit` returns. */
export function convertRanges(
  key: string,
  values: Values,
  getUnit: () => RangeUnit,
  formatRange: (count: number, unit: RangeUnit) => string,
): Values {
  const converted = { ...values };
  for (const [name, from] of Object.entries(RANGE_VALUES.get(key) ?? {})) {
    const length = values[name];
    if (typeof length === "number")
      converted[name] = formatRange(convertLength(length, from, getUnit()), getUnit());
  }
  const { distance, unit, distanceFeet } = values;
  const unitTerm = typeof unit === "object" && "term" in unit ? unit.term : undefined;
  const from = RANGE_UNITS.find((candidate) => unitTerm === `in-${candidate}`);
  if (!from || typeof distance !== "number") return converted;
  const to = getUnit();
  // `distance` is rounded, so `distanceFeet` takes precedence.
  const length =
    typeof distanceFeet === "number"
      ? convertLength(distanceFeet, "feet", to)
      : convertLength(distance, from, to);
  return { ...converted, distance: length, unit: { term: `in-${to}` } };
}
