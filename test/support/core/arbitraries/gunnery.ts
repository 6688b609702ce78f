import * as fc from "fast-check";
import {
  createActionArbitrary,
  createWeightedCommandArbitrary,
  createCommandListArbitrary,
  SHIP_IDS,
} from "./command.ts";

const shipPairArbitrary = fc.constantFrom(SHIP_IDS, SHIP_IDS.toReversed());
const createOwnCommandArbitrary = (action, inputs = {}) =>
  fc
    .tuple(shipPairArbitrary, fc.record(inputs, { requiredKeys: [] }))
    .map(([[ship], inputValues]) => ({ action, ship, ...inputValues }));
const createAttackArbitrary = (action, inputs = {}) =>
  fc
    .tuple(shipPairArbitrary, fc.record(inputs, { requiredKeys: [] }))
    .map(([[ship, target], inputValues]) => ({ action, ship, target, ...inputValues }));

const engine = fc.integer({ min: 1, max: 3 });
const aim = fc.constantFrom("hull", "rigging", "crew", "engines");
const force = fc.constant(true);
const pitch = fc.boolean();

const commandArbitrary = fc.oneof(
  { weight: 5, arbitrary: createAttackArbitrary("shoot", { engine, aim, pitch, force }) },
  {
    weight: 3,
    arbitrary: createAttackArbitrary("volley", { feet: fc.constantFrom(60, 200, 600) }),
  },
  {
    weight: 5,
    arbitrary: createOwnCommandArbitrary("advance", {
      seconds: fc.constantFrom(240, 1800, 40_000),
    }),
  },
  { weight: 1, arbitrary: createAttackArbitrary("shoot-bows", { flaming: fc.boolean() }) },
  { weight: 1, arbitrary: createAttackArbitrary("train-engine") },
  {
    weight: 2,
    arbitrary: fc.oneof(
      createOwnCommandArbitrary("repair-engine"),
      createOwnCommandArbitrary("make-good"),
    ),
  },
  {
    weight: 3,
    arbitrary: fc.oneof(
      ...["cease-fire", "man-engines", "heat-pitch", "shoot-creature"].map((id) =>
        createOwnCommandArbitrary(id),
      ),
      ...["standing-orders", "set-wind", "drop-anchor"].map(createActionArbitrary),
    ),
  },
  { weight: 2, arbitrary: createWeightedCommandArbitrary({}) },
);

/** A critical takes a natural 20, so only a great many shots reach each of its results. */
const barrageArbitrary = fc
  .tuple(fc.constantFrom("hull", "rigging"), fc.constantFrom(1, 2, 3))
  .map(([part, hex]) =>
    Array.from({ length: 8 }, () => ({
      action: "shoot",
      ship: "a",
      target: "b",
      aim: part,
      hex,
      force: true,
    })),
  );

/** Whatever the two vessels are, each is given an engine, and one of them a hardpoint. */
export const gunneryCommandsArbitrary = fc
  .tuple(
    createActionArbitrary("add-engine"),
    createActionArbitrary("add-engine"),
    fc.constantFrom("hardpoint-light-ballista", "hardpoint-heavy-catapult"),
    barrageArbitrary,
    createCommandListArbitrary(commandArbitrary),
  )
  .map(([first, second, kind, barrage, rest]) => [
    { ...first, ship: "b" },
    { action: "remove-engine", ship: "a" },
    { ...second, ship: "a", kind },
    ...barrage,
    ...rest,
  ]);
