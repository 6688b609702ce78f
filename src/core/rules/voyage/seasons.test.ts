import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  advanceInParts,
  splitArbitrary,
  sum,
} from "../../../../test/support/core/split-duration.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { launch, logOf, run, seededDice } from "../../index.ts";

const PLOT = { scene: "sea", from: { x: 0, y: 0 }, to: { x: 100, y: 0 } };

function setCalendar(fleet, worldTime, overrides = {}) {
  const calendar = { worldTime, secondsPerDay: DAY, daysPerYear: 360, ...overrides };
  fleet.rules = { ...fleet.rules, calendar };
  for (const ship of Object.values(fleet.ships)) ship.worldTime = worldTime;
}

function getWindModifier(day, leg, sceneClimates = {}, calendarOverrides = {}) {
  const driver = createFleetDriver("warship");
  driver.fleet.rules = { sceneClimates };
  if (day !== null) setCalendar(driver.fleet, day * DAY, calendarOverrides);
  driver.sailRoute([{ miles: 5000, ...leg }]);
  return sum(driver.getRolls("wind-force")[0].modifiers.map(({ value }) => value));
}

describe("stormy seasons", () => {
  test.each([
    ["winter-storms", 329, 0],
    ["winter-storms", 330, 1],
    ["winter-storms", 360 + 59, 1],
    ["winter-storms", 360 + 60, 0],
    ["winter-storms", -1, 1],
    ["spring-storms", 60, 1],
    ["summer-storms", 150, 1],
    ["autumn-storms", 329, 1],
    ["no-climate", 0, 0],
    ["winter-storms", null, 0],
  ])("%s on day %s adds %i to the wind roll", (climate, day, modifier) => {
    expect(getWindModifier(day, { climate })).toBe(modifier);
  });

  test("a plotted leg inherits its scene's climate unless it has its own", () => {
    const sceneClimates = { sea: "winter-storms" };
    expect(getWindModifier(0, { plot: PLOT }, sceneClimates)).toBe(1);
    expect(getWindModifier(0, { plot: PLOT, climate: "mild-climate" }, sceneClimates)).toBe(0);
    expect(getWindModifier(0, {}, sceneClimates)).toBe(0);
  });

  test("a leap day delays the next year's seasons", () => {
    expect(
      getWindModifier(420, { climate: "winter-storms" }, {}, { yearStartDays: [0, 361] }),
    ).toBe(1);
  });

  test("a Bhakashal morning brings the worst weather on 20%", () => {
    const sailWithFace = (face) => {
      const driver = createFleetDriver("bhakashal/small-merchant");
      setCalendar(driver.fleet, 0);
      driver.sailRoute([{ miles: 500, climate: "winter-storms" }], {}, { "stormy-season": [face] });
      return driver.fleet.ships.ship.sky.kind;
    };
    expect(sailWithFace(20)).toBe("deluge-extreme");
    expect(sailWithFace(21)).not.toBe("deluge-extreme");
  });
});

test("log entries have the calendar's days, and none without a calendar", () => {
  const getLogDays = (worldTime) => {
    const driver = createFleetDriver("warship").setSail();
    if (worldTime !== null) setCalendar(driver.fleet, worldTime);
    driver.advanceDays(1).advanceDays(1);
    return logOf(driver.fleet, "ship")
      .filter(({ kind }) => kind === "day-ends")
      .map(({ calendarDay }) => calendarDay);
  };
  expect(getLogDays(10 * DAY)).toEqual([10, 11]);
  expect(getLogDays(10 * DAY + 8 * HOUR)).toEqual([11, 12]);
  expect(getLogDays(null)).toEqual([undefined, undefined]);
});

test.each(["first-edition/warship", "second-edition/cog", "bhakashal/small-merchant"])(
  "%s: any split of time across the start of a season gives the same state",
  async (catalogId) => {
    const property = fc.asyncProperty(splitArbitrary, fc.nat(), async (parts, seed) => {
      let fleet = launch(undefined, catalogId, { id: "a" });
      setCalendar(fleet, 327 * 72_000 + 77, { secondsPerDay: 72_000 });
      const legs = [{ miles: 3000, climate: "winter-storms" }];
      for (const command of [{ action: "lay-route", legs }, { action: "sail-route" }])
        fleet = run(fleet, { ...command, ship: "a", force: true }, seededDice(seed)).fleet;
      expect(advanceInParts(fleet, parts, seed, true).fleet).toEqual(
        advanceInParts(fleet, [sum(parts)], seed, true).fleet,
      );
    });
    await fc.assert(property, { numRuns: 15 });
  },
);
