import { expect, test } from "vitest";
import { formatRoll } from "./format-roll.ts";

test.each([
  [20, [5], "sum", -9, "1d20: 5, −14 = −9"],
  [20, [20], "sum", 21, "1d20: 20, +1 = 21"],
  [20, [7], "sum", 7, "1d20: 7"],
  [6, [3, 4], "sum", 7, "2d6: 3 + 4 = 7"],
  [6, [1, 2, 3, 4, 5], "sum", 15, "5d6: 15"],
  [100, [37], "chance", 60, "1d100: 37"],
])(
  "d%i with faces %j, read as %s with total %i, is %s",
  (sides, faces, reading, total, expected) => {
    expect(formatRoll({ sides, faces, reading, total })).toBe(expected);
  },
);
