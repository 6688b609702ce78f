import { type Formula, formatDiceFormula } from "./dice.ts";
import type { Provenance } from "./events.ts";

export interface Row<Result extends string = string> {
  readonly from: number;
  readonly to: number;
  readonly result: Result;
  readonly provenance: Provenance;
  /** The GM's custom text, if `result` is the table's `other`. */
  readonly text?: string;
  /** The key in `rules.encounterShips` of the ship that this row sights. */
  readonly link?: string;
}

export interface Table<Result extends string = string> {
  readonly id: string;
  /** The terms that name it, if its id is not one. */
  readonly title?: readonly string[];
  readonly formula: Formula;
  /** A second kind of die, rolled with the first. */
  readonly added?: Formula | undefined;
  /** A rule reads the rows as percentages or as margins, so the GM cannot change the dice. */
  readonly fixedDice?: boolean;
  /** In rising order, with no gap. */
  readonly rows: readonly [Row<Result>, ...Row<Result>[]];
  /** Results that it lacks and the GM may add. */
  readonly spare?: readonly Result[];
  /** The result used for custom text. If absent, custom text is invalid. */
  readonly other?: Result;
}

export function createTableRow<const Result extends string>(
  from: number,
  to: number,
  result: Result,
  provenance: Provenance,
): Row<Result> {
  return { from, to, result, provenance };
}

/** Rows of one provenance, each given by the highest total that reads as it. */
export function createRowsUpTo<const Result extends string>(
  lowest: number,
  provenance: Provenance,
  [to, result]: readonly [to: number, result: Result],
  ...rest: (readonly [to: number, result: Result])[]
): Table<Result>["rows"] {
  const after = rest.map((entry, index) =>
    createTableRow((rest[index - 1]?.[0] ?? to) + 1, ...entry, provenance),
  );
  return [createTableRow(lowest, to, result, provenance), ...after];
}

/** A modified total that falls off either end reads as the nearest row. */
export function lookUpRow<Result extends string>(
  { rows }: Table<Result>,
  total: number,
): Row<Result> {
  let found = rows[0];
  for (const entry of rows) {
    if (entry.from > total) break;
    found = entry;
  }
  return found;
}

export function getTableTitle({ id, title }: Table): readonly string[] {
  return title ?? [id];
}

export function formatTableFormula({ formula, added }: Table): string {
  return added
    ? `${formatDiceFormula(formula)} + ${formatDiceFormula(added)}`
    : formatDiceFormula(formula);
}

/** Every result that the table may hold. */
export function getTableResults<Result extends string>({
  rows,
  spare = [],
}: Table<Result>): Result[] {
  return [...new Set([...rows.map(({ result }) => result), ...spare])];
}

/** The chance of a result on a d100 table. */
export function getResultPercent<Result extends string>(
  table: Table<Result>,
  result: Result,
): number {
  let percent = 0;
  for (const entry of table.rows) {
    if (entry.result !== result) continue;
    percent += Math.max(0, Math.min(entry.to, 100) - Math.max(entry.from, 1) + 1);
  }
  return percent;
}
