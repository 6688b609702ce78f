import { expect, test } from "vitest";
import { ROUND } from "../../engine/time-units.ts";
import { run } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const getResults = (events) =>
  events.filter(({ kind }) => kind === "critical").map(({ values }) => values.result.term);

test("each face of the d20 gives the book's result", () => {
  const getFirstResult = (face) => {
    const faces = [face];
    const dice = (sides) => faces.shift() ?? Math.min(6, sides);
    return getResults(
      run(createFleetDriver("warship").fleet, { action: "critical", ship: "ship" }, dice).events,
    )[0];
  };
  const faces = Array.from({ length: 20 }, (_, index) => index + 1);
  expect(Object.groupBy(faces, getFirstResult)).toEqual({
    "roll-twice": [1],
    "deck-casualty": [2, 3, 4],
    "interior-casualty": [5],
    "ship-shaken": [6, 7, 8],
    "weapon-damaged": [9, 10],
    sheared: [11, 12],
    "set-alight": [13],
    "movement-lost": [14, 15],
    leaking: [16],
    "hull-holed": [17, 18, 19, 20],
  });
});

test("a 1 rolls twice, and rerolls further 1s", () => {
  const driver = createFleetDriver("warship").runAction("critical", {}, [1, 1, 6, 1, 1, 14]);
  expect(getResults(driver.events)).toEqual(["roll-twice", "ship-shaken", "movement-lost"]);
});

test("a deck casualty takes the hull damage, or the personal damage of a weapon that does none", () => {
  // Of a galley's 90 hands, 1 to 60 are rowers, 61 to 70 sailors and the rest marines.
  const driver = createFleetDriver("small-galley").runAction(
    "critical",
    { weapon: "ballista" },
    [2, 61, 1, 2],
  );
  expect(driver.muster.sailors).toMatchObject({ fit: 9, wounded: 1 });
  expect(driver.findEvent("hand-wounded").throws.at(-1)).toMatchObject({ sides: 6, total: 3 });
  expect(driver.runAction("critical", {}, [4, 89]).muster.marines).toMatchObject({
    fit: 19,
    dead: 1,
  });
});

test("a war galley's rowers are under a deck, and only an interior casualty finds them", () => {
  expect(
    createFleetDriver("war-galley").runAction("critical", {}, [2, 1]).muster.sailors.dead,
  ).toBe(1);
  expect(createFleetDriver("war-galley").runAction("critical", {}, [5, 1]).muster.rowers.dead).toBe(
    1,
  );
});

test("an interior casualty can be the captain, whose hit points are left to the GM", () => {
  const driver = createFleetDriver("small-sailing-ship").runAction("critical", {}, [5, 11]);
  expect(driver.findEvent("officer-struck").values).toEqual({
    who: { term: "one-of-captain" },
    damage: 4,
  });
  expect(driver.muster.captain.fit).toBe(1);
});

test("the ship is shaken for that round", () => {
  const driver = createFleetDriver("warship").runAction("critical", {}, [7]);
  expect(driver.findStatusRow("shaken")).toBeDefined();
  expect(driver.advanceSeconds(ROUND).findStatusRow("shaken")).toBeUndefined();
});

test("one large weapon, chosen at random, is out until repaired", () => {
  const driver = createFleetDriver("warship").runAction("critical", {}, [9, 3]);
  expect(driver.summary.engines.map(({ state }) => state)).toEqual([
    "ready",
    "ready",
    "damaged",
    "ready",
  ]);
  expect(driver.runAction("refit").summary.engines[2].state).toBe("ready");
  expect(
    createFleetDriver("longship").runAction("critical", {}, [9]).findEvent("no-engine-to-damage"),
  ).toBeDefined();
});

test("a sheared ship loses a quarter of its rowers and half its speed, and the penalties do not stack", () => {
  const driver = createFleetDriver("small-galley").runAction(
    "set-sail",
    { propulsion: "oars" },
    [1, 3, 3, 3, 1],
  );
  expect(driver.runAction("critical", {}, [11]).muster.rowers).toMatchObject({ fit: 45, dead: 15 });
  expect(driver.summary.speedFactor).toBe(0.5);
  expect(driver.runAction("critical", {}, [12]).summary).toMatchObject({
    speedFactor: 0,
    status: "afloat",
  });
  expect(createFleetDriver("warship").runAction("critical", {}, [11]).summary.speedFactor).toBe(1);
});

test("fire checks the Hull Burn table", () => {
  expect(
    createFleetDriver("warship").runAction("critical", {}, [13, 3, 3, 3, 2]).summary,
  ).toMatchObject({
    burning: true,
    hull: { value: 39 },
  });
});

test("loss of movement takes an inch from the ship's base move", () => {
  const driver = createFleetDriver("warship")
    .runAction("critical", {}, [14])
    .runAction("critical", {}, [15]);
  expect(driver.summary.speed.text.values.inches).toBeCloseTo(10);
});

test("the ship leaks for 2d10 turns, or is holed and sinks in d6×10 rounds", () => {
  const leaking = createFleetDriver("warship").runAction("critical", {}, [16, 4, 7]);
  const holed = createFleetDriver("warship").runAction("critical", {}, [20, 3]);
  expect(leaking.findStatusRow("leak").clock.seconds).toBe(110 * ROUND);
  expect(holed.findStatusRow("hole").clock.seconds).toBe(30 * ROUND);
});

test("Hull Holed makes no hole when the hit did no hull damage", () => {
  const driver = createFleetDriver("large-sailing-ship").runAction(
    "critical",
    { weapon: "ballista" },
    [17],
  );
  expect(driver.findEvent("no-hole")).toBeDefined();
  expect(driver.summary).toMatchObject({ status: "afloat", concerns: [] });
});
