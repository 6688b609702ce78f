/** The text names every result and has lost every range, so the ranges are house. */
import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";

/** The standard results that do damage, in half points. */
export const HALVES = {
  "half-a-point": 1,
  "one-point": 2,
  "a-point-and-a-half": 3,
  "two-points": 4,
} as const;
export type Standard = keyof typeof HALVES | "crew-hit" | "hardpoint-hit";

export type Critical =
  | "winch-destroyed"
  | "crew-falling"
  | "double-damage"
  | "escalated-effect"
  | "fallen-rigging"
  | "officer-hit"
  | "mast-falls"
  | "through-the-deck"
  | "morale-checks"
  | "shrapnel"
  | "deck-fire"
  | "steering"
  | "waterline";

function createHitTable<const Result extends string>(
  id: string,
  first: readonly [number, Result],
  ...rest: (readonly [number, Result])[]
): Table<Result> {
  return { id, formula: createFormula(1, 20), rows: createRowsUpTo(1, "house", first, ...rest) };
}

function createStandardHitTable(id: string, half: number, crewTo: number): Table<Standard> {
  return createHitTable(
    id,
    [half, "half-a-point"],
    [half + 6, "one-point"],
    [half + 8, "a-point-and-a-half"],
    [half + 9, "two-points"],
    [crewTo, "crew-hit"],
    [20, "hardpoint-hit"],
  );
}

export const STANDARD_HITS: Readonly<Record<"hull" | "rigging", Table<Standard>>> = {
  hull: createStandardHitTable("hull-hit", 5, 18),
  rigging: createStandardHitTable("rigging-hit", 6, 19),
};

export const CRITICAL_HITS: Readonly<Record<"hull" | "rigging", Table<Critical>>> = {
  hull: createHitTable(
    "hull-critical",
    [5, "double-damage"],
    [7, "morale-checks"],
    [9, "through-the-deck"],
    [11, "escalated-effect"],
    [13, "shrapnel"],
    [15, "steering"],
    [16, "winch-destroyed"],
    [17, "officer-hit"],
    [19, "waterline"],
    [20, "deck-fire"],
  ),
  rigging: createHitTable(
    "rigging-critical",
    [6, "double-damage"],
    [11, "fallen-rigging"],
    [15, "crew-falling"],
    [17, "morale-checks"],
    [18, "officer-hit"],
    [19, "deck-fire"],
    [20, "mast-falls"],
  ),
};
