/** Points, bearings and hull collisions in scene coordinates: feet east and south. */
import type { Outline } from "../../engine/book.ts";
import type { Bounds, Position } from "../../engine/position.ts";
import { normalizeBearing } from "./geometry.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The polygon of `getHullPolygon` on the scene. */
export interface SceneHull extends Point {
  /** The unit vector of the heading. */
  readonly bowX: number;
  readonly bowY: number;
  readonly halfLength: number;
  readonly halfBeam: number;
}

/** `feet` is a lower bound of the gap, or minus the overlap. `x` and `y` are its unit direction. */
export interface Separation extends Point {
  readonly feet: number;
}

/** A game inch of speed is ten yards a round. */
export const FEET_PER_INCH = 30;
export const RADIAN: number = Math.PI / 180;
/** Differences below this are ties, so that rotating a scene does not change a comparison. */
export const TIE_FEET = 1e-3;

export function getDistanceFeet(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function getSceneBearing(from: Point, to: Point): number {
  return normalizeBearing(Math.atan2(to.x - from.x, from.y - to.y) / RADIAN);
}

/** Returns the shorter turn in degrees, positive to starboard. A reversal is +180. */
export function getSignedTurn(fromBearing: number, toBearing: number): number {
  const clockwise = Math.round(1e4 * normalizeBearing(toBearing - fromBearing)) / 1e4;
  return clockwise > 180 ? clockwise - 360 : clockwise;
}

/** Returns `from` translated along `bearing`. Adding zero turns -0, which JSON cannot hold, into 0. */
export function translatePosition(from: Position, bearing: number, feet: number): Position {
  return {
    x: from.x + feet * Math.sin(bearing * RADIAN) + 0,
    y: from.y - feet * Math.cos(bearing * RADIAN) + 0,
    heading: from.heading,
  };
}

/** Returns the distance from `point` to the nearest edge, which is negative outside `bounds`. */
export function getFeetToEdge({ x, y }: Point, bounds: Bounds | undefined): number {
  if (!bounds) return Infinity;
  return Math.min(x - bounds.left, bounds.right - x, y - bounds.top, bounds.bottom - y);
}

/** Returns the fraction of the line that is within `bounds`, or no further outside than `from`. */
export function getShareWithinBounds(from: Point, to: Point, bounds: Bounds | undefined): number {
  if (!bounds) return 1;
  const getShare = (start: number, end: number, min: number, max: number): number => {
    const limited = Math.min(Math.max(max, start), Math.max(Math.min(min, start), end));
    return Math.abs(limited - end) < 1e-9 ? 1 : (limited - start) / (end - start) + 0;
  };
  return Math.min(
    getShare(from.x, to.x, bounds.left, bounds.right),
    getShare(from.y, to.y, bounds.top, bounds.bottom),
  );
}

export function createSceneHull({ x, y, heading }: Position, outline: Outline): SceneHull {
  return {
    x,
    y,
    bowX: Math.sin(heading * RADIAN),
    bowY: -Math.cos(heading * RADIAN),
    halfLength: outline.lengthFeet / 2,
    halfBeam: outline.beamFeet / 2,
  };
}

/** Returns half the hull's width along the unit axis. */
function getExtent(hull: SceneHull, axisX: number, axisY: number): number {
  const along = Math.abs(axisX * hull.bowX + axisY * hull.bowY) * hull.halfLength;
  const across = Math.abs(axisY * hull.bowX - axisX * hull.bowY) * hull.halfBeam;
  return Math.max(along, along / 2 + across);
}

/** Applies the separating axis theorem. The direction points from `other` towards `hull`. */
export function getSeparation(hull: SceneHull, other: SceneHull): Separation {
  const [offsetX, offsetY] = [hull.x - other.x, hull.y - other.y];
  const best = { feet: -Infinity, x: 0, y: 0 };
  for (let index = 0; index < 6; index++) {
    const { bowX, bowY, halfLength, halfBeam } = index < 3 ? other : hull;
    // The normals of the side and of the two bow edges. The stern edges are parallel to those.
    const along = (((index + 1) % 3) - 1) * halfBeam;
    const across = halfLength / 2;
    const norm = Math.sqrt(along * along + across * across);
    const axisX = (along * bowX - across * bowY) / norm;
    const axisY = (along * bowY + across * bowX) / norm;
    const centres = offsetX * axisX + offsetY * axisY;
    const feet = Math.abs(centres) - getExtent(hull, axisX, axisY) - getExtent(other, axisX, axisY);
    if (feet <= best.feet + TIE_FEET) continue;
    const sign = centres < -TIE_FEET ? -1 : 1;
    best.feet = feet;
    best.x = sign * axisX;
    best.y = sign * axisY;
  }
  return best;
}

/** Whether the line segment from `from` to `to` passes through `hull`. */
export function crossesHull(from: Point, to: Point, hull: SceneHull): boolean {
  const length = getDistanceFeet(from, to);
  if (length === 0) return false;
  const segment = {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    bowX: (to.x - from.x) / length,
    bowY: (to.y - from.y) / length,
    halfLength: length / 2,
    halfBeam: 0,
  };
  return getSeparation(segment, hull).feet < -TIE_FEET;
}
