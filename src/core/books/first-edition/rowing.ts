/** Continuous rowing. Daily rowed miles include rest, so an ordinary voyage causes no fatigue. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { HOUR } from "../../engine/time-units.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import type { SpeedFactors } from "../../rules/voyage/speed-factors.ts";
import {
  action,
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
  STROKES,
  type ProcessState,
  getVesselType,
} from "./state.ts";

const SPRINT_SECONDS = HOUR / 2;
/** House: chosen so that rowing to exhaustion and resting gains almost nothing over a day. */
const HOURS_OF_REST = { "normal-stroke": 16, "maximum-stroke": 4 } as const;
/** A day's rowed miles are taken to be eight hours' work. */
const CONTINUOUS_ROWING_FACTOR = 24 / 8;

/** Applies the stroke's factors to the current speed and to the daily distance. */
export function applyStrokeFactors(ship: Ship, speed: SpeedFactors, daily: SpeedFactors): void {
  const stroke = findProcess(ship, "rowing")?.stroke;
  if (stroke) daily.times("rowing", CONTINUOUS_ROWING_FACTOR, "house");
  if (hasProcess(ship, "rowers-spent")) speed.times("rowers-spent", 0, "house");
  else if (stroke === "maximum-stroke") {
    const { normal, maximum } = getVesselType(ship).oars;
    speed.times(stroke, maximum / (normal || 1));
  }
}

/** The rest that the rowers need for their work so far, in seconds. */
function getRestSeconds({ stroke, stamina, remaining }: ProcessState<"rowing">): number {
  return Math.ceil((HOURS_OF_REST[stroke] * HOUR * Math.max(0, stamina - remaining)) / stamina);
}

function startRest(
  context: FirstEditionContext,
  process: ProcessState<"rowing">,
): { seconds: number } {
  const seconds = getRestSeconds(process);
  context.endProcesses(process);
  if (seconds > 0) context.startProcess("rowers-spent", seconds, {});
  return { seconds };
}

export const rowingRule: FirstEditionProcessRule<"rowing"> = {
  stage: "job",
  onExpire: (context, process) =>
    context.emitEvent(
      "rowers-spent",
      { span: startRest(context, process) },
      { interrupt: STOP_FOR.rowers },
    ),
  getStatus: (_context, { stroke }) => ({
    text: createMessage("rowing", { stroke: createTermValue(stroke) }),
    clock: "public",
    steps: [{ action: "rest-oars", inputs: {} }],
  }),
};

export const rowersSpentRule: FirstEditionProcessRule<"rowers-spent"> = {
  stage: "job",
  onExpire(context, resting) {
    context.endProcesses(resting);
    context.emitEvent("rowers-rested", {}, { provenance: "house" });
  },
  getStatus: () => ({ text: createMessage("rowers-spent"), clock: "public", provenance: "house" }),
};

const rowAction = action({
  id: "row",
  allowedPosts: ["skipper"],
  group: "handling",
  inputs: { stroke: defineChoiceInput(STROKES, "maximum-stroke") },
  isVisible: ({ ship }) => getVesselType(ship).oars.normal > 0,
  checkPreconditions({ ship }) {
    if (getVesselType(ship).oars.normal === 0) return createRefusal("has-no-oars");
    return hasProcess(ship, "rowers-spent") ? createForceableRefusal("rowers-spent") : undefined;
  },
  resolve(context, { stroke }) {
    const process = findProcess(context.ship, "rowing");
    if (process?.stroke === stroke) return createRefusal("already-rowing");
    const stamina =
      stroke === "maximum-stroke"
        ? SPRINT_SECONDS
        : context.roll("hours-of-rowing", createFormula(1, 3, 7)) * HOUR;
    // The remaining fraction of stamina carries over to the new stroke.
    const seconds = Math.ceil(
      stamina * (process ? Math.min(1, process.remaining / process.stamina) : 1),
    );
    context.endProcesses(process, findProcess(context.ship, "rowers-spent"));
    context.startProcess("rowing", seconds, { stroke, stamina });
    return context.emitEvent("rowing-begins", {
      stroke: createTermValue(stroke),
      span: { seconds },
    });
  },
});

const restOarsAction = action({
  id: "rest-oars",
  allowedPosts: ["skipper"],
  inputs: {},
  checkPreconditions: ({ ship }) =>
    hasProcess(ship, "rowing") ? undefined : createRefusal("not-rowing"),
  resolve(context) {
    const process = findProcess(context.ship, "rowing");
    if (process)
      context.emitEvent(
        "oars-rested",
        { span: startRest(context, process) },
        { provenance: "house" },
      );
  },
});

export const ROWING_ACTIONS: readonly Action<Ship>[] = [rowAction, restOarsAction];
