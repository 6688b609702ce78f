/** Permanent repairs, by a dockyard or by the ship's crew. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput, defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import { DAY, WEEK } from "../../engine/time-units.ts";
import { getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { explainPause } from "../../rules/hull-damage/paused-work.ts";
import { RANK } from "../../rules/hull-damage/state.ts";
import { MAX_HULL_POINTS } from "../../rules/hull-damage/book-hooks.ts";
import { checkCanAfford, GOLD, payFromPurse } from "../../rules/accounts/purse.ts";
import { getPortSizeSteps } from "../../rules/accounts/state.ts";
import { rollProficiencyCheck, getBestExpert } from "../../rules/voyage/proficiency-checks.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import { checkInPort } from "../../rules/voyage/voyage-progress.ts";
import {
  checkCanWork,
  repairOnePoint,
  checkInHarbour,
  countRepairPoints,
  STOP_WORK,
} from "./repair.ts";
import { MATERIAL_ACTIONS, MATERIALS_GOLD } from "./repair-materials.ts";
import {
  action,
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
  type ProcessState,
  type FirstEditionView,
} from "./state.ts";

const YARD_GOLD_PER_DAY = 100;
const DOCK_GOLD_PER_POINT = 5;
const REPAIR_CREW_SIZE = 5;
const POINTS_INPUT = defineIntegerInput(1, MAX_HULL_POINTS, null);

/** The longest duration of work in a dry dock, as a percentage of the normal duration. */
export const MAX_DRY_DOCK_PERCENT = 80;

/** Rolls the duration of work in a dry dock, as a percentage of the normal duration. */
export function rollDryDock(context: FirstEditionContext): number {
  return 100 - 10 * context.roll("tenths-of-time-saved", createFormula(2, 4));
}

/** The fee in gold, by `hull.max` and days started. House: a larger port is cheaper. */
export function getDockFee(ship: Ship, seconds: number): number {
  return Math.ceil(
    DOCK_GOLD_PER_POINT *
      ship.hull.max *
      Math.ceil(seconds / DAY) *
      (1 - getPortSizeSteps(ship) / 4),
  );
}

function finishPoint(
  context: FirstEditionContext,
  job: ProcessState<"yard-repair" | "own-repair">,
): void {
  if (job.kind === "own-repair" && job.loadsFromHold > 0) {
    job.loadsFromHold -= 1;
    context.ship.repairLoads = Math.max(0, context.ship.repairLoads - 1);
  }
  repairOnePoint(context);
  job.points = Math.min(Math.max(0, job.points - 1), countRepairPoints(context.ship));
  if (job.points > 0)
    return context.emitEvent("point-mended", { count: job.points }, { weight: "routine" });
  context.endProcesses(job);
  return context.emitEvent("repairs-done", {}, { interrupt: STOP_FOR.repairs });
}

export const yardRepairRule: FirstEditionProcessRule<"yard-repair"> = {
  stage: "job",
  rate: (context) => Number(!getRepairBlocker(context)),
  onExpire(context, job) {
    job.remaining = job.secondsEach;
    finishPoint(context, job);
  },
  getStatus: (view, { points, remaining, secondsEach }) =>
    explainPause(view, {
      text: createMessage("yard-repair", {
        count: points,
        span: { seconds: remaining + (points - 1) * secondsEach },
      }),
      steps: STOP_WORK,
    }),
};

export const ownRepairRule: FirstEditionProcessRule<"own-repair"> = {
  stage: "job",
  rate: (context, { hands }) => (getRepairBlocker(context) ? 0 : Math.min(hands, REPAIR_CREW_SIZE)),
  work: {
    duty: "repairing",
    rank: RANK.ordered,
    needs: () => REPAIR_CREW_SIZE,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, job) {
    job.remaining = REPAIR_CREW_SIZE * WEEK;
    if (rollProficiencyCheck(context, "shipwright", getBestExpert([context], "shipwright")) <= 0)
      finishPoint(context, job);
    else context.emitEvent("week-wasted", {}, { weight: "alarm" });
  },
  getStatus: (view, { points }) =>
    explainPause(view, {
      text: createMessage("own-repair", { count: points }),
      steps: STOP_WORK,
    }),
};

