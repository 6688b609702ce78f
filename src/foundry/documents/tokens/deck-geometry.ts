/** Which points lie on a ship's token, and where they are after it moves. It calls no Foundry API. */
import type { Point } from "./token-geometry.ts";

/** A token's centre in pixels, and its rotation in degrees clockwise. */
export interface CentredPose extends Point {
  rotation: number;
}

export interface Deck {
  pose: CentredPose;
  /** Half the width and height of the unrotated token, in pixels. */
  halfSize: Point;
}

const RADIANS_PER_DEGREE = Math.PI / 180;

function getRotatedOffset(point: Point, origin: Point, degrees: number): Point {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const radians = degrees * RADIANS_PER_DEGREE;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Returns the deck that contains `point`. Of several, it is the one whose keel is nearest. */
export function findDeckAt<Candidate extends Deck>(
  point: Point,
  decks: readonly Candidate[],
): Candidate | undefined {
  let nearest: { deck: Candidate; keelDistance: number } | undefined;
  for (const deck of decks) {
    const offset = getRotatedOffset(point, deck.pose, -deck.pose.rotation);
    const keelDistance = Math.abs(offset.x);
    if (keelDistance > deck.halfSize.x || Math.abs(offset.y) > deck.halfSize.y) continue;
    if (!nearest || keelDistance < nearest.keelDistance) nearest = { deck, keelDistance };
  }
  return nearest?.deck;
}

/** Applies to `pose` the translation and rotation that take a deck from `from` to `to`. */
export function transformPose(pose: CentredPose, from: CentredPose, to: CentredPose): CentredPose {
  const turnDegrees = to.rotation - from.rotation;
  const offset = getRotatedOffset(pose, from, turnDegrees);
  return {
    x: to.x + offset.x,
    y: to.y + offset.y,
    rotation: (pose.rotation + turnDegrees + 720) % 360,
  };
}
