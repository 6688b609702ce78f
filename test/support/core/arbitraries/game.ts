import * as fc from "fast-check";
import { catalog, launch, ruleOptions, run, seededDice } from "../../../../src/core/index.ts";
import {
  createActionArbitrary,
  createWeightedCommandArbitrary,
  createCommandListArbitrary,
  SHIP_IDS,
} from "./command.ts";
import { bhakashalCommandsArbitrary } from "./bhakashal.ts";
import { gunneryCommandsArbitrary } from "./gunnery.ts";
import { ragnarokCommandsArbitrary } from "../ragnarok-driver.ts";
import { characterCommandsArbitrary } from "./characters.ts";
import { navalCombatCommandsArbitrary, prizeCommandsArbitrary } from "./naval-combat.ts";
import { secondEditionCommandsArbitrary } from "./second-edition.ts";
import { tradeCommandsArbitrary } from "./trade.ts";

export { SHIP_IDS };

function createVesselArbitrary(...books) {
  return fc.record({
    id: fc.constantFrom(...catalog().flatMap(({ id, book }) => (books.includes(book) ? [id] : []))),
    hull: fc.constantFrom(undefined, 60, 400),
  });
}

const hazardArbitrary = createWeightedCommandArbitrary({
  advance: 40,
  wait: 20,
  critical: 32,
  ignite: 24,
  "set-sail": 12,
  damage: 12,
});
const longAdvanceArbitrary = fc.record({
  action: fc.constant("advance"),
  ship: fc.constant("a"),
  seconds: fc.integer({ min: 1, max: 90 }).map((days) => days * 86_400),
  unattended: fc.boolean(),
});
const sightingArbitrary = createActionArbitrary("encounter").map((command) => [
  command,
  { action: "meet", ship: command.ship },
]);

/** A long route, sailed alone or in company, with weeks passing between the commands. */
const voyageArbitrary = fc
  .tuple(
    createActionArbitrary("lay-route"),
    fc.integer({ min: 50, max: 3000 }),
    fc.boolean(),
    fc.array(
      fc.oneof(
        { weight: 3, arbitrary: createWeightedCommandArbitrary({ wait: 60 }) },
        { weight: 1, arbitrary: longAdvanceArbitrary },
        { weight: 1, arbitrary: sightingArbitrary },
      ),
      { maxLength: 14, size: "max" },
    ),
  )
  .map(([{ legs = [] }, miles, together, rest]) => [
    { action: "lay-route", ship: "a", legs: [...legs, { miles }, ...legs] },
    { action: "sail-route", ship: "a" },
    ...(together ? [{ action: "join-company", ship: "b", target: "a" }] : []),
    ...rest.flat(),
  ]);

const optionsArbitrary = fc.record(
  Object.fromEntries(
    ruleOptions().map(({ id, choices }) => [id, fc.constantFrom(...(choices ?? [true, false]))]),
  ),
  { requiredKeys: [], noNullPrototype: true },
);

const feet = fc.oneof(fc.integer({ min: -100, max: 100 }), fc.integer({ min: -700, max: 700 }));
const positionsArbitrary = fc
  .tuple(feet, feet, fc.nat(23), fc.nat(23))
  .map(([x, y, a, b]) => ({ a: { x: 0, y: 0, heading: 15 * a }, b: { x, y, heading: 15 * b } }));

function createGameArbitrary(books, otherBooks, commandsArbitrary) {
  return fc.record({
    vessels: fc.tuple(createVesselArbitrary(...books), createVesselArbitrary(...otherBooks)),
    options: fc.oneof(fc.constant({}), optionsArbitrary),
    commands: commandsArbitrary,
    positions: fc.oneof(fc.constant({}), positionsArbitrary),
    seed: fc.integer(),
  });
}

const [FIRST, BHAKASHAL] = [["first-edition"], ["bhakashal"]];
const SECOND = ["second-edition"];
const PRIZE_BOOKS = [...FIRST, ...SECOND, ...BHAKASHAL];
const EVERY_BOOK = catalog().map(({ book }) => book);
const firstEditionCommandsArbitrary = fc.oneof(
  createCommandListArbitrary(hazardArbitrary),
  voyageArbitrary,
  gunneryCommandsArbitrary,
  navalCombatCommandsArbitrary,
);

export const characterGameArbitrary = fc.oneof(
  createGameArbitrary(FIRST, FIRST, characterCommandsArbitrary),
  createGameArbitrary(EVERY_BOOK, EVERY_BOOK, characterCommandsArbitrary),
);

/** Two ships, the rules in force, and a run of commands to play on them. */
export const gameArbitrary = fc.oneof(
  { weight: 7, arbitrary: createGameArbitrary(FIRST, FIRST, firstEditionCommandsArbitrary) },
  {
    weight: 1,
    arbitrary: createGameArbitrary(PRIZE_BOOKS, PRIZE_BOOKS, prizeCommandsArbitrary),
  },
  {
    weight: 1,
    arbitrary: createGameArbitrary([...FIRST, ...SECOND], FIRST, tradeCommandsArbitrary),
  },
  { weight: 2, arbitrary: createGameArbitrary(BHAKASHAL, BHAKASHAL, bhakashalCommandsArbitrary) },
  {
    weight: 2,
    arbitrary: createGameArbitrary(
      SECOND,
      SECOND,
      fc.oneof(
        secondEditionCommandsArbitrary,
        secondEditionCommandsArbitrary,
        firstEditionCommandsArbitrary,
      ),
    ),
  },
  {
    weight: 1,
    arbitrary: createGameArbitrary(["ragnarok"], ["ragnarok"], ragnarokCommandsArbitrary),
  },
  {
    weight: 1,
    arbitrary: createGameArbitrary(
      EVERY_BOOK,
      EVERY_BOOK,
      fc.oneof(
        firstEditionCommandsArbitrary,
        secondEditionCommandsArbitrary,
        bhakashalCommandsArbitrary,
        ragnarokCommandsArbitrary,
      ),
    ),
  },
  { weight: 1, arbitrary: characterGameArbitrary },
);

export function runGame(
  { vessels, options = {}, positions = {}, commands: gameCommands, seed },
  onStep = () => {},
  beforeStep = () => {},
) {
  const dice = seededDice(seed);
  let fleet = { ships: {}, crews: {}, rules: { options }, positions };
  for (const [index, { id, hull }] of vessels.entries()) {
    fleet = launch(fleet, id, { id: SHIP_IDS[index], hull });
  }
  for (const command of gameCommands) {
    beforeStep(fleet);
    const faces = [];
    const outcome = run(fleet, command, (sides) => {
      faces.push(dice(sides));
      return faces.at(-1);
    });
    onStep({ before: fleet, command, outcome, faces });
    if (outcome.ok) fleet = outcome.fleet;
  }
  return fleet;
}
