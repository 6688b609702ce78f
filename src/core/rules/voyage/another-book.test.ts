import { expect, test } from "vitest";
import { advanceTime, reconcileShip } from "../../engine/scheduler.ts";
import { seededDice } from "../../engine/dice.ts";
import { CommandContext } from "../../engine/context.ts";
import { YEAR } from "../../engine/time-units.ts";
import { createCrew } from "../../engine/crew.ts";
import { createShipFields } from "../../engine/ship.ts";
import { updateVoyageState, SEA_ACTIONS, SEA_RULES } from "./index.ts";
import { createVoyageShipFields, VOYAGE } from "./state.ts";
import { summarizeSea } from "./summary.ts";

test("a book without first-edition hull points can use the voyage rules", () => {
  const hookResults = {
    getMilesPerDay: 30,
    getUsualMilesPerDay: 30,
    getRationCapacity: 0,
    getAccelerationRounds: 1,
  };
  const voyageHooks = new Proxy({}, { get: (_none, name) => () => hookResults[name] });
  const book = {
    id: "another",
    moduleKeys: new Set([VOYAGE]),
    vessels: [],
    processes: SEA_RULES,
    updateDerivedState: updateVoyageState,
    voyage: voyageHooks,
  };
  const ship = {
    book: book.id,
    ...createShipFields(createCrew({ sailors: 9, captain: 1 })),
    ...createVoyageShipFields(1000, "sea-rations"),
    processes: [],
  };
  const commandContext = new CommandContext(
    { ships: { ship: ship }, crews: {} },
    seededDice(3),
    () => book,
  );
  const driver = commandContext.getShip("ship");

  const inputs = { miles: 600, propulsion: "best", night: false, waters: "open-sea" };
  SEA_ACTIONS.find(({ id }) => id === "set-sail").resolve(driver, inputs);
  reconcileShip(driver);
  advanceTime(commandContext, [driver], YEAR, { unattended: true, stopWhenIdle: true });

  const days = commandContext.events.filter(({ kind }) => kind === "day-ends").length;
  expect(days).toBeGreaterThanOrEqual(19);
  expect(summarizeSea(driver)).toMatchObject({
    milesSailed: 600,
    inPort: true,
    stores: { seaRations: 1000 - 10 * days },
  });
  expect(commandContext.events.flatMap(({ throws }) => throws.map(({ label }) => label))).toEqual(
    expect.arrayContaining(["wind-force", "navigation", "encounter-check"]),
  );
});
