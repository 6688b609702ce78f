import { describe, expect, test } from "vitest";
import { PRIZE_VESSELS, VESSEL_PAIRS } from "../../../../test/support/core/prize-driver.ts";
import { COG, createSceneDriver, GALLEY } from "../../../../test/support/core/scene-driver.ts";
import { fightOf, whyNot } from "../../index.ts";

const TARGET = { target: "b" };
const GALLEYS = [GALLEY, "second-edition/trireme", "bhakashal/large-galley"];
const getRange = (driver) => fightOf(driver.fleet, "a", ["b"]).foes[0].feet;

describe.each(VESSEL_PAIRS)("%s against %s", (own, other) => {
  const createScene = (feet) =>
    createSceneDriver({ a: [own, 0, 0], b: [other, 0, -feet, 90] }, { seed: 2 });

  test("Set the range, Approach and Evade act on the positions", () => {
    const driver = createScene(2000).runAction("a", "set-range", { ...TARGET, yards: 400 });
    expect(getRange(driver)).toBeCloseTo(1200, 0);
    expect(
      getRange(driver.runAction("a", "approach", TARGET).advanceRounds(10)),
    ).toBeLessThanOrEqual(50);
    expect(getRange(driver.runAction("a", "evade", TARGET).advanceRounds(10))).toBeGreaterThan(500);
  });

  test("a captain grapples and boards, the hulls stay together, and the crews fight", () => {
    const driver = createScene(600).setSide("b", "party");
    for (const ship of Object.values(driver.fleet.ships)) ship.engines = [];
    driver.fleet.ships.a.crew.muster.marines.fit = 1000;
    driver.fleet.ships.b.crew.muster.marines.fit = 900;
    driver.setSide("a", "enemy", "board");
    expect(
      driver.advanceUntil(() => driver.filterEvents("melee-as-boarders", "a").length > 1, 40),
    ).toBeLessThan(40);
    const positions = structuredClone(driver.advanceRounds(5).fleet.positions);
    expect(driver.advanceRounds().fleet.positions).toEqual(positions);
    expect(
      driver.filterEvents("melee-as-defenders", "b").some(({ values }) => values.wounded > 0),
    ).toBe(true);
  });

  test("a third ship blocks a shot", () => {
    const driver = createSceneDriver({ a: [own, 0, 0], b: [COG, 500, 0], c: [other, 250, 0] });
    expect(whyNot(driver.fleet, { action: "shoot-bows", ship: "a", ...TARGET }).code).toBe(
      "shot-blocked",
    );
  });
});

test.each(GALLEYS.flatMap((galley) => PRIZE_VESSELS.map((other) => [galley, other])))(
  "%s with the stance ram rams %s",
  (galley, other) => {
    const driver = createSceneDriver({ a: [galley, 0, 0], b: [other, 0, -3000, 90] });
    if (galley === GALLEY) driver.fleet.ships.a.mastUnstepped = true;
    // Shots and flaming arrows would wreck a small hull first.
    driver.fleet.ships.a.engines = [];
    driver.fleet.ships.b.hull.max = 1000;
    driver.setSide("b", "party").setSide("a", "enemy", "ram").advanceRounds(15);
    expect(
      driver.events.filter(({ ship, kind }) => ship === "a" && String(kind).startsWith("ram")),
    ).not.toEqual([]);
  },
);

describe.each(PRIZE_VESSELS)("the captain of %s", (vessel) => {
  const createScene = () =>
    createSceneDriver({ a: [vessel, 0, 0], b: [COG, 0, -3000] }).setSide("b", "party");

  test("fights a fire", () => {
    const driver = createScene().runAction("a", "standing-orders", { damageControl: false });
    driver.runAction("a", "ignite").setSide("a", "enemy", "board");
    expect(
      driver.getSummary("a").concerns.find(({ kind }) => kind === "fire").work.hands,
    ).toBeGreaterThan(0);
  });

  test("checks morale after losses, and surrenders with no hands left", () => {
    const driver = createScene().setSide("a", "enemy", "board");
    const killHands = (share) =>
      driver
        .runAction("a", "casualties", { killed: Math.ceil(share * driver.getSummary("a").hands) })
        .advanceRounds();
    expect(
      killHands(1 / 2)
        .events.flatMap(({ throws }) => throws)
        .map(({ label }) => label),
    ).toContain("morale");
    expect(killHands(1).getSummary("a").surrendered).toBe(true);
  });
});
