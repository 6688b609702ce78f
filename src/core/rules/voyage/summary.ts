import type { Modifier } from "../../engine/events.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { createMessage, createTermValue, type Value } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import type { Notice, SuggestedCommand, OutcomeSummary } from "../../engine/summary.ts";
import type { Crew } from "../../engine/crew.ts";
import { BASE_MORALE, getCrewTermsNotices, getMoraleModifiers } from "./wages-and-morale.ts";
import { getHealthNotices } from "./health.ts";
import { getMonthlyWages, type Officers, getRequiredOfficers } from "./officers.ts";
import {
  getCompanyRate,
  getConsorts,
  getCourse,
  getDetourTenthsLeft,
  getMilesSailed,
  getPoweredConsorts,
  RATE_PER_DAILY_MILE,
  TENTH_OF_A_MILE,
  getTenthsSailed,
  getVoyage,
} from "./voyage-progress.ts";
import { getRouteTenths, getPointOnPlot } from "./route.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import { getStarvationNotices } from "./starvation.ts";
import type { Leg, Stores, VoyageView, RoutedShip } from "./state.ts";
import {
  getEdibleCargoGold,
  getDaysOfStores,
  getDaysToPort,
  RATIONS_TO_A_BARREL,
  hasStoresShortfall,
} from "./stores.ts";
import { countPeopleToFeed } from "../characters/character-queries.ts";
import { getWeather } from "./shared-wind.ts";
import { getCompassBearing } from "./wind.ts";
import type { LinkedShip } from "../../engine/rule-options.ts";

export interface LegSummary extends Omit<Leg, "tenths" | "hazardTenths"> {
  miles: number;
  hazardMiles: number;
}

export interface VoyageSummary {
  /** The present values of the inputs of `change-orders`. */
  orders: SuggestedCommand["inputs"];
  miles: number;
  /** The index of the current leg. */
  leg: number;
  /** At the current speed, or `null` if that is 0. */
  secondsLeft: number | null;
  /** The ids of the ships that keep station with this one, and the miles per day of the slowest. */
  consorts: string[];
  milesPerDay: number;
  /**
   * GM-only: the true position's offset in miles from the estimated position, to starboard and
   * astern.
   */
  error?: { aside: number; behind: number };
}

/** What the Helm tab and the scene show of a ship whose book has voyages. */
export interface Passage {
  inPort: boolean;
  way: RoutedShip["way"];
  /** The estimated position along the current or last route. */
  milesSailed: number;
  /** In a book that counts its distances in hexes too. */
  milesToAHex?: number;
  voyage: VoyageSummary | null;
  /** `days` is the expected time left in ordinary weather. */
  route: { legs: LegSummary[]; sailed: boolean; days: number | null };
  /** The estimated position on the scene that the route was plotted on. */
  place: { scene: string; x: number; y: number; bearing: number } | null;
  /** Only in a book whose wind has a direction. */
  wind?: { force: Value; from: Value } | null;
  weather?: { bearing: number; mph: number; conditions: string } | null;
  /** A ship that has been sighted or met. GM-only while `awaitsGm` is true. */
  stranger: {
    job: number;
    vessel: string;
    what: string;
    hands: number;
    yards: number;
    placed: boolean;
    /** Present if the table's row named a particular ship or a custom type. */
    linkedShip?: LinkedShip;
  } | null;
}

export interface Provisions {
  mouths: number;
  days: { food: number; water: number } | null;
  /** The stores will run out before the ship reaches port. */
  fallShort: boolean;
}

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    /** Returns the `place` of the ship's summary. */
    getRoutePoint?(ship: Ship): Passage["place"];
  }
}

declare module "../../engine/summary.ts" {
  interface OutcomeSummary extends Partial<Pick<Passage, "way">> {}
  interface BookSummary extends Partial<Passage> {
    stores?: Provisions;
    /** The purse balance in coppers, if the ship has a purse. */
    purse?: number | undefined;
  }
}

interface StoresSummary extends Provisions, Pick<Stores, "ration" | "eatFirst" | "eatCargo"> {
  seaRations: number;
  ironRations: number;
  barrels: number;
  cargoGold: number;
}

interface Articles {
  officers: Officers;
  wages: number;
  daysSinceLiberty: number;
  /** GM-only. */
  morale: { base: number; modifiers: Modifier[] };
}

export interface SeaSummary extends Passage {
  /** The day number in the ship's log. */
  day: number;
  stores: StoresSummary;
  articles: Articles;
  purse: number | undefined;
  notices: Notice[];
}

function summarizeVoyage(context: VoyageView): VoyageSummary | null {
  const { ship } = context;
  const voyage = getVoyage(ship);
  if (!voyage) return null;
  const { leg, by, night, markTenths, remaining, reckoning } = voyage;
  const consorts = getConsorts(context).map((consort) => consort.context);
  const milesPerDay = consorts.some(({ book, ship: consortShip }) => book.holdsPrize?.(consortShip))
    ? getCompanyRate(context) / RATE_PER_DAILY_MILE
    : Math.min(
        ...getPoweredConsorts(context).map(({ context: consort }) =>
          getVoyageHooks(consort).getMilesPerDay(consort),
        ),
      );
  const [tenths, rate] = [
    getRouteTenths(ship.route.legs),
    Math.round(milesPerDay * RATE_PER_DAILY_MILE),
  ];
  const totalRemaining =
    remaining + (tenths - markTenths + getDetourTenthsLeft(ship)) * TENTH_OF_A_MILE;
  return {
    miles: tenths / 10,
    leg,
    orders: { propulsion: by, night },
    secondsLeft: rate === 0 ? null : Math.ceil(totalRemaining / rate),
    consorts: consorts.map(({ id }) => id).filter((id) => id !== context.id),
    milesPerDay,
    error: { aside: reckoning.asideTenths / 10, behind: reckoning.behindTenths / 10 },
  };
}

