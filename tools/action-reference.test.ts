import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createActionReference, REFERENCE_PATH } from "./action-reference.ts";

test("the action reference matches the code, or else run `npm run docs`", () => {
  expect(readFileSync(REFERENCE_PATH, "utf8")).toBe(createActionReference());
});
