import { describe, expect, test } from "vitest";
import { BOOKS } from "../books/index.ts";
import { formatTableFormula } from "../engine/table.ts";
import { DAY } from "../engine/time-units.ts";
import { checkTable } from "../index.ts";
import { createFleetDriver } from "../../../test/support/core/fleet-driver.ts";

const createOverride = (formula, ...rows) => ({
  formula,
  rows: rows.map(([from, to, result]) => ({ from, to, result })),
});
const WIND = "first-edition/wind-force";

test("every built-in table passes the check that the GM's must", () => {
  for (const { id, tables } of BOOKS) {
    for (const table of tables) {
      expect(
        checkTable(`${id}/${table.id}`, { formula: formatTableFormula(table), rows: table.rows }),
      ).toBeUndefined();
    }
  }
});

describe("the GM's table", () => {
  test("is rolled in place of the built-in one, with its own dice, and is marked house", () => {
    const driver = createFleetDriver("warship").setRules(
      {},
      { [WIND]: createOverride(" D10 + 1", [11, 11, "Storm"], [2, 10, "Light breeze"]) },
    );
    driver.runAction("set-sail", {}, [1, 10, 1, 1, 1]);
    expect([driver.summary.wind.force.term, driver.getRolls("wind-force")[0].provenance]).toEqual([
      "storm",
      "house",
    ]);
  });

  test("may contain a custom creature, whose name stays user text", () => {
    const driver = createFleetDriver("warship").setRules(
      {},
      { "first-edition/coastal-encounters": createOverride("d%", [1, 100, " The Kraken "]) },
    );
    expect(driver.runAction("encounter", {}, {}).findEvent("creature-seen").values.what).toBe(
      "The Kraken",
    );
  });

  test("changes the odds of a storm", () => {
    const tables = {
      "first-edition/capsizing-in-storm": createOverride(
        "1d100",
        [1, 98, "no-harm"],
        [99, 100, "capsizing"],
      ),
    };
    const driver = createFleetDriver("warship")
      .setRules({}, tables)
      .runAction("set-wind", { wind: "storm" });
    expect(driver.advanceSeconds(DAY, {}).getRolls("capsizing")[0].total).toBe(2);
  });

  test.each([
    [createOverride("1d6", [1, 2, "calm"], [4, 6, "gale"]), "table-gap", { row: "4–6", total: 3 }],
    [createOverride("1d6", [2, 6, "calm"]), "table-gap", { row: "2–6", total: 1 }],
    [
      createOverride("1d6", [1, 3, "calm"], [3, 6, "gale"]),
      "table-overlap",
      { row: "3–6", total: 3 },
    ],
    [createOverride("1d6", [1, 5, "calm"]), "table-short", { row: "1–5", total: 6 }],
    [createOverride("1d6", [6, 1, "calm"]), "table-range", { row: "6–1" }],
    [createOverride("1d6", [1, 6, "Sirocco"]), "table-result", { row: "1–6", result: "Sirocco" }],
    [createOverride("2d6kh", [1, 6, "calm"]), "table-formula", { given: "2d6kh" }],
    [createOverride("1d6"), "table-empty", {}],
  ])("%j is reported as %s, and the built-in one is used", (faulty, code, values) => {
    expect(checkTable(WIND, faulty)).toMatchObject({ code, values });
    expect(
      createFleetDriver("warship")
        .setRules({}, { [WIND]: faulty })
        .runAction("set-sail", {}, [1, 5, 5, 5, 1]).summary.wind.force.term,
    ).toBe("strong-breeze");
  });

  test("must keep its dice where the rows are read as percentages", () => {
    expect(
      checkTable("first-edition/capsizing-in-storm", createOverride("1d6", [1, 6, "no-harm"])).code,
    ).toBe("table-dice");
  });
});
