import { expect, test } from "vitest";
import { computeStateDifference, revertChange } from "./state-diff.ts";

test("reverting a change also reverts a later edit of its fields, and keeps other edits", () => {
  const change = computeStateDifference(
    { hull: 9, log: ["a"], name: "x" },
    { hull: 8, log: ["a", "b"], name: "x" },
  );
  const state = { hull: 7, log: ["a", "b", "c"], name: "y" };
  revertChange(state, change);
  expect(state).toEqual({ hull: 9, log: ["a"], name: "y" });
});
