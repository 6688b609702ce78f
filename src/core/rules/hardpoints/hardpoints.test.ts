import { describe, expect, test } from "vitest";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { createGunneryDriver } from "../../../../test/support/core/gunnery-driver.ts";
import { CRITICAL_HITS, STANDARD_HITS } from "./tables.ts";

/** The carrack's starboard engines. */
const [LIGHT_BALLISTA, HEAVY_CATAPULT, LIGHT_CATAPULT, HEAVY_BALLISTA] = [1, 3, 5, 7];
/** The caravel is four ship hexes long, with engines in the second and the third. */
const createHardpointDuel = () => createGunneryDriver("hardpoint-carrack", "hardpoint-caravel");
const getFaceForResult = (driver, result) => driver.rows.find((row) => row.result === result).from;

/** Lands a hit with these results, whatever the engine's reload state. */
function landHit(driver, standard, critical?, { faces = {}, aim = "hull", ...inputs } = {}) {
  const rolls = { [`${aim}-hit`]: [getFaceForResult(STANDARD_HITS[aim], standard)], ...faces };
  if (critical) rolls[`${aim}-critical`] = [getFaceForResult(CRITICAL_HITS[aim], critical)];
  const shotInputs = { engine: LIGHT_CATAPULT, aim, force: true, ...inputs };
  return driver.shoot(shotInputs, critical ? 20 : 19, rolls);
}
/** A critical with a standard result that does nothing. */
const landCritical = (result, faces = {}, inputs = {}, driver = createHardpointDuel()) =>
  landHit(driver, "half-a-point", result, { engine: LIGHT_BALLISTA, faces, ...inputs });
const getFoeYare = (driver) => driver.reading("yare", driver.getFoeSummary()).yare.term;
const setWind = (driver, wind, mph) => {
  driver.runAction("set-wind", { wind });
  if (mph) driver.fleet.ships.ship.processes.find(({ kind }) => kind === "weather").mph = mph;
  return driver;
};
const dropAnchor = (driver, ship) =>
  driver.runAction("drop-anchor", { ship }, [1, 1]).advanceSeconds(2 * ROUND);

test("the tables hold each of the text's thirteen criticals", () => {
  const results = Object.values(CRITICAL_HITS).flatMap(({ rows }) => rows.map((row) => row.result));
  expect(new Set(results).size).toBe(13);
});

test("seven ship hexes are 28 combat hexes", () => {
  expect(
    createHardpointDuel()
      .shoot({ feet: 7 * 20 })
      .findEvent("laid-on-hex").values.count,
  ).toBe(28);
});

test("with nothing declared, the shot is at the target's hull and nearest hex", () => {
  const shootAtHeading = (heading) =>
    createHardpointDuel()
      .place(150, -9, heading)
      .shoot({ engine: LIGHT_CATAPULT })
      .findEvent("laid-on-hex").values;
  expect(shootAtHeading(270)).toMatchObject({ aim: { term: "hull" }, hex: 1 });
  expect(shootAtHeading(90)).toMatchObject({ hex: 4 });
});

test("the arc is 30° in all, and a declared hex must be within it", () => {
  // At 100 feet the arc spans 27 feet each side. The bow hex begins 49 feet ahead of the engine.
  const driver = createHardpointDuel().place(98, 21);
  expect(driver.whyNot({ engine: LIGHT_CATAPULT, hex: 1 })).toBe("out-of-arc");
  expect(driver.whyNot({ engine: LIGHT_CATAPULT, hex: 5 })).toBe("no-such-hex");
  expect(driver.shoot({ engine: LIGHT_CATAPULT, hex: 4 }).findEvent("laid-on-hex").values.hex).toBe(
    4,
  );
  expect(driver.getRefusal("train-engine", { target: "foe" }).code).toBe("engine-fixed");
});

test("THAC0 20 hits a hull on 17 and rigging on 20", () => {
  const getNeededRoll = (aim) =>
    createHardpointDuel().runAction("fit-engine", { thac0: 20 }).shoot({ aim }).getNeededFace();
  expect([getNeededRoll("hull"), getNeededRoll("rigging")]).toEqual([17, 20]);
});

test("THAC0 18 at anchor hits a broadside on 12", () => {
  expect(dropAnchor(createHardpointDuel(), "ship").shoot({ broadside: true }).getNeededFace()).toBe(
    12,
  );
});

