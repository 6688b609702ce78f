import { expect, test } from "vitest";
import { DAY } from "../../src/core/engine/time-units.ts";
import { battleOf, run, scriptedDice, seededDice, summarize } from "../../src/core/index.ts";
import { validateState, FleetSchema } from "../../src/core/api/fleet-schema.ts";
import format1 from "../fixtures/stored-formats/format-1.json" with { type: "json" };
import format2 from "../fixtures/stored-formats/format-2.json" with { type: "json" };

// These files are users' worlds. When the state changes, add a migration; never edit them.

test("ships and crews stored in format 1 open whole", () => {
  const kept = JSON.stringify(format1)
    .replaceAll('"format":1', '"format":3')
    .replace('"milesTenths"', '"markTenths"');
  expect(validateState(FleetSchema, format1)).toMatchObject({ ok: true, value: JSON.parse(kept) });
  expect(summarize(format1, "Actor.cog")).toMatchObject({
    milesSailed: 14,
    leaking: true,
    inPort: false,
    voyage: { miles: 120 },
    stores: { days: { food: 90, water: 90 } },
  });
  expect(summarize(format1, "Actor.galley")).toMatchObject({ hands: 75, burning: true });
});

test("they play on, and a voyage that was under way arrives", () => {
  const { fleet } = run(format1, { action: "advance", ship: "Actor.cog" }, scriptedDice([]));
  expect(summarize(fleet, "Actor.galley")).toMatchObject({ status: "sinking", burning: false });
  const week = { action: "advance", ship: "Actor.cog", seconds: 7 * DAY, unattended: true };
  const later = run(fleet, week, (sides) => Math.ceil(sides / 2)).fleet;
  expect(summarize(later, "Actor.cog")).toMatchObject({ milesSailed: 120, inPort: true });
});

test("ships of every book stored in format 2 open whole", () => {
  const expected = JSON.parse(JSON.stringify(format2).replaceAll('"format":2', '"format":3'));
  expect(validateState(FleetSchema, format2)).toMatchObject({ ok: true, value: expected });
  expect(summarize(format2, "Actor.cog")).toMatchObject({ hands: 26, purse: 500 * 200 });
  expect(battleOf(format2, "Actor.goose")).toMatchObject({ running: true, wind: { bearing: 0 } });
  const next = run(
    format2,
    { action: "next-phase", ship: "Actor.goose", force: true },
    seededDice(1),
  );
  expect(battleOf(next.fleet, "Actor.serpent")).not.toEqual(battleOf(format2, "Actor.serpent"));
});

test.each(["cog", "frigate", "trader", "merchant"])(
  "the %s of format 2 is at sea and on fire, and its fire runs its course",
  (name) => {
    const ship = `Actor.${name}`;
    const stored = summarize(format2, ship);
    expect(stored).toMatchObject({ burning: true, inPort: false, voyage: { miles: 600 } });
    const { fleet } = run(
      format2,
      { action: "advance", ship, seconds: 600, unattended: true },
      (sides) => sides,
    );
    const later = summarize(fleet, ship);
    expect(later.hull.value < stored.hull.value || !later.burning).toBe(true);
  },
);
