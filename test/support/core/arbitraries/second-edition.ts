import * as fc from "fast-check";
import {
  createWeightedCommandArbitrary,
  createCommandListArbitrary,
  getBookDescriptors,
} from "./command.ts";

const descriptors = getBookDescriptors("second-edition/cog");
const createInputlessArbitrary = (...ids) =>
  fc.record({ action: fc.constantFrom(...ids), ship: fc.constantFrom("a", "b") });
const attackArbitrary = fc
  .tuple(fc.constantFrom("ram", "shoot"), fc.constantFrom(["a", "b"], ["b", "a"]))
  .map(([action, [ship, target]]) => ({ action, ship, target, force: true }));
const advanceArbitrary = fc.record({
  action: fc.constant("advance"),
  ship: fc.constant("a"),
  seconds: fc.constantFrom(600, 4000, 90_000, 900_000),
});

const damageArbitrary = createCommandListArbitrary(
  fc.oneof(
    createWeightedCommandArbitrary(
      { damage: 80, cripple: 40, critical: 30, ignite: 20 },
      descriptors,
    ),
    createInputlessArbitrary(
      "patch-her",
      "repair-at-sea",
      "repair-in-yard",
      "manoeuvre",
      "check-seaworthiness",
    ),
    attackArbitrary,
    advanceArbitrary,
  ),
);

export const secondEditionCommandsArbitrary = fc.oneof(
  damageArbitrary.map((rest) => [{ action: "damage", ship: "a", points: 15 }, ...rest]),
  damageArbitrary.map((rest) => [{ action: "set-sail", ship: "a", miles: 900 }, ...rest]),
  createCommandListArbitrary(createWeightedCommandArbitrary({}, descriptors)),
);
