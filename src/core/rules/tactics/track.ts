/** One round of a ship's movement in open water: its speed, its straight run and its turn. */
import type { Outline } from "../../engine/book.ts";
import type { Position } from "../../engine/position.ts";
import type { Helm, Tactics } from "../../engine/tactics-state.ts";
import { normalizeBearing } from "../common/geometry.ts";
import { getSignedTurn, RADIAN, translatePosition } from "../common/scene-geometry.ts";

/** Printed: the lengths that a ship runs before a turn begins. */
export const LEAD_LENGTHS = 2;
/** House: a slowing ship stops once half its speed is below this many feet a round. */
const MIN_SPEED_FEET = 30;
/** House: the greatest turn in a round, in degrees. */
const MAX_TURN = { sail: 90, oars: 180 } as const;
const PACE_SHARES = { full: 1, half: 0.5, stop: 0 } as const;

/** What a ship can do this round. */
export interface Handling {
  readonly outline: Outline;
  /** Feet a round on the present heading. */
  readonly topSpeedFeet: number;
  readonly roundsToFullSpeed: number;
  /** The ship can turn on the spot if it is still. */
  readonly canPivot: boolean;
  /** `false` while the steering is damaged. */
  readonly canTurn: boolean;
  /** The ship need not run two lengths before it turns. */
  readonly skipsLead: boolean;
}

export type Motion = Pick<Tactics, "speedFeet" | "turnSide" | "leadFeet">;

/** A pivot, then a straight run, an arc, and a straight run for the rest of `lengthFeet`. */
export interface Track {
  readonly start: Position;
  readonly orderedHeading: number;
  readonly pivotDegrees: number;
  readonly straightFeet: number;
  readonly arcDegrees: number;
  readonly radiusFeet: number;
  readonly lengthFeet: number;
  /** The state after the whole track. */
  readonly motion: Motion;
}

export function getMaxTurnDegrees({ form }: Outline): number {
  return form === "roundship" || form === "raft" ? MAX_TURN.sail : MAX_TURN.oars;
}

/** Accelerates evenly, slows by at most half, and never exceeds `topSpeedFeet`. */
export function getNextSpeed(speedFeet: number, pace: Helm["pace"], handling: Handling): number {
  const { topSpeedFeet, roundsToFullSpeed } = handling;
  const orderedFeet = topSpeedFeet * PACE_SHARES[pace];
  if (speedFeet <= orderedFeet)
    return Math.min(orderedFeet, speedFeet + topSpeedFeet / roundsToFullSpeed);
  const halvedFeet = speedFeet / 2 < MIN_SPEED_FEET ? 0 : speedFeet / 2;
  return Math.min(topSpeedFeet, Math.max(orderedFeet, halvedFeet));
}

/** Returns the distance still to run before a turn to `side` can begin. */
export function getRemainingLead(motion: Motion, side: number, handling: Handling): number {
  if (handling.skipsLead) return 0;
  const runFeet = motion.turnSide === side ? motion.leadFeet : 0;
  return Math.max(0, LEAD_LENGTHS * handling.outline.lengthFeet - runFeet);
}

export function planTrack(start: Position, motion: Motion, helm: Helm, handling: Handling): Track {
  const turn = handling.canTurn ? getSignedTurn(start.heading, helm.heading) : 0;
  const side = turn > 0 ? 1 : turn < 0 ? -1 : 0;
  const maxDegrees = getMaxTurnDegrees(handling.outline);
  const allowedDegrees = Math.min(maxDegrees, Math.abs(turn));
  // House: the turning circle has a radius of one length.
  const radiusFeet = handling.outline.lengthFeet;
  const fullSpeedFeet = getNextSpeed(motion.speedFeet, helm.pace, handling);

  if (side !== 0 && handling.canPivot && motion.speedFeet === 0) {
    // The pivot takes its share of the round, and the ship gathers speed in the rest.
    const speedFeet = fullSpeedFeet * (1 - allowedDegrees / maxDegrees);
    return {
      start,
      orderedHeading: helm.heading,
      pivotDegrees: side * allowedDegrees,
      straightFeet: 0,
      arcDegrees: 0,
      radiusFeet,
      lengthFeet: speedFeet,
      motion: { speedFeet, turnSide: 0, leadFeet: 0 },
    };
  }

  const straightFeet = Math.min(fullSpeedFeet, getRemainingLead(motion, side, handling));
  const degrees = Math.min(allowedDegrees, (fullSpeedFeet - straightFeet) / radiusFeet / RADIAN);
  const isComplete = degrees === Math.abs(turn);
  const leadFeet = (motion.turnSide === side ? motion.leadFeet : 0) + straightFeet;
  return {
    start,
    orderedHeading: helm.heading,
    pivotDegrees: 0,
    straightFeet,
    arcDegrees: side * degrees,
    radiusFeet,
    lengthFeet: fullSpeedFeet,
    motion: {
      speedFeet: fullSpeedFeet,
      turnSide: isComplete ? 0 : side,
      // A turn that has begun continues in the next round.
      leadFeet: isComplete ? 0 : degrees > 0 ? LEAD_LENGTHS * radiusFeet : leadFeet,
    },
  };
}

/** Returns the position after the pivot and `feet` of the track. */
export function getTrackPosition(track: Track, feet: number = track.lengthFeet): Position {
  const { start, pivotDegrees, arcDegrees, radiusFeet } = track;
  const heading = start.heading + pivotDegrees;
  const straightFeet = Math.min(feet, track.straightFeet);
  const arcFeet = Math.min(feet - straightFeet, Math.abs(arcDegrees) * RADIAN * radiusFeet);
  const degrees = (Math.sign(arcDegrees) * arcFeet) / radiusFeet / RADIAN;
  const chordFeet = 2 * radiusFeet * Math.sin(arcFeet / radiusFeet / 2);
  const arcStart = translatePosition(start, heading, straightFeet);
  const arcEnd = translatePosition(arcStart, heading + degrees / 2, chordFeet);
  const end = translatePosition(arcEnd, heading + degrees, feet - straightFeet - arcFeet);
  if (pivotDegrees === 0 && degrees === 0) return end;
  // A finished turn ends exactly on the ordered heading, without the rounding error.
  const isComplete = Math.abs(getSignedTurn(heading + degrees, track.orderedHeading)) < 1e-3;
  end.heading = isComplete ? track.orderedHeading : normalizeBearing(heading + degrees);
  return end;
}
