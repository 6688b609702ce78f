/** Distances along a route, in tenths of a mile from its start. */
import type { Leg } from "./state.ts";

export const MAX_LEGS = 100;
export const MAX_ROUTE_MILES = 100_000;
const TENTHS_TO_A_PILOTING_ROLL = 50;

export function createPlainLeg(tenths: number, waters: Leg["waters"]): Leg {
  return {
    tenths,
    waters,
    heading: "none",
    current: "none",
    hazard: "none",
    hazardTenths: TENTHS_TO_A_PILOTING_ROLL,
    lighthouse: false,
    charted: true,
    plot: null,
    encounterTable: null,
    climate: "no-climate",
  };
}

/**
 * Returns the distance at which leg `index` begins. Past the last leg, that is the route's length.
 */
export function getLegStartTenths(legs: readonly Leg[], index: number): number {
  let tenths = 0;
  for (const leg of legs.slice(0, index)) tenths += leg.tenths;
  return tenths;
}

export function getRouteTenths(legs: readonly Leg[]): number {
  return getLegStartTenths(legs, legs.length);
}

/** Returns the offset of the hazard within the leg, or the leg's length if it has no hazard. */
export function getHazardStartTenths({ tenths, hazard, hazardTenths }: Leg): number {
  return hazard === "none" ? tenths : Math.max(0, tenths - hazardTenths);
}

/**
 * Returns the offset of the leg's next mark: the start of the hazard, each five miles of it, or the
 * end.
 */
export function getNextMarkTenths(leg: Leg, offsetTenths: number): number {
  const hazardStart = getHazardStartTenths(leg);
  if (offsetTenths < hazardStart) return hazardStart;
  const rolls = Math.floor((offsetTenths - hazardStart) / TENTHS_TO_A_PILOTING_ROLL) + 1;
  return Math.min(leg.tenths, hazardStart + rolls * TENTHS_TO_A_PILOTING_ROLL);
}

/** Returns the distance from `positionTenths` to the nearest end of the route or coastal leg. */
export function getDistanceFromLand(legs: readonly Leg[], positionTenths: number): number {
  let start = 0;
  let nearest = positionTenths;
  for (const { tenths, waters } of legs) {
    const end = start + tenths;
    if (waters === "coastal")
      nearest = Math.min(nearest, Math.max(0, start - positionTenths, positionTenths - end));
    start = end;
  }
  return Math.min(nearest, start - positionTenths);
}

/** Returns the scene point at fraction `share` of a plotted leg. */
export function getPointOnPlot(
  plot: NonNullable<Leg["plot"]>,
  share: number,
): { x: number; y: number } {
  const { from, to } = plot;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
