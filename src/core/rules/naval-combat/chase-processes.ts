/** The timers of a chase, and the update that keeps its courses valid. */
import { createMessage, createShipValue } from "../../engine/message.ts";
import { appendProcess, filterProcesses } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import { updateChaseMode } from "./chase-on-scene.ts";
import { emitChaseEvent } from "./chase-provenance.ts";
import { getChaseSpeed } from "./chase-speed.ts";
import { applyRangeReached, loseSight, setCourse, stopRangeChange } from "./chase.ts";
import {
  DISTANT,
  GRAPPLE_FEET,
  getChaseFeet,
  getRangeBand,
  createDistanceValues,
} from "./range-bands.ts";
import { getRangeFeet } from "./range.ts";
import {
  checkCooldown,
  createTargetedSteps,
  findChaseShip,
  findShipLink,
  isLocked,
} from "./ship-links.ts";
import { ensureChase, updateSighting } from "./sighting.ts";
import type { ChaseContext, ChaseProcessRule } from "./state.ts";

export const rangeChangeRule: ChaseProcessRule<"range-change"> = {
  stage: "job",
  // A combat round may omit the other ship from the fleet. Expiry then waits until it is loaded.
  rate: (context, { remaining, other }) =>
    Number(remaining > 0 || findChaseShip(context, other) !== undefined),
  onExpire(context, change) {
    const other = findChaseShip(context, change.other);
    if (!other) return undefined;
    const chase = ensureChase(context, other);
    const breaksAway = change.course === "escaping" && getRangeBand(chase.feet) !== DISTANT;
    if (breaksAway) Object.assign(chase, { course: "opening", brokeAway: true });
    else if (getRangeBand(change.toFeet) === DISTANT)
      return loseSight(context, other, change.course === "escaping");
    return applyRangeReached(context, other, change.toFeet);
  },
  onClear(context, change) {
    const chase = findShipLink(context, "chase", { id: change.other });
    const other = findChaseShip(context, change.other);
    if (!chase || !other) return;
    // Restore the cleared process, because the current range is interpolated from it.
    appendProcess(context.ship, change);
    chase.course = "holding";
    stopRangeChange(context, other, getChaseFeet(context, other));
  },
  getStatus: (_context, { other, course, toFeet }) => ({
    text: createMessage(course === "closing" ? "closing" : "opening", {
      ...createShipValue(other),
      ...createDistanceValues(toFeet),
    }),
    clock: "public",
    steps: createTargetedSteps(other, "hold-range"),
  }),
};

/** The timer schedules lookout rolls, and runs until the other ship is seen. */
export const chaseRule: ChaseProcessRule<"chase"> = {
  stage: "weather",
  rate: (context, { seen, other }) => Number(!seen && findChaseShip(context, other) !== undefined),
  onExpire(context, process) {
    process.remaining = TURN;
    const other = findChaseShip(context, process.other);
    if (other) updateSighting(context, other, getChaseFeet(context, other) ?? process.feet);
  },
  getStatus(context, { other: id, seen, course, feet: last }) {
    if (!seen || isLocked(context, { id }) || findShipLink(context, "range-change", { id }))
      return undefined;
    const other = findChaseShip(context, id);
    const feet = (other && getRangeFeet(context, other)) ?? last;
    const pursued = other && findShipLink(other, "range-change", context)?.course === "closing";
    return {
      text: createMessage(feet === 0 ? "alongside" : pursued ? "pursued" : "in-sight", {
        ...createShipValue(id),
        ...createDistanceValues(feet),
      }),
      steps:
        context.ship.colours === "struck"
          ? []
          : createTargetedSteps(
              id,
              ...(course === "opening" ? [] : [feet <= GRAPPLE_FEET ? "grapple" : "approach"]),
              ...(checkCooldown(context, "evade", id) ? [] : ["evade"]),
            ),
    };
  },
};

/** A ship that can no longer move, or has surrendered, neither follows nor flees. */
export function updateChaseCourses(context: ChaseContext): void {
  for (const chase of filterProcesses(context.ship, "chase")) {
    updateChaseMode(context, chase);
    const { other: id, course } = chase;
    const other = course !== "holding" && findChaseShip(context, id);
    const isSurrendered = context.ship.colours === "struck";
    if (!other || (getChaseSpeed(context) > 0 && !isSurrendered)) continue;
    if (!isSurrendered) emitChaseEvent(context, "loses-way", createShipValue(id));
    setCourse(context, other, "holding");
  }
}
