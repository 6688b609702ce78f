import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { summarize } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  GALE,
  MODERATE,
  STORM,
  createWindFaces,
} from "../../../../test/support/core/wind-rolls.ts";

// A warship makes 50 miles a day, or 40 with a fifth lost to currents.
const createWarship = () => createFleetDriver("warship");
const BY_DAY = { night: false };

describe("a route", () => {
  test("the ship arrives at the exact second, and the advance stops there", () => {
    const driver = createWarship()
      .setSail({ miles: 50 })
      .runAction("advance", { seconds: 5 * DAY }, {});
    expect(driver.findEvent("arrives").elapsed).toBe(30 * HOUR);
    expect(driver.summary).toMatchObject({
      milesSailed: 50,
      voyage: null,
      wind: null,
      busy: false,
      inPort: true,
      way: "anchored",
    });
  });

  test("currents are rolled for each leg, and the ship sails by night only on the open sea", () => {
    const legs = [
      { miles: 40, waters: "coastal" },
      { miles: 95 },
      { miles: 45, waters: "coastal" },
    ];
    const driver = createWarship()
      .sailRoute(legs)
      .runAction("wait", {}, { currents: [1, 2] });
    expect([driver.findEvent("leg-begins").elapsed, driver.findEvent("landfall").elapsed]).toEqual([
      DAY,
      2 * DAY,
    ]);
    expect(driver.runAction("wait", {}, {}).findEvent("arrives")).toMatchObject({
      elapsed: DAY,
      values: { miles: 180 },
    });
  });

  test("legs are parsed from typed text, and a refusal names the invalid row", () => {
    const driver = createWarship().runAction("lay-route", {
      legs: [{ miles: "1,200", waters: "Open Sea" }, { miles: "2,5" }],
    });
    expect(driver.summary.route.legs.map(({ miles }) => miles)).toEqual([1200, 2.5]);
    expect(driver.getRefusal("lay-route", { legs: [{}, { miles: "far" }] })).toMatchObject({
      code: "not-a-number",
      values: { inRow: 2, input: { input: "miles" } },
    });
    expect(
      driver.getRefusal("lay-route", { legs: Array.from({ length: 101 }, () => ({})) }).code,
    ).toBe("too-many-rows");
    expect(driver.getRefusal("add-leg", { miles: 100_000 }).code).toBe("route-too-long");
  });

  test("remaining legs can be edited under way, and sailed legs cannot", () => {
    const driver = createWarship()
      .sailRoute([{ miles: 20 }, { miles: 100 }], BY_DAY)
      .advanceDays(1);
    expect(driver.getRefusal("edit-leg", { leg: 1, miles: 30 }).code).toBe("leg-sailed");
    expect(driver.getRefusal("edit-leg", { leg: 2, miles: 20 }).code).toBe("leg-too-short");
    expect(driver.getRefusal("remove-leg", { leg: 2 }).code).toBe("leg-begun");
    driver.runAction("edit-leg", { leg: 2, miles: 60 }).runAction("wait", {}, {});
    expect(driver.findEvent("arrives")).toMatchObject({ elapsed: DAY, values: { miles: 80 } });
  });

  test("a route laid under way begins at the current position", () => {
    const driver = createWarship()
      .setSail({ miles: 500 })
      .advanceDays(1)
      .runAction("lay-route", { legs: [{ miles: 20 }] }, [4]);
    expect(driver.summary).toMatchObject({ milesSailed: 40, voyage: { miles: 60, leg: 1 } });
    expect(driver.runAction("wait", {}, {}).findEvent("arrives").elapsed).toBe(12 * HOUR);
  });

  test("a plotted route gives the position and bearing on the scene", () => {
    const createPlot = (from, to) => ({ scene: "chart", from, to });
    const [start, turn, end] = [
      { x: 0, y: 0 },
      { x: 400, y: 0 },
      { x: 400, y: 800 },
    ];
    const driver = createWarship().sailRoute(
      [
        { miles: 20, plot: createPlot(start, turn) },
        { miles: 40, plot: createPlot(turn, end) },
      ],
      BY_DAY,
    );
    expect(driver.advanceSeconds(6 * HOUR, {}).summary.place).toEqual({
      scene: "chart",
      x: 200,
      y: 0,
      bearing: 90,
    });
    expect(driver.advanceSeconds(18 * HOUR, {}).summary.place).toMatchObject({
      x: 400,
      y: 400,
      bearing: 180,
    });
    expect(driver.advanceDays(1).summary.place).toMatchObject(end);
  });
});

