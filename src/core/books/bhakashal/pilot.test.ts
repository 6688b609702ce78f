import { expect, test } from "vitest";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";

test.each([8, 11, 15])(
  "a pilot with Intelligence %i adds 1 to the check and gains an hour's run",
  (int) => {
    const driver = createCharactersDriver("bhakashal/small-merchant", { Ada: { int, wis: 8 } })
      .takePost("Ada", "pilot")
      .setSail();
    const { mph } = driver.summary.speed.text.values;
    expect(mph).toBeGreaterThan(0);
    expect(driver.runAction("pilot", {}, [5]).summary.milesSailed).toBe(mph);
  },
);

test.each([
  [10, 0],
  [11, 1],
])("a shipwright with Intelligence %i adds %i to the repair check", (int, expectedBonus) => {
  const driver = createCharactersDriver("bhakashal/small-merchant", {
    Ada: { int, dex: 8 },
  }).takePost("Ada", "shipwright");
  driver.runAction("damage", { points: 41 }).runAction("advance", {}, [1]);
  expect(driver.getModifiers("repair-check").Ada).toBe(expectedBonus);
});
