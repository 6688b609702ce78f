import { describe, expect, test } from "vitest";
import { DAY } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  GALE,
  MODERATE,
  STORM,
  STRONG,
  createWindFaces,
} from "../../../../test/support/core/wind-rolls.ts";

// The navigator and the pilot have a score of 14. The ship makes 40 miles a day, or 280 a week.
const startVoyage = (leg = {}, options = {}) =>
  createFleetDriver("warship")
    .setRules(options)
    .sailRoute([{ miles: 1000, ...leg }], { night: false });
const getModifiers = (roll) =>
  Object.fromEntries(roll.modifiers.map(({ label, value }) => [label.term, value]));
const sixFairDays = Array(5).fill(MODERATE);

describe("the weekly check", () => {
  test("with 14, a 14 is on course and a 17 is 15% off, and both events are GM-only", () => {
    expect(
      startVoyage()
        .advanceDays(7, { navigation: [14] })
        .findEvent("on-course"),
    ).toMatchObject({ audience: "gm", elapsed: 7 * DAY });
    const driver = startVoyage().advanceDays(7, { navigation: [17], side: [1] });
    expect(driver.findEvent("off-course")).toMatchObject({
      audience: "gm",
      values: { percent: 15, miles: 42 },
    });
    expect(driver.summary).toMatchObject({
      milesSailed: 280,
      voyage: { error: { aside: -42, behind: 0 } },
    });
  });

  test("an 11 in a storm is 35% off", () => {
    const driver = startVoyage().advanceDays(7, {
      ...createWindFaces(...sixFairDays, STORM),
      navigation: [11],
    });
    expect(driver.findEvent("off-course").values.percent).toBe(35);
  });

  test("with no navigator it always fails, by 100% at most", () => {
    const percent = (face) =>
      startVoyage({ charted: false })
        .runAction("rate-skill", { people: 0 })
        .advanceDays(7, { navigation: [face] })
        .findEvent("off-course").values.percent;
    expect([percent(1), percent(20)]).toEqual([15, 100]);
  });

  test.each([
    [{ charted: false }, {}, MODERATE, { "no-charts": 2 }],
    [{ current: "strong-current" }, {}, MODERATE, { "strong-current": 3 }],
    [{ current: "moderate-current" }, {}, MODERATE, { "moderate-current": 1 }],
    [{}, {}, STRONG, { "strong-breeze": 2 }],
    [{}, {}, GALE, { gale: 5 }],
    [{}, { "navigation-tools": "primitive" }, MODERATE, { "no-landmarks": 6 }],
    [{ waters: "coastal" }, { "navigation-tools": "primitive" }, MODERATE, {}],
    [{}, { "crew-experience": true }, MODERATE, { average: 1 }],
  ])("on a leg of %j under %j in %j it takes %j", (leg, options, wind, expected) => {
    const [roll] = startVoyage(leg, options)
      .advanceDays(7, createWindFaces(...sixFairDays, wind))
      .getRolls("navigation");
    expect(getModifiers(roll)).toEqual({ proficiency: -14, ...expected });
  });

  test("two navigators, a worn ship and a crippled crew all count", () => {
    const driver = startVoyage()
      .runAction("rate-skill", { people: 2 })
      .runAction("fit-out", { quality: "unseaworthy" })
      .advanceDays(6);
    const [roll] = driver.runAction("muster", { count: 9 }).advanceDays(1).getRolls("navigation");
    expect(getModifiers(roll)).toEqual({
      proficiency: -14,
      "in-consort": -3,
      unseaworthy: 2,
      "crippled-crew": 2,
    });
  });

  test.each([
    ["light-cloud", 2],
    ["overcast", 5],
  ])("with rudimentary tools, %s adds %d", (conditions, value) => {
    const driver = startVoyage({}, { "navigation-tools": "rudimentary" })
      .advanceDays(6)
      .runAction("set-wind", { conditions });
    expect(getModifiers(driver.advanceDays(1).getRolls("navigation")[0])[conditions]).toBe(value);
  });

  test.each([
    ["weekly", 3],
    ["daily", 21],
  ])("checked %s, three weeks take %d rolls", (reading, count) => {
    expect(
      startVoyage({}, { "navigation-checks": reading }).advanceDays(21).getRolls("navigation"),
    ).toHaveLength(count);
  });
});

