import { expect, test } from "vitest";
import { createTradeDriver, getPurseGold } from "../../../../test/support/core/trade-driver.ts";

// 20 sailors at 2 gp a month, a captain at 100, a lieutenant at 200 and two mates at 30.
const STANDARD_CREW = { sailors: 20, captain: 1, lieutenants: 1, mates: 2 };
const getOwedGold = (driver) => driver.fleet.ships.ship.crew.terms.owedGold;

function payOffCrew(driver) {
  for (const [role, count] of Object.entries(STANDARD_CREW))
    driver.runAction("pay-off", { role, count });
  return driver;
}

test("pay-off pays for the days served, and the next crew starts a new month", () => {
  const driver = payOffCrew(createTradeDriver(1000).advanceDays(28));
  expect(1000 - getPurseGold(driver)).toBeCloseTo((400 * 28) / 30, 1);
  expect(getOwedGold(driver.runAction("hire-crew").advanceDays(29))).toBe(0);
  expect(getOwedGold(driver.advanceDays(1))).toBe(400);
});

test("people who join or leave in mid-month are paid for their own days", () => {
  const driver = createTradeDriver(1000)
    .advanceDays(15)
    .runAction("pay-off", { role: "mates", count: 1 });
  expect(getPurseGold(driver)).toBe(1000 - 15);
  driver.runAction("sign-on", { role: "rowers", count: 2 }).advanceDays(15);
  expect(getOwedGold(driver)).toBe(400 - 30 + 5);
});

test("pay-off is refused if the purse cannot pay", () => {
  expect(createTradeDriver(1).advanceDays(15).getRefusal("pay-off", { count: 20 }).code).toBe(
    "cannot-afford",
  );
});

test("a crew stored with no accrual has served since its last payday", () => {
  const driver = createTradeDriver(1000).advanceDays(15);
  delete driver.fleet.ships.ship.crew.terms.accruedWages;
  expect(getOwedGold(driver.advanceDays(15))).toBe(400);
});

test("sign-on cannot take a role past 5,000, even when forced", () => {
  const driver = createTradeDriver().runAction("close-purse");
  expect(driver.getRefusal("sign-on", { count: 4981, force: true })).toMatchObject({
    code: "role-limit",
    values: { free: 4980 },
  });
  expect(driver.runAction("sign-on", { count: 4980 }).getRefusal("press-gang").code).toBe(
    "role-limit",
  );
});
