/** The rows of the transfer dialog, and the command inputs that their values make. */
import { COUNTED_ITEMS, getCargoName, GOLD, type Inventory } from "../../../core/internal.ts";
import { formatValue, localize } from "../../platform/localization.ts";
import type { FormValues } from "../common/form.ts";

export type Direction = "take" | "give";

export interface TransferRow {
  /** The control's name. */
  key: string;
  label: string;
  /** What each ship has. `null` if the user may not know, or if the row is the other ship's cargo. */
  own: number | null;
  other: number | null;
  /** For a cargo row: the only direction in which it applies, and what identifies it. */
  cargo?: { direction: Direction; lot: number | null; weight: string | null };
}

function createCargoRows(inventory: Inventory | undefined, direction: Direction): TransferRow[] {
  return (inventory?.cargo ?? []).map((entry, index) => ({
    key: `${direction}-cargo-${index}`,
    label: localize("transfer.loads-of", { what: formatValue(getCargoName(entry)) }),
    own: direction === "give" ? entry.loads : null,
    other: direction === "take" ? entry.loads : null,
    cargo: { direction, lot: entry.lot, weight: entry.weight },
  }));
}

/** Omits the items that neither ship has. `other` is `undefined` if the user may not see it. */
export function createTransferRows(own: Inventory, other: Inventory | undefined): TransferRow[] {
  const itemRows = COUNTED_ITEMS.map((key): TransferRow => {
    const what = localize(`input.${key}`);
    const isRations = key === "food" || key === "water";
    const label = isRations ? localize("transfer.rations-of", { what }) : what;
    return { key, label, own: own[key], other: other?.[key] ?? null };
  });
  return [
    {
      key: "gold",
      label: localize("input.gold"),
      own: own.coppers / GOLD,
      other: other ? other.coppers / GOLD : null,
    },
    ...createCargoRows(other, "take"),
    ...createCargoRows(own, "give"),
    ...itemRows,
  ].filter((row) => (row.own ?? 0) + (row.other ?? 0) > 0);
}

/** Typed amounts stay text, so that the core parses them and names any that is invalid. */
export function createTransferInputs(rows: readonly TransferRow[], values: FormValues): FormValues {
  const { direction } = values;
  const filledRows = rows.filter(({ key }) => (values[key] ?? "") !== "");
  return {
    direction,
    ...Object.fromEntries(
      filledRows.flatMap(({ key, cargo }) => (cargo ? [] : [[key, values[key]]])),
    ),
    cargo: filledRows.flatMap(({ key, cargo }) =>
      cargo && cargo.direction === direction
        ? [{ lot: cargo.lot, weight: cargo.weight, loads: values[key] }]
        : [],
    ),
  };
}
