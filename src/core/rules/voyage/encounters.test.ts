import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { CREATURES } from "./encounter-types.ts";

const createShipAtSea = (waters = "open-sea", vessel = "warship") =>
  createFleetDriver(vessel).setSail({ miles: 900, waters });
const SEA_SNAKES = {
  "encounter-check": [1],
  "deep-encounters": [52],
  "number-appearing": [3],
  distance: [2, 2, 2, 2, 2, 2],
};
const startEncounter = (what, faces = {}, vessel?) =>
  createShipAtSea("open-sea", vessel)
    .runAction("encounter", { what }, {})
    .runAction("meet", {}, faces);

describe("the lookout", () => {
  test.each([
    ["coastal", 20],
    ["open-sea", 10],
  ])("in %s waters checks %d times in ten days", (waters, count) => {
    expect(createShipAtSea(waters).advanceDays(10).getRolls("encounter-check")).toHaveLength(count);
  });

  test("never reports a count of 0, even on the lowest dice", () => {
    const lowest = Object.keys(CREATURES).map((what) => {
      const driver = createFleetDriver("warship", undefined, {})
        .setSail({}, {})
        .runAction("encounter", { what }, {});
      return [what, driver.events.find(({ values }) => "count" in values)?.values.count];
    });
    expect(lowest.length).toBeGreaterThan(30);
    expect(lowest.filter(([, count]) => !(Number(count) >= 1))).toEqual([]);
  });

  test("an encounter interrupts the advance and is GM-only, with count, distance and surprise", () => {
    const driver = createShipAtSea().runAction("wait", {}, { ...SEA_SNAKES, surprise: [2] });
    expect(driver.findEvent("creature-surprises")).toMatchObject({
      elapsed: 12 * HOUR,
      audience: "gm",
      values: { what: { term: "sea-snake" }, count: 3, yards: 120 },
    });
    expect(
      driver.events.filter(({ audience }) => audience !== "gm").map(({ kind }) => kind),
    ).toEqual(["time-passed"]);
    expect([driver.summary.awaitsGm, driver.findStatusRow("sighting").secret]).toEqual([
      true,
      true,
    ]);
  });

  test("a sighting stays secret after let-pass or clear, and is public after meet", () => {
    const createSighting = () => createShipAtSea().runAction("wait", {}, SEA_SNAKES);
    for (const action of ["let-pass", "clear"]) {
      const driver = createSighting().runAction(action);
      expect([driver.events.map(({ audience }) => audience), driver.summary.awaitsGm]).toEqual([
        ["gm"],
        false,
      ]);
    }
    expect(createSighting().runAction("meet").findEvent("creature-seen").audience).toBe(
      "observers",
    );
  });

  test("a sighting expires if the advance is unattended or its interrupt is muted", () => {
    expect(createShipAtSea().advanceDays(1, SEA_SNAKES).findEvent("passes-by").elapsed).toBe(
      12 * HOUR,
    );
    const muted = createShipAtSea()
      .setRules({ "stop-for-encounters": false })
      .runAction("advance", { seconds: DAY }, SEA_SNAKES);
    expect([muted.findEvent("time-passed").elapsed, muted.summary.awaitsGm]).toEqual([DAY, false]);
  });

  test("an underwater creature appears at 6d4 yards, and a tribe is d20 × 10", () => {
    const driver = createShipAtSea().runAction(
      "encounter",
      { what: "merman" },
      [7, 1, 2, 3, 4, 1, 2, 3],
    );
    expect(driver.findEvent("creature-seen").values).toMatchObject({ count: 70, yards: 13 });
  });

  test("a dinosaur is rolled on its own table, and a dinichthys only in deep water", () => {
    const rollDinosaur = (waters, driver, dinosaurs) =>
      createShipAtSea(waters)
        .runAction("encounter", {}, { [driver]: [4], dinosaurs })
        .findEvent("creature-seen").values.what.term;
    expect(rollDinosaur("open-sea", "deep-encounters", [20])).toBe("dinichthys");
    expect(rollDinosaur("coastal", "coastal-encounters", [20, 76])).toBe("plesiosaurus");
  });

  test.each([
    ["moderate-breeze", "clear", 9],
    ["moderate-breeze", "overcast", 3],
    ["gale", "clear", 2],
    ["hurricane", "clear", 1],
  ])("in a %s under a %s sky, a ship is sighted at %d miles", (wind, conditions, miles) => {
    const driver = createShipAtSea()
      .runAction("set-wind", { wind, conditions }, {})
      .runAction("encounter", { what: "merchant" }, [6, 6, 6, 1, 1]);
    expect(driver.summary.stranger).toMatchObject({
      vessel: "first-edition/troop-transport",
      what: "merchant",
      hands: 200,
      yards: miles * 1760,
    });
  });

  test.each([
    ["burn-oil", {}, 75],
    ["burn-oil", { burned: true }, 90],
    ["throw-food", {}, 50],
  ])("%s with %j repels a mindless monster on %d%%", (action, inputs, percent) => {
    const driver = startEncounter("giant-shark").runAction(action, inputs, [percent + 1]);
    expect(driver.findStatusRow("encounter")).toBeDefined();
    expect(driver.runAction(action, inputs, [percent]).findStatusRow("encounter")).toBeUndefined();
    expect(startEncounter("triton").getRefusal(action).code).toBe("no-beast");
  });
});

