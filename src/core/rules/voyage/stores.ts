/** Daily consumption of food and water, and how long the stores will last. */
import type { ShipContext } from "../../engine/context.ts";
import { createTermValue, type Values } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { countPeopleToFeed } from "../characters/character-queries.ts";
import { STOP_FOR } from "./options.ts";
import {
  getCompanyValue,
  getPoweredConsorts,
  isTowing,
  TOWING_SPEED_FACTOR,
  getDetourTenthsLeft,
  getTenthsSailed,
  getVoyage,
} from "./voyage-progress.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import type { DailyIntake } from "./starvation.ts";
import type { VoyageContext, Leg, VoyageShip, Stores, VoyageView } from "./state.ts";

/** One barrel supplies five people for a week. */
export const RATIONS_TO_A_BARREL = 35;
/** Each week of eating the cargo removes a tenth of its value. */
const DAYS_IN_A_CARGO = 70;
/** The mean of d4 × 5%. */
const USUAL_CURRENT_PERCENT = 12.5;

function getDailyRations(context: VoyageView, mouths: number = countPeopleToFeed(context)): number {
  return Math.ceil(mouths / (context.ship.stores.ration === "half-rations" ? 2 : 1));
}

export function getFoodRations(stores: Stores): number {
  return stores["sea-rations"] + stores["iron-rations"];
}

/** All edible cargo is consumed concurrently: the GM's `cargoGold` and the lots in the hold. */
function getCargoDaysLeft({
  stores: { eatCargo, cargoGold, cargoDays },
  hold,
}: VoyageShip): number {
  if (!eatCargo) return 0;
  const days = [...(cargoGold > 0 ? [cargoDays] : []), ...hold.flatMap(({ eaten }) => eaten ?? [])];
  return DAYS_IN_A_CARGO - Math.min(DAYS_IN_A_CARGO, ...days);
}

/** A partial week counts as a full week. */
export function getValueAfterEating(worth: number, daysEaten: number): number {
  return (worth * Math.max(0, 10 - Math.ceil(daysEaten / 7))) / 10;
}

export function getEdibleCargoGold({ cargoGold, cargoDays }: Stores): number {
  return getValueAfterEating(cargoGold, cargoDays);
}

function consumeCargo(context: VoyageContext): void {
  const { stores, hold } = context.ship;
  if (stores.cargoGold > 0 && ++stores.cargoDays % 7 === 1)
    context.emitEvent("cargo-eaten", { gold: getEdibleCargoGold(stores) });
  for (const lot of hold) {
    if (lot.eaten === null || lot.eaten >= DAYS_IN_A_CARGO || ++lot.eaten % 7 !== 1) continue;
    context.emitEvent("lot-eaten", {
      what: lot.name || createTermValue(lot.kind),
      percent: getValueAfterEating(100, lot.eaten),
    });
  }
}

/**
 * Returns the whole days that the stores will last at the current ration, or `null` with nobody
 * aboard.
 */
export function getDaysOfStores(context: VoyageView): { food: number; water: number } | null {
  const [{ stores }, requiredRations] = [context.ship, getDailyRations(context)];
  if (requiredRations === 0) return null;
  return {
    food: Math.floor(getFoodRations(stores) / requiredRations) + getCargoDaysLeft(context.ship),
    water: Math.floor(stores.water / requiredRations),
  };
}

