import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { getRangeFeet } from "./range.ts";
import { fightOf } from "../../index.ts";
import { createShipView } from "../../api/ship-view.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const TO_FOE = { target: "foe" };
const FROM_FOE = { ship: "foe", target: "ship" };
const unpiloted = { ...TO_FOE, pilotTries: false };
/** A cog makes 9″, a warship 12″ and a knarr 15″. */
const createPair = (ownVessel = "warship", other = "large-sailing-ship") =>
  createFleetDriver(ownVessel).add("foe", other);
const getRangeYards = ({ fleet }) =>
  getRangeFeet(createShipView(fleet, "ship"), createShipView(fleet, "foe")) / 3;
const getFoe = ({ fleet }, ship = "ship") => fightOf(fleet, ship).foes[0];
const getEvasionChance = (driver) => driver.getRolls("evasion")[0].total;

describe("sighting", () => {
  test.each([
    ["clear", "moderate-breeze", 9],
    ["overcast", "moderate-breeze", 3],
    ["clear", "gale", 2],
    ["clear", "hurricane", 1],
    ["light-fog", "calm", 1],
  ])("under %s skies in a %s, ships meet at %i miles", (conditions, wind, miles) => {
    const driver = createPair()
      .runAction("set-wind", { wind, conditions }, {})
      .runAction("sight-ship", TO_FOE, {});
    expect(getRangeYards(driver)).toBe(miles * 1760);
  });

  test.each([
    ["landlubber", 5],
    ["green", 25],
    ["average", 40],
    ["trained", 55],
    ["crack", 65],
  ])("a %s crew sights a ship on %i%% of rolls", (quality, percent) => {
    const faces = Array.from({ length: 20 }, (_, face) => face + 1);
    const isSighted = (face) =>
      getFoe(
        createPair().runAction("rate-crew", { quality }).runAction("sight-ship", TO_FOE, [face, 1]),
      ).seen;
    expect(5 * faces.filter(isSighted).length).toBe(percent);
  });

  test("each lookout rolls every turn until it succeeds, and only the GM sees a failure", () => {
    const driver = createPair().runAction("sight-ship", TO_FOE, [12, 13]);
    expect(driver.findEvent("misses-her")).toMatchObject({ ship: "ship", audience: "gm" });
    expect(driver.findStatusRow("chase")).toBeUndefined();
    expect(driver.getRefusal("approach", TO_FOE)).toMatchObject({
      code: "not-seen",
      forceable: true,
    });
    driver.runAction("advance", { seconds: HOUR }, [12, 13]);
    expect(driver.findEvent("sights-her")).toMatchObject({ ship: "ship", elapsed: 2 * TURN });
    expect(driver.advanceSeconds(HOUR).findStatusRow("chase").text.code).toBe("in-sight");
  });

  test("an unseen ship can withdraw, and the other ship gets no public event", () => {
    const driver = createPair().runAction("sight-ship", TO_FOE, [13, 1]).runAction("evade", TO_FOE);
    driver.runAction("advance", { seconds: HOUR }, [12]);
    expect(driver.findEvent("out-of-sight").elapsed).toBe(2 * TURN);
    const publicEvents = driver.events.filter(
      ({ ship, audience }) => ship === "foe" && audience !== "gm",
    );
    expect(publicEvents).toEqual([]);
    expect(driver.fleet.ships.ship.engaged).toEqual([]);
  });

  test("a ship is identified at 300 yards, or at 40 in dense fog", () => {
    const identifyAtRange = (driver, range) =>
      getFoe(driver.runAction("set-range", { ...TO_FOE, yards: range })).madeOut;
    expect(identifyAtRange(createPair(), 301)).toBeNull();
    expect(identifyAtRange(createPair(), 300)).toEqual({
      vessel: "large-sailing-ship",
      engines: 2,
    });
    const fog = createPair().runAction("set-wind", { conditions: "heavy-fog" });
    expect([identifyAtRange(fog, 41), identifyAtRange(fog, 40)?.engines]).toEqual([null, 2]);
  });

  test("a chase after a voyage encounter starts at the encounter's range, with shared weather", () => {
    const driver = createPair().setSail().runAction("set-wind", { conditions: "light-fog" }, {});
    driver
      .runAction("encounter", { what: "pirate" }, { distance: [4, 4, 4, 4, 4, 4] })
      .runAction("meet");
    driver.runAction("sight-ship", TO_FOE, {});
    expect(getRangeYards(driver)).toBe(240);
    expect(driver.summary.stranger).toBeNull();
    expect(driver.fleet.ships.foe.inPort).toBe(false);
    expect(fightOf(driver.fleet, "foe").lookout.miles).toBe(1);
  });
});

