import { describe, expect, test } from "vitest";
import { COG, createSceneDriver, GALLEY } from "../../../../test/support/core/scene-driver.ts";
import { fightOf, generate, seededDice, summarize, tacticsOf } from "../../index.ts";

const SEED_COUNT = 200;
const WARSHIP = "first-edition/warship";
const getRange = (driver) => tacticsOf(driver.fleet, "a").opponent?.feet ?? Infinity;

/** Places `a` and the party's idle `b` `feet` apart, on headings that depend on `seed`. */
function createDuel(own, other, stance, feet, seed = 1) {
  const ships = { a: [own, 0, 0, (seed * 137) % 360], b: [other, 0, -feet, (seed * 59) % 360] };
  return createSceneDriver(ships, { seed }).setSide("b", "party").setSide("a", "enemy", stance);
}

function getSuccessRate(succeeds) {
  const seeds = Array.from({ length: SEED_COUNT }, (_, index) => index + 1);
  return seeds.filter(succeeds).length / SEED_COUNT;
}

function isDefeated(driver, ship) {
  const { status, surrendered, hands } = driver.getSummary(ship);
  return status === "sunk" || status === "sinking" || surrendered || hands === 0;
}

describe("seeded outcomes", () => {
  test.each([
    GALLEY,
    "first-edition/war-galley",
    "second-edition/trireme",
    "bhakashal/large-galley",
  ])("%s, told to board, reaches a still cog from 500 yards within ten rounds in 95%", (vessel) => {
    const reaches = (seed) =>
      createDuel(vessel, COG, "board", 1620, seed).advanceUntil(
        (duel) => getRange(duel) <= 50,
        10,
      ) <= 10;
    expect(getSuccessRate(reaches)).toBeGreaterThanOrEqual(0.95);
  });

  test.each([
    GALLEY,
    "first-edition/small-sailing-ship",
    "second-edition/caravel",
    "bhakashal/small-merchant",
  ])("%s, told to flee, opens the range from a pursuing cog in 95%", (vessel) => {
    const opensRange = (seed) => {
      const driver = createDuel(vessel, COG, "flee", 1000, seed).setSide("b", "party", "board");
      const feet = getRange(driver);
      return fightOf(driver.advanceRounds(10).fleet, "a", ["b"]).foes[0].feet > feet;
    };
    expect(getSuccessRate(opensRange)).toBeGreaterThanOrEqual(0.95);
  });

  test.each([
    [GALLEY, "board"],
    [GALLEY, "ram"],
    [WARSHIP, "stand-off"],
    [COG, "board"],
    ["second-edition/caravel", "board"],
    ["bhakashal/small-warship", "stand-off"],
  ])("%s with the stance %s beats its idle twin in 80%", (vessel, stance) => {
    const wins = (seed) => {
      const driver = createDuel(vessel, vessel, stance, 1000, seed);
      for (let step = 0; step < 6 && !isDefeated(driver, "b"); step++) driver.advanceRounds(10);
      return isDefeated(driver, "b") && !isDefeated(driver, "a");
    };
    expect(getSuccessRate(wins)).toBeGreaterThanOrEqual(0.8);
  });
});

