import { describe, expect, test } from "vitest";
import { DAY, TURN } from "../../engine/time-units.ts";
import { partyOf, summarize } from "../../index.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";

const getPlaces = (driver, shipId = "ship") =>
  partyOf(driver.fleet, shipId).characters.map(({ place }) => place);
const getStepActions = (row) => row.steps.map(({ action }) => action);

/** Destroys the hull, and waits without answering anything until the ship has sunk. */
function sinkShip(driver) {
  driver.runAction("damage", { points: 999 }, {});
  while (!driver.fleet.ships.ship.sunk) driver.runAction("wait", {}, {});
  return driver;
}

function createGrappledPair(vessel, otherVessel = vessel) {
  const driver = createCharactersDriver(vessel, { Ada: {}, Bran: {} }).add("other", otherVessel);
  for (const [id, other] of [
    ["ship", "other"],
    ["other", "ship"],
  ]) {
    const ship = driver.fleet.ships[id];
    const fields = ship.book === "bhakashal" ? { hers: id === "ship" } : { way: 0, exposed: 0 };
    const process = { id: ship.nextProcess++, remaining: 60, hands: 0, ordered: null };
    ship.engaged.push(other);
    if (ship.book === "ragnarok") ship.locked.push(other);
    else ship.processes.push({ kind: "grappled", ...process, other, ...fields });
  }
  return driver;
}

describe("stepping across", () => {
  const VESSELS = ["warship", "second-edition/cog", "bhakashal/small-merchant"];

  test.each([...VESSELS, "ragnarok/snekkja"])("a character leaves a grappled %s", (vessel) => {
    const driver = createGrappledPair(vessel).runAsCharacter("Ada", "step-across", {
      target: "other",
    });
    expect([getPlaces(driver), getPlaces(driver, "other")]).toEqual([["on-deck"], ["on-deck"]]);
  });

  test.each(VESSELS)("it replaces the save when a grappled %s sinks", (vessel) => {
    const driver = sinkShip(createGrappledPair(vessel));
    expect(getStepActions(driver.findCharacterRow("Ada"))).toContain("step-across");
    driver.runAsCharacter("Ada", "step-across", { target: "other" });
    expect([getPlaces(driver), getPlaces(driver, "other")]).toEqual([["going-down"], ["on-deck"]]);
    expect(summarize(driver.fleet, "other").concerns.filter(({ about }) => about)).toEqual([]);
  });

  test("the crew needs no saves, and joins the other crew only on request", () => {
    for (const [joinsCrew, expectedHands] of [
      [false, 34],
      [true, 68],
    ]) {
      const driver = sinkShip(createGrappledPair("warship"));
      expect(getStepActions(driver.findStatusRow("escape-route"))).toEqual(["crew-steps-across"]);
      driver.runAction("crew-steps-across", { target: "other", joinsCrew });
      expect(driver.findStatusRow("saves")).toBeUndefined();
      expect(summarize(driver.fleet, "other").hands).toBe(expectedHands);
      expect(driver.getRefusal("crew-steps-across", { target: "other" }).code).toBe(
        "no-crew-to-move",
      );
    }
  });

  test("an unattended crew steps across if it fits, and otherwise saves", () => {
    const getEventKinds = (otherVessel) =>
      createGrappledPair("warship", otherVessel)
        .runAction("damage", { points: 999 }, {})
        .advanceDays(1)
        .events.map(({ kind }) => kind);
    expect(getEventKinds("large-galley")).toContain("crew-stepped-across");
    expect(getEventKinds("rowboat")).toContain("sucked-down");
  });

  test("the escape route ends with the last save", () => {
    const driver = sinkShip(createGrappledPair("warship")).runAction("waive-saves");
    expect(driver.findStatusRow("escape-route")).toBeDefined();
    expect(driver.runAction("roll-for-all", {}, {}).findStatusRow("escape-route")).toBeUndefined();
  });

  test("it is refused without a grapple, and after a capsize", () => {
    const ungrappled = createCharactersDriver("warship", { Ada: {} }).add("other", "warship");
    for (const driver of [ungrappled, createGrappledPair("warship").runAction("capsize")]) {
      expect(
        driver.getRefusal("step-across", { ...driver.getCharacterInput("Ada"), target: "other" }),
      ).toMatchObject({
        code: "not-grappled-to-target",
        forceable: true,
      });
    }
  });
});