test("THAC0 18 in a strong breeze hits a broadside at medium range on 18", () => {
  const driver = setWind(createHardpointDuel(), "strong-breeze").place(120, 0);
  expect(driver.shoot({ engine: LIGHT_CATAPULT }).getNeededFace()).toBe(18);
});

test("a ship's broadside is anywhere within 45° of its beam", () => {
  const getNeededRoll = (heading) =>
    createHardpointDuel()
      .place(110, 0, heading)
      .shoot({ engine: HEAVY_CATAPULT, feet: 60 })
      .getNeededFace();
  expect([getNeededRoll(45), getNeededRoll(46)]).toEqual([14, 15]);
});

test.each([
  [LIGHT_BALLISTA, [2, 15, 32, 70], 3, 3],
  [HEAVY_BALLISTA, [4, 14, 28, 61], 4, 4],
  [LIGHT_CATAPULT, [6, 13, 24, 52], 2, 4],
  [HEAVY_CATAPULT, [9, 16, 30, 64], 3, 5],
])(
  "engine %d has the ranges %j, %d hands and %d rounds to load",
  (engine, hexes, hands, getSteeringRounds) => {
    const [minimum, short, medium, long] = hexes.map((hexCount) => 5 * hexCount);
    const getNeededRoll = (feet) => createHardpointDuel().shoot({ engine, feet }).getNeededFace();
    expect([minimum, short, short + 5, medium, medium + 5, long].map(getNeededRoll)).toEqual([
      15, 15, 17, 17, 20, 20,
    ]);
    expect(
      [minimum - 5, long + 5].map((feet) => createHardpointDuel().whyNot({ engine, feet })),
    ).toEqual(["too-close", "too-far"]);
    expect(createHardpointDuel().shoot({ engine }).engine(engine).work).toMatchObject({
      hands,
      seconds: getSteeringRounds * ROUND,
    });
  },
);

test("a near gale is −3 and a gale −5, and in force 9 nothing is loaded or fired", () => {
  expect(
    [38, 46].map((mph) => setWind(createHardpointDuel(), "gale", mph).shoot().getNeededFace()),
  ).toEqual([18, 20]);
  const driver = setWind(createHardpointDuel().shoot({ engine: 1 }), "gale", 47).advanceSeconds(
    TURN,
  );
  expect([driver.engine(1).loaded, driver.whyNot({ engine: 2 })]).toEqual([0, "wind-too-high"]);
});

test("a natural 1 is a misfire whatever the bonus, and costs only a full reload", () => {
  const driver = createHardpointDuel().shoot({ modifier: 30 }, 1);
  expect(driver.findEvent("shot-misfires").book).toBe("hardpoints");
  expect([driver.engine(1).loaded, driver.getFoeSummary().hull.value]).toEqual([0, 30]);
  expect(driver.reading("bolts")).toEqual({ count: 80 });
});

test("a 20 hits when 30 is needed, and rolls on both tables", () => {
  const driver = setWind(createHardpointDuel().runAction("fit-engine", { thac0: 20 }), "gale");
  driver.shoot({ aim: "rigging", feet: 300 }, 20);
  expect(driver.getNeededFace()).toBe(30);
  expect([...driver.getRolls("rigging-hit"), ...driver.getRolls("rigging-critical")]).toHaveLength(
    2,
  );
});

test("half a point, doubled, is nothing from a light ballista and 2 from a heavy catapult", () => {
  const getHullLost = (engine, result) =>
    30 -
    landHit(createHardpointDuel(), "half-a-point", result, { engine }).getFoeSummary().hull.value;
  expect(
    [LIGHT_BALLISTA, HEAVY_CATAPULT].map((hexCount) => getHullLost(hexCount, "double-damage")),
  ).toEqual([0, 2]);
  expect(getHullLost(LIGHT_CATAPULT)).toBe(0.5);
});

test("rigging is counted apart from the hull, and cutting it all sets the ship adrift", () => {
  const driver = createHardpointDuel();
  const cutRigging = () =>
    landHit(driver, "two-points", "double-damage", { aim: "rigging" }).getFoeSummary();
  expect(cutRigging()).toMatchObject({ hull: { value: 30 }, speedFactor: 0.8 });
  expect([driver.reading("rigging", driver.getFoeSummary()), getFoeYare(driver)]).toEqual([
    { value: 4, max: 8 },
    "yare-c",
  ]);
  expect([cutRigging().status, getFoeYare(driver)]).toEqual(["disabled", "adrift"]);
});

