/** The surface encounter tables. All are reconstructed. */
import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import { type Sight, SIGHTS } from "./encounter-types.ts";
import type { Leg } from "./state.ts";

function createEncounterTable<Result extends Sight | "dinosaur">(
  id: string,
  rows: Table<Result>["rows"],
): Table<Result | Sight> {
  return { id, formula: createFormula(1, 100), rows, spare: SIGHTS, other: "other-sight" };
}

export const ENCOUNTER_CHECK: Table<"encounter" | "no-encounter"> = {
  id: "encounter-check",
  formula: createFormula(1, 20),
  rows: createRowsUpTo(1, "reconstructed", [1, "encounter"], [20, "no-encounter"]),
};

export const CHECKS_A_DAY: Readonly<Record<Leg["waters"], number>> = { coastal: 2, "open-sea": 1 };

export const ENCOUNTERS: Readonly<Record<Leg["waters"], Table<Sight | "dinosaur">>> = {
  coastal: createEncounterTable(
    "coastal-encounters",
    createRowsUpTo(
      1,
      "reconstructed",
      [2, "giant-crocodile"],
      [10, "dinosaur"],
      [17, "dolphin"],
      [18, "dragon-turtle"],
      [20, "aquatic-elf"],
      [21, "ixitxachitl"],
      [23, "koalinth"],
      [24, "kopoacinth"],
      [25, "lacedon"],
      [26, "locathah"],
      [35, "buccaneer"],
      [63, "merchant"],
      [67, "pirate"],
      [70, "tribesmen"],
      [73, "merman"],
      [74, "nymph"],
      [75, "giant-octopus"],
      [80, "sahuagin"],
      [83, "giant-shark"],
      [86, "sea-snake"],
      [89, "triton"],
      [90, "giant-sea-turtle"],
      [96, "small-carnivorous-whale"],
      [100, "small-whale"],
    ),
  ),
  "open-sea": createEncounterTable(
    "deep-encounters",
    createRowsUpTo(
      1,
      "reconstructed",
      [5, "dinosaur"],
      [13, "dolphin"],
      [14, "dragon-turtle"],
      [16, "buccaneer"],
      [25, "merchant"],
      [27, "pirate"],
      [35, "merman"],
      [40, "giant-octopus"],
      [45, "sahuagin"],
      [50, "giant-shark"],
      [53, "sea-snake"],
      [55, "giant-squid"],
      [65, "triton"],
      [68, "giant-sea-turtle"],
      [72, "large-carnivorous-whale"],
      [78, "medium-carnivorous-whale"],
      [85, "small-carnivorous-whale"],
      [90, "large-whale"],
      [95, "medium-whale"],
      [100, "small-whale"],
    ),
  ),
};

export const DINOSAURS: Table<Sight> = createEncounterTable(
  "dinosaurs",
  createRowsUpTo(
    1,
    "reconstructed",
    [15, "archelon"],
    [35, "dinichthys"],
    [55, "elasmosaurus"],
    [75, "mosasaurus"],
    [100, "plesiosaurus"],
  ),
);
