import { expect, test } from "vitest";
import { DAY } from "../../engine/time-units.ts";
import { partyOf } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { getVesselType } from "./state.ts";

const getShipVesselType = (driver) => getVesselType(driver.fleet.ships.ship);

test.each([
  [10, 10, { complement: 1, capacityCoins: 10_000, costGold: 50, smallCraftSeats: 4 }],
  [15, 10, { complement: 2, capacityCoins: 15_000, costGold: 75, smallCraftSeats: 6 }],
  [40, 30, { complement: 12, capacityCoins: 120_000, costGold: 600, smallCraftSeats: 48 }],
])("a raft of %d by %d feet has %j and a hull of 5", (raftLengthFeet, raftBeamFeet, expected) => {
  const driver = createFleetDriver("raft").runAction("size-raft", { raftLengthFeet, raftBeamFeet });
  expect(getShipVesselType(driver)).toMatchObject(expected);
  expect(driver.summary.hull.max).toBe(5);
});

test("building takes d3 days per 100 square feet, and gives half the capacity", () => {
  const driver = createFleetDriver("raft").runAction("build-raft", { raftLengthFeet: 20 }, [2, 3]);
  expect(driver.getRolls("raft-building-days")[0].sides).toBe(3);
  expect(driver.getRefusal("set-sail", { miles: 10 }).code).toBe("cannot-move");
  expect(driver.advanceSeconds(5 * DAY - 1, {}).findEvent("raft-built")).toBeUndefined();
  expect(driver.advanceSeconds(1, {}).findEvent("raft-built")).toBeDefined();
  expect(getShipVesselType(driver)).toMatchObject({ complement: 2, capacityCoins: 10_000 });
  // 8 seats, and 5 more people at 2,000 coins each.
  expect(partyOf(driver.fleet, "ship").maxOccupants).toBe(13);
  expect(driver.setSail({ miles: 10 }).summary.voyage).not.toBeNull();
});

test("another vessel, an oversized raft and a raft with no builders are refused", () => {
  expect(createFleetDriver("rowboat").getRefusal("size-raft").code).toBe("not-a-raft");
  expect(createFleetDriver("rowboat").getRefusal("build-raft").code).toBe("not-a-raft");
  expect(createFleetDriver("raft").getRefusal("size-raft", { raftLengthFeet: 41 }).values.max).toBe(
    40,
  );
  const emptyRaft = createFleetDriver("raft").runAction("muster", { role: "rowers", count: 0 });
  expect(emptyRaft.getRefusal("build-raft").code).toBe("no-raft-builders");
});
