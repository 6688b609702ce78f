import { expect, test } from "vitest";
import { defineDurationInput } from "./inputs.ts";
import { parseInputs } from "./parse-inputs.ts";
import { lacksDurationUnit } from "./typed-duration.ts";

const readDuration = (seconds) => parseInputs({ seconds: defineDurationInput(60) }, { seconds });

test.each([
  ["30 minutes", 1800],
  ["2 hrs", 7200],
  ["1 week", 604_800],
  ["1 month", 2_592_000],
  ["1 year", 31_536_000],
  ["1 day 6 hours", 108_000],
  ["1 Day, 6 hours and 5 mins.", 108_300],
  ["1d6h", 108_000],
  ["1½ hours", 5400],
  [3, 3],
])("the duration %j is %d seconds", (input, expectedSeconds) => {
  expect(readDuration(input)).toEqual({ ok: true, value: { seconds: expectedSeconds } });
});

test.each([
  ["1 day 6", "not-a-span"],
  ["1d6", "not-a-span"],
  ["5 m", "not-a-span"],
  ["5 ms", "not-a-span"],
  ["hours", "not-a-span"],
  ["1 day -6 hours", "span-out-of-range"],
  ["10 years 1 day", "span-out-of-range"],
])("the duration %j is refused as %s", (input, expectedCode) => {
  expect(readDuration(input)).toMatchObject({ reason: { code: expectedCode } });
});

test("only a bare number other than 0 lacks a unit", () => {
  const values = ["3", " 1,5 ", 3, "0", "3 turns", "soon"];
  expect(values.filter(lacksDurationUnit)).toEqual(["3", " 1,5 ", 3]);
});
