import { createFormula } from "../../engine/dice.ts";
import type { Provenance } from "../../engine/events.ts";
import { createTableRow, createRowsUpTo, type Table } from "../../engine/table.ts";
import { DINOSAURS, ENCOUNTERS } from "../../rules/voyage/encounter-tables.ts";
import { isHazard, type Sight, SIGHTS } from "../../rules/voyage/encounter-types.ts";
import { STORM_TABLES } from "../../rules/voyage/storm-tables.ts";

type Entry<Result> = readonly [to: number, result: Result];

/** Defines a single-die table. The last row's upper bound is the die's number of sides. */
function defineTable<const Result extends string>(
  id: string,
  provenance: Provenance,
  ...rows: [Entry<Result>, ...Entry<Result>[]]
): Table<Result> {
  return {
    id,
    formula: createFormula(1, rows.at(-1)?.[0] ?? 1),
    rows: createRowsUpTo(1, provenance, ...rows),
  };
}

export const QUARTERS = ["morning", "afternoon", "evening", "night"] as const;
export type Quarter = (typeof QUARTERS)[number];

/** In the order of the table. Each is named for its sky and its wind. */
export const SKIES = [
  "clear-low",
  "clear-light",
  "clear-medium",
  "cloudy-medium",
  "drizzle-medium",
  "cloudy-strong",
  "drizzle-strong",
  "rain-strong",
  "rain-very-strong",
  "deluge-extreme",
] as const;
export type Sky = (typeof SKIES)[number];

const [FIRST_SKY, ...OTHER_SKIES] = SKIES;
export const WEATHER: Table<Sky> = {
  ...defineTable(
    "weather",
    "printed",
    [1, FIRST_SKY],
    ...OTHER_SKIES.map((sky, index) => [index + 2, sky] as const),
  ),
  fixedDice: true,
};

export const GALES = ["no-gale", "gale", "storm", "hurricane"] as const;
export const OCEAN_GALE = defineTable(
  "ocean-gale",
  "printed",
  [6, "no-gale"],
  [8, "gale"],
  [10, "storm"],
  [12, "hurricane"],
);
export const DRIFT = defineTable(
  "weather-drift",
  "printed",
  [1, "down-the-chart"],
  [3, "no-change"],
  [4, "up-the-chart"],
);

function defineEncounterCheck(
  quarter: Quarter,
  sides: number,
): Table<"encounter" | "no-encounter"> {
  const odds = defineTable(
    `${quarter}-check`,
    "printed",
    [1, "encounter"],
    [sides, "no-encounter"],
  );
  return { ...odds, title: ["encounter-check", quarter] };
}

export const CHECKS: Readonly<Record<Quarter, Table<"encounter" | "no-encounter">>> = {
  morning: defineEncounterCheck("morning", 12),
  afternoon: defineEncounterCheck("afternoon", 10),
  evening: defineEncounterCheck("evening", 8),
  night: defineEncounterCheck("night", 6),
};

/** This book has no rules for reefs, weed and the like. */
export const CREATURES_MET: readonly Sight[] = SIGHTS.filter((sight) => !isHazard(sight));
const OPEN = { spare: CREATURES_MET, other: "other-sight" } as const;

/** The one entry of the author's deep-water table that the text shows. */
const TURTLE = 77;
const [DEEP_FIRST, ...DEEP_REST] = ENCOUNTERS["open-sea"].rows;

export const AT_SEA: typeof ENCOUNTERS = {
  coastal: { ...ENCOUNTERS.coastal, ...OPEN },
  "open-sea": {
    ...ENCOUNTERS["open-sea"],
    ...OPEN,
    rows: [
      DEEP_FIRST,
      ...DEEP_REST.flatMap((tableRow) =>
        tableRow.from < TURTLE && TURTLE < tableRow.to
          ? [
              { ...tableRow, to: TURTLE - 1 },
              createTableRow(TURTLE, TURTLE, "giant-sea-turtle", "printed"),
              { ...tableRow, from: TURTLE + 1 },
            ]
          : [tableRow],
      ),
    ],
  },
};
export const SAURIANS: typeof DINOSAURS = { ...DINOSAURS, ...OPEN };

export const INLAND: Table<Sight> = {
  ...defineTable(
    "river-encounters",
    "house",
    [4, "giant-crocodile"],
    [6, "sea-snake"],
    [7, "koalinth"],
    [8, "lacedon"],
    [9, "nymph"],
    [17, "tribesmen"],
    [20, "pirate"],
  ),
  ...OPEN,
};

export const FOCUSES = ["on-food", "on-water", "on-survival"] as const;
export const FOCUS = defineTable(
  "monster-focus",
  "printed",
  [2, "on-food"],
  [4, "on-water"],
  [6, "on-survival"],
);

export const HUNT = defineTable(
  "the-hunt",
  "printed",
  [1, "hunt-disaster"],
  [2, "hunt-failure"],
  [3, "hunt-fair"],
  [4, "hunt-good"],
  [5, "hunt-great"],
  [6, "hunt-complete"],
);

export const CAPTAINS = ["mercenary", "spider", "spartan"] as const;
export const CAPTAIN = defineTable(
  "captain-class",
  "printed",
  [3, "mercenary"],
  [5, "spider"],
  [6, "spartan"],
);

/** These two tables are missing from the text, so they list the names that it uses elsewhere. */
export const PEOPLES: Table = {
  ...defineTable(
    "playable-group",
    "house",
    [3, "malu"],
    [5, "saan"],
    [7, "rakasta"],
    [8, "urdyll"],
  ),
  other: "other-sight",
};
export const CASTERS: Table = {
  ...defineTable("caster-class", "house", [1, "phantasmist"], [2, "warlock"]),
  other: "other-sight",
};

export const TRADES = [
  "handlers",
  "chefs",
  "fishermen",
  "gamblers",
  "hunters",
  "jugglers",
  "musicians",
  "traders",
] as const;
export const TRADE = defineTable(
  "second-skill",
  "printed",
  [1, "handlers"],
  [6, "chefs"],
  [10, "fishermen"],
  [11, "gamblers"],
  [16, "hunters"],
  [17, "jugglers"],
  [19, "musicians"],
  [20, "traders"],
);

export const TABLES: readonly Table[] = [
  WEATHER,
  DRIFT,
  OCEAN_GALE,
  ...STORM_TABLES,
  ...Object.values(CHECKS),
  ...Object.values(AT_SEA),
  INLAND,
  SAURIANS,
  FOCUS,
  HUNT,
  CAPTAIN,
  PEOPLES,
  CASTERS,
  TRADE,
];
