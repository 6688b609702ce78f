import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { ROUND } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { addHole } from "../../rules/hull-damage/holes.ts";
import {
  isWrecked,
  MAX_HULL_POINTS,
  applyDamageWithEvent,
} from "../../rules/hull-damage/book-hooks.ts";
import { action, type FirstEditionProcessRule, type Ship, type ProcessState } from "./state.ts";

const FULL_PARTY = 6;
/** Divisible by every interval from 1 to 6 rounds, so that each rate is an integer. */
const RATE_OF_FULL_PARTY = 60;
const WORK_PER_STROKE = RATE_OF_FULL_PARTY * ROUND;

function countWorkers({ hands, intruders }: ProcessState<"scuttling">): number {
  return Math.min(FULL_PARTY, hands + intruders);
}

/** Six workers do d2 damage every round. Each missing worker adds a round to the interval. */
function getRoundsPerStroke(job: ProcessState<"scuttling">): number {
  return 1 + FULL_PARTY - countWorkers(job);
}

export const scuttlingRule: FirstEditionProcessRule<"scuttling"> = {
  stage: "damage",
  rate: (_context, job) =>
    countWorkers(job) === 0 ? 0 : RATE_OF_FULL_PARTY / getRoundsPerStroke(job),
  work: {
    duty: "breaking-hull",
    needs: (_context, { intruders }) => (intruders > 0 ? 0 : FULL_PARTY),
  },
  onExpire(context, job) {
    job.remaining = WORK_PER_STROKE;
    applyDamageWithEvent(
      context,
      "scuttlers-strike",
      context.roll("hull-damage", createFormula(1, 2)),
    );
    if (isWrecked(context.ship)) context.endProcesses(job);
  },
  getStatus: (_context, job) => ({
    text: createMessage(countWorkers(job) === 0 ? "scuttling-idle" : "scuttling", {
      count: countWorkers(job),
      span: { seconds: getRoundsPerStroke(job) * ROUND },
    }),
    steps: [{ action: "stop-scuttling", inputs: {} }],
  }),
};

const scuttleAction = action({
  id: "scuttle",
  group: "sabotage",
  inputs: {
    workers: defineIntegerInput(1, FULL_PARTY, FULL_PARTY),
    intruders: defineBooleanInput(false),
  },
  checkPreconditions({ ship }) {
    if (isWrecked(ship)) return createRefusal("already-wrecked");
    return hasProcess(ship, "scuttling") ? createRefusal("already-scuttling") : undefined;
  },
  resolve(context, inputs) {
    const count = inputs.intruders
      ? inputs.workers
      : Math.min(inputs.workers, countHandsAboard(context));
    if (count === 0) return createRefusal("too-few-hands", { wanted: inputs.workers, count });
    const job = context.startProcess("scuttling", WORK_PER_STROKE, {
      intruders: inputs.intruders ? count : 0,
    });
    job.ordered = inputs.intruders ? 0 : count;
    return context.emitEvent("scuttling-begins", { count });
  },
});

const stopScuttlingAction = action({
  id: "stop-scuttling",
  inputs: {},
  checkPreconditions: ({ ship }) =>
    hasProcess(ship, "scuttling") ? undefined : createRefusal("not-scuttling"),
  resolve(context) {
    context.endProcesses(findProcess(context.ship, "scuttling"));
    context.emitEvent("scuttling-stops");
  },
});

/** Axes at one spot count hit points one for one, not at the usual ten to one. */
const hackAction = action({
  id: "hack",
  group: "sabotage",
  inlineInput: "hitPoints",
  inputs: { hitPoints: defineIntegerInput(0, MAX_HULL_POINTS, 6) },
  resolve(context, { hitPoints }) {
    const { hull } = context.ship;
    hull.hacked += hitPoints;
    context.emitEvent("hacked", { hitPoints, total: hull.hacked, needed: hull.max });
    if (hull.hacked < hull.max) return;
    hull.hacked = 0;
    addHole(context, "axes", 0);
  },
});

export const SCUTTLING_ACTIONS: readonly Action<Ship>[] = [
  scuttleAction,
  stopScuttlingAction,
  hackAction,
];