describe("a captain", () => {
  test("attacks the nearest opponent or its target, and leaves neutrals alone", () => {
    const ships = {
      a: [GALLEY, 0, 0],
      near: [COG, 900, 0],
      far: [COG, -1500, 0],
      other: [COG, 0, 400],
    };
    const getVictims = (inputs) => {
      const driver = createSceneDriver(ships).setSide("near", "party").setSide("far", "party");
      driver.setSide("a", "enemy").runAction("a", "set-stance", { stance: "board", ...inputs });
      const events = driver.advanceRounds(5).filterEvents("bows-shot");
      return [...new Set(events.map(({ values }) => values.other.ship))];
    };
    expect([getVictims({}), getVictims({ target: "far" })]).toEqual([["near"], ["far"]]);
  });

  test("keeps its stance from the players", () => {
    const events = createDuel(GALLEY, COG, "board", 1000).filterEvents("stance-set");
    expect(events.map(({ audience }) => audience)).toEqual(["gm", "gm"]);
  });

  test("does not steer for a ship beyond its sight", () => {
    const driver = createDuel(GALLEY, COG, "board", 2000);
    driver.runAction("a", "set-wind", { conditions: "heavy-fog" });
    driver.fleet.ships.a.processes = driver.fleet.ships.a.processes.filter(
      ({ kind }) => kind === "weather",
    );
    expect(driver.advanceRounds(3).filterEvents("ship-moves")).toEqual([]);
  });

  test("lowers its mast to ram, and rams from abeam at speed", () => {
    expect(createDuel(GALLEY, COG, "ram", 1500).filterEvents("unstepping-begins")).toHaveLength(1);
    const attemptsRam = (seed) => {
      const driver = createDuel(GALLEY, COG, "manual", 1500, seed);
      driver.fleet.ships.a.mastUnstepped = true;
      driver.setSide("a", "enemy", "ram").advanceRounds(12);
      return driver.events.some(({ kind }) => kind === "rams" || kind === "ram-misses");
    };
    expect(getSuccessRate(attemptsRam)).toBeGreaterThanOrEqual(0.9);
  });

  test("trains an engine that does not bear", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0], b: [COG, 0, -600] }).setSide("b", "party");
    driver.setSide("a", "enemy", "stand-off").advanceRounds(6);
    expect(driver.filterEvents("engine-trained", "a")).not.toEqual([]);
    expect(driver.events.some(({ kind }) => kind.startsWith("shot-"))).toBe(true);
  });

  test("sends hands to a fire, and shoots no bows meanwhile", () => {
    const driver = createDuel(WARSHIP, COG, "manual", 400);
    driver.runAction("a", "standing-orders", { damageControl: false });
    driver.runAction("a", "ignite", { cause: "pitch" }).setSide("a", "enemy", "stand-off");
    const fire = driver
      .advanceRounds()
      .getSummary("a")
      .concerns.find(({ kind }) => kind === "fire");
    expect(fire.work.hands).toBeGreaterThan(0);
    expect(driver.filterEvents("bows-shot")).toEqual([]);
  });

  test("shoots while it burns if it has hands for both", () => {
    const driver = createDuel(COG, COG, "manual", 400);
    driver.fleet.ships.a.crew.muster.marines.fit = 120;
    driver
      .runAction("a", "ignite", { cause: "pitch" })
      .setSide("a", "enemy", "board")
      .advanceRounds();
    expect(driver.getSummary("a").burning).toBe(true);
    expect(driver.filterEvents("bows-shot", "a")).toHaveLength(1);
  });

  test("runs about half the time after losing half its hands", () => {
    const runs = (seed) => {
      const driver = createDuel(GALLEY, COG, "board", 3000, seed);
      driver.runAction("a", "casualties", { killed: 45 }).advanceRounds();
      return (
        driver.filterEvents("crew-routs").length > 0 &&
        driver.getSummary("a").tactics.stance === "flee"
      );
    };
    expect(Math.abs(getSuccessRate(runs) - 0.5)).toBeLessThan(0.1);
  });

  test("surrenders if it has no hands left to run with", () => {
    const driver = createDuel(COG, COG, "board", 3000).runAction("a", "casualties", { killed: 20 });
    expect(driver.advanceRounds().getSummary("a").surrendered).toBe(true);
  });

  test("escorts a ship without attacking it", () => {
    const driver = createSceneDriver({ a: [GALLEY, 600, 0], b: [COG, 0, 0] }).setSide("b", "party");
    driver
      .setSide("a", "party", "escort")
      .runAction("b", "set-helm", { heading: 30 })
      .advanceRounds(30);
    expect(fightOf(driver.fleet, "a", ["b"]).foes[0].feet).toBeLessThan(700);
    expect(driver.filterEvents("bows-shot")).toEqual([]);
  });

  test("closes by range bands and grapples when there are no positions", () => {
    const driver = createDuel(GALLEY, COG, "board", 1000);
    delete driver.fleet.positions;
    driver.runAction("a", "sight-ship", { target: "b", yards: 200 }).advanceRounds(90);
    expect(driver.filterEvents("grapples", "a")).not.toEqual([]);
  });

  test.each([
    ["pirate", "enemy", "board"],
    ["merchant", "neutral", "flee"],
  ])("a %s from an encounter is %s, with the stance %s", (encounter, allegiance, stance) => {
    const fleet = generate(undefined, WARSHIP, { id: "a", encounter }, seededDice(1));
    expect(summarize(fleet, "a").tactics).toMatchObject({ allegiance, stance });
  });
});

describe("passing time", () => {
  test("wait runs through the enemy's approach until the party can attack", () => {
    const driver = createDuel(GALLEY, COG, "board", 5000).runAction("b", "wait");
    expect(driver.elapsed).toBeGreaterThan(5 * 60);
    expect(getRange(driver)).toBeLessThan(1000);
    expect(driver.filterEvents("can-attack", "b")).toHaveLength(1);
  });

  test("a day stops in the round of an enemy's first shot, and only then", () => {
    const driver = createDuel(GALLEY, COG, "board", 700).runAction("b", "advance", {
      seconds: "1 day",
    });
    const [firstShot] = driver.filterEvents("bows-shot", "a");
    expect(driver.elapsed).toBe(firstShot.elapsed);
    expect(driver.filterEvents("comes-under-attack", "b")).toMatchObject([{ weight: "alarm" }]);
    expect(driver.runAction("b", "advance").filterEvents("comes-under-attack", "b")).toHaveLength(
      1,
    );
  });

  test("wait ends after an hour of sailing with no event", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0] }).runAction("a", "set-helm");
    expect(driver.runAction("a", "wait").elapsed).toBe(3600);
  });

  test("a sunk enemy's unanswered saves do not block the round", () => {
    const driver = createDuel(GALLEY, COG, "manual", 1000).runAction("a", "capsize");
    expect(driver.getSummary("a").concerns.map(({ kind }) => kind)).toContain("saves");
    expect(driver.runAction("b", "advance").elapsed).toBe(60);
  });
});
