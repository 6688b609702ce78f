import { describe, expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** The uneventful dice lose a fifth of each day's run to currents. */
const getDailyMiles = (driver, propulsion) =>
  driver.setSail({ propulsion }).summary.speed.milesPerDay / 0.8;

describe("missing hands", () => {
  test.each([
    ["small-galley", "rowers", 54, "oars", 27],
    ["small-galley", "rowers", 55, "oars", 30],
    ["small-galley", "rowers", 59, "sail", 50],
    ["small-galley", "rowers", 30, "sail", 50],
    ["longship", "sailors", 50, "oars", 18],
    ["longship", "sailors", 45, "oars", 18 * 0.9],
    ["small-sailing-ship", "sailors", 9, "sail", (50 * 2) / 3],
  ])("a %s with %s at %d under %s makes %d miles", (vessel, role, count, propulsion, miles) => {
    const driver = createFleetDriver(vessel).runAction("muster", { role, count });
    expect(getDailyMiles(driver, propulsion)).toBeCloseTo(miles);
  });

  test("marines do not replace sailors", () => {
    expect(
      createFleetDriver("warship").runAction("muster", { count: 16 }).summary.speedFactor,
    ).toBe(2 / 3);
  });

  test.each([
    [5, 1],
    [6, 2 / 3],
  ])("with %d of 20 sailors on a job, the speed factor is %d", (hands, speedFactor) => {
    const driver = createFleetDriver("large-sailing-ship")
      .runAction("leak", {}, {})
      .runAction("assign", { hands });
    expect(driver.summary.speedFactor).toBe(speedFactor);
  });
});

describe("crew training", () => {
  test.each([
    ["rowboat", "small-boats"],
    ["sailing-boat", "small-boats"],
    ["longship", "galleys"],
    ["war-galley", "galleys"],
    ["troop-transport", "sailing-vessels"],
  ])("the standard crew of a %s is trained for %s", (vessel, vesselClass) => {
    expect(createFleetDriver(vessel).fleet.ships.ship.crew.training.vesselClass).toBe(vesselClass);
  });

  test.each([{ vesselClass: "galleys" }, { crewWaters: "fresh-waters" }])(
    "a cog whose crew has %j sails only if forced, with checks 2 harder",
    (training) => {
      const driver = createFleetDriver("large-sailing-ship");
      const rollPiloting = () => driver.runAction("pilot", {}, {}).getRolls("piloting")[0].total;
      const suitedTotal = rollPiloting();
      driver.runAction("set-crew-training", training);
      expect(driver.getRefusal("set-sail")).toMatchObject({
        code: "unsuited-crew",
        forceable: true,
      });
      expect(driver.findNotice("unsuited-crew")).toBeDefined();
      expect(rollPiloting()).toBe(suitedTotal + 2);
      expect(driver.setSail({ force: true }).summary.inPort).toBe(false);
    },
  );
});

describe("the end of an open-sea leg", () => {
  test("380 uncharted miles in under a week take one Navigation roll, even after a detour", () => {
    const driver = createFleetDriver("warship").sailRoute([
      { miles: 380, waters: "open-sea", charted: false },
    ]);
    driver.advanceDays(6, { navigation: [14] });
    // 14 + 2 for no charts misses a score of 14 by 2, which is 10% of the 380 miles.
    expect(driver.getRolls("navigation")).toHaveLength(1);
    expect(driver.findEvent("not-where-reckoned").values.extra).toBe(38);
    expect(driver.summary.inPort).toBe(true);
  });

  test("a coastal leg of under a week takes none", () => {
    expect(
      createFleetDriver("warship").setSail({ miles: 100 }).advanceDays(3).getRolls("navigation"),
    ).toEqual([]);
  });
});
