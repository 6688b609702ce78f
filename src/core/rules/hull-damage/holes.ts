import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import { defineChoiceInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createMessage } from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import { getOptionValue, type RuleOption } from "../../engine/rule-options.ts";
import { resampleHiddenTimer } from "../../engine/hidden-timer.ts";
import { TURN } from "../../engine/time-units.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { emitLastChanceWarning, emitSinkingTime } from "./sinking.ts";
import {
  action,
  type HullDamageContext,
  HOLED_BY,
  MAX_PATCH_TURNS,
  RANK,
  type HullDamageProcessRule,
  type Ship,
  type ProcessState,
} from "./state.ts";
import { MAX_HULL_POINTS } from "./book-hooks.ts";

type Cause = (typeof HOLED_BY)[number];

/** A critical's d6×10 rounds are d6 turns. */
const TURNS_TO_SINK: Readonly<Record<Cause, Formula>> = {
  shot: createFormula(1, 6),
  ram: createFormula(3, 6),
  axes: createFormula(1, 12),
};

const PATCH_CREW_SIZE = 10;
/** Hand-seconds per turn of patching: fewer than ten take longer, and more are no faster. */
const PATCH_WORK_PER_TURN = PATCH_CREW_SIZE * TURN;
const PATCH_FAILS_PERCENT = 25;
const INCHES_TO_A_FOOT = 12;

export const PATCH_TIME: RuleOption<"by-hole-width" | "five-turns"> = {
  id: "patch-time",
  kind: "ruling",
  default: "by-hole-width",
  choices: ["by-hole-width", "five-turns"],
};

/** The printed five turns for a ram. House: any other hole takes a turn per started foot of width. */
function getPatchTurns(context: HullDamageContext, cause: Cause, inches: number): number {
  if (cause === "ram" || getOptionValue(context, PATCH_TIME) === "five-turns")
    return MAX_PATCH_TURNS;
  return Math.min(MAX_PATCH_TURNS, Math.max(1, Math.ceil(inches / INCHES_TO_A_FOOT)));
}

/** Opens a hole below the waterline. `inches` is its width, or 0 if the cause does not give one. */
export function addHole(context: HullDamageContext, cause: Cause, inches: number): void {
  if (inches === 0) context.emitEvent("holed", {}, { weight: "alarm" });
  else if (inches % INCHES_TO_A_FOOT > 0)
    context.emitEvent("holed-inches", { inches }, { weight: "alarm" });
  else context.emitEvent("holed-feet", { feet: inches / INCHES_TO_A_FOOT }, { weight: "alarm" });
  const seconds = context.roll("turns-to-sink", TURNS_TO_SINK[cause]) * TURN;
  emitSinkingTime(context, "sinks-unpatched", seconds);
  const { id } = context.startProcess("hole", seconds, { by: cause, lasts: seconds });
  const turns = getPatchTurns(context, cause, inches);
  context.startProcess("patch", turns * PATCH_WORK_PER_TURN, { hole: id, turns });
}

function findPatch(ship: Ship, { id }: ProcessState<"hole">): ProcessState<"patch"> | undefined {
  return filterProcesses(ship, "patch").find((process) => process.hole === id);
}

export const holeRule: HullDamageProcessRule<"hole"> = {
  stage: "sinking",
  onExpire: (context) => getVoyageHooks(context).breakUp(context),
  resampleHiddenState: (context, holeProcess) =>
    resampleHiddenTimer(context, holeProcess, TURNS_TO_SINK[holeProcess.by], TURN),
  warning: { at: TURN, onWarning: emitLastChanceWarning },
  onClear: (context, holeProcess) => context.endProcesses(findPatch(context.ship, holeProcess)),
  getStatus: ({ ship }, holeProcess) => ({
    text: createMessage("hole"),
    clock: "secret",
    workedAt: findPatch(ship, holeProcess)?.id,
  }),
};

export const patchRule: HullDamageProcessRule<"patch"> = {
  stage: "job",
  rate: (_context, { hands }) => Math.min(hands, PATCH_CREW_SIZE),
  work: {
    duty: "patching",
    rank: RANK.patching,
    needs: () => PATCH_CREW_SIZE,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, job) {
    if (context.rollChance("patch-failing", PATCH_FAILS_PERCENT)) {
      job.remaining = job.turns * PATCH_WORK_PER_TURN;
      context.emitEvent("patch-fails", {}, { weight: "alarm" });
      return;
    }
    const holeProcess = context.ship.processes.find(({ id }) => id === job.hole);
    context.endProcesses(job, holeProcess);
    context.emitEvent("patch-holds", {}, { weight: "alarm" });
  },
};

export const HOLE_ACTIONS: readonly Action<Ship>[] = [
  action({
    id: "hole",
    group: "strike",
    inputs: {
      by: defineChoiceInput(HOLED_BY, "shot"),
      points: defineIntegerInput(0, MAX_HULL_POINTS, 0),
    },
    resolve: (context, { by, points }) => addHole(context, by, points),
  }),
];
