import { hasProcess } from "../../engine/process.ts";
import { countFreeHands, countHandsOnJobs } from "../../engine/hand-allocation.ts";
import { getMastSpeedFactor, applyYareFactor } from "../../rules/hardpoints/yare.ts";
import { countCharactersAboard } from "../../rules/characters/character-queries.ts";
import { getCurrentLeg, getVoyage } from "../../rules/voyage/voyage-progress.ts";
import type { SailingOrders } from "../../rules/voyage/book-hooks.ts";
import {
  addHindranceFactors,
  addDailyRunFactors,
  SpeedFactors,
} from "../../rules/voyage/speed-factors.ts";
import { applyCombatSpeedFactors } from "./combat-speed.ts";
import { isDeadInTheWater, getSpeedTenthsLost } from "./hull.ts";
import { isMastDown } from "./masts.ts";
import { QUALITY_RULES } from "./quality.ts";
import { isLaidUp } from "./repair.ts";
import { applyStrokeFactors } from "./rowing.ts";
import { applyWindFactors } from "./sailing-wind.ts";
import { type Ship, getVesselType, type FirstEditionView } from "./state.ts";
import { getMonthsNeglected } from "./upkeep.ts";

export type Drive = "sail" | "oars";

export interface Pace {
  drive: Drive;
  /** The fraction of speed that remains after damage and crew shortage. */
  condition: number;
  /** Game inches a round. */
  inches: number;
  milesPerDay: number;
  /** The factors applied to `inches` and `milesPerDay`, in display order. */
  shares: SpeedFactors[];
}

/** In an open boat the characters take an oar like anyone else. */
function countWorkingCharacters(ship: Ship): number {
  return getVesselType(ship).smallCraftSeats ? countCharactersAboard(ship) : 0;
}

/** The hands available to work the ship. Jobs take marines first, then idle hands. */
export function countWorkingHands(context: FirstEditionView): number {
  const { rowers, sailors } = context.crew.muster;
  return (
    Math.min(rowers.fit + sailors.fit, countFreeHands(context)) +
    countWorkingCharacters(context.ship)
  );
}

export function getStations(
  context: FirstEditionView,
  drive: Drive,
  handCount: number = countWorkingHands(context),
): { oars: number; sails: number } {
  const { oarsmen, complement } = getVesselType(context.ship);
  if (drive === "oars") {
    const fit = oarsmen
      ? context.crew.muster[oarsmen.role].fit + countWorkingCharacters(context.ship)
      : handCount;
    return { oars: Math.min(oarsmen?.needed ?? complement, fit, handCount), sails: 0 };
  }
  const needed = oarsmen?.role === "rowers" ? complement - oarsmen.needed : complement;
  return { oars: 0, sails: Math.min(needed || complement, handCount) };
}

function getStopReason(context: FirstEditionView, working: number): string | undefined {
  const { ship } = context;
  if (ship.sunk) return "sunk";
  if (hasProcess(ship, "capsized")) return "capsized";
  if (hasProcess(ship, "aground")) return "aground";
  if (isDeadInTheWater(ship)) return "dead-in-the-water";
  if (ship.abandoned) return "abandoned";
  if (hasProcess(ship, "repairs")) return "repairs";
  return isCrippled(ship, working) ? "crippled-crew" : undefined;
}

export function isCrippled(ship: Ship, working: number): boolean {
  return 2 * working < getVesselType(ship).complement;
}

/**
 * Whether fit sailors, with mates and lieutenants making up losses, are fewer than the ship needs.
 * Sailors on jobs still count until they are over a quarter of the sailors (house).
 */
function hasSkeletonCrew(context: FirstEditionView, rowingCount: number): boolean {
  const { complement, oarsmen } = getVesselType(context.ship);
  const { sailors, rowers, marines, mates, lieutenants } = context.crew.muster;
  const requiredRowerCount = oarsmen?.role === "rowers" ? oarsmen.needed : 0;
  // Jobs take the marines, and the rowers who are not at an oar, before any sailor.
  const idleRowerCount = Math.max(0, rowers.fit - rowingCount);
  const busyCount = Math.max(0, countHandsOnJobs(context) - marines.fit - idleRowerCount);
  const sailorCount = sailors.fit - (4 * busyCount > sailors.fit ? busyCount : 0);
  const substituteCount = mates.fit + lieutenants.fit + countWorkingCharacters(context.ship);
  return Math.max(0, sailorCount) + substituteCount < complement - requiredRowerCount;
}

interface Manning {
  working: number;
  /** The reason that the ship cannot move, or `undefined` if it can. */
  stopped: string | undefined;
}

function getManning(context: FirstEditionView): Manning {
  const working = countWorkingHands(context);
  return { working, stopped: getStopReason(context, working) };
}

function applyDamageAndCrewFactors(
  context: FirstEditionView,
  drive: Drive,
  { working, stopped }: Manning,
  speed: SpeedFactors,
): void {
  const { ship } = context;
  const { oarsmen, sail, oars } = getVesselType(ship);
  const { normal } = drive === "sail" ? sail : oars;
  const { inchesLost, timesSheared } = ship.rig;
  if (stopped) return speed.times(stopped, 0);
  if (normal === 0) return speed.times("no-oars", 0);
  speed.times("hull-damage", (10 - getSpeedTenthsLost(ship)) / 10);
  speed.times("movement-lost", Math.max(0, normal - inchesLost) / normal);
  applyYareFactor(context, drive, speed);
  const rowingCount = drive === "oars" && oarsmen ? getStations(context, drive, working).oars : 0;
  if (drive === "sail") {
    speed.times("masts-lost", getMastSpeedFactor(context), "house");
    if (hasProcess(ship, "torn-sail")) speed.times("torn-sail", 1 / 2, "house");
  } else if (oarsmen) {
    const tenthsShort = Math.floor((10 * (oarsmen.needed - rowingCount)) / oarsmen.needed);
    speed.times("rowers-lost", (10 - tenthsShort) / 10);
  }
  if (timesSheared > 0) speed.atMost("sheared", timesSheared > 1 && drive === "oars" ? 0 : 1 / 2);
  if (hasSkeletonCrew(context, rowingCount)) speed.atMost("skeleton-crew", 2 / 3);
}

