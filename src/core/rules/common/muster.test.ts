import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** The ship has 20 sailors. */
const createCog = () => createFleetDriver("large-sailing-ship");

test("a casualty count moves people from the fit, and back when it is lowered", () => {
  const driver = createCog().runAction("muster", { condition: "dead", count: 15 });
  expect(driver.muster.sailors).toEqual({ fit: 5, wounded: 0, missing: 0, dead: 15 });
  driver.runAction("muster", { condition: "dead", count: 12 });
  expect(driver.muster.sailors).toEqual({ fit: 8, wounded: 0, missing: 0, dead: 12 });
});

test("the wounded are taken once no one is fit, and more than the muster is refused", () => {
  const driver = createCog().runAction("muster", { condition: "wounded", count: 10 });
  expect(driver.getRefusal("muster", { condition: "dead", count: 21 })).toMatchObject({
    code: "too-few-to-move",
    values: { max: 20 },
  });
  driver.runAction("muster", { condition: "dead", count: 14 });
  expect(driver.muster.sailors).toEqual({ fit: 0, wounded: 6, missing: 0, dead: 14 });
});

test("the fit count adds people without changing the casualties", () => {
  const driver = createCog()
    .runAction("muster", { condition: "dead", count: 5 })
    .runAction("muster", { count: 30 });
  expect(driver.muster.sailors).toEqual({ fit: 30, wounded: 0, missing: 0, dead: 5 });
});
