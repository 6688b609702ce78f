/** The tables that the text alludes to. All are reconstructed. */
import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import { type Force, FORCES } from "../../rules/voyage/wind.ts";

export const WIND: Table<Force> = {
  id: "wind-force",
  formula: createFormula(2, 6),
  rows: createRowsUpTo(
    2,
    "reconstructed",
    [3, "calm"],
    [6, "light-breeze"],
    [8, "moderate-breeze"],
    [10, "strong-breeze"],
    [11, "gale"],
    [12, "storm"],
  ),
  spare: FORCES,
};

export type Effect =
  | "glancing-blow"
  | "crippling-less-two"
  | "crippling-less-one"
  | "crippling-damage"
  | "hull-less-one"
  | "hull-damage"
  | "crippling-and-casualty"
  | "hull-and-casualty"
  | "critical-hit"
  | "critical-and-casualty"
  | "critical-and-both";

export const ARTILLERY_EFFECT: Table<Effect> = {
  id: "artillery-effect",
  formula: createFormula(2, 10),
  rows: createRowsUpTo(
    1,
    "reconstructed",
    [1, "glancing-blow"],
    [3, "crippling-less-two"],
    [5, "crippling-less-one"],
    [10, "crippling-damage"],
    [12, "hull-less-one"],
    [14, "hull-damage"],
    [15, "crippling-and-casualty"],
    [16, "hull-and-casualty"],
    [18, "critical-hit"],
    [19, "critical-and-casualty"],
    [20, "critical-and-both"],
  ),
};

export type Ramming =
  | "critical-miss"
  | `rammer-${2 | 3 | 4}d6`
  | "clean-miss"
  | `ram-${1 | 2 | 3 | 4}d6`
  | "critical-hit"
  | `critical-${2 | 3 | 4}d6`
  | "deadly-blow";

/** Its dice are house. */
export const RAMMING: Table<Ramming> = {
  id: "ramming",
  formula: createFormula(2, 6),
  rows: createRowsUpTo(
    1,
    "reconstructed",
    [1, "critical-miss"],
    [2, "rammer-4d6"],
    [3, "rammer-3d6"],
    [4, "rammer-2d6"],
    [6, "clean-miss"],
    [7, "ram-1d6"],
    [8, "ram-2d6"],
    [10, "ram-3d6"],
    [11, "ram-4d6"],
    [14, "critical-hit"],
    [15, "critical-2d6"],
    [16, "critical-3d6"],
    [17, "critical-4d6"],
    [18, "deadly-blow"],
  ),
};
