/** Moves one ship for a round. */
import type { ShipContext } from "../../engine/context.ts";
import { createShipValue } from "../../engine/message.ts";
import type { Position } from "../../engine/position.ts";
import type { Helm } from "../../engine/tactics-state.ts";
import { getDistanceFeet, RADIAN, TIE_FEET } from "../common/scene-geometry.ts";
import { findObstacles, type Mover } from "./handling.ts";
import { type Sweep, sweepHull, type SweepResult } from "./sweep.ts";
import { getTrackPosition, type Motion, planTrack, type Track } from "./track.ts";

const STOPPED: Motion = { speedFeet: 0, turnSide: 0, leadFeet: 0 };

export interface Move extends Omit<SweepResult, "feet"> {
  readonly motion: Motion;
}

/** The path's parameter is the distance that the bow travels. */
function sweepPivot(track: Track, scene: Omit<Sweep, "lengthFeet" | "getPosition">): SweepResult {
  const lengthFeet = (Math.abs(track.pivotDegrees) * RADIAN * scene.outline.lengthFeet) / 2;
  const getPosition = (feet: number): Position =>
    getTrackPosition(
      { ...track, pivotDegrees: (track.pivotDegrees * feet) / (lengthFeet || 1) },
      0,
    );
  return sweepHull({ ...scene, lengthFeet, getPosition, slidesAlong: () => true });
}

/** Returns the move that `helm` gives. The ship never slides along the hull of `targetId`. */
export function computeMove(mover: Mover, helm: Helm, targetId?: string): Move {
  const { view, position, outline } = mover;
  const track = planTrack(position, mover.motion, helm, mover);
  if (track.lengthFeet === 0 && track.pivotDegrees === 0) {
    const { motion } = track;
    return { path: [position], end: position, motion, contactId: undefined, isAtEdge: false };
  }
  const pushFeet = track.pivotDegrees === 0 ? 0 : outline.lengthFeet;
  const obstacles = findObstacles(view, position, track.lengthFeet + pushFeet + 1);
  const scene = { outline, obstacles, bounds: view.bounds };
  const pivot = sweepPivot(track, scene);
  const rest = { ...track, start: pivot.end, pivotDegrees: 0 };
  const run = sweepHull({
    ...scene,
    lengthFeet: track.lengthFeet,
    getPosition: (feet) => getTrackPosition(rest, feet),
    slidesAlong: ({ id }) => mover.isFouled && id !== targetId,
  });
  // Being pushed off another hull adds distance, which must not exceed the ship's speed.
  const steps = [...pivot.path, ...run.path.slice(1)];
  const tooFarIndex = steps.findIndex(
    (step) => getDistanceFeet(position, step) > mover.topSpeedFeet + TIE_FEET,
  );
  const path = tooFarIndex < 0 ? steps : steps.slice(0, tooFarIndex);
  const isCutShort = run.feet < track.lengthFeet;
  // A ship keeps its speed in the round in which it meets a hull, so that it can ram.
  const isStopped = run.isAtEdge || (isCutShort && mover.isFouled);
  return {
    path,
    end: path.at(-1) ?? position,
    motion: isStopped ? STOPPED : isCutShort ? { ...track.motion, leadFeet: 0 } : track.motion,
    contactId: run.contactId ?? pivot.contactId,
    isAtEdge: run.isAtEdge,
  };
}

/** Stores `end` as the ship's position, and reports the move if there was one. */
export function applyPosition(context: ShipContext, start: Position, end: Position): void {
  const feet = getDistanceFeet(start, end);
  if (feet === 0 && end.heading === start.heading) return;
  context.commandContext.setPosition(context, end);
  const values = { feet: Math.round(feet), heading: Math.round(end.heading) % 360 };
  context.emitEvent("ship-moves", values, { weight: "routine" });
}

export function applyMove(context: ShipContext, mover: Mover, move: Move): void {
  const { tactics } = context.ship;
  const { contactId, end, isAtEdge, motion } = move;
  applyPosition(context, mover.position, end);
  if (contactId !== undefined && !tactics.isBlocked && motion.speedFeet > 0) {
    context.emitEvent("hull-contact", createShipValue(contactId), {
      weight: "milestone",
      provenance: "house",
      logged: false,
    });
  }
  Object.assign(tactics, motion);
  tactics.isBlocked =
    contactId !== undefined || isAtEdge || (mover.isFouled && motion.speedFeet === 0);
}