describe("a position error", () => {
  test("is revealed at the expected landfall, and adds a detour", () => {
    const driver = startVoyage({ miles: 320 })
      .advanceDays(7, { navigation: [17] })
      .runAction("wait", {}, {});
    expect(driver.findEvent("not-where-reckoned")).toMatchObject({
      elapsed: DAY,
      audience: "observers",
      values: { extra: 42 },
    });
    expect(driver.summary.voyage.error).toEqual({ aside: 0, behind: 0 });
    expect(driver.runAction("wait", {}, {}).findEvent("arrives").elapsed / DAY).toBeCloseTo(
      42 / 40,
    );
  });

  test("to one side cancels an error to the other", () => {
    const driver = startVoyage({ miles: 600 }).advanceDays(15, {
      navigation: [17, 17],
      side: [1, 2],
    });
    expect(driver.findEvent("arrives").elapsed).toBe(15 * DAY);
  });

  test("is found by a successful check after a storm, and then costs less", () => {
    // 3-4-5: 42 miles aside with 56 to go is 70 to sail.
    const createOffCourseShip = () =>
      startVoyage({ miles: 336 }).advanceDays(7, {
        navigation: [17],
        ...createWindFaces(...sixFairDays, MODERATE, STORM),
      });
    expect(
      createOffCourseShip()
        .advanceDays(1, { navigation: [14] })
        .findEvent("fix-finds-error").values,
    ).toEqual({ miles: 42, extra: 14 });
    const unfixed = createOffCourseShip().advanceDays(1, { navigation: [15] });
    expect([
      unfixed.findEvent("no-fix").audience,
      Math.abs(unfixed.summary.voyage.error.aside),
    ]).toEqual(["gm", 42]);
  });

  test.each([
    [15, { aside: 34.6, behind: 20 }],
    [17, { aside: 0, behind: 80 }],
    [20, { aside: 0, behind: 0 }],
  ])(
    "in fog, a %d turns the ship one hex facing per point for the day's 40 miles: %j",
    (face, error) => {
      const driver = startVoyage().runAction("set-wind", { conditions: "light-fog" });
      expect(
        driver.advanceDays(1, { navigation: [face], side: face < 20 ? [2] : [] }).summary.voyage
          .error,
      ).toEqual(error);
    },
  );

  test("only one roll is made a day, so a weekly check waits for the fog to lift", () => {
    const driver = startVoyage()
      .advanceDays(6)
      .runAction("set-wind", { conditions: "heavy-fog" })
      .advanceDays(2);
    expect(driver.filterEvents("on-course").map(({ elapsed }) => elapsed)).toEqual([DAY, 2 * DAY]);
  });
});

describe("piloting", () => {
  test("takes a roll for each five miles of hazard, or part of it, after one warning", () => {
    const driver = startVoyage({ miles: 52, hazard: "minor-hazard", hazardMiles: 12 }).runAction(
      "wait",
      {},
      {},
    );
    expect(driver.findEvent("hazard-begins")).toMatchObject({
      elapsed: DAY,
      values: { miles: 12 },
    });
    expect(driver.runAction("wait", {}, {}).getRolls("piloting")).toHaveLength(3);
    expect(driver.findEvent("arrives")).toBeDefined();
  });

  test.each([
    ["minor-hazard", 4, "light"],
    ["minor-hazard", 5, "light-moderate"],
    ["minor-hazard", 8, "moderate"],
    ["major-hazard", 2, "light"],
    ["major-hazard", 3, "light-moderate"],
    ["major-hazard", 5, "moderate-heavy"],
    ["critical-hazard", 1, "light-moderate"],
    ["critical-hazard", 4, "moderate"],
    ["critical-hazard", 7, "moderate-heavy"],
    ["critical-hazard", 8, "heavy"],
  ])("a %s missed by %d does %s damage", (hazard, miss, severity) => {
    const driver = createFleetDriver("warship").runAction("rate-skill", {
      skill: "piloting",
      score: 10,
    });
    expect(
      driver.runAction("pilot", { hazard }, { piloting: [10 + miss] }).findEvent("strikes-hazard")
        .values.severity.term,
    ).toBe(severity);
    expect(driver.lost).toBeGreaterThan(0);
  });

  test.each([
    ["light-fog", 3],
    ["heavy-fog", 6],
  ])("a lighthouse is −5, two pilots −3 and %s +%d", (conditions, value) => {
    const driver = createFleetDriver("warship")
      .runAction("set-wind", { conditions })
      .runAction("rate-skill", { skill: "piloting", people: 2 });
    const [roll] = driver.runAction("pilot", { lighthouse: true }, {}).getRolls("piloting");
    expect(getModifiers(roll)).toEqual({
      proficiency: -14,
      "in-consort": -3,
      lighthouse: -5,
      [conditions]: value,
    });
  });
});

describe("a chart", () => {
  const seekChart = (miles, port, faces) =>
    createFleetDriver("warship")
      .runAction("lay-route", { legs: [{ miles, charted: false }] })
      .runAction("name-port", { port })
      .runAction("seek-chart", {}, faces);

  test.each([
    [500, "minor-port", 65, 20],
    [500, "major-port", 95, 12],
    [500, "anchorage", 35, 28],
    [1500, "minor-port", 45, 22],
  ])(
    "for %d miles is found in a %s on %d%%, and on 2d12 = 20 costs %d gp",
    (miles, port, percent, gold) => {
      const driver = seekChart(miles, port, [percent, 10, 10]);
      expect([
        driver.findEvent("chart-found").values.gold,
        driver.summary.route.legs[0].charted,
      ]).toEqual([gold, true]);
      expect(seekChart(miles, port, [percent + 1]).summary.route.legs[0].charted).toBe(false);
    },
  );

  test("costs 1 gp at least", () => {
    expect(seekChart(500, "major-port", [1, 1, 1]).findEvent("chart-found").values.gold).toBe(1);
  });
});
