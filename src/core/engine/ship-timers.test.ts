import { expect, test } from "vitest";
import { launch, run, seededDice, summarize } from "../index.ts";
import { DAY, HOUR } from "./time-units.ts";

const COG = "first-edition/large-sailing-ship";

function runCommands(fleet, dice, ...commands) {
  return commands.reduce((before, command) => run(before, command, dice).fleet, fleet);
}

function advance(ship, seconds) {
  return { action: "advance", ship, seconds, unattended: true };
}

test("ships that sailed at different hours end the same, in one span or hour by hour", () => {
  const ships = ["a", "b", "c"].map((ship, index) => {
    const alone = launch(undefined, COG, { id: ship });
    const orders = [{ action: "set-sail", ship, miles: 900 }, advance(ship, 1 + 5000 * index)];
    return [ship, runCommands(alone, seededDice(index), ...orders).ships[ship]];
  });
  const start = { ships: Object.fromEntries(ships), crews: {} };
  const hours = Array.from({ length: (5 * DAY) / HOUR }, () => advance("a", HOUR));
  expect(runCommands(start, seededDice(1), advance("a", 5 * DAY))).toEqual(
    runCommands(start, seededDice(1), ...hours),
  );
});

test("a fleet that its owner has edited in place is read as it now stands", () => {
  const fleet = runCommands(launch(undefined, COG, { id: "a" }), seededDice(1), {
    action: "set-sail",
    ship: "a",
  });
  const { processes } = fleet.ships.a;
  const before = summarize(fleet, "a");
  processes.reverse();
  expect(summarize(fleet, "a").voyage).toEqual(before.voyage);
});
