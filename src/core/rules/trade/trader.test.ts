import { expect, test } from "vitest";
import { createTradeDriver } from "../../../../test/support/core/trade-driver.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import { playFirstVenture } from "../../../../tools/benchmarks/outcomes/first-venture.ts";

/** Returns the score that each of `skills` is rolled against when one merchant is met. */
function getRolledScores(driver) {
  driver.runAction("seek-merchants", {}, { merchants: [1] });
  return ["appraisal", "bargaining"].map(
    (skill) => driver.getRolls(skill).map(({ modifiers }) => -modifiers[0].value)[0],
  );
}

test("a ship with a captain trades at 14, and one without has no proficiency", () => {
  expect(getRolledScores(createTradeDriver())).toEqual([14, 14]);
  const noCaptain = createTradeDriver().runAction("muster", { role: "captain", count: 0 });
  expect(getRolledScores(noCaptain)).toEqual([undefined, undefined]);
});

test("a typed score replaces the default, and 0 removes the proficiency", () => {
  const driver = createTradeDriver()
    .runAction("rate-trader", { appraisal: 0 })
    .runAction("rate-trader", { bargaining: 9 });
  expect(getRolledScores(driver)).toEqual([undefined, 9]);
});

test.each([
  [18, 16],
  [9, 14],
])("a trader of Wisdom %d appraises at %d", (wis, expectedScore) => {
  const driver = createCharactersDriver("large-sailing-ship", { Ysolde: { wis } }).takePost(
    "Ysolde",
    "trader",
  );
  expect(getRolledScores(driver)).toEqual([expectedScore, 14]);
});

test.each([
  "first-edition/small-sailing-ship",
  "first-edition/large-sailing-ship",
  "second-edition/cog",
])("the median first venture of 400 miles in %s makes a profit after earned wages", (catalogId) => {
  const profits = Array.from({ length: 200 }, (_, seed) => playFirstVenture(catalogId, seed))
    .filter(({ outcome }) => outcome === "arrived")
    .map(({ netProfitGold }) => netProfitGold)
    .toSorted((a, b) => a - b);
  expect(profits.length).toBeGreaterThan(150);
  expect(profits[0]).toBeLessThan(0);
  expect(profits[profits.length >> 1]).toBeGreaterThan(0);
});
