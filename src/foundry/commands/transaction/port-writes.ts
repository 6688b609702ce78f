/** Plans the writes of port markets, and rewinds them for an Undo or a changed die. */
import type { Fleet } from "../../../core/index.ts";
import type { Card } from "../../documents/cards/card-schema.ts";
import { findPortPage, parseMarket, serializeMarket } from "../../documents/ports/port-pages.ts";
import { planValueWrite } from "./planned-writes.ts";
import type { PlannedWrite } from "./types.ts";

type MarketChanges = NonNullable<Card["marketChanges"]>;

/** Returns, by port UUID, each market that differs between `before` and `after`. */
export function getMarketChanges(before: Fleet, after: Fleet): MarketChanges | undefined {
  const changes = Object.entries(before.ports ?? {}).flatMap(([uuid, { market }]) => {
    const change = {
      before: serializeMarket(market),
      after: serializeMarket(after.ports?.[uuid]?.market ?? market),
    };
    return change.before === change.after ? [] : [[uuid, change] as const];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Returns the writes that apply `changes`, and revert the other ports of `revertedChanges`. */
export function planMarketWrites(
  changes: MarketChanges = {},
  revertedChanges: MarketChanges = {},
): PlannedWrite[] {
  const markets = new Map([
    ...Object.entries(revertedChanges).map(([uuid, { before }]) => [uuid, before] as const),
    ...Object.entries(changes).map(([uuid, { after }]) => [uuid, after] as const),
  ]);
  return [...markets].flatMap(([uuid, market]) => planValueWrite("market", uuid, market));
}

/** Returns the name of a port that a later command has changed. A deleted port is no obstacle. */
export function findOutdatedPortName(changes: MarketChanges = {}): string | undefined {
  return Object.entries(changes)
    .map(([uuid, { after }]) => ({ page: findPortPage(uuid), after }))
    .find(({ page, after }) => page && page.system.market !== after)?.page?.name;
}

/** Gives the ports of `fleet` the markets that they had before `changes`. */
export function rewindMarkets(fleet: Fleet, changes: MarketChanges = {}): void {
  for (const [uuid, port] of Object.entries(fleet.ports ?? {})) {
    const change = changes[uuid];
    port.market = (change && parseMarket(change.before)) ?? port.market;
  }
}
