import { expect, test } from "vitest";
import { createBhakashalDriver } from "../../../../test/support/core/bhakashal-driver.ts";

/** Three archers shoot at `vessel`, and two of them hit. */
function shootArrows(vessel, flaming, faces = {}) {
  const inputs = { ship: "foe", target: "ship", archers: 3, flaming };
  return createBhakashalDriver(vessel)
    .add("foe", "bhakashal/small-warship")
    .runAction("shoot-bows", inputs, { archery: [20, 20, 1], ...faces });
}

test.each([
  ["large-rowboat", false, { "hull-damage": [2, 3] }, 5],
  ["large-rowboat", true, { "hull-damage": [2, 3] }, 7],
  ["small-merchant", false, {}, 0],
  ["small-merchant", true, {}, 2],
])("two arrows that hit a %s (flaming: %s)", (vessel, flaming, faces, expectedDamage) => {
  expect(shootArrows(vessel, flaming, faces).lost).toBe(expectedDamage);
});

test.each([
  [false, 0],
  [true, 1],
])(
  "an arrow's roll of 3 kills a hand only with the +1 for fire (flaming: %s)",
  (flaming, deadCount) => {
    expect(
      shootArrows("small-merchant", flaming, { "arrow-kills": [3, 2] }).muster.sailors.dead,
    ).toBe(deadCount);
  },
);

test("a sword damages a rowboat, and a ship only when the GM forces it", () => {
  const sword = { dieSides: 8 };
  expect(createBhakashalDriver("large-rowboat").runAction("weapon-hit", sword, [7]).lost).toBe(7);
  expect(createBhakashalDriver("small-barge").getRefusal("weapon-hit", sword).code).toBe(
    "immune-to-regular-weapons",
  );
  expect(
    createBhakashalDriver("small-barge").runAction("weapon-hit", { ...sword, force: true }, [7])
      .lost,
  ).toBe(7);
});

test("the summary gives the weapon speed of each kind of mounted engine", () => {
  const getSpeeds = (vessel) =>
    createBhakashalDriver(vessel).summary.battery.flatMap(({ label, text }) =>
      text.values.speed ? [[label, text.values.speed]] : [],
    );
  expect(getSpeeds("small-merchant")).toEqual([
    ["ballista-speed", 8],
    ["catapult-speed", 10],
  ]);
  expect(getSpeeds("large-barge")).toEqual([["ballista-speed", 8]]);
});
