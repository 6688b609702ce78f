import { createFormula, type Formula } from "../../engine/dice.ts";
import { createTableRow, type Table } from "../../engine/table.ts";
import type { HazardSeverity } from "../voyage/hazard-tables.ts";

export const HULL_BURN: Table<HazardSeverity> = {
  id: "hull-burn",
  formula: createFormula(3, 6),
  rows: [
    createTableRow(3, 7, "light", "reconstructed"),
    createTableRow(8, 10, "light-moderate", "reconstructed"),
    createTableRow(11, 13, "moderate", "reconstructed"),
    createTableRow(14, 15, "moderate-heavy", "reconstructed"),
    createTableRow(16, 18, "heavy", "reconstructed"),
  ],
};

/** The hull damage of each class. Reconstructed. */
export const SEVERITY_DAMAGE: Readonly<Record<HazardSeverity, Formula>> = {
  light: createFormula(0, 0, 1),
  "light-moderate": createFormula(1, 3, 1),
  moderate: createFormula(1, 4, 2),
  "moderate-heavy": createFormula(1, 5, 3),
  heavy: createFormula(1, 6, 4),
};

export type Critical =
  | "roll-twice"
  | "deck-casualty"
  | "interior-casualty"
  | "ship-shaken"
  | "weapon-damaged"
  | "sheared"
  | "set-alight"
  | "movement-lost"
  | "leaking"
  | "hull-holed";

export const CRITICAL_HITS: Table<Critical> = {
  id: "critical-hit",
  formula: createFormula(1, 20),
  rows: [
    createTableRow(1, 1, "roll-twice", "printed"),
    createTableRow(2, 4, "deck-casualty", "printed"),
    createTableRow(5, 5, "interior-casualty", "printed"),
    createTableRow(6, 8, "ship-shaken", "printed"),
    createTableRow(9, 10, "weapon-damaged", "reconstructed"),
    createTableRow(11, 12, "sheared", "reconstructed"),
    createTableRow(13, 13, "set-alight", "printed"),
    createTableRow(14, 15, "movement-lost", "reconstructed"),
    createTableRow(16, 16, "leaking", "printed"),
    createTableRow(17, 20, "hull-holed", "reconstructed"),
  ],
};

export const PERIL_TABLES: readonly Table[] = [CRITICAL_HITS, HULL_BURN];
