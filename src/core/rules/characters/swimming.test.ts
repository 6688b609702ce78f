import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { partyOf } from "../../index.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const createCharacterAboard = (stats = {}) =>
  createCharactersDriver("small-galley", { Ada: stats });
const createSwimmer = (stats = {}, water = {}) =>
  createCharacterAboard(stats).runAction("set-water", water).runAsCharacter("Ada", "jump");
/** Advances time. By default, every Constitution check and drowning check is passed. */
const advanceAfloat = (driver, seconds, faces = {}) => driver.advanceSeconds(seconds, faces);
const getDrowningChances = (driver) => driver.getRolls("drowning").map(({ total }) => total);
const getSecondsToCheck = (driver) => driver.findCharacterRow("Ada").clock.seconds;
const getDrowningChance = (driver) => driver.findCharacterRow("Ada").text.values.percent;

describe("speed", () => {
  test.each([
    // stats, then surface, beneath, diving and surfacing speeds, for a move of 12″
    [{}, 8, 6, 2, 4],
    [{ load: 50 }, 4, 3, 2, 2],
    [{ load: 100 }, 4, 3, 4, 2],
    [{ load: 200 }, 4, 3, 6, 2],
    [{ load: 50, str: 16 }, 5, 4, 2, 2],
    [{ load: 50, str: 18 }, 6, 4, 2, 2],
    [{ armour: "magic-armour" }, 1, 1, 4, 2],
    [{ armour: "metal-armour" }, 0, 0, 6, 0],
  ])("%o swims %d″, %d″ beneath, dives %d″ and rises %d″", (stats, ...inches) => {
    const [surface, beneath, diving, surfacing] = inches;
    const speeds = { surface, beneath, diving, surfacing, bottom: 4 };
    expect(createCharacterAboard(stats).getCharacter("Ada").swimmer.speeds).toEqual(speeds);
  });

  test.each([
    [10, 200],
    [16, 235],
    [3, 165],
  ])("Strength %d swims with %d coins and no more", (str, load) => {
    const canSwim = (coins) =>
      createCharacterAboard({ str, load: coins }).getCharacter("Ada").swimmer.swims;
    expect([canSwim(load), canSwim(load + 1)]).toEqual([true, false]);
  });

  test("a current adds to it, and a sprint on half Strength doubles it", () => {
    const driver = createSwimmer({ str: 13 }, { currentInches: -3 });
    expect(driver.runAsCharacter("Ada", "sprint", {}, [7]).getCharacter("Ada").swim.inches).toBe(5);
    expect(driver.runAsCharacter("Ada", "sprint", {}, [6]).getCharacter("Ada").swim.inches).toBe(
      13,
    );
  });
});

describe("endurance", () => {
  const getEnduranceTurns = (driver) => driver.getCharacter("Ada").swim.enduranceSeconds / TURN;

  test("level 5 with Constitution 15 lasts 20 turns, 40 treading and 2 sprinting", () => {
    const driver = createSwimmer({ load: 50 });
    expect(getEnduranceTurns(driver)).toBe(20);
    expect(getEnduranceTurns(driver.runAsCharacter("Ada", "tread-water"))).toBe(40);
    expect(getEnduranceTurns(driver.runAsCharacter("Ada", "sprint", {}, [1]))).toBe(2);
  });

  test("it doubles for the unencumbered and halves for the heavily laden", () => {
    expect([
      getEnduranceTurns(createSwimmer()),
      getEnduranceTurns(createSwimmer({ load: 200 })),
    ]).toEqual([40, 10]);
  });

  test("spending it forces a drowning check and ends a sprint", () => {
    const driver = createSwimmer({ load: 50 }, { sea: "calm-sea" }).runAsCharacter(
      "Ada",
      "sprint",
      {},
      [1],
    );
    expect(
      driver.runAction("advance", { seconds: DAY }, [100]).findEvent("swimmer-spent").elapsed,
    ).toBe(2 * TURN);
    expect(driver.getCharacter("Ada").swim.inches).toBe(4);
    expect(driver.getRefusal("sprint", driver.getCharacterInput("Ada")).code).toBe("too-tired");
  });

  test("a turn of rest restores three turns, or one after a sprint", () => {
    const getTurnsAfterRest = (driver) =>
      getEnduranceTurns(
        driver.runAsCharacter("Ada", "rescue").advanceSeconds(TURN).runAsCharacter("Ada", "jump"),
      );
    expect(getTurnsAfterRest(createSwimmer({ load: 50 }).advanceSeconds(5 * TURN))).toBe(18);
    expect(
      getTurnsAfterRest(
        createSwimmer({ load: 50 })
          .runAsCharacter("Ada", "sprint", {}, [1])
          .advanceSeconds(5 * ROUND),
      ),
    ).toBe(16);
  });

  test("each hour in the water is −1 to attack", () => {
    expect(advanceAfloat(createSwimmer(), 2 * HOUR).getCharacter("Ada").swim.attackPenalty).toBe(2);
  });

  test("choppy water requires an hourly Constitution check, and a failure forces a drowning check", () => {
    const driver = advanceAfloat(createSwimmer(), 2 * HOUR, { "constitution-check": [15, 16] });
    expect([driver.findEvent("swamped").elapsed, getDrowningChances(driver).length]).toEqual([
      2 * HOUR,
      3,
    ]);
    const calm = advanceAfloat(createSwimmer({}, { sea: "calm-sea" }), 2 * HOUR);
    expect(calm.getRolls("constitution-check")).toEqual([]);
  });
});

