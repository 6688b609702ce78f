import { describe, expect, test } from "vitest";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { summarize } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

describe("hull damage", () => {
  test.each([
    [9, 0],
    [10, 1],
    [29, 2],
  ])("a monster's %d hit points are %d hull", (hitPoints, points) => {
    expect(createFleetDriver("warship").runAction("blow", { hitPoints }).lost).toBe(points);
  });

  test.each([
    [1.9, 1, "afloat"],
    [4, 0.8, "afloat"],
    [14.9, 0.3, "afloat"],
    [15, 0, "disabled"],
    [17.9, 0, "disabled"],
  ])("hull 20 with %d lost has %d of the ship's speed and is %s", (points, speedFactor, status) => {
    const driver = createFleetDriver("warship", 20).runAction("damage", { points });
    expect(driver.summary).toMatchObject({ speedFactor, status, leaking: false });
  });

  test("at 90% the ship leaks, once, until it is repaired", () => {
    const driver = createFleetDriver("warship", 20).runAction("damage", { points: 18 }, [5, 6]);
    expect(driver.summary).toMatchObject({ status: "disabled", leaking: true });
    expect(driver.runAction("damage", { points: 1 }).findStatusRow("leak").work.needed).toBe(2);
    expect(driver.runAction("restore", { points: 5 }).summary).toMatchObject({
      status: "afloat",
      leaking: false,
    });
  });

  test("180 rowers with 36 lost row at 80%, and are not a skeleton crew", () => {
    const driver = createFleetDriver("large-galley").runAction("muster", {
      role: "rowers",
      count: 144,
    });
    driver.runAction("set-sail", { propulsion: "oars" }, [1, 3, 3, 3, 1]);
    expect(driver.summary.speed.reasons).toContainEqual(
      expect.objectContaining({ label: "rowers-lost", share: 0.8 }),
    );
    expect(driver.summary.speedFactor).toBe(0.8);
    expect(driver.runAction("damage", { points: 8 }).summary.speedFactor).toBe(0.5 * 0.8);
  });

  test("with under half its crew a ship drifts; a longship needs only 50 of its 75", () => {
    expect(
      createFleetDriver("large-sailing-ship").runAction("muster", { count: 10 }).summary
        .speedFactor,
    ).toBe(2 / 3);
    expect(
      createFleetDriver("large-sailing-ship").runAction("muster", { count: 9 }).summary.status,
    ).toBe("disabled");
    expect(
      createFleetDriver("longship").runAction("muster", { count: 50 }).summary.speedFactor,
    ).toBe(1);
  });
});

describe("zero hull", () => {
  const createWreck = (d6) =>
    createFleetDriver("warship", 20).runAction("damage", { points: 25 }, [4, 3, d6]);

  test("on d10=4 and d12=3 the ship is awash in round 4 and gone in round 34", () => {
    const driver = createWreck(4);
    expect(driver.summary).toMatchObject({ status: "sinking", hull: { value: 0 } });
    expect(driver.advanceSeconds(4 * ROUND - 1).summary.awash).toBe(false);
    expect(driver.advanceSeconds(1).summary.awash).toBe(true);
    expect(driver.advanceSeconds(30 * ROUND - 1).summary.status).toBe("sinking");
    expect(driver.runAction("advance", { seconds: 1 }).summary.status).toBe("sunk");
  });

  test("the ship's weapons are destroyed on 4 in 6, and unusable anyway", () => {
    const getEngineStates = (driver) => new Set(driver.summary.engines.map(({ state }) => state));
    expect(getEngineStates(createWreck(4))).toEqual(new Set(["destroyed"]));
    expect(getEngineStates(createWreck(5))).toEqual(new Set(["unusable"]));
  });

  test("repairs are no longer possible, unless the GM forces them", () => {
    const driver = createWreck(5);
    expect(driver.getRefusal("restore").code).toBe("beyond-repair");
    expect(driver.runAction("restore", { points: 20, force: true }).summary.status).toBe("afloat");
  });

  test("a rowboat sinks in d10 rounds", () => {
    const driver = createFleetDriver("rowboat")
      .runAction("damage", { points: 4 }, [7])
      .runAction("wait");
    expect(driver.findEvent("sinks").elapsed).toBe(7 * ROUND);
  });

  test("the time until sinking is visible only to the GM", () => {
    const secrets = createWreck(4).events.filter(({ audience }) => audience === "gm");
    expect(secrets.flatMap(({ throws }) => throws).map(({ sides }) => sides)).toEqual([10, 12]);
  });
});

