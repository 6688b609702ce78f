import type { ShipView } from "../../engine/context.ts";
import { getFreeLoads } from "./hold.ts";
import { type LedgerEntry, getLedgerEntries } from "../accounts/purse.ts";
import { getProfit } from "./shares.ts";
import { type Lot, getPortCall } from "../accounts/state.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { VOYAGE } from "../voyage/state.ts";

/** All money is in coppers. */
export interface TradeSummary {
  purse: { coppers: number; profit: number; dues: number } | null;
  ledger: LedgerEntry[];
  port: { name: string; size: string } | null;
  hold: readonly Lot[];
  offers: readonly Lot[];
  freeLoads: number;
}

export function summarizeTrade(context: ShipView): TradeSummary | undefined {
  if (!hasModule(context, VOYAGE)) return undefined;
  const { ship } = context;
  const { name, size, offers } = getPortCall(ship);
  return {
    purse: ship.purse && { ...ship.purse, profit: getProfit(context) },
    ledger: getLedgerEntries(ship),
    port: ship.inPort ? { name, size } : null,
    hold: ship.hold,
    offers,
    freeLoads: getFreeLoads(context),
  };
}