describe("unusual weather", () => {
  const advanceToFourthDay = (waters, d8, d12, extraFaces = {}) =>
    createShipAtSea(waters).runAction(
      "advance",
      { seconds: 3 * DAY },
      { "added-die": [d8], [`unusual-weather-${waters}`]: [d12], ...extraFaces },
    );

  test("is checked once a week", () => {
    expect(createShipAtSea().advanceDays(21).getRolls("unusual-weather-open-sea")).toHaveLength(3);
  });

  test.each([
    ["coastal", 1, 4, "fair-wind", 48],
    ["open-sea", 1, 4, "riptide", 32],
    ["open-sea", 1, 12, "chop", 36],
    ["open-sea", 4, 4, "light-fog", 40],
  ])(
    "in %s waters %d + %d is %s, and the ship makes %d miles",
    (waters, d8, d12, conditions, miles) => {
      expect(advanceToFourthDay(waters, d8, d12).summary).toMatchObject({
        weather: { conditions },
        speed: { milesPerDay: expect.closeTo(miles) },
      });
    },
  );

  test("squalls set the wind force to gale, and a calm sets it to calm", () => {
    expect(advanceToFourthDay("coastal", 1, 2).summary.wind.force.term).toBe("gale");
    expect(advanceToFourthDay("coastal", 8, 8).summary.wind.force.term).toBe("calm");
  });

  test("a hazard event and its rolls are GM-only", () => {
    const driver = advanceToFourthDay("coastal", 3, 12);
    expect(driver.findEvent("hazard-ahead")).toMatchObject({
      audience: "gm",
      values: { what: { term: "reef" } },
    });
    expect(driver.findEvent("hazard-ahead").throws).toHaveLength(2);
  });
});

describe("hazards", () => {
  const MISSED = { piloting: [20] };

  test("a reef does 2–12 and holes the ship on 20%, unless the Piloting check succeeds", () => {
    expect(startEncounter("reef").lost).toBe(0);
    const driver = startEncounter("reef", { ...MISSED, "hull-damage": [2, 5], holing: [20] });
    expect([driver.lost, driver.summary.status]).toEqual([7, "sinking"]);
  });

  test("ice does d6 and holes the ship on 10%; a sand bar grounds it", () => {
    expect(
      startEncounter("ice", { ...MISSED, "hull-damage": [4], holing: [11] }).summary,
    ).toMatchObject({
      hull: { value: 38 },
      status: "afloat",
    });
    expect(startEncounter("sand-bar", MISSED).findStatusRow("aground")).toBeDefined();
  });

  test("weed halves the speed, and hides a second encounter on 40%", () => {
    const driver = startEncounter("floating-seaweed", { "second-encounter": [40] });
    expect(driver.summary).toMatchObject({ speed: { milesPerDay: 20 }, awaitsGm: true });
  });

  test("a whirlpool does 2d10, needs checks at +4 and then 2 more a round, and destroys the ship in six rounds", () => {
    const driver = startEncounter("whirlpool", { ...MISSED, "hull-damage": [1, 2] });
    expect(driver.lost).toBe(3);
    driver.runAction("wait", {}, { piloting: Array(6).fill(11) });
    expect(driver.getRolls("piloting").map(({ total }) => total)).toEqual([1, 3, 5, 7, 9, 11]);
    expect([driver.findEvent("breaks-up").elapsed, driver.summary.status]).toEqual([
      6 * ROUND,
      "sunk",
    ]);
  });

  test("18″ outruns a maelstrom, and a slower ship is at its vortex in d4 turns", () => {
    expect(
      startEncounter("maelstrom", MISSED, "small-galley").findEvent("outruns-maelstrom"),
    ).toBeDefined();
    const driver = startEncounter("maelstrom", { ...MISSED, "turns-to-vortex": [3] }).runAction(
      "wait",
      {},
      {},
    );
    expect(driver.findEvent("caught-in-whirlpool").elapsed).toBe(3 * TURN);
  });

  test("an omen changes morale by ±5%", () => {
    const getMoraleChange = (face) =>
      startEncounter("omen", { "good-omen": [face] }).summary.articles.morale.modifiers[0].value;
    expect([getMoraleChange(50), getMoraleChange(51)]).toEqual([5, -5]);
  });

  test("the contents of a ghost ship, a wreck or an island are GM-only", () => {
    const ghosts = {
      "ghost-crew": [41],
      "ghost-officers": [96],
      "number-appearing": [3],
      attacking: [11],
    };
    expect(startEncounter("ghost-ship", ghosts).findEvent("ghost-ship-passes")).toMatchObject({
      audience: "gm",
      values: { crew: { term: "zombies" }, count: 30, officers: { term: "lich" }, leaders: 1 },
    });
    expect(
      startEncounter("sunken-ship", { "sunken-ship": [10] }).findEvent("wreck-holds"),
    ).toMatchObject({
      audience: "gm",
      values: { what: { term: "treasure" } },
    });
    expect(
      startEncounter("island", { deserted: [85], mountainous: [76] }).findEvent("island-is"),
    ).toMatchObject({
      audience: "gm",
      values: { people: { term: "deserted" }, land: { term: "low-lying" } },
    });
  });
});
