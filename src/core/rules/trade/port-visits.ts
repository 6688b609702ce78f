/** Trade updates on departure, on each day in port and on arrival. None of them rolls dice. */
import { type AccountsContext, createPortCall, getPortCall } from "../accounts/state.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import type { VoyageContext, VoyageView } from "../voyage/state.ts";
import { chargePurse, recordLedgerEntry, GOLD, createMoneyValue } from "../accounts/purse.ts";
import { endMarketWeek, findPortWork } from "./port-tasks.ts";
import { recordArrival, recordDeparture } from "./port-market.ts";

/** A day at anchor, and a passenger's fare for each stage begun. Reconstructed. */
const ANCHORING = 5 * GOLD;
export const FARE: number = 20 * GOLD;
export const MILES_TO_A_STAGE = 500;

/** A berth is 1 gp for each hull point. House: an anchorage charges nothing. */
export function getDailyDues(context: VoyageView): number {
  const { mooring, size } = getPortCall(context.ship);
  if (mooring === "at-a-berth")
    return GOLD * getVoyageHooks(context).getRegister(context.ship).hull;
  return mooring === "at-anchor" && size !== "anchorage" ? ANCHORING : 0;
}

/** Daily dues accumulate as a debt, so that they make a single ledger entry. */
export function accrueDailyDues(context: VoyageContext): void {
  if (context.ship.purse) context.ship.purse.dues += getDailyDues(context);
}

export function payDues(context: AccountsContext): void {
  const { purse } = context.ship;
  if (!purse || Math.min(purse.dues, purse.coppers) === 0) return;
  const { dues } = purse;
  purse.dues = 0;
  chargePurse(context, "harbour-dues", dues);
  context.emitEvent(
    "dues-paid",
    { sum: createMoneyValue(dues - purse.dues) },
    { provenance: "reconstructed" },
  );
}

export function leavePort(context: VoyageContext): void {
  const { ship } = context;
  payDues(context);
  recordDeparture(context);
  // Work that has been paid for continues.
  context.endProcesses(
    findPortWork(ship, "market-week"),
    findPortWork(ship, "customs"),
    findPortWork(ship, "stevedoring"),
  );
  endMarketWeek(ship);
  if (ship.port) ship.port.mooring = "lying-free";
}

/** Passengers prepaid one stage, and pay for the remaining stages on arrival. */
export function applyPortArrival(context: VoyageContext): void {
  const { ship } = context;
  const { nextName, nextSize, nextId } = getPortCall(ship);
  if (ship.port || ship.purse) ship.port = { ...createPortCall(nextName, nextSize), id: nextId };
  recordArrival(context);
  if (ship.port && ship.purse) ship.port.mooring = "unentered";
  for (const lot of ship.hold) {
    if (lot.tenths === 0) continue;
    lot.local = false;
    if (lot.kind !== "travellers") continue;
    const coppers = lot.coppers * (Math.ceil(lot.tenths / (10 * MILES_TO_A_STAGE)) - 1);
    ship.hold = ship.hold.filter((otherLot) => otherLot !== lot);
    recordLedgerEntry(context, "fares", coppers, lot.name);
    const values = { count: lot.count, sum: createMoneyValue(coppers) };
    context.emitEvent(coppers > 0 ? "travellers-pay" : "travellers-land", values, {
      provenance: "reconstructed",
    });
  }
}
