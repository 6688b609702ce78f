/** Actions that buy stores and set rations. */
import type { Action } from "../../engine/action.ts";
import {
  defineChoiceInput,
  defineBooleanInput,
  defineDecimalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import {
  getExtraStoreLoads,
  checkHasRoom,
  RATIONS_TO_A_LOAD,
  getFreeHoldLoads,
} from "./store-loads.ts";
import { GOLD, payFromPurse } from "../accounts/purse.ts";
import { getBestExpert } from "./proficiency-checks.ts";
import { hasRouteToSail, checkInPort } from "./voyage-progress.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import {
  defineVoyageAction,
  FOODS,
  type VoyageContext,
  RATIONS,
  type VoyageShip,
  type Stores,
  type VoyageView,
} from "./state.ts";
import { getDaysToPort, getFoodRations, RATIONS_TO_A_BARREL } from "./stores.ts";
import { countPeopleToFeed } from "../characters/character-queries.ts";

const MAX_DAYS = 3650;
const MAX_RATIONS = 100_000_000;
/** In gold, for five people for a week. */
const PRICES = { "sea-rations": 7, "iron-rations": 25 } as const;
/** For a load's barrels, the first time. The text has lost a digit, so this is reconstructed. */
const BARRELS_GOLD = 5;
/** Multiplier on the expected days of a route when buying stores. House. */
const MARGIN = 1.25;
/** With no navigator every check fails, and the detours about double a voyage. House. */
const MARGIN_WITHOUT_NAVIGATOR = 2 * MARGIN;

function getRationsForRoute(context: VoyageView): number {
  const margin =
    getBestExpert([context], "navigation").people > 0 ? MARGIN : MARGIN_WITHOUT_NAVIGATOR;
  return (
    countPeopleToFeed(context) *
    Math.min(MAX_DAYS, Math.ceil((getDaysToPort(context) ?? 0) * margin))
  );
}

/** Returns the rations that fit. Even a boat with less than one load of hold carries one of stores. House. */
function getMaxRations(context: VoyageView): number {
  const loadCount = Math.max(1, getExtraStoreLoads(context) + getFreeHoldLoads(context));
  return getVoyageHooks(context).getRationCapacity(context.ship) + loadCount * RATIONS_TO_A_LOAD;
}

/** Buys `rationCount` rations or, if the hold is too small for them, as many as fit. */
function buyRationsThatFit(
  context: VoyageContext,
  rationCount: number,
  food: Stores["eatFirst"],
): Refusal | undefined {
  const maxRations = context.ship.purse ? getMaxRations(context) : rationCount;
  const { stores } = context.ship;
  const isFull = Math.min(getFoodRations(stores), stores.water) >= maxRations;
  if (rationCount <= maxRations || isFull) return buyRations(context, rationCount, food);
  const [days, neededDays] = [maxRations, rationCount].map((count) =>
    Math.floor(count / countPeopleToFeed(context)),
  );
  context.emitEvent(
    "stores-limited-by-hold",
    { days: days ?? 0, neededDays: neededDays ?? 0 },
    { weight: "milestone" },
  );
  return buyRations(context, maxRations, food);
}

