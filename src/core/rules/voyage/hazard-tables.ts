import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import type { Leg } from "./state.ts";

/** Damage classes in ascending order. Each book converts them to its own hull points. */
export const HAZARD_SEVERITIES = [
  "light",
  "light-moderate",
  "moderate",
  "moderate-heavy",
  "heavy",
] as const;
export type HazardSeverity = (typeof HAZARD_SEVERITIES)[number];

export type Hazard = Exclude<Leg["hazard"], "none">;

function createPilotingDamageTable(
  hazard: Hazard,
  rows: Table<HazardSeverity>["rows"],
): Table<HazardSeverity> {
  return {
    id: `piloting-${hazard}`,
    title: ["piloting-missed-by", hazard],
    formula: createFormula(1, 20),
    fixedDice: true,
    rows,
    spare: HAZARD_SEVERITIES,
  };
}

/** Indexed by the margin by which the Piloting roll failed. */
export const PILOTING_DAMAGE: Readonly<Record<Hazard, Table<HazardSeverity>>> = {
  "minor-hazard": createPilotingDamageTable(
    "minor-hazard",
    createRowsUpTo(1, "reconstructed", [4, "light"], [7, "light-moderate"], [20, "moderate"]),
  ),
  "major-hazard": createPilotingDamageTable(
    "major-hazard",
    createRowsUpTo(1, "reconstructed", [2, "light"], [4, "light-moderate"], [20, "moderate-heavy"]),
  ),
  "critical-hazard": createPilotingDamageTable(
    "critical-hazard",
    createRowsUpTo(
      1,
      "reconstructed",
      [2, "light-moderate"],
      [4, "moderate"],
      [7, "moderate-heavy"],
      [20, "heavy"],
    ),
  ),
};

export const GHOST_CREW: Table<"skeletons" | "zombies" | "juju-zombies"> = {
  id: "ghost-crew",
  formula: createFormula(1, 100),
  rows: createRowsUpTo(
    1,
    "reconstructed",
    [40, "skeletons"],
    [80, "zombies"],
    [100, "juju-zombies"],
  ),
};

export const GHOST_OFFICERS: Table<"wights" | "wraiths" | "spectres" | "ghosts" | "lich"> = {
  id: "ghost-officers",
  formula: createFormula(1, 100),
  rows: createRowsUpTo(
    1,
    "reconstructed",
    [30, "wights"],
    [60, "wraiths"],
    [80, "spectres"],
    [95, "ghosts"],
    [100, "lich"],
  ),
};

export const SUNKEN_SHIP: Table<"treasure" | "nothing-of-worth" | "lacedon" | "other-sight"> = {
  id: "sunken-ship",
  formula: createFormula(1, 100),
  rows: createRowsUpTo(
    1,
    "reconstructed",
    [10, "treasure"],
    [20, "nothing-of-worth"],
    [60, "lacedon"],
    [100, "other-sight"],
  ),
  other: "other-sight",
};
