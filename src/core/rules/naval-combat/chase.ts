/** Closing and opening the range, a band at a time. */
import { createFormula } from "../../engine/dice.ts";
import { createShipValue, createTermValue } from "../../engine/message.ts";
import { DAY, ROUND, TURN } from "../../engine/time-units.ts";
import { getOrderedPairs, disengageShips } from "../common/engagement.ts";
import { FEET_PER_INCH } from "../common/scene-geometry.ts";
import { STOP_FOR } from "../voyage/options.ts";
import { emitChaseEvent, getChaseProvenance } from "./chase-provenance.ts";
import { getSpeedLead } from "./chase-speed.ts";
import {
  getRangeBand,
  getRangeBandId,
  getChaseFeet,
  createDistanceValues,
  DISTANT,
} from "./range-bands.ts";
import { getRangeFeet } from "./range.ts";
import { areOnScene, startFollowing } from "./scene-range.ts";
import { startCooldown, findShipLink, endShipLinks } from "./ship-links.ts";
import {
  ensureChase,
  getHorizonFeet,
  isWithinIdentifyingRange,
  updateSighting,
} from "./sighting.ts";
import { type Course, COURSES, type ChaseContext, type ChaseView } from "./state.ts";

/** House: a ship that breaks away to Distant range gets just beyond the reach of any engine. */
const BROKEN_AWAY_FEET = 3 * 400;
/** House: long enough for one more roll by the other ship's lookout. */
const UNSEEN_WITHDRAWAL_SECONDS = 2 * TURN;

export function getChaseCourse(context: ChaseView, other: ChaseView): Course {
  return findShipLink(context, "chase", other)?.course ?? "holding";
}

/** Ends any range change, and sets the range to `feet` (by default, the current range). */
export function stopRangeChange(
  context: ChaseContext,
  other: ChaseContext,
  feet: number = getRangeFeet(context, other) ?? 0,
): void {
  for (const [a, b] of getOrderedPairs(context, other)) ensureChase(a, b).feet = Math.round(feet);
  endShipLinks(context, other, "range-change");
}

/** Starts a chase for an attack if there is none, at `feet` unless the range can be measured. */
export function ensureAttackRange(context: ChaseContext, other: ChaseContext, feet: number): void {
  if (getChaseFeet(context, other) === undefined)
    stopRangeChange(context, other, getRangeFeet(context, other) ?? feet);
}

/** Sets the range to 0 and both courses to `holding`. */
export function makeContact(context: ChaseContext, other: ChaseContext): void {
  stopRangeChange(context, other, 0);
  for (const [a, b] of getOrderedPairs(context, other)) {
    Object.assign(ensureChase(a, b), { course: "holding", seen: true });
    const { tactics } = a.ship;
    if (tactics.following?.ship !== b.id) continue;
    tactics.following = null;
    if (tactics.helm) tactics.helm.pace = "stop";
  }
}

export function loseSight(context: ChaseContext, other: ChaseContext, evaded: boolean): void {
  for (const [a, b] of getOrderedPairs(context, other)) {
    const kind = evaded ? (a === context ? "evades" : "loses-her") : "out-of-sight";
    if (ensureChase(a, b).seen) emitChaseEvent(a, kind, createShipValue(b.id), { weight: "alarm" });
    else
      emitChaseEvent(a, "chase-ends", createShipValue(b.id), { weight: "routine", secret: true });
  }
  if (evaded) startCooldown(other, "approach", DAY, context.id);
  endShipLinks(context, other, "chase", "range-change", "parting");
  disengageShips(context, other);
}

/** Returns the next range that the ship's course reaches, and the time to reach it. */
function rollRangeChange(
  context: ChaseContext,
  other: ChaseContext,
): { toFeet: number; seconds: number } {
  const { course, feet } = ensureChase(context, other);
  const inward = course === "closing";
  const band = getRangeBand(course === "opening" ? feet + 1 : feet);
  if (course === "escaping" && band !== DISTANT) return { toFeet: BROKEN_AWAY_FEET, seconds: TURN };
  const far = band === DISTANT ? Math.max(feet + 1, getHorizonFeet(context)) : band.far;
  const toFeet = inward ? band.near : far;
  if (!inward && band === DISTANT && !ensureChase(other, context).seen)
    return { toFeet, seconds: UNSEEN_WITHDRAWAL_SECONDS };
  // Printed: a faster pursuer closes at its real rate. It applies after a flight from a scene.
  const leadInches = getSpeedLead(context, other);
  if (inward && other.ship.tactics.exit && leadInches > 0) {
    const rounds = Math.ceil((feet - toFeet) / (FEET_PER_INCH * leadInches));
    return { toFeet, seconds: Math.max(1, rounds) * ROUND };
  }
  // House: part of one of the nearer bands takes that part of its time.
  const share = band === DISTANT ? 1 : Math.abs(toFeet - feet) / (far - band.near);
  const rounds = Math.ceil(
    (context.roll(band.die, createFormula(1, 6), getChaseProvenance(context)) * band.unit * share) /
      ROUND,
  );
  return { toFeet, seconds: rounds * ROUND };
}

/** Starts the range change that the two courses require. Keeps a current one that still matches. */
export function updateRangeChange(context: ChaseContext, other: ChaseContext, from?: number): void {
  if (areOnScene(context, other)) return stopRangeChange(context, other);
  const getPriority = ([a, b]: [ChaseContext, ChaseContext]): number =>
    2 * COURSES.indexOf(getChaseCourse(a, b)) -
    Number(findShipLink(a, "range-change", b) !== undefined);
  const [mover, target] =
    getPriority([other, context]) < getPriority([context, other])
      ? [other, context]
      : [context, other];
  const { course } = ensureChase(mover, target);
  if (from === undefined && findShipLink(mover, "range-change", target)?.course === course) return;
  stopRangeChange(context, other, from);
  if (course === "holding" || (course === "closing" && ensureChase(context, other).feet === 0))
    return;
  const change = rollRangeChange(mover, target);
  mover.startProcess("range-change", change.seconds, { ...change, course, other: target.id });
  const values = { ...createDistanceValues(change.toFeet), span: { seconds: change.seconds } };
  const [moverEventKind, targetEventKind] =
    course === "closing" ? ["closes-on", "closed-on"] : ["draws-off", "left-behind"];
  emitChaseEvent(
    mover,
    moverEventKind,
    { ...createShipValue(target.id), ...values },
    { logged: false },
  );
  if (!ensureChase(target, mover).seen) return;
  emitChaseEvent(
    target,
    targetEventKind,
    { ...createShipValue(mover.id), ...values },
    { logged: false },
  );
}

export function setCourse(context: ChaseContext, other: ChaseContext, course: Course): void {
  const chase = ensureChase(context, other);
  chase.course = course;
  chase.seen ||= course !== "holding";
  startFollowing(context, other, course);
  updateRangeChange(context, other);
}

export function applyRangeReached(context: ChaseContext, other: ChaseContext, feet: number): void {
  for (const [a, b] of getOrderedPairs(context, other)) {
    if (!ensureChase(a, b).seen && isWithinIdentifyingRange(a, feet)) updateSighting(a, b, feet);
    if (!ensureChase(a, b).seen) continue;
    const values = {
      ...createShipValue(b.id),
      ...createDistanceValues(feet),
      band: createTermValue(getRangeBandId(feet)),
    };
    emitChaseEvent(a, feet === 0 ? "alongside" : "range-reached", values, {
      interrupt: STOP_FOR.range,
    });
  }
  updateRangeChange(context, other, feet);
}
