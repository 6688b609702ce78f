/** Food and water in cubic feet: daily production, consumption and privation. */
import type { Action } from "../../engine/action.ts";
import {
  mergeInputs,
  defineBooleanInput,
  defineDecimalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createForceableRefusal, createRefusal } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import {
  hasRouteToSail,
  getCurrentLeg,
  checkInPort,
  getTenthsSailed,
} from "../../rules/voyage/voyage-progress.ts";
import { getRouteTenths } from "../../rules/voyage/route.ts";
import { applyStarvation, type DailyIntake } from "../../rules/voyage/starvation.ts";
import { countPeopleToFeed } from "../../rules/characters/character-queries.ts";
import type { Provisions } from "../../rules/voyage/summary.ts";
import { rollBhakashalSkillCheck } from "./checks.ts";
import { storeCatch } from "./salting.ts";
import { countCapturedLoads, countCargoUnits, getAverageMph } from "./speed.ts";
import {
  action,
  CUBIC_FOOT,
  type BhakashalContext,
  type BhakashalProcessRule,
  defineSettingAction,
  type Ship,
  getVesselType,
  type BhakashalView,
} from "./state.ts";
import { getCargoUnitCapacity } from "./vessels.ts";
import { emitStoresWarning } from "../../rules/voyage/stores.ts";

export const RATION = { food: CUBIC_FOOT / 20, water: CUBIC_FOOT / 10 } as const;
const BARREL = 10 * CUBIC_FOOT;
const CONSUMABLES = ["food", "water"] as const;
const MEAL_ASHORE = { full: true, hadFood: true, hadWater: true } as const;
const DEPLETED_EVENTS = { food: "food-gone", water: "water-gone" } as const;

const GORALUPE = {
  hands: 2,
  wood: 5 * CUBIC_FOOT,
  fullDays: 5,
  gold: 1000,
  install: 3 * DAY,
} as const;
const NETS = { hands: 4, hours: 6, coast: 5 * CUBIC_FOOT, ocean: CUBIC_FOOT } as const;
const AMOUNT_INPUT = defineDecimalInput(0, 1_000_000, null);

/** Everyone counts: officers, the caster and passengers as well as the hands. */
export function countPeopleAboard(context: BhakashalView): number {
  const { command, fare, sunk, abandoned } = context.ship;
  return sunk || abandoned
    ? countPeopleToFeed(context)
    : countPeopleToFeed(context) + Number(command.casterLevel > 0) + fare.passengers;
}

/**
 * Returns the food and water for `mouths` people over `days`, rounded up to whole barrels. Only
 * purchases are rounded.
 */
export function getBarrelledStores(mouths: number, days: number): Record<"food" | "water", number> {
  const roundToBarrels = (ration: number): number =>
    Math.ceil((mouths * days * ration) / BARREL) * BARREL;
  return { food: roundToBarrels(RATION.food), water: roundToBarrels(RATION.water) };
}

function getMagicalOutput({ fare }: Ship): Record<"food" | "water", number> {
  const either = fare.foodLevels * CUBIC_FOOT;
  const water = (fare.waterLevels * CUBIC_FOOT) / 2;
  return fare.foodAsWater ? { food: 0, water: water + either } : { food: either, water };
}

/** The hands at the still and at the nets. */
export function getProvisioningStations(context: BhakashalView): {
  "at-the-goralupe": number;
  "at-the-nets": number;
} {
  const { fare, goralupe, stores, inPort } = context.ship;
  const hands = inPort ? 0 : countHandsAboard(context);
  const runs = fare.runGoralupe && goralupe !== null && stores.wood >= GORALUPE.wood;
  const still = runs && hands >= GORALUPE.hands ? GORALUPE.hands : 0;
  const fishes = fare.fishHours > 0 && hands - still >= NETS.hands;
  return { "at-the-goralupe": still, "at-the-nets": fishes ? NETS.hands : 0 };
}

/**
 * Output rises by 2 cubic feet a day, so n days average n. After day 5 it is 5 cubic feet a day.
 */
