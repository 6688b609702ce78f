import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getVesselType as getBhakashalType } from "./books/bhakashal/state.ts";
import { getVesselType as getFirstEditionType } from "./books/first-edition/state.ts";
import { getVesselType as getRagnarokType } from "./books/ragnarok/state.ts";
import { getVesselType } from "./books/second-edition/vessels.ts";
import { lookUpVessel } from "./api/catalog.ts";
import { actions, launch, run, seededDice, summarize } from "./index.ts";
import { gameArbitrary, SHIP_IDS } from "../../test/support/core/arbitraries/game.ts";
import { createFleetDriver } from "../../test/support/core/fleet-driver.ts";

const TYPE_GETTERS = {
  "first-edition": getFirstEditionType,
  "second-edition": getVesselType,
  bhakashal: getBhakashalType,
  ragnarok: getRagnarokType,
};

/** Runs `callback` while the catalog entry of `ship` holds the figures of its design. */
function runWithDesignInCatalog(ship, callback) {
  const getType = TYPE_GETTERS[ship.book];
  const entry = getType({ ...ship, design: null });
  const originalEntry = { ...entry };
  Object.assign(entry, getType(ship));
  try {
    return callback();
  } finally {
    Object.assign(entry, originalEntry);
  }
}

/** Returns each command's outcome and ship "a"'s summary after it, without the design itself. */
function recordGame(initialFleet, commands, seed) {
  const dice = seededDice(seed);
  let fleet = initialFleet;
  return commands.map((command) => {
    const outcome = run(fleet, command, dice);
    fleet = outcome.fleet ?? fleet;
    const record = { outcome, summary: summarize(fleet, "a") };
    // A changed figure is marked "house", which a catalog entry's is not.
    return JSON.stringify(record, (key, value) =>
      key === "design" || key === "provenance" ? undefined : value,
    );
  });
}

test("a redesigned ship plays as a catalog ship with the same figures", async () => {
  const anyFactors = fc.array(fc.constantFrom(0.5, 1, 1.5, 3), { minLength: 12, maxLength: 12 });
  const crewCommands = ["hire-crew", "roll-crew", "provision"].map((action) => ({
    action,
    ship: "a",
  }));
  const testedBooks = new Set();
  await fc.assert(
    fc.property(
      gameArbitrary,
      anyFactors,
      ({ vessels, options, positions, commands, seed }, factors) => {
        // Ship "b" must not share the catalog entry that is patched.
        fc.pre(vessels[0].id !== vessels[1].id);
        const launchFleet = () =>
          vessels.reduce(
            (fleet, { id, hull }, index) => launch(fleet, id, { id: SHIP_IDS[index], hull }),
            {
              ships: {},
              crews: {},
              rules: { options },
              positions,
            },
          );
        const standardFleet = launchFleet();
        const figures = lookUpVessel(vessels[0].id).book.design.getDesignValues(
          standardFleet.ships.a,
        );
        const { inputs } = actions(standardFleet, "a").find(({ id }) => id === "redesign");
        const design = Object.fromEntries(
          inputs.map(({ name, min, max }, index) => [
            name,
            Math.min(max, Math.max(min, Math.round(figures[name] * factors[index]) + 0)),
          ]),
        );
        // These actions replace the design; `size-raft` derives it from the catalog entry that is patched.
        const gameCommands = [...crewCommands, ...commands].filter(
          ({ action }) => !["redesign", "standard-design", "size-raft"].includes(action),
        );
        const [catalogFleet, expected] = runWithDesignInCatalog(
          { ...standardFleet.ships.a, design },
          () => {
            const fleet = launchFleet();
            // Both games start with one fewer crew member per role, so that hiring has vacancies to fill.
            for (const role of Object.values(fleet.ships.a.crew.muster))
              role.fit -= Number(role.fit > 1);
            return [fleet, recordGame(fleet, gameCommands, seed)];
          },
        );
        // Nor must a sighted vessel, whose crew is counted from the catalog.
        fc.pre(!expected.some((record) => /vessel-(seen|surprises)/.test(record)));
        const ships = { ...catalogFleet.ships, a: { ...catalogFleet.ships.a, design } };
        expect(recordGame({ ...catalogFleet, ships }, gameCommands, seed)).toEqual(expected);
        testedBooks.add(ships.a.book);
      },
    ),
    { seed: 15, numRuns: 150, endOnFailure: true },
  );
  expect(testedBooks).toEqual(new Set(Object.keys(TYPE_GETTERS)));
});

test("a first-edition ship that needs 30 hands hires, berths and feeds them", () => {
  const driver = createFleetDriver("small-sailing-ship");
  driver.runAction("redesign", { handsNeeded: 30 }).runAction("hire-crew");
  expect(driver.muster).toMatchObject({
    sailors: { fit: 30 },
    lieutenants: { fit: 1 },
    mates: { fit: 2 },
  });
  const { ships } = driver.fleet;
  expect(lookUpVessel("first-edition/raft").book.voyage.getRegister(ships.ship).berths).toBe(34);
  expect(ships.ship.stores.water).toBe(30 * 34);
  expect(driver.summary.stores.days).toEqual({ food: 30, water: 30 });
  expect(driver.summary.speedFactor).toBe(1);
});

test("a galley's rowers and sailors scale with the hands needed", () => {
  const { muster } = createFleetDriver("small-galley")
    .runAction("redesign", { handsNeeded: 140 })
    .runAction("hire-crew");
  expect([muster.rowers.fit, muster.sailors.fit, muster.marines.fit]).toEqual([120, 20, 20]);
});

test("a second-edition ship hires its design's average crew and a tenth more", () => {
  const design = { averageCrew: 30, mostCrew: 50 };
  expect(
    createFleetDriver("second-edition/cog").runAction("redesign", design).runAction("hire-crew")
      .muster.sailors.fit,
  ).toBe(33);
});

test("a redesign at sea does not change the stores", () => {
  const driver = createFleetDriver("small-sailing-ship").setSail();
  const { stores } = driver.fleet.ships.ship;
  expect(driver.runAction("redesign", { handsNeeded: 30 }).fleet.ships.ship.stores).toEqual(stores);
});

test("a Bhakashal ship's hit points follow its length, and its rolled crew follows its hands", () => {
  const driver = createFleetDriver("bhakashal/small-merchant").runAction("redesign", {
    lengthOverall: 100,
    handsNeeded: 100,
  });
  expect(driver.summary.hull.max).toBe(100);
  // The printed 50 hands roll d8 x 12.
  expect(driver.runAction("roll-crew", {}, { "crew-size": [3] }).muster.sailors.fit).toBe(3 * 24);
});
