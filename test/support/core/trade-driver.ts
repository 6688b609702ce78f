import { tradeOf } from "../../../src/core/index.ts";
import { createFleetDriver } from "./fleet-driver.ts";

/** Twenty silver pieces of ten coppers each. */
export const createCoppersValue = (gold) => ({ coppers: Math.round(200 * gold) });
export const getTrade = (driver) => tradeOf(driver.fleet, "ship");
export const getPurseGold = (driver) => getTrade(driver).purse.coppers / 200;

/** A cog has 48 hull points, 15 loads, 20 hands and 4 officers. */
export const createTradeDriver = (sum = 10_000, vessel = "large-sailing-ship", hull?) =>
  createFleetDriver(vessel, hull).runAction("open-purse", { sum });

/** Sails an uneventful passage, which ends off the next port. */
export function sailTo(driver, miles) {
  driver.setSail({ miles, force: true });
  while (!driver.summary.inPort) driver.runAction("wait", {}, {});
  return driver;
}
