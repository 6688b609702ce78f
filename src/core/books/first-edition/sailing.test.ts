import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  CALM,
  GALE,
  HURRICANE,
  LIGHT,
  MODERATE,
  STORM,
  STRONG,
  createWindFaces,
} from "../../../../test/support/core/wind-rolls.ts";

/** Currents take a fifth of each day's run. */
const startVoyage = (vessel, wind, inputs = {}) =>
  createFleetDriver(vessel).setSail(inputs, createWindFaces(wind));
const getSpeedInches = (driver) => driver.summary.speed.text.values.inches;

describe("a day's sail", () => {
  test.each([
    ["warship", MODERATE, {}, 50 * 0.8],
    ["warship", MODERATE, { night: true }, 100 * 0.8],
    ["warship", MODERATE, { night: true, waters: "coastal" }, 50 * 0.8],
    ["warship", STRONG, {}, 50 * (18 / 12) * 0.8],
    ["warship", CALM, {}, 20 * 0.8],
    ["warship", CALM, { propulsion: "sail" }, 0],
    ["troop-transport", CALM, {}, 0],
    ["small-galley", MODERATE, { propulsion: "oars" }, 30 * 0.8],
    ["large-galley", MODERATE, { propulsion: "oars", night: true }, 30 * 0.8],
  ])("a %s in %j with %j makes good %d miles", (vessel, wind, inputs, miles) => {
    expect(startVoyage(vessel, wind, inputs).advanceDays(1).summary.milesSailed).toBeCloseTo(miles);
  });

  test("only the ships that the book stars sail by night", () => {
    expect(createFleetDriver("small-galley").getRefusal("set-sail", { night: true }).code).toBe(
      "beaches-at-night",
    );
    expect(
      createFleetDriver("small-galley")
        .sailRoute([{ miles: 500 }])
        .advanceDays(1).summary.milesSailed,
    ).toBe(40);
  });

  test("the ship's orders can be changed under way", () => {
    const driver = startVoyage("large-galley", MODERATE).runAction("change-orders", {
      propulsion: "oars",
    });
    expect(driver.advanceDays(1).summary.milesSailed).toBe(24);
  });

  test("the wind is named for where it comes from, and is rolled once a day", () => {
    const driver = startVoyage("warship", MODERATE).advanceSeconds(DAY - 1, {});
    expect(driver.summary.wind).toEqual({
      force: { term: "moderate-breeze" },
      from: { term: "west" },
    });
    expect(driver.advanceSeconds(1, [...STRONG, 1]).summary.wind.from).toEqual({ term: "north" });
  });

  test("damage slows the ship from the moment it is taken", () => {
    const driver = startVoyage("warship", MODERATE).advanceDays(0.5);
    expect(driver.runAction("damage", { points: 21 }).advanceDays(0.5).summary.milesSailed).toBe(
      20 + 10,
    );
  });

  test.each([
    // The lieutenant and two mates make up three losses.
    [17, 40],
    [16, 40 * (2 / 3)],
    [10, 40 * (2 / 3)],
    [9, 0],
  ])("with %d of the ship's 20 sailors it makes %d miles", (count, miles) => {
    const driver = startVoyage("warship", MODERATE).runAction("muster", { count });
    expect(driver.advanceDays(1).summary.milesSailed).toBeCloseTo(miles, 0);
  });

  test("a ship that sinks keeps the miles it had made", () => {
    expect(
      startVoyage("warship", MODERATE).advanceDays(0.5).runAction("capsize").summary.milesSailed,
    ).toBe(20);
  });
});

describe("the optional wind rules, for a warship of 12″ (18″)", () => {
  // The d8 of the direction: 1 is north, 2 south, 3 east and 6 north-east.
  const startVoyageWithOptions = (options, wind, mphFace, from) =>
    createFleetDriver("warship")
      .setRules(options)
      .sailRoute(
        [{ heading: "north" }],
        { propulsion: "sail" },
        { ...createWindFaces(wind), "wind-mph": [mphFace], "wind-direction": [from] },
      );

  test.each([
    [LIGHT, 3, 4, 0],
    [LIGHT, 4, 5, 11],
    [MODERATE, 3, 10, 11],
    [MODERATE, 4, 11, 12],
    [GALE, 8, 39, 12],
    [GALE, 19, 50, 16],
  ])("wind speed: %j with a %d is %d mph, and the ship makes %d″", (wind, face, mph, expected) => {
    const driver = startVoyageWithOptions({ "wind-speed": true }, wind, face, 2);
    expect([driver.summary.weather.mph, getSpeedInches(driver)]).toEqual([mph, expected]);
  });

  test.each([
    ["astern at 25 mph", STRONG, 7, 2, 12],
    ["abeam at 25 mph", STRONG, 7, 3, 18],
    ["abeam at 8 mph", MODERATE, 1, 3, 17],
    ["ahead at 25 mph", STRONG, 7, 1, 6],
    ["on the bow at 15 mph", MODERATE, 8, 6, 9],
    ["ahead at 50 mph", GALE, 19, 1, 1],
  ])("points of sail: with the wind %s", (_name, wind, face, from, expected) => {
    expect(
      getSpeedInches(startVoyageWithOptions({ "points-of-sail": true }, wind, face, from)),
    ).toBeCloseTo(expected);
  });

  test("without them the ship's heading does not matter", () => {
    const driver = createFleetDriver("warship").sailRoute(
      [{ heading: "north" }],
      {},
      { "wind-direction": [1] },
    );
    expect(getSpeedInches(driver)).toBe(12);
  });
});

