import { expect, test } from "vitest";
import { catalog } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const ENTRIES = [
  // vessel, best hull, hands, miles a day under sail
  ["raft", 5, 1, 12],
  ["rowboat", 4, 4, 18],
  ["lifeboat", 4, 4, 18],
  ["small-galley", 12, 90, 50],
  ["large-galley", 16, 250, 50],
  ["war-galley", 24, 405, 36],
  ["longship", 16, 75, 45],
  ["sailing-boat", 24, 1, 60],
  ["small-sailing-ship", 36, 10, 50],
  ["large-sailing-ship", 48, 20, 35],
  ["troop-transport", 52, 120, 50],
  ["warship", 42, 34, 50],
];

test("the book has twelve vessels, and the hardpoint rules add three", () => {
  const added = ["hardpoint-caravel", "hardpoint-carrack", "hardpoint-frigate"];
  expect(catalog().flatMap(({ id, book }) => (book === "first-edition" ? [id] : []))).toEqual(
    [...ENTRIES.map(([id]) => id), ...added].map((id) => `first-edition/${id}`),
  );
});

test.each(ENTRIES)("a %s has hull %d, %d hands and sails %d miles", (id, hull, hands, miles) => {
  expect(createFleetDriver(id).summary).toMatchObject({
    status: "afloat",
    hull: { value: hull, max: hull },
    hands,
    speedFactor: 1,
    speed: { milesPerDay: miles },
  });
});

test("a large galley has the 180 rowers of its entry, not the 200 its oars would seat", () => {
  expect(createFleetDriver("large-galley").muster.rowers.fit).toBe(180);
});

test("each full score of hands has a lieutenant and two mates", () => {
  expect(createFleetDriver("large-sailing-ship").muster).toMatchObject({
    captain: { fit: 1 },
    lieutenants: { fit: 1 },
    mates: { fit: 2 },
  });
  expect(createFleetDriver("small-sailing-ship").muster.lieutenants.fit).toBe(0);
});

test.each([
  ["unseaworthy", 37.5],
  ["average", 50],
  ["good", 50],
  ["excellent", 55],
])("a warship of %s quality makes %d miles a day", (quality, miles) => {
  expect(
    createFleetDriver("warship").runAction("fit-out", { quality }).summary.speed.milesPerDay,
  ).toBeCloseTo(miles);
});
