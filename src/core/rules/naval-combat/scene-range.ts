/** A chase between two ships that have positions, which are then its only range. */
import type { ShipView } from "../../engine/context.ts";
import type { Position } from "../../engine/position.ts";
import { filterProcesses } from "../../engine/process.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { getPoseGapFeet, getRelativePose, getShipOutline } from "../common/geometry.ts";
import {
  createSceneHull,
  getDistanceFeet,
  getFeetToEdge,
  getSceneBearing,
  getSeparation,
  translatePosition,
} from "../common/scene-geometry.ts";
import { createViewAt } from "../common/scene-view.ts";
import { findShipLink } from "./ship-links.ts";
import type { Course, ChaseContext, ChaseView } from "./state.ts";

const BISECTION_STEPS = 40;

export function areOnScene(view: ShipView, other: ShipView): boolean {
  return view.position !== undefined && other.position !== undefined;
}

export function getSceneRangeFeet(view: ShipView, other: ShipView): number | undefined {
  const pose = getRelativePose(view, other);
  return pose && getPoseGapFeet(view, pose);
}

/** Copies the measured range to the chase, which goes on from it if a ship leaves the scene. */
export function storeSceneRange(context: ChaseContext, other: ChaseContext): void {
  const feet = getSceneRangeFeet(context, other);
  for (const [first, second] of getOrderedPairs(context, other)) {
    const chase = findShipLink(first, "chase", second);
    if (chase && feet !== undefined) chase.feet = Math.round(feet);
  }
}

/** Ends the ship's chase course on the scene, and leaves its helm as it is. */
export function stopFollowing({ ship }: ChaseContext): void {
  for (const chase of filterProcesses(ship, "chase"))
    if (chase.other === ship.tactics.following?.ship) chase.course = "holding";
  ship.tactics.following = null;
}

/** Makes the ship steer by `other` each round. */
export function startFollowing(context: ChaseContext, other: ChaseView, course: Course): void {
  const [position, otherPosition] = [context.position, other.position];
  if (!position || !otherPosition) return;
  if (context.ship.tactics.following?.ship !== other.id) stopFollowing(context);
  context.ship.tactics.following = {
    ship: other.id,
    course: course === "escaping" ? "opening" : course,
    feet: Math.round(getDistanceFeet(position, otherPosition)),
  };
}

/**
 * Returns the position of `other`, on its present bearing from the ship, that leaves `feet` between
 * their hulls. Returns `undefined` if that is off the scene or overlaps a third ship.
 */
export function findPositionAtRange(
  view: ShipView,
  other: ShipView,
  feet: number,
): Position | undefined {
  const [position, otherPosition] = [view.position, other.position];
  if (!position || !otherPosition) return undefined;
  const bearing =
    getDistanceFeet(position, otherPosition) > 0
      ? getSceneBearing(position, otherPosition)
      : position.heading + 90;
  const outline = getShipOutline(other);
  const ownHull = createSceneHull(position, getShipOutline(view));
  const getPosition = (centreFeet: number): Position =>
    translatePosition({ ...position, heading: otherPosition.heading }, bearing, centreFeet);
  let [low, high] = [0, feet + ownHull.halfLength + outline.lengthFeet];
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const middle = (low + high) / 2;
    const candidate = getPosition(middle);
    const isTooClose =
      getSeparation(createSceneHull(candidate, outline), ownHull).feet < 0 ||
      (getSceneRangeFeet(view, createViewAt(other, candidate)) ?? 0) < feet;
    if (isTooClose) low = middle;
    else high = middle;
  }
  const found = getPosition(high);
  const hull = createSceneHull(found, outline);
  const isOccupied = view.findShipsNear(found, hull.halfLength).some((third) => {
    if ([view.id, other.id].includes(third.id) || third.ship.sunk || !third.position) return false;
    return getSeparation(hull, createSceneHull(third.position, getShipOutline(third))).feet < 0;
  });
  return isOccupied || getFeetToEdge(found, view.bounds) < 0 ? undefined : found;
}
