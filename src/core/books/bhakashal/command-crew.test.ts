import { expect, test } from "vitest";
import { createBhakashalDriver } from "../../../../test/support/core/bhakashal-driver.ts";

const getLoyalty = (driver, bond) =>
  driver.runAction("check-loyalty", { bond }, [1]).getRolls("loyalty")[0].total - 50;

test("the example's dice generate the Chimera's crew", () => {
  const driver = createBhakashalDriver("small-merchant").runAction(
    "roll-crew",
    {},
    {
      "crew-size": [3],
      "mixed-crew": [1],
      "playable-group": [1, 4, 6],
      "captain-of-the-crew": [61],
      "officers-of-the-captain": [80],
      "captain-class": [3],
      "past-experience": [6, 5],
      "caster-level": [2],
      "caster-class": [1],
      "second-skill": [12, 16, 7],
    },
  );
  expect(driver.findEvent("hands-sign-on").values).toEqual({ count: 36, people: "Malu" });
  expect(driver.findEvent("captain-is").values).toEqual({
    level: 6,
    people: "Saan",
    officers: "Saan",
    class: { term: "mercenary" },
    permanent: 2,
    temporary: 3,
  });
  expect(driver.findEvent("caster-is").values).toEqual({
    level: 3,
    people: "Rakasta",
    class: "Phantasmist",
    permanent: 1,
    temporary: 2,
  });
  const shown = driver.events
    .filter(({ audience }) => audience !== "gm")
    .flatMap(({ throws }) => throws);
  expect(shown.map(({ label }) => label)).not.toContain("past-experience");
  expect(driver.fleet.ships.ship.trades).toMatchObject({ hunters: 2, fishermen: 1 });
  expect(driver.fleet.ships.ship.loyalty).toEqual(
    createBhakashalDriver("chimera-of-gorme").fleet.ships.ship.loyalty,
  );
});

test("the Chimera's captain has +10% with the crew and +15% with the officers, and its caster +4%", () => {
  const driver = createBhakashalDriver("chimera-of-gorme");
  const bonds = ["crew-to-captain", "officers-to-captain", "crew-to-caster", "crew-to-officers"];
  expect(bonds.map((bond) => getLoyalty(driver, bond))).toEqual([10, 15, 4, 0]);
  expect(
    getLoyalty(driver.runAction("set-command", { officersPeople: "malu" }), "crew-to-officers"),
  ).toBe(5);
});

test.each([
  ["small-barge", 3],
  ["small-galley", 4],
  ["small-merchant", 5],
  ["small-warship", 6],
])("a %s with twenty crew has a captain of level %i", (id, level) => {
  expect(
    createBhakashalDriver(id).runAction("roll-crew", { hands: 20 }, {}).findEvent("captain-is")
      .values.level,
  ).toBe(level);
});

test("one barge in four has a caster", () => {
  const rollCaster = (face) =>
    createBhakashalDriver("small-barge")
      .runAction("roll-crew", {}, { "caster-aboard": [face] })
      .findEvent("caster-is");
  expect([1, 2].map((face) => rollCaster(face) !== undefined)).toEqual([true, false]);
});

test.each([
  [2, 25],
  [3, 50],
])("a mixed crew with a d4 of %i is %i%% another people", (face, percent) => {
  const driver = createBhakashalDriver("small-longboat").runAction(
    "roll-crew",
    {},
    { "mixed-crew": [3], "crew-share": [face], "playable-group": [1, 2, 8] },
  );
  expect(driver.findEvent("crew-is-mixed").values).toEqual({ percent, people: "Urdyll" });
});

test("a ship cannot set out with no officer", () => {
  const driver = createBhakashalDriver("small-barge").runAction("muster", {
    role: "captain",
    count: 0,
  });
  expect(driver.getRefusal("set-sail")).toMatchObject({ code: "no-command-crew", forceable: true });
});