test("a galley without rigging keeps its speed under oars, and is not adrift", () => {
  const driver = createGunneryDriver("hardpoint-carrack", "large-galley");
  for (let hitCount = 0; hitCount < 6; hitCount++)
    landHit(driver, "two-points", "double-damage", { aim: "rigging" });
  expect(driver.reading("rigging", driver.getFoeSummary()).value).toBe(0);
  expect(driver.getFoeSummary().speedFactor).toBe(1);
  expect(getFoeYare(driver)).toMatch(/^yare-/);
});

test("a crew result does the engine's dice to one hand", () => {
  const driver = landHit(createHardpointDuel(), "crew-hit", undefined, {
    faces: { wound: [10, 10, 10] },
  });
  expect(driver.findEvent("hand-killed").values.damage).toBe(30);
});

test.each([
  [LIGHT_BALLISTA, "offset", "impaired"],
  [HEAVY_BALLISTA, "impaired", "damaged"],
  [LIGHT_CATAPULT, "damaged", "wrecked"],
  [HEAVY_CATAPULT, "wrecked", "destroyed"],
])("engine %d leaves a hardpoint %s or, escalated, %s", (engine, plain, escalated) => {
  const getEngineState = (result) =>
    landHit(createHardpointDuel(), "hardpoint-hit", result, { engine, hex: 3 }).getFoeSummary()
      .engines[4].state;
  expect([getEngineState(), getEngineState("escalated-effect")]).toEqual([plain, escalated]);
});

test("a hardpoint keeps the worse state, and one in another hex is safe", () => {
  const driver = landHit(createHardpointDuel(), "hardpoint-hit", undefined, { hex: 3 });
  landHit(driver, "hardpoint-hit", undefined, { hex: 3, engine: LIGHT_BALLISTA });
  expect(driver.getFoeSummary().engines[4].state).toBe("damaged");
  expect(
    landHit(driver, "hardpoint-hit", undefined, { hex: 1 }).findEvent("no-hardpoint-there"),
  ).toBeDefined();
});

test("an offset engine is set right in two rounds, and an impaired one fires at −2", () => {
  const driver = landHit(createHardpointDuel(), "hardpoint-hit", undefined, {
    hex: 3,
    engine: LIGHT_BALLISTA,
  });
  expect(driver.whyNot({ ship: "foe", target: "ship", engine: 5 })).toBe("engine-out");
  expect(driver.advanceSeconds(2 * ROUND).getFoeSummary().engines[4].state).toBe("ready");
  expect(
    createHardpointDuel()
      .runAction("fit-engine", { state: "impaired" })
      .shoot({ engine: 1 })
      .getNeededFace(),
  ).toBe(17);
});

test("a ship whose winch is destroyed cannot anchor, and a cable that is out is cut", () => {
  const driver = landCritical("winch-destroyed", {}, {}, dropAnchor(createHardpointDuel(), "foe"));
  expect(driver.fleet.ships.foe.way).not.toBe("anchored");
  expect(driver.getRefusal("drop-anchor", { ship: "foe" }).code).toBe("winch-lost");
  dropAnchor(driver.runAction("make-good", { ship: "foe" }).advanceSeconds(TURN + HOUR), "foe");
  expect(driver.fleet.ships.foe.way).toBe("anchored");
});

test("a hand aloft who fails the check falls", () => {
  const getSailors = (face, more) =>
    landCritical(
      "crew-falling",
      { "holding-on": [face], ...more },
      { aim: "rigging" },
    ).getFoeMuster().sailors;
  expect([getSailors(11).fit, getSailors(10, { wound: [2, 2, 2] }).dead]).toEqual([10, 1]);
});

