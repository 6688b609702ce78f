import { describe, expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { FOE, VESSEL_PAIRS } from "../../../../test/support/core/prize-driver.ts";
import { COG, createSceneDriver } from "../../../../test/support/core/scene-driver.ts";
import { getOutcomeStringErrors } from "../../../../test/support/core/string-errors.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { fightOf } from "../../index.ts";

const MERCHANT = "bhakashal/small-merchant";
const BOUNDS = { left: -1000, top: -1000, right: 1000, bottom: 1000 };

function createFlight(fugitive, pursuer) {
  const driver = createSceneDriver(
    { a: [fugitive, 0, -990], b: [pursuer, 0, 950] },
    { bounds: BOUNDS },
  );
  return driver
    .setSide("b", "enemy", "board")
    .setSide("a", "party")
    .runAction("a", "evade", { target: "b" });
}

const getModifiers = (driver) =>
  Object.fromEntries(
    driver.getRolls("evasion")[0].modifiers.map(({ label, value }) => [label.term, value]),
  );

describe("a flight from the scene", () => {
  test.each(VESSEL_PAIRS)(
    "%s rolls to evade %s, which closes by range bands and grapples",
    (fugitive, pursuer) => {
      const driver = createFlight(fugitive, pursuer).advanceRounds(2);
      expect(driver.getSummary("a").tactics.hasLeftScene).toBe(true);
      const roll = driver.events
        .flatMap(({ throws }) => throws)
        .find(({ label }) => label === "evasion");
      // On open water by day, only speed and the pilot give a chance: 10% each.
      expect(roll.total).toBeLessThanOrEqual(20);
      expect(roll.provenance).toBe(fugitive === MERCHANT ? "house" : "printed");
      // Shots would sink the fugitive before the pursuer arrives.
      driver.fleet.ships.b.engines = [];
      driver.advanceSeconds(8 * HOUR);
      expect(driver.filterEvents("range-reached", "a")[0].values.distanceFeet).toBe(900);
      expect(
        driver.filterEvents(pursuer === MERCHANT ? "hooks-hold" : "grapples", "b"),
      ).not.toEqual([]);
      expect(getOutcomeStringErrors({ ok: true, events: driver.events })).toEqual([]);
    },
  );

  test("a merchant at 5 mph gains 6 inches a round on a cog", () => {
    const driver = createFlight(COG, MERCHANT).advanceRounds();
    const { feet } = driver.fleet.ships.a.processes.find(({ kind }) => kind === "chase");
    // 15" less 9" is 180 feet a round, down to Normal range at 900 feet.
    expect(driver.filterEvents("closes-on", "b")[0].values.span.seconds).toBe(
      60 * Math.ceil((feet - 900) / 180),
    );
  });
});

describe("a chase without tokens", () => {
  const createChase = (pursuer) => createFleetDriver(MERCHANT).setSail().add("foe", pursuer);

  test("evasion uses the book's speed, weather and piloting check", () => {
    const driver = createChase(COG).runAction("set-wind", { sky: "cloudy-medium" });
    driver.runAction("evade", FOE, { piloting: [6], evasion: [30] });
    expect(getModifiers(driver)).toEqual({
      faster: 10,
      piloting: 10,
      "open-water": -50,
      daylight: -30,
      overcast: 10,
    });
    expect(driver.findEvent("evades").provenance).toBe("house");
    expect(driver.getRefusal("approach", { ship: "foe", target: "ship" }).code).toBe("too-soon");
  });

  test("the light follows the ship's own clock", () => {
    const driver = createFleetDriver(MERCHANT).setSail({ start: "night" }).add("foe", COG);
    driver.runAction("set-wind", { sky: "cloudy-medium" }).runAction("evade", FOE, {});
    expect(getModifiers(driver)).toMatchObject({ "dark-night": 50 });
  });

  test("a Bhakashal pursuer gets the same wind, so it is no slower", () => {
    const driver = createChase(MERCHANT).runAction("set-wind", { sky: "cloudy-strong" });
    expect(getModifiers(driver.runAction("evade", FOE, {}))).not.toHaveProperty("faster");
  });

  test("the range limits a grapple, and sailing on unpursued ends the chase", () => {
    const driver = createChase(MERCHANT).runAction("sight-ship", { ...FOE, yards: 200 });
    expect(driver.getRefusal("grapple", FOE).code).toBe("too-far");
    expect(fightOf(driver.advanceSeconds(DAY / 4, {}).fleet, "ship").foes).toEqual([]);
  });
});

test("a ship on the scene takes the wind of a ship at sea", () => {
  const driver = createSceneDriver({ a: [MERCHANT, 0, 0], b: [MERCHANT, 500, 0] });
  driver.runAction("a", "set-sail").runAction("a", "set-wind", { sky: "cloudy-strong" });
  // 5 mph and 2 for a strong wind, at 90 feet a round for each.
  expect(driver.runAction("b", "set-helm").advanceRounds(5).getSummary("b").tactics.speedFeet).toBe(
    630,
  );
});

test("a neutral ship that flees shoots back once it is attacked", () => {
  const driver = createSceneDriver({ a: [MERCHANT, 0, 0], b: [COG, 0, 200] });
  driver.setSide("b", "party").setSide("a", "neutral", "flee");
  expect(driver.advanceRounds().filterEvents("bows-shot", "a")).toEqual([]);
  driver.runAction("b", "shoot-bows", { target: "a" }).advanceRounds();
  expect(driver.filterEvents("bows-shot", "a")).toHaveLength(1);
});
