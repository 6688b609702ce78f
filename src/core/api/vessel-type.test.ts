import { expect, test } from "vitest";
import { GOLD } from "../rules/accounts/purse.ts";
import { catalog, run, seededDice, summarize } from "../index.ts";
import { deriveVesselType, launchVesselType, NEW_SHIP_ID } from "./vessel-type.ts";

const TRADER = {
  name: "Trader",
  basedOn: "first-edition/small-sailing-ship",
  hull: 24,
  design: { handsNeeded: 30, costGold: 1234 },
};

test.each(catalog().map(({ id }) => id))(
  "a type based on %s keeps its hull and length",
  (basedOn) => {
    const type = { name: "Custom", basedOn, hull: 9, design: { lengthOverall: 77 } };
    const generation = { rules: {}, handCount: 0, dice: seededDice(1) };
    for (const fleet of [launchVesselType(type), launchVesselType(type, generation)])
      expect(deriveVesselType(fleet.ships[NEW_SHIP_ID], "Custom")).toMatchObject(type);
  },
);

test("a ship has the crew of its type's design", () => {
  const standard = summarize(launchVesselType({ ...TRADER, design: {} }), NEW_SHIP_ID);
  const { hands } = summarize(launchVesselType(TRADER), NEW_SHIP_ID);
  expect(standard.hands).toBeLessThan(30);
  expect(hands).toBeGreaterThanOrEqual(30);
});

test("the shipyard sells a ship at its type's cost", () => {
  const command = { action: "buy-ship", ship: NEW_SHIP_ID };
  const { events } = run(launchVesselType(TRADER), command, seededDice(1));
  expect(events.find(({ kind }) => kind === "ship-bought").values.sum).toEqual({
    coppers: 1234 * GOLD,
  });
});
