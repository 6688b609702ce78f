/** Splits a typed duration, such as `1 day 6 hours`, into amounts and units. */
import { DAY, DAYS_TO_A_MONTH, HOUR, ROUND, TURN, WEEK, YEAR } from "./time-units.ts";
import { readTypedNumber } from "./parse-number.ts";

const MAX_TEXT_LENGTH = 200;
/** `m` is left out, because it could mean minutes or months. */
const UNIT_NAMES: readonly (readonly [seconds: number, names: string])[] = [
  [1, "second sec s"],
  [60, "minute min"],
  [ROUND, "round rd"],
  [TURN, "turn"],
  [HOUR, "hour hr h"],
  [DAY, "day d"],
  [WEEK, "week wk w"],
  [DAYS_TO_A_MONTH * DAY, "month mo"],
  [YEAR, "year yr y"],
];
const SECONDS_BY_UNIT: ReadonlyMap<string, number> = new Map(
  UNIT_NAMES.flatMap(([seconds, names]) =>
    names
      .split(" ")
      .flatMap((name): [string, number][] =>
        (name.length > 1 ? [name, `${name}s`] : [name]).map((form) => [form, seconds]),
      ),
  ),
);
const DURATION_TERM = /([^a-z]+)([a-z]+)\.?(?:,? and |, |\s*)/gy;

export interface DurationTerm {
  amountText: string;
  unitSeconds: number;
}

/** Returns `undefined` unless the whole of `text` is amounts that each have a known unit. */
export function splitDuration(text: string): DurationTerm[] | undefined {
  if (text.length > MAX_TEXT_LENGTH) return undefined;
  let remainingLength = text.trim().length;
  const terms: DurationTerm[] = [];
  for (const [match, amountText = "", unit = ""] of text
    .trim()
    .toLowerCase()
    .matchAll(DURATION_TERM)) {
    const unitSeconds = SECONDS_BY_UNIT.get(unit);
    if (unitSeconds === undefined) return undefined;
    terms.push({ amountText, unitSeconds });
    remainingLength -= match.length;
  }
  return terms.length > 0 && remainingLength === 0 ? terms : undefined;
}

/** Whether `value` is a bare number other than 0. A command reads one as seconds; a field must not. */
export function lacksDurationUnit(value: unknown): boolean {
  const amount = typeof value === "string" ? readTypedNumber(value) : value;
  return typeof amount === "number" && amount !== 0;
}
