import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { run, seededDice } from "../../index.ts";
import {
  createBhakashalDriver,
  getSpeedMph,
} from "../../../../test/support/core/bhakashal-driver.ts";

const QUARTER = 6 * HOUR;
const getSky = (driver) => driver.fleet.ships.ship.sky;
const sailInWeather = (row, id = "small-merchant", faces = {}) =>
  createBhakashalDriver(id).setSail({}, { weather: [row], ...faces });

test("the author's voyage, die for die, with both hours at eight miles counted as eight", () => {
  const driver = createBhakashalDriver("chimera-of-gorme").runAction("change-orders", {
    toPort: false,
  });
  driver.runAction("set-sail", { miles: 100 }, [4, 5]);
  expect(getSpeedMph(driver)).toBe(6);

  driver.runAction("advance", { seconds: QUARTER }, [4, 4, 4]);
  expect([driver.summary.milesSailed, getSky(driver).row, getSpeedMph(driver)]).toEqual([36, 7, 7]);
  driver.runAction("pilot", {}, [5]);
  expect(driver.getRolls("piloting")[0].total).toBe(7);

  // The author skips the evening's encounter check. Its d8 shows 2 here.
  driver.runAction("advance", { seconds: QUARTER }, [4, 2, 2]);
  expect([driver.summary.milesSailed, getSky(driver).row, getSpeedMph(driver)]).toEqual([85, 8, 7]);
  driver
    .runAction("change-orders", { oars: "steady-oars" })
    .runAction("advance", { seconds: HOUR });
  expect([driver.summary.milesSailed, getSpeedMph(driver)]).toEqual([93, 8]);

  driver.runAction("drop-anchor").runAction("hunt", {}, [4]).runAction("wait", {}, [4]);
  expect(driver.findEvent("party-returns").elapsed).toBe(4 * HOUR);
  expect(driver.findEvent("game-aboard").values.feet).toBe(6);

  // The ship leaves at 23:00 and arrives at 23:52:30.
  driver.runAction("get-under-way").runAction("wait");
  expect(driver.findEvent("arrives")).toMatchObject({ elapsed: 52.5 * 60, values: { miles: 100 } });

  driver.runAction("advance", { seconds: 7.5 * 60 }, [4, 4, 1, 4]);
  expect(getSky(driver).row).toBe(1);
  // The turtle, surprise and its focus; then the number and the distance, which he does not roll.
  driver.runAction("advance", { seconds: QUARTER }, [77, 1, 3, 1, 1, 1, 1, 1, 1, 1]);
  expect(driver.findEvent("creature-surprises")).toMatchObject({
    elapsed: 4 * HOUR,
    audience: "gm",
    provenance: "printed",
    values: { what: { term: "giant-sea-turtle" } },
  });
  expect(driver.findEvent("focus-is").values.focus.term).toBe("on-water");

  driver.runAction("let-pass").runAction("advance", { seconds: 2 * HOUR }, [1, 3, 2]);
  expect(getSky(driver)).toMatchObject({ row: 9, kind: "rain-very-strong" });
});

