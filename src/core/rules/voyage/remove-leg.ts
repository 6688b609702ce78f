/** Removes a leg from a route without leaving a gap in its plotted line. */
import type { Plot } from "../../engine/inputs.ts";
import type { Leg } from "./state.ts";
import { COMPASS } from "./wind.ts";

function getPixelLength({ from, to }: Plot): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function getCompassHeading({ from, to }: Plot): Leg["heading"] {
  const turns = Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI);
  return COMPASS.at(Math.round(turns * COMPASS.length)) ?? "none";
}

/**
 * Returns `legs` without the one at `index`. If that leg was plotted, the next plotted leg on its scene
 * starts where it started, and takes the length and heading of the new line at its own scale.
 */
export function removeLeg(legs: readonly Leg[], index: number): Leg[] {
  const removedPlot = legs[index]?.plot;
  const remainingLegs = legs.toSpliced(index, 1);
  const nextIndex = remainingLegs.findIndex((leg, legIndex) => legIndex >= index && leg.plot);
  const nextLeg = remainingLegs[nextIndex];
  if (!removedPlot || nextLeg?.plot?.scene !== removedPlot.scene) return remainingLegs;

  const plot = { ...nextLeg.plot, from: removedPlot.from };
  // The two legs went out and back, so neither is left.
  if (getPixelLength(plot) === 0) return remainingLegs.toSpliced(nextIndex, 1);
  const oldPixelLength = getPixelLength(nextLeg.plot);
  const lengthRatio = oldPixelLength === 0 ? 1 : getPixelLength(plot) / oldPixelLength;
  return remainingLegs.with(nextIndex, {
    ...nextLeg,
    plot,
    tenths: Math.max(1, Math.round(nextLeg.tenths * lengthRatio)),
    heading: nextLeg.heading === "none" ? "none" : getCompassHeading(plot),
  });
}
