import Papa from "papaparse";
import { expect, test } from "vitest";
import { formatCsv } from "./csv.ts";

const roundTripCell = (cell) => Papa.parse(formatCsv(["a", "b"], [[cell, 1]])).data[1][0];

test.each(["=1+1", "+1", "-2", "@SUM(A1)", " =A1", "=A1\nA2", "\t=1", "007", "1/2", "1e5", "TRUE"])(
  "%j stays text",
  (text) => expect(roundTripCell(text)).toBe(`'${text}`),
);

test.each(['Wine, "the best"\nof Þórshöfn', "2 hands put the fire out.", "a=b", ""])(
  "%j is unchanged",
  (text) => expect(roundTripCell(text)).toBe(text),
);

test("a sum below zero stays a number, and the file is marked as UTF-8", () => {
  expect(formatCsv(["Sum"], [[-0.005]])).toBe("\uFEFFSum\r\n-0.005\r\n");
});