describe("speed", () => {
  test("the ten rows of weather add 0, 0, 1, 1, 1, 2, 2, 2, 3 and 3 to a ship, and nothing to a longboat", () => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect(rows.map((row) => getSpeedMph(sailInWeather(row)) - 5)).toEqual([
      0, 0, 1, 1, 1, 2, 2, 2, 3, 3,
    ]);
    expect(getSpeedMph(sailInWeather(9, "small-longboat"))).toBe(
      getSpeedMph(sailInWeather(1, "small-longboat")),
    );
  });

  test.each([
    [{ heavy: 5, light: 3 }, 6],
    [{ heavy: 4, light: 4 }, 8],
    [{ heavy: 4, medium: 1, light: 3 }, 7],
    [{ medium: 5, light: 3 }, 7],
    [{ heavy: 2, light: 4, supplies: 1 }, 8],
  ])("base 5 in weather 9 with %j makes %i", (cargo, expected) => {
    expect(getSpeedMph(sailInWeather(9).runAction("set-cargo", { supplies: 0, ...cargo }))).toBe(
      expected,
    );
  });

  test("80 by 20 feet is 80 hit points and 8 units of cargo", () => {
    const driver = createBhakashalDriver("small-merchant").runAction("set-cargo", { light: 7 });
    expect(driver.summary.hull).toEqual({ value: 80, max: 80 });
    expect(driver.getRefusal("set-cargo", { light: 8 })).toMatchObject({
      code: "hold-full",
      forceable: true,
    });
  });

  test.each([
    ["small-longboat", { eels: 1 }, 1],
    ["small-longboat", { eels: 2 }, 3],
    ["small-longboat", { poles: true }, 1],
    ["small-longboat", { oars: "steady-oars" }, 2],
    ["small-barge", { beastMph: 3 }, 3],
    ["small-warship", { oars: "steady-oars" }, 1],
    ["small-warship", { oars: "hard-oars" }, 2],
  ])("a %s with %j gains %i", (id, orders, gain) => {
    const driver = sailInWeather(1, id);
    const before = getSpeedMph(driver);
    expect(getSpeedMph(driver.runAction("change-orders", orders)) - before).toBe(gain);
  });

  test("a galley's oars are included in its base speed, and beasts need a bank", () => {
    expect(
      createBhakashalDriver("small-galley").getRefusal("change-orders", { oars: "steady-oars" })
        .code,
    ).toBe("not-her-kind");
    expect(
      createBhakashalDriver("small-longboat").getRefusal("change-orders", { beastMph: 3 }).code,
    ).toBe("no-towpath");
  });

  test("rowers last six hours, and go back to it once they have rested as long", () => {
    const driver = sailInWeather(1).runAction("change-orders", { oars: "steady-oars" });
    const marks = [1, 2, 3].map(() => driver.advanceSeconds(QUARTER, {}).summary.milesSailed);
    expect(marks).toEqual([36, 66, 102]);
  });

  test("1,200 miles are 200 hours, which the rule of thumb calls seven days and a half", () => {
    const driver = createBhakashalDriver("small-merchant").runAction("estimate", { miles: 1200 });
    expect(driver.findEvent("trip-takes").values).toEqual({
      miles: 1200,
      hexes: 60,
      mph: 6,
      span: { seconds: 200 * HOUR },
    });
    expect(driver.findEvent("trip-by-hexes").values).toEqual({ each: 3, days: 7.5 });
  });

  test("the pilot tries once a day, and the distance gained carries over into the next leg", () => {
    const driver = createBhakashalDriver("small-merchant").runAction("set-command", {
      pilotWits: 2,
    });
    driver.sailRoute([{ miles: 5 }, { miles: 500 }]).runAction("pilot", {}, [4]);
    expect(driver.summary).toMatchObject({ milesSailed: 12, voyage: { leg: 1 } });
    expect(driver.getRefusal("pilot").code).toBe("piloted-today");
    expect(
      driver.advanceDays(1).runAction("pilot", {}, [3]).findEvent("pilot-fails"),
    ).toBeDefined();
  });

  test("under a standing order the pilot tries automatically each day", () => {
    const driver = sailInWeather(4).runAction("change-orders", { pilotDaily: true });
    expect(driver.advanceSeconds(3 * DAY - 1, {}).getRolls("piloting")).toHaveLength(3);
  });
});

