/** Speed in mph: base speed, minus the cargo penalty, plus the wind and propulsion team bonuses. */
import type { Provenance } from "../../engine/events.ts";
import { filterProcesses, hasProcess } from "../../engine/process.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getTowedIds } from "../../rules/prizes/state.ts";
import { TOWING_SPEED_FACTOR } from "../../rules/voyage/voyage-progress.ts";
import { type Ship, TEAMS, getVesselType, type BhakashalView } from "./state.ts";
import type { Sky } from "./tables.ts";

export type Team = (typeof TEAMS)[number];
export type SpeedComponent = readonly [label: string, mph: number, provenance?: Provenance];

export const HEX_MILES = 20;
/** First-edition's conversion. */
export const INCHES_PER_MPH = 3;

const WIND_MPH: Readonly<Record<Sky, number>> = {
  "clear-low": 0,
  "clear-light": 0,
  "clear-medium": 1,
  "cloudy-medium": 1,
  "drizzle-medium": 1,
  "cloudy-strong": 2,
  "drizzle-strong": 2,
  "rain-strong": 2,
  "rain-very-strong": 3,
  "deluge-extreme": 3,
};
/** Bonus in mph, indexed by the number of eels. */
const EEL_MPH = [0, 1, 3];
/** The wind bonus that the text assumes in an estimate. */
const USUAL_WIND_MPH = 1;

export function getWindMph({ sky }: Ship): number {
  return sky ? WIND_MPH[sky.kind] : 0;
}

export function countCargoUnits({ light, medium, heavy, supplies }: Ship["cargo"]): number {
  return light + medium + heavy + supplies;
}

/** House: each load taken from a ship of another book counts as one medium unit. */
export function countCapturedLoads({ hold }: Ship): number {
  return hold.reduce((sum, { count }) => sum + count, 0);
}

/** Heavy cargo counts towards a medium load; otherwise adding it could increase speed. */
export function getCargoMphModifier(ship: Ship): number {
  const [{ cargo }, capturedLoads] = [ship, countCapturedLoads(ship)];
  const load = countCargoUnits(cargo) + capturedLoads;
  if (2 * cargo.heavy > load) return -2;
  return 2 * (cargo.heavy + cargo.medium + capturedLoads) > load ? -1 : 0;
}

/** Returns the mph that each team adds while working under the current orders. */
export function getTeamMphBonuses(ship: Ship): Record<Team, number> {
  const { oars, poles, eels, beastMph } = ship.orders;
  const stroke = oars === "oars-in" ? 0 : getVesselType(ship).oars?.[oars === "hard-oars" ? 1 : 0];
  return { rowers: (stroke ?? 0) + Number(poles), eels: EEL_MPH[eels] ?? 0, beasts: beastMph };
}

export function isResting(ship: Ship, team: string): boolean {
  return filterProcesses(ship, "resting").some((process) => process.team === team);
}

/** Returns the id of the reason that the ship cannot move, or `undefined` if it can. */
export function getImmobilityReason(context: BhakashalView): string | undefined {
  const { ship } = context;
  if (ship.sunk) return "sunk";
  if (countHandsAboard(context) === 0) return ship.abandoned ? "abandoned" : "no-hands";
  if (ship.way !== "under-way") return ship.way;
  return ship.processes.find(({ kind }) => ["grappled", "rammed", "hunting"].includes(kind))?.kind;
}

function getBaseComponents(ship: Ship, wind: number): SpeedComponent[] {
  const type = getVesselType(ship);
  const sails = type.ship && !ship.mastBroken && !hasProcess(ship, "torn-sail");
  return [
    ["base-speed", type.mph, type.printed ? "printed" : "house"],
    ["broken-mast", ship.mastBroken ? -Math.floor(type.mph / 2) : 0, "house"],
    ["cargo", getCargoMphModifier(ship)],
    ["wind", sails ? wind : 0],
  ];
}

export function getSpeedComponents(ship: Ship): SpeedComponent[] {
  const parts = getBaseComponents(ship, getWindMph(ship)).filter((part) => part[1] !== 0);
  const teams = getTeamMphBonuses(ship);
  for (const team of TEAMS) {
    if (teams[team] !== 0 && !isResting(ship, team)) parts.push([team, teams[team]]);
  }
  if (getTowedIds(ship).length > 0)
    parts.push(["towing", -Math.floor(sumMph(parts) * (1 - TOWING_SPEED_FACTOR)), "house"]);
  return parts;
}

function sumMph(parts: readonly SpeedComponent[]): number {
  return Math.max(
    0,
    parts.reduce((total, [, mph]) => total + mph, 0),
  );
}

export function getCurrentMph(context: BhakashalView): number {
  return getImmobilityReason(context) ? 0 : sumMph(getSpeedComponents(context.ship));
}

/** Returns the average speed over a long trip, in which each team works half the time. */
export function getAverageMph(ship: Ship): number {
  const own = getBaseComponents(ship, USUAL_WIND_MPH);
  return (sumMph(own) + sumMph([...own, ...Object.entries(getTeamMphBonuses(ship))])) / 2;
}
