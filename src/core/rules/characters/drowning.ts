/** The interval between drowning checks, and the chance of drowning. */
import { sumModifiers } from "../../engine/modifiers.ts";
import type { Modifier } from "../../engine/events.ts";
import { createTermValue } from "../../engine/message.ts";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import type { CharacterProcess } from "./character-queries.ts";
import type { Person, Sea, Water } from "../../engine/character-state.ts";
import { getSwimStats } from "./swim-stats.ts";

export const BASE_PERCENT = 25;
const STRONG_INCHES = 4;
const MAX_INTERVAL_SECONDS = 2 * HOUR;

/** For each condition: [drowning modifier in percent, maximum seconds between checks]. */
const CONDITIONS = {
  "calm-sea": [-20, MAX_INTERVAL_SECONDS],
  "choppy-sea": [0, HOUR],
  "rough-sea": [15, HOUR],
  "strong-current": [15, HOUR],
  "stormy-sea": [50, TURN],
  "warm-water": [0, MAX_INTERVAL_SECONDS],
  "below-60": [10, MAX_INTERVAL_SECONDS],
  "below-50": [30, TURN],
  "below-40": [60, 2 * ROUND],
} as const;
/** Maximum seconds between checks, indexed by each full 50 coins of load. */
const INTERVAL_SECONDS_BY_LOAD = [MAX_INTERVAL_SECONDS, HOUR, HOUR / 2, TURN] as const;

/** A strong current counts as rough water. */
function getEffectiveSea({ sea, currentInches }: Water): Sea | "strong-current" {
  return sea !== "stormy-sea" && Math.abs(currentInches) >= STRONG_INCHES ? "strong-current" : sea;
}

function getEffectiveChill({ chill }: Water, person?: Person): Water["chill"] {
  return person?.own.warmth ? "warm-water" : chill;
}

/** Returns the shortest applicable interval. Without `person`, assumes an unladen sailor. */
export function getDrowningIntervalSeconds(water: Water, person?: Person): number {
  const byLoad =
    INTERVAL_SECONDS_BY_LOAD[Math.floor((person ? getSwimStats(person).coins : 0) / 50)] ??
    5 * ROUND;
  return Math.min(
    byLoad,
    CONDITIONS[getEffectiveSea(water)][1],
    CONDITIONS[getEffectiveChill(water, person)][1],
  );
}

export function getDrowningModifiers(
  water: Water,
  swim: Pick<CharacterProcess<"swim">, "checks" | "stroke" | "buoyPercent">,
  person?: Person,
): Modifier[] {
  const [{ load = 0, armour = "no-armour" } = {}, chill] = [
    person && getSwimStats(person),
    getEffectiveChill(water, person),
  ];
  const terms: [string, number][] = [
    ["earlier-checks", 10 * swim.checks],
    [armour, armour === "no-armour" ? 0 : 5],
    ["load-carried", 2 * Math.floor(load / 50)],
    ["salt-water", water.salt ? -10 : 0],
    ["treading-water", swim.stroke === "treading-water" ? -15 : 0],
    [getEffectiveSea(water), CONDITIONS[getEffectiveSea(water)][0]],
    [chill, CONDITIONS[chill][0]],
    ["sea-deity", -(person?.own.seaLevels ?? 0)],
    ["buoyed-up", -swim.buoyPercent],
  ];
  return terms.flatMap(([id, value]) => (value ? [{ label: createTermValue(id), value }] : []));
}

export function getDrowningPercent(modifiers: readonly Modifier[]): number {
  const percent = BASE_PERCENT + sumModifiers(modifiers);
  return Math.min(100, Math.max(0, percent));
}
