import { expect, test } from "vitest";
import { COG, createSceneDriver, GALLEY } from "../../../test/support/core/scene-driver.ts";
import { forecastFight, tacticsOf } from "../index.ts";

const OPTIONS = { runs: 20, seed: 1 };

function createFight(own, other) {
  const driver = createSceneDriver({ a: [own, 0, 0, 180], b: [other, 0, -1500, 180] });
  return driver.setSide("a", "party").setSide("b", "enemy", "board");
}

test("a cog cannot outrun a galley, and is taken", () => {
  const { fight, flee } = forecastFight(createFight(COG, GALLEY).fleet, "a", OPTIONS);
  expect(flee.taken).toBeGreaterThan(0.8);
  for (const chances of [fight, flee])
    expect(Object.values(chances).reduce((a, b) => a + b)).toBeCloseTo(1);
});

test("a galley can both beat a cog and outrun it", () => {
  const { fleet } = createFight(GALLEY, COG);
  const snapshot = structuredClone(fleet);
  const result = forecastFight(fleet, "a", OPTIONS);
  expect([result.fight.win > 0.9, result.flee.escape]).toEqual([true, 1]);
  expect(forecastFight(fleet, "a", OPTIONS)).toEqual(result);
  expect(fleet).toEqual(snapshot);
});

test("a player's forecast does not depend on the enemy's stance or losses", () => {
  const options = { ...OPTIONS, runs: 5, observed: ["a"] };
  const driver = createFight(COG, GALLEY);
  const expected = forecastFight(driver.fleet, "a", options);
  driver.runAction("b", "casualties", { killed: 85 }).setSide("b", "enemy", "flee");
  expect(forecastFight(driver.fleet, "a", options)).toEqual(expected);
  expect(forecastFight(driver.fleet, "a", { ...options, observed: undefined })).not.toEqual(
    expected,
  );
});

/** Plays 120 rounds at most with public commands. A manual ship `a` attacks as the fleet panel offers. */
function playFight(driver) {
  for (let round = 0; round < 120; round++) {
    const [own, other] = [driver.getSummary("a"), driver.getSummary("b")];
    if (own.status === "sunk" || own.hull.value === 0) return "sunk";
    if (own.surrendered) return "taken";
    if (other.status === "sunk" || other.hull.value === 0 || other.surrendered || other.hands === 0)
      return "win";
    if (
      other.tactics.stance === "flee" &&
      (tacticsOf(driver.fleet, "a").opponent?.feet ?? Infinity) > 1200
    )
      return "win";
    const isBoarding = own.concerns.some(({ kind }) => kind === "boarding");
    for (const action of ["grapple", "board", "volley", "shoot-bows"]) {
      const isOffered = tacticsOf(driver.fleet, "a").options.includes(action);
      if (isOffered && !isBoarding && own.tactics.stance === "manual")
        driver.runAction("a", action, { target: "b" });
    }
    driver.advanceRounds();
  }
  return "undecided";
}

test.each([
  ["second-edition/cog", 120, GALLEY, "manual"],
  [COG, 120, GALLEY, "manual"],
  ["first-edition/large-galley", 0, GALLEY, "manual"],
  [COG, 0, GALLEY, "stand-off"],
  ["first-edition/warship", 0, GALLEY, "stand-off"],
  ["bhakashal/small-merchant", 0, "second-edition/trireme", "stand-off"],
])(
  "the forecasts for %s with %i more marines against %s agree with %s play",
  (own, marineCount, other, stance) => {
    const runs = 60;
    const createDuel = (seed) => {
      const driver = createSceneDriver({ a: [own, 0, 0, 90], b: [other, 600, 0, 270] }, { seed });
      driver.fleet.ships.a.crew.muster.marines.fit += marineCount;
      driver.runAction("a", "embark", { characters: [{ id: "ada" }], force: true });
      return driver.setSide("a", "party").setSide("b", "enemy", "board");
    };
    const outcomes = Array.from({ length: runs }, (_, seed) =>
      playFight(createDuel(seed).setSide("a", "party", stance)),
    );
    for (const observed of [undefined, ["a"]]) {
      const { fight } = forecastFight(createDuel(1).fleet, "a", { runs: 100, seed: 1, observed });
      // The tolerance is three standard deviations of the difference between the two samples.
      for (const [outcome, chance] of Object.entries(fight))
        expect(
          Math.abs(chance - outcomes.filter((played) => played === outcome).length / runs),
          outcome,
        ).toBeLessThan(0.25);
    }
  },
);

test("a manual ship without characters does not rout in a forecast, as it does not in play", () => {
  const driver = createFight(COG, GALLEY);
  driver.fleet.ships.a.crew.muster.marines.fit = 120;
  expect(forecastFight(driver.fleet, "a", OPTIONS).fight.win).toBeGreaterThan(0.9);
});

test("a forecast with no opponent, or for an unobserved ship, is refused", () => {
  const { fleet } = createSceneDriver({ a: [COG, 0, 0] });
  expect(() => forecastFight(fleet, "a", OPTIONS)).toThrow("no-opponent");
  expect(() => forecastFight(fleet, "a", { ...OPTIONS, observed: [] })).toThrow("not-observed");
});
