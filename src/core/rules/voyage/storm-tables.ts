/** The possible results of one check in a gale, a storm or a hurricane. */
import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import type { GaleForce } from "./wind.ts";

/** The modifier for a ship hove to or at anchor, equal to that of a good-quality ship. House. */
export const HOVE_TO_STORM_MODIFIER = -10;

export const STORM_PERILS = [
  "capsizing",
  "broken-mast",
  "broken-beams",
  "torn-sail",
  "man-overboard",
] as const;
export type StormPeril = (typeof STORM_PERILS)[number];

type Odds = Table<StormPeril | "no-harm">;

function createPerilTables(
  peril: StormPeril,
  gale: number,
  storm: number,
  hurricane: number,
): Record<GaleForce, Odds> {
  const createTable = (force: GaleForce, percent: number): Odds => ({
    id: `${peril}-in-${force}`,
    title: [force, peril],
    formula: createFormula(1, 100),
    fixedDice: true,
    rows: createRowsUpTo(1, "reconstructed", [percent, peril], [100, "no-harm"]),
  });
  return {
    gale: createTable("gale", gale),
    storm: createTable("storm", storm),
    hurricane: createTable("hurricane", hurricane),
  };
}

/** The percentage chance of each peril in one check. */
export const STORM_ODDS: Readonly<Record<StormPeril, Record<GaleForce, Odds>>> = {
  capsizing: createPerilTables("capsizing", 1, 20, 40),
  "broken-mast": createPerilTables("broken-mast", 5, 25, 45),
  "broken-beams": createPerilTables("broken-beams", 10, 35, 50),
  "torn-sail": createPerilTables("torn-sail", 20, 45, 65),
  "man-overboard": createPerilTables("man-overboard", 10, 50, 70),
};

export const STORM_TABLES: readonly Table[] = Object.values(STORM_ODDS).flatMap((byForce) =>
  Object.values(byForce),
);
