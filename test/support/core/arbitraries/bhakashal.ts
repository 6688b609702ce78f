import * as fc from "fast-check";
import {
  createWeightedCommandArbitrary,
  createCommandArbitrary,
  createCommandListArbitrary,
  getBookDescriptors,
} from "./command.ts";

const descriptors = getBookDescriptors("bhakashal/small-galley");
const createActionsArbitrary = (...ids) =>
  fc.oneof(...descriptors.filter(({ id }) => ids.includes(id)).map(createCommandArbitrary));
const bindToFirstShip = (arbitrary) => arbitrary.map((command) => ({ ...command, ship: "a" }));
const createAdvanceArbitrary = (...spans) =>
  fc.record({
    action: fc.constant("advance"),
    ship: fc.constant("a"),
    seconds: fc.constantFrom(...spans),
    unattended: fc.boolean(),
  });

const voyageArbitrary = fc
  .tuple(
    bindToFirstShip(createActionsArbitrary("install-goralupe", "roll-crew", "change-orders")),
    fc.integer({ min: 20, max: 3000 }),
    createCommandListArbitrary(
      fc.oneof(
        createWeightedCommandArbitrary({}, descriptors),
        bindToFirstShip(
          createActionsArbitrary(
            "set-rations",
            "set-stores",
            "hunt",
            "pilot",
            "meet",
            "change-orders",
          ),
        ),
        createAdvanceArbitrary(21_600, 86_400, 900_000, 3_000_000),
      ),
    ),
  )
  .map(([first, miles, rest]) => [
    first,
    { action: "wait", ship: "a" },
    { action: "set-stores", ship: "a", woodFeet: 20 },
    { action: "lay-route", ship: "a", legs: [{ miles }, { miles: 30, waters: "coastal" }] },
    { action: "sail-route", ship: "a" },
    ...rest,
  ]);

const attackArbitrary = fc
  .tuple(
    createActionsArbitrary("ram", "grapple", "cut-loose", "shoot", "volley", "shoot-bows"),
    fc.boolean(),
  )
  .map(([command, first]) => ({
    ...command,
    ...(first ? { ship: "a", target: "b" } : { ship: "b", target: "a" }),
    force: true,
  }));

const fightArbitrary = createCommandListArbitrary(
  fc.oneof(
    { weight: 3, arbitrary: attackArbitrary },
    createWeightedCommandArbitrary({ ignite: 40, damage: 40, "standing-orders": 20 }, descriptors),
    createAdvanceArbitrary(60, 180, 1200),
  ),
);

export const bhakashalCommandsArbitrary = fc.oneof(
  voyageArbitrary,
  fightArbitrary,
  createCommandListArbitrary(createWeightedCommandArbitrary({}, descriptors)),
);
