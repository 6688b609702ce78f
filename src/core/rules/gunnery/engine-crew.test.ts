import { expect, test } from "vitest";
import { HOUR, ROUND } from "../../engine/time-units.ts";
import { createGunneryDriver } from "../../../../test/support/core/gunnery-driver.ts";

const createWarshipDuel = () => createGunneryDriver("warship", "large-sailing-ship");

test.each([
  ["ballista", 4, 2],
  ["ballista", 3, 4],
  ["ballista", 2, 4],
  ["ballista", 1, 8],
  ["light-catapult", 6, 4],
  ["light-catapult", 4, 4],
  ["light-catapult", 3, 8],
  ["heavy-catapult", 6, 4],
  ["heavy-catapult", 1, 9],
])("a %s with %d hands fires every %d rounds", (kind, gunners, rounds) => {
  const driver = createGunneryDriver("longship", "raft")
    .runAction("add-engine", { kind })
    .runAction("lay-engine", { gunners });
  expect(
    driver
      .shoot()
      .advanceSeconds((rounds - 1) * ROUND)
      .whyNot(),
  ).toBe("engine-busy");
  expect(driver.advanceSeconds(ROUND).shoot().findEvent("shot-misses")).toBeDefined();
});

test("loaders use free hands, and firefighting has priority", () => {
  const driver = createGunneryDriver("small-sailing-ship", "raft").shoot();
  expect(driver.summary).toMatchObject({ handsFree: 8, speedFactor: 1 });
  driver.runAction("ignite", { cause: "pitch" }, [1]);
  expect(driver.advanceSeconds(4 * ROUND).engine(1)).toMatchObject({
    loaded: 0,
    work: { hands: 0 },
  });
});

test("an engine is loaded with the standing orders off", () => {
  expect(
    createWarshipDuel()
      .disableStandingOrders()
      .shoot()
      .advanceSeconds(4 * ROUND)
      .engine(1).loaded,
  ).toBe(1);
});

test("ceasing fire frees the hands, and manning the engines resumes their work", () => {
  const driver = createWarshipDuel()
    .shoot()
    .advanceSeconds(ROUND)
    .runAction("cease-fire")
    .advanceSeconds(HOUR);
  expect([driver.summary.handsFree, driver.engine(1).loaded]).toEqual([34, 0.25]);
  expect(
    driver
      .runAction("man-engines")
      .advanceSeconds(3 * ROUND)
      .engine(1).loaded,
  ).toBe(1);
});

test("a shot engages the two ships, so that they share their time", () => {
  expect(createWarshipDuel().shoot().fleet.ships.foe.engaged).toEqual(["ship"]);
});

test("with tokens, the range is from the engine to the nearest point of the target's hull in its arc", () => {
  // The catapult stands 6 feet to starboard, and the cog is 27½ feet in the beam.
  const driver = createWarshipDuel().place(620, 0);
  expect([1, 2, 4].map((engine) => driver.whyNot({ engine }))).toEqual(Array(3).fill("out-of-arc"));
  expect(driver.shoot().findEvent("laid").values.feet).toBe(600);
  expect(driver.engine(3).loaded).toBe(0);
});

test("force overrides the arc, the range and the reload, but not a broken engine", () => {
  const driver = createWarshipDuel().place(2000, 0).shoot({ engine: 1, force: true });
  expect(driver.shoot({ engine: 1, force: true }).reading("bolts")).toEqual({ count: 38 });
  driver.runAction("fit-engine", { engine: 1, state: "damaged" });
  expect(driver.whyNot({ engine: 1, force: true })).toBe("engine-out");
});

test("four hands train a ballista round in three rounds", () => {
  const driver = createWarshipDuel()
    .place(600, 30)
    .runAction("train-engine", { target: "foe", engine: 1 });
  expect(driver.advanceSeconds(2 * ROUND).engine(1)).toMatchObject({
    facing: 0,
    work: { hands: 4 },
  });
  expect(driver.advanceSeconds(ROUND).engine(1).facing).toBe(90);
  expect(driver.shoot({ engine: 1 }).findEvent("shot-misses")).toBeDefined();
});

test("a volley fires what bears, and nothing else", () => {
  // The arcs of the port bow and quarter engines miss the target's ends.
  const driver = createGunneryDriver("hardpoint-carrack", "large-sailing-ship").place(-150, 0);
  driver.runAction("volley", { target: "foe" }, {});
  expect(
    driver.summary.engines.filter(({ loaded }) => loaded < 1).map(({ number }) => number),
  ).toEqual([4, 6]);
  expect(driver.getRefusal("volley", { target: "foe" }).code).toBe("nothing-bears");
});

