import { describe, expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const createDamagedShip = (points, hull = 20) =>
  createFleetDriver("warship", hull).runAction("damage", { points }, {});

describe("makeshift repairs", () => {
  test("ten hands mend a point an hour, and it falls apart d6 days after", () => {
    const driver = createDamagedShip(6).runAction("shore-up");
    expect(driver.summary).toMatchObject({ handsFree: 24, speed: { milesPerDay: 0 } });
    driver.runAction("wait", {}, [2]);
    expect([driver.findEvent("shoring-done").elapsed, driver.lost]).toEqual([6 * HOUR, 0]);
    expect(driver.findEvent("will-hold").audience).toBe("gm");
    expect(driver.findStatusRow("makeshift").clock).toMatchObject({
      seconds: 2 * DAY,
      secret: true,
    });
    expect(
      driver.runAction("advance", { seconds: WEEK }).findEvent("makeshift-fails").elapsed,
    ).toBe(2 * DAY);
    expect(driver.lost).toBe(6);
  });

  test("get a ship that is dead in the water going, but hold less than half its hull", () => {
    const driver = createDamagedShip(16).runAction("shore-up").runAction("wait", {}, [6]);
    expect([driver.lost, driver.summary.status]).toEqual([7, "afloat"]);
    expect(driver.getRefusal("shore-up").code).toBe("needs-a-port");
  });

  test("plug a leak, which opens again when they fail", () => {
    const driver = createFleetDriver("warship")
      .runAction("leak", {}, [9, 9])
      .runAction("shore-up")
      .runAction("wait", {}, [1]);
    expect(driver.summary.leaking).toBe(false);
    expect(driver.advanceDays(1).summary.leaking).toBe(true);
  });

  test("cannot begin in a gale, and wait one out", () => {
    const driver = createDamagedShip(2)
      .runAction("shore-up")
      .runAction("set-wind", { wind: "gale" })
      .advanceSeconds(5 * HOUR);
    expect(driver.lost).toBe(2);
    expect(driver.runAction("stop-work").getRefusal("shore-up").code).toBe("no-time-for-repairs");
  });

  test("do not show a player that anything is running", () => {
    expect(
      createDamagedShip(1).runAction("shore-up").runAction("wait", {}, [3]).getRefusal("wait").code,
    ).toBe("nothing-under-way");
  });
});

describe("lasting repairs", () => {
  test("6 points in port take 6 days and 600 gp", () => {
    const driver = createDamagedShip(6).runAction("repair-in-yard");
    expect(driver.findEvent("yard-repair-begins").values).toEqual({
      count: 6,
      span: { seconds: 6 * DAY },
      gold: 600,
    });
    expect([driver.runAction("wait").findEvent("repairs-done").elapsed, driver.lost]).toEqual([
      6 * DAY,
      0,
    ]);
  });

  test("a dry dock saves 20–80% of the time, for 5 gp a day a hull point", () => {
    const driver = createDamagedShip(6).runAction("repair-in-yard", { berth: "dry-dock" }, [2, 3]);
    expect(driver.findEvent("yard-repair-begins").values).toMatchObject({
      span: { seconds: 3 * DAY },
      gold: 300 + 5 * 20 * 3,
    });
  });

  test("6 points by the ship's own crew take 6 weeks and 300 gp of materials", () => {
    const driver = createDamagedShip(6).runAction("repair-by-crew");
    expect(driver.findEvent("own-repair-begins").values).toMatchObject({ gold: 300 });
    expect([
      driver.runAction("wait", {}, {}).findEvent("repairs-done").elapsed,
      driver.lost,
    ]).toEqual([6 * WEEK, 0]);
  });

  test("each of those takes a Shipwright check, and a shipwright", () => {
    const driver = createDamagedShip(1).runAction("repair-by-crew");
    expect([
      driver.advanceDays(7, { shipwright: [13] }).lost,
      driver.advanceDays(7, { shipwright: [12] }).lost,
    ]).toEqual([1, 0]);
    const withoutShipwright = createDamagedShip(1).runAction("rate-skill", {
      skill: "shipwright",
      people: 0,
    });
    expect(withoutShipwright.getRefusal("repair-by-crew").code).toBe("no-shipwright");
  });

  test("the yard replaces makeshift work, and mends the ship's rig", () => {
    const driver = createDamagedShip(2)
      .runAction("critical", { weapon: "other-attack" }, [14])
      .runAction("shore-up")
      .runAction("wait", {}, [6]);
    driver.runAction("repair-in-yard").advanceDays(30);
    expect([
      driver.findEvent("repairs-done").elapsed,
      driver.lost,
      driver.summary.speedFactor,
    ]).toEqual([3 * DAY, 0, 1]);
  });

  test("a yard needs a port", () => {
    expect(createDamagedShip(2).setSail().getRefusal("repair-in-yard")).toMatchObject({
      code: "not-in-port",
      forceable: true,
    });
  });
});

describe("upkeep", () => {
  test("maintenance of hull 20 takes 4 days and 80 gp, or 8 days on a beach", () => {
    const startMaintenance = (berth) =>
      createFleetDriver("warship", 20)
        .runAction("maintain", { berth })
        .findEvent("maintenance-begins").values;
    expect(startMaintenance("alongside")).toMatchObject({ span: { seconds: 4 * DAY }, gold: 80 });
    expect(startMaintenance("beach")).toMatchObject({ span: { seconds: 8 * DAY }, gold: 0 });
  });

  test("on a beach, each point that the shipwright misses by costs a hull point and a life", () => {
    const driver = createFleetDriver("warship", 20)
      .runAction("maintain", { berth: "beach" })
      .advanceDays(8, { shipwright: [15] });
    expect([driver.lost, driver.summary.hands]).toEqual([3, 31]);
  });

  test("each month sailed past six without it costs a tenth of the ship's speed", () => {
    const driver = createFleetDriver("warship").runAction("advance", { seconds: 400 * DAY });
    expect(driver.findEvent("maintenance-due").elapsed).toBe(180 * DAY);
    const getSpeedInches = () => driver.summary.speed.text.values.inches;
    driver.advanceDays(60).runAction("provision", { days: 100, food: "iron-rations" }).setSail();
    driver.advanceDays(29);
    expect(getSpeedInches()).toBe(12);
    driver.advanceDays(1);
    expect(getSpeedInches()).toBeCloseTo(10.8);
    driver.advanceDays(30);
    expect(getSpeedInches()).toBeCloseTo(9.6);
    driver.runAction("make-port").runAction("maintain").runAction("wait").setSail().advanceDays(1);
    expect(getSpeedInches()).toBe(12);
  });

  test("uncareened, the ship's quality falls at 12, 18 and 24 months, and careening restores it", () => {
    const driver = createFleetDriver("warship")
      .runAction("fit-out", { quality: "excellent" })
      .advanceDays(800);
    expect(
      driver
        .filterEvents("quality-falls")
        .map(({ elapsed, values }) => [elapsed / DAY, values.quality.term]),
    ).toEqual([
      [360, "good"],
      [540, "average"],
      [720, "unseaworthy"],
    ]);
    expect(driver.runAction("careen").runAction("wait").summary.fitting.quality).toBe("excellent");
  });
});