describe("drowning", () => {
  test("unladen in choppy, warm salt water it is 15, 25 and 35%, hourly", () => {
    const driver = advanceAfloat(createSwimmer(), 3 * HOUR);
    expect(getDrowningChances(driver)).toEqual([15, 25, 35]);
    expect(driver.filterEvents("keeps-afloat").map(({ elapsed }) => elapsed / HOUR)).toEqual([
      1, 2, 3,
    ]);
  });

  test.each([
    // stats, water, rounds between checks, percent
    [{}, { sea: "calm-sea", salt: false }, 120, 5],
    [{ load: 50 }, { sea: "calm-sea", salt: false }, 60, 7],
    [{ load: 100 }, {}, 30, 19],
    [{ load: 150 }, {}, 10, 21],
    [{ load: 200 }, {}, 5, 23],
    [{ armour: "leather-armour" }, { sea: "calm-sea", salt: false }, 60, 10],
    [{ armour: "leather-armour", load: 50 }, {}, 30, 22],
    [{ armour: "magic-armour" }, {}, 60, 20],
    [{}, { sea: "rough-sea" }, 60, 30],
    [{}, { sea: "calm-sea", currentInches: 4 }, 60, 30],
    [{}, { sea: "stormy-sea" }, 10, 65],
    [{}, { chill: "below-60" }, 60, 25],
    [{}, { chill: "below-50" }, 10, 45],
    [{}, { chill: "below-40" }, 2, 75],
  ])("%o in %o checks every %d rounds at %d percent", (stats, water, rounds, expected) => {
    const driver = createSwimmer(stats, water);
    expect([getSecondsToCheck(driver) / ROUND, getDrowningChance(driver)]).toEqual([
      rounds,
      expected,
    ]);
    expect(getDrowningChances(advanceAfloat(driver, rounds * ROUND))).toEqual([expected]);
  });

  test("treading water, a spar, a sea god, warmth and the GM's modifier all reach the roll", () => {
    const driver = createSwimmer({}, { sea: "stormy-sea", chill: "below-40" })
      .runAsCharacter("Ada", "set-gear", { seaLevels: 3, warmth: true })
      .runAsCharacter("Ada", "tread-water")
      .runAsCharacter("Ada", "grab-spar")
      .runAction("add-modifier", { label: "Dolphin", roll: "drowning", value: -7, seconds: HOUR });
    expect(getDrowningChance(driver)).toBe(20);
    expect(getDrowningChances(advanceAfloat(driver, 2 * ROUND))).toEqual([20]);
  });

  test("a gale raises the sea state, and shortens the time to the next check", () => {
    const driver = createSwimmer().runAction("set-wind", { wind: "gale" }, {});
    expect(getDrowningChance(driver)).toBe(65);
    expect(getDrowningChances(advanceAfloat(driver, 2 * TURN))).toEqual([65]);
  });

  test("one who fails goes under with half a breath, and a rescue saves them", () => {
    const driver = createSwimmer({ con: 12 }).runAction(
      "advance",
      { seconds: DAY },
      { drowning: [15] },
    );
    expect(driver.findEvent("slips-under")).toMatchObject({ elapsed: HOUR, values: { count: 2 } });
    expect(driver.runAsCharacter("Ada", "rescue").getCharacter("Ada").place).toBe("on-deck");
    expect(driver.summary.concerns).toEqual([]);
  });
});