export function getRoutePoint(ship: RoutedShip): Passage["place"] {
  let offsetTenths = getCourse(ship) || ship.route.sailed ? getTenthsSailed(ship) : 0;
  let place: Passage["place"] = null;
  for (const { tenths, plot } of ship.route.legs) {
    if (plot && offsetTenths >= 0) {
      const radians = Math.atan2(plot.to.x - plot.from.x, plot.from.y - plot.to.y);
      const bearing = (Math.round((radians * 180) / Math.PI) + 360) % 360;
      place = {
        scene: plot.scene,
        ...getPointOnPlot(plot, Math.min(1, offsetTenths / tenths)),
        bearing,
      };
    }
    offsetTenths -= tenths;
  }
  return place;
}

function summarizeSightedShip(context: VoyageView): SeaSummary["stranger"] {
  const sighting = findProcess(context.ship, "sighting") ?? findProcess(context.ship, "encounter");
  const vessel =
    sighting &&
    (sighting.linkedShip?.vessel ??
      getVoyageHooks(context).findVesselId(sighting.what, sighting.count));
  return vessel
    ? {
        job: sighting.id,
        vessel,
        what: sighting.what,
        hands: sighting.count,
        yards: sighting.yards,
        placed: sighting.placedShips.length > 0,
        ...(sighting.linkedShip && { linkedShip: sighting.linkedShip }),
      }
    : null;
}

/** Summarizes the route and the ship's position on it. `days` is the expected time left. */
export function summarizeRoute(
  ship: RoutedShip,
  days: number | null,
): Omit<Passage, "voyage" | "stranger"> {
  const legs = ship.route.legs.map(({ tenths, hazardTenths, ...leg }) => ({
    ...leg,
    miles: tenths / 10,
    hazardMiles: hazardTenths / 10,
  }));
  return {
    inPort: ship.inPort,
    way: ship.way,
    milesSailed: getMilesSailed(ship),
    route: { legs, sailed: ship.route.sailed, days },
    place: getRoutePoint(ship),
  };
}

export function summarizeStores(context: VoyageView, toPort: number | null): StoresSummary {
  const { stores } = context.ship;
  return {
    ration: stores.ration,
    eatFirst: stores.eatFirst,
    eatCargo: stores.eatCargo,
    mouths: countPeopleToFeed(context),
    seaRations: stores["sea-rations"],
    ironRations: stores["iron-rations"],
    barrels: Math.round((10 * stores.water) / RATIONS_TO_A_BARREL) / 10,
    cargoGold: Math.floor(getEdibleCargoGold(stores)),
    days: getDaysOfStores(context),
    fallShort: hasStoresShortfall(context, toPort),
  };
}

export function summarizeArticles(crew: Crew): Articles {
  return {
    officers: getRequiredOfficers(crew),
    wages: getMonthlyWages(crew),
    daysSinceLiberty: crew.terms.daysSinceLiberty,
    morale: { base: BASE_MORALE, modifiers: getMoraleModifiers(crew) },
  };
}

export function getShortageNotices(
  { inPort }: Pick<Passage, "inPort">,
  { days, fallShort }: Provisions,
  toPort: number | null,
): Notice[] {
  const text = createMessage("stores-fall-short", { ...days, days: Math.ceil(toPort ?? 0) });
  const steps = inPort ? [{ action: "provision", inputs: {} }] : [];
  return fallShort ? [{ kind: "stores", text, provenance: "printed", steps }] : [];
}

export function summarizeSea(context: VoyageView): SeaSummary {
  const { ship, crew } = context;
  const [weather, toPort] = [getWeather(ship), getDaysToPort(context)];
  const stores = summarizeStores(context, toPort);
  const shortage = getShortageNotices(ship, stores, toPort);
  return {
    ...summarizeRoute(ship, toPort),
    day: ship.day,
    voyage: summarizeVoyage(context),
    wind: weather
      ? { force: createTermValue(weather.force), from: createTermValue(weather.from) }
      : null,
    weather: weather
      ? {
          bearing: getCompassBearing(weather.from),
          mph: weather.mph,
          conditions: weather.conditions,
        }
      : null,
    stores,
    articles: summarizeArticles(crew),
    purse: ship.purse?.coppers,
    stranger: summarizeSightedShip(context),
    notices: ship.sunk
      ? []
      : [
          ...shortage,
          ...getStarvationNotices(context),
          ...getHealthNotices(context),
          ...getCrewTermsNotices(context),
          ...(context.book.port?.getNotices(context) ?? []),
        ],
  };
}

/** Adds the parts of `summarizeSea` that a forecast reads to a book's `status` and `hull`. */
export function summarizeSeaOutcome(
  context: VoyageView,
  status: OutcomeSummary["status"],
  hull: OutcomeSummary["hull"],
): OutcomeSummary {
  const { inPort, way } = context.ship;
  return { status, hull, inPort, way, stores: { days: getDaysOfStores(context) } };
}
