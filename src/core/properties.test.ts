import * as fc from "fast-check";
import { expect, test } from "vitest";
import { actions, catalog, run, seededDice } from "./index.ts";
import { validateState, FleetSchema } from "./api/fleet-schema.ts";
import { runGame } from "../../test/support/core/arbitraries/game.ts";
import { advanceInParts, splitArbitrary, sum } from "../../test/support/core/split-duration.ts";

const SEEDED = { seed: 20_270_105 };

test.each(catalog().flatMap(({ id, book }) => (book === "ragnarok" ? [] : [id])))(
  "%s, at sea and on fire, ends the same however time is split",
  async (id) => {
    await fc.assert(
      fc.property(splitArbitrary, fc.integer(), fc.boolean(), (parts, seed, burns) => {
        const partialCommands = [
          { action: "set-sail", miles: 2000 },
          ...(burns ? [{ action: "ignite" }] : []),
        ];
        const commands = partialCommands.map((command) => ({ ...command, ship: "a" }));
        const start = runGame({ vessels: [{ id }], commands, seed });
        expect(start.ships.a.processes.map(({ kind }) => kind)).toContain("voyage");
        expect(advanceInParts(start, parts, seed, true).fleet).toEqual(
          advanceInParts(start, [sum(parts)], seed, true).fleet,
        );
      }),
      { ...SEEDED, numRuns: 12 },
    );
  },
);

test.each(["first-edition/small-galley", "second-edition/trireme", "bhakashal/small-galley"])(
  "anything at all in a command is refused or resolved, never thrown: %s",
  async (vessel) => {
    const fleet = runGame({
      vessels: [{ id: vessel }, { id: "first-edition/raft" }],
      commands: [{ action: "hole", ship: "a" }],
      seed: 1,
    });
    const invalidCommandArbitrary = fc
      .constantFrom(...actions(fleet, "a"))
      .chain(({ id, inputs }) =>
        fc
          .dictionary(fc.constantFrom("force", "ship", ...inputs.map((i) => i.name)), fc.anything())
          .map((values) => ({ action: id, ship: "a", ...values })),
      );
    await fc.assert(
      fc.property(fc.oneof(invalidCommandArbitrary, fc.anything()), (command) => {
        const outcome = run(fleet, command, seededDice(1));
        expect(
          outcome.ok ? validateState(FleetSchema, outcome.fleet).ok : "code" in outcome.reason,
        ).toBe(true);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  },
);
