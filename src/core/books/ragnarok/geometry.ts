/** Distances, bearings and collisions between hulls. */
import type { Position } from "../../engine/position.ts";
import {
  getFeetWithinArc,
  getPoseGapFeet,
  getRelativePose,
  getShipOutline,
} from "../../rules/common/geometry.ts";
import { filterShipsAfloat, getBattleShips } from "./sides.ts";
import { FEET_PER_TABLE_INCH, type RagnarokContext, type RagnarokView } from "./state.ts";
import { getShareWithinBounds } from "../../rules/common/scene-geometry.ts";
import { createViewAt } from "../../rules/common/scene-view.ts";

const RADIAN = Math.PI / 180;
/** A moving ship stops between one and two times this distance from another hull. */
const CLEARANCE_FEET = 0.25;

export function offsetPosition(from: Position, bearing: number, inches: number): Position {
  const [feet, angle] = [inches * FEET_PER_TABLE_INCH, bearing * RADIAN];
  // JSON cannot hold -0.
  return {
    ...from,
    x: from.x + feet * Math.sin(angle) + 0,
    y: from.y - feet * Math.cos(angle) + 0,
  };
}

/** Moves the ship towards `position`, as far as the scene's edge. */
export function setShipPosition(context: RagnarokContext, position: Position): void {
  const from = context.position;
  if (!from) return;
  const share = getShareWithinBounds(from, position, context.bounds);
  const [x, y] = [from.x + (position.x - from.x) * share, from.y + (position.y - from.y) * share];
  context.commandContext.setPosition(context, share < 1 ? { ...position, x, y } : position);
}

/** Returns `undefined` unless both ships have a position. */
export function getHullGapFeet(context: RagnarokView, other: RagnarokView): number | undefined {
  const pose = getRelativePose(context, other);
  return pose && getPoseGapFeet(context, pose);
}

/** Whether `other` is within an inch of the ship's stem, in its front facing. */
export function isHeadingInto(context: RagnarokView, other: RagnarokView): boolean | undefined {
  const pose = getRelativePose(context, other);
  const stem = { ahead: getShipOutline(context).lengthFeet / 2, starboard: 0 };
  return (
    pose &&
    (getFeetWithinArc({ at: stem, facing: 0, arc: 90 }, pose) ?? Infinity) <= FEET_PER_TABLE_INCH
  );
}

/**
 * House: no ship passes through another, or over the scene's edge. `share` is the fraction of the line between `from` and
 * `to` that it can travel.
 */
export function getClearRun(
  context: RagnarokView,
  from: Position,
  to: Position,
): { share: number; stoppedBy?: string } {
  const feet = Math.hypot(to.x - from.x, to.y - from.y);
  const getViewAtDistance = (run: number): RagnarokView =>
    createViewAt(context, {
      ...from,
      x: from.x + ((to.x - from.x) * run) / feet,
      y: from.y + ((to.y - from.y) * run) / feet,
    });
  let room: { share: number; stoppedBy?: string } = {
    share: context.position ? getShareWithinBounds(from, to, context.bounds) : 1,
  };
  for (const other of context.position && feet > 0
    ? filterShipsAfloat(getBattleShips(context))
    : []) {
    if (other.id === context.id || !other.position) continue;
    // Hulls that touch already may scrape past each other.
    const touching = (getHullGapFeet(getViewAtDistance(0), other) ?? 0) <= 2 * CLEARANCE_FEET;
    if (touching && !isHeadingInto(getViewAtDistance(0), other)) continue;
    for (let run = 0; run < feet * room.share;) {
      const gap = getHullGapFeet(getViewAtDistance(run), other) ?? 0;
      if (gap <= 2 * CLEARANCE_FEET) room = { share: run / feet, stoppedBy: other.id };
      else run += gap - CLEARANCE_FEET;
      if (room.stoppedBy === other.id) break;
    }
  }
  return room;
}
