/** The merchants' goods in a shared port, which every ship there buys from. House rule. */
import { HOUSE } from "../../engine/event-options.ts";
import type { Market, Port } from "../../engine/port-state.ts";
import { createMoneyValue } from "../accounts/purse.ts";
import { ensurePortCall, type Lot } from "../accounts/state.ts";
import type { VoyageContext } from "../voyage/state.ts";
import { describeLot } from "./dealing-actions.ts";
import { createLot, isGoods } from "./hold.ts";
import { recordPrice } from "./port-market.ts";

type StockEntry = Market["stock"][number];

/** Returns the entry that the offered `lot` came from, unless its merchant has left. */
export function findStockEntry(port: Port | undefined, lot: Lot): StockEntry | undefined {
  return port?.market.stock.find(
    ({ kind, name, coppersPerLoad }) =>
      kind === lot.kind && name === lot.name && coppersPerLoad * lot.count === lot.coppers,
  );
}

/** Makes the ship's offers the port's stock. Equal goods at one price become one entry. */
export function storeOffers(context: VoyageContext, port: Port): void {
  Object.assign(port.market, { stock: [], stockDay: port.market.day });
  for (const lot of ensurePortCall(context.ship).offers.filter(isGoods)) {
    const goods = { kind: lot.kind, name: lot.name, coppersPerLoad: lot.coppers / lot.count };
    const entry = findStockEntry(port, lot);
    if (entry) entry.count += lot.count;
    else port.market.stock.push({ ...goods, count: lot.count });
    recordPrice(port, { ...goods, ship: context.id, side: "offer" });
  }
}

/** Offers the ship what remains of the stock that another ship found this week. */
export function offerStock(context: VoyageContext, port: Port): void {
  const call = ensurePortCall(context.ship);
  const entries = port.market.stock.filter(({ count }) => count > 0);
  call.offers = call.offers.filter((lot) => !isGoods(lot));
  context.emitEvent(entries.length > 0 ? "merchants-remain" : "merchants-sold-out", {}, HOUSE);
  for (const { count, ...goods } of entries) {
    const { kind, name, coppersPerLoad } = goods;
    const lot = createLot(context.ship, { kind, name, count, coppers: count * coppersPerLoad });
    call.offers.push(lot);
    recordPrice(port, { ...goods, ship: context.id, side: "offer" });
    const values = { ...describeLot(lot), sum: createMoneyValue(coppersPerLoad) };
    context.emitEvent("stock-offered", values, { ...HOUSE, logged: false });
  }
}

/** Returns a copy of `offers` without the loads that other ships have since bought from `port`. */
export function limitOffersToStock(offers: readonly Lot[], port: Port | undefined): Lot[] {
  return offers.flatMap((lot) => {
    const entry = findStockEntry(port, lot);
    if (!entry || entry.count >= lot.count) return [lot];
    const { count, coppersPerLoad } = entry;
    return count > 0 ? [{ ...lot, count, coppers: count * coppersPerLoad }] : [];
  });
}
