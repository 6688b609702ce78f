import { expect, test } from "vitest";
import { battleOf, scriptedDice, run } from "../../index.ts";
import {
  createRagnarokDriver,
  EVEN_DICE,
  createRollFaces,
} from "../../../../test/support/core/ragnarok-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** The Ravens win Wind and Wave. No skipper is Named, so each roll is a plain 3d6. */
function beginBattle(
  faces,
  { ship: vessel = "snekkja", foe = "karve", ownDice = 0, positions } = {},
) {
  const driver = createFleetDriver(`ragnarok/${vessel}`, undefined, EVEN_DICE).add(
    "foe",
    `ragnarok/${foe}`,
  );
  driver.fleet.positions = positions;
  driver
    .runAction("set-crew", { named: false, ownDice })
    .runAction("set-crew", { ship: "foe", named: false, ownDice });
  return driver.runAction("begin-battle", {}, { "wind-and-wave": [6, 6, 6], ...faces });
}
const splitIntoThreeDice = (total) => [0, 1, 2].map((index) => Math.floor((total + index) / 3));
const getPhase = (driver) => battleOf(driver.fleet, "ship").phases.find(({ now }) => now).id;
const getWindPower = (driver) => driver.findEvent("wind-blows").values.power.term;

test("11 on the dice is 110°, and a Bonus Die of 3 taken from it leaves 80°", () => {
  const driver = beginBattle({ "wind-direction": splitIntoThreeDice(11) });
  expect(driver.findEvent("wind-stands").values.protractor).toBe(110);
  expect(
    driver.runAction("subtract-die", {}, { "bonus-dice": [3] }).findEvent("wind-stands").values
      .protractor,
  ).toBe(80);
});

test("90° blows from the winner's own edge of the table, whichever that is", () => {
  const positions = { ship: { x: 0, y: 0, heading: 0 }, foe: { x: 200, y: 30, heading: 0 } };
  expect(
    beginBattle({ "wind-direction": splitIntoThreeDice(9) }, { positions }).findEvent("wind-stands")
      .values.from,
  ).toEqual({ term: "west" });
});

test("a tie for Wind and Wave is rolled again", () => {
  const driver = beginBattle({ "wind-and-wave": [3, 3, 3, 3, 3, 3, 1, 1, 1, 2, 2, 2] });
  expect(driver.findEvent("has-wind-and-wave").values).toEqual({
    side: { term: "wolves" },
    high: 6,
    low: 3,
  });
});

test("of 216 rolls, 10 are calm, 46 light, 79 moderate, 61 changeable and 20 heavy", () => {
  const rolls = Array.from({ length: 216 }, (_, n) =>
    [1, 6, 36].map((unit) => (Math.floor(n / unit) % 6) + 1),
  );
  const powers = rolls.map((faces) =>
    getWindPower(beginBattle({ "wind-power": faces }, { ship: "karve" })),
  );
  expect(
    Object.entries(Object.groupBy(powers, String)).map(([power, all]) => [power, all.length]),
  ).toEqual([
    ["becalmed", 10],
    ["light-winds", 46],
    ["moderate-winds", 79],
    ["changeable-winds", 61],
    ["heavy-winds", 20],
  ]);
});

test.each([
  [5, "becalmed"],
  [6, "light-winds"],
  [9, "moderate-winds"],
  [12, "changeable-winds"],
  [17, "heavy-winds"],
])("power %i is %s", (total, power) => {
  expect(
    getWindPower(beginBattle({ "wind-power": splitIntoThreeDice(total) }, { ship: "karve" })),
  ).toBe(power);
});

test("the sides spend dice in turn, which alone can raise a storm, and have them back on turn 1", () => {
  const driver = beginBattle({}, { ownDice: 2 })
    .runAction("done")
    .runAction("done", { ship: "foe" }, { "wind-power": [6, 6, 6] });
  expect(driver.getRefusal("add-die", { ship: "foe" }).code).toBe("not-her-move");
  expect(getWindPower(driver.runAction("add-die", {}, [1]))).toBe("storm-winds");
  expect(getWindPower(driver.runAction("add-die", { ship: "foe" }, [6]))).toBe("storm-winds");
  expect(getWindPower(driver.runAction("done").runAction("add-die", { ship: "foe" }, [1]))).toBe(
    "devastating-storm",
  );
  expect(getPhase(driver), "a side that passed may still respond").toBe("wind-power");
  driver.runAction("done", {}, {});
  expect(getPhase(driver)).toBe("movement");
  expect(battleOf(driver.fleet, "ship").figures[0].values.dice).toBe(3);
});

