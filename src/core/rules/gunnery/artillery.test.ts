import { expect, test } from "vitest";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { createGunneryDriver } from "../../../../test/support/core/gunnery-driver.ts";

/** A galley's light catapults against a cog that has no hands aboard, and so lies still. */
const createStationaryDuel = () =>
  createGunneryDriver("large-galley", "large-sailing-ship").runAction("abandon-ship", {
    ship: "foe",
  });
const heatPitch = (driver) => driver.runAction("heat-pitch").advanceSeconds(3 * TURN);

test("a light catapult hits a still large ship in a calm on 10, for 4 hull", () => {
  const createCalmDuel = () => createStationaryDuel().runAction("set-wind", { wind: "calm" });
  expect(createCalmDuel().shoot({}, 9).getFoeSummary().hull.value).toBe(48);
  const driver = createCalmDuel().shoot({}, 10);
  expect([driver.getNeededFace(), driver.getFoeSummary().hull.value]).toEqual([10, 44]);
});

test.each([
  // target, its speed, AC, then 18 − AC − size − movement
  ["large-sailing-ship", 9, 0, 17],
  ["warship", 12, 0, 19],
  ["small-sailing-ship", 15, 0, 21],
  ["large-galley", 12, 5, 12],
  ["longship", 15, 5, 16],
  ["raft", 3, 0, 21],
])("a %s making %d″ is AC %d, and is hit on %d", (foe, _inches, armourClass, needed) => {
  const driver = createGunneryDriver("large-galley", foe).shoot();
  expect(driver.findEvent("laid-unmeasured").values.armourClass).toBe(armourClass);
  expect(driver.getNeededFace()).toBe(needed);
});

test("a target making under 3″ gives no modifier", () => {
  const driver = createGunneryDriver("large-galley", "raft").runAction("damage", {
    ship: "foe",
    points: 1,
  });
  expect(driver.shoot().getNeededFace()).toBe(18);
});

test.each([
  ["light-breeze", 11],
  ["moderate-breeze", 11],
  ["strong-breeze", 13],
  ["gale", 13],
  ["storm", 15],
])("in a %s the same shot needs %d", (wind, needed) => {
  expect(createStationaryDuel().runAction("set-wind", { wind }).shoot().getNeededFace()).toBe(
    needed,
  );
});

test("later shots gain 4 once against a still ship, and 1 each up to 3 against a moving one", () => {
  const shootFiveTimes = (driver) =>
    Array.from({ length: 5 }, () => driver.shoot({ engine: 1, force: true }).getNeededFace());
  expect(shootFiveTimes(createStationaryDuel())).toEqual([11, 7, 7, 7, 7]);
  expect(shootFiveTimes(createGunneryDriver("large-galley", "large-sailing-ship"))).toEqual([
    17, 16, 15, 14, 14,
  ]);
});

test("the range is lost on changing target, on ceasing fire, and when the ships part", () => {
  const createRangedDuel = () =>
    createStationaryDuel().add("third", "raft").shoot({ engine: 1 }).shoot({ engine: 2 });
  const shootAgain = (driver, engine = 1) => driver.shoot({ engine, force: true }).getNeededFace();
  expect(shootAgain(createRangedDuel().shoot({ engine: 1, target: "third", force: true }))).toBe(
    11,
  );
  expect(shootAgain(createRangedDuel().runAction("cease-fire"))).toBe(11);
  const parted = createRangedDuel().runAction("disengage", { target: "foe" });
  expect([shootAgain(parted), shootAgain(parted, 2)]).toEqual([11, 11]);
});

test("the chief's THAC0, the GM's modifiers and the crew's experience all reach the roll", () => {
  const driver = createStationaryDuel()
    .setRules({ "crew-experience": true })
    .runAction("fit-engine", { engine: 1, thac0: 16 })
    .runAction("add-modifier", { roll: "engine-attack", value: 2 })
    .shoot({ modifier: 3 }, 5);
  // 16, less 7 for a large stationary target and 5 from the GM, plus 1 for an average crew.
  expect([driver.getNeededFace(), driver.getFoeSummary().hull.value]).toEqual([5, 44]);
});

test("a ballista aims at the crew as AC 10, does 2d6 to one of them, and nothing to a hull", () => {
  const driver = createGunneryDriver("warship", "large-sailing-ship").shoot({ engine: 1 }, 13, {
    wound: [1, 2],
  });
  // 18 − 10, plus 3 for the target's speed and 2 for a man-sized target.
  expect(driver.getNeededFace()).toBe(13);
  expect(driver.getFoeMuster().sailors).toMatchObject({ fit: 19, wounded: 1 });
  driver.shoot({ engine: 2, aim: "hull" }, 19);
  expect([driver.findEvent("shot-hits").kind, driver.getFoeSummary().hull.value]).toEqual([
    "shot-hits",
    48,
  ]);
});

