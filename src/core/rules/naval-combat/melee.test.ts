import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { findProcessOf, FOE, VESSEL_PAIRS } from "../../../../test/support/core/prize-driver.ts";
import { createCrew } from "../../engine/crew.ts";
import { fightOf, run, seededDice } from "../../index.ts";

const GRAPPLE_SUCCEEDS = { 6: 1, 20: 1, 100: 100 };
const repeatFace = (face, count) => Array.from({ length: count }, () => face);

/** Two cogs of equal height. By default every d20 misses and every morale check fails. */
function createBoarding(marines, sailors, boarders = marines) {
  const driver = createFleetDriver("large-sailing-ship").add("foe", "large-sailing-ship");
  driver.fleet.ships.ship.crew = createCrew({ marines, captain: 1 });
  driver.fleet.ships.foe.crew = createCrew({ sailors });
  return driver
    .runAction("grapple", { ...FOE, willing: true })
    .runAction("board", { ...FOE, boarders });
}

function addCharacter(driver, ship, level) {
  const characters = [{ id: "Actor.hero", name: "Hero", level, hp: 20 }];
  return driver.runAction("embark", { ship, characters });
}

test("boarders attack and defend at −2 in the round that they cross, and only then", () => {
  const driver = createBoarding(6, 12).advanceSeconds(60, {
    "boarders-attack": [18, 17],
    "defenders-attack": [14, 13],
  });
  expect(driver.findEvent("melee-as-boarders").values).toMatchObject({ hits: 1, wounded: 1 });
  expect(driver.fleet.ships.foe.crew.muster.sailors).toMatchObject({ fit: 11, wounded: 1 });
  driver.advanceSeconds(60, { "boarders-attack": [16, 15], "defenders-attack": [15] });
  expect(driver.getRolls("boarders-attack")).toMatchObject([{ total: 16, faces: { length: 5 } }]);
  expect(driver.fleet.ships.foe.crew.muster.sailors).toMatchObject({ fit: 10, dead: 1 });
  expect(driver.muster.marines.fit).toBe(5);
});

test("defenders check morale from a quarter lost, and surrender if they fail", () => {
  const driver = createBoarding(6, 12).advanceSeconds(60, { "boarders-attack": [20, 20] });
  expect(driver.getRolls("melee-morale")).toEqual([]);
  driver.advanceSeconds(60, { "boarders-attack": [20], "melee-morale": [50] });
  expect(driver.fleet.ships.foe.colours).toBe("flying");
  driver.advanceSeconds(60, { "boarders-attack": [20], "melee-morale": [51] });
  expect(driver.fleet.ships.foe.colours).toBe("struck");
  expect(findProcessOf(driver, "foe", "melee")).toBeUndefined();
  expect(driver.findStatusRow("prize-offer").steps[0]).toEqual({
    action: "take-prize",
    inputs: FOE,
  });
});

test("boarders who fail a morale check retreat, and cannot board for a turn", () => {
  const driver = createBoarding(6, 6).advanceSeconds(60, { "defenders-attack": [20, 20] });
  expect(driver.findEvent("boarders-repelled")).toBeDefined();
  expect(findProcessOf(driver, "foe", "melee")).toBeUndefined();
  expect(driver.getRefusal("board", FOE).code).toBe("too-soon");
  expect(
    driver.advanceSeconds(600).runAction("board", FOE).findEvent("boarders-away"),
  ).toBeTruthy();
});

test("a crew outnumbered 3:1 surrenders after a round if the prompt is unanswered", () => {
  const driver = createBoarding(29, 10);
  expect(findProcessOf(driver, "foe", "outnumbered")).toBeDefined();
  expect(driver.advanceSeconds(60, []).fleet.ships.foe.colours).toBe("struck");
});

