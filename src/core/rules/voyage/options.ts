import { defineInterrupt, defineOptionalRule, type RuleOption } from "../../engine/rule-options.ts";

export const NAVIGATION_CHECKS: RuleOption<"weekly" | "daily"> = {
  id: "navigation-checks",
  kind: "ruling",
  default: "weekly",
  choices: ["weekly", "daily"],
};

export const NAVIGATION_TOOLS: RuleOption<"not-used" | "primitive" | "rudimentary"> = {
  id: "navigation-tools",
  kind: "optional",
  default: "not-used",
  choices: ["not-used", "primitive", "rudimentary"],
};

export const STORM_CHECKS: RuleOption<"each-day" | "every-six-hours"> = {
  id: "storm-checks",
  kind: "ruling",
  default: "each-day",
  choices: ["each-day", "every-six-hours"],
};

export const STARVATION: RuleOption<"lethal" | "penalties-only"> = {
  id: "starvation",
  kind: "ruling",
  default: "lethal",
  choices: ["lethal", "penalties-only"],
};

export const CREW_EXPERIENCE: RuleOption<boolean> = defineOptionalRule("crew-experience");
export const WIND_SPEED: RuleOption<boolean> = defineOptionalRule("wind-speed");
export const POINTS_OF_SAIL: RuleOption<boolean> = defineOptionalRule("points-of-sail");

export const STOP_FOR = {
  encounters: defineInterrupt("encounters"),
  lowStores: defineInterrupt("low-stores"),
  privation: defineInterrupt("privation"),
  landfall: defineInterrupt("landfall"),
  offCourse: defineInterrupt("off-course"),
  rowers: defineInterrupt("rowers"),
  repairs: defineInterrupt("repairs"),
  upkeep: defineInterrupt("upkeep"),
  range: defineInterrupt("range"),
  odds: defineInterrupt("odds"),
};

export const SEA_OPTIONS: readonly RuleOption[] = [
  NAVIGATION_CHECKS,
  STORM_CHECKS,
  STARVATION,
  NAVIGATION_TOOLS,
  CREW_EXPERIENCE,
  WIND_SPEED,
  POINTS_OF_SAIL,
  ...Object.values(STOP_FOR),
];
