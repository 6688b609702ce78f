/** Approach, Hold the range, Withdraw and Set the range. */
import type { Action } from "../../engine/action.ts";
import { SHIP_ID_INPUT, defineIntegerInput } from "../../engine/inputs.ts";
import {
  type Refusal,
  createRefusal,
  createTermValue,
  createShipValue,
} from "../../engine/message.ts";
import { hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { emitChaseEvent } from "./chase-provenance.ts";
import { checkCanSteer } from "./chase-speed.ts";
import { applyRangeReached, getChaseCourse, setCourse } from "./chase.ts";
import { getRangeFeet } from "./range.ts";
import { areOnScene, findPositionAtRange } from "./scene-range.ts";
import { checkCooldown, createTargetCheck, createTargetResolver, isLocked } from "./ship-links.ts";
import { MAX_SIGHTING_YARDS } from "./sighting.ts";
import { CHASE, type ChaseShip, type ChaseView, type Course, defineChaseAction } from "./state.ts";

function isOnCourse(view: ChaseView, other: ChaseView, course: Course): boolean {
  if (!areOnScene(view, other)) return getChaseCourse(view, other) === course;
  const { following } = view.ship.tactics;
  return following?.ship === other.id && following.course === course;
}

function createCourseAction(
  id: string,
  course: Course,
  check: (context: ChaseView, other: ChaseView) => Refusal | undefined,
): Action<ChaseShip> {
  return defineChaseAction({
    id,
    allowedPosts: ["captain", "helmsman"],
    group: "chase",
    inputs: { target: SHIP_ID_INPUT },
    isVisible: ({ ship }) => course !== "holding" || hasProcess(ship, "chase"),
    checkInputs: createTargetCheck(CHASE, (context, other) =>
      isOnCourse(context, other, course) ? createRefusal("on-that-course") : check(context, other),
    ),
    resolve: createTargetResolver(CHASE, (context, other) => {
      const previousEventCount = context.commandContext.events.length;
      setCourse(context, other, course);
      if (context.commandContext.events.length > previousEventCount) return;
      emitChaseEvent(context, "course-set", {
        ...createShipValue(other.id),
        course: createTermValue(`course-${course}`),
      });
    }),
  });
}

export const CHASE_ACTIONS: readonly Action<ChaseShip>[] = [
  createCourseAction("approach", "closing", (context, other) =>
    getRangeFeet(context, other) === 0
      ? createRefusal("already-alongside")
      : (checkCanSteer(context, other) ?? checkCooldown(context, "approach", other.id)),
  ),
  createCourseAction("hold-range", "holding", () => undefined),
  createCourseAction("withdraw", "opening", (context, other) =>
    getChaseCourse(other, context) === "closing" && !areOnScene(context, other)
      ? createRefusal("pursued")
      : checkCanSteer(context, other),
  ),
  defineChaseAction({
    id: "set-range",
    group: "chase",
    gmOnly: true,
    opensDialog: true,
    inputs: { target: SHIP_ID_INPUT, yards: defineIntegerInput(0, MAX_SIGHTING_YARDS, 300) },
    checkInputs: createTargetCheck(CHASE, (context, other, { yards }) => {
      if (isLocked(context, other)) return createRefusal("locked");
      if (!areOnScene(context, other)) return undefined;
      if (hasAnyProcess(other.ship, "grappled", "rammed"))
        return createRefusal("held-by-third-ship");
      return findPositionAtRange(context, other, 3 * yards)
        ? undefined
        : createRefusal("no-sea-room");
    }),
    resolve: createTargetResolver(CHASE, (context, other, { yards }) => {
      const position = findPositionAtRange(context, other, 3 * yards);
      if (position) context.commandContext.setPosition(other, position);
      applyRangeReached(context, other, 3 * yards);
    }),
  }),
];
