import * as fc from "fast-check";
import { run, seededDice } from "../../../src/core/index.ts";

export const splitArbitrary = fc.array(
  fc.oneof(fc.nat(90), fc.nat(4000), fc.nat(300_000), fc.nat(1_500_000)),
  {
    minLength: 2,
    maxLength: 8,
  },
);
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Rolls the saves against death that are owed, since no time passes until they are answered. */
function answerSaves(fleet, dice) {
  let answered = fleet;
  for (const [ship, { personal, processes }] of Object.entries(fleet.ships)) {
    const actionIds = [
      personal.some((call) => call.for === "undertow" || call.for === "wreck") && "roll-for-all",
      processes.some(({ kind }) => kind === "saves") && "roll-saves",
    ];
    for (const action of actionIds.filter(Boolean)) {
      answered = run(answered, { action, ship }, dice).fleet;
    }
  }
  return answered;
}

/** Advances by each of `parts` seconds, resuming after every interrupt. */
export function advanceInParts(initialFleet, parts, seed, unattended) {
  const dice = seededDice(seed);
  let fleet = initialFleet;
  let interruptCount = 0;
  for (let seconds of parts) {
    do {
      const command = { action: "advance", ship: "a", seconds, unattended };
      const outcome = run(answerSaves(fleet, dice), command, dice);
      fleet = answerSaves(outcome.fleet, dice);
      seconds -= outcome.elapsed;
      if (seconds > 0) interruptCount += 1;
    } while (seconds > 0);
  }
  return { fleet, interruptCount };
}
