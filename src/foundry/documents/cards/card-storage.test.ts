import { expect, test } from "vitest";
import { DAY, MAX_SPAN, YEAR } from "../../../core/engine/time-units.ts";
import { run, seededDice } from "../../../core/index.ts";
import { HIT_POINTS_CHANGE } from "../../../core/rules/characters/prompt-actions.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { computeStateDifference } from "../actors/state-diff.ts";
import { createReplayDice } from "../../platform/dice.ts";
import {
  abridgeEvents,
  decodeDice,
  deserializeCard,
  listDice,
  serializeCard,
} from "./card-storage.ts";

/** Advances a ship that has a full log. Dice avoid their extreme faces, so that it stays afloat. */
function runVoyage(seconds) {
  const { fleet } = createFleetDriver("large-sailing-ship")
    .runAction("provision", { days: 3650, food: "iron-rations", force: true })
    .setSail({ miles: 100_000 })
    .advanceDays(200);
  const command = { action: "advance", ship: "ship", seconds, unattended: true };
  const rollDie = seededDice(1);
  const dice = (sides) => Math.min(sides, Math.ceil(sides / 2) + rollDie(2) - 1);
  return { before: fleet, command, outcome: run(fleet, command, dice) };
}

test.each([30 * DAY, YEAR, MAX_SPAN])(
  "one ship's card for %i seconds is under 100 KB",
  (seconds) => {
    const { before, outcome } = runVoyage(seconds);
    const changes = [computeStateDifference(before.ships.ship, outcome.fleet.ships.ship)];
    const card = { ...abridgeEvents(outcome.events, 1), changes };
    const storedText = serializeCard(card);
    expect(Buffer.byteLength(JSON.stringify(storedText))).toBeLessThan(100_000);
    expect(deserializeCard(storedText)).toEqual(card);
    expect(card.abridged === undefined).toBe(seconds === 30 * DAY);
  },
);

test("the dice of an abridged card replay the same command", () => {
  const { before, command, outcome } = runVoyage(YEAR);
  const { events, abridged } = abridgeEvents(outcome.events, 1);
  expect(events.length).toBeLessThan(outcome.events.length);
  expect(events.at(-1).kind).toBe("time-passed");
  expect(decodeDice(abridged)).toEqual(listDice(outcome.events));
  expect(run(before, command, createReplayDice(decodeDice(abridged))).fleet).toEqual(outcome.fleet);
});

test("abridging keeps hit point changes and alarms, and marks a card with too many dice", () => {
  const throws = [{ sides: 6, faces: [1, 2, 3] }];
  const routineEvents = Array.from({ length: 9000 }, () => ({ weight: "routine", throws }));
  const required = [
    { kind: HIT_POINTS_CHANGE, weight: "routine", throws: [] },
    { kind: "fire", weight: "alarm", throws: [] },
  ];
  const { events, abridged } = abridgeEvents([...required, ...routineEvents], 1);
  expect(events.slice(0, 2)).toEqual(required);
  expect(abridged).toEqual({ dice: [6, 1], hasAllDice: false });
});

test("plain JSON from a released version is read, and corrupt text is not", () => {
  expect(deserializeCard('{"by":"Zoë"}')).toEqual({ by: "Zoë" });
  expect(deserializeCard("{")).toBeUndefined();
  expect(deserializeCard("deflate:!")).toBeUndefined();
});
