import { describe, expect, test } from "vitest";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const createDriver = (id, hull?) => createFleetDriver(`second-edition/${id}`, hull);
const getMove = (driver) => driver.summary.speed.text.values.move;
const getLosses = ({ summary, lost }) => [lost, summary.gauges[0].max - summary.gauges[0].value];
const AT_FOE = { target: "foe" };
const FROM_FOE = { ship: "foe", target: "ship", force: true };

describe("the wind", () => {
  test.each([
    [[1, 2], "calm"],
    [[3, 3], "light-breeze"],
    [[4, 4], "moderate-breeze"],
    [[5, 5], "strong-breeze"],
    [[5, 6], "gale"],
    [[6, 6], "storm"],
  ])("%j on 2d6 is a %s", (faces, force) => {
    expect(createDriver("cog").setSail({}, { "wind-force": faces }).summary.wind.force).toEqual({
      term: force,
    });
  });

  test.each([
    ["light-breeze", [6, 9, 12]],
    ["moderate-breeze", [3, 12, 15]],
    ["strong-breeze", [0, 15, 18]],
  ])("in a %s a move of 9 is %j into it, across it and with it", (wind, moves) => {
    const driver = createDriver("cog").sailRoute([{ miles: 100, heading: "north" }]);
    const from = ["north", "east", "south"];
    expect(
      from.map((direction) => getMove(driver.runAction("set-wind", { wind, from: direction }))),
    ).toEqual(moves);
  });

  test("a galley rows through a calm, and a ship with no sails cannot be ordered to use them", () => {
    const { speed } = createDriver("trireme").runAction("set-wind", { wind: "calm" }).summary;
    expect(speed).toMatchObject({
      text: { code: "move-under-oars", values: { move: 15 } },
      milesPerDay: 30,
    });
    expect(createDriver("skiff").getRefusal("set-sail", { propulsion: "sail" }).code).toBe(
      "has-no-sails",
    );
  });

  test("a day's run is three times the move, less the current's fifth", () => {
    expect(createDriver("cargo-ship").setSail().advanceDays(3).summary.milesSailed).toBeCloseTo(
      3 * 18 * 0.8,
    );
  });

  test("a failed check after a day of storm costs hull and crippling points", () => {
    const driver = createDriver("cargo-ship")
      .disableStandingOrders()
      .setSail({}, { "wind-force": [6, 6] });
    driver.advanceDays(1, { seaworthiness: [10], "hull-damage": [2], "crippling-damage": [5] });
    expect(getLosses(driver)).toEqual([2, 5]);
    expect(driver.findEvent("is-battered")).toMatchObject({
      book: "second-edition",
      provenance: "house",
    });
  });
});

describe("rules shared with first-edition", () => {
  test("a fire is credited to it, and the check that the fire causes to second-edition", () => {
    const driver = createDriver("cargo-ship")
      .runAction("damage", { points: 17 })
      .runAction("ignite", {}, [1, 1, 1, 1]);
    expect(driver.findEvent("fire-starts").book).toBe("first-edition");
    expect(driver.findEvent("stays-afloat").book).toBe("second-edition");
    expect(driver.advanceSeconds(ROUND).findEvent("fire-out").book).toBe("first-edition");
    expect(driver.findEvent("time-passed").book).toBe("second-edition");
  });

  test("navigation and days are credited to it, and wind is not", () => {
    const driver = createDriver("cog").setSail().advanceDays(8);
    const books = ["on-course", "day-ends", "wind"].map((kind) => driver.findEvent(kind).book);
    expect(books).toEqual(["first-edition", "first-edition", "second-edition"]);
  });

  test("a critical's hole sinks the ship by the second-edition rule, and its leak ends with a hull point", () => {
    const holed = createDriver("cog")
      .disableStandingOrders()
      .runAction("critical", {}, [17, 1])
      .runAction("wait");
    expect(holed.findStatusRow("saves").text.code).toBe("saves-or-killed");
    const leaking = createDriver("cog")
      .runAction("damage")
      .runAction("critical", { weapon: "other-attack" }, [16, 5, 5]);
    expect(leaking.runAction("repair-at-sea", {}, [1, 1]).advanceDays(5).summary.leaking).toBe(
      false,
    );
  });

  test("the ship grapples and boards a first-edition ship", () => {
    const driver = createDriver("longship")
      .add("foe", "warship")
      .runAction("grapple", AT_FOE, { grappling: [2] });
    expect(driver.findEvent("grapples").book).toBe("first-edition");
    expect(driver.runAction("board", AT_FOE, {}).findEvent("boarders-come").ship).toBe("foe");
  });

  test("a hardpoint engine's hit is by the hardpoint rules", () => {
    const driver = createDriver("cog").add("foe", "hardpoint-caravel");
    driver.runAction("shoot", FROM_FOE, { "engine-attack": [19], "hull-hit": [8] });
    expect(driver.findEvent("hull-damaged").book).toBe("hardpoints");
    expect(driver.lost).toBe(driver.findEvent("hull-damaged").values.points);
  });

  test("its damage to the rigging is crippling damage", () => {
    const driver = createDriver("cog").add("foe", "hardpoint-caravel");
    const engine = driver.fleet.ships.foe.engines.find(({ kind }) =>
      kind.endsWith("heavy-ballista"),
    );
    const shot = { ...FROM_FOE, engine: engine.number, aim: "rigging" };
    driver.runAction("shoot", shot, { "engine-attack": [19], "rigging-hit": [15] });
    expect([getLosses(driver), driver.fleet.ships.ship.handiness.riggingHalvesLost]).toEqual([
      [0, 2],
      0,
    ]);
  });
});

