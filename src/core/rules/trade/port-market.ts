/** What a shared port remembers of visits, merchants and sales. Every figure is a house rule. */
import { getOwnProperty } from "../../engine/ship.ts";
import type { Market, Port, PortGoods } from "../../engine/port-state.ts";
import type { Goods } from "../accounts/state.ts";
import type { VoyageContext, VoyageView } from "../voyage/state.ts";

/** The reduction of the sale price for each load sold, in tenths of a percent. */
const GLUT_PER_LOAD = { anchorage: 40, "minor-port": 20, port: 10, "major-port": 5 } as const;
const MAX_GLUT = 500;
const GLUT_RECOVERY_PER_DAY = 10;
const STOCK_DAYS = 7;
const MAX_VISITS = 50;
const MAX_PRICES = 40;

/** Returns the shared port that the ship is in. A deleted port is absent from the fleet. */
export function findSharedPort({ ship, fleetPorts }: VoyageView): Port | undefined {
  return fleetPorts && ship.inPort ? getOwnProperty(fleetPorts, ship.port?.id) : undefined;
}

function ensureVisit(market: Market, ship: string): Market["visits"][number] {
  const visit = market.visits.find((other) => other.ship === ship);
  if (visit) return visit;
  const firstVisit = { ship, count: 1, clock: null };
  market.visits = [...market.visits, firstVisit].slice(-MAX_VISITS);
  return firstVisit;
}

export function recordArrival(context: VoyageContext): void {
  const market = findSharedPort(context)?.market;
  if (!market) return;
  const visit = market.visits.find(({ ship }) => ship === context.id);
  if (!visit) return void ensureVisit(market, context.id);
  visit.count += 1;
  market.visits = [...market.visits.filter((other) => other !== visit), visit];
}

/** A ship that starts in a port never arrived there, so its departure records the visit. */
export function recordDeparture(context: VoyageContext): void {
  const market = findSharedPort(context)?.market;
  if (market) ensureVisit(market, context.id);
}

/** Returns the port's market as of `worldDay`, or of `minimumDay` on its own clock if that is later. */
export function getCurrentMarket({ market, worldDay }: Port, minimumDay: number = 0): Market {
  const worldDays = worldDay === null ? 0 : worldDay - (market.worldDay ?? worldDay);
  const elapsedDays = Math.max(0, worldDays, minimumDay - market.day);
  const day = market.day + elapsedDays;
  const gluts = market.gluts
    .map(({ kind, perMille }) => ({
      kind,
      perMille: perMille - elapsedDays * GLUT_RECOVERY_PER_DAY,
    }))
    .filter(({ perMille }) => perMille > 0);
  const hasStock = market.stockDay !== null && day - market.stockDay < STOCK_DAYS;
  return { ...market, day, worldDay, gluts, ...(!hasStock && { stock: [], stockDay: null }) };
}

/**
 * Returns the shared port with its clock advanced for a dealing. The days in the ship's own log
 * count too, so that prices recover in a world whose calendar does not move.
 */
export function openSharedMarket(context: VoyageContext): Port | undefined {
  const port = findSharedPort(context);
  if (!port) return undefined;
  const visit = ensureVisit(port.market, context.id);
  const shipDay = context.ship.day;
  port.market = getCurrentMarket(
    port,
    visit.clock ? visit.clock.day + shipDay - visit.clock.shipDay : 0,
  );
  visit.clock = { day: port.market.day, shipDay };
  return port;
}

export function recordPrice({ market }: Port, price: Omit<Market["prices"][number], "day">): void {
  const keys = ["ship", "side", "kind", "name"] as const;
  const others = market.prices.filter((other) => keys.some((key) => other[key] !== price[key]));
  market.prices = [...others, { ...price, day: market.day }].slice(-MAX_PRICES);
}

export function getGlutPerMille(port: Port | undefined, kind: Goods): number {
  return port?.market.gluts.find((glut) => glut.kind === kind)?.perMille ?? 0;
}

/** Adds the glut of `loadCount` sold loads, and returns the total in tenths of a percent. */
export function recordSale(port: Port, kind: Goods, loadCount: number): number {
  const added = loadCount * GLUT_PER_LOAD[port.size];
  const perMille = Math.min(MAX_GLUT, getGlutPerMille(port, kind) + added);
  const others = port.market.gluts.filter((glut) => glut.kind !== kind);
  port.market.gluts = [...others, { kind, perMille }];
  return perMille;
}

/** An entry of `list` with no name matches all goods of its class. */
export function includesGoods(list: readonly PortGoods[], goods: PortGoods): boolean {
  const normalizeName = (name: string): string => name.trim().toLowerCase();
  return list.some(
    ({ kind, name }) =>
      kind === goods.kind && (name === "" || normalizeName(name) === normalizeName(goods.name)),
  );
}
