import { expect, test } from "vitest";
import { createFleetDriver } from "../../../test/support/core/fleet-driver.ts";

function rollCustomRow(book, vessel, tableId, result, faces) {
  const tables = {
    [`${book}/${tableId}`]: { formula: "1d100", rows: [{ from: 1, to: 100, result }] },
  };
  const driver = createFleetDriver(`${book}/${vessel}`)
    .setRules({}, tables)
    .runAction("encounter", {}, faces);
  const { what, count } = driver.findStatusRow("sighting").text.values;
  return [what, count];
}

test.each([
  ["2d6 sahuagin raiders", [3, 4], "sahuagin raiders", 7],
  ["d4+1 Sirens", [2], "Sirens", 3],
  ["Sahuagin (2d4 × 10)", [1, 2], "Sahuagin", 30],
  ["Seals x 1d6", [5], "Seals", 5],
  ["[[/r 1d6]] seals", [5], "seals", 5],
  ["1d4-3 seals", [1], "seals", 1],
  ["12 seals", [], "seals", 12],
  ["Wraith of R2D2", [], "Wraith of R2D2", 1],
])("the row %j with faces %j is %s × %d", (result, faces, expectedLabel, expectedCount) => {
  const loaded = { "number-appearing": faces };
  expect(rollCustomRow("first-edition", "warship", "coastal-encounters", result, loaded)).toEqual([
    expectedLabel,
    expectedCount,
  ]);
});

test("dice in the middle of a row are replaced by their total", () => {
  const faces = { "number-appearing": [2], "row-dice": [6, 5] };
  const result = "1d4 rafts with 2d6 castaways";
  expect(rollCustomRow("first-edition", "warship", "coastal-encounters", result, faces)).toEqual([
    "rafts with 11 castaways",
    2,
  ]);
});