describe("rowers", () => {
  test("keep their maximum for 30 minutes, and are then spent", () => {
    const driver = createFleetDriver("small-galley").runAction("row");
    expect(getSpeedInches(driver)).toBe(24);
    expect(driver.runAction("advance", { seconds: HOUR }).findEvent("rowers-spent").elapsed).toBe(
      30 * ROUND,
    );
    expect(driver.getRefusal("row").code).toBe("rowers-spent");
    expect(
      driver
        .advanceSeconds(4 * HOUR)
        .runAction("row")
        .findStatusRow("rowing").clock.seconds,
    ).toBe(30 * ROUND);
  });

  test.each([
    [1, 8],
    [3, 10],
  ])("keep their normal stroke, on a d3 of %d, for %d hours", (face, hours) => {
    const driver = createFleetDriver("small-galley").runAction("row", { stroke: "normal-stroke" }, [
      face,
    ]);
    expect(getSpeedInches(driver)).toBe(15);
    expect(driver.runAction("wait").findEvent("rowers-spent").elapsed).toBe(hours * HOUR);
  });

  test("make a day's rowed miles in eight hours, and none while they rest", () => {
    const driver = startVoyage("small-galley", CALM).runAction(
      "row",
      { stroke: "normal-stroke" },
      [1],
    );
    expect(driver.advanceSeconds(8 * HOUR, {}).summary.milesSailed).toBe(24);
    expect(driver.advanceSeconds(15 * HOUR, {}).summary.milesSailed).toBe(24);
  });

  test("do not regain stamina from a change of stroke", () => {
    const driver = createFleetDriver("small-galley")
      .runAction("row")
      .advanceSeconds(15 * ROUND)
      .runAction("row", { stroke: "normal-stroke" }, [1]);
    expect(driver.findStatusRow("rowing").clock.seconds).toBe(4 * HOUR);
    expect(driver.runAction("rest-oars").findStatusRow("rowers-spent").clock.seconds).toBe(
      8 * HOUR,
    );
  });
});

describe("handling", () => {
  test.each([
    ["rowboat", 1],
    ["sailing-boat", 2],
    ["small-galley", 3],
    ["large-galley", 6],
    ["small-sailing-ship", 5],
    ["large-sailing-ship", 10],
    ["warship", 10],
  ])(
    "a %s raises anchor in 3d6 rounds, makes sail in d6 turns and gathers way in %d rounds",
    (vessel, rounds) => {
      const driver = createFleetDriver(vessel)
        .runAction("drop-anchor", {}, [1, 2])
        .runAction("wait");
      expect([driver.findEvent("anchors").elapsed, getSpeedInches(driver)]).toEqual([3 * ROUND, 0]);
      driver.runAction("get-under-way", {}, [1, 2, 3]).runAction("wait", {}, [4]);
      expect(driver.findEvent("under-way").elapsed).toBe(6 * ROUND + 4 * TURN + rounds * ROUND);
    },
  );

  test("a hove-to ship makes no headway, and in irons none for 5d6 rounds", () => {
    const driver = startVoyage("warship", MODERATE)
      .runAction("heave-to", {}, [1, 1])
      .advanceDays(1);
    expect(driver.summary).toMatchObject({ way: "hove-to", milesSailed: 0, status: "afloat" });
    const other = createFleetDriver("warship").runAction("in-irons", {}, [1, 2, 3, 4, 5]);
    expect([other.findStatusRow("handling").clock.seconds, getSpeedInches(other)]).toEqual([
      15 * ROUND,
      0,
    ]);
  });

  test("ten hands unstep a galley's mast in three turns, and then the ship can only be rowed", () => {
    const driver = createFleetDriver("small-galley").runAction("unstep-mast").runAction("wait");
    expect(driver.findEvent("mast-unstepped").elapsed).toBe(3 * TURN);
    expect(driver.summary.speed.text).toEqual({
      code: "inches-under-oars",
      values: { inches: 15 },
    });
    expect(getSpeedInches(driver.runAction("step-mast").advanceSeconds(3 * TURN))).toBe(18);
    expect(createFleetDriver("warship").getRefusal("unstep-mast").code).toBe("mast-is-fixed");
  });
});