/** Applies the long-term speed factors: build quality and overdue maintenance. */
function applyQualityFactors(ship: Ship, speed: SpeedFactors): void {
  speed.times(ship.quality, QUALITY_RULES[ship.quality].speed);
  speed.times("neglect", Math.max(0, 10 - getMonthsNeglected(ship)) / 10);
}

function getNightSailingFactor(ship: Ship, drive: Drive, night: boolean): number {
  return night && drive === "sail" && getVesselType(ship).sailsByNight ? 2 : 1;
}

/** The factors common to sail and oars, for the current speed and for the daily distance. */
interface CommonFactors {
  manning: Manning;
  current: SpeedFactors;
  daily: SpeedFactors;
}

/** The `condition` of the better drive, without the factors that do not affect it. */
export function getBestCondition(context: FirstEditionView): number {
  const manning = getManning(context);
  const getCondition = (drive: Drive): number => {
    const speed = new SpeedFactors();
    applyDamageAndCrewFactors(context, drive, manning, speed);
    return speed.share;
  };
  return Math.max(getCondition("sail"), getCondition("oars"));
}

function getCommonFactors(context: FirstEditionView): CommonFactors {
  const { ship } = context;
  const current = new SpeedFactors();
  applyQualityFactors(ship, current);
  addHindranceFactors(ship, current);
  applyCombatSpeedFactors(context, current);
  if (isLaidUp(context)) current.times("work-in-hand", 0);
  const daily = new SpeedFactors();
  addDailyRunFactors(ship, daily);
  return { manning: getManning(context), current, daily };
}

export function getPaceForDrive(
  context: FirstEditionView,
  drive: Drive,
  common: CommonFactors = getCommonFactors(context),
): Pace {
  const { ship } = context;
  const speeds = drive === "sail" ? getVesselType(ship).sail : getVesselType(ship).oars;
  const current = new SpeedFactors();
  applyDamageAndCrewFactors(context, drive, common.manning, current);
  const condition = current.share;
  applyWindFactors(context, drive, current);
  current.include(common.current);
  // Speed caps are relative to the current stroke, so the stroke's factor is kept separate.
  const stroke = new SpeedFactors();
  const daily = new SpeedFactors();
  if (drive === "oars") applyStrokeFactors(ship, stroke, daily);
  else {
    if (isMastDown(ship)) current.times("mast-unstepped", 0);
    const byNight = (getVoyage(ship)?.night ?? false) && getCurrentLeg(ship)?.waters === "open-sea";
    daily.times("night-sailing", getNightSailingFactor(ship, drive, byNight));
  }
  daily.include(common.daily);
  const share = current.share * stroke.share;
  return {
    drive,
    condition,
    inches: speeds.normal * share,
    milesPerDay: speeds.milesPerDay * share * daily.share,
    shares: [current, stroke, daily],
  };
}

/** The pace under the ordered drive or, by default, the drive with the greater daily distance. */
export function getPace(context: FirstEditionView): Pace {
  const by = hasProcess(context.ship, "rowing") ? "oars" : (getVoyage(context.ship)?.by ?? "best");
  if (by !== "best") return getPaceForDrive(context, by);
  const common = getCommonFactors(context);
  const sail = getPaceForDrive(context, "sail", common);
  // An upper bound: without an ordered stroke, no other factor increases the rowed speed.
  const maxRowedMiles =
    getVesselType(context.ship).oars.milesPerDay * common.current.share * common.daily.share;
  if (sail.milesPerDay > maxRowedMiles) return sail;
  const oars = getPaceForDrive(context, "oars", common);
  const rowedAdvantage = oars.milesPerDay - sail.milesPerDay;
  const isSailUnusable = sail.condition === 0 || isMastDown(context.ship);
  return rowedAdvantage > 0 || (isSailUnusable && oars.condition > 0) ? oars : sail;
}

export function getUsualMilesPerDay(
  context: FirstEditionView,
  { by, night }: SailingOrders,
): number {
  const [{ ship }, manning] = [context, getManning(context)];
  const getMilesPerDay = (drive: Drive): number => {
    const speed = new SpeedFactors();
    applyDamageAndCrewFactors(context, drive, manning, speed);
    applyQualityFactors(ship, speed);
    const isRigged = drive === "oars" || !ship.mastUnstepped;
    return (
      getVesselType(ship)[drive].milesPerDay *
      speed.share *
      getNightSailingFactor(ship, drive, night) *
      Number(isRigged)
    );
  };
  return by === "best"
    ? Math.max(getMilesPerDay("sail"), getMilesPerDay("oars"))
    : getMilesPerDay(by);
}

/** The current maximum speed in inches, with the rowers at maximum stroke. */
export function getTopSpeedInches(context: FirstEditionView): number {
  const { normal, maximum } = getVesselType(context.ship).oars;
  const sprint = normal > 0 && !hasProcess(context.ship, "rowing") ? maximum / normal : 1;
  return Math.max(
    getPaceForDrive(context, "sail").inches,
    getPaceForDrive(context, "oars").inches * sprint,
  );
}
