/** Helm orders that take a ship towards, away from or beside another. All are house rules. */
import type { ShipView } from "../../engine/context.ts";
import type { Position } from "../../engine/position.ts";
import type { Helm } from "../../engine/tactics-state.ts";
import { getAngleBetween, normalizeBearing } from "../common/geometry.ts";
import {
  crossesHull,
  getDistanceFeet,
  getSceneBearing,
  getSignedTurn,
  type Point,
  RADIAN,
  TIE_FEET,
  translatePosition,
} from "../common/scene-geometry.ts";
import { findObstacles, type Mover } from "./handling.ts";
import { getNextSpeed, getRemainingLead } from "./track.ts";

/** The closest heading to the wind that counts as across it. */
const CLOSE_HAULED_DEGREES = 68;
/** A ship changes tack only for this many times its present progress. */
const TACKING_FACTOR = 2;
/** Below 180, so that the shorter turn is on the intended side. */
const MAX_ORDERED_TURN = 179;
const MAX_INTERCEPT_ROUNDS = 5;
const PASSING_MARGIN_FEET = 10;

/** What any observer can see of another ship. */
export interface Contact {
  readonly id: string;
  readonly position: Position;
  readonly speedFeet: number;
}

export function createContact({ id, position, ship }: ShipView): Contact | undefined {
  return position && { id, position, speedFeet: ship.tactics.speedFeet };
}

export function predictPosition({ position, speedFeet }: Contact, rounds: number): Position {
  return translatePosition(position, position.heading, speedFeet * rounds);
}

export function createStopOrder({ position }: Mover): Helm {
  return { heading: position.heading, pace: "stop" };
}

/** Returns the heading that points at `goal` after the straight run and the turn. */
function getHeadingTo(mover: Mover, goal: Point): number {
  const { position, motion, outline } = mover;
  const bearing = getSceneBearing(position, goal);
  const turn = getSignedTurn(position.heading, bearing);
  if (turn === 0 || (mover.canPivot && motion.speedFeet === 0)) return bearing;
  const side = motion.turnSide !== 0 && Math.abs(turn) > 150 ? motion.turnSide : Math.sign(turn);
  const leadFeet = getRemainingLead(motion, side, mover);
  const turnStart = translatePosition(position, position.heading, leadFeet);
  const centre = translatePosition(turnStart, position.heading + 90 * side, outline.lengthFeet);
  const centreFeet = getDistanceFeet(centre, goal);
  // A goal inside the turning circle can be reached only after running past it.
  if (centreFeet <= outline.lengthFeet) return position.heading;
  const tangent =
    getSceneBearing(centre, goal) + (side * Math.asin(outline.lengthFeet / centreFeet)) / RADIAN;
  const degrees = normalizeBearing(side * (tangent - position.heading));
  if (degrees > 359) return position.heading;
  return normalizeBearing(position.heading + side * Math.min(MAX_ORDERED_TURN, degrees));
}

/** Returns `heading`, or a tack if that makes more progress along `bearing`. */
function allowForWind(mover: Mover, heading: number, bearing: number): number {
  const { windBearing, position } = mover;
  if (windBearing === undefined || getAngleBetween(heading, windBearing) >= CLOSE_HAULED_DEGREES)
    return heading;
  if (mover.getSpeedOn(heading) >= mover.getSpeedOn(windBearing + 90)) return heading;
  const side = getSignedTurn(windBearing, position.heading) < 0 ? -1 : 1;
  const getProgress = (candidate: number): number =>
    mover.getSpeedOn(candidate) * Math.cos(getAngleBetween(candidate, bearing) * RADIAN);
  const present = normalizeBearing(windBearing + side * CLOSE_HAULED_DEGREES);
  const opposite = normalizeBearing(windBearing - side * CLOSE_HAULED_DEGREES);
  const tack =
    getProgress(opposite) > TACKING_FACTOR * getProgress(present) + TIE_FEET ? opposite : present;
  return getProgress(tack) > mover.getSpeedOn(heading) + TIE_FEET ? tack : heading;
}

