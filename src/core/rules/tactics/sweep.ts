/** Moves a hull along a path until another hull or the scene's edge obstructs it. */
import type { Outline } from "../../engine/book.ts";
import type { Bounds, Position } from "../../engine/position.ts";
import {
  createSceneHull,
  getDistanceFeet,
  getSeparation,
  getShareWithinBounds,
  type SceneHull,
  TIE_FEET,
} from "../common/scene-geometry.ts";

/** The gap that a moving hull keeps. It exceeds the error of rounding a token to a pixel. */
const CLEARANCE_FEET = 0.5;
/** Less than the combined beam of the two narrowest hulls, so that no step passes through one. */
const MIN_STEP_FEET = 1;
/** The longest step on a curve, and while checking the scene's edge. */
const MAX_STEP_FEET = 60;
/** A point of a hull moves at most this many times as far as the path's parameter. */
const MAX_POINT_SPEED = 1.5;

export interface Obstacle {
  readonly id: string;
  readonly hull: SceneHull;
}

export interface Sweep {
  readonly outline: Outline;
  readonly lengthFeet: number;
  /** Returns the unobstructed position after `feet` of the path. */
  getPosition(feet: number): Position;
  readonly obstacles: readonly Obstacle[];
  readonly bounds: Bounds | undefined;
  /** Whether the hull is pushed aside by `obstacle` instead of stopping at it. */
  slidesAlong?(obstacle: Obstacle): boolean;
}

export interface SweepResult {
  /** Every step, from the start to the final position. */
  readonly path: Position[];
  readonly end: Position;
  /** The part of `lengthFeet` that was completed. */
  readonly feet: number;
  /** The last hull that was touched. */
  readonly contactId: string | undefined;
  readonly isAtEdge: boolean;
}

export function sweepHull(sweep: Sweep): SweepResult {
  const { outline, lengthFeet, obstacles, bounds } = sweep;
  const getGaps = (position: Position): number[] => {
    const hull = createSceneHull(position, outline);
    return obstacles.map((obstacle) => getSeparation(hull, obstacle.hull).feet);
  };
  let end = sweep.getPosition(0);
  let gaps = getGaps(end);
  let [feet, pushX, pushY] = [0, 0, 0];
  let contactId: string | undefined;
  const path = [end];
  // Hulls that are already too close may move, provided that they get no closer.
  const findObstruction = (nextGaps: readonly number[]): Obstacle | undefined =>
    obstacles.find(
      (_, index) =>
        (nextGaps[index] ?? 0) < Math.min(CLEARANCE_FEET, gaps[index] ?? 0) - TIE_FEET / 10,
    );

  while (feet < lengthFeet) {
    const safeFeet = (Math.min(...gaps) - CLEARANCE_FEET) / MAX_POINT_SPEED;
    const stepFeet = Math.min(MAX_STEP_FEET, Math.max(MIN_STEP_FEET, safeFeet));
    const nextFeet = Math.min(lengthFeet, feet + stepFeet);
    const next = sweep.getPosition(nextFeet);
    next.x += pushX;
    next.y += pushY;
    let nextGaps = getGaps(next);
    const obstruction = findObstruction(nextGaps);
    if (obstruction) {
      contactId = obstruction.id;
      if (!sweep.slidesAlong?.(obstruction)) break;
      const separation = getSeparation(createSceneHull(next, outline), obstruction.hull);
      const allowedGap = Math.min(CLEARANCE_FEET, gaps[obstacles.indexOf(obstruction)] ?? 0);
      const depthFeet = allowedGap - separation.feet;
      next.x += separation.x * depthFeet;
      next.y += separation.y * depthFeet;
      pushX += separation.x * depthFeet;
      pushY += separation.y * depthFeet;
      nextGaps = getGaps(next);
      if (findObstruction(nextGaps) || getDistanceFeet(end, next) > stepFeet + TIE_FEET) break;
    }
    const share = getShareWithinBounds(end, next, bounds);
    if (share < 1) {
      const edge = {
        x: end.x + (next.x - end.x) * share,
        y: end.y + (next.y - end.y) * share,
        heading: end.heading,
      };
      if (!findObstruction(getGaps(edge))) path.push((end = edge));
      return { path, end, feet: feet + (nextFeet - feet) * share, contactId, isAtEdge: true };
    }
    path.push(next);
    end = next;
    gaps = nextGaps;
    feet = nextFeet;
  }
  return { path, end, feet, contactId, isAtEdge: false };
}
