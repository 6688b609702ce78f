/** Temporary repairs at sea, which fail after d6 days. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { filterProcesses, findProcess } from "../../engine/process.ts";
import { resampleHiddenTimer } from "../../engine/hidden-timer.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { explainPause } from "../../rules/hull-damage/paused-work.ts";
import { springLeak, countSprungLeaks, stopLeak } from "../../rules/hull-damage/leaks.ts";
import { RANK } from "../../rules/hull-damage/state.ts";
import { isWrecked, MAX_HULL_POINTS } from "../../rules/hull-damage/book-hooks.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import { damageHull, repairHull } from "./hull.ts";
import { checkCanWork, getMakeshiftTenths, STOP_WORK } from "./repair.ts";
import {
  action,
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
  type ProcessState,
} from "./state.ts";

const DURATION_DAYS_DICE = createFormula(1, 6);
const REPAIR_CREW = 10;
/** In hand-seconds. */
const WORK_PER_POINT = REPAIR_CREW * HOUR;

/** The points that can be shored up now. Total makeshift repairs stay under half of `hull.max`. */
function countShorablePoints(ship: Ship): number {
  const { max, lostTenths } = ship.hull;
  const availableTenths = 5 * max - 1 - getMakeshiftTenths(ship);
  const hull =
    lostTenths <= availableTenths
      ? Math.ceil(lostTenths / 10)
      : Math.max(0, Math.floor(availableTenths / 10));
  return countSprungLeaks(ship) + hull;
}

/** Returns the "makeshift" process of `job`. Creating it rolls its duration, once and in secret. */
function ensureMakeshiftProcess(
  context: FirstEditionContext,
  job: ProcessState<"shoring">,
): ProcessState<"makeshift"> {
  const existing = filterProcesses(context.ship, "makeshift").find(({ id }) => id === job.held);
  if (existing) return existing;
  const seconds = context.roll("days-it-holds", DURATION_DAYS_DICE) * DAY;
  context.emitEvent("will-hold", { span: { seconds } }, { secret: true });
  const repair = context.startProcess("makeshift", seconds, {
    tenths: 0,
    leaks: 0,
    lasts: seconds,
  });
  job.held = repair.id;
  return repair;
}

function shoreOnePoint(context: FirstEditionContext, repair: ProcessState<"makeshift">): void {
  if (countSprungLeaks(context.ship) > 0) {
    repair.leaks += 1;
    return stopLeak(context);
  }
  const tenths = Math.min(10, context.ship.hull.lostTenths);
  repair.tenths += tenths;
  return repairHull(context, tenths);
}

export const shoringRule: FirstEditionProcessRule<"shoring"> = {
  stage: "job",
  rate: (context, { hands }) => (getRepairBlocker(context) ? 0 : Math.min(hands, REPAIR_CREW)),
  work: {
    duty: "repairing",
    rank: RANK.ordered,
    needs: (context) => (getRepairBlocker(context) ? 0 : REPAIR_CREW),
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, job) {
    const repair =
      countShorablePoints(context.ship) > 0 ? ensureMakeshiftProcess(context, job) : undefined;
    if (repair) shoreOnePoint(context, repair);
    job.remaining = WORK_PER_POINT;
    job.points = Math.min(Math.max(0, job.points - 1), countShorablePoints(context.ship));
    if (job.points > 0) return;
    context.endProcesses(job);
    context.emitEvent(
      "shoring-done",
      { points: (repair?.tenths ?? 0) / 10 },
      { interrupt: STOP_FOR.repairs },
    );
  },
  getStatus: (context, { points }) =>
    explainPause(context, { text: createMessage("shoring", { count: points }), steps: STOP_WORK }),
};

export const makeshiftRule: FirstEditionProcessRule<"makeshift"> = {
  stage: "damage",
  background: true,
  // The timer is paused until the shoring job ends.
  rate: ({ ship }, { id }) => Number(findProcess(ship, "shoring")?.held !== id),
  onExpire(context, repair) {
    context.endProcesses(repair);
    context.emitEvent("makeshift-fails", { points: repair.tenths / 10 }, { weight: "alarm" });
    damageHull(context, repair.tenths / 10);
    for (let remaining = repair.leaks; remaining > 0 && !isWrecked(context.ship); remaining--)
      springLeak(context);
  },
  resampleHiddenState: (context, repair) =>
    resampleHiddenTimer(context, repair, DURATION_DAYS_DICE, DAY),
  getStatus: (_context, { tenths, leaks }) => ({
    text: createMessage(leaks > 0 ? "makeshift-and-leaks" : "makeshift", {
      points: tenths / 10,
      count: leaks,
    }),
    clock: "secret",
  }),
};

export const shoreUpAction: Action<Ship> = action({
  id: "shore-up",
  quickSlots: { sinking: 5 },
  allowedPosts: ["shipwright"],
  group: "repair",
  includesEngagedShips: true,
  inputs: { points: defineIntegerInput(1, MAX_HULL_POINTS, null) },
  checkPreconditions(context) {
    const { ship } = context;
    if (ship.hull.lostTenths + countSprungLeaks(ship) === 0) return createRefusal("hull-sound");
    return (
      checkCanWork(context) ??
      (countShorablePoints(ship) > 0 ? undefined : createRefusal("needs-a-port"))
    );
  },
  resolve(context, { points }) {
    const count = Math.min(points ?? Infinity, countShorablePoints(context.ship));
    context.startProcess("shoring", WORK_PER_POINT, { points: count, held: null });
    context.emitEvent("shoring-begins", { count });
  },
});