describe("the range", () => {
  test("closing takes d6 hours, d6 turns and d6 rounds, linearly, and time stops at each band", () => {
    const driver = createPair().runAction("approach", TO_FOE, [2]);
    expect(getRangeYards(driver.advanceSeconds(HOUR))).toBe((9 * 1760 + 300) / 2);
    driver.runAction("advance", { seconds: DAY }, [5]);
    expect([driver.findEvent("range-reached").elapsed, getRangeYards(driver)]).toEqual([HOUR, 300]);
    expect(getRangeYards(driver.advanceSeconds(TURN))).toBe(250);
    driver.runAction("wait", {}, [3]);
    expect([driver.findEvent("range-reached").elapsed, getRangeYards(driver)]).toEqual([
      4 * TURN,
      50,
    ]);
    driver.runAction("wait");
    expect([driver.findEvent("alongside").elapsed, getRangeYards(driver)]).toEqual([3 * ROUND, 0]);
  });

  test.each([
    [301, "band-distant"],
    [300, "band-normal"],
    [51, "band-normal"],
    [50, "band-short"],
    [0, "band-boarding"],
  ])("%i yards is %s", (range, band) => {
    expect(getFoe(createPair().runAction("set-range", { ...TO_FOE, yards: range })).band).toBe(
      band,
    );
  });

  test("hold-range, or the GM clearing the process, stops a range change partway", () => {
    const createClosingPair = () =>
      createPair()
        .runAction("set-range", TO_FOE)
        .runAction("approach", TO_FOE, [5])
        .advanceSeconds(2 * TURN);
    expect(
      getRangeYards(createClosingPair().runAction("hold-range", TO_FOE).advanceSeconds(HOUR)),
    ).toBe(200);
    const driver = createClosingPair();
    expect(
      getRangeYards(
        driver
          .runAction("clear", { job: driver.findStatusRow("range-change").job })
          .advanceSeconds(HOUR),
      ),
    ).toBe(200);
  });

  test("a second ship's approach does not roll the time again", () => {
    const driver = createPair()
      .runAction("approach", TO_FOE, [2])
      .runAction("approach", FROM_FOE, []);
    expect(driver.findStatusRow("range-change").clock.seconds).toBe(2 * HOUR);
  });

  test("a pursuer that is stopped stops closing", () => {
    const driver = createPair()
      .runAction("set-range", TO_FOE)
      .runAction("approach", TO_FOE, [5])
      .advanceSeconds(TURN);
    expect(driver.runAction("damage", { points: 32 }).findEvent("loses-way")).toBeDefined();
    expect(getRangeYards(driver.advanceSeconds(HOUR))).toBe(250);
    expect(driver.getRefusal("approach", TO_FOE).code).toBe("no-way-on");
  });

  test("withdrawing rolls only for the time, and is refused while pursued", () => {
    const driver = createPair()
      .runAction("set-range", TO_FOE)
      .runAction("withdraw", TO_FOE, [3])
      .runAction("wait");
    expect(driver.findEvent("out-of-sight").elapsed).toBe(3 * HOUR);
    expect(
      createPair().runAction("approach", FROM_FOE, [1]).getRefusal("withdraw", TO_FOE).code,
    ).toBe("pursued");
  });

  test("tokens overrule the chase", () => {
    const driver = createPair().runAction("set-range", TO_FOE);
    // Side by side, with beams of 20 and 27½ feet.
    driver.fleet.positions = {
      ship: { x: 0, y: 0, heading: 0 },
      foe: { x: 323.75, y: 0, heading: 0 },
    };
    expect(getFoe(driver)).toMatchObject({ feet: 300, chaseFeet: 300, lie: { bearing: 90 } });
  });

  test("parting the ships, or sinking one, ends the chase for both", () => {
    const createChase = () => createPair().runAction("approach", TO_FOE, [2]);
    expect(createChase().runAction("disengage", FROM_FOE).summary.concerns).toEqual([]);
    expect(createChase().runAction("capsize", { ship: "foe" }).summary.concerns).toEqual([]);
  });

  test("no repair begins within Normal range", () => {
    const driver = createPair().runAction("damage", { points: 2 }).runAction("set-range", TO_FOE);
    expect(driver.getRefusal("shore-up").code).toBe("in-battle");
    expect(
      driver
        .runAction("set-range", { ...TO_FOE, yards: 301 })
        .runAction("shore-up")
        .findStatusRow("shoring"),
    ).toBeDefined();
  });
});