describe("characters on a ship whose rigging is hit", () => {
  /** Ada stays on deck, and Bo (Dexterity 12) is aloft if `isAloft`. */
  function createDuelWithParty(isAloft) {
    const characters = ["Ada", "Bo"].map((id) => ({ id, dex: 12, hp: 20 }));
    const driver = createHardpointDuel().runAction("embark", { ship: "foe", characters });
    if (isAloft) Object.assign(driver.fleet.ships.foe.party[1], { place: "aloft", feetAloft: 30 });
    return driver;
  }
  const getCalls = ({ fleet }) =>
    fleet.ships.foe.personal.map((call) => [
      fleet.ships.foe.party.find(({ number }) => number === call.who).id,
      call.for,
    ]);

  test.each([
    [12, "keeps-their-feet", true],
    [13, "loses-their-feet", false],
  ])("the one aloft makes a Dexterity check, and on %i %s", (face, eventKind, isStillAloft) => {
    const driver = landCritical("crew-falling", {}, { aim: "rigging" }, createDuelWithParty(true));
    expect(getCalls(driver)).toEqual([["Bo", "balance"]]);
    driver.runAction("roll-for-all", { ship: "foe" }, { balance: [face] });
    expect(driver.findEvent(eventKind)).toBeDefined();
    expect(driver.fleet.ships.foe.party[1].place === "aloft").toBe(isStillAloft);
  });

  test("those on deck cannot fall, even when no sailor is left", () => {
    const driver = createDuelWithParty(false).runAction("muster", { ship: "foe", count: 0 });
    expect(getCalls(landCritical("crew-falling", {}, { aim: "rigging" }, driver))).toEqual([]);
  });

  test.each([
    [true, [["Bo", "wound"]], 11],
    [false, [], 10],
  ])(
    "a crew hit strikes a character aloft (%s) before a sailor",
    (isAloft, expectedCalls, sailorCount) => {
      const driver = createDuelWithParty(isAloft).runAction("muster", { ship: "foe", count: 11 });
      landHit(driver, "crew-hit", undefined, { aim: "rigging" });
      expect([getCalls(driver), driver.getFoeMuster().sailors.fit]).toEqual([
        expectedCalls,
        sailorCount,
      ]);
    },
  );
});

test("fallen rigging idles the stern's engines for 3 rounds on a 2, and no others", () => {
  const frigate = createGunneryDriver("hardpoint-carrack", "hardpoint-frigate");
  const createReturnShot = (engine) => ({ ship: "foe", target: "ship", engine });
  frigate.shoot(createReturnShot(10));
  const driver = landCritical(
    "fallen-rigging",
    { "rounds-to-clear": [2] },
    { aim: "rigging", hex: 8 },
    frigate,
  );
  expect(
    driver
      .shoot(createReturnShot(1))
      .advanceSeconds(2 * ROUND)
      .whyNot(createReturnShot(9)),
  ).toBe("engine-fouled");
  expect(driver.advanceSeconds(ROUND).getFoeSummary().engines[9].loaded).toBe(0);
  expect(driver.shoot(createReturnShot(9)).findEvent("shot-misses")).toBeDefined();
});

test("an officer's damage is left for the GM to apply", () => {
  const driver = landCritical("officer-hit", { "who-is-struck": [1], wound: [1, 2, 3] });
  expect(driver.findEvent("officer-struck").values).toEqual({
    who: { term: "one-of-captain" },
    damage: 6,
  });
});

test("one mast of two costs a degree of yare, and the last sets the ship adrift", () => {
  const driver = landCritical("mast-falls", {}, { aim: "rigging" });
  expect(getFoeYare(driver)).toBe("yare-c");
  landCritical("mast-falls", {}, { aim: "rigging" }, driver);
  expect([getFoeYare(driver), driver.getFoeSummary().status]).toEqual(["adrift", "disabled"]);
});

test.each(["hardpoint-caravel", "second-edition/caravel"])(
  "a mast shot from a %s costs one degree of yare, which is a fifth of its speed, until it is refitted",
  (vessel) => {
    const driver = landCritical(
      "mast-falls",
      {},
      { aim: "rigging" },
      createGunneryDriver("hardpoint-carrack", vessel),
    );
    expect(driver.getFoeSummary().speedFactor).toBeCloseTo(4 / 5);
    expect(driver.runAction("refit", { ship: "foe" }).getFoeSummary().speedFactor).toBe(1);
  },
);

test("a shot through the deck calls for item saves in its hex", () => {
  expect(
    landCritical("through-the-deck", {}, { hex: 4 }).findEvent("through-the-deck").values.hex,
  ).toBe(4);
});

