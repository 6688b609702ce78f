/** Maps spreadsheet headers to the inputs of each book's `redesign` action. */
import { BOOKS } from "../core/books/index.ts";
import type { Book } from "../core/engine/book.ts";
import type { NumberInput } from "../core/engine/inputs.ts";

export interface Column {
  index: number;
  header: string;
  /** `name`, `basedOn`, a key of `COMMON_FIGURES`, or an input of `redesign`. */
  key: string;
  /** The unit in the header, as in `Length (ft)`, or an empty string. */
  unit: string;
}

/** The columns that books share, each with its candidate `redesign` inputs. A book has at most one. */
export const COMMON_FIGURES = {
  hull: ["hull"],
  length: ["lengthOverall"],
  beam: ["beamOverall"],
  crew: ["handsNeeded", "averageCrew"],
  milesPerDay: ["sailMiles"],
  capacity: ["capacityCoins", "tons"],
  cost: ["costGold"],
} as const;

export type CommonFigure = keyof typeof COMMON_FIGURES;

/** Accepted spellings of a figure's unit, by a pattern of its name. The first is shown in messages. */
const UNITS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^hull$/, ["hp", "points", "hull points"]],
  [/Overall$/, ["ft", "feet", "foot", "'", "’", "′"]],
  [/Miles$/, ["miles", "mi", "miles a day", "miles per day", "miles/day", "mi/day"]],
  [/Inches$/, ["inches", "in", '"', "”", "″"]],
  [/Coins$/, ["cn", "coins"]],
  [/^tons$/, ["tons", "ton"]],
  [/Gold$/, ["gp", "gold"]],
  [/Mph$/, ["mph"]],
  [/^hands|Crew$/, ["hands", "crew", "men"]],
];

export function getUnits(figureName: string): readonly string[] {
  return UNITS.find(([pattern]) => pattern.test(figureName))?.[1] ?? [];
}

/** Removes letter case, spaces and punctuation: `Based on`, `based_on` and `basedOn` are equal. */
export function normalizeKey(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
}

export function isCommonFigure(key: string): key is CommonFigure {
  return Object.hasOwn(COMMON_FIGURES, key);
}

/** Returns the limits of `hull` and of each input of the book's `redesign`. */
export function getFigureInputs(book: Book): Map<string, NumberInput> {
  const figureInputs = new Map([["hull", book.hullLimits]]);
  const inputs = book.design.actions.find(({ id }) => id === "redesign")?.inputs ?? {};
  for (const [name, input] of Object.entries(inputs)) {
    if (input.kind === "number") figureInputs.set(name, input);
  }
  return figureInputs;
}

const KEYS_BY_HEADER: ReadonlyMap<string, string> = new Map([
  ...[
    "name",
    "basedOn",
    ...Object.keys(COMMON_FIGURES),
    ...BOOKS.flatMap((book) => [...getFigureInputs(book).keys()]),
  ].map((key) => [normalizeKey(key), key] as const),
  ["milesaday", "milesPerDay"],
  ["milesday", "milesPerDay"],
  ["hullpoints", "hull"],
]);

const MAX_HEADER_LENGTH = 100;

/** Returns `undefined` for a header that names no known column. */
export function parseColumn(header: string, index: number): Column | undefined {
  if (header.length > MAX_HEADER_LENGTH) return undefined;
  const [, title = header, unit = ""] = /^(.+?)[([,]([^)\]]*)[)\]]?$/s.exec(header) ?? [];
  const key = KEYS_BY_HEADER.get(normalizeKey(title));
  return key === undefined ? undefined : { index, header, key, unit: unit.trim() };
}