describe("breath", () => {
  test.each([
    [12, true, false, 4],
    [12, false, false, 2],
    [12, false, true, 1],
    [17, false, false, 3],
    [2, false, true, 1],
  ])(
    "Constitution %d, prepared %s, fighting %s: %d rounds",
    (con, deepBreath, strenuous, count) => {
      const driver = createSwimmer({ con }).runAsCharacter("Ada", "dive", {
        deepBreath,
        strenuous,
      });
      expect(driver.advanceSeconds(count * ROUND).findEvent("out-of-breath").elapsed).toBe(
        count * ROUND,
      );
    },
  );

  test("checks at 0, −2 and −4 follow the last breath, and a failure changes no hit points until confirmed", () => {
    const driver = createSwimmer({ con: 12 })
      .runAsCharacter("Ada", "dive")
      .advanceSeconds(HOUR, [12, 10, 9]);
    expect(driver.findEvent("drowns").elapsed).toBe(7 * ROUND);
    expect(driver.getCharacter("Ada")).toMatchObject({ place: "lifeless", figures: { hp: 20 } });
    driver.runAsCharacter("Ada", "confirm-death");
    expect(driver.getCharacter("Ada")).toMatchObject({ place: "dead", figures: { hp: -10 } });
  });

  test("a diver rises 4″ a round unencumbered", () => {
    const driver = createSwimmer()
      .runAsCharacter("Ada", "dive", { depthInches: 8 })
      .runAsCharacter("Ada", "surface");
    expect(driver.advanceSeconds(TURN).findEvent("surfaces").elapsed).toBe(2 * ROUND);
  });

  test("plate sinks 6″ a round on half a breath, until it is shed", () => {
    const driver = createSwimmer({ con: 18, armour: "metal-armour", load: 600 });
    expect(driver.findEvent("cannot-swim").values.count).toBe(3);
    driver.runAsCharacter("Ada", "drop-gear", {}, [2]).advanceSeconds(TURN);
    expect([driver.findEvent("armour-shed").elapsed, driver.findEvent("surfaces").elapsed]).toEqual(
      [2 * ROUND, 3 * ROUND],
    );
    expect(getSecondsToCheck(driver)).toBe(HOUR - 7 * ROUND);
  });
});

test.each([
  // salt, depth, light spell, weed, feet seen, ultravision
  [true, 100, false, false, 100, 50],
  [true, 101, false, false, 0, 50],
  [true, 201, true, false, 30, 0],
  [false, 50, false, false, 50, 100],
  [false, 20, true, false, 60, 100],
  [true, 20, true, false, 100, 100],
  [true, 20, false, true, 10, 100],
])(
  "salt %s, %d feet down, light %s, weed %s: sees %d feet",
  (salt, depthFeet, lightSpell, inWeed, ...seen) => {
    const driver = createFleetDriver("raft").runAction("set-water", { salt });
    const [sight, other] = driver.runAction("underwater-sight", {
      depthFeet,
      lightSpell,
      inWeed,
    }).events;
    expect([sight.values.feet, other.values.percent]).toEqual(seen);
  },
);

test("under water a thrust is at −4 and a cut at −14", () => {
  const [thrust, cut] = createFleetDriver("raft").runAction("underwater-combat").events;
  expect([thrust.values.penalty, cut.values.penalty]).toEqual([4, 14]);
});

test("unnamed hands tread water, and are rolled together at 0, 10 and 20%", () => {
  const driver = createFleetDriver("small-galley").runAction("hands-overboard", { count: 3 });
  driver.runAction("crew-swims", { seconds: 3 * HOUR }, [10, 11, 100, 20, 21]);
  expect(driver.events.map(({ values }) => values.percent)).toEqual([0, 10, 20]);
  expect(partyOf(driver.fleet, "ship").missing).toBe(1);
  expect(driver.runAction("pick-up").muster.rowers).toEqual({
    fit: 58,
    wounded: 0,
    missing: 0,
    dead: 2,
  });
});
