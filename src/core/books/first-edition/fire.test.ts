import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const LIGHT = [1, 1, 1];
const TWO_POINTS = [3, 3, 3, 1];
const FOUR_POINTS = [3, 3, 3, 3];
const MODERATE = [4, 4, 4, 1];
const createLargeShip = () => createFleetDriver("warship", 200);
const createUnattendedShip = () => createLargeShip().disableStandingOrders();

describe("the Hull Burn table", () => {
  test.each([
    [[3, 3, 1], 1],
    [[3, 3, 2, 1], 2],
    [[4, 3, 3, 3], 4],
    [[4, 4, 3, 1], 3],
    [[5, 4, 4, 4], 6],
    [[5, 5, 4, 1], 4],
    [[5, 5, 5, 5], 8],
    [[6, 5, 5, 1], 5],
    [[6, 6, 6, 6], 10],
  ])("on %j burns %d hull", (faces, points) => {
    expect(createLargeShip().runAction("ignite", {}, faces).lost).toBe(points);
  });

  test.each([
    ["moderate", [LIGHT, LIGHT, TWO_POINTS]],
    ["moderate", [TWO_POINTS, TWO_POINTS]],
    ["moderate", [LIGHT, LIGHT, LIGHT, LIGHT, LIGHT]],
    ["moderate-heavy", [MODERATE, MODERATE]],
    ["heavy", [MODERATE, MODERATE, MODERATE, MODERATE]],
  ])("results combine into %s", (severity, fires) => {
    const driver = createLargeShip();
    for (const faces of fires) driver.runAction("ignite", {}, faces);
    expect(driver.findEvent("damage-combines").values.severity).toEqual({ term: severity });
  });

  test("repairs go on with the hands that bailing leaves", () => {
    const driver = createFleetDriver("small-sailing-ship")
      .runAction("leak", {}, [9, 9])
      .runAction("ignite", {}, MODERATE);
    expect(driver.advanceSeconds(ROUND + HOUR, [1]).findEvent("repairs-done")).toBeDefined();
  });

  test("Light to Moderate needs no repair", () => {
    expect(
      createLargeShip().runAction("ignite", {}, TWO_POINTS).advanceSeconds(ROUND).summary.concerns,
    ).toEqual([]);
  });

  test.each([
    [MODERATE, 3, 3 * HOUR],
    [[5, 5, 5, 1], 2, 2 * DAY],
    [[6, 6, 6, 1], 6, 6 * DAY],
  ])("after %j the ship is not under way until repaired", (faces, die, seconds) => {
    const driver = createLargeShip().runAction("ignite", {}, faces).advanceSeconds(ROUND, [die]);
    expect(driver.advanceSeconds(seconds - 1).summary.status).toBe("disabled");
    expect(driver.advanceSeconds(1).summary.status).toBe("afloat");
  });
});

describe("the Fire Risk table", () => {
  test.each([
    [{ cause: "flaming-arrows", arrows: 9 }, [], 0, false],
    [{ cause: "flaming-arrows", arrows: 19 }, LIGHT, 1, true],
    [{ cause: "flaming-arrows", arrows: 20 }, [...LIGHT, ...TWO_POINTS], 3, true],
    [{ cause: "fireball", hitDice: 3 }, [], 1.5, false],
    [{ cause: "fireball", hitDice: 9 }, LIGHT, 1, true],
    [{ cause: "fireball", hitDice: 10 }, [...LIGHT, ...LIGHT], 2, true],
    [{ cause: "lightning", hitDice: 7 }, [], 3.5, false],
    [{ cause: "lightning", hitDice: 8 }, [4, 3, 3], 1, true],
    [{ cause: "lightning", hitDice: 8 }, LIGHT, 1, true],
    [{ cause: "fire-spell" }, [26], 0, false],
    [{ cause: "fire-spell" }, [25, 4, 3, 3], 1, true],
    [{ cause: "own-pitch" }, [6], 0, false],
    [{ cause: "own-pitch" }, [5, 4], 4, true],
  ])("%j on %j does %d hull", (inputs, faces, points, burning) => {
    const driver = createLargeShip().runAction("ignite", inputs, faces);
    expect([driver.lost, driver.summary.burning]).toEqual([points, burning]);
  });
});

