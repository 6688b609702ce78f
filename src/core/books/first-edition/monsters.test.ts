import { expect, test } from "vitest";
import { ROUND } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

test.each([
  ["hill-giant", 3, [], 3],
  ["greater-boulder", 1, [], 6],
  ["horn-of-blasting", 1, [], 18],
  ["sow", 3, [], 1.5],
  ["earthquake", 1, [1, 2, 3, 4, 12], 22],
])("%s, %i times, has its siege value", (attacker, blows, faces, points) => {
  expect(
    createFleetDriver("warship").runAction("siege-attack", { attacker, blows }, faces).lost,
  ).toBe(points);
});

test.each([
  ["disintegrate", 19],
  ["acid", 8],
  ["lightning", 12],
])("thick wood saves against %s on %i", (against, needs) => {
  const getHullLost = (face) =>
    createFleetDriver("warship").runAction("hull-save", { against }, [face]).lost;
  expect([getHullLost(needs), getHullLost(needs - 1)]).toEqual([0, 2]);
});

test.each([
  ["rowboat", 20],
  ["sailing-boat", 15],
  ["warship", 10],
  ["large-sailing-ship", 5],
  ["troop-transport", 0],
])("a monster's ram capsizes a %s on %i%%", (vessel, percent) => {
  const driver = createFleetDriver(vessel).runAction("monster-rams", {}, [100]);
  expect(driver.getRolls("capsizing")[0].total).toBe(percent);
});

test("only its first ram can, and each does a point for ten hit points", () => {
  expect(createFleetDriver("warship").runAction("monster-rams", {}, [10]).summary.status).toBe(
    "sunk",
  );
  const driver = createFleetDriver("warship")
    .runAction("monster-rams", { hitPoints: 29 }, [11])
    .advanceSeconds(ROUND);
  expect(driver.runAction("monster-rams", { hitPoints: 10 }, []).lost).toBe(3);
  expect(driver.runAction("monster-rams", { firstRam: true }, [10]).summary.status).toBe("sunk");
});

test.each([
  ["lifeboat", 1],
  ["large-galley", 2],
  ["war-galley", 3],
  ["large-sailing-ship", 6],
])("a %s rams a gargantuan creature for %id6, and its save halves that", (vessel, dice) => {
  const ramMonster = (save) =>
    createFleetDriver(vessel).runAction("ram-monster", { force: true }, [
      10,
      ...Array(dice).fill(4),
      save,
    ]);
  expect(ramMonster(11).findEvent("rams-monster").values.damage).toBe(4 * dice);
  expect(ramMonster(12).findEvent("monster-dodges").values.damage).toBe(2 * dice);
});