describe("weather", () => {
  test.each([
    [6, "no-gale"],
    [7, "gale"],
    [9, "storm"],
    [11, "hurricane"],
  ])("a 10 and a d12 of %i is %s", (face, gale) => {
    expect(getSky(sailInWeather(10, "small-merchant", { "ocean-gale": [face] })).gale).toBe(gale);
  });

  test("a river has no gales", () => {
    expect(sailInWeather(10, "small-barge").getRolls("ocean-gale")).toEqual([]);
  });

  test("drifting into 10 rolls the d12 and stops the clock, and staying there keeps the gale", () => {
    const driver = sailInWeather(9).runAction("advance", { seconds: DAY }, [4, 2, 7, 4]);
    expect(driver.findEvent("time-stopped").elapsed).toBe(QUARTER);
    expect(driver.findStatusRow("storm-check").steps).toEqual([{ action: "heave-to", inputs: {} }]);
    expect(driver.advanceSeconds(QUARTER, {}).getRolls("ocean-gale")).toEqual([]);
    expect(getSky(driver).gale).toBe("gale");
  });

  test.each([
    ["every-quarter", 4],
    ["daily", 1],
    ["drifting", 0],
  ])("read as %s, a day has %i fresh rolls", (reading, count) => {
    expect(
      sailInWeather(4).setRules({ "weather-changes": reading }).advanceDays(1).getRolls("weather"),
    ).toHaveLength(count);
  });

  test.each([
    ["small-longboat", 0],
    ["small-galley", 2],
    ["small-merchant", 5],
    ["small-warship", 10],
  ])("a %s takes %i off each peril of a storm", (id, off) => {
    const driver = sailInWeather(10, id, { "ocean-gale": [9] })
      .runAction("get-under-way")
      .advanceSeconds(QUARTER, {});
    const perils = ["capsizing", "broken-mast", "broken-beams", "torn-sail", "man-overboard"];
    expect(perils.map((peril) => driver.getRolls(peril)[0].total + off)).toEqual([
      20, 25, 35, 45, 50,
    ]);
  });

  test("a storm can sink a ship, or take its mast and a hand", () => {
    const sailInStorm = () =>
      sailInWeather(10, "small-merchant", { "ocean-gale": [9] }).runAction("get-under-way");
    expect(sailInStorm().advanceSeconds(QUARTER, { capsizing: [15] }).summary.status).toBe("sunk");
    expect(
      sailInStorm()
        .runAction("heave-to")
        .advanceSeconds(QUARTER, { capsizing: [6] }).summary.status,
    ).toBe("afloat");
    const driver = sailInStorm().advanceSeconds(QUARTER, {
      "broken-mast": [20],
      "man-overboard": [45],
    });
    expect([getSpeedMph(driver), driver.summary.hands]).toEqual([3, 49]);
  });

  test("ships that are engaged share their weather", () => {
    const driver = sailInWeather(4)
      .add("other", "bhakashal/small-galley")
      .runAction("engage", { target: "other" });
    driver.runAction("set-sail", { ship: "other", miles: 9000 }, {});
    const { fleet } = run(
      driver.fleet,
      { action: "advance", ship: "ship", seconds: 3 * DAY, unattended: true },
      seededDice(2),
    );
    expect(fleet.ships.ship.sky.row).not.toBe(4);
    expect(fleet.ships.other.sky).toEqual(fleet.ships.ship.sky);
  });

  test("a first-edition consort's wind does not affect a Bhakashal ship", () => {
    const driver = sailInWeather(4)
      .add("cog", "large-sailing-ship")
      .runAction("engage", { target: "cog" });
    driver.runAction("set-sail", { ship: "cog" }, {});
    expect(driver.advanceDays(2).fleet.ships.ship.processes.map(({ kind }) => kind)).not.toContain(
      "weather",
    );
  });
});

describe("encounters", () => {
  test("the checks are a d12, a d10, a d8 and a d6, from morning to night", () => {
    const driver = sailInWeather(4).advanceDays(1);
    const sides = ["morning", "afternoon", "evening", "night"].map(
      (quarter) => driver.getRolls(`${quarter}-check`)[0].sides,
    );
    expect(sides).toEqual([12, 10, 8, 6]);
  });

  test("neither the sheet nor a public event reveals a pending encounter", () => {
    const driver = sailInWeather(4, "small-merchant", {
      "morning-check": [1],
      "hour-of-quarter": [6],
    });
    expect(driver.summary).toEqual(sailInWeather(4).summary);
    expect(driver.findEvent("encounter-at").audience).toBe("gm");
  });

  test("one pirate in ten has a warship, and the crew learns of it only when the GM accepts the encounter", () => {
    const meetPirate = (face) =>
      sailInWeather(4).runAction("encounter", { what: "pirate" }, { "pirate-warship": [face] });
    expect([10, 11].map((face) => meetPirate(face).summary.stranger.vessel)).toEqual([
      "bhakashal/small-warship",
      "bhakashal/small-merchant",
    ]);
    const driver = meetPirate(10);
    expect([driver.summary.awaitsGm, driver.runAction("meet").summary.awaitsGm]).toEqual([
      true,
      false,
    ]);
    expect(driver.findEvent("vessel-seen").audience).toBe("observers");
  });

  test("the GM's own table is rolled on", () => {
    const rows = [{ from: 1, to: 6, result: "Kraken of Gorme" }];
    const driver = sailInWeather(4).setRules(
      {},
      { "bhakashal/deep-encounters": { formula: "1d6", rows } },
    );
    expect(driver.runAction("encounter", {}, {}).findStatusRow("sighting").text.values.what).toBe(
      "Kraken of Gorme",
    );
  });
});
