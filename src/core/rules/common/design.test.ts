import * as fc from "fast-check";
import { expect, test } from "vitest";
import { actions, catalog, launch, run, seededDice, summarize } from "../../index.ts";
import { validateState, FleetSchema } from "../../api/fleet-schema.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

test("a design's stats apply until the standard design is restored", () => {
  const driver = createFleetDriver("large-sailing-ship").runAction("redesign", {
    sailMiles: "100",
    handsNeeded: 30,
  });
  // 20 sailors are a skeleton crew for 30, and currents take a fifth.
  expect(driver.setSail().advanceDays(3).summary.milesSailed).toBeCloseTo(
    3 * 100 * (2 / 3) * 0.8,
    0,
  );
  expect(driver.runAction("standard-design").summary.speed.milesPerDay).toBe(35 * 0.8);
  expect(driver.getRefusal("standard-design").code).toBe("already-standard");
});

test("engine positions scale with the deck length", () => {
  const driver = createFleetDriver("large-galley");
  const [{ at }] = driver.summary.engines;
  const [{ at: moved }] = driver.runAction("redesign", { lengthOverall: 270 }).summary.engines;
  expect(moved.ahead).toBe(2 * at.ahead);
});

test("a figure past its limit is refused", () => {
  expect(createFleetDriver("raft").getRefusal("redesign", { sailInches: 0 }).values.input).toEqual({
    input: "sailInches",
  });
});

test("any design within the limits gives a ship that works", async () => {
  const anyDesign = fc.constantFrom(...catalog()).chain(({ id }) => {
    const fleet = launch(launch(undefined, id, { id: "ship" }), id, { id: "foe" });
    const offers = actions(fleet, "ship");
    const { inputs } = offers.find((descriptor) => descriptor.id === "redesign");
    const figures = inputs.map(({ name, min, max }) => [name, fc.constantFrom(null, min, max)]);
    const orders = offers.map(({ id: action, inputs: asked }) => ({
      action,
      force: true,
      ...(asked.some(({ kind }) => kind === "ship") && { target: "foe" }),
    }));
    const often = ["set-sail", "row", "wait"].map((action) => ({ action }));
    const anyOrders = fc.array(fc.oneof(fc.constantFrom(...orders), fc.constantFrom(...often)));
    return fc.tuple(
      fc.constant(fleet),
      anyOrders,
      fc.record(Object.fromEntries(figures)),
      anyOrders,
    );
  });
  await fc.assert(
    fc.property(anyDesign, fc.nat(), ([start, before, design, after], seed) => {
      const dice = seededDice(seed);
      let fleet = start;
      for (const order of [...before, { action: "redesign", ...design }, ...after]) {
        fleet = run(fleet, { ...order, ship: "ship" }, dice).fleet ?? fleet;
        expect(validateState(FleetSchema, fleet).ok).toBe(true);
        JSON.stringify(summarize(fleet, "ship"), (key, value) => {
          if (Number.isNaN(value)) throw new Error(`${key} is not a number`);
          return value;
        });
      }
    }),
    { seed: 2, numRuns: 200 },
  );
});