test("a character counts as one fighter a level in the odds, and takes no casualties", () => {
  const driver = createFleetDriver("large-sailing-ship").add("foe", "large-sailing-ship");
  driver.fleet.ships.ship.crew = createCrew({ marines: 12 });
  driver.fleet.ships.foe.crew = createCrew({ sailors: 4 });
  addCharacter(driver, "foe", 5)
    .runAction("grapple", { ...FOE, willing: true })
    .runAction("board", FOE);
  expect(fightOf(driver.fleet, "foe").fighters).toBe(9);
  expect(findProcessOf(driver, "foe", "outnumbered")).toBeUndefined();
  driver.advanceSeconds(60, { "boarders-attack": repeatFace(20, 4) });
  expect(driver.fleet.ships.foe).toMatchObject({
    colours: "flying",
    party: [{ figures: { hp: 20 } }],
  });
  expect(driver.advanceSeconds(600, []).findEvent("melee-as-boarders")).toBeUndefined();
});

test("a failed morale check prompts the characters aboard instead of surrendering", () => {
  const driver = addCharacter(createBoarding(6, 8), "foe", 1);
  driver.advanceSeconds(60, { "boarders-attack": [20, 20] });
  expect(findProcessOf(driver, "foe", "outnumbered").isMoraleFailure).toBe(true);
  driver.runAction("fight-on", { ship: "foe", force: true }, [1]).advanceSeconds(60, {});
  expect(driver.fleet.ships.foe.colours).toBe("flying");
});

test("the setting leaves melee to the table", () => {
  const driver = createBoarding(6, 12).setRules({ "crew-melee": "melee-at-the-table" });
  expect(driver.advanceSeconds(600, []).muster.marines.fit).toBe(6);
  expect(findProcessOf(driver, "foe", "melee")).toBeUndefined();
});

test.each(VESSEL_PAIRS)(
  "%s boards %s with the same result for any split of time",
  async (own, other) => {
    const { fleet } = createFleetDriver(own, undefined, GRAPPLE_SUCCEEDS)
      .add("foe", other)
      .runAction("grapple", FOE, {})
      .runAction("board", FOE, {});
    const advanceInSteps = (steps, seed) => {
      const dice = seededDice(seed);
      return steps.reduce(
        (state, seconds) =>
          run(state, { action: "advance", ship: "ship", seconds, unattended: true }, dice).fleet,
        fleet,
      );
    };
    const stepsArbitrary = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 2 });
    await fc.assert(
      fc.property(stepsArbitrary, fc.integer(), (steps, seed) => {
        const totalSeconds = steps.reduce((sum, seconds) => sum + seconds);
        expect(advanceInSteps(steps, seed)).toEqual(advanceInSteps([totalSeconds], seed));
      }),
      { numRuns: 10 },
    );
    const { ships } = advanceInSteps([3600], 1);
    expect(Object.values(ships).flatMap(({ processes }) => processes)).not.toContainEqual(
      expect.objectContaining({ kind: "melee" }),
    );
  },
);

test("the target's book resists a grapple, and each ship cuts loose by its own", () => {
  const driver = createFleetDriver("large-sailing-ship").add("foe", "bhakashal/small-merchant");
  driver.runAction("grapple", FOE, { "cutting-the-ropes": [5] });
  expect(findProcessOf(driver, "ship", "grappled")).toBeUndefined();
  driver.runAction("grapple", { ship: "foe", target: "ship" }, { grappling: [2] });
  expect(findProcessOf(driver, "ship", "grappled")).toMatchObject({ other: "foe" });
  driver.runAction("cut-loose", FOE, { "cutting-loose": [25] });
  expect(findProcessOf(driver, "foe", "grappled")).toBeUndefined();
});

test("a sunk enemy's unanswered saves do not block the victor's time", () => {
  const driver = createFleetDriver("large-sailing-ship").add("foe", "large-sailing-ship");
  driver.runAction("grapple", { ...FOE, willing: true }).runAction("capsize", { ship: "foe" }, {});
  driver.runAction("advance", { seconds: 600 }, {});
  expect(driver.findEvent("time-passed")).toBeDefined();
  expect(findProcessOf(driver, "foe", "saves")).toBeDefined();
});
