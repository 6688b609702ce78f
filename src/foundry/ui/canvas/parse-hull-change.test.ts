import { expect, test } from "vitest";
import { parseHullChange } from "./parse-hull-change.ts";

test.each([
  ["-3", "damage", 3],
  ["3", "damage", 3],
  [" − 1,5 ", "damage", 1.5],
  ["+2", "restore", 2],
])("%j is %s of %d points", (text, action, points) => {
  expect(parseHullChange(text)).toEqual({ action, points });
});

test.each(["", "0", "+", "--3", "1d6", "1e3", "1,000", "three"])("%j is rejected", (text) => {
  expect(parseHullChange(text)).toBeUndefined();
});
