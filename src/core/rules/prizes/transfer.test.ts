import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  countEveryone,
  createSurrender,
  FOE,
  VESSEL_PAIRS,
} from "../../../../test/support/core/prize-driver.ts";
import { run, scriptedDice, tradeOf } from "../../index.ts";
import { GOLD } from "../accounts/purse.ts";
import { stowLot } from "../trade/hold.ts";

/** Sums the stored state directly. A Bhakashal ration is 3 units of food and 6 of water. */
function sumFleet(fleet) {
  const sumShips = (getValue) =>
    Object.values(fleet.ships).reduce((sum, ship) => sum + getValue(ship), 0);
  const sumLots = (key) => sumShips(({ hold }) => hold.reduce((sum, lot) => sum + lot[key], 0));
  return {
    coppers: sumShips(({ purse }) => purse?.coppers ?? 0),
    food: sumShips(
      ({ stores }) => stores.food ?? 3 * (stores["sea-rations"] + stores["iron-rations"]),
    ),
    water: sumShips(({ stores, book }) => stores.water * (book === "bhakashal" ? 1 : 6)),
    loads:
      sumLots("count") +
      sumShips(({ cargo = {} }) => Object.values(cargo).reduce((sum, count) => sum + count, 0)),
    cargoCost: sumLots("coppers"),
    people: countEveryone({ fleet }),
  };
}

const transferArbitrary = fc.record({
  direction: fc.constantFrom("take", "give"),
  gold: fc.nat(2000).map((coppers) => coppers / GOLD),
  food: fc.nat(40),
  water: fc.nat(40),
  sailors: fc.nat(2),
  prisoners: fc.constantFrom(0, 0, 0, 3),
  cargoSource: fc.constantFrom("none", "lot", "bulk"),
});

test.each(VESSEL_PAIRS)(
  "transfers between %s and %s create and lose nothing",
  async (own, other) => {
    const driver = createSurrender(own, other)
      .runAction("take-prize", FOE)
      .runAction("open-purse", { ship: "foe", sum: 100 });
    for (const ship of Object.values(driver.fleet.ships)) {
      stowLot(ship, { kind: "fine-goods", count: 7, coppers: 1000 });
      if (ship.cargo) ship.cargo.heavy = 3;
    }
    let acceptedCount = 0;
    await fc.assert(
      fc.property(fc.array(transferArbitrary, { minLength: 3 }), (transfers) => {
        let { fleet } = driver;
        for (const { cargoSource, ...amounts } of transfers) {
          const source = fleet.ships[amounts.direction === "take" ? "foe" : "ship"];
          const row = { lot: { lot: source.hold[0]?.number }, bulk: { weight: "heavy" } }[
            cargoSource
          ];
          const cargo = row ? [{ ...row, loads: 2 }] : [];
          const command = { action: "transfer", ship: "ship", ...FOE, ...amounts, cargo };
          const outcome = run(fleet, { ...command, force: true }, scriptedDice([]));
          if (outcome.ok) ({ fleet } = outcome);
          acceptedCount += Number(outcome.ok);
        }
        expect(sumFleet(fleet)).toEqual(sumFleet(driver.fleet));
      }),
      { numRuns: 20 },
    );
    expect(acceptedCount).toBeGreaterThan(5);
  },
);

test("money from a surrendered ship is profit, and opens a purse", () => {
  const driver = createSurrender().runAction("open-purse", { ship: "foe", sum: 24_000 });
  driver.runAction("transfer", { ...FOE, gold: 24_000 });
  expect(tradeOf(driver.fleet, "ship").purse).toMatchObject({
    coppers: 24_000 * GOLD,
    profit: 24_000 * GOLD,
  });
});

test("a transfer is refused beyond what is aboard, the hold or the reach, or without consent", () => {
  const driver = createSurrender();
  const { number: lot } = stowLot(driver.fleet.ships.foe, { kind: "fine-goods", count: 5 });
  const getCode = (inputs) => driver.getRefusal("transfer", { ...FOE, ...inputs })?.code;
  expect(getCode({})).toBe("nothing-to-transfer");
  expect(getCode({ gold: 1, force: true })).toBe("not-enough-aboard");
  expect(
    getCode({
      cargo: [
        { lot, loads: 3 },
        { lot, loads: 3 },
      ],
    }),
  ).toBe("not-enough-aboard");
  expect(getCode({ cargo: [{ lot }] })).toBe("no-room-in-hold");
  expect(getCode({ sailors: 1 })).toBe("transfer-refused");
  const strangers = createFleetDriver("large-sailing-ship").add("foe", "large-sailing-ship");
  expect(strangers.getRefusal("transfer", { ...FOE, food: 1 }).code).toBe("transfer-refused");
  strangers.setSail();
  expect(strangers.getRefusal("transfer", { ...FOE, food: 1, willing: true }).code).toBe(
    "not-alongside",
  );
});

test("a Bhakashal ship sells captured cargo for half of its base price", () => {
  const driver = createSurrender("bhakashal/small-merchant", "large-sailing-ship");
  const { number: lot } = stowLot(driver.fleet.ships.foe, { kind: "fine-goods", count: 5 });
  driver.runAction("transfer", { ...FOE, cargo: [{ lot }] }).runAction("sell-captured-cargo");
  expect(driver.summary.purse).toBe(1000 * GOLD);
});
