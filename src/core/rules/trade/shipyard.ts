/** Buying a new or used ship, and its gear. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import {
  defineChoiceInput,
  defineBooleanInput,
  type InputValues,
  defineTextInput,
} from "../../engine/inputs.ts";
import { createForceableRefusal, type Refusal, createRefusal } from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { DAY } from "../../engine/time-units.ts";
import { createCrew } from "../../engine/crew.ts";
import { countStowedBoats } from "../characters/boats.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { defineVoyageAction, type VoyageShip, type VoyageView } from "../voyage/state.ts";
import { PRICE_INPUT } from "./buying.ts";
import {
  checkCanAfford,
  GOLD,
  convertToCoppers,
  createMoneyValue,
  payFromPurse,
} from "../accounts/purse.ts";
import { ensurePapers, ensurePortCall, getPapers, getPortCall } from "../accounts/state.ts";
import {
  checkNotTriedThisWeek,
  startPortWork,
  checkAshore,
  recordWeeklyAttempt,
  getWearerName,
} from "./port-tasks.ts";
import { createFailure, createSuccess, type Result } from "../../engine/result.ts";

const BOAT_GOLD = 150;
const MAX_BOATS = 4;
const ARMOUR_GOLD = 20;
const ARMOUR_DAYS = 30;
const MAX_JOBS = 20;
/** A refit takes as long as maintenance. House. */
const HULL_POINTS_A_DAY = 5;

function checkForSale(context: VoyageView): Refusal | undefined {
  return getPapers(context.ship).bought
    ? createForceableRefusal("already-bought")
    : checkAshore(context);
}

const priceUsedAction = defineVoyageAction({
  id: "price-used",
  inputs: {},
  checkPreconditions: (context) =>
    checkForSale(context) ?? checkNotTriedThisWeek(context, "price-used"),
  resolve(context) {
    const tenth = (getVoyageHooks(context).getRegister(context.ship).gold * GOLD) / 10;
    const coppers = tenth * context.roll("tenths-of-her-price", createFormula(1, 6, 1));
    const refit = tenth * context.roll("tenths-for-her-refit", createFormula(1, 6, 1));
    recordWeeklyAttempt(context, "price-used");
    ensurePortCall(context.ship).quote = { coppers, refit };
    context.emitEvent("used-ship-priced", {
      sum: createMoneyValue(coppers),
      refit: createMoneyValue(refit),
    });
  },
});

const BUY_SHIP_INPUTS = {
  built: defineChoiceInput(["new-ship", "used-ship"], "new-ship"),
  manned: { ...defineBooleanInput(false), gmOnly: true },
  agreedGold: PRICE_INPUT,
};

function getShipPrice(
  context: VoyageView,
  { built, agreedGold }: InputValues<typeof BUY_SHIP_INPUTS>,
): Result<number> {
  const { quote } = getPortCall(context.ship);
  if (built === "used-ship") {
    if (!quote) return createFailure("no-used-price");
    if (agreedGold === null) return createSuccess(quote.coppers);
  }
  const gold = agreedGold ?? getVoyageHooks(context).getRegister(context.ship).askingGold;
  return gold === null ? createFailure("never-for-sale") : createSuccess(convertToCoppers(gold));
}

const buyShipAction = defineVoyageAction({
  id: "buy-ship",
  inputs: BUY_SHIP_INPUTS,
  checkPreconditions: checkForSale,
  checkInputs(context, rawInputs) {
    const price = getShipPrice(context, rawInputs);
    return price.ok ? checkCanAfford(context, price.value) : price.reason;
  },
  resolve(context, rawInputs) {
    const { ship } = context;
    const [{ quote }, used, price] = [
      getPortCall(ship),
      rawInputs.built === "used-ship",
      getShipPrice(context, rawInputs),
    ];
    if (!price.ok) return price.reason;
    const coppers = price.value;
    const refit = (used && quote?.refit) || 0;
    Object.assign(ensurePapers(ship), { bought: true, refit });
    context.emitEvent("ship-bought", { sum: createMoneyValue(coppers) });
    if (used) {
      getVoyageHooks(context).setWorn?.(ship, true);
      context.emitEvent("refit-needed", { sum: createMoneyValue(refit) }, HOUSE);
    }
    if (!rawInputs.manned) {
      // An assigned Crew actor belongs to the buyer, so only the ship's embedded crew is cleared.
      ship.crew.muster = createCrew({}).muster;
      Object.assign(ship.stores, { "sea-rations": 0, "iron-rations": 0, water: 0 });
      context.emitEvent("comes-bare", {}, HOUSE);
    }
    return payFromPurse(context, "purchase-of-ship", coppers);
  },
});

const refitUsedAction = defineVoyageAction({
  id: "refit-used",
  inputs: {},
  checkPreconditions: (context) =>
    getPapers(context.ship).refit > 0 ? checkAshore(context) : createRefusal("nothing-to-refit"),
  resolve(context) {
    const papers = ensurePapers(context.ship);
    const { refit } = papers;
    const { hull } = getVoyageHooks(context).getRegister(context.ship);
    const seconds = DAY * Math.ceil(hull / HULL_POINTS_A_DAY);
    papers.refit = 0;
    startPortWork(context, "refitting", seconds);
    context.emitEvent("refit-begins", { sum: createMoneyValue(refit), span: { seconds } }, HOUSE);
    return payFromPurse(context, "refitting", refit);
  },
});

const buyBoatAction = defineVoyageAction({
  id: "buy-boat",
  group: "shipyard",
  inputs: {},
  isVisible: ({ ship }) => ship.inPort,
  checkPreconditions: (context) =>
    checkAshore(context) ??
    (countStowedBoats(context) < MAX_BOATS
      ? undefined
      : createForceableRefusal("chocks-full", { max: MAX_BOATS })),
  resolve(context) {
    const [count, coppers] = [countStowedBoats(context) + 1, BOAT_GOLD * GOLD];
    context.ship.boats = count;
    context.emitEvent("boat-bought", { count, sum: createMoneyValue(coppers) });
    return payFromPurse(context, "ships-gear", coppers);
  },
});

const orderArmourAction = defineVoyageAction({
  id: "order-armour",
  group: "shipyard",
  opensDialog: true,
  inputs: { wearer: defineTextInput(""), agreedGold: PRICE_INPUT },
  isVisible: ({ ship }) => ship.inPort,
  checkPreconditions: (context) =>
    filterProcesses(context.ship, "port-work").length < MAX_JOBS
      ? checkAshore(context)
      : createRefusal("tanner-busy"),
  resolve(context, { wearer: name, agreedGold }) {
    const coppers = convertToCoppers(agreedGold ?? ARMOUR_GOLD);
    startPortWork(context, "tailoring", ARMOUR_DAYS * DAY, name);
    context.emitEvent("armour-ordered", {
      name: getWearerName(name),
      sum: createMoneyValue(coppers),
      count: ARMOUR_DAYS,
    });
    return payFromPurse(context, "ships-gear", coppers, name);
  },
});

export const SHIPYARD_ACTIONS: readonly Action<VoyageShip>[] = [
  priceUsedAction,
  buyShipAction,
  refitUsedAction,
  buyBoatAction,
  orderArmourAction,
];
