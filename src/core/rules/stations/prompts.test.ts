import { describe, expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../engine/time-units.ts";
import { forecast, run, seededDice } from "../../index.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import { getOutcomeStringErrors } from "../../../../test/support/core/string-errors.ts";
import {
  GALE,
  MODERATE,
  STORM,
  createWindFaces,
} from "../../../../test/support/core/wind-rolls.ts";

const ALL_POSTS = ["captain", "navigator", "pilot", "lookout"];
const LONG_ROUTE = [
  { miles: 600, waters: "open-sea" },
  { miles: 2000, waters: "coastal", hazard: "minor-hazard" },
];

function createDriver(posts, vessel = "warship") {
  const driver = createCharactersDriver(vessel, { Ada: { int: 18, wis: 18 }, Bran: {} });
  for (const post of posts) driver.takePost("Ada", post);
  return driver;
}

/** Advances by each of `durations`, resuming after interrupts. Counts the roll prompts by post. */
function advanceAttended(initialFleet, durations, seed, answersRolls) {
  const dice = seededDice(seed);
  const promptCounts = { navigator: 0, pilot: 0, lookout: 0 };
  let fleet = initialFleet;
  const runCommand = (command) => {
    const outcome = run(fleet, { ship: "ship", ...command }, dice);
    expect(getOutcomeStringErrors(outcome)).toEqual([]);
    fleet = outcome.fleet ?? fleet;
    return outcome;
  };
  for (let seconds of durations) {
    while (seconds > 0) {
      const outcome = runCommand({ action: "advance", seconds });
      if (!outcome.ok) return { fleet, promptCounts };
      seconds -= outcome.elapsed;
      for (const post of fleet.ships.ship.postPrompts.dueRolls) {
        promptCounts[post] += 1;
        if (answersRolls)
          runCommand({ action: "roll-for-post", who: fleet.ships.ship.party[0].number, post });
      }
    }
  }
  return { fleet, promptCounts };
}

const omitPrompts = ({ ships }) => ({ ...ships.ship, postPrompts: null });

describe("a roll prompt", () => {
  test("defers the weekly navigation check, which stays secret", () => {
    const driver = createDriver(["navigator"]).setSail({ waters: "open-sea" });
    driver.runAction("advance", { seconds: 2 * WEEK }, {});
    expect(driver.findEvent("navigator-roll-due").elapsed).toBe(WEEK);
    expect(driver.getRolls("navigation")).toEqual([]);
    expect(driver.getRefusal("roll-for-post", driver.getCharacterInput("Bran")).code).toBe(
      "nothing-asked",
    );
    driver.runAsCharacter("Ada", "roll-for-post", {}, { navigation: [20] });
    expect(driver.findEvent("off-course")).toMatchObject({ audience: "gm" });
    const visibleEvents = driver.events.filter(({ audience }) => audience !== "gm");
    const visibleLabels = visibleEvents.flatMap(({ throws }) => throws).map(({ label }) => label);
    expect(visibleLabels).not.toContain("navigation");
    expect(driver.findNotice("post-roll")).toBeUndefined();
  });

  test("takes its default on wait, even if the result is an alarm", () => {
    const driver = createDriver(["navigator"]).setSail({ waters: "open-sea" });
    driver.runAction("advance", { seconds: WEEK }, {}).runAction("wait", {}, { navigation: [20] });
    expect(driver.findEvent("off-course").elapsed).toBe(0);
  });

  test("takes its default on advance, which goes on past a secret result", () => {
    const driver = createDriver(["navigator"]).setSail({ waters: "open-sea" });
    driver.runAction("advance", { seconds: WEEK }, {});
    driver.runAction("advance", { seconds: DAY }, { navigation: [20] });
    expect(driver.findEvent("off-course").elapsed).toBe(0);
    expect(driver.findEvent("time-passed").values.span).toEqual({ seconds: DAY });
  });

  test.each([
    [["navigator"], "time-held", {}],
    [["navigator", "captain"], "time-awaits-post", { names: "Ada" }],
  ])("with the posts %j, a gale that was also due holds time with %s", (posts, kind, values) => {
    const driver = createDriver(posts).setSail({ waters: "open-sea" });
    driver.runAction("advance", { seconds: WEEK }, {});
    driver.runAction("advance", { seconds: DAY }, createWindFaces(GALE));
    expect(driver.findEvent(kind).values).toEqual(values);
    expect(driver.findEvent("time-stopped")).toMatchObject({ elapsed: 0, weight: "routine" });
    expect(
      driver.runAction("advance", { seconds: HOUR }, {}).findEvent("time-passed"),
    ).toBeDefined();
  });

  test("says that time waits for the GM if the lookout's default is a sighting", () => {
    const driver = createDriver(["lookout"]).setSail({ waters: "open-sea" });
    driver.runAction("advance", { seconds: DAY }, {});
    driver.runAction("advance", { seconds: DAY }, { "encounter-check": [1] });
    expect(driver.findEvent("time-awaits-gm").elapsed).toBe(0);
  });

  test("defers the position fix after a storm", () => {
    const driver = createDriver(["navigator"]).setSail({}, createWindFaces(STORM));
    expect(driver.runAction("advance", { seconds: DAY }, {}).getRolls("navigation")).toEqual([]);
    driver.runAsCharacter("Ada", "roll-for-post", {}, { navigation: [1] });
    expect(driver.findEvent("fix-taken")).toBeDefined();
  });

  test("shows the pilot's roll to the players", () => {
    const driver = createDriver(["pilot"]).sailRoute([{ miles: 5, hazard: "minor-hazard" }]);
    driver.runAction("advance", { seconds: DAY }, {});
    expect(driver.findNotice("post-roll").about).toBe("Ada");
    driver.runAsCharacter("Ada", "roll-for-post", {}, { piloting: [3] });
    expect(driver.findEvent("piloted")).toMatchObject({ audience: "observers" });
  });

  test("is not opened for a vacant post or by an unattended advance", () => {
    const vacant = createDriver([]).setSail({ waters: "open-sea" });
    vacant.runAction("advance", { seconds: WEEK }, {});
    const unattended = createDriver(ALL_POSTS).setSail({ waters: "open-sea" }).advanceDays(7);
    for (const driver of [vacant, unattended]) {
      expect(driver.getRolls("navigation")).toHaveLength(1);
      expect(driver.findNotice("post-roll")).toBeUndefined();
    }
  });

  test.each([1, 2, 3, 4])("changes no result, for any split or answer (seed %d)", (seed) => {
    const { fleet } = createDriver(ALL_POSTS)
      .setRules({ "navigation-checks": "daily", "stop-for-encounters": false })
      .sailRoute(LONG_ROUTE);
    const seconds = 3 * WEEK + HOUR;
    const answered = advanceAttended(fleet, [seconds], seed, true);
    const ignored = advanceAttended(fleet, [seconds], seed, false);
    const split = advanceAttended(fleet, [6 * HOUR, 18 * HOUR, 1, seconds - DAY - 1], seed, false);
    const command = { action: "advance", ship: "ship", seconds, unattended: true };
    expect(split.fleet).toEqual(ignored.fleet);
    expect(answered.fleet).toEqual(ignored.fleet);
    expect(omitPrompts(answered.fleet)).toEqual(
      omitPrompts(run(fleet, command, seededDice(seed)).fleet),
    );
    expect(answered.promptCounts.navigator).toBeGreaterThan(0);
    expect(answered.promptCounts.lookout).toBeGreaterThan(0);
    expect(Math.max(...Object.values(answered.promptCounts))).toBeLessThanOrEqual(6);
  });
});

describe("the captain's gale prompt", () => {
  const sailInto = (wind, vessel?, posts = ["captain"]) =>
    createDriver(posts, vessel).setSail({ waters: "coastal" }, createWindFaces(wind));
  const getChoices = (driver) =>
    driver.findNotice("gale-decision")?.steps.map(({ action }) => action);
  const getCapsizeChances = (driver) =>
    driver
      .advanceSeconds(DAY + 2 * HOUR, createWindFaces(MODERATE))
      .getRolls("capsizing")
      .map(({ total }) => total);

  test("offers shelter only to a vessel that can be beached, and needs a captain", () => {
    expect(getChoices(sailInto(GALE))).toEqual(["press-on", "ride-out-gale"]);
    expect(sailInto(GALE).getRefusal("take-shelter").code).toBe("no-shelter");
    expect(getChoices(sailInto(GALE, "longship"))).toContain("take-shelter");
    expect(getChoices(sailInto(GALE, "warship", []))).toBeUndefined();
  });

  test.each([
    ["press-on", "warship", [20]],
    ["ride-out-gale", "warship", [10]],
    ["take-shelter", "longship", []],
  ])("%s gives a %s the capsize chances %j, and the voyage resumes", (action, vessel, chances) => {
    const driver = sailInto(STORM, vessel).runAction(action, {}, {});
    expect(getChoices(driver)).toBeUndefined();
    expect(getCapsizeChances(driver)).toEqual(chances);
    expect(driver.summary.way).toBe("under-way");
  });

  test("heaves to in a gale that the standing order sails through", () => {
    const driver = sailInto(GALE).runAction("ride-out-gale", {}, {}).advanceSeconds(HOUR);
    expect(driver.summary.way).toBe("hove-to");
  });

  test("takes the standing order when time passes, and reopens when the force changes", () => {
    const driver = sailInto(STORM).runAction("advance", { seconds: HOUR }, {});
    expect([getChoices(driver), driver.summary.way]).toEqual([undefined, "hove-to"]);
    expect(getChoices(driver.runAction("set-wind", { wind: "hurricane" }))).toHaveLength(2);
  });

  test("has a forecast for each choice", () => {
    const { fleet } = createDriver(["captain"], "longship").setSail(
      { miles: 20, waters: "coastal" },
      createWindFaces(STORM),
    );
    const options = { runs: 100, seed: 1, observed: ["ship"] };
    const countSunk = (action) => forecast(fleet, { action, ship: "ship" }, options).sunk;
    expect(countSunk("take-shelter")).toBeLessThan(countSunk("ride-out-gale"));
  });
});
