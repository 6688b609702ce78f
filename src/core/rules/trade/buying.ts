/** Merchants, and buying their goods on speculation. The values are reconstructed. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import {
  PROCESS_ID_INPUT,
  type InputValues,
  type NumberInput,
  defineDecimalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createForceableRefusal, type Refusal, createRefusal } from "../../engine/message.ts";
import { HOUSE, RECONSTRUCTED } from "../../engine/event-options.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "../voyage/state.ts";
import {
  rollTradeCheck,
  describeLot,
  getLastDiceTotal,
  getPortSizeModifiers,
} from "./dealing-actions.ts";
import {
  getFreeLoads,
  isGoods,
  findLot,
  MAX_LOTS,
  createLot,
  stowLot,
  removeFromLot,
} from "./hold.ts";
import { checkHasRoom } from "../voyage/store-loads.ts";
import {
  checkCanAfford,
  GOLD,
  convertToCoppers,
  createMoneyValue,
  payFromPurse,
} from "../accounts/purse.ts";
import { ensurePortCall, type Lot, getPapers, getPortCall } from "../accounts/state.ts";
import { CARGO_TYPE, GOLD_A_LOAD, UNLOGGED } from "./tables.ts";
import {
  checkNotTriedThisWeek,
  checkCanTrade,
  queueCargoWork,
  recordWeeklyAttempt,
} from "./port-tasks.ts";
import type { PortGoods } from "../../engine/port-state.ts";
import { findSharedPort, openSharedMarket } from "./port-market.ts";
import { findStockEntry, limitOffersToStock, offerStock, storeOffers } from "./port-stock.ts";

const PERCENT_A_POINT = 5;
const MAX_POINTS = 5;
/** House: the discount on a port's export, and the table total that stands for each class of them. */
const EXPORT_DISCOUNT_PERCENT = 10;
const EXPORT_RARITY = {
  "primitive-goods": 4,
  "consumer-goods": 7,
  "comfort-goods": 10,
  "fine-goods": 14,
  "precious-goods": 17,
} as const;

export const LOADS_INPUT: NumberInput<null> = defineIntegerInput(1, 10_000, null);
/** The GM's price override, in gold. */
export const PRICE_INPUT: NumberInput<null> = {
  ...defineDecimalInput(0, 1_000_000, null),
  gmOnly: true,
};

function rollCargoType(context: VoyageContext): PortGoods {
  const appraised = createModifiers(["appraisal", rollTradeCheck(context, "appraisal").swing]);
  const { result: kind } = context.rollOnTable(CARGO_TYPE, {
    modifiers: [...getPortSizeModifiers(context), ...appraised],
  });
  return { kind, name: "" };
}

/** Returns one of `exports` at random, or `undefined` if there are none. */
function rollExport(context: VoyageContext, exports: readonly PortGoods[]): PortGoods | undefined {
  if (exports.length < 2) return exports[0];
  return exports[context.roll("port-export", createFormula(1, exports.length), HOUSE) - 1];
}

/** With `exports`, the merchant sells one of those instead of a rolled cargo. */
function meetMerchant(context: VoyageContext, exports: readonly PortGoods[]): void {
  const exported = rollExport(context, exports);
  const { kind, name } = exported ?? rollCargoType(context);
  const tableTotal = exported ? EXPORT_RARITY[kind] : getLastDiceTotal(context);
  const rarity = createModifiers(["cargo-type", -tableTotal]);
  const loads = context.roll("loads-offered", createFormula(3, 8), {
    modifiers: rarity,
    ...RECONSTRUCTED,
  });
  const points = Math.max(
    -MAX_POINTS,
    Math.min(MAX_POINTS, rollTradeCheck(context, "bargaining").margin),
  );
  const percent = 100 - PERCENT_A_POINT * points - (exported ? EXPORT_DISCOUNT_PERCENT : 0);
  const [count, coppersPerLoad] = [Math.max(1, loads), (GOLD_A_LOAD[kind] * GOLD * percent) / 100];
  const lot = createLot(context.ship, { kind, name, count, coppers: count * coppersPerLoad });
  ensurePortCall(context.ship).offers.push(lot);
  context.emitEvent(
    "goods-offered",
    { ...describeLot(lot), sum: createMoneyValue(coppersPerLoad), percent },
    UNLOGGED,
  );
}

