import { describe, expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const RIVAL = { vessel: "second-edition/cog", shipId: "rival", typeName: null, hands: 17 };
const ROWS = [
  { from: 1, to: 1, result: "3 <b>seals</b>" },
  { from: 2, to: 2, result: "Black Gull", link: "rival" },
  { from: 3, to: 3, result: "Giant shark" },
  { from: 4, to: 4, result: "Deleted rival", link: "deleted" },
];

describe.each(["first-edition/warship", "second-edition/cog", "bhakashal/small-merchant"])(
  "the encounter table of a leg, for %s",
  (catalogId) => {
    function createDriver(table = { formula: "1d4", rows: ROWS }, rival = RIVAL) {
      const driver = createFleetDriver(catalogId);
      driver.fleet.rules = { encounterTables: { straits: table }, encounterShips: { rival } };
      return driver.sailRoute([{ miles: 500, encounterTable: "straits" }]);
    }

    function rollSighting(driver, face) {
      driver.runAction("encounter", {}, { "leg-encounters": [face] });
      return driver.fleet.ships.ship.processes.find(({ kind }) => kind === "sighting");
    }

    test("reads text, counts and known creatures", () => {
      expect(rollSighting(createDriver(), 1)).toMatchObject({ label: "<b>seals</b>", count: 3 });
      expect(rollSighting(createDriver(), 3).what).toBe("giant-shark");
    });

    test("sights the linked ship, which is still linked after it is met", () => {
      const driver = createDriver();
      expect(rollSighting(driver, 2).label).toBe("Black Gull");
      driver.runAction("meet", {}, {});
      expect(driver.summary.stranger).toMatchObject({
        vessel: RIVAL.vessel,
        hands: 17,
        linkedShip: RIVAL,
      });
    });

    test("sights a merchant if the linked ship is absent or is the ship itself", () => {
      const merchant = { what: "merchant", label: "", linkedShip: null };
      expect(rollSighting(createDriver(), 4)).toMatchObject(merchant);
      expect(rollSighting(createDriver(undefined, { ...RIVAL, shipId: "ship" }), 2)).toMatchObject(
        merchant,
      );
    });

    test("falls back to the book's table if it is invalid, deleted or removed", () => {
      const deleted = createDriver();
      deleted.fleet.rules = {};
      const removed = createDriver().runAction("edit-leg", { leg: 1, encounterTable: "" });
      for (const driver of [createDriver({ formula: "1d6", rows: ROWS }), deleted, removed])
        expect(driver.runAction("encounter", {}, {}).getRolls("deep-encounters")).toHaveLength(1);
    });

    test("survives an edit of the leg's other inputs", () => {
      const driver = createDriver().runAction("edit-leg", { leg: 1, miles: 400 });
      expect(driver.summary.route.legs[0].encounterTable).toBe("straits");
    });
  },
);