describe("an ordinary fire", () => {
  test("of 4 points takes 4 hands in round 1 and 5 in round 2", () => {
    const startFire = () => createUnattendedShip().runAction("ignite", {}, FOUR_POINTS);
    expect(
      startFire().runAction("assign", { hands: 4 }).advanceSeconds(ROUND).summary.burning,
    ).toBe(false);
    expect(
      startFire().advanceSeconds(ROUND).runAction("assign", { hands: 4 }).advanceSeconds(ROUND)
        .summary.burning,
    ).toBe(true);
    expect(
      startFire().advanceSeconds(ROUND).runAction("assign", { hands: 5 }).advanceSeconds(ROUND)
        .summary.burning,
    ).toBe(false);
  });

  test("of 2, unfought, does 2, 4 and 8: 14 in all", () => {
    const driver = createUnattendedShip().runAction("ignite", {}, TWO_POINTS);
    const losses = [
      driver.lost,
      driver.advanceSeconds(TURN - 1).lost,
      driver.advanceSeconds(1).lost,
      driver.advanceSeconds(TURN).lost,
    ];
    expect(losses).toEqual([2, 2, 6, 14]);
  });

  test("is out of control once it has burned the hull value; a turn later the ship is awash", () => {
    const driver = createFleetDriver("longship", 14)
      .disableStandingOrders()
      .runAction("ignite", {}, TWO_POINTS);
    expect(driver.advanceSeconds(TURN).findEvent("out-of-control")).toBeUndefined();
    expect(driver.advanceSeconds(TURN, [10, 12]).findEvent("out-of-control")).toBeDefined();
    expect(driver.getRefusal("assign").code).toBe("no-job");
    expect(driver.advanceSeconds(TURN).summary).toMatchObject({
      burning: false,
      awash: true,
      status: "sinking",
    });
  });

  test("fed by magic and not countered, it gets out of control on 75% a turn", () => {
    const driver = createUnattendedShip().runAction("ignite", { magicallyFed: true }, LIGHT);
    expect(driver.advanceSeconds(TURN, [76]).summary.status).toBe("afloat");
    expect(driver.advanceSeconds(TURN, [75]).findEvent("out-of-control")).toBeDefined();
  });
});

describe("pitch", () => {
  const startPitchFire = (hands, d6) =>
    createLargeShip().runAction("ignite", { cause: "pitch" }, [d6]).runAction("assign", { hands });

  test("with 10 hands and d6 of 2 and 1 does 3 hull, and is out after two turns", () => {
    const driver = startPitchFire(10, 2).advanceSeconds(2 * TURN - 1, [1]);
    expect(driver.summary.burning).toBe(true);
    expect([driver.advanceSeconds(1).summary.burning, driver.lost]).toEqual([false, 3]);
  });

  test.each([
    [5, 3],
    [9, 3],
    [15, 1],
    [34, 1],
  ])("%d hands put it out in %d turns", (hands, turns) => {
    const driver = startPitchFire(hands, 1).advanceSeconds(4 * TURN, Array(turns - 1).fill(1));
    expect(driver.findEvent("fire-out").elapsed).toBe(turns * TURN);
  });

  test("unfought it doubles, and on 75% becomes an ordinary fire", () => {
    const driver = startPitchFire(4, 3).advanceSeconds(TURN, [76]);
    expect([driver.lost, driver.findStatusRow("fire").work.needed]).toEqual([9, 15]);
    driver.advanceSeconds(TURN, [75]);
    expect([driver.lost, driver.findStatusRow("fire").work.needed]).toEqual([21, 15]);
  });
});

describe("arson", () => {
  const startArson = () =>
    createUnattendedShip().runAction("arson", { flasks: 4, cubicFeet: 4 }, [80]);

  test("4 flasks and 4 cubic feet catch on 80%; spare oil alone adds nothing", () => {
    expect(startArson().summary.burning).toBe(true);
    expect(
      createLargeShip().runAction("arson", { flasks: 4, cubicFeet: 4 }, [81]).summary.burning,
    ).toBe(false);
    expect(
      createLargeShip().runAction("arson", { flasks: 9, cubicFeet: 2 }, [61]).summary.burning,
    ).toBe(false);
    expect(createLargeShip().getRefusal("arson", { flasks: 1 }).code).toBe("out-of-range");
  });

  test("3 helpers put it out on 45% in turn 1 and 30% in turn 2", () => {
    const createFoughtArson = () => startArson().runAction("assign", { hands: 3 });
    expect(createFoughtArson().advanceSeconds(TURN, [45]).summary.burning).toBe(false);
    expect(createFoughtArson().advanceSeconds(2 * TURN, [46, 30]).summary.burning).toBe(false);
    expect(
      createFoughtArson()
        .advanceSeconds(2 * TURN, [46, 31])
        .findEvent("out-of-control"),
    ).toBeDefined();
  });

  test("on the third turn it is out of control, and burns the ship to the waterline in one more", () => {
    const driver = startArson().advanceSeconds(3 * TURN, [5, 6]);
    expect(driver.findEvent("out-of-control").elapsed).toBe(2 * TURN);
    expect(driver.summary).toMatchObject({ hull: { value: 0 }, awash: true });
    expect(driver.findStatusRow("awash").clock.seconds).toBe(5 * TURN);
  });
});

describe("pitch that has spread", () => {
  const createSpreadFire = (face) =>
    createFleetDriver("large-sailing-ship")
      .disableStandingOrders()
      .runAction("ignite", { cause: "pitch" }, [face])
      .advanceSeconds(TURN, { "fire-spreading": [1] });

  test.each([
    [5, 3],
    [10, 2],
    [15, 1],
  ])("takes %d hands the %d turns that the pitch would", (hands, turns) => {
    const driver = createSpreadFire(1).runAction("assign", { hands });
    expect(driver.advanceSeconds(turns * TURN - 1, {}).summary.burning).toBe(true);
    expect(driver.advanceSeconds(1, {}).summary.burning).toBe(false);
  });

  test("doubles while it has fewer hands than points", () => {
    const driver = createSpreadFire(3).runAction("assign", { hands: 5 }).advanceSeconds(TURN, {});
    expect(driver.findEvent("fire-doubles").values.points).toBe(12);
  });
});
