import * as fc from "fast-check";
import { expect, test } from "vitest";
import { previewOf, run, seededDice } from "../../index.ts";
import { createShipView } from "../../api/ship-view.ts";
import {
  createRagnarokDriver,
  createRollFaces,
} from "../../../../test/support/core/ragnarok-driver.ts";
import { getHullGapFeet } from "./geometry.ts";

const expectClosePosition = (x, y, heading) => ({
  x: expect.closeTo(x),
  y: expect.closeTo(y),
  heading,
});
/** Runs a move and returns the inches forward and to leeward. */
function runMove(driver, inputs = {}, faces = {}) {
  const { forward, slide } = driver
    .runAction("move", inputs, faces)
    .events.find(({ values }) => "forward" in values).values;
  return [forward, slide];
}

test.each([
  ["head to wind, under oars", 0, "best-speed", [7, 0]],
  ["head to wind, under sail", 0, "sail", [0, 0]],
  ["close-hauled", 45, "sail", [7, 2]],
  ["on a beam reach", 90, "best-speed", [12, 3]],
  ["on a beam reach, under oars", 270, "oars", [10, 0]],
  ["on a broad reach", 225, "sail", [12, 3]],
  ["running", 180, "sail", [14, 0]],
])("a snekkja in a moderate wind, %s", (_name, heading, drive, inches) => {
  expect(runMove(createRagnarokDriver({ heading }), { drive })).toEqual(inches);
});

test("a close-hauled knarr makes 1″ in a moderate wind, and a heavy one takes 5″ from oars", () => {
  expect(runMove(createRagnarokDriver({ ship: "knarr", heading: 45 }), { drive: "sail" })).toEqual([
    1, 1,
  ]);
  expect(runMove(createRagnarokDriver({ heading: 0, power: "heavy-winds" }))).toEqual([5, 0]);
});

test("10″ forward slides 2″, or 4″ rudderless, and an inch is five feet", () => {
  const driver = createRagnarokDriver({ heading: 90 });
  expect(runMove(driver, { inches: 10 })).toEqual([10, 2]);
  expect(driver.at()).toEqual(expectClosePosition(50, 10, 90));
  expect(
    runMove(createRagnarokDriver({ heading: 90 }).runAction("set-crew", { steered: false }), {
      inches: 10,
    }),
  ).toEqual([10, 4]);
});

test.each([
  ["moderate-winds", 135, 13, 180],
  ["moderate-winds", 90, 7, 90],
  ["heavy-winds", 180, 7, 180],
])("Rank 2 and an 8 on the dice in %s, %i° off it, is %i", (power, heading, total, after) => {
  const driver = createRagnarokDriver({ power, heading }).runAction("set-crew", { rank: 2 });
  driver.runAction("move", { helm: "to-starboard" }, createRollFaces("turning", 8));
  expect([driver.getRolls("turning")[0].total, driver.at().heading]).toEqual([total, after]);
});

test.each([
  ["snekkja", 160],
  ["karve", 108],
  ["knarr", 56],
])("a %s turns on %i of 216 unmodified rolls", (driver, count) => {
  const { fleet } = createRagnarokDriver({ ship: driver, power: null });
  const turned = Array.from({ length: 216 }).filter((_, n) => {
    const faces = [1, 6, 36].map((unit) => (Math.floor(n / unit) % 6) + 1);
    return (
      run(fleet, { action: "move", ship: "ship", helm: "to-port" }, () => faces.pop()).fleet
        .positions.ship.heading === 135
    );
  });
  expect(turned).toHaveLength(count);
});

test("a readied Bonus Die is added to one roll, and is back next turn", () => {
  const driver = createRagnarokDriver({ power: null }).runAction("ready-die");
  expect(driver.getRefusal("ready-die").code).toBe("no-bonus-dice");
  driver.runAction("move", { helm: "to-port" }, [4, 2, 2, 1]);
  expect(driver.findEvent("roll-made").values.total).toBe(9);
  expect(driver.findEvent("wyrd-matches").values.face).toBe(2);
  expect(driver.endTurn().runAction("ready-die").findEvent("die-readied").values.count).toBe(1);
});

test("after 14″, with its sail furled in a moderate wind, a ship moves 10, 6, 3 and 3", () => {
  const driver = createRagnarokDriver().runAction("move");
  expect([1, 2, 3, 4].map(() => runMove(driver.endTurn(), { drive: "coasting" })[0])).toEqual([
    10, 6, 3, 3,
  ]);
});

test("a ship cannot stop short unless it backs its oars, on a Seafaring roll", () => {
  const createMovingShip = () => createRagnarokDriver().runAction("move").endTurn();
  expect(createMovingShip().getRefusal("move", { inches: 9 })).toMatchObject({
    code: "beyond-her-reach",
    values: { least: 10, most: 14 },
  });
  expect(runMove(createMovingShip(), { inches: 2, force: true })).toEqual([2, 0]);
  expect(
    runMove(createMovingShip(), { drive: "backing-oars" }, createRollFaces("backing-oars", 6))[0],
  ).toBe(0);
  expect(
    runMove(createMovingShip(), { drive: "backing-oars" }, createRollFaces("backing-oars", 5))[0],
  ).toBe(10);
});