describe("artillery", () => {
  const fireAtCog = (kind, inputs, faces) =>
    createDriver("cog")
      .add("foe", "second-edition/longship")
      .runAction("add-engine", { ship: "foe", kind })
      .runAction("shoot", { ...FROM_FOE, ...inputs }, faces);

  test.each([
    ["medium-ballista", 300, 14 - 10],
    ["medium-ballista", 600, 14 - 10 + 2],
    ["medium-ballista", 900, 14 - 10 + 5],
    ["heavy-catapult", 900, 16],
  ])("a %s at %i feet hits on %i", (kind, feet, needed) => {
    expect(fireAtCog(kind, { feet }, [needed - 1]).findEvent("shot-misses").values.needed).toBe(
      needed,
    );
  });

  test.each([
    [
      [1, 1],
      [0, 4],
    ],
    [
      [2, 2],
      [0, 5],
    ],
    [
      [4, 5],
      [0, 6],
    ],
    [
      [5, 5],
      [5, 0],
    ],
    [
      [6, 6],
      [6, 0],
    ],
  ])("a heavy ballista's 6 points, on %j and its +1, do %j hull and crippling", (effect, lost) => {
    expect(getLosses(fireAtCog("heavy-ballista", {}, [20, ...effect, 4]))).toEqual(lost);
  });

  test("a trebuchet's best is a critical with both kinds of damage", () => {
    const driver = fireAtCog("trebuchet", {}, [20, 8, 8, 1, 1, 1, 1, 2, 2, 2, 2, 6]);
    expect(getLosses(driver)).toEqual([4, 8]);
    expect(driver.findEvent("shaken").book).toBe("first-edition");
  });

  test("a hit prevents repairs for a turn", () => {
    const driver = fireAtCog("medium-ballista", {}, [20, 4, 4, 3]);
    expect(driver.getRefusal("repair-at-sea").code).toBe("still-fighting");
    expect(driver.advanceSeconds(TURN).findNotice("sea-repair")).toBeDefined();
  });

  test.each([AT_FOE, FROM_FOE])("so does a shot that misses, from either ship", (shot) => {
    const driver = createDriver("cog").add("foe", "second-edition/cog").runAction("damage");
    expect(driver.runAction("shoot", shot, [1]).getRefusal("repair-at-sea").code).toBe(
      "still-fighting",
    );
  });
});

describe("ramming", () => {
  /** Ram factor 3, and one size larger than the cog. */
  const ramCog = (faces) =>
    createDriver("cog").add("foe", "second-edition/trireme").runAction("ram", FROM_FOE, faces);

  test.each([
    [[1, 1], 0],
    [[1, 2, 5], 5],
    [[3, 4, 1, 2, 3, 4], 10],
    [[6, 6, 1, 2, 3, 6], 6],
  ])("a trireme's %j takes %i from a cog", (faces, lost) => expect(ramCog(faces).lost).toBe(lost));

  test("a deadly hit takes half the hull, and a bad roll falls on the rammer", () => {
    const boat = createDriver("fishing-boat", 20).add("foe", "second-edition/great-galley");
    expect(boat.runAction("ram", FROM_FOE, [6, 6, 1]).lost).toBe(10);
    expect(
      createDriver("cog").add("foe", "second-edition/cog").runAction("ram", AT_FOE, [2, 2, 3, 4])
        .lost,
    ).toBe(7);
    expect(createDriver("skiff").add("foe", "raft").getRefusal("ram", AT_FOE).code).toBe(
      "no-ram-factor",
    );
  });
});

