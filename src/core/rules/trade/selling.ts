/** Finding buyers for the ship's own goods, and selling to them. The values are reconstructed. */
import type { Action } from "../../engine/action.ts";
import { PROCESS_ID_INPUT } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createRefusal, createTermValue } from "../../engine/message.ts";
import { HOUSE, RECONSTRUCTED } from "../../engine/event-options.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "../voyage/state.ts";
import { getValueAfterEating } from "../voyage/stores.ts";
import { PRICE_INPUT, LOADS_INPUT, checkLoadCount } from "./buying.ts";
import {
  rollTradeCheck,
  describeLot,
  getTradeScore,
  getPortSizeModifiers,
} from "./dealing-actions.ts";
import { isGoods, findLot, removeFromLot } from "./hold.ts";
import {
  recordLedgerEntry,
  GOLD,
  convertToCoppers,
  createMoneyValue,
  payFromPurse,
} from "../accounts/purse.ts";
import { type Goods, type Lot, getPortCall } from "../accounts/state.ts";
import {
  DEMAND,
  getNumericResult,
  GOLD_A_LOAD,
  HAULS,
  MARKET_DISTANCE,
  SALE_PRICE,
  UNLOGGED,
} from "./tables.ts";
import {
  checkNotTriedThisWeek,
  checkCanTrade,
  queueCargoWork,
  recordWeeklyAttempt,
} from "./port-tasks.ts";
import {
  findSharedPort,
  getGlutPerMille,
  includesGoods,
  openSharedMarket,
  recordPrice,
  recordSale,
} from "./port-market.ts";

/** For each haul, the maximum distance in tenths of a mile, and the modifier to the sale roll. */
const MAX_HAUL_TENTHS = [799, 2500, 5000, Infinity];
const HAUL_MODIFIERS = [-1, 0, 2, 4];
const SPOILS_PERCENT = 25;
/** House: added to the sale roll for goods that the port wants, and subtracted for its exports. */
const PORT_DEMAND_MODIFIER = 2;

/** House: nobody buys goods back in the port that they came from. */
function getSaleableLots({ ship }: VoyageView): (Lot & { kind: Goods })[] {
  const { name } = getPortCall(ship);
  return ship.hold.filter(isGoods).filter((lot) => !lot.local && (!name || lot.origin !== name));
}

/**
 * Returns the haul index used for the sale. Rolls spoilage for each band sailed beyond the lot's
 * own.
 */
function rollHaulAndSpoilage(context: VoyageContext, lot: Lot): number {
  const sailed = MAX_HAUL_TENTHS.findIndex((maxTenths) => lot.tenths <= maxTenths);
  // House: at a shared port, the distance carried replaces the roll.
  const isMeasured = findSharedPort(context) !== undefined;
  if (!lot.bands) {
    const rolled = isMeasured ? sailed : HAULS.indexOf(context.rollOnTable(MARKET_DISTANCE).result);
    lot.bands = { rolled, checked: rolled };
  }
  for (; lot.bands.checked < sailed; lot.bands.checked++) {
    const spoils = context.rollChance("spoilage", SPOILS_PERCENT, RECONSTRUCTED);
    const count = Math.round(lot.count / 4);
    if (!spoils || count === 0) continue;
    // The cost of the spoiled loads stays on the remaining loads.
    lot.count -= count;
    context.emitEvent("goods-spoil", { ...describeLot(lot), count }, RECONSTRUCTED);
  }
  return isMeasured || sailed === HAULS.length - 1 ? sailed : lot.bands.rolled;
}

