import { createFormula } from "../../engine/dice.ts";
import { createMessage } from "../../engine/message.ts";
import { filterProcesses, findProcess } from "../../engine/process.ts";
import { resampleHiddenTimer } from "../../engine/hidden-timer.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { emitLastChanceWarning, sinkHull } from "../../rules/hull-damage/sinking.ts";
import { endRepairs } from "../../rules/hull-damage/hull-burn.ts";
import { findActiveWork } from "./active-work.ts";
import { type FirstEditionContext, type FirstEditionProcessRule, getVesselType } from "./state.ts";

const ENGINES_LOST_IN_SIX = 4;
const ROUNDS_TO_SETTLE = createFormula(1, 10);
const TURNS_AWASH = createFormula(1, 12);

function rollTurnsAwash(context: FirstEditionContext): number {
  return getVesselType(context.ship).sinksInRounds ? 0 : context.roll("turns-awash", TURNS_AWASH);
}

/** Starts the sequence at zero hull: the ship settles, lies awash, and then sinks. */
export function wreckShip(context: FirstEditionContext): void {
  const { ship } = context;
  endRepairs(context);
  context.endProcesses(findActiveWork(ship), ...filterProcesses(ship, "makeshift"));
  context.emitEvent("wrecked", {}, { weight: "loss" });
  const burnedDown = findProcess(ship, "inferno")?.remaining === 0;
  const settlingSeconds = burnedDown
    ? 0
    : context.roll("rounds-to-settle", ROUNDS_TO_SETTLE) * ROUND;
  const turnsAwash = rollTurnsAwash(context);
  const values = {
    awash: { seconds: settlingSeconds },
    span: { seconds: settlingSeconds + turnsAwash * TURN },
  };
  const kind = settlingSeconds > 0 && turnsAwash > 0 ? "settles-and-sinks" : "sinks-shortly";
  context.emitEvent(kind, values, { secret: true });
  context.startProcess("settling", settlingSeconds, { turnsAwash, lasts: settlingSeconds });
  if (ship.engines.length === 0) return;
  const destroyed = context.roll("engines-lost", createFormula(1, 6)) <= ENGINES_LOST_IN_SIX;
  if (destroyed) for (const engine of ship.engines) engine.state = "destroyed";
  context.emitEvent(destroyed ? "engines-destroyed" : "engines-useless");
}

/** Cancels the sinking after the GM restores hull points to a wreck. */
export function refloatShip(context: FirstEditionContext): void {
  context.endProcesses(findProcess(context.ship, "settling"), findProcess(context.ship, "awash"));
}

/** Completes the "settling" process immediately, if there is one. */
export function finishSettling(context: FirstEditionContext): void {
  const process = findProcess(context.ship, "settling");
  if (process) settlingRule.onExpire(context, process);
}

export const settlingRule: FirstEditionProcessRule<"settling"> = {
  stage: "sinking",
  onExpire(context, process) {
    if (process.turnsAwash === 0) return sinkHull(context, "sinks");
    context.endProcesses(process);
    const lasts = process.turnsAwash * TURN;
    context.startProcess("awash", lasts, { lasts });
    return context.emitEvent("awash", {}, { weight: "alarm" });
  },
  resampleHiddenState(context, process) {
    resampleHiddenTimer(context, process, ROUNDS_TO_SETTLE, ROUND);
    process.turnsAwash = rollTurnsAwash(context);
  },
  getStatus: () => ({ text: createMessage("settling"), clock: "secret" }),
};

export const awashRule: FirstEditionProcessRule<"awash"> = {
  stage: "sinking",
  onExpire: (context) => sinkHull(context, "sinks"),
  warning: { at: TURN, onWarning: emitLastChanceWarning },
  resampleHiddenState: (context, process) =>
    resampleHiddenTimer(context, process, TURNS_AWASH, TURN),
  getStatus: () => ({ text: createMessage("awash"), clock: "secret" }),
};