describe("leaks", () => {
  test("two leaks need 7; with 6 bailers and 2d10=11 the ship sinks in 110 rounds", () => {
    const driver = createFleetDriver("warship")
      .runAction("leak", {}, [5, 6])
      .runAction("leak")
      .runAction("assign", { hands: 6 });
    expect(driver.findStatusRow("leak").work.needed).toBe(7);
    expect(
      driver.runAction("advance", { seconds: 100 * ROUND }).findEvent("last-chance"),
    ).toBeDefined();
    expect(driver.runAction("wait").findEvent("sinks").elapsed).toBe(10 * ROUND);
  });

  test("bailing pauses the timer and does not reset it", () => {
    const driver = createFleetDriver("warship")
      .disableStandingOrders()
      .runAction("leak", {}, [2, 3])
      .advanceSeconds(2 * TURN);
    driver.runAction("assign", { hands: 2 }).advanceSeconds(100 * TURN);
    expect(driver.findStatusRow("leak").clock).toEqual({
      seconds: 3 * TURN,
      running: false,
      secret: true,
    });
  });

  test("a third leak needs 12, which a crew of 10 cannot hold", () => {
    const driver = createFleetDriver("small-sailing-ship")
      .runAction("leak", {}, [9, 9])
      .runAction("leak");
    expect(driver.summary.status).not.toBe("sinking");
    expect(driver.runAction("leak").findEvent("too-few-bailers").values.needed).toBe(12);
    expect(driver.summary.status).toBe("sinking");
  });
});

describe("holes", () => {
  test("6 damage tears a 6-inch hole and 60 a five-foot one", () => {
    const createHoledShip = (points) =>
      createFleetDriver("warship").runAction(
        "critical",
        { weapon: "other-attack", points },
        [17, 1],
      );
    expect(createHoledShip(6).findEvent("holed-inches").values.inches).toBe(6);
    expect(createHoledShip(60).findEvent("holed-feet").values.feet).toBe(5);
  });

  test.each([
    ["shot", [4], 40 * ROUND],
    ["ram", [2, 3, 4], 9 * TURN],
    ["axes", [11], 11 * TURN],
  ])("holed by %s on %j the ship has %d seconds", (by, faces, seconds) => {
    expect(
      createFleetDriver("warship").runAction("hole", { by }, faces).findStatusRow("hole").clock
        .seconds,
    ).toBe(seconds);
  });

  test("ten hands patch it in five turns; on 25% it fails and takes five more", () => {
    const driver = createFleetDriver("warship")
      .runAction("hole", { by: "ram" }, [6, 6, 6])
      .advanceSeconds(5 * TURN, [25]);
    expect(driver.findEvent("patch-fails").elapsed).toBe(5 * TURN);
    expect(driver.advanceSeconds(5 * TURN - 1).summary.status).toBe("sinking");
    expect(driver.advanceSeconds(1, [26]).summary).toMatchObject({
      status: "afloat",
      concerns: [],
    });
  });

  test.each([
    ["shot", 0, 1],
    ["shot", 4, 1],
    ["shot", 12, 1],
    ["shot", 13, 2],
    ["axes", 48, 4],
    ["shot", 200, 5],
    ["ram", 4, 5],
  ])("a %s hole of %d inches takes %d turns for each patch attempt", (by, points, turns) => {
    const driver = createFleetDriver("warship").runAction(
      "hole",
      { by, points },
      { "turns-to-sink": [6] },
    );
    expect(driver.findStatusRow("hole").work.seconds).toBe(turns * TURN);
    expect(driver.advanceSeconds(turns * TURN, [25]).findStatusRow("hole").work.seconds).toBe(
      turns * TURN,
    );
  });

  test("the five-turns reading ignores the width", () => {
    const driver = createFleetDriver("warship").setRules({ "patch-time": "five-turns" });
    expect(driver.runAction("hole", { points: 4 }, [6]).findStatusRow("hole").work.seconds).toBe(
      5 * TURN,
    );
  });

  test("five hands take twice as long, and twenty no less", () => {
    const patchWithHands = (hands) =>
      createFleetDriver("warship")
        .runAction("hole", { by: "ram" }, [6, 6, 6])
        .runAction("assign", { hands });
    expect(patchWithHands(5).findStatusRow("hole").work.seconds).toBe(10 * TURN);
    expect(patchWithHands(20).findStatusRow("hole").work.seconds).toBe(5 * TURN);
  });

  test("a patch that finishes in the second the ship would sink saves it", () => {
    expect(
      createFleetDriver("warship")
        .runAction("hole", { points: 60 }, [5])
        .advanceSeconds(5 * TURN, [99]).summary.status,
    ).toBe("afloat");
  });

  test("the earlier of two sinking timers applies, and last-chance is emitted once", () => {
    const driver = createFleetDriver("sailing-boat")
      .runAction("hole", {}, [4])
      .runAction("hole", {}, [2])
      .runAction("hole", {}, [2]);
    driver.advanceSeconds(6 * TURN, [20]);
    expect(driver.findEvent("sinks").elapsed).toBe(2 * TURN);
    expect(driver.events.filter(({ kind }) => kind === "last-chance")).toHaveLength(1);
  });
});