test("the GM's ramming table is used, as far as modifiers reach beyond its dice", () => {
  const rows = [
    { from: 1, to: 12, result: "clean-miss" },
    { from: 13, to: 18, result: "ram-1d6" },
  ];
  const driver = createDriver("cog").add("foe", "second-edition/trireme");
  driver.setRules({}, { "second-edition/ramming": { formula: "2d6", rows } });
  expect(driver.runAction("ram", FROM_FOE, [4, 4]).lost).toBe(0);
  expect(driver.runAction("ram", FROM_FOE, [4, 5, 6]).lost).toBe(6);
});

describe("between books, the ship that is struck determines the damage", () => {
  const TRIREME = "second-edition/trireme";
  const MERCHANT = "bhakashal/small-merchant";
  const shot = { "engine-attack": [19] };

  test.each([
    ["warship", { "hull-damage": [2] }, 2],
    ["bhakashal/small-warship", { "hull-damage": [3] }, 3 + 1],
  ])("the catapult of a %s does second-edition catapult damage", (foe, damage, lost) => {
    const driver = createDriver("cog").add("foe", foe);
    const engine = driver.fleet.ships.foe.engines.find(({ kind }) =>
      kind.endsWith("catapult"),
    ).number;
    expect(
      driver.runAction(
        "shoot",
        { ...FROM_FOE, engine },
        { ...shot, "artillery-effect": [6, 6], ...damage },
      ).lost,
    ).toBe(lost);
  });

  test("a second-edition catapult does first-edition's 4, or Bhakashal's dice", () => {
    expect(
      createFleetDriver("warship").add("foe", TRIREME).runAction("shoot", FROM_FOE, shot).lost,
    ).toBe(4);
    const merchant = createFleetDriver(MERCHANT).add("foe", TRIREME);
    expect(
      merchant.runAction("shoot", FROM_FOE, { ...shot, "hull-damage": [1, 2, 3, 4, 5] }).lost,
    ).toBe(15);
  });

  test("Bhakashal has no trebuchet, so the GM is asked", () => {
    const driver = createFleetDriver(MERCHANT).add("foe", "second-edition/longship");
    driver
      .runAction("add-engine", { ship: "foe", kind: "trebuchet" })
      .runAction("shoot", FROM_FOE, shot);
    expect([driver.lost, driver.findEvent("hit-unpriced").ship]).toEqual([0, "ship"]);
  });

  test.each(["war-galley", "bhakashal/small-galley"])("the ram of a %s does 3d6", (foe) => {
    const driver = createDriver("cog").add("foe", foe);
    const faces = foe === "war-galley" ? [20, 1, 2, 3, 4] : [2, 3, 4];
    expect(driver.runAction("ram", FROM_FOE, faces).lost).toBe(9);
  });

  test("a ram takes tenths of a first-edition hull, and is saved against in Bhakashal", () => {
    const galley = createFleetDriver("warship", 40).add("foe", TRIREME);
    expect(galley.runAction("ram", FROM_FOE, { ramming: [3, 3], "ram-tenths": [3] }).lost).toBe(12);
    const ramMerchant = (face) =>
      createFleetDriver(MERCHANT)
        .add("foe", TRIREME)
        .runAction("ram", FROM_FOE, { ramming: [3, 3], "ram-save": [face] });
    expect([ramMerchant(8).lost, ramMerchant(7).lost]).toEqual([0, 6 * 4]);
    const fromBhakashal = createFleetDriver("warship", 40).add("foe", "bhakashal/small-galley");
    expect(fromBhakashal.runAction("ram", FROM_FOE, { "ram-tenths": [2] }).lost).toBe(8);
  });

  test("a collision takes tenths of the other's hull, or asks the GM", () => {
    const driver = createDriver("cog", 50)
      .add("foe", "warship", 40)
      .runAction("collide", { ship: "foe", target: "ship" }, [1, 2]);
    expect([driver.lost, driver.fleet.ships.foe.hull.lostTenths]).toEqual([8, 50]);
    const abroad = createFleetDriver("warship", 40)
      .add("foe", MERCHANT)
      .runAction("collide", AT_FOE, [1, 2]);
    expect([abroad.lost, abroad.findEvent("hit-unpriced").ship]).toEqual([4, "foe"]);
  });
});
