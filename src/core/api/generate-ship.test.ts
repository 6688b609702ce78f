import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  catalog,
  generate,
  launch,
  run,
  scriptedDice,
  seededDice,
  shipName,
  summarize,
} from "../index.ts";
import { validateState, FleetSchema } from "./fleet-schema.ts";

const vesselArbitrary = fc.constantFrom(...catalog().map(({ id }) => id));
const generateShip = (vessel, dice, options = {}) =>
  generate(undefined, vessel, { id: "ship", ...options }, dice);
const createNameFaces = (count) => Array.from({ length: 2 * count }, () => 1);

test("a first-edition ship is generated from the scripted dice", () => {
  // Hull 12d4; quality; two ballistae; crew quality; spare hands, marines and stores; a cargo, its
  // kind and its share of the hold; four officers.
  const hull = [4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 1, 1];
  const faces = [...hull, 16, 1, 2, 20, 4, 6, 1, 3, 5, 5, 3, 1, ...createNameFaces(4)];
  const fleet = generateShip("first-edition/large-sailing-ship", scriptedDice(faces));
  expect(summarize(fleet, "ship")).toMatchObject({
    hull: { value: 34, max: 34 },
    fitting: { quality: "good" },
    engines: [{ number: 1, kind: "ballista" }],
    // Its 20 sailors and three tenths more. Half of 90 days for 24 feeds 30 for 36.
    hands: 26,
    stores: { days: { food: 36, water: 36 } },
  });
  expect(fleet.ships.ship.crew).toMatchObject({
    quality: "crack",
    names: { captain: "Aldis Barrow", mates: "Aldis Barrow, Aldis Barrow" },
  });
  // Of its 15 loads, six more people take part of one. Half of the rest is of the goods that 13
  // gives, at 400 gp a load.
  expect(fleet.ships.ship.hold).toMatchObject([
    { kind: "fine-goods", count: 7, coppers: 7 * 400 * 200 },
  ]);
  expect(shipName(scriptedDice([3, 1]))).toBe("Black Albatross");
});

test("a Bhakashal ship has the text's crew procedure, and its length for hit points", () => {
  const fleet = generateShip("bhakashal/small-merchant", (sides) => (sides === 8 ? 3 : 1));
  // The example's d8 × 12 = 36 hands, who give a merchant a captain of level 6 and three second skills.
  expect(summarize(fleet, "ship")).toMatchObject({ hands: 36, hull: { max: 80 } });
  expect(fleet.ships.ship).toMatchObject({
    command: { captainClass: "mercenary", captainLevel: 6, casterLevel: 2 },
    trades: { handlers: 3 },
    cargo: { light: 7, supplies: 1 },
  });
});

test("every generated ship is valid, undamaged, repeatable and accepts commands", async () => {
  await fc.assert(
    fc.property(vesselArbitrary, fc.nat(), fc.constantFrom(0, 0, 150), (vessel, seed, hands) => {
      const fleet = generateShip(vessel, seededDice(seed), { hands });
      expect(validateState(FleetSchema, fleet)).toEqual({ ok: true, value: fleet });
      expect(generateShip(vessel, seededDice(seed), { hands })).toEqual(fleet);
      const now = summarize(fleet, "ship");
      expect(now).toMatchObject({ status: "afloat", speedFactor: 1, concerns: [] });
      // A boat that is asked to hold 150 says that the ship is crowded.
      expect(now.notices.filter(({ kind }) => hands === 0 || kind !== "crowded")).toEqual([]);
      expect(now.hands).toBeGreaterThanOrEqual(Math.max(1, hands));
      expect(run(fleet, { action: "advance", ship: "ship" }, seededDice(seed)).ok).toBe(true);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("generate does not mutate the fleet, and names invalid input", () => {
  const harbour = launch(undefined, "first-edition/raft", { id: "raft" });
  const before = structuredClone(harbour);
  const { ships } = generate(harbour, "ragnarok/karve", { id: "ship" }, seededDice(1));
  expect([harbour, ships.raft]).toEqual([before, before.ships.raft]);
  expect(() => generateShip("first-edition/ark", seededDice(1))).toThrow(
    /no ship "first-edition\/ark"/,
  );
  expect(() => generateShip("ragnarok/karve", seededDice(1), { hands: -1 })).toThrow(
    /hands must be/,
  );
});
