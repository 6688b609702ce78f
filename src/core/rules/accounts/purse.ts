/**
 * The ship's money. Every change goes through `recordLedgerEntry`, so the ledger matches the purse.
 */
import * as v from "valibot";
import { type Refusal, createRefusal, createTermValue, type Value } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { ensurePapers, getPapers, type PortFields, getPortCall, ACCOUNTS } from "./state.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** First-edition's coinage: ten coppers to a silver piece, and twenty of those to a gold. */
export const GOLD = 200;
const MAX_LEDGER_LENGTH = 120;
const RETAINED_ENTRY_COUNT = 60;

/** Entry kinds excluded from profit. The cost of goods counts when they are sold or lost. */
const CAPITAL: ReadonlySet<string> = new Set([
  "paid-in",
  "drawn-out",
  "purchase-of-ship",
  "sale-of-ship",
  "refitting",
  "ships-gear",
  "cargo-bought",
]);

export interface LedgerEntry {
  number: number;
  day: number;
  port: string;
  /** A term. */
  what: string;
  /** Users' own words. */
  note: string;
  coppers: number;
  balance: number;
}

const StoredEntry = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([v.number(), v.string(), v.string(), v.string(), v.number(), v.number()]),
);

export function convertToCoppers(gold: number): number {
  return Math.round(gold * GOLD);
}

export function createMoneyValue(coppers: number): Value {
  return { coppers };
}

/** Returns the stored entries, oldest first. An unparsable entry has its raw text as its `note`. */
export function getLedgerEntries(ship: PortFields): LedgerEntry[] {
  const first = getPapers(ship).filed + 1;
  return ship.accounts.map((stored, index) => {
    const { success, output } = v.safeParse(StoredEntry, stored);
    const [day, port, what, note, coppers, balance] = success
      ? output
      : [0, "", "unreadable", stored, 0, 0];
    return { number: first + index, day, port, what, note, coppers, balance };
  });
}

/** Archives the oldest entries of a full ledger. */
function archiveOldestEntries(context: ShipContext, ship: PortFields): void {
  const oldest = getLedgerEntries(ship).slice(0, -RETAINED_ENTRY_COUNT);
  context.archiveEntries(
    oldest.map(({ day, what, coppers, balance, ...rest }) => {
      const values = {
        ...rest,
        what: createTermValue(what),
        sum: createMoneyValue(coppers),
        balance: createMoneyValue(balance),
      };
      return JSON.stringify([day, "ledger-entry", values, 0, 0]);
    }),
  );
  ship.accounts = ship.accounts.slice(oldest.length);
  const papers = ensurePapers(ship);
  const [first, last] = [papers.filed + 1, papers.filed + oldest.length];
  const latestRange = papers.filedRanges.at(-1);
  if (latestRange?.ship === context.id) latestRange.last = last;
  else papers.filedRanges.push({ ship: context.id, first, last });
  papers.filed = last;
}

/** Records income or, if `coppers` is negative, an expense. Does nothing without a purse. */
export function recordLedgerEntry(
  context: ShipContext,
  what: string,
  coppers: number,
  note: string = "",
): void {
  if (!hasModule(context, ACCOUNTS)) return;
  const { ship } = context;
  if (!ship.purse || coppers === 0) return;
  const { purse } = ship;
  purse.coppers += coppers;
  if (!CAPITAL.has(what)) purse.profit += coppers;
  const port = context.book.isInPort?.(ship) ? getPortCall(ship).name : "";
  ship.accounts.push(JSON.stringify([ship.day, port, what, note, coppers, purse.coppers]));
  if (ship.accounts.length > MAX_LEDGER_LENGTH) archiveOldestEntries(context, ship);
}

/** For a random price, pass the maximum as `coppers` and call this before rolling. */
export function checkCanAfford(
  context: ShipView,
  coppers: number,
  code: "cannot-afford" | "may-not-afford" = "cannot-afford",
): Refusal | undefined {
  const purse = hasModule(context, ACCOUNTS) && context.ship.purse;
  if (!purse || coppers <= purse.coppers) return undefined;
  return createRefusal(code, {
    price: createMoneyValue(coppers),
    purse: createMoneyValue(purse.coppers),
  });
}

/** Every price is paid through this. A ship with no purse pays nothing, and is never refused. */
export function payFromPurse(
  context: ShipContext,
  what: string,
  coppers: number,
  note?: string,
): Refusal | undefined {
  const refusal = checkCanAfford(context, coppers);
  if (!refusal) recordLedgerEntry(context, what, -coppers, note);
  return refusal;
}

/** Applies a mandatory charge, such as a duty. Any shortfall is added to `purse.dues`. */
export function chargePurse(context: ShipContext, what: string, coppers: number): void {
  const purse = hasModule(context, ACCOUNTS) && context.ship.purse;
  if (!purse) return;
  const paid = Math.min(coppers, purse.coppers);
  payFromPurse(context, what, paid);
  purse.dues += coppers - paid;
}
