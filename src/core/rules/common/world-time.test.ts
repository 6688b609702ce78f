import { expect, test } from "vitest";
import { DAY } from "../../engine/time-units.ts";
import { run, scriptedDice } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

function createFleet(ship, shipCount) {
  const entries = Array.from({ length: shipCount }, (_, index) => [`ship${index}`, ship]);
  return { ships: Object.fromEntries(entries), crews: {} };
}

test("an advance of more than 10,000 ship-days is refused before any die is rolled", () => {
  const fleet = createFleet(createFleetDriver("warship").setSail().fleet.ships.ship, 500);
  const command = { action: "advance", ship: "ship0", seconds: "365 days", unattended: true };
  expect(run(fleet, command, scriptedDice([])).reason).toMatchObject({
    code: "too-many-ship-days",
    values: { ships: 500, days: 20 },
  });
});

test("500 ships can advance 20 days, and a wait stops there", () => {
  const inYard = createFleetDriver("warship", 40)
    .runAction("damage", { points: 25 })
    .runAction("repair-in-yard");
  const fleet = createFleet(inYard.fleet.ships.ship, 500);
  const runCommand = (command) => run(fleet, { ship: "ship0", ...command }, (sides) => sides);
  expect(runCommand({ action: "advance", seconds: 20 * DAY }).elapsed).toBe(20 * DAY);
  expect(runCommand({ action: "wait" }).elapsed).toBe(20 * DAY);
});

test("skip-time clears the world time of the ship and of those engaged with it", () => {
  const driver = createFleetDriver("warship")
    .add("other", "warship")
    .runAction("engage", { target: "other" });
  for (const ship of Object.values(driver.fleet.ships)) ship.worldTime = DAY;
  const { ships } = driver.runAction("skip-time").fleet;
  expect([ships.ship.worldTime, ships.other.worldTime]).toEqual([null, null]);
});
