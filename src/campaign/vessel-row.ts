/** Validates one spreadsheet row against the book of the vessel that it is based on. */
import { catalog, lookUpVessel } from "../core/api/catalog.ts";
import type { NumberInput } from "../core/engine/inputs.ts";
import { quoteInput } from "../core/engine/message.ts";
import { readNumber } from "../core/engine/parse-inputs.ts";
import { CAMPAIGN_LIMITS, createFailure, type Failure, type Result } from "./result.ts";
import {
  type Column,
  COMMON_FIGURES,
  type CommonFigure,
  getFigureInputs,
  getUnits,
  isCommonFigure,
  normalizeKey,
} from "./vessel-columns.ts";

/** A common figure is present only if the row gives it. `hull` is an option of `launch`. */
export interface ImportedVessel extends Partial<Record<CommonFigure, number>> {
  name: string;
  /** A catalog id. */
  basedOn: string;
  /** The inputs for `redesign`. */
  design: Record<string, number>;
}

export interface Header {
  nameColumn: Column;
  basedOnColumn: Column;
  figureColumns: Column[];
}

export function createCellFailure(
  code: string,
  row: number,
  column: string,
  detail: string,
): Failure {
  return createFailure(code, `Row ${row}, column "${column}": ${detail}`, { row, column });
}

/** Some displayed names add "Ship" to the catalog's name, so that suffix is optional. */
const CATALOG_KEYS = catalog().map(({ id, book, name }) => ({
  id,
  book,
  keys: [id, name, `${name} ship`].map(normalizeKey),
}));

function findCatalogIds(text: string, preferredBook: string | undefined): string[] {
  const key = normalizeKey(text);
  const matches = CATALOG_KEYS.filter(({ keys }) => keys.includes(key));
  const preferredMatches = matches.filter(({ book }) => book === preferredBook);
  return (preferredMatches.length > 0 ? preferredMatches : matches).map(({ id }) => id);
}

/** Spreadsheets export large numbers as `1.2E+07`. */
const SCIENTIFIC_NOTATION = /^-?\d([.,]\d+)?e[+-]?\d+$/i;

/** Returns the value, or the code and detail of the error. */
function parseFigure(
  cell: string,
  headerUnit: string,
  figureName: string,
  input: NumberInput,
): number | { code: string; detail: string } {
  // A spreadsheet error such as #DIV/0! has no unit.
  const unitIndex = cell.startsWith("#") ? -1 : cell.search(/(?<=[\d¼-¾⅐-⅞])[^\d¼-¾⅐-⅞]{1,20}$/);
  const units = getUnits(figureName);
  for (const unitText of [headerUnit, unitIndex < 0 ? "" : cell.slice(unitIndex)]) {
    const unit = unitText.trim().toLowerCase().replace(/\.$/, "");
    if (unit === "" || units.includes(unit)) continue;
    const expected = units[0] ? `a number in ${units[0]}` : "a number with no unit";
    return {
      code: "invalid-unit",
      detail: `"${quoteInput(cell)}" has the unit "${unit}"; expected ${expected}.`,
    };
  }
  const numberText = unitIndex < 0 ? cell : cell.slice(0, unitIndex);
  const parsed = readNumber(
    input,
    SCIENTIFIC_NOTATION.test(numberText) ? Number(numberText.replace(",", ".")) : numberText,
  );
  if (parsed.ok) return parsed.value;
  const numberType =
    input.decimals === 0 ? "a whole number" : "a number with at most one decimal place,";
  const detail =
    parsed.reason.code === "ambiguous-number"
      ? "is ambiguous. Remove the thousands separator, or use fewer decimal places."
      : `must be ${numberType} from ${input.min} to ${input.max}.`;
  return { code: parsed.reason.code, detail: `"${quoteInput(cell)}" ${detail}` };
}

export function parseVesselRow(
  cells: readonly string[],
  rowNumber: number,
  { nameColumn, basedOnColumn, figureColumns }: Header,
  preferredBook: string | undefined,
): Result<{ vessel: ImportedVessel }> {
  const createRowFailure = (code: string, column: Column, detail: string): Failure =>
    createCellFailure(code, rowNumber, column.header, detail);
  const name = (cells[nameColumn.index] ?? "").replaceAll(/[\p{Cc} ]+/gu, " ").trim();
  if (name === "" || name.length > CAMPAIGN_LIMITS.vesselNameCharacters) {
    const detail = `the name must have 1 to ${CAMPAIGN_LIMITS.vesselNameCharacters} characters.`;
    return createRowFailure("invalid-name", nameColumn, detail);
  }
  const baseText = cells[basedOnColumn.index] ?? "";
  const catalogIds = findCatalogIds(baseText, preferredBook);
  const [basedOn] = catalogIds;
  if (basedOn === undefined) {
    const detail = `"${quoteInput(baseText)}" is not a catalog id or vessel name, such as first-edition/longship or Cog.`;
    return createRowFailure("unknown-vessel", basedOnColumn, detail);
  }
  if (catalogIds.length > 1) {
    const detail = `"${quoteInput(baseText)}" is in several books. Use ${catalogIds.join(" or ")}.`;
    return createRowFailure("ambiguous-vessel", basedOnColumn, detail);
  }

  const { book, vessel: baseVessel } = lookUpVessel(basedOn);
  const inputs = getFigureInputs(book);
  const figures: Record<string, number> = {};
  const commonFigures: Partial<Record<CommonFigure, number>> = {};
  for (const column of figureColumns) {
    const cell = cells[column.index];
    if (!cell) continue;
    const candidates: readonly string[] = isCommonFigure(column.key)
      ? COMMON_FIGURES[column.key]
      : [column.key];
    const figureName = candidates.find((candidate) => inputs.has(candidate)) ?? "";
    const input = inputs.get(figureName);
    if (!input) {
      const detail = `${book.id} has no such figure, so leave the cell empty. Its figures are ${[...inputs.keys()].join(", ")}.`;
      return createRowFailure("unsupported-figure", column, detail);
    }
    const value = parseFigure(cell, column.unit, figureName, input);
    if (typeof value !== "number") return createRowFailure(value.code, column, value.detail);
    if ((figures[figureName] ?? value) !== value) {
      const detail = `${value} conflicts with ${figures[figureName]} in another column for ${figureName}.`;
      return createRowFailure("conflicting-figures", column, detail);
    }
    figures[figureName] = value;
    if (isCommonFigure(column.key)) commonFigures[column.key] = value;
  }
  const { hull: _hull, ...design } = figures;
  // The second edition raises averageCrew to leastCrew, which would override a small crew.
  const { averageCrew } = design;
  if (averageCrew !== undefined && design["leastCrew"] === undefined) {
    const { leastCrew = 0 } = book.design.getDesignValues(book.launch(baseVessel.id, undefined));
    if (averageCrew < leastCrew) design["leastCrew"] = averageCrew;
  }
  return { ok: true, vessel: { name, basedOn, ...commonFigures, design } };
}