function distilWater(context: BhakashalContext, isManned: boolean): void {
  const { ship } = context;
  if (ship.goralupe === null) return;
  if (!isManned) {
    if (ship.goralupe > 0 && ship.fare.runGoralupe && !ship.inPort)
      context.emitEvent("goralupe-cold", {}, { interrupt: STOP_FOR.lowStores });
    ship.goralupe = 0;
    return;
  }
  const run = ++ship.goralupe;
  const feet = run > GORALUPE.fullDays ? GORALUPE.fullDays : 2 * run - 1;
  ship.stores.wood -= GORALUPE.wood;
  ship.stores.water += feet * CUBIC_FOOT;
  context.emitEvent("goralupe-gives", { feet }, { weight: "routine" });
}

function catchFish(context: BhakashalContext): void {
  const { ship } = context;
  const offshore = !ship.orders.inland && getCurrentLeg(ship)?.waters === "open-sea";
  const doubled = ship.trades.fishermen > 0 && rollBhakashalSkillCheck(context, "fishing", []);
  const caught =
    ((offshore ? NETS.ocean : NETS.coast) * ship.fare.fishHours * (doubled ? 2 : 1)) / NETS.hours;
  storeCatch(context, caught, countPeopleAboard(context) * RATION.food);
  context.emitEvent("nets-give", { feet: caught / CUBIC_FOOT }, { weight: "routine" });
}

function consumeRations(
  context: BhakashalContext,
  mouths: number,
): DailyIntake & { full: boolean } {
  const { stores } = context.ship;
  const magicalOutput = getMagicalOutput(context.ship);
  const intake = {
    hadFood: stores.food + magicalOutput.food > 0,
    hadWater: stores.water + magicalOutput.water > 0,
  };
  const fed = CONSUMABLES.map((storeKind) => {
    const [previous, requested] = [stores[storeKind], mouths * RATION[storeKind]];
    stores[storeKind] = Math.max(0, previous + magicalOutput[storeKind] - requested);
    if (previous > 0 && stores[storeKind] === 0)
      context.emitEvent(DEPLETED_EVENTS[storeKind], {}, { weight: "alarm" });
    return previous + magicalOutput[storeKind] >= requested;
  });
  return { ...intake, full: !fed.includes(false) };
}

/** In port the crew eats ashore. House: a day on full rations reduces `shortDays` by 1. */
export function applyDailyMeal(context: BhakashalContext): void {
  const [{ health }, mouths, stations] = [
    context.crew,
    countPeopleAboard(context),
    getProvisioningStations(context),
  ];
  distilWater(context, stations["at-the-goralupe"] > 0);
  if (mouths === 0) return;
  if (stations["at-the-nets"] > 0) catchFish(context);
  const { full, ...intake } = context.ship.inPort ? MEAL_ASHORE : consumeRations(context, mouths);
  if (!full && health.shortDays === 0)
    context.emitEvent("first-short-day", {}, { interrupt: STOP_FOR.privation });
  health.shortDays = Math.max(0, health.shortDays + (full ? -1 : 1));
  applyStarvation(context, intake);
  warnIfStoresFallShort(context);
}

export function estimateDaysToPort(ship: Ship): number | null {
  const mph = getAverageMph(ship);
  if (!hasRouteToSail(ship) || mph === 0) return null;
  const left =
    getRouteTenths(ship.route.legs) - (hasProcess(ship, "voyage") ? getTenthsSailed(ship) : 0);
  return ((left / 10) * HOUR) / (mph * DAY);
}

/** `days` counts only the stores. `fallShort` also allows for magically created food and water. */
export function getBhakashalProvisions(context: BhakashalView, toPort: number | null): Provisions {
  const [{ stores }, mouths, magicalOutput] = [
    context.ship,
    countPeopleAboard(context),
    getMagicalOutput(context.ship),
  ];
  if (mouths === 0) return { mouths, days: null, fallShort: false };
  const getDaysLeft = (storeKind: "food" | "water"): number =>
    Math.floor(stores[storeKind] / (mouths * RATION[storeKind]));
  const fallShort = CONSUMABLES.some(
    (storeKind) =>
      stores[storeKind] <
      Math.floor(toPort ?? 0) * (mouths * RATION[storeKind] - magicalOutput[storeKind]),
  );
  return { mouths, days: { food: getDaysLeft("food"), water: getDaysLeft("water") }, fallShort };
}

export function warnIfStoresFallShort(context: BhakashalContext): void {
  const course = findProcess(context.ship, "voyage");
  if (!course || course.warnedOfStores) return;
  const toPort = estimateDaysToPort(context.ship);
  const { days, fallShort } = getBhakashalProvisions(context, toPort);
  if (fallShort) emitStoresWarning(context, course, days, toPort);
}

