/** A ship's position along its voyage, and the ships that sail with it. */
import { hasModule } from "../../engine/rule-module.ts";
import { createForceableRefusal, type Refusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { findProcess, type Process } from "../../engine/process.ts";
import { DAY } from "../../engine/time-units.ts";
import { addCargoDistance } from "../accounts/state.ts";
import { getNextMarkTenths, getLegStartTenths } from "./route.ts";
import {
  type Course,
  VOYAGE,
  type VoyageContext,
  type Leg,
  type VoyageShip,
  getEngagedVoyageShips,
  type ProcessState,
  type VoyageView,
  type RoutedShip,
} from "./state.ts";

export type Voyage = ProcessState<"voyage">;

/** A voyage's rate is hundredths of a mile a day, so a mile is this much of its `remaining`. */
export const RATE_PER_DAILY_MILE = 100;
export const TENTH_OF_A_MILE: number = (RATE_PER_DAILY_MILE * DAY) / 10;

/** House: the speed of a ship that tows another. */
export const TOWING_SPEED_FACTOR = 0.5;

/** Creates the initial voyage state for a ship that is `tenths` along its first leg. */
export function createVoyageState(
  tenths: number,
): Omit<Voyage, keyof Process | "markTenths" | "by" | "night" | "currentPercent"> {
  return {
    leg: 0,
    pace: 0,
    flagship: null,
    detourTenths: 0,
    dawnTenths: tenths,
    reckoning: {
      asideTenths: 0,
      behindTenths: 0,
      days: 0,
      fromTenths: tenths,
      rolledOn: 0,
      checkedLegEndTenths: 0,
    },
    warnedOfStores: false,
  };
}

export function getVoyage(ship: VoyageShip): Voyage | undefined {
  return findProcess(ship, "voyage");
}

export function getCourse(ship: RoutedShip): Course | undefined {
  return findProcess(ship, "voyage");
}

export function checkInPort({ ship }: ShipView<RoutedShip>): Refusal | undefined {
  return ship.inPort ? undefined : createForceableRefusal("not-in-port");
}

export function hasRouteToSail({ route }: RoutedShip): boolean {
  return route.legs.length > 0 && !route.sailed;
}

export function getCurrentLeg(ship: RoutedShip): Leg | undefined {
  const voyage = getCourse(ship);
  return voyage && ship.route.legs[voyage.leg];
}

/** Returns the estimated position along the current route, or where the last voyage ended. */
export function getTenthsSailed(ship: RoutedShip): number {
  const voyage = getCourse(ship);
  if (!voyage) return ship.lastRunTenths;
  return voyage.markTenths - Math.ceil(voyage.remaining / TENTH_OF_A_MILE);
}

export function getMilesSailed(ship: RoutedShip): number {
  return getTenthsSailed(ship) / 10;
}

export function getDetourTenthsLeft(ship: VoyageShip): number {
  return Math.ceil((findProcess(ship, "detour")?.remaining ?? 0) / TENTH_OF_A_MILE);
}

/** Returns the total distance run through the water, including detours. */
export function getTenthsRun(ship: VoyageShip, voyage: Voyage): number {
  return getTenthsSailed(ship) + voyage.detourTenths - getDetourTenthsLeft(ship);
}

/** Targets the next mark after `positionTenths` along the route. */
export function targetNextMark(ship: RoutedShip, voyage: Course, positionTenths: number): void {
  const { legs } = ship.route;
  const [leg, start] = [legs[voyage.leg], getLegStartTenths(legs, voyage.leg)];
  voyage.markTenths = leg ? start + getNextMarkTenths(leg, positionTenths - start) : positionTenths;
  voyage.remaining = (voyage.markTenths - positionTenths) * TENTH_OF_A_MILE;
}

/** Puts the voyage at the start of leg `index`. */
export function moveToLeg(ship: RoutedShip, voyage: Course, index: number): void {
  voyage.leg = index;
  targetNextMark(ship, voyage, getLegStartTenths(ship.route.legs, index));
}

/** Whether leg `index` enters coastal waters from the open sea. */
export function isLandfallLeg(legs: readonly Leg[], index: number): boolean {
  return legs[index]?.waters === "coastal" && legs[index - 1]?.waters === "open-sea";
}

export function endVoyage(context: ShipContext<RoutedShip>): void {
  const { ship } = context;
  if (!getCourse(ship)) return;
  ship.lastRunTenths = getTenthsSailed(ship);
  addCargoDistance(context, ship.lastRunTenths);
  ship.route.sailed = true;
  context.endProcesses(
    ...ship.processes.filter(({ kind }) => ["voyage", "detour", "lookout"].includes(kind)),
  );
}

export interface Consort<Context> {
  context: Context;
  voyage: Voyage;
}

type Station = Pick<Consort<VoyageView>["voyage"], "flagship" | "markTenths" | "remaining">;

/** A ship that disengaged and was engaged again is no longer on station. */
function isOnStation(
  voyage: Station | undefined,
  { flagship, markTenths, remaining }: Station,
): boolean {
  return (
    voyage?.flagship === flagship &&
    voyage.markTenths === markTenths &&
    voyage.remaining === remaining
  );
}

/** Returns the result of `compute`, which must be the same for every ship of a company. */
export function getCompanyValue(
  view: VoyageView,
  name: string,
  compute: () => number | null,
): number | null {
  const voyage = getVoyage(view.ship);
  if (!voyage?.flagship || !view.commandContext) return compute();
  const key = [
    name,
    view.engagedShips[0]?.id,
    voyage.flagship,
    voyage.markTenths,
    voyage.remaining,
  ].join();
  return view.commandContext.getSharedValue(key, compute);
}

/**
 * Returns the ship and those that keep station with it, flagship first. Empty if it is not sailing.
 */
export function getConsorts(context: VoyageContext): Consort<VoyageContext>[];
export function getConsorts(context: VoyageView): Consort<VoyageView>[];
export function getConsorts(context: VoyageView): Consort<VoyageView>[] {
  const ownVoyage = getVoyage(context.ship);
  if (!ownVoyage) return [];
  if (ownVoyage.flagship === null) return [{ context, voyage: ownVoyage }];
  const consorts: Consort<VoyageView>[] = [];
  for (const other of getEngagedVoyageShips(context)) {
    const voyage = getVoyage(other.ship);
    if (!voyage || !isOnStation(voyage, ownVoyage)) continue;
    consorts[other.id === ownVoyage.flagship ? "unshift" : "push"]({ context: other, voyage });
  }
  return consorts;
}

/** Returns the ship that makes the navigation and encounter checks for the company. */
export function getFlagship(context: VoyageContext): VoyageContext {
  const ownVoyage = getVoyage(context.ship);
  if (!ownVoyage?.flagship) return context;
  const flagship = context.getOtherShip(ownVoyage.flagship);
  // The ships of one engagement share one array.
  const isEngaged = flagship?.engagedShips === context.engagedShips;
  if (isEngaged && hasModule(flagship, VOYAGE) && isOnStation(getVoyage(flagship.ship), ownVoyage))
    return flagship;
  return getConsorts(context)[0]?.context ?? context;
}

export function isTowing({ book, ship }: ShipView): boolean {
  return (book.getTowedIds?.(ship).length ?? 0) > 0;
}

/** Returns the consorts whose speed limits the company's, which a ship in tow does not. */
export function getPoweredConsorts(view: VoyageView): Consort<VoyageView>[] {
  const consorts = getConsorts(view);
  if (consorts.length < 2) return consorts;
  const towedIds = consorts.flatMap(
    ({ context: { book, ship } }) => book.getTowedIds?.(ship) ?? [],
  );
  const powered = consorts.filter(({ context }) => !towedIds.includes(context.id));
  // Prizes can tow one another in a cycle.
  return powered.length > 0 ? powered : consorts;
}

/** A company moves at the rate of its slowest ship. */
export function getCompanyRate(context: VoyageView): number {
  const ownVoyage = getVoyage(context.ship);
  if (ownVoyage?.flagship === null) return ownVoyage.pace;
  const getSlowestPace = (): number =>
    Math.min(...getPoweredConsorts(context).map(({ voyage }) => voyage.pace));
  return getCompanyValue(context, "pace", getSlowestPace) ?? 0;
}
