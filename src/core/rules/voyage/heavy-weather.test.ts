import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { createBhakashalDriver } from "../../../../test/support/core/bhakashal-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  GALE,
  HURRICANE,
  MODERATE,
  STORM,
  createWindFaces,
} from "../../../../test/support/core/wind-rolls.ts";

const sailInto = (vessel, wind, waters = "coastal") =>
  createFleetDriver(vessel).setSail({ waters }, createWindFaces(wind));
const getCapsizeChances = (driver) => driver.getRolls("capsizing").map(({ total }) => total);

describe("a ship under standing orders", () => {
  test.each([
    [STORM, 10],
    [HURRICANE, 30],
  ])("heaves to in %j, capsizes on %d in 100, and resumes afterwards", (wind, percent) => {
    const driver = sailInto("warship", wind).advanceSeconds(HOUR);
    expect([driver.summary.way, driver.findStatusRow("heavy-weather").text.code]).toEqual([
      "hove-to",
      "hove-to-for-storm",
    ]);
    expect(getCapsizeChances(driver.advanceSeconds(DAY, createWindFaces(MODERATE)))).toEqual([
      percent,
    ]);
    expect([driver.summary.way, driver.findStatusRow("heavy-weather")]).toEqual([
      "under-way",
      undefined,
    ]);
    expect(driver.summary.milesSailed).toBeGreaterThan(0);
  });

  test("sails on through a gale", () => {
    expect(sailInto("warship", GALE).advanceDays(1).summary.milesSailed).toBe(40);
  });

  test("stays stopped after a storm if it was stopped by a heave-to command", () => {
    const driver = sailInto("warship", MODERATE).runAction("heave-to", {}, {}).advanceSeconds(HOUR);
    expect(driver.runAction("set-wind", { wind: "storm" }).advanceDays(2).summary.way).toBe(
      "hove-to",
    );
  });

  test("follows a get-under-way command until the wind force changes", () => {
    const driver = sailInto("warship", STORM)
      .advanceSeconds(HOUR)
      .runAction("get-under-way", {}, {});
    expect(getCapsizeChances(driver.advanceSeconds(DAY, createWindFaces(HURRICANE)))).toEqual([20]);
    expect(driver.summary.way).toBe("hove-to");
  });
});

describe("shelter", () => {
  test.each(["raft", "rowboat", "sailing-boat", "small-galley", "longship"])(
    "a %s on a coastal leg makes no miles and no checks in a gale, and then resumes",
    (vessel) => {
      const driver = sailInto(vessel, GALE).runAction("fit-out", { quality: "unseaworthy" });
      expect(driver.findStatusRow("heavy-weather").text.code).toBe("sheltering-ashore");
      expect(driver.findStatusRow("storm-check")).toBeUndefined();
      driver.advanceDays(1, createWindFaces(MODERATE));
      expect([driver.summary.milesSailed, driver.lost, getCapsizeChances(driver)]).toEqual([
        0,
        0,
        [],
      ]);
      expect(driver.advanceDays(1).summary.milesSailed).toBeGreaterThan(0);
    },
  );

  test("is not available on the open sea, or without standing orders", () => {
    expect(getCapsizeChances(sailInto("longship", GALE, "open-sea").advanceDays(1))).toEqual([1]);
    const driver = createFleetDriver("longship")
      .disableStandingOrders()
      .setSail({}, createWindFaces(GALE));
    expect(getCapsizeChances(driver.advanceDays(1))).toEqual([1]);
  });

  test("begins when the ship reaches a coastal leg during the gale", () => {
    const legs = [
      { miles: 5, waters: "open-sea" },
      { miles: 100, waters: "coastal" },
    ];
    const driver = createFleetDriver("small-galley")
      .sailRoute(legs, {}, createWindFaces(GALE))
      .advanceDays(1);
    expect([driver.summary.milesSailed, getCapsizeChances(driver)]).toEqual([5, []]);
  });

  test("ends on a get-under-way command", () => {
    const driver = sailInto("longship", GALE).runAction("get-under-way", {}, {}).advanceDays(1);
    expect(getCapsizeChances(driver)).toEqual([1]);
  });

  test("does not begin again after the GM clears it", () => {
    const driver = sailInto("longship", GALE);
    driver.runAction("clear", { job: driver.findStatusRow("heavy-weather").id });
    expect(driver.findStatusRow("heavy-weather")).toBeUndefined();
    expect(driver.findStatusRow("storm-check")).toBeDefined();
  });

  test("spares a second-edition skiff its Seaworthiness check", () => {
    const driver = createFleetDriver("second-edition/skiff")
      .setSail({}, { "wind-force": [6, 6] })
      .advanceDays(1);
    expect([driver.summary.milesSailed, driver.getRolls("seaworthiness")]).toEqual([0, []]);
  });

  test("spares a Bhakashal longboat its checks, while a merchant heaves to", () => {
    const sailIntoStorm = (vessel) =>
      createBhakashalDriver(vessel)
        .setSail({}, { weather: [10], "ocean-gale": [9] })
        .advanceSeconds(6 * HOUR, {});
    const [longboat, merchant] = ["small-longboat", "small-merchant"].map(sailIntoStorm);
    expect([longboat.summary.milesSailed, getCapsizeChances(longboat)]).toEqual([0, []]);
    expect([merchant.summary.milesSailed, getCapsizeChances(merchant)]).toEqual([0, [20 - 5 - 10]]);
    for (const driver of [longboat, merchant])
      expect(driver.runAction("set-wind").summary.way).toBe("under-way");
  });
});