const seekMerchantsAction = defineVoyageAction({
  id: "seek-merchants",
  quickSlots: { port: 3 },
  allowedPosts: ["trader"],
  group: "market",
  inputs: {},
  checkPreconditions(context) {
    const { weeks, met, merchants } = getPortCall(context.ship);
    const allMet =
      weeks > 0 && met >= merchants ? createForceableRefusal("no-more-merchants") : undefined;
    return checkCanTrade(context) ?? checkNotTriedThisWeek(context, "seek-merchants") ?? allMet;
  },
  resolve(context) {
    const call = ensurePortCall(context.ship);
    const port = openSharedMarket(context);
    // A second try in one week, which only the GM can force, brings new merchants.
    if (port && port.market.stockDay !== null && !call.tried.includes("seek-merchants")) {
      recordWeeklyAttempt(context, "seek-merchants");
      offerStock(context, port);
      return;
    }
    if (call.weeks === 0) {
      const terms = [
        ...getPortSizeModifiers(context),
        ...createModifiers(["charm", getPapers(context.ship).charm]),
      ];
      const rolled = context.roll("merchants", createFormula(1, 6), {
        modifiers: terms,
        ...RECONSTRUCTED,
      });
      call.merchants = Math.max(1, rolled);
    }
    // Half come in the first week, a quarter in the second, and then one a week.
    const count = Math.ceil(call.merchants / ([2, 4][call.weeks] ?? call.merchants));
    call.weeks += 1;
    call.met += count;
    call.offers = call.offers.filter((lot) => !isGoods(lot));
    recordWeeklyAttempt(context, "seek-merchants");
    const values = { count, week: call.weeks, left: Math.max(0, call.merchants - call.met) };
    context.emitEvent("merchants-come", values, RECONSTRUCTED);
    for (let met = 0; met < count; met++) meetMerchant(context, (met === 0 && port?.exports) || []);
    if (port) storeOffers(context, port);
  },
});

export function checkHoldCapacity({ ship }: VoyageView): Refusal | undefined {
  return ship.hold.length < MAX_LOTS
    ? undefined
    : createRefusal("too-many-lots", { max: MAX_LOTS });
}

export function checkLoadCount(count: number, lot: Lot): Refusal | undefined {
  if (count <= lot.count) return undefined;
  return createRefusal("too-many-loads", { count: lot.count, input: { input: "loads" } });
}

/** Returns the ship's offers, less the goods that other ships have bought. */
export function getOpenOffers(context: VoyageView): Lot[] {
  return limitOffersToStock(getPortCall(context.ship).offers, findSharedPort(context));
}

const BUY_CARGO_INPUTS = { lot: PROCESS_ID_INPUT, loads: LOADS_INPUT, goldALoad: PRICE_INPUT };

/** Without `loads`, the count is the most that the ship can stow and pay for. */
export function getPurchaseTerms(
  context: VoyageView,
  rawInputs: InputValues<typeof BUY_CARGO_INPUTS>,
): { lot: Lot; count: number; coppersPerLoad: number } | undefined {
  const lot = findLot(getOpenOffers(context).filter(isGoods), rawInputs.lot, isGoods);
  if (!lot) return undefined;
  const coppersPerLoad =
    rawInputs.goldALoad === null ? lot.coppers / lot.count : convertToCoppers(rawInputs.goldALoad);
  const { purse } = context.ship;
  const affordableCount =
    purse && coppersPerLoad > 0 ? Math.floor(purse.coppers / coppersPerLoad) : Infinity;
  const count =
    rawInputs.loads ?? Math.max(1, Math.min(lot.count, getFreeLoads(context), affordableCount));
  return { lot, count, coppersPerLoad };
}

const buyCargoAction = defineVoyageAction({
  id: "buy-cargo",
  allowedPosts: ["trader"],
  inputs: BUY_CARGO_INPUTS,
  checkPreconditions: (context) => checkHoldCapacity(context) ?? checkCanTrade(context),
  checkInputs(context, rawInputs) {
    const deal = getPurchaseTerms(context, rawInputs);
    if (!deal) return createRefusal("no-such-offer");
    const { lot, count, coppersPerLoad } = deal;
    return (
      checkLoadCount(count, lot) ??
      checkCanAfford(context, count * coppersPerLoad) ??
      checkHasRoom(count, getFreeLoads(context))
    );
  },
  resolve(context, rawInputs) {
    ensurePortCall(context.ship).offers = getOpenOffers(context);
    const deal = getPurchaseTerms(context, rawInputs);
    if (!deal) return;
    const { lot, count, coppersPerLoad } = deal;
    const [call, coppers] = [ensurePortCall(context.ship), count * coppersPerLoad];
    const stockEntry = findStockEntry(findSharedPort(context), lot);
    if (stockEntry) stockEntry.count -= count;
    removeFromLot(call.offers, lot, count);
    const bought = stowLot(context.ship, {
      ...lot,
      count,
      coppers,
      origin: call.name,
      local: true,
    });
    payFromPurse(context, "cargo-bought", coppers, lot.name);
    context.emitEvent(
      "cargo-bought",
      { ...describeLot(bought), sum: createMoneyValue(coppers) },
      RECONSTRUCTED,
    );
    queueCargoWork(context, count, "in");
  },
});

export const BUYING_ACTIONS: readonly Action<VoyageShip>[] = [seekMerchantsAction, buyCargoAction];