/**
 * `days` defaults to twice the route's duration, as in the text's example, or to 30 without a
 * route.
 */
const provisionAction = action({
  id: "provision",
  quickSlots: { port: 2 },
  allowedPosts: ["captain"],
  group: "hold",
  inputs: { days: defineIntegerInput(1, 3650, null) },
  checkPreconditions: checkInPort,
  resolve(context, inputs) {
    const { stores } = context.ship;
    const days = inputs.days ?? 2 * Math.ceil(estimateDaysToPort(context.ship) ?? 15);
    const requested = getBarrelledStores(countPeopleAboard(context), days);
    if (CONSUMABLES.every((storeKind) => stores[storeKind] >= requested[storeKind]))
      return createRefusal("already-stored");
    for (const storeKind of CONSUMABLES)
      stores[storeKind] = Math.max(stores[storeKind], requested[storeKind]);
    return context.emitEvent("barrels-aboard", {
      days,
      food: stores.food / BARREL,
      water: stores.water / BARREL,
    });
  },
});

const setStoresAction = action({
  id: "set-stores",
  inputs: { foodFeet: AMOUNT_INPUT, waterFeet: AMOUNT_INPUT, woodFeet: AMOUNT_INPUT },
  resolve({ ship }, { foodFeet, waterFeet, woodFeet }) {
    const toStoreUnits = (feet: number | null): number | null =>
      feet && Math.round(feet * CUBIC_FOOT);
    ship.stores = mergeInputs(ship.stores, {
      food: toStoreUnits(foodFeet),
      water: toStoreUnits(waterFeet),
      wood: toStoreUnits(woodFeet),
    });
  },
});

const CARGO_UNITS_INPUT = defineIntegerInput(0, 1000, null);
const setCargoAction: Action<Ship> = {
  ...defineSettingAction("set-cargo", "cargo", {
    light: CARGO_UNITS_INPUT,
    medium: CARGO_UNITS_INPUT,
    heavy: CARGO_UNITS_INPUT,
    supplies: CARGO_UNITS_INPUT,
  }),
  checkInputs({ ship }, inputs) {
    const [count, max] = [
      countCargoUnits(mergeInputs(ship.cargo, inputs)),
      Math.max(0, getCargoUnitCapacity(getVesselType(ship)) - countCapturedLoads(ship)),
    ];
    return count > Math.max(max, countCargoUnits(ship.cargo))
      ? createForceableRefusal("hold-full", { count, max })
      : undefined;
  },
};

const installGoralupeAction = action({
  id: "install-goralupe",
  group: "making",
  inputs: {},
  isVisible: ({ ship }) => ship.goralupe === null,
  checkPreconditions: (context) =>
    context.ship.goralupe !== null || hasProcess(context.ship, "installing")
      ? createRefusal("has-goralupe")
      : checkInPort(context),
  resolve(context) {
    context.startProcess("installing", GORALUPE.install, {});
    context.emitEvent("goralupe-bought", {
      gold: GORALUPE.gold,
      span: { seconds: GORALUPE.install },
    });
  },
});

export const installingGoralupeRule: BhakashalProcessRule<"installing"> = {
  stage: "job",
  onExpire(context, job) {
    context.endProcesses(job);
    context.ship.goralupe = 0;
    context.emitEvent("goralupe-fitted", {}, { interrupt: STOP_FOR.repairs, weight: "milestone" });
  },
  getStatus: () => ({ text: { code: "goralupe-going-in", values: {} }, clock: "public" }),
};

export const STORES_ACTIONS: readonly Action<Ship>[] = [
  provisionAction,
  setStoresAction,
  setCargoAction,
  installGoralupeAction,
  {
    ...defineSettingAction("set-rations", "fare", {
      passengers: defineIntegerInput(0, 5000, null),
      waterLevels: defineIntegerInput(0, 1000, null),
      foodLevels: defineIntegerInput(0, 1000, null),
      foodAsWater: defineBooleanInput(null),
      fishHours: defineIntegerInput(0, NETS.hours, null),
      runGoralupe: defineBooleanInput(null),
    }),
    allowedPosts: ["captain"],
  },
];