/** Returns `goal` or, if a hull other than `targetId` is in the way, a point beside that hull. */
function avoidHulls(mover: Mover, goal: Point, targetId: string | undefined): Point {
  const { view, position, outline } = mover;
  const bearing = getSceneBearing(position, goal);
  let aheadFeet = Math.min(
    getDistanceFeet(position, goal),
    mover.topSpeedFeet + 3 * outline.lengthFeet,
  );
  const ahead = translatePosition(position, bearing, aheadFeet);
  const marginFeet = outline.beamFeet / 2 + PASSING_MARGIN_FEET;
  let waypoint = goal;
  for (const { id, hull } of findObstacles(view, position, aheadFeet)) {
    const feet = getDistanceFeet(position, hull);
    const offset = getSignedTurn(bearing, getSceneBearing(position, hull));
    if (id === targetId || feet >= aheadFeet - TIE_FEET || Math.abs(offset) >= 90) continue;
    if (!crossesHull(position, ahead, { ...hull, halfBeam: hull.halfBeam + marginFeet })) continue;
    aheadFeet = feet;
    waypoint = translatePosition(
      { x: hull.x, y: hull.y, heading: 0 },
      bearing + (offset > 0 ? -90 : 90),
      hull.halfLength + 2 * marginFeet,
    );
  }
  return waypoint;
}

export function steerTowards(mover: Mover, goal: Point, targetId?: string): Helm {
  const waypoint = avoidHulls(mover, goal, targetId);
  const bearing = getSceneBearing(mover.position, waypoint);
  return { heading: allowForWind(mover, getHeadingTo(mover, waypoint), bearing), pace: "full" };
}

/** A pursuer moves after its target, so it aims ahead only if it cannot arrive this round. */
export function steerToIntercept(mover: Mover, contact: Contact): Helm {
  const speedFeet = Math.max(1, getNextSpeed(mover.motion.speedFeet, "full", mover));
  const feet = getDistanceFeet(mover.position, contact.position);
  const rounds = Math.max(0, feet - speedFeet) / (mover.topSpeedFeet + contact.speedFeet + 1);
  const goal = predictPosition(contact, Math.min(MAX_INTERCEPT_ROUNDS, rounds));
  return steerTowards(mover, goal, contact.id);
}

export function steerAway(mover: Mover, contact: Contact): Helm {
  const { position, topSpeedFeet, outline } = mover;
  const bearing = getSceneBearing(contact.position, position);
  const goal = translatePosition(position, bearing, 10 * (topSpeedFeet + outline.lengthFeet));
  const away = getSceneBearing(position, avoidHulls(mover, goal, undefined));
  return { heading: allowForWind(mover, away, away), pace: "full" };
}

/** Keeps the distance between the ships' centres near `stationFeet`. */
export function steerToStation(mover: Mover, contact: Contact, stationFeet: number): Helm {
  const { position, motion, topSpeedFeet, outline } = mover;
  const excessFeet = getDistanceFeet(position, contact.position) - stationFeet;
  if (excessFeet < -outline.lengthFeet) return steerAway(mover, contact);
  // A ship that halves its speed each round runs on for about one round's distance.
  const spareFeet = excessFeet - Math.max(0, motion.speedFeet - contact.speedFeet);
  const requiredFeet = contact.speedFeet + (spareFeet - outline.lengthFeet) / 2;
  const pace = requiredFeet > topSpeedFeet / 2 ? "full" : requiredFeet > 0 ? "half" : "stop";
  if (spareFeet > outline.lengthFeet) return { ...steerToIntercept(mover, contact), pace };
  return { heading: (contact.speedFeet > 0 ? contact.position : position).heading, pace };
}

/** Attacks from abeam, after opening the range for a run at full speed. */
export function steerToRam(mover: Mover, contact: Contact): Helm {
  const { position, motion, topSpeedFeet, outline } = mover;
  const feet = getDistanceFeet(position, contact.position);
  const aspect = getSignedTurn(
    contact.position.heading,
    getSceneBearing(contact.position, position),
  );
  const offBow = getAngleBetween(position.heading, getSceneBearing(position, contact.position));
  // The distance run in the rounds that end below three quarters of the top speed.
  let runUpFeet = 0;
  for (let speedFeet = motion.speedFeet; speedFeet < 0.75 * topSpeedFeet - TIE_FEET;) {
    runUpFeet += speedFeet === motion.speedFeet ? 0 : speedFeet;
    speedFeet = getNextSpeed(speedFeet, "full", mover);
  }
  const hasRoom = feet > runUpFeet + (offBow < 30 ? 1 : 5) * outline.lengthFeet;
  const isCommitted = runUpFeet === 0 && offBow < 30;
  if (Math.abs(Math.abs(aspect) - 90) <= 28 && (hasRoom || isCommitted))
    return steerToIntercept(mover, contact);
  const beamBearing = contact.position.heading + (aspect < 0 ? -90 : 90);
  const beamFeet = runUpFeet + 8 * outline.lengthFeet;
  return steerTowards(mover, translatePosition(predictPosition(contact, 2), beamBearing, beamFeet));
}
