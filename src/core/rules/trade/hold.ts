/** The contents and free capacity of the hold. */
import { getEngineType } from "../gunnery/book-hooks.ts";
import { GUNNERY } from "../gunnery/state.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import type { VoyageView } from "../voyage/state.ts";
import { countPeopleToFeed } from "../characters/character-queries.ts";
import { type AccountsShip, type Goods, type Lot } from "../accounts/state.ts";
import { getExtraStoreLoads } from "../voyage/store-loads.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { GOODS } from "../../engine/port-state.ts";

export const COINS_TO_A_LOAD = 20_000;
/** A person and their baggage. House. */
const COINS_TO_A_PERSON = 2000;
export const MAX_LOTS = 40;

export function isGoods(lot: Lot): lot is Lot & { kind: Goods } {
  return GOODS.some((goodsKind) => goodsKind === lot.kind);
}

/** All values are in coins. People and engines count only beyond the ship's berths and mounts. */
export interface Stowage {
  capacity: number;
  cargo: number;
  people: number;
  stores: number;
  engines: number;
  free: number;
}

export function getHoldUsage(context: VoyageView): Stowage {
  const { coins: capacity, berths, mounts } = getVoyageHooks(context).getRegister(context.ship);
  let [cargo, engines] = [context.ship.repairLoads * COINS_TO_A_LOAD, 0];
  for (const { kind, count } of context.ship.hold) {
    if (kind !== "travellers") cargo += count * COINS_TO_A_LOAD;
  }
  if (hasModule(context, GUNNERY))
    for (const engine of context.ship.engines)
      engines += getEngineType(context, engine).weightCoins;
  for (const [type] of mounts) engines -= type.weightCoins;
  engines = Math.max(0, engines);
  const people = Math.max(0, countPeopleToFeed(context) - berths) * COINS_TO_A_PERSON;
  const stores = getExtraStoreLoads(context) * COINS_TO_A_LOAD;
  const free = capacity - cargo - people - stores - engines;
  return { capacity, cargo, people, stores, engines, free };
}

export function getFreeLoads(context: VoyageView): number {
  return Math.max(0, Math.floor(getHoldUsage(context).free / COINS_TO_A_LOAD));
}

/** Returns how many more people fit, in empty berths and then in the hold. */
export function getFreePersonCapacity(context: VoyageView): number {
  const empty =
    getVoyageHooks(context).getRegister(context.ship).berths - countPeopleToFeed(context);
  return (
    Math.max(0, empty) + Math.max(0, Math.floor(getHoldUsage(context).free / COINS_TO_A_PERSON))
  );
}

export type NewLot = Pick<Lot, "kind" | "count"> & Partial<Omit<Lot, "number">>;

export function createLot(ship: AccountsShip, rawInputs: NewLot): Lot {
  const blank = { name: "", coppers: 0, origin: "", tenths: 0, miles: 0, local: false };
  return {
    ...blank,
    eaten: null,
    bid: null,
    bands: null,
    ...rawInputs,
    number: ship.nextProcess++,
  };
}

/** Adds a lot to the hold, with no roll, payment or capacity check. */
export function stowLot(ship: AccountsShip, rawInputs: NewLot): Lot {
  const lot = createLot(ship, rawInputs);
  ship.hold.push(lot);
  return lot;
}

/**
 * Removes `count` loads from `lot`, and returns their share of its coppers. An empty lot is
 * deleted.
 */
export function removeFromLot(lots: Lot[], lot: Lot, count: number): number {
  const coppers = Math.floor((lot.coppers * count) / lot.count);
  lot.count -= count;
  lot.coppers -= coppers;
  if (lot.count === 0) lots.splice(lots.indexOf(lot), 1);
  return coppers;
}

/** Returns the lot with `number` or, if that is `null`, the first that satisfies `predicate`. */
export function findLot(
  lots: readonly Lot[],
  number: number | null,
  predicate: (lot: Lot) => boolean,
): Lot | undefined {
  return lots.find((lot) => (number === null ? predicate(lot) : lot.number === number));
}
