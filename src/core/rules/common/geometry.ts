/** Relative geometry of two ships. Lengths are in feet and angles in degrees, clockwise. */
import type { Outline } from "../../engine/book.ts";
import type { ShipView } from "../../engine/context.ts";
import type { RelativePoint, Arc } from "../../engine/position.ts";

/** Another ship, as seen from this one. */
export interface RelativePose {
  middle: RelativePoint;
  /** Heading relative to the observing ship's. */
  heading: number;
  /** Vertices of the hull polygon. */
  hull: RelativePoint[];
}

type Edge = readonly [RelativePoint, RelativePoint];

const RADIAN = Math.PI / 180;
/** Tolerance for floating-point error in rotations. */
const EPSILON = 1e-6;
const AMIDSHIPS: RelativePoint = { ahead: 0, starboard: 0 };

export function getShipOutline({ book, ship }: ShipView): Outline {
  return book.design.getOutline(ship);
}

/** An angle from 0 up to 360. */
export function normalizeBearing(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The lesser angle between two bearings, from 0 to 180. */
export function getAngleBetween(a: number, b: number): number {
  return Math.round(1e6 * (180 - Math.abs(180 - normalizeBearing(a - b)))) / 1e6;
}

export function getBearingTo(to: RelativePoint, from: RelativePoint = AMIDSHIPS): number {
  return normalizeBearing(
    Math.atan2(to.starboard - from.starboard, to.ahead - from.ahead) / RADIAN,
  );
}

function rotatePoint({ ahead, starboard }: RelativePoint, degrees: number): RelativePoint {
  const [cos, sin] = [Math.cos(degrees * RADIAN), Math.sin(degrees * RADIAN)];
  return { ahead: ahead * cos - starboard * sin, starboard: ahead * sin + starboard * cos };
}

function subtractPoints(a: RelativePoint, b: RelativePoint): RelativePoint {
  return { ahead: a.ahead - b.ahead, starboard: a.starboard - b.starboard };
}

function interpolateEdge([from, to]: Edge, share: number): RelativePoint {
  const run = subtractPoints(to, from);
  return {
    ahead: from.ahead + run.ahead * share,
    starboard: from.starboard + run.starboard * share,
  };
}

/** A point on another ship's deck, as this one sees it. */
export function transformDeckPoint(
  { middle, heading }: Omit<RelativePose, "hull">,
  point: RelativePoint,
): RelativePoint {
  const { ahead, starboard } = rotatePoint(point, heading);
  return { ahead: middle.ahead + ahead, starboard: middle.starboard + starboard };
}

/** Straight sides, drawn in to a point at each end. */
export function getHullPolygon({ lengthFeet, beamFeet }: Outline): RelativePoint[] {
  const [end, shoulder, side] = [lengthFeet / 2, lengthFeet / 4, beamFeet / 2];
  return [
    { ahead: end, starboard: 0 },
    { ahead: shoulder, starboard: side },
    { ahead: -shoulder, starboard: side },
    { ahead: -end, starboard: 0 },
    { ahead: -shoulder, starboard: -side },
    { ahead: shoulder, starboard: -side },
  ];
}

/** Returns `undefined` unless both ships have a position. */
export function getRelativePose(context: ShipView, other: ShipView): RelativePose | undefined {
  const [own, otherPosition] = [context.position, other.position];
  if (!own || !otherPosition) return undefined;
  const middle = rotatePoint(
    { ahead: own.y - otherPosition.y, starboard: otherPosition.x - own.x },
    -own.heading,
  );
  const placed = { middle, heading: normalizeBearing(otherPosition.heading - own.heading) };
  return {
    ...placed,
    hull: getHullPolygon(getShipOutline(other)).map((corner) => transformDeckPoint(placed, corner)),
  };
}

function getEdges(corners: readonly RelativePoint[]): Edge[] {
  return corners.map((corner, index) => [corners.at(index - 1) ?? corner, corner]);
}

export function getFeetBetween(a: RelativePoint, b: RelativePoint): number {
  // Several times faster than `Math.hypot`, and these lengths cannot overflow.
  return Math.sqrt((a.ahead - b.ahead) ** 2 + (a.starboard - b.starboard) ** 2);
}

function getFeetToEdge(point: RelativePoint, edge: Edge): number {
  const [run, off] = [subtractPoints(edge[1], edge[0]), subtractPoints(point, edge[0])];
  const share =
    (off.ahead * run.ahead + off.starboard * run.starboard) /
    (run.ahead ** 2 + run.starboard ** 2 || 1);
  return getFeetBetween(point, interpolateEdge(edge, Math.min(1, Math.max(0, share))));
}

/** The part of an edge that lies to the right of a line through a point on a bearing. */
function clipEdge(
  through: RelativePoint,
  bearing: number,
  edge: Edge | undefined,
): Edge | undefined {
  if (!edge) return undefined;
  const [cos, sin] = [Math.cos(bearing * RADIAN), Math.sin(bearing * RADIAN)];
  const offset = ({ ahead, starboard }: RelativePoint): number =>
    (starboard - through.starboard) * cos - (ahead - through.ahead) * sin + EPSILON;
  const [from, to] = [offset(edge[0]), offset(edge[1])];
  if (from < 0 === to < 0) return from < 0 ? undefined : edge;
  return [interpolateEdge(edge, from / (from - to)), edge[from < 0 ? 1 : 0]];
}

/** Rounded to the inch, so that a ship exactly at a limit is within it at any rotation. */
function getMinFeet(feet: readonly number[]): number {
  return Math.round(12 * Math.min(...feet)) / 12;
}

export function getFeetToHull(from: RelativePoint, { hull }: RelativePose): number {
  return getMinFeet(getEdges(hull).map((edge) => getFeetToEdge(from, edge)));
}

/** Returns the range to the nearest hull point within an arc of under 180°, edges included. */
export function getFeetWithinArc(
  { at, facing, arc }: Arc,
  { hull }: RelativePose,
): number | undefined {
  const seen = getEdges(hull)
    .map((edge) => clipEdge(at, facing + arc / 2 + 180, clipEdge(at, facing - arc / 2, edge)))
    .filter((edge) => edge !== undefined);
  return seen.length > 0 ? getMinFeet(seen.map((edge) => getFeetToEdge(at, edge))) : undefined;
}

function getReachFeet(corners: readonly RelativePoint[], middle: RelativePoint): number {
  return Math.max(...corners.map((corner) => getFeetBetween(corner, middle)));
}

function isOverlapping(ownEdges: readonly Edge[], otherEdges: readonly Edge[]): boolean {
  const isInside = (edge: Edge): boolean =>
    ownEdges.reduce<Edge | undefined>(
      (left, [from, to]) => clipEdge(from, getBearingTo(to, from), left),
      edge,
    ) !== undefined;
  const isEnclosed = otherEdges.every(([a, b]) =>
    clipEdge(a, getBearingTo(b, a), [AMIDSHIPS, AMIDSHIPS]),
  );
  return isEnclosed || otherEdges.some(isInside);
}

/** The open water between two hulls, which is 0 if they touch or overlap. */
export function getPoseGapFeet(context: ShipView, pose: RelativePose): number {
  const own = getHullPolygon(getShipOutline(context));
  const [sides, otherEdges] = [getEdges(own), getEdges(pose.hull)];
  const reachFeet = getReachFeet(own, AMIDSHIPS) + getReachFeet(pose.hull, pose.middle);
  if (getFeetBetween(pose.middle, AMIDSHIPS) <= reachFeet && isOverlapping(sides, otherEdges))
    return 0;
  const getMinCornerFeet = (corners: readonly RelativePoint[], edges: readonly Edge[]): number =>
    Math.min(
      ...corners.map((corner) => Math.min(...edges.map((edge) => getFeetToEdge(corner, edge)))),
    );
  return getMinFeet([getMinCornerFeet(own, otherEdges), getMinCornerFeet(pose.hull, sides)]);
}

/**
 * Returns the observer's angle off the other ship's bow: 0 is dead ahead, 90 abeam and 180 astern.
 */
export function getAspectAngle({ middle, heading }: RelativePose): number {
  return getAngleBetween(getBearingTo(AMIDSHIPS, middle), heading);
}

/** The angle between the two keels, from 0 when they are parallel to 90. */
export function getCrossingAngle({ heading }: RelativePose): number {
  return 90 - Math.abs(90 - getAngleBetween(heading, 0));
}
