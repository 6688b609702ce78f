/** Rigging damage, yare, and their effect on speed. */
import { createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import { getShipOutline } from "../common/geometry.ts";
import { getEngineType } from "../gunnery/book-hooks.ts";
import type { SpeedFactors } from "../voyage/speed-factors.ts";
import { BOOK, type HardpointContext, type HardpointView, type Yare, YARES } from "./state.ts";

/** Four points to a mast. Reconstructed; that each four cost a degree of yare is house. */
const HALVES_PER_MAST = 8;
export const FLOODING_INTERVALS_TO_DRIFT = 4;
/** Each degree of yare is a fifth of the speed. House. */
const DEGREES_PER_FULL_SPEED = 5;

export function countStandingMasts(context: HardpointView): number {
  return Math.max(0, getShipOutline(context).masts - context.ship.rig.mastsLost);
}

function getMaxRiggingHalves(context: HardpointView): number {
  return HALVES_PER_MAST * getShipOutline(context).masts;
}

function getFloodingIntervals({ ship }: HardpointView): number {
  return findProcess(ship, "waterline")?.spells ?? 0;
}

/** The degrees of yare lost to flooding and, if `underSail`, to rigging damage. */
function getDegreesLost(context: HardpointView, underSail: boolean): number {
  const cut = Math.floor(context.ship.handiness.riggingHalvesLost / HALVES_PER_MAST);
  return getFloodingIntervals(context) + (underSail ? cut : 0);
}

function isAdrift(context: HardpointView, underSail: boolean): boolean {
  const lost = context.ship.handiness.riggingHalvesLost;
  const isBare = underSail && lost > 0 && lost >= getMaxRiggingHalves(context);
  return isBare || getFloodingIntervals(context) >= FLOODING_INTERVALS_TO_DRIFT;
}

/** The current yare, clamped to "yare-e", or "adrift". */
function getYare(context: HardpointView): Yare | "adrift" {
  const { handiness, rig } = context.ship;
  // A ship with oars does not need its rigging or its masts to move.
  const needsSail = getShipOutline(context).oarsASide === 0;
  const isDismasted = rig.mastsLost > 0 && countStandingMasts(context) === 0;
  if (isAdrift(context, needsSail) || (needsSail && isDismasted)) return "adrift";
  return (
    YARES[YARES.indexOf(handiness.yare) + getDegreesLost(context, true) + rig.mastsLost] ?? "yare-e"
  );
}

export function emitYareChange(context: HardpointContext): void {
  const yare = getYare(context);
  const kind = yare === "adrift" ? "set-adrift" : "yare-falls";
  context.emitEvent(kind, { yare: createTermValue(yare) }, { book: BOOK, weight: "alarm" });
}

export function damageRigging(context: HardpointContext, halves: number): void {
  const { handiness } = context.ship;
  const previousYare = getYare(context);
  handiness.riggingHalvesLost = Math.min(
    getMaxRiggingHalves(context),
    handiness.riggingHalvesLost + halves,
  );
  if (getYare(context) !== previousYare) emitYareChange(context);
}

/**
 * Returns the fraction of the sail speed that lost masts leave. Masts that were shot down are
 * excluded while any mast stands, because each already costs a degree of yare.
 */
export function getMastSpeedFactor(context: HardpointView): number {
  const standingCount = countStandingMasts(context);
  return (
    standingCount &&
    (standingCount + context.ship.rig.mastsShotDown) / getShipOutline(context).masts
  );
}

/** Masts lost to weather are left to `getMastSpeedFactor`. */
export function applyYareFactor(
  context: HardpointView,
  drive: "sail" | "oars",
  speed: SpeedFactors,
): void {
  if (isAdrift(context, drive === "sail")) return speed.times("adrift", 0);
  const lost =
    getDegreesLost(context, drive === "sail") +
    (drive === "sail" ? context.ship.rig.mastsShotDown : 0);
  const degrees =
    lost && Math.min(lost, YARES.length - 1 - YARES.indexOf(context.ship.handiness.yare));
  return speed.times(
    "yare-lost",
    (DEGREES_PER_FULL_SPEED - degrees) / DEGREES_PER_FULL_SPEED,
    "house",
  );
}

/** The rigging and yare stats, if the ship mounts a hardpoint engine or was damaged by one. */
export function getHandinessStats(context: HardpointView): Stat[] {
  const { engines, handiness } = context.ship;
  const lost = handiness.riggingHalvesLost;
  const isArmed = engines.some((engine) => getEngineType(context, engine).book === BOOK);
  if (!isArmed && lost + getFloodingIntervals(context) === 0) return [];
  const rigging = {
    value: (getMaxRiggingHalves(context) - lost) / 2,
    max: getMaxRiggingHalves(context) / 2,
  };
  const yare = createStat("yare", { yare: createTermValue(getYare(context)) }, "house");
  return context.book.missileTarget?.damageRigging
    ? [yare]
    : [createStat("rigging", rigging, "reconstructed"), yare];
}
