import * as fc from "fast-check";
import {
  createActionArbitrary,
  createWeightedCommandArbitrary,
  createCommandListArbitrary,
} from "./command.ts";

const [a, b] = [
  { ship: "a", target: "b" },
  { ship: "b", target: "a" },
];
const createTargetedArbitrary = (...ids) =>
  fc
    .tuple(
      fc.constantFrom(...ids).chain(createActionArbitrary),
      fc.constantFrom(a, b),
      fc.boolean(),
    )
    .map(([command, sides, force]) => Object.assign(command, sides, { force }));
const createInputlessArbitrary = (...ids) =>
  fc.record({ action: fc.constantFrom(...ids), ship: fc.constantFrom("a", "b") });
const advanceArbitrary = fc.oneof(
  createInputlessArbitrary("wait"),
  fc.constantFrom(60, 600, 3600).map((seconds) => ({ action: "advance", ship: "a", seconds })),
);
const createSequenceArbitrary = (opening, ...commandArbitraries) =>
  fc
    .tuple(
      opening,
      createCommandListArbitrary(
        fc.oneof(
          createWeightedCommandArbitrary({}),
          advanceArbitrary,
          advanceArbitrary,
          ...commandArbitraries,
        ),
      ),
    )
    .map((parts) => parts.flat());

const nightEvasionArbitrary = fc
  .constantFrom(a, b)
  .map((sides) => ({ action: "evade", ...sides, light: "dark-night" }));
const chaseArbitrary = createSequenceArbitrary(
  fc.constantFrom({ action: "sight-ship", ...a }, { action: "approach", ...a }),
  createTargetedArbitrary("approach", "withdraw", "hold-range", "evade", "set-range"),
  nightEvasionArbitrary,
);

const ramArbitrary = createSequenceArbitrary(
  fc.constant([
    { action: "fit-ram", ship: "a", fitted: true },
    { action: "ram", ...a, helmsman: 10, force: true },
  ]),
  createTargetedArbitrary("ram", "shear", "back-water", "grapple", "cut-loose", "board"),
  createInputlessArbitrary("capsize", "wait"),
);

const boardingArbitrary = createSequenceArbitrary(
  fc.constant([
    { action: "grapple", ...a, willing: true, force: true },
    { action: "board", ...a },
  ]),
  createTargetedArbitrary("board", "recall-boarders", "cut-loose"),
  createInputlessArbitrary("casualties", "fight-on", "fight-on", "strike-colours", "hoist-colours"),
  fc.constantFrom("a", "b").map((ship) => ({ action: "ignite", ship, cause: "pitch" })),
);

const createPrizeCommandArbitrary = (...ids) =>
  fc.constantFrom(...ids).map((action) => ({ action, ...a }));
const transferArbitrary = fc
  .record(
    {
      direction: fc.constantFrom("take", "give"),
      gold: fc.nat(50),
      food: fc.nat(20),
      water: fc.nat(20),
      sailors: fc.nat(2),
      prisoners: fc.nat(5),
    },
    { requiredKeys: [], noNullPrototype: true },
  )
  .map((amounts) => Object.assign(amounts, { action: "transfer" }, a));

export const prizeCommandsArbitrary = createSequenceArbitrary(
  fc.constantFrom(1, undefined).map((prizeCrew) => [
    { action: "open-purse", ship: "b" },
    { action: "grapple", ...a, force: true },
    { action: "strike-colours", ship: "b" },
    { action: "take-prize", ...a, prizeCrew, force: true },
  ]),
  createPrizeCommandArbitrary(
    "tow-prize",
    "sail-in-company",
    "part-company",
    "release-prize",
    "sell-ship",
  ),
  createInputlessArbitrary("set-sail", "set-sail", "make-port", "land-prisoners", "sell-own-ship"),
  transferArbitrary,
  fc.constant({ action: "advance", ship: "a", seconds: 3 * 86_400, unattended: true }),
);

const monsterArbitrary = createSequenceArbitrary(
  fc.constant([]),
  createInputlessArbitrary("sea-anchor", "assign", "monster-rams"),
  fc
    .constantFrom("sea-anchor", "go-aloft", "hull-save", "siege-attack")
    .chain(createActionArbitrary),
  createActionArbitrary("ram-monster").map((command) => Object.assign(command, { force: true })),
);

export const navalCombatCommandsArbitrary = fc.oneof(
  chaseArbitrary,
  ramArbitrary,
  boardingArbitrary,
  monsterArbitrary,
);