test("without wind a ship moves any distance up to its Speed, and does not slide", () => {
  const driver = createRagnarokDriver({ power: null, heading: 90 });
  expect([runMove(driver), runMove(driver.endTurn(), { inches: 0 })]).toEqual([
    [10, 0],
    [0, 0],
  ]);
});

test.each([
  [40, 10],
  [37, 10],
  [36, 9],
  [32, 8],
  [0, 0],
])("%i oarsmen give a snekkja %i″", (count, inches) => {
  const driver = createRagnarokDriver({ power: "becalmed" }).runAction("muster", {
    role: "rowers",
    count,
  });
  expect(runMove(driver)[0]).toBe(inches);
});

test("forecastlemen take empty oars, under standing orders", () => {
  const driver = createRagnarokDriver({ power: "becalmed" })
    .runAction("muster", { role: "rowers", count: 32 })
    .runAction("muster", { role: "marines", count: 8 });
  expect(driver.summary.speed.text.values.speed).toBe(10);
  expect(driver.disableStandingOrders().summary.speed.text.values.speed).toBe(8);
});

test("with its mast down, or in a storm, a ship has only its oars", () => {
  for (const driver of [
    createRagnarokDriver().runAction("unstep-mast"),
    createRagnarokDriver({ power: "storm-winds" }),
  ]) {
    expect(driver.getRefusal("move", { drive: "sail" }).code).toBe("no-sail-to-set");
    expect(runMove(driver)).toEqual([10, 0]);
  }
});

test("10° short of running is running, unless the table plays by the degree", () => {
  expect(runMove(createRagnarokDriver({ heading: 170 }))).toEqual([14, 0]);
  expect(
    runMove(
      createRagnarokDriver({ heading: 170 }).setRules({ "longship-headings": "by-the-degree" }),
    ),
  ).toEqual([12, 3]);
});

test("the side with the initiative moves first, each ship once, and then missiles fly", () => {
  const driver = createRagnarokDriver();
  expect(driver.getRefusal("move", { ship: "foe" }).code).toBe("not-her-move");
  expect(driver.runAction("move").getRefusal("move").code).toBe("has-moved");
  expect(driver.runAction("move", { ship: "foe" }).phase()).toBe("missiles");
});

const moveArbitrary = fc.record({
  heading: fc.nat(359),
  wind: fc.nat(359),
  foeAt: fc.record({
    x: fc.integer({ min: -90, max: 90 }),
    y: fc.integer({ min: -90, max: 90 }),
    heading: fc.nat(359),
  }),
  helm: fc.constantFrom("to-port", "hold-course", "to-starboard"),
  drive: fc.constantFrom("best-speed", "sail", "oars"),
  seed: fc.integer(),
});
const SEEDED = { seed: 793, numRuns: 200 };

function rotatePosition({ x, y, heading }, degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos, heading: (heading + degrees) % 360 };
}

function simulateMove(
  { heading, wind, foeAt, seed, ...orders },
  degrees = 0,
  reading = "eight-points",
) {
  const driver = createRagnarokDriver({
    heading: (heading + degrees) % 360,
    foeAt: rotatePosition(foeAt, degrees),
  });
  const { fleet } = driver
    .setRules({ "longship-headings": reading })
    .runAction("set-wind", { degrees: (wind + degrees) % 360 });
  const command = { action: "move", ship: "ship", ...orders };
  return {
    before: fleet,
    preview: previewOf(fleet, command),
    ...run(fleet, command, seededDice(seed)),
  };
}

test.each([
  ["eight-points", 45],
  ["by-the-degree", 1],
])("turning the wind and the ships together changes nothing: %s", async (reading, step) => {
  let stopped = 0;
  await fc.assert(
    fc.property(moveArbitrary, fc.nat(360 / step - 1), (move, steps) => {
      const [plain, turned] = [
        simulateMove(move, 0, reading),
        simulateMove(move, steps * step, reading),
      ];
      const { x, y, heading } = rotatePosition(plain.fleet.positions.ship, steps * step);
      expect(turned.fleet.positions.ship).toEqual({
        x: expect.closeTo(x, 0),
        y: expect.closeTo(y, 0),
        heading,
      });
      expect(turned.events).toEqual(plain.events);
      stopped += plain.events.some(({ kind }) => kind === "brought-up");
    }),
    SEEDED,
  );
  expect(stopped).toBeGreaterThan(5);
});

test("a move ends at the previewed position, and a straight move never enters another hull", async () => {
  const getGapFeet = (fleet) =>
    getHullGapFeet(createShipView(fleet, "ship"), createShipView(fleet, "foe"));
  await fc.assert(
    fc.property(moveArbitrary, (move) => {
      const { before, preview, fleet, events } = simulateMove(move, 0, "by-the-degree");
      const missed = events.some(({ kind }) => kind === "roll-missed");
      expect(preview.tracks[Number(missed)].path.at(-1)).toEqual(fleet.positions.ship);
      if (move.helm === "hold-course" && getGapFeet(before) > 1)
        expect(getGapFeet(fleet)).toBeGreaterThan(0);
    }),
    SEEDED,
  );
});
