/** Trade tables. All are missing from the text, so every value is reconstructed. */
import { createFormula } from "../../engine/dice.ts";
import { createTableRow, createRowsUpTo, type Table } from "../../engine/table.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import type { Goods } from "../accounts/state.ts";

export const UNLOGGED = { provenance: "reconstructed", logged: false } as const;
const R = RECONSTRUCTED.provenance;

export const GOLD_A_LOAD: Readonly<Record<Goods, number>> = {
  "primitive-goods": 50,
  "consumer-goods": 150,
  "comfort-goods": 250,
  "fine-goods": 400,
  "precious-goods": 2000,
};

export const CARGO_TYPE: Table<Goods> = {
  id: "cargo-type",
  formula: createFormula(3, 6),
  rows: createRowsUpTo(
    3,
    R,
    [5, "primitive-goods"],
    [8, "consumer-goods"],
    [12, "comfort-goods"],
    [16, "fine-goods"],
    [18, "precious-goods"],
  ),
};

/**
 * Creates a 3d6 table with numeric results `<id>-<value>`. `maxTotals` has each row's highest
 * total.
 */
function createNumericTable(
  id: string,
  values: readonly number[],
  maxTotals: readonly number[],
): Table {
  const createRow = (index: number): Table["rows"][0] =>
    createTableRow(
      (maxTotals[index - 1] ?? 2) + 1,
      maxTotals[index] ?? 0,
      `${id}-${values[index]}`.replace("--", "-minus-"),
      R,
    );
  return {
    id,
    formula: createFormula(3, 6),
    rows: [createRow(0), ...maxTotals.slice(1).map((_, index) => createRow(index + 1))],
  };
}

export function getNumericResult({ result }: { result: string }): number {
  return Number(result.split("-").at(-1)) * (result.includes("minus") ? -1 : 1);
}

/** The modifier to the sale roll. */
export const DEMAND: Table = createNumericTable(
  "demand",
  [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5],
  [3, 5, 6, 7, 9, 11, 13, 14, 15, 17, 18],
);

const PERCENTS = [
  30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 180, 200, 300, 400,
];

/** The percentage of their usual price that goods fetch. */
export const SALE_PRICE: Table = createNumericTable(
  "sale-price",
  PERCENTS,
  PERCENTS.map((_, index) => index + 3),
);

export const HAULS = ["short-haul", "middle-haul", "long-haul", "great-haul"] as const;

export const MARKET_DISTANCE: Table<(typeof HAULS)[number]> = {
  id: "market-distance",
  formula: createFormula(1, 6),
  rows: createRowsUpTo(1, R, [2, "short-haul"], [5, "middle-haul"], [6, "long-haul"]),
  spare: HAULS,
};

export const PORT_TABLES: readonly Table[] = [CARGO_TYPE, DEMAND, MARKET_DISTANCE, SALE_PRICE];
