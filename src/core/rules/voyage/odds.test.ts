import { expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { run, seededDice } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** Runs `command` repeatedly from the same state, and returns the events of each run. */
function sampleCommand(driver, command, times) {
  const dice = seededDice(1066);
  return Array.from(
    { length: times },
    () => run(driver.fleet, { ship: "ship", ...command }, dice).events,
  );
}

/** Asserts that the observed count is within four standard deviations of the expected count. */
function expectOdds(observedCount, trials, chance) {
  expect(Math.abs(observedCount - trials * chance)).toBeLessThan(
    4 * Math.sqrt(trials * chance * (1 - chance)),
  );
}

const countMatches = (events, matches) => events.filter(matches).length;
const createAdvanceCommand = (seconds) => ({ action: "advance", seconds, unattended: true });
const TRIALS = 20_000;

test("wind force follows 3d6 and wind direction follows a d8", () => {
  const winds = sampleCommand(createFleetDriver("warship"), { action: "set-sail" }, TRIALS).map(
    (events) => events[1].values,
  );
  const ways = {
    calm: 1,
    "light-breeze": 55,
    "moderate-breeze": 104,
    "strong-breeze": 46,
    gale: 6,
    storm: 3,
    hurricane: 1,
  };
  for (const [force, of216] of Object.entries(ways)) {
    expectOdds(
      countMatches(winds, (wind) => wind.force.term === force),
      TRIALS,
      of216 / 216,
    );
  }
  for (const from of Map.groupBy(winds, (wind) => wind.from.term).values())
    expectOdds(from.length, TRIALS, 1 / 8);
});

test("a day of storm capsizes a fifth of ships under way, and dismasts a quarter of the rest", () => {
  const events = sampleCommand(
    createFleetDriver("warship").runAction("set-wind", { wind: "storm" }),
    createAdvanceCommand(DAY),
    TRIALS,
  ).flat();
  expectOdds(
    countMatches(events, ({ kind }) => kind === "capsizes"),
    TRIALS,
    0.2,
  );
  expectOdds(
    countMatches(events, ({ kind }) => kind === "mast-breaks"),
    TRIALS,
    0.8 * 0.25,
  );
});

test("one check in twenty is an encounter", () => {
  const events = sampleCommand(
    createFleetDriver("warship").setSail({ waters: "open-sea" }),
    createAdvanceCommand(12 * HOUR),
    TRIALS,
  ).flat();
  expectOdds(
    countMatches(events, ({ kind }) => kind === "passes-by"),
    TRIALS,
    1 / 20,
  );
});

test.each([
  [
    "coastal",
    { merchant: 0.28, dolphin: 0.07, "dragon-turtle": 0.01, plesiosaurus: (0.08 * 25) / 80 },
  ],
  ["open-sea", { merchant: 0.09, triton: 0.1, "giant-squid": 0.02, dinichthys: 0.05 * 0.2 }],
])("encounters in %s waters have the probabilities %j", (waters, chances) => {
  const encounterEvents = sampleCommand(
    createFleetDriver("warship").setSail({ waters }),
    { action: "encounter" },
    TRIALS,
  ).map(([first]) => first);
  for (const [what, chance] of Object.entries(chances)) {
    expectOdds(
      countMatches(encounterEvents, ({ values }) => values.what.term === what),
      TRIALS,
      chance,
    );
  }
  const creatures = encounterEvents.filter(({ kind }) => kind.startsWith("creature-"));
  expectOdds(
    countMatches(creatures, ({ kind }) => kind === "creature-surprises"),
    creatures.length,
    2 / 6,
  );
});

test.each([
  ["moderate-breeze", 0.3],
  ["storm", 0.8],
])("a navigator of 14 fails in a %s with a chance of %d", (wind, chance) => {
  const driver = createFleetDriver("warship")
    .setSail()
    .advanceDays(6)
    .runAction("set-wind", { wind }, {})
    .advanceSeconds(DAY - 1, {});
  const ends = sampleCommand(driver, createAdvanceCommand(1), TRIALS / 4)
    .flat()
    .filter(({ kind }) => /^o(n|ff)-course$/.test(kind));
  expectOdds(
    countMatches(ends, ({ kind }) => kind === "off-course"),
    ends.length,
    chance,
  );
});

test("d8 + d12 brings a maelstrom on 2 ways in 96, and open-sea fog on 13", () => {
  const events = sampleCommand(
    createFleetDriver("warship")
      .setSail({ waters: "open-sea" })
      .advanceSeconds(3 * DAY - 1, {}),
    createAdvanceCommand(1),
    TRIALS,
  ).flat();
  const checks = events.filter(({ throws }) => throws.some(({ label }) => label === "added-die"));
  expectOdds(
    countMatches(checks, ({ values }) => values.what.term === "maelstrom"),
    checks.length,
    2 / 96,
  );
  expectOdds(
    countMatches(checks, ({ values }) => values.what.term.endsWith("-fog")),
    checks.length,
    13 / 96,
  );
});