describe("heavy weather", () => {
  const sailWithoutOrders = (vessel, wind, inputs = {}) =>
    createFleetDriver(vessel).disableStandingOrders().setSail(inputs, createWindFaces(wind));
  const getPerilChances = (driver) =>
    driver.events
      .flatMap((e) => e.throws)
      .flatMap(({ reading, total }) => (reading === "chance" ? [total] : []));

  test.each([
    ["average", GALE, [1, 5, 10, 20, 10]],
    ["average", STORM, [20, 25, 35, 45, 50]],
    ["average", HURRICANE, [40, 45, 50, 65, 70]],
    ["good", GALE, [10]],
    ["good", STORM, [10, 15, 25, 35, 40]],
    ["excellent", STORM, [5, 5, 15, 20]],
    ["excellent", HURRICANE, [15, 15, 20, 35, 40]],
  ])("once a day a ship of %s quality in %j risks %j", (quality, wind, percents) => {
    const driver = sailWithoutOrders("warship", wind).runAction("fit-out", { quality });
    expect(getPerilChances(driver.advanceSeconds(DAY - 1, {}))).toEqual([]);
    expect(getPerilChances(driver.advanceSeconds(1, {}))).toEqual(percents);
  });

  test("the storm-checks setting makes the checks every six hours", () => {
    const driver = createFleetDriver("warship").setRules({ "storm-checks": "every-six-hours" });
    driver.setSail({}, createWindFaces(GALE));
    expect(getPerilChances(driver.advanceSeconds(6 * HOUR, {}))).toEqual([1, 5, 10, 20, 10]);
    expect(driver.advanceSeconds(18 * HOUR, {}).getRolls("capsizing")).toHaveLength(3);
  });

  test("hove to, each chance is ten points lower", () => {
    const driver = sailWithoutOrders("warship", STORM).runAction("heave-to", {}, [1, 1]);
    expect(getPerilChances(driver.advanceSeconds(DAY, {}))).toEqual([10, 15, 25, 35, 40]);
  });

  test.each([
    [GALE, "sail", 1, 50 + 20 - 25],
    [GALE, "oars", 2, 50 - 25 - 20],
    [STORM, "oars", 0, 65],
    [STORM, "oars", 4, 20],
  ])(
    "a boat in %j under %s with %d boaters capsizes on %d%%",
    (wind, propulsion, boaters, percent) => {
      const driver = sailWithoutOrders("lifeboat", wind, { propulsion }).runAction("rate-crew", {
        boaters,
      });
      expect(getPerilChances(driver.advanceSeconds(DAY, {}))[0]).toBe(percent);
    },
  );

  test("ending the voyage is no escape from it", () => {
    const driver = startVoyage("warship", STORM).runAction("end-voyage");
    expect(driver.advanceSeconds(DAY, { capsizing: [10] }).summary.status).toBe("sunk");
  });

  test("a mast, the beams, a sail and a hand can all go at once", () => {
    const perils = {
      "broken-mast": [5],
      "broken-beams": [10],
      "torn-sail": [20],
      "man-overboard": [10],
    };
    const driver = startVoyage("large-sailing-ship", GALE).advanceSeconds(DAY, perils);
    expect(driver.summary).toMatchObject({ leaking: true, hands: 19 });
    expect(driver.muster.sailors.missing).toBe(1);
    expect(driver.findStatusRow("torn-sail").clock.seconds).toBe(2 * HOUR);
    expect(driver.fleet.ships.ship.rig.mastsLost).toBe(1);
  });

  test.each([
    [GALE, 2],
    [STORM, 3],
    [HURRICANE, 6],
  ])("a day of %j does an unseaworthy ship up to %d hull", (wind, sides) => {
    const driver = startVoyage("warship", wind).runAction("fit-out", { quality: "unseaworthy" });
    driver.advanceDays(1, { "hull-damage": [sides] });
    expect(driver.findEvent("timbers-work").throws[0].sides).toBe(sides);
    expect(driver.lost).toBe(sides);
  });

  test.each([
    ["gale", "clear", [], 0],
    ["gale", "squalls", [], 1],
    ["moderate-breeze", "squalls", [], 1],
    ["moderate-breeze", "clear", [], 0],
    ["storm", "clear", [], 1],
    ["hurricane", "clear", [2], 2],
  ])("a day of %s (%s) breaks a hull that is 90%% gone", (wind, conditions, faces, points) => {
    const driver = startVoyage("warship", MODERATE)
      .runAction("set-wind", { wind, conditions }, {})
      .runAction("damage", { points: 38 }, [9, 9]);
    expect(driver.advanceDays(1, { "hull-damage": faces }).lost).toBe(38 + points);
  });
});