test("a volley stops when the shot runs out, and more costs 10, 20 and 25 gp", () => {
  const driver = createWarshipDuel().runAction("stock-shot", { bolts: 1, stones: 0, pots: 9 });
  expect(driver.runAction("volley", { target: "foe" }, {}).findEvent("volley").values.of).toBe(1);
  expect(driver.whyNot({ engine: 2 })).toBe("no-shot");
  expect(driver.runAction("stock-shot").findEvent("shot-stocked").values.gold).toBe(
    40 * 10 + 40 * 20 + 25,
  );
});

test("a damaged engine is repaired in an hour, but not in a gale, and a destroyed one never", () => {
  const createDamagedEngine = () =>
    createWarshipDuel()
      .runAction("critical", { weapon: "other-attack" }, [9, 3])
      .runAction("repair-engine");
  expect(
    createDamagedEngine()
      .advanceSeconds(HOUR - ROUND)
      .engine(3).state,
  ).toBe("damaged");
  expect(createDamagedEngine().advanceSeconds(HOUR).engine(3).state).toBe("ready");
  expect(
    createDamagedEngine().runAction("set-wind", { wind: "gale" }).advanceSeconds(HOUR).engine(3)
      .state,
  ).toBe("damaged");
  const lost = createWarshipDuel().runAction("fit-engine", { engine: 3, state: "destroyed" });
  expect(lost.getRefusal("repair-engine", { engine: 3 }).code).toBe("no-repair-for");
});

test("a ship with no hull points cannot use its engines", () => {
  const driver = createWarshipDuel().runAction("damage", { points: 42 }, { "engines-lost": [5] });
  expect(driver.whyNot({ force: true })).toBe("wreck-cannot-shoot");
});

test("engines keep their numbers, must be on deck, and cause warnings over the vessel's limits", () => {
  const driver = createWarshipDuel()
    .shoot({ engine: 2 })
    .runAction("remove-engine", { engine: 2 })
    .runAction("add-engine");
  expect(driver.summary).toMatchObject({
    handsFree: 34,
    engines: [1, 3, 4, 5].map((number) => ({ number })),
  });
  expect(driver.engine(1).at.ahead - driver.engine(5).at.ahead).toBe(6);
  expect(driver.getRefusal("fit-engine", { ahead: 43 }).code).toBe("overboard");
  expect(driver.whyNot({ engine: 2 })).toBe("no-such-engine");
  const boat = createGunneryDriver("sailing-boat", "raft").runAction("add-engine", {
    kind: "light-catapult",
  });
  expect(
    boat.runAction("add-engine", { kind: "light-catapult" }).events.map(({ kind }) => kind),
  ).toEqual(["engine-mounted", "over-engine-limit", "engines-overweight"]);
});

test("archers per round are limited to the standard crew size", () => {
  const driver = createGunneryDriver("small-sailing-ship", "raft").runAction("muster", {
    role: "marines",
    count: 30,
  });
  const bows = { target: "foe" };
  expect(driver.getRefusal("shoot-bows", { ...bows, archers: 11 }).code).toBe("too-many-archers");
  expect(driver.runAction("shoot-bows", bows, {}).findEvent("bows-shot").values.count).toBe(10);
  expect(driver.getRefusal("shoot-bows", bows).code).toBe("no-archers");
  expect(
    driver.advanceSeconds(ROUND).runAction("shoot-bows", bows, {}).findEvent("bows-shot").values
      .count,
  ).toBe(10);
});

test("arrows hit the hands on deck and not the hull, unless ten of them are flaming", () => {
  const faces = { archery: [16, 15, 20], "arrow-kills": [3, 4] };
  const driver = createGunneryDriver("warship", "war-galley");
  driver.runAction("shoot-bows", { target: "foe", archers: 3, feet: 211 }, faces);
  expect(driver.getFoeMuster()).toMatchObject({
    rowers: { fit: 300 },
    marines: { wounded: 1, dead: 1 },
  });
  expect(driver.getFoeSummary().hull.value).toBe(24);
  const shootFlamingArrows = (archers) =>
    driver.runAction("shoot-bows", { target: "foe", archers, flaming: true }, {});
  expect([
    shootFlamingArrows(9).getFoeSummary().burning,
    shootFlamingArrows(10).getFoeSummary().burning,
  ]).toEqual([false, true]);
});

test("a ship with no marines gives bows to half its hands, and still sails", () => {
  const driver = createGunneryDriver("large-sailing-ship", "raft").runAction(
    "shoot-bows",
    { target: "foe" },
    {},
  );
  expect(driver.summary).toMatchObject({ handsFree: 10, status: "afloat" });
});