/** Returns the days left on the route in ordinary weather, or `null` if the ship cannot sail it. */
export function getDaysToPort(context: VoyageView): number | null {
  const { ship } = context;
  const { legs, sailed } = ship.route;
  if (sailed || legs.length === 0) return null;
  const voyage = getVoyage(ship);
  const company = voyage
    ? getPoweredConsorts(context)
    : [{ context, voyage: { by: "best", night: true } as const }];
  const getSlowestMilesPerDay = (open: boolean): number =>
    Math.min(
      ...company.map(
        ({ context: consort, voyage: { by, night } }) =>
          getVoyageHooks(consort).getUsualMilesPerDay(consort, { by, night: night && open }) *
          (isTowing(consort) ? TOWING_SPEED_FACTOR : 1),
      ),
    );
  const pace: Partial<Record<Leg["waters"], number>> = {};
  let sailedTenths = voyage ? getTenthsSailed(ship) : 0;
  let days = 0;
  for (const [index, leg] of legs.entries()) {
    const isCurrentLeg = index === voyage?.leg;
    const remainingTenths =
      Math.max(0, leg.tenths - sailedTenths) + (isCurrentLeg ? getDetourTenthsLeft(ship) : 0);
    const current = isCurrentLeg ? voyage.currentPercent : USUAL_CURRENT_PERCENT;
    const miles = (pace[leg.waters] ??= getSlowestMilesPerDay(leg.waters === "open-sea"));
    if (remainingTenths > 0) days += remainingTenths / 10 / ((miles * (100 - current)) / 100);
    sailedTenths = Math.max(0, sailedTenths - leg.tenths);
  }
  return Number.isFinite(days) ? days : null;
}

/** The last meal before port is eaten at the end of the last whole day. */
export function hasStoresShortfall(
  context: VoyageView,
  toPort: number | null = getDaysToPort(context),
): boolean {
  const days = getDaysOfStores(context);
  return days !== null && toPort !== null && Math.min(days.food, days.water) < Math.floor(toPort);
}

/** Emits the low-stores warning and records that this voyage has had it. */
export function emitStoresWarning(
  context: ShipContext,
  voyage: { warnedOfStores: boolean },
  daysLeft: Values | null,
  daysToPort: number | null,
): void {
  voyage.warnedOfStores = true;
  const values = { ...daysLeft, days: Math.ceil(daysToPort ?? 0) };
  context.emitEvent("stores-fall-short", values, { interrupt: STOP_FOR.lowStores });
}

/** Warns at most once per voyage. */
export function warnIfStoresFallShort(context: VoyageContext): void {
  const voyage = getVoyage(context.ship);
  if (!voyage || voyage.warnedOfStores) return;
  const toPort = getCompanyValue(context, "days-to-port", () => getDaysToPort(context));
  if (hasStoresShortfall(context, toPort))
    emitStoresWarning(context, voyage, getDaysOfStores(context), toPort);
}

export interface Meal extends DailyIntake {
  full: boolean;
  fresh: boolean;
}

function consumeFood(context: VoyageContext, requiredRations: number): Omit<Meal, "hadWater"> {
  const { stores } = context.ship;
  const fishing = findProcess(context.ship, "fishing");
  if (fishing?.caught && fishing.netsOut) return { full: true, fresh: true, hadFood: true };
  const previousFood = getFoodRations(stores) + getCargoDaysLeft(context.ship);
  const [sea, iron] = [stores["sea-rations"], stores["iron-rations"]];
  const eaten = Math.min(requiredRations, sea + iron);
  const ironEaten =
    stores.eatFirst === "iron-rations" ? Math.min(eaten, iron) : Math.max(0, eaten - sea);
  stores["iron-rations"] -= ironEaten;
  stores["sea-rations"] -= eaten - ironEaten;
  let requested = requiredRations - eaten;
  if (requested > 0 && getCargoDaysLeft(context.ship) > 0) {
    requested = 0;
    consumeCargo(context);
  }
  if (previousFood > 0 && getFoodRations(stores) + getCargoDaysLeft(context.ship) === 0)
    context.emitEvent("food-gone", {}, { weight: "alarm" });
  return {
    full: requested === 0,
    fresh: ironEaten === requiredRations,
    hadFood: requested < requiredRations,
  };
}

/** Consumes one day's food and water at sea. */
export function consumeDailyRations(context: VoyageContext, mouths: number): Meal {
  const { stores } = context.ship;
  const requiredRations = getDailyRations(context, mouths);
  const { full, fresh, hadFood } = consumeFood(context, requiredRations);
  const drunk = Math.min(requiredRations, stores.water);
  stores.water -= drunk;
  if (drunk > 0 && stores.water === 0) context.emitEvent("water-gone", {}, { weight: "alarm" });
  return {
    full: full && drunk === requiredRations && stores.ration === "full-rations",
    fresh,
    hadFood,
    hadWater: drunk > 0,
  };
}