test("a hit on an engine damages it, or destroys it if the stone matches its defence", () => {
  const getStateAfterHit = (engine, which) =>
    createGunneryDriver("warship", "warship")
      .runAction("abandon-ship", { ship: "foe" })
      .shoot({ engine, aim: "engines" }, 19, { "which-engine": [which] })
      .getFoeSummary().engines[which - 1].state;
  expect([getStateAfterHit(1, 3), getStateAfterHit(3, 1)]).toEqual(["damaged", "destroyed"]);
});

test("a natural 20 always hits and is critical, and so is a heavy catapult's 19 that hits", () => {
  const shaken = { "critical-hit": [6] };
  const longOdds = createGunneryDriver("large-galley", "small-sailing-ship").shoot({}, 20, shaken);
  expect([longOdds.getFoeSummary().hull.value, longOdds.findFoeRow("shaken").kind]).toEqual([
    32,
    "shaken",
  ]);
  expect(createStationaryDuel().shoot({}, 19).findEvent("critical")).toBeUndefined();
  const heavy = createStationaryDuel().runAction("add-engine", { kind: "heavy-catapult" });
  expect(heavy.shoot({ engine: 3 }, 19, shaken).getFoeSummary().hull.value).toBe(42);
});

test.each([
  ["ballista", 30, 960],
  ["light-catapult", 450, 900],
  ["heavy-catapult", 540, 1080],
])("a %s reaches from %d to %d feet, with no penalty at the far end", (kind, minFeet, maxFeet) => {
  const driver = createGunneryDriver("longship", "large-galley").runAction("add-engine", { kind });
  expect([driver.whyNot({ feet: minFeet - 1 }), driver.whyNot({ feet: maxFeet + 1 })]).toEqual([
    "too-close",
    "too-far",
  ]);
  const near = driver.shoot({ feet: minFeet }).getNeededFace();
  expect(driver.runAction("cease-fire").shoot({ feet: maxFeet, force: true }).getNeededFace()).toBe(
    near,
  );
});

test("pitch takes three turns to prepare, and cuts a light catapult's reach to 20″", () => {
  const driver = createStationaryDuel()
    .runAction("heat-pitch")
    .advanceSeconds(3 * TURN - ROUND);
  expect(driver.whyNot({ pitch: true })).toBe("pitch-cold");
  expect(driver.advanceSeconds(ROUND).whyNot({ pitch: true, feet: 601 })).toBe("too-far");
  expect(driver.shoot({ pitch: true, feet: 600 }).reading("pots")).toEqual({ count: 9 });
  expect(driver.reading("stones")).toEqual({ count: 40 });
});

test("pitch burns for d6 in place of the stone's damage, and splashes a hand who fails to save", () => {
  const faces = { "hull-damage": [2], "poison-save": [15], wound: [5, 5] };
  const driver = heatPitch(createGunneryDriver("large-galley", "large-sailing-ship")).shoot(
    { pitch: true },
    19,
    faces,
  );
  expect(driver.getFoeSummary()).toMatchObject({ burning: true, hull: { value: 46 }, hands: 19 });
});

test("each pot has a 5% chance of igniting the firing ship, hit or miss", () => {
  const isBurningAfterShot = (face) =>
    heatPitch(createStationaryDuel()).shoot({ pitch: true }, 2, { "catching-fire": [face] }).summary
      .burning;
  expect([isBurningAfterShot(5), isBurningAfterShot(6)]).toEqual([true, false]);
});

test("an engine does its large or its man-sized dice to a creature", () => {
  const getWoundRolls = (inputs) =>
    createGunneryDriver("warship", "raft")
      .runAction("shoot-creature", inputs, { "engine-attack": [18] })
      .getRolls("wound");
  expect(getWoundRolls({ engine: 1 })).toMatchObject([{ sides: 6, faces: { length: 3 } }]);
  expect(getWoundRolls({ engine: 1, large: false })).toMatchObject([
    { sides: 6, faces: { length: 2 } },
  ]);
  expect(getWoundRolls({ engine: 3 })).toMatchObject([{ sides: 4, faces: { length: 3 } }]);
  expect(getWoundRolls({ engine: 3, large: false })).toEqual([]);
});