function checkHasDamage(context: FirstEditionView): Refusal | undefined {
  return countRepairPoints(context.ship) === 0
    ? createRefusal("nothing-to-mend")
    : checkCanWork(context);
}

const repairInYardAction = action({
  id: "repair-in-yard",
  includesEngagedShips: true,
  group: "repair",
  inputs: {
    points: POINTS_INPUT,
    berth: defineChoiceInput(["alongside", "dry-dock"], "alongside"),
  },
  checkPreconditions: (context) => checkHasDamage(context) ?? checkInPort(context),
  resolve(context, { points, berth }) {
    const count = Math.min(points ?? Infinity, countRepairPoints(context.ship));
    const docked = berth === "dry-dock";
    const getCostGold = (seconds: number): number =>
      YARD_GOLD_PER_DAY * Math.ceil(seconds / DAY) +
      (docked ? getDockFee(context.ship, seconds) : 0);
    const maxCost = GOLD * getCostGold((count * DAY * MAX_DRY_DOCK_PERCENT) / 100);
    const refusal = docked && checkCanAfford(context, maxCost, "may-not-afford");
    if (refusal) return refusal;
    const secondsEach = (DAY * (docked ? rollDryDock(context) : 100)) / 100;
    const seconds = count * secondsEach;
    const gold = getCostGold(seconds);
    context.startProcess("yard-repair", secondsEach, { points: count, secondsEach });
    context.emitEvent("yard-repair-begins", { count, span: { seconds }, gold });
    return payFromPurse(context, "repairs", gold * GOLD);
  },
});

const repairByCrewAction = action({
  id: "repair-by-crew",
  allowedPosts: ["shipwright"],
  includesEngagedShips: true,
  group: "repair",
  inputs: { points: POINTS_INPUT, cutTimber: defineBooleanInput(false) },
  checkPreconditions: (context) =>
    checkHasDamage(context) ??
    (getBestExpert([context], "shipwright").people > 0
      ? checkInHarbour(context)
      : createRefusal("no-shipwright")),
  checkInputs({ ship }, { points, cutTimber }) {
    const required = points === null ? 1 : Math.min(points, countRepairPoints(ship));
    if (cutTimber || ship.inPort || required <= ship.repairLoads) return undefined;
    return createForceableRefusal("too-few-materials", { required, count: ship.repairLoads });
  },
  resolve(context, { points, cutTimber }) {
    const { inPort, repairLoads } = context.ship;
    // Away from port, the default is the number of points that the hold has materials for.
    const defaultPoints = cutTimber || inPort || repairLoads === 0 ? Infinity : repairLoads;
    const count = Math.min(points ?? defaultPoints, countRepairPoints(context.ship));
    const loadsFromHold = cutTimber ? 0 : Math.min(count, repairLoads);
    context.startProcess("own-repair", REPAIR_CREW_SIZE * WEEK, { points: count, loadsFromHold });
    const gold = (count - loadsFromHold) * MATERIALS_GOLD;
    const values = { count, span: { seconds: count * WEEK }, gold };
    if (loadsFromHold > 0)
      context.emitEvent("hold-repair-begins", { ...values, loads: loadsFromHold });
    else context.emitEvent(cutTimber ? "timber-repair-begins" : "own-repair-begins", values);
    return payFromPurse(context, "repairs", cutTimber ? 0 : values.gold * GOLD);
  },
});

export const DOCKYARD_ACTIONS: readonly Action<Ship>[] = [
  repairInYardAction,
  repairByCrewAction,
  ...MATERIAL_ACTIONS,
];