function findBuyer(context: VoyageContext, lot: Lot & { kind: Goods }): void {
  const port = openSharedMarket(context);
  const haul = rollHaulAndSpoilage(context, lot);
  const tradingModifiers = createModifiers([
    "trading",
    4 * rollTradeCheck(context, "trading").swing,
  ]);
  const demand = getNumericResult(context.rollOnTable(DEMAND, { modifiers: tradingModifiers }));
  const skills = ["bargaining", "appraisal", "trading"] as const;
  const terms = createModifiers(
    ["demand", demand],
    [HAULS[haul] ?? "", HAUL_MODIFIERS[haul]],
    ["bargaining", rollTradeCheck(context, "bargaining").swing],
    ["appraisal", rollTradeCheck(context, "appraisal").swing],
    ["no-trade-skill", skills.every((skill) => getTradeScore(context, skill) <= 0) && -2],
    ["agent", getPortCall(context.ship).agent !== null && -1],
    ["port-wants", includesGoods(port?.wants ?? [], lot) && PORT_DEMAND_MODIFIER],
    ["port-exports", includesGoods(port?.exports ?? [], lot) && -PORT_DEMAND_MODIFIER],
  );
  const rolledPercent = getNumericResult(
    context.rollOnTable(SALE_PRICE, { modifiers: [...getPortSizeModifiers(context), ...terms] }),
  );
  const glutPerMille = getGlutPerMille(port, lot.kind);
  const percent = Math.round((rolledPercent * (1000 - glutPerMille)) / 1000);
  lot.bid = getValueAfterEating((GOLD_A_LOAD[lot.kind] * GOLD * percent) / 100, lot.eaten ?? 0);
  const values = {
    sum: createMoneyValue(lot.bid),
    all: createMoneyValue(lot.bid * lot.count),
    percent: getValueAfterEating(percent, lot.eaten ?? 0),
  };
  context.emitEvent("buyer-bids", { ...describeLot(lot), ...values }, UNLOGGED);
  if (!port) return;
  const { kind, name, bid: coppersPerLoad } = lot;
  recordPrice(port, { kind, name, coppersPerLoad, ship: context.id, side: "bid" });
  if (glutPerMille > 0) {
    const glutValues = { what: createTermValue(kind), percent: glutPerMille / 10 };
    context.emitEvent("bid-lowered-by-glut", glutValues, { ...HOUSE, logged: false });
  }
}

const seekBuyersAction = defineVoyageAction({
  id: "seek-buyers",
  allowedPosts: ["trader"],
  group: "market",
  inputs: {},
  checkPreconditions(context) {
    const none =
      getSaleableLots(context).length === 0 ? createRefusal("nothing-to-sell") : undefined;
    return none ?? checkCanTrade(context) ?? checkNotTriedThisWeek(context, "seek-buyers");
  },
  resolve(context) {
    recordWeeklyAttempt(context, "seek-buyers");
    for (const lot of getSaleableLots(context)) findBuyer(context, lot);
  },
});

/** Removes `count` loads of `lot` from the hold, and subtracts their cost from the profit. */
export function writeOffCargo({ ship }: VoyageContext, lot: Lot, count: number): number {
  const cost = removeFromLot(ship.hold, lot, count);
  if (ship.purse) ship.purse.profit -= cost;
  return cost;
}

function findLotToSell(
  { ship }: VoyageView,
  number: number | null,
  priced: boolean,
): Lot | undefined {
  return findLot(ship.hold.filter(isGoods), number, ({ bid }) => priced || bid !== null);
}

const sellCargoAction = defineVoyageAction({
  id: "sell-cargo",
  allowedPosts: ["trader"],
  inputs: { lot: PROCESS_ID_INPUT, loads: LOADS_INPUT, goldALoad: PRICE_INPUT },
  checkPreconditions: checkCanTrade,
  checkInputs(context, { lot: number, loads, goldALoad }) {
    const lot = findLotToSell(context, number, goldALoad !== null);
    if (!lot || (goldALoad ?? lot.bid) === null) return createRefusal("no-buyer");
    return checkLoadCount(loads ?? 0, lot);
  },
  resolve(context, { lot: number, loads, goldALoad }) {
    const lot = findLotToSell(context, number, goldALoad !== null);
    if (!lot) return;
    const count = loads ?? lot.count;
    const coppers = count * (goldALoad === null ? (lot.bid ?? 0) : convertToCoppers(goldALoad));
    const values = { ...describeLot(lot), count, sum: createMoneyValue(coppers) };
    recordLedgerEntry(context, "cargo-sold", coppers, lot.name);
    context.emitEvent(
      "cargo-sold",
      { ...values, cost: createMoneyValue(writeOffCargo(context, lot, count)) },
      RECONSTRUCTED,
    );
    const fee = Math.floor((coppers * (getPortCall(context.ship).agent?.percent ?? 0)) / 100);
    payFromPurse(context, "agents-fee", fee);
    if (fee > 0) context.emitEvent("agent-paid", { sum: createMoneyValue(fee) }, RECONSTRUCTED);
    const port = openSharedMarket(context);
    if (port && isGoods(lot)) {
      const percent = recordSale(port, lot.kind, count) / 10;
      const glutValues = { what: createTermValue(lot.kind), percent, port: port.name };
      context.emitEvent("market-glutted", glutValues, { ...HOUSE, logged: false });
    }
    queueCargoWork(context, count, "out");
  },
});

export const SELLING_ACTIONS: readonly Action<VoyageShip>[] = [seekBuyersAction, sellCargoAction];