describe("going down", () => {
  const createShipWithTwoCrew = () =>
    createFleetDriver("small-sailing-ship").runAction("muster", { count: 1 });

  test("those aboard save, when the GM confirms, or are sucked down", () => {
    const driver = createShipWithTwoCrew().runAction("hole", {}, [1]).runAction("wait");
    expect(driver.muster.sailors.fit).toBe(1);
    driver.runAction("roll-saves", {}, [15, 16]);
    expect(driver.muster).toMatchObject({ sailors: { missing: 1, dead: 0 }, captain: { fit: 1 } });
  });

  test("a crew that abandoned the ship first need not save", () => {
    const driver = createShipWithTwoCrew()
      .runAction("hole", {}, [1])
      .runAction("abandon-ship")
      .runAction("wait");
    expect(driver.summary).toMatchObject({ status: "sunk", concerns: [] });
  });

  test("a ship that capsizes sinks at once, and a failed save kills", () => {
    const driver = createShipWithTwoCrew().runAction("capsize");
    expect(driver.summary.status).toBe("sunk");
    expect(driver.runAction("roll-saves", {}, [3, 20]).muster.sailors.dead).toBe(1);
  });

  test("a capsized boat for 4 floats, supports 8, and can be righted", () => {
    const driver = createFleetDriver("rowboat").runAction("capsize");
    expect(driver.findEvent("boat-capsizes").values.count).toBe(8);
    expect(driver.summary.status).toBe("disabled");
    expect(driver.runAction("right-her").summary.status).toBe("afloat");
  });

  test.each([
    [{ windMph: 10, underSail: true, boaters: 1 }, 20],
    [{ windMph: 40, boaters: 2 }, 5],
    [{ windMph: 15 }, 25],
    [{ windMph: 30 }, 35],
    [{ windMph: 51 }, 65],
  ])("a small craft with %j capsizes on %d%%", (inputs, percent) => {
    expect(
      createFleetDriver("rowboat").runAction("capsize-check", inputs, [percent]).summary.awash,
    ).toBe(true);
    expect(
      createFleetDriver("rowboat").runAction("capsize-check", inputs, [percent + 1]).summary.awash,
    ).toBe(false);
  });
});

describe("collision and grounding", () => {
  test("each ship takes d6 tenths of the other's full hull, and is shaken", () => {
    const driver = createFleetDriver("warship", 40).add("galley", "large-galley", 16);
    driver
      .runAction("damage", { ship: "galley", points: 1 })
      .runAction("collide", { target: "galley" }, [4, 2]);
    const galley = summarize(driver.fleet, "galley");
    expect([driver.lost, galley.hull.value]).toEqual([6.4, 7]);
    expect([driver.findStatusRow("shaken").kind, galley.concerns[0].kind]).toEqual([
      "shaken",
      "shaken",
    ]);
    expect(driver.fleet.ships.galley.engaged).toEqual(["ship"]);
  });

  test("rocks do Heavy damage every turn until the ship is off", () => {
    const driver = createFleetDriver("warship")
      .runAction("run-aground", { on: "rocks" }, [1])
      .advanceSeconds(2 * TURN, [6, 3]);
    expect(driver.lost).toBe(5 + 10 + 7);
    expect(driver.runAction("float-off", {}, [2]).advanceSeconds(5 * TURN).lost).toBe(22);
  });

  test("sand does Moderate damage once, and mud none", () => {
    const sand = createFleetDriver("warship").runAction("run-aground", { on: "sand" }, [4, 1]);
    const mud = createFleetDriver("warship").runAction("run-aground", { on: "mud" });
    expect([sand.advanceSeconds(5 * TURN).lost, mud.advanceSeconds(5 * TURN).lost]).toEqual([6, 0]);
    expect([mud.summary.status, mud.runAction("float-off").summary.status]).toEqual([
      "disabled",
      "afloat",
    ]);
  });
});

describe("scuttling", () => {
  test("six do d2 every round, and four every third round", () => {
    expect(
      createFleetDriver("warship")
        .runAction("scuttle")
        .advanceSeconds(3 * ROUND, [2, 1, 2]).lost,
    ).toBe(5);
    expect(
      createFleetDriver("warship")
        .runAction("scuttle", { workers: 4 })
        .advanceSeconds(8 * ROUND, [2, 1]).lost,
    ).toBe(3);
  });

  test("intruders take none of the ship's hands", () => {
    const driver = createFleetDriver("warship").runAction("scuttle", {
      workers: 1,
      intruders: true,
    });
    expect(driver.advanceSeconds(6 * ROUND, [2]).summary).toMatchObject({
      handsFree: 34,
      hull: { value: 40 },
    });
  });

  test("hit points equal to the ship's hull, at one spot, sink it in d12 turns", () => {
    const driver = createFleetDriver("warship", 20).runAction("hack", { hitPoints: 19 });
    expect(driver.summary.status).toBe("afloat");
    expect(
      driver.runAction("hack", { hitPoints: 1 }, [12]).findStatusRow("hole").clock.seconds,
    ).toBe(12 * TURN);
  });
});
