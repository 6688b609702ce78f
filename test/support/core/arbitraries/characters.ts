import * as fc from "fast-check";
import { ARMOURS, POSTS } from "../../../../src/core/engine/character-state.ts";
import {
  createActionArbitrary,
  createWeightedCommandArbitrary,
  createCommandArbitrary,
  createCommandListArbitrary,
  characterDescriptors,
} from "./command.ts";

const score = fc.integer({ min: 3, max: 18 });
const createCharacterArbitrary = (id) =>
  fc.record({
    id: fc.constant(id),
    str: score,
    dex: score,
    con: score,
    hp: fc.constantFrom(null, 8),
    load: fc.constantFrom(0, 60, 150, 400),
    armour: fc.constantFrom("no-armour", ...ARMOURS),
  });

/** They board before anything else happens, and so have the first numbers that the ship assigns. */
const who = fc.integer({ min: 1, max: 4 });
const bindToFirstShip = (arbitrary) => arbitrary.map((command) => ({ ...command, ship: "a" }));
const createCharacterCommandArbitrary = (...ids) =>
  fc
    .tuple(
      fc.oneof(
        ...characterDescriptors
          .filter(({ id }) => !ids.length || ids.includes(id))
          .map(createCommandArbitrary),
      ),
      who,
    )
    .map(([{ job: _job, ...command }, number]) => {
      const { inputs } = characterDescriptors.find(({ id }) => id === command.action);
      const named = inputs.some(({ name }) => name === "who") && { who: number };
      return { ...command, ...named, ship: "a" };
    });
const mishap = fc.constantFrom(
  [{ action: "collide", target: "b" }, { action: "roll-for-all" }],
  [{ action: "critical" }, { action: "critical" }],
  [{ action: "capsize" }, { action: "roll-for-all" }],
  [
    { action: "damage", points: 999 },
    { action: "advance", seconds: 9000, unattended: true },
  ],
  [
    { action: "launch-boat" },
    { action: "wait" },
    { action: "take-to-boat", target: "b", force: true },
  ],
  [
    { action: "set-sail", miles: 900 },
    { action: "set-wind", wind: "storm" },
  ],
  [{ action: "roll-for-all" }, { action: "wait" }],
);
const time = fc
  .constantFrom(60, 300, 3600, 20_000)
  .map((seconds) => ({ action: "advance", seconds }));

export const characterCommandsArbitrary = fc
  .tuple(
    fc.tuple(...["Ada", "Bran", "Cole", "Dara"].map(createCharacterArbitrary)),
    fc.array(fc.record({ who, post: fc.constantFrom(...POSTS) }), { maxLength: 4 }),
    createCommandListArbitrary(
      fc.oneof(
        { weight: 4, arbitrary: createCharacterCommandArbitrary() },
        {
          weight: 2,
          arbitrary: createCharacterCommandArbitrary(
            "jump",
            "climb",
            "take-wound",
            "confirm-death",
          ),
        },
        {
          weight: 2,
          arbitrary: createCharacterCommandArbitrary(
            "drop-gear",
            "sprint",
            "dive",
            "surface",
            "rescue",
          ),
        },
        { weight: 3, arbitrary: bindToFirstShip(time) },
        {
          weight: 2,
          arbitrary: mishap.map((mishapCommands) =>
            mishapCommands.map((command) => ({ ...command, ship: "a" })),
          ),
        },
        {
          weight: 1,
          arbitrary: fc.oneof(
            createWeightedCommandArbitrary({}),
            createActionArbitrary("clear"),
            createActionArbitrary("set-clock"),
          ),
        },
      ),
    ),
    fc.boolean(),
  )
  .map(([characters, posts, rest, overboard]) => [
    { action: "embark", ship: "a", characters, overboard: false },
    ...posts.map((post) => ({ action: "take-post", ship: "a", ...post })),
    ...(overboard
      ? [{ action: "embark", ship: "a", characters: characters.slice(1), overboard }]
      : []),
    ...rest.flat(),
  ]);