test("the loser may spend a ship's die on the power, but not on the direction", () => {
  const driver = beginBattle({}, { ship: "karve", foe: "snekkja" });
  expect(getPhase(driver)).toBe("wind-power");
  expect(
    driver.runAction("subtract-die", { ship: "foe" }, { "bonus-dice": [4] }).findEvent("wind-blows")
      .values.total,
  ).toBe(5);
});

test.each([
  [3, true],
  [4, false],
])("on turn 3 a changeable wind, with a %i, is rolled again: %s", (face, again) => {
  const driver = createRagnarokDriver({ ship: "karve" })
    .endTurn()
    .endTurn()
    .runAction("set-wind", { power: "changeable-winds" });
  driver.runAction("end-phase", {}, { "changeable-winds": [face] });
  expect([!!driver.findEvent("wind-stands"), !!driver.findEvent("wind-blows")]).toEqual([
    again,
    again,
  ]);
  expect(driver.view().title.values.turn).toBe(4);
});

test.each([
  ["storm-winds", 15, false],
  ["storm-winds", 14, true],
  ["devastating-storm", 17, false],
  ["devastating-storm", 16, true],
])("a knarr stays afloat on 10: in %s, %i brings Calamity: %s", (power, total, struck) => {
  const driver = createRagnarokDriver({ ship: "knarr", power }).runAction(
    "end-phase",
    {},
    createRollFaces("riding-the-storm", total, 18),
  );
  expect(driver.filterEvents("calamity").map(({ ship }) => ship)).toEqual(struck ? ["ship"] : []);
});

test("each Calamity does what it says, and is marked as a house rule", () => {
  const rollCalamity = (face) =>
    createRagnarokDriver({ power: "storm-winds" }).runAction(
      "end-phase",
      {},
      { ...createRollFaces("riding-the-storm", 3, 18), calamity: [face] },
    );
  expect(rollCalamity(1).muster.rowers).toMatchObject({ fit: 37, missing: 3 });
  expect(
    rollCalamity(3).runAction("set-wind", { power: "light-winds" }).summary.speed.text.values.sail,
  ).toBe(0);
  expect(rollCalamity(4).findNotice("rudderless")).toBeDefined();
  expect(rollCalamity(5).lost).toBe(1);
  expect(rollCalamity(6).findEvent("calamity").provenance).toBe("house");
});

test("the simple game rolls no wind", () => {
  const driver = createFleetDriver("ragnarok/karve")
    .add("foe", "ragnarok/karve")
    .setRules({ "no-wind": true });
  const { events, fleet } = run(
    driver.fleet,
    { action: "begin-battle", ship: "ship" },
    scriptedDice([1, 2, 3, 4, 5, 6]),
  );
  expect(events.at(-1).kind).toBe("has-initiative");
  expect(battleOf(fleet, "ship").wind).toBeUndefined();
});

test("with one Bonus Die added, 126 of 1,296 rolls raise a storm", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const ways = Object.groupBy(
    faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => a + b + c))),
    Number,
  );
  const storms = Object.values(ways).flatMap((totals) =>
    faces.flatMap((face) => {
      const driver = beginBattle({}).runAction(
        "done",
        {},
        { "wind-power": splitIntoThreeDice(totals[0]) },
      );
      return getWindPower(driver.runAction("add-die", {}, { "bonus-dice": [face] })) ===
        "storm-winds"
        ? totals
        : [];
    }),
  );
  expect(storms).toHaveLength(126);
});

test("a battle begun without positions says so, and goes on unmeasured", () => {
  const driver = beginBattle({}, { ship: "karve" });
  expect(driver.findEvent("not-measured")).toBeDefined();
  expect(driver.runAction("next-phase").findEvent("moves-forgone")).toBeDefined();
});
