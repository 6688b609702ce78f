/** Reads vessel types from a CSV file or from cells pasted from a spreadsheet. */
import Papa from "papaparse";
import { quoteInput } from "../core/engine/message.ts";
import { CAMPAIGN_LIMITS, checkLimit, checkText, createFailure, type Result } from "./result.ts";
import { parseColumn } from "./vessel-columns.ts";
import {
  createCellFailure,
  type Header,
  type ImportedVessel,
  parseVesselRow,
} from "./vessel-row.ts";

export interface VesselCsvOptions {
  /** The id of the book to use when `based on` is a name that several books have. */
  preferredBook?: string;
}

export const VESSEL_CSV_TEMPLATE: string = [
  "name,based on,hull,length,beam,crew,miles a day,capacity,cost",
  "Coastal Trader,first-edition/small-sailing-ship,24,60,20,10,60,120000,6000",
  "Grain Cog,second-edition/cog,,80,22,18,,150,11000",
  "",
].join("\r\n");

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_SEARCH_ROW_COUNT = 50;

function parseHeader(cells: readonly string[]): Header | undefined {
  const columns = cells.flatMap((cell, index) => parseColumn(cell.trim(), index) ?? []);
  const nameColumn = columns.find(({ key }) => key === "name");
  const basedOnColumn = columns.find(({ key }) => key === "basedOn");
  const figureColumns = columns.filter(
    (column) => column !== nameColumn && column !== basedOnColumn,
  );
  return nameColumn && basedOnColumn && { nameColumn, basedOnColumn, figureColumns };
}

/** The header row determines the delimiter: a title or decimal commas would mislead a frequency count. */
function findHeader(
  text: string,
): { delimiter: string; headerIndex: number; header: Header } | undefined {
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: HEADER_SEARCH_ROW_COUNT });
    for (const [headerIndex, cells] of data.entries()) {
      const header = parseHeader(cells);
      if (header) return { delimiter, headerIndex, header };
    }
  }
  return undefined;
}

/** Returns every vessel, or the first error. Row numbers are the spreadsheet's, counted from 1. */
export function parseVesselCsv(
  text: string,
  { preferredBook }: VesselCsvOptions = {},
): Result<{ vessels: ImportedVessel[]; ignoredColumns: string[] }> {
  const textFailure = checkText(text, CAMPAIGN_LIMITS.csvCharacters);
  if (textFailure) return textFailure;
  const normalizedText = text.replaceAll(/\r\n?/g, "\n");
  const layout = findHeader(normalizedText);
  if (!layout) {
    const message = `No header with the columns "name" and "based on" is in the first ${HEADER_SEARCH_ROW_COUNT} rows.`;
    return createFailure("missing-header", message);
  }
  const { delimiter, headerIndex, header } = layout;
  const { data, errors } = Papa.parse<string[]>(normalizedText, { delimiter });
  if (errors[0]) {
    const row = (errors[0].row ?? 0) + 1;
    return createFailure("invalid-csv", `Row ${row}: ${errors[0].message}.`, { row });
  }
  const headerCells = (data[headerIndex] ?? []).map((cell) => cell.trim());
  const columnKeys = new Set(["name", "basedOn"]);
  for (const column of header.figureColumns) {
    if (columnKeys.has(column.key)) {
      return createCellFailure(
        "duplicate-column",
        headerIndex + 1,
        column.header,
        "the column appears twice.",
      );
    }
    columnKeys.add(column.key);
  }
  const rows = data.flatMap((cells, index) =>
    index > headerIndex && cells.some((cell) => cell.trim() !== "")
      ? [{ rowNumber: index + 1, cells: cells.map((cell) => cell.trim()) }]
      : [],
  );
  const limitFailure = checkLimit(rows.length, CAMPAIGN_LIMITS.vesselCount, "vessel rows");
  if (limitFailure) return limitFailure;
  if (rows.length === 0) return createFailure("no-vessels", "There are no rows below the header.");

  const vessels: ImportedVessel[] = [];
  const rowNumbersByName = new Map<string, number>();
  for (const { rowNumber, cells } of rows) {
    // An unquoted 1,200 shifts the later cells. With commas, even an empty extra cell can indicate it.
    const extraIndex = cells.findIndex(
      (cell, index) => index >= headerCells.length && (cell !== "" || delimiter === ","),
    );
    if (extraIndex >= 0) {
      const detail = `the row has ${cells.length} cells and the header has ${headerCells.length}. Put quotes around any value that contains the separator.`;
      return createCellFailure("extra-cells", rowNumber, String(extraIndex + 1), detail);
    }
    const result = parseVesselRow(cells, rowNumber, header, preferredBook);
    if (!result.ok) return result;
    const { name } = result.vessel;
    const nameKey = name.normalize().toLowerCase();
    if (rowNumbersByName.has(nameKey)) {
      const detail = `"${quoteInput(name)}" is also the name in row ${rowNumbersByName.get(nameKey)}.`;
      return createCellFailure("duplicate-name", rowNumber, header.nameColumn.header, detail);
    }
    rowNumbersByName.set(nameKey, rowNumber);
    vessels.push(result.vessel);
  }
  const ignoredColumns = headerCells.filter(
    (cell, index) => cell !== "" && !parseColumn(cell, index),
  );
  return { ok: true, vessels, ignoredColumns };
}