describe("unanswered saves", () => {
  test("an unattended day stops as the ship sinks, and resumes after the save", () => {
    const driver = createCharactersDriver("warship", { Ada: {} })
      .runAction("damage", { points: 999 }, {})
      .advanceDays(1);
    expect(driver.findEvent("time-stopped").values.span.seconds).toBe(
      driver.findEvent("sinks").elapsed,
    );
    expect(driver.findEvent("time-awaits-saves")).toBeDefined();
    expect(driver.advanceDays(1).findEvent("time-stopped").values.span.seconds).toBe(0);
    driver.runAsCharacter("Ada", "answer-call", {}, [20]);
    expect(driver.advanceDays(1).findEvent("time-passed").values.span.seconds).toBe(DAY);
  });

  test("advance and wait are refused until both the crew and the characters have saved", () => {
    const driver = sinkShip(createCharactersDriver("warship", { Ada: {} })).add("other", "warship");
    const getRefusalCodes = () =>
      [{}, { ship: "other" }].flatMap((inputs) =>
        ["advance", "wait"].map((action) => driver.getRefusal(action, inputs).code),
      );
    expect(new Set(getRefusalCodes())).toEqual(new Set(["saves-unanswered"]));
    driver.runAsCharacter("Ada", "answer-call", {}, [20]);
    expect(new Set(getRefusalCodes())).toEqual(new Set(["saves-unanswered"]));
    expect(
      driver.runAction("waive-saves").runAction("advance").findEvent("time-passed"),
    ).toBeDefined();
  });
});

describe("getting into a launched boat", () => {
  const launchBoat = (party = { Ada: {}, Bran: {} }) =>
    createCharactersDriver("warship", party)
      .add("boat", "lifeboat")
      .runAction("muster", { ship: "boat", role: "rowers", count: 0 })
      .runAction("launch-boat");

  test("a seat is available after a turn, and its occupant owes no save", () => {
    const driver = launchBoat().advanceSeconds(TURN - 1);
    expect(driver.getRefusal("board-boat", driver.getCharacterInput("Ada")).code).toBe(
      "no-free-seat",
    );
    sinkShip(driver.advanceSeconds(1).runAsCharacter("Ada", "board-boat"));
    expect(getPlaces(driver)).toEqual(["in-boat", "going-down"]);
    driver.runAsCharacter("Bran", "answer-call", {}, [20]).runAsCharacter("Bran", "board-boat");
    driver.runAction("take-to-boat", { target: "boat" }, {});
    expect([getPlaces(driver), getPlaces(driver, "boat")]).toEqual([[], ["on-deck", "on-deck"]]);
  });

  test("the eleventh character is refused", () => {
    const names = Array.from({ length: 11 }, (_, index) => `Character ${index}`);
    const driver = launchBoat(Object.fromEntries(names.map((name) => [name, {}]))).advanceSeconds(
      TURN,
    );
    for (const name of names.slice(0, 10)) driver.runAsCharacter(name, "board-boat");
    expect(driver.getRefusal("board-boat", driver.getCharacterInput(names[10])).code).toBe(
      "no-free-seat",
    );
  });

  test("a character can join a boat that has been sent away with a free seat", () => {
    const driver = launchBoat().advanceSeconds(TURN);
    driver.runAction("take-to-boat", { target: "boat", characters: [], hands: 9 }, {});
    expect(getPlaces(driver.runAsCharacter("Ada", "board-boat"), "boat")).toEqual(["on-deck"]);
    expect(driver.getRefusal("board-boat", driver.getCharacterInput("Bran")).code).toBe(
      "no-free-seat",
    );
  });

  test("a seat ends when its occupant leaves, or its boat is lost or sent without them", () => {
    const seatAda = () =>
      launchBoat({ Ada: {} }).advanceSeconds(TURN).runAsCharacter("Ada", "board-boat");
    expect(getPlaces(seatAda().runAsCharacter("Ada", "leave-boat"))).toEqual(["on-deck"]);
    expect(getPlaces(seatAda().runAction("capsize"))).toEqual(["in-the-water"]);
    const inputs = { target: "boat", characters: [] };
    expect(getPlaces(seatAda().runAction("take-to-boat", inputs, {}))).toEqual(["on-deck"]);
  });
});
