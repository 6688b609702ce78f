/** Steps for randomly generating a ship. No text gives these, so all are house. */
import { createFormula } from "../../engine/dice.ts";
import type { ShipContext } from "../../engine/context.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import { countFit, type Crew, HAND_ROLES, OFFICER_ROLES, ROLES } from "../../engine/crew.ts";
import { createFullMagazine } from "../gunnery/deck-positions.ts";
import { getEngineType } from "../gunnery/book-hooks.ts";
import type { GunneryContext } from "../gunnery/state.ts";
import { getFreeLoads, stowLot } from "../trade/hold.ts";
import { GOLD } from "../accounts/purse.ts";
import { CARGO_TYPE, GOLD_A_LOAD } from "../trade/tables.ts";
import { getRequiredOfficers } from "../voyage/officers.ts";
import { FOODS, type VoyageContext } from "../voyage/state.ts";

export const CREW_QUALITY: Table<Crew["quality"]> = {
  id: "rolled-crew",
  formula: createFormula(1, 20),
  rows: createRowsUpTo(
    1,
    "house",
    [1, "landlubber"],
    [5, "green"],
    [15, "average"],
    [19, "trained"],
    [20, "crack"],
  ),
};

/** Returns a function that scales an amount by one rolled fraction, from 50% to 100%. */
export function rollShare(context: ShipContext, label: string): (whole: number) => number {
  const tenths = context.roll(label, createFormula(1, 6, 4));
  return (whole) => Math.ceil((whole * tenths) / 10);
}

/** Removes each standard engine on 1 in 6. */
export function rollArmament(context: GunneryContext): void {
  const { ship } = context;
  ship.engines = ship.engines
    .filter(() => context.roll("armament", createFormula(1, 6)) > 1)
    .map((engine, index) => ({ ...engine, number: index + 1 }));
  ship.magazine = createFullMagazine(ship.engines.map((engine) => getEngineType(context, engine)));
}

/** Adds marines until the crew has at least `hands` fit hands. */
export function fillWithMarines({ crew }: ShipContext, hands: number): void {
  crew.muster.marines.fit += Math.max(0, hands - countFit(crew, HAND_ROLES));
}

/** Rolls the crew, adds the required officers, and scales the stores. */
export function rollCompany(context: VoyageContext, hands: number, max: number = Infinity): void {
  const { crew, ship } = context;
  const { sailors, marines } = crew.muster;
  const standard = countFit(crew, ROLES);
  crew.quality = context.rollOnTable(CREW_QUALITY).result;
  const spare = Math.floor(
    (sailors.fit * context.roll("spare-hands", createFormula(1, 6, -1))) / 10,
  );
  // An encounter's `hands` have been fitted to the berths, so spare sailors must not exceed them.
  const spareLimit = hands > 0 ? hands - countFit(crew, HAND_ROLES) : Infinity;
  sailors.fit += Math.max(
    0,
    Math.min(spare, spareLimit, max - countFit(crew, ["rowers", "sailors"])),
  );
  marines.fit = rollShare(context, "marines")(marines.fit);
  fillWithMarines(context, hands);
  const needed = getRequiredOfficers(crew);
  for (const role of OFFICER_ROLES) {
    crew.muster[role].fit = Math.max(needed[role], role === "captain" ? crew.muster[role].fit : 0);
  }
  // Scale the stores up for an encounter crew that is larger than standard.
  const mouths = Math.max(1, hands > 0 ? countFit(crew, ROLES) / standard : 1);
  const share = rollShare(context, "stores");
  for (const store of [...FOODS, "water"] as const) {
    ship.stores[store] = share(Math.ceil(ship.stores[store] * mouths));
  }
}

/** On 4 in 6, stows a cargo at its base price in the free hold space. */
export function rollCargo(context: VoyageContext): void {
  const room = getFreeLoads(context);
  if (room === 0 || context.roll("cargo", createFormula(1, 6)) <= 2) return;
  const kind = context.rollOnTable(CARGO_TYPE).result;
  const count = rollShare(context, "cargo")(room);
  stowLot(context.ship, { kind, count, coppers: count * GOLD_A_LOAD[kind] * GOLD });
}
