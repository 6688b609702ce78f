import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../core/engine/time-units.ts";
import { launch, run } from "../../../core/index.ts";
import { computeLagSeconds, computeShipClocks, limitRewind } from "./ship-clock.ts";

const rollMiddleFace = (sides) => Math.ceil(sides / 2);
const SET_SAIL = { action: "set-sail", miles: 5000 };
const createAdvance = (days) => ({ action: "advance", seconds: days * DAY, unattended: true });

/** A world of two ships. A command's fleet is its ship, its target and the ships engaged with it. */
function createWorld(secondsPerDay = DAY) {
  const vessel = "first-edition/large-sailing-ship";
  const { ships } = launch(launch(undefined, vessel, { id: "a" }), vessel, { id: "b" });
  const clock = { worldTime: 0, secondsPerDay };
  const getFleet = (ids) => ({
    ships: Object.fromEntries(ids.map((id) => [id, ships[id]])),
    crews: {},
  });
  function runCommand(shipId, inputs) {
    const command = { ...inputs, ship: shipId };
    const before = getFleet([shipId, ...ships[shipId].engaged, inputs.target ?? shipId]);
    const outcome = run(before, command, rollMiddleFace);
    expect(outcome.reason).toBeUndefined();
    const { fleet, worldSeconds } = computeShipClocks(before, command, outcome, clock);
    Object.assign(ships, fleet.ships);
    clock.worldTime += worldSeconds ?? 0;
    return worldSeconds;
  }
  const getLag = (shipId) => computeLagSeconds(getFleet(["a", "b"]), shipId, clock);
  return { ships, clock, runCommand, getLag };
}

test("two ships that each sail one day advance the world by one day", () => {
  const { runCommand, getLag } = createWorld();
  runCommand("a", SET_SAIL);
  runCommand("b", SET_SAIL);
  expect(runCommand("a", createAdvance(1))).toBe(DAY);
  expect([getLag("a"), getLag("b")]).toEqual([0, DAY]);
  expect(runCommand("b", createAdvance(1))).toBe(0);
  expect(getLag("b")).toBe(0);
});

test("a ship that is behind advances the world only by the excess", () => {
  const { runCommand, clock } = createWorld();
  runCommand("a", SET_SAIL);
  clock.worldTime = 2 * DAY;
  expect(runCommand("a", createAdvance(3))).toBe(DAY);
});

test("time in a shipyard advances the world", () => {
  const { runCommand } = createWorld();
  runCommand("a", { action: "damage", points: 6 });
  runCommand("a", { action: "repair-in-yard" });
  expect(runCommand("a", createAdvance(60))).toBe(60 * DAY);
});

test("an idle ship is never behind, and starts a voyage at the present world time", () => {
  const { runCommand, getLag, clock, ships } = createWorld();
  expect(runCommand("a", createAdvance(1))).toBeNull();
  clock.worldTime = 30 * DAY;
  expect(getLag("a")).toBe(0);
  runCommand("a", SET_SAIL);
  expect(ships.a.worldTime).toBe(30 * DAY);
});

test("a voyage stored without a world time continues from the present", () => {
  const { runCommand, getLag, clock, ships } = createWorld();
  runCommand("a", SET_SAIL);
  ships.a = { ...ships.a, worldTime: null };
  clock.worldTime = 9 * DAY;
  expect(getLag("a")).toBe(0);
  expect(runCommand("a", createAdvance(1))).toBe(DAY);
  expect(ships.a.worldTime).toBe(10 * DAY);
});

test("after the calendar is set back, a day at sea advances it by one day", () => {
  const { runCommand, clock } = createWorld();
  runCommand("a", SET_SAIL);
  clock.worldTime = -100 * DAY;
  expect(runCommand("a", createAdvance(1))).toBe(DAY);
});

test("engaged ships share the later of their times", () => {
  const { runCommand, getLag, ships } = createWorld();
  runCommand("a", SET_SAIL);
  runCommand("b", SET_SAIL);
  runCommand("a", createAdvance(2));
  runCommand("a", { action: "engage", target: "b" });
  expect(getLag("b")).toBe(0);
  expect(runCommand("b", createAdvance(1))).toBe(DAY);
  expect([ships.a.worldTime, ships.b.worldTime]).toEqual([3 * DAY, 3 * DAY]);
});

test("lag is measured in days of the world's calendar", () => {
  const { runCommand, getLag, clock } = createWorld(30 * HOUR);
  runCommand("a", SET_SAIL);
  clock.worldTime = 60 * HOUR;
  expect(getLag("a")).toBe(2 * DAY);
  expect(runCommand("a", createAdvance(2))).toBe(0);
});

test("an undo does not rewind the world past the time that another ship has reached", () => {
  expect(limitRewind(-5, 10, [])).toBe(-5);
  expect(limitRewind(-5, 10, [2, 8])).toBe(-2);
  expect(limitRewind(-5, 10, [12])).toBe(0);
  expect(limitRewind(3, 10, [12])).toBe(3);
});