describe("evasion", () => {
  test("a faster ship on open water by day has 10%", () => {
    expect(createPair().runAction("evade", unpiloted, [10]).findEvent("evades")).toBeDefined();
    expect(
      createPair().runAction("evade", unpiloted, [11, 1]).findEvent("evasion-fails").values.percent,
    ).toBe(10);
  });

  test.each([
    [12, "clear", 10],
    [6, "clear", 10],
    [5, "clear", 30],
    [18, "clear", 30],
    [19, "clear", 40],
    [0, "overcast", 90],
  ])("at hour %i under a %s sky, the calendar makes it %i%%", (hour, conditions, percent) => {
    const driver = createPair().runAction("set-wind", { conditions }, {});
    const calendar = { worldTime: hour * 3000, secondsPerDay: 72_000, daysPerYear: 365 };
    driver.fleet.rules = { calendar };
    driver.runAction("evade", unpiloted, {});
    expect(driver.getRolls("evasion")[0].total).toBe(percent);
  });

  test("a slower ship on open water by starlight in a storm has 60%", () => {
    const driver = createPair("large-sailing-ship", "warship").runAction(
      "set-wind",
      { wind: "storm" },
      {},
    );
    driver.runAction("evade", { ...unpiloted, light: "starlight" }, {});
    expect(driver.getRolls("evasion")[0]).toMatchObject({
      total: 60,
      modifiers: [-20, -50, 20, 30].map((value) => ({ value })),
    });
  });

  test("a ship of equal speed on open water by day is warned that it has no chance", () => {
    const driver = createPair("warship", "warship").runAction("evade", unpiloted, [1, 1]);
    expect(driver.findEvent("evasion-hopeless")).toBeDefined();
  });

  test.each([
    [{ light: "twilight" }, 30],
    [{ light: "moonlight" }, 40],
    [{ light: "dark-night" }, 90],
    [{ cover: "marsh" }, 70],
    [{ advantage: 25 }, 35],
  ])("%o makes that 10%% into %i%%", (inputs, percent) => {
    expect(getEvasionChance(createPair().runAction("evade", { ...unpiloted, ...inputs }, {}))).toBe(
      percent,
    );
  });

  test.each([
    [{ conditions: "overcast" }, 20],
    [{ wind: "gale", conditions: "overcast" }, 30],
    [{ conditions: "light-fog" }, 60],
  ])("weather of %o makes it %i%%", (weather, percent) => {
    expect(
      getEvasionChance(
        createPair().runAction("set-wind", weather, {}).runAction("evade", unpiloted, {}),
      ),
    ).toBe(percent);
  });

  test("a piloting check adds 10, and the hull damage percentage is subtracted", () => {
    expect(getEvasionChance(createPair().runAction("evade", TO_FOE, { piloting: [14] }))).toBe(20);
    expect(getEvasionChance(createPair().runAction("evade", TO_FOE, { piloting: [15] }))).toBe(10);
    const hurt = createFleetDriver("warship", 100)
      .add("foe", "large-sailing-ship")
      .runAction("damage", { points: 7 });
    expect(getEvasionChance(hurt.runAction("evade", unpiloted, {}))).toBe(3);
  });

  test("after an evasion, the pursuer cannot approach again for a day", () => {
    const driver = createPair()
      .runAction("evade", unpiloted, [1])
      .advanceSeconds(DAY - 1);
    expect(driver.getRefusal("approach", FROM_FOE).code).toBe("too-soon");
    expect(
      driver.advanceSeconds(1).runAction("approach", FROM_FOE, [1]).findEvent("closes-on"),
    ).toBeDefined();
  });

  test("after a failure even a slower ship closes, and the next attempt is in the next band", () => {
    const driver = createPair().runAction("evade", unpiloted, [99, 4]);
    expect(driver.findStatusRow("chase").text.code).toBe("pursued");
    expect(driver.getRefusal("evade", TO_FOE).values.span).toEqual({ seconds: 4 * HOUR });
    expect(getRangeYards(driver.runAction("wait", {}, [6]))).toBe(300);
    expect(driver.runAction("evade", unpiloted, [99]).findEvent("evasion-fails")).toBeDefined();
  });

  test("from close range it takes a turn to reach Distant, and a second evasion and d6 hours to vanish", () => {
    const driver = createPair()
      .runAction("set-range", TO_FOE)
      .runAction("evade", unpiloted, [1])
      .runAction("wait", {}, [6]);
    expect([driver.findEvent("range-reached").elapsed, getFoe(driver).band]).toEqual([
      TURN,
      "band-distant",
    ]);
    driver.runAction("evade", unpiloted, [1, 3]).runAction("wait");
    expect(driver.findEvent("evades").elapsed).toBe(3 * HOUR);
  });
});