test("hands who fail their morale check leave the pool for a turn", () => {
  // 28 hands in four hexes.
  const driver = landCritical("morale-checks", { nerve: [8, 9, 1, 20, 20, 20, 20] });
  expect([
    driver.getFoeSummary().handsFree,
    driver.advanceSeconds(TURN).getFoeSummary().handsFree,
  ]).toEqual([26, 28]);
});

test("shrapnel does 2d4 to each of an engine's crew", () => {
  const driver = landCritical("shrapnel", { wound: [2, 3, 1, 1] }, { hex: 3 });
  expect(driver.events.flatMap(({ values }) => values.damage ?? [])).toEqual([5, 2]);
  expect(landCritical("shrapnel", {}, { hex: 1 }).getFoeSummary().hands).toBe(28);
});

test("a manned fire goes out on 3, burns a point on 4, and on 6 burns a point a round", () => {
  const burnOneRound = (face) =>
    landCritical("deck-fire", { "hands-needed": [2] }).advanceSeconds(ROUND, [face]);
  expect(burnOneRound(3).getFoeSummary()).toMatchObject({ burning: false, hull: { value: 30 } });
  expect(burnOneRound(4).getFoeSummary()).toMatchObject({
    burning: true,
    hull: { value: 29 },
    handsFree: 25,
  });
  expect(
    burnOneRound(6)
      .advanceSeconds(5 * ROUND)
      .getFoeSummary(),
  ).toMatchObject({ status: "sinking", hull: { value: 25 } });
});

test("a fire that nobody fights does not go out", () => {
  const driver = landCritical("deck-fire").runAction("standing-orders", {
    ship: "foe",
    damageControl: false,
  });
  expect(driver.advanceSeconds(ROUND, [1]).getFoeSummary().burning).toBe(true);
});

test("3 rounds of damaged steering are 2 for a crack crew and 1 for an elite, and the longer duration applies", () => {
  const getSteeringRounds = (driver) =>
    landCritical("steering", { "rounds-to-clear": [1] }, {}, driver).findFoeRow("steering").clock;
  expect(getSteeringRounds(createHardpointDuel())).toMatchObject({
    seconds: 3 * ROUND,
    secret: false,
  });
  expect(
    getSteeringRounds(
      createHardpointDuel().runAction("rate-crew", { ship: "foe", quality: "crack" }),
    ).seconds,
  ).toBe(2 * ROUND);
  expect(
    getSteeringRounds(createHardpointDuel().runAction("rate-yare", { ship: "foe", elite: true }))
      .seconds,
  ).toBe(ROUND);
  expect(getSteeringRounds(landCritical("steering", { "rounds-to-clear": [4] })).seconds).toBe(
    6 * ROUND,
  );
});

test("unmanned waterline damage costs a degree at 4, 8 and 12 rounds, and the ship drifts at 16", () => {
  const driver = landCritical("waterline").runAction("assign", { ship: "foe", hands: 1 });
  expect(
    [3, 1, 4, 4, 4].map((getSteeringRounds) =>
      getFoeYare(driver.advanceSeconds(getSteeringRounds * ROUND)),
    ),
  ).toEqual(["yare-b", "yare-c", "yare-d", "yare-e", "adrift"]);
  expect(driver.getFoeSummary().status).toBe("disabled");
  expect(getFoeYare(driver.runAction("make-good", { ship: "foe" }).advanceSeconds(HOUR))).toBe(
    "yare-b",
  );
});

test("waterline hits that need 3 and 4 hands need 7, who hold it", () => {
  const driver = landCritical("waterline", { "hands-needed": [2] });
  landCritical("waterline", { "hands-needed": [3] }, {}, driver).advanceSeconds(HOUR);
  expect([driver.findFoeRow("waterline").work.hands, getFoeYare(driver)]).toEqual([7, "yare-b"]);
});

test("a first-edition galley can mount a hardpoint engine, and be hit by one", () => {
  const driver = createGunneryDriver("large-galley", "small-galley").runAction("add-engine", {
    kind: "hardpoint-heavy-catapult",
  });
  expect(landHit(driver, "one-point", undefined, { engine: 3 }).getFoeSummary().hull.value).toBe(
    10.5,
  );
});