/** Buys food and water until each totals `requested` rations. */
function buyRations(
  context: VoyageContext,
  requested: number,
  food: Stores["eatFirst"],
): Refusal | undefined {
  const { stores, purse } = context.ship;
  // Sea rations aboard do not count toward a request for iron rations.
  const bought = Math.max(
    0,
    requested - (food === "iron-rations" ? stores[food] : getFoodRations(stores)),
  );
  const water = Math.max(0, requested - stores.water);
  if (bought + water === 0) return createRefusal("already-stored");
  const [previousLoads, free] = [getExtraStoreLoads(context), getFreeHoldLoads(context)];
  stores[food] += bought;
  stores.water += water;
  const count = getExtraStoreLoads(context);
  const capacityRefusal = purse && count > 1 && checkHasRoom(count - previousLoads, free);
  if (capacityRefusal) return { ...capacityRefusal, forceable: false };
  const gold = Math.ceil((bought * PRICES[food]) / RATIONS_TO_A_BARREL);
  const barrels = Math.ceil(water / RATIONS_TO_A_BARREL);
  context.emitEvent("provisioned", { food: createTermValue(food), rations: bought, barrels, gold });
  const barrelGold = Math.max(0, count - stores.extraLoads) * BARRELS_GOLD;
  stores.extraLoads = Math.max(count, stores.extraLoads);
  if (count > 0)
    context.emitEvent(
      "stores-in-hold",
      { count, gold: barrelGold },
      { provenance: "reconstructed" },
    );
  return payFromPurse(context, "provisions", (gold + barrelGold) * GOLD);
}

const provisionAction = defineVoyageAction({
  id: "provision",
  quickSlots: { port: 2 },
  allowedPosts: ["captain"],
  group: "hold",
  inputs: {
    days: defineIntegerInput(1, MAX_DAYS, null),
    food: defineChoiceInput(FOODS, "sea-rations"),
  },
  checkPreconditions: checkInPort,
  resolve(context, { days, food }) {
    const defaultRations = Math.max(
      getVoyageHooks(context).getRationCapacity(context.ship),
      getRationsForRoute(context),
    );
    return days === null
      ? buyRationsThatFit(context, defaultRations, food)
      : buyRations(context, days * countPeopleToFeed(context), food);
  },
});

const provisionRouteAction = defineVoyageAction({
  id: "provision-route",
  group: "hold",
  inputs: { food: defineChoiceInput(FOODS, "sea-rations") },
  isVisible: ({ ship }) => ship.inPort && hasRouteToSail(ship),
  checkPreconditions(context) {
    if (!hasRouteToSail(context.ship)) return createRefusal("no-route");
    return getDaysToPort(context) === null
      ? createRefusal("no-days-to-reckon")
      : checkInPort(context);
  },
  resolve: (context, { food }) => buyRationsThatFit(context, getRationsForRoute(context), food),
});

const setRationsAction = defineVoyageAction({
  id: "set-rations",
  allowedPosts: ["captain"],
  inputs: {
    ration: defineChoiceInput(RATIONS, null),
    eatFirst: defineChoiceInput(FOODS, null),
    eatCargo: defineBooleanInput(null),
  },
  resolve(context, { ration, eatFirst, eatCargo }) {
    const { stores } = context.ship;
    if (ration && ration !== stores.ration)
      context.emitEvent("rations-set", { ration: createTermValue(ration) });
    stores.ration = ration ?? stores.ration;
    stores.eatFirst = eatFirst ?? stores.eatFirst;
    stores.eatCargo = eatCargo ?? stores.eatCargo;
  },
});

const setStoresAction = defineVoyageAction({
  id: "set-stores",
  gmOnly: true,
  inputs: {
    seaRations: defineIntegerInput(0, MAX_RATIONS, null),
    ironRations: defineIntegerInput(0, MAX_RATIONS, null),
    barrels: defineDecimalInput(0, MAX_RATIONS / 100, null),
    cargoGold: defineIntegerInput(0, MAX_RATIONS, null),
  },
  resolve({ ship: { stores } }, { seaRations, ironRations, barrels, cargoGold }) {
    stores["sea-rations"] = seaRations ?? stores["sea-rations"];
    stores["iron-rations"] = ironRations ?? stores["iron-rations"];
    if (barrels !== null) stores.water = Math.round(barrels * RATIONS_TO_A_BARREL);
    if (cargoGold !== null) Object.assign(stores, { cargoGold, cargoDays: 0 });
  },
});

export const STORES_ACTIONS: readonly Action<VoyageShip>[] = [
  provisionRouteAction,
  provisionAction,
  setRationsAction,
  setStoresAction,
];
