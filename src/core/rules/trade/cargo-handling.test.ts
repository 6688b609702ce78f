import { expect, test } from "vitest";
import { HOUR } from "../../engine/time-units.ts";
import { createTradeDriver } from "../../../../test/support/core/trade-driver.ts";

/** Five hands take 18 hours of work over 12 loads, at 1½ hours each. */
function startLoading() {
  const driver = createTradeDriver().runAction("muster", { count: 5 });
  driver.runAction("seek-merchants", {}, { "cargo-type": [1, 2, 2], "loads-offered": [8, 8, 8] });
  return driver.runAction("buy-cargo", { loads: 12 });
}

const getHoursLeft = (driver) =>
  driver.runAction("wait").findEvent("stevedoring-over").elapsed / HOUR;

test.each([
  [0, 4.5],
  [6, 3],
  // Four hours into the rest, with six hours of work left.
  [16, 8 + 1.5],
])("with four times the hands after %d hours, loading takes %d more", (hours, expectedHours) => {
  const driver = startLoading().advanceSeconds(hours * HOUR);
  expect(getHoursLeft(driver.runAction("sign-on", { count: 15 }))).toBe(expectedHours);
});

test("loading slows when hands leave", () => {
  const driver = startLoading()
    .runAction("sign-on", { count: 15 })
    .advanceSeconds(2.5 * HOUR);
  expect(getHoursLeft(driver.runAction("pay-off", { count: 10 }))).toBe(4);
});
