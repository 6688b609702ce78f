import { describe, expect, test } from "vitest";
import { actions, catalog, launch, run, scriptedDice, seededDice, summarize } from "../index.ts";
import { createFleetDriver } from "../../../test/support/core/fleet-driver.ts";

describe("inputs", () => {
  test.each([
    ["1,200", 1200],
    ["1 200", 1200],
    ["1,200.5", 1200.5],
    ["1.200,5", 1200.5],
    ["2,5", 2.5],
    ["2.5", 2.5],
    ["2½", 2.5],
    ["2 1/2", 2.5],
    ["½", 0.5],
    [" +7 ", 7],
    ["７", 7],
    [0.1 + 0.2, 0.3],
  ])("%j is read as %d", (points, expected) => {
    expect(createFleetDriver("warship", 10_000).runAction("damage", { points }).lost).toBe(
      expected,
    );
  });

  test.each([
    [-1, "out-of-range"],
    ["−3", "out-of-range"],
    [1e21, "out-of-range"],
    [Number.NaN, "not-a-number"],
    [Infinity, "not-a-number"],
    ["lots", "not-a-number"],
    ["1e3", "not-a-number"],
    ["1,2,3", "not-a-number"],
    [null, "not-a-number"],
    [[4], "not-a-number"],
    ["", "missing-input"],
    ["1.200", "ambiguous-number"],
    [0.25, "too-fine"],
  ])("%j is refused as %s, naming the input", (points, code) => {
    expect(createFleetDriver("warship").getRefusal("damage", { points })).toMatchObject({
      code,
      values: { input: { input: "points" } },
    });
  });

  test.each([
    ["3 turns", 1800],
    ["1 Round", 60],
    ["1,5 hours", 5400],
    ["2days", 172_800],
    ["90", 90],
  ])("a span of %j is %d seconds", (seconds, expected) => {
    const driver = createFleetDriver("raft").runAction("advance", { seconds });
    expect(driver.findEvent("time-passed").values.span).toEqual({ seconds: expected });
  });

  test.each([
    [-60, "span-out-of-range"],
    ["4000 days", "span-out-of-range"],
    [0.5, "not-whole-seconds"],
    ["3 fortnights", "not-a-span"],
  ])("a span of %j is refused as %s", (seconds, code) => {
    expect(createFleetDriver("raft").getRefusal("advance", { seconds }).code).toBe(code);
  });

  test("a choice may be in any letter case", () => {
    const driver = createFleetDriver("warship").runAction("ignite", {
      cause: " Flaming Arrows",
      arrows: 3,
    });
    expect(driver.findEvent("too-few-arrows")).toBeDefined();
  });

  test("a misspelt input is refused, not replaced by the default", () => {
    expect(createFleetDriver("raft").getRefusal("damage", { pionts: 3 }).code).toBe(
      "unknown-input",
    );
  });

  test("every input but a target has a default", () => {
    const inputs = actions(createFleetDriver("raft").fleet, "ship").flatMap(
      (offer) => offer.inputs,
    );
    const without = inputs.filter((input) => input.default === undefined).map(({ name }) => name);
    expect(new Set(without)).toEqual(new Set(["target"]));
  });

  test.each([
    [{}, "missing-input"],
    [{ target: "ship" }, "targets-herself"],
    [{ target: "constructor" }, "no-such-ship"],
  ])("a collision with %j is refused as %s", (inputs, code) => {
    expect(createFleetDriver("raft").getRefusal("collide", inputs).code).toBe(code);
  });
});

describe("refusals", () => {
  test("force overrides a rule, but not what cannot be", () => {
    const driver = createFleetDriver("longship", 20).runAction("damage", { points: 15 });
    expect(driver.getRefusal("set-sail")).toMatchObject({ code: "cannot-move", forceable: true });
    driver.runAction("set-sail", { force: true }, [1, 3, 3, 3, 1]);
    expect(driver.getRefusal("set-sail", { force: true }).code).toBe("already-sailing");
  });

  test("an action that is unavailable says why", () => {
    const offers = actions(createFleetDriver("warship").runAction("capsize").fleet, "ship");
    expect(offers.find(({ id }) => id === "ignite").refusal.code).toBe("sunk");
    expect(offers.find(({ id }) => id === "roll-saves").refusal).toBeUndefined();
  });

  test("state that is damaged, or from a newer version, is refused by name", () => {
    const driver = createFleetDriver("raft");
    driver.fleet.ships.ship.hull.max = "five";
    expect(driver.getRefusal("damage").values.where).toBe("ships.ship.hull.max");
    driver.fleet.ships.ship.format = 999;
    expect(driver.getRefusal("damage").code).toBe("newer-format");
  });
});

describe("launch", () => {
  test("the catalog has ids of book and name", () => {
    expect(catalog()).toContainEqual({
      id: "first-edition/large-sailing-ship",
      book: "first-edition",
      name: "Large Sailing Ship",
    });
  });

  test("it adds to a fleet without changing it", () => {
    const one = launch(undefined, "first-edition/raft", { id: "Actor.a" });
    const two = launch(one, "first-edition/longship", { id: "b", hull: 9 });
    expect(Object.keys(one.ships)).toEqual(["Actor.a"]);
    expect(summarize(two, "b")).toMatchObject({ status: "afloat", hull: { value: 9, max: 9 } });
  });

  test.each([
    ["first-edition/ark", { id: "b" }, /no ship "first-edition\/ark"/],
    ["first-edition/raft", { id: "a" }, /already has/],
    ["first-edition/raft", { id: "__proto__" }, /cannot be/],
    ["first-edition/raft", { id: "b", hull: -4 }, /from 1 to 10000, not -4/],
  ])("it names the cause when it cannot launch %s with %j", (id, options, cause) => {
    const fleet = launch(undefined, "first-edition/raft", { id: "a" });
    expect(() => launch(fleet, id, options)).toThrow(cause);
  });
});

describe("dice", () => {
  const tenRolls = (dice) => Array.from({ length: 10 }, () => dice(20));

  test("a seed fixes the rolls", () => {
    expect(tenRolls(seededDice(7))).toEqual(tenRolls(seededDice(7)));
    expect(tenRolls(seededDice(7))).not.toEqual(tenRolls(seededDice(8)));
  });

  test("the first roll of neighbouring seeds is fair", () => {
    const firsts = Array.from({ length: 6000 }, (_, seed) => seededDice(seed)(6));
    for (const seen of Map.groupBy(firsts, (face) => face).values()) {
      expect(Math.abs(seen.length - 1000)).toBeLessThan(120);
    }
  });

  test("scripted dice throw when they run out or a face does not fit", () => {
    expect(() => scriptedDice([])(6)).toThrow(/No scripted face/);
    expect(() => scriptedDice([7])(6)).toThrow(/d6 cannot show 7/);
  });

  test("dice that only roll 1 cannot hang a critical", () => {
    const outcome = run(
      createFleetDriver("warship").fleet,
      { action: "critical", ship: "ship" },
      () => 1,
    );
    expect(outcome.ok).toBe(true);
  });
});
