/** Parses and validates the GM's override of a table. */
import { getMaxRoll, createFormula } from "./dice.ts";
import { MAX_TEXT_LENGTH } from "./inputs.ts";
import { quoteInput, type Refusal, createRefusal, type Values } from "./message.ts";
import { normalizeId } from "./parse-inputs.ts";
import type { TableOverride } from "./rule-options.ts";
import { formatTableFormula, getTableResults, type Row, type Table } from "./table.ts";
import { createFailure, createSuccess, type Result } from "./result.ts";

type TableDice = Pick<Table, "formula" | "added">;

const MAX_ROWS = 1000;
const FORMULA = /^([1-9]\d?)?d([1-9]\d{0,3})(?:\+([1-9]\d?)?d([1-9]\d{0,3}))?([+-]\d{1,4})?$/;

function readFormula(typed: string): TableDice | undefined {
  const text = typed.toLowerCase().replaceAll(/\s/g, "").replaceAll("%", "100");
  const [, count = 1, sides, addedCount = 1, addedSides, plus = 0] = FORMULA.exec(text) ?? [];
  if (!sides) return undefined;
  return {
    formula: createFormula(Number(count), Number(sides), Number(plus)),
    added: addedSides ? createFormula(Number(addedCount), Number(addedSides)) : undefined,
  };
}

function describeRow({ from, to, result }: TableOverride["rows"][number]): Values {
  return { row: from === to ? `${from}` : `${from}–${to}`, result: quoteInput(result) };
}

function checkRanges(
  { formula, added }: TableDice,
  rows: TableOverride["rows"],
): Refusal | undefined {
  const invalidRow = rows.find(
    ({ from, to }) => !Number.isInteger(from) || !Number.isInteger(to) || from > to,
  );
  if (invalidRow) return createRefusal("table-range", describeRow(invalidRow));
  const lowest = formula.count + formula.plus + (added?.count ?? 0);
  const highest = getMaxRoll(formula) + (added ? getMaxRoll(added) : 0);
  // Rows past the ends of the dice do no harm: a modifier can reach them.
  let next = Math.min(lowest, rows[0]?.from ?? lowest);
  for (const row of rows) {
    if (row.from < next)
      return createRefusal("table-overlap", { ...describeRow(row), total: row.from });
    if (row.from > next) return createRefusal("table-gap", { ...describeRow(row), total: next });
    next = row.to + 1;
  }
  const last = rows.at(-1);
  return last && next <= highest
    ? createRefusal("table-short", { ...describeRow(last), total: next })
    : undefined;
}

export function parseTableOverride<RowResult extends string>(
  builtIn: Table<RowResult>,
  draft: TableOverride,
): Result<Table<RowResult>> {
  const dice = readFormula(draft.formula);
  if (!dice) return createFailure("table-formula", { given: quoteInput(draft.formula) });
  const sameDice = formatTableFormula({ ...builtIn, ...dice }) === formatTableFormula(builtIn);
  if (builtIn.fixedDice && !sameDice)
    return createFailure("table-dice", { dice: formatTableFormula(builtIn) });
  if (draft.rows.length > MAX_ROWS) return createFailure("table-too-long", { max: MAX_ROWS });
  const sortedRows = draft.rows.toSorted((a, b) => a.from - b.from || a.to - b.to);
  const fault = checkRanges(dice, sortedRows);
  if (fault) return { ok: false, reason: fault };

  const known = getTableResults(builtIn);
  const rows: Row<RowResult>[] = [];
  for (const row of sortedRows) {
    const { from, to, link } = row;
    const text = row.result.trim().slice(0, MAX_TEXT_LENGTH);
    const id = normalizeId(text);
    const result =
      known.find((candidate) => candidate === id) ?? (text ? builtIn.other : undefined);
    if (!result) return createFailure("table-result", describeRow(row));
    const asBuilt = builtIn.rows.find((r) => r.from === from && r.to === to && r.result === result);
    const customRow = { from, to, result, provenance: "house", text } as const;
    rows.push(link ? { ...customRow, link } : (sameDice && asBuilt) || customRow);
  }
  const [first, ...rest] = rows;
  return first
    ? createSuccess({ ...builtIn, ...dice, rows: [first, ...rest] })
    : createFailure("table-empty");
}

export function isVersionOf<RowResult extends string>(
  builtIn: Table<RowResult>,
  read: Table,
): read is Table<RowResult> {
  return read.id === builtIn.id;
}