describe("interrupts", () => {
  test("a gale stops the advance as it begins, and it resumes without rolling again", () => {
    const driver = createWarship()
      .setSail({ miles: 900 })
      .runAction("wait", {}, createWindFaces(MODERATE, GALE));
    expect(driver.findEvent("gale-blows").elapsed).toBe(2 * DAY);
    expect(driver.runAction("advance", { seconds: HOUR }).summary.wind.force).toEqual({
      term: "gale",
    });
  });

  test("a muted interrupt still emits its event, and does not stop the advance", () => {
    const driver = createWarship().setRules({ "stop-for-landfall": false });
    driver.sailRoute([{ miles: 80 }, { miles: 40, waters: "coastal" }]).runAction("wait", {}, {});
    expect([driver.findEvent("landfall").elapsed, driver.findEvent("arrives").elapsed]).toEqual([
      DAY,
      2 * DAY,
    ]);
  });

  test("an unknown option or an invalid option value is refused", () => {
    expect(createWarship().setRules({ "wind-sped": true }).getRefusal("damage").code).toBe(
      "no-such-option",
    );
    expect(
      createWarship().setRules({ "navigation-checks": "hourly" }).getRefusal("damage").code,
    ).toBe("not-an-option");
  });
});

describe("ships in company", () => {
  // A cog makes 35 miles a day, or 28 with the currents.
  const createConvoy = () =>
    createWarship()
      .add("cog", "large-sailing-ship")
      .setSail({ miles: 280 })
      .runAction("join-company", { ship: "cog", target: "ship" });

  test("go at the pace of the slowest, under one wind and one lookout, and arrive together", () => {
    const driver = createConvoy().advanceDays(2, { "wind-direction": [1, 2] });
    expect([
      driver.getRolls("wind-force").length,
      driver.getRolls("encounter-check").length,
    ]).toEqual([2, 4]);
    for (const id of ["ship", "cog"]) {
      expect(summarize(driver.fleet, id)).toMatchObject({
        milesSailed: 56,
        wind: { from: { term: "south" } },
      });
    }
    expect(
      driver
        .advanceDays(9)
        .filterEvents("arrives")
        .map(({ elapsed }) => elapsed),
    ).toEqual([8 * DAY, 8 * DAY]);
  });

  test("make one navigation roll, 3 easier for two navigators", () => {
    const rolls = createConvoy()
      .advanceDays(7, { navigation: [17] })
      .getRolls("navigation");
    expect(rolls.map(({ total }) => total)).toEqual([0]);
  });

  test("each makes its own storm checks, and the rest sail on when one is lost", () => {
    const driver = createConvoy()
      .advanceDays(1, createWindFaces(STORM))
      .advanceDays(1, { capsizing: [1] });
    expect([driver.summary.status, summarize(driver.fleet, "cog").status]).toEqual([
      "sunk",
      "afloat",
    ]);
    // Making sail after the storm takes three turns, and gathering way one more at half speed.
    const expectedMiles = 28 + 28 * (1 - 3.5 / 144);
    expect(summarize(driver.advanceDays(1).fleet, "cog").milesSailed).toBeCloseTo(expectedMiles, 1);
  });

  test("one that disengages moves at its own speed", () => {
    const driver = createConvoy()
      .advanceDays(1)
      .runAction("disengage", { target: "cog" })
      .advanceDays(1);
    expect([driver.summary.milesSailed, summarize(driver.fleet, "cog").milesSailed]).toEqual([
      68, 56,
    ]);
  });

  test("an engaged ship that is still in port does not share the weather", () => {
    const driver = createWarship()
      .add("other", "raft")
      .runAction("engage", { target: "other" })
      .setSail()
      .advanceDays(2, createWindFaces(STORM));
    expect(summarize(driver.fleet, "other").wind).toBeNull();
  });
});
