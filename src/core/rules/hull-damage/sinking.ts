/** Sinking: the final warning, the loss of the ship, and the crew's saving throws. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { findProcess, hasProcess, type Process } from "../../engine/process.ts";
import { getProcessRule, getProcessRate } from "../../engine/process-rule.ts";
import { type HiddenTimer, getTimerElapsedSeconds } from "../../engine/hidden-timer.ts";
import { TURN } from "../../engine/time-units.ts";
import { changeCrewCondition, ROLES } from "../../engine/crew.ts";
import { recordEscapeRoutes, tryCrewEscape } from "../characters/step-across.ts";
import { markSunk } from "../characters/ship-loss.ts";
import { getAllegiance } from "../../engine/tactics-state.ts";
import { hasCombatLink } from "../common/combat-link.ts";
import { hasSurrendered } from "../common/surrendered.ts";
import { isInBattle } from "../naval-combat/battle.ts";
import { endVoyage } from "../voyage/voyage-progress.ts";
import {
  action,
  type HullDamageContext,
  type HullDamageProcessRule,
  type Ship,
  type ProcessState,
} from "./state.ts";

/** The text requires a save against death but gives no target. This is a commoner's. */
const DEATH_SAVE = 16;

export function emitSinkingTime(context: HullDamageContext, kind: string, seconds: number): void {
  context.emitEvent(kind, { span: { seconds } }, { secret: true });
}

/** Warns one turn before the ship sinks, which is the time needed to launch a boat. */
export function emitLastChanceWarning(context: HullDamageContext, expiringTimer: Process): void {
  const processes: readonly HiddenTimer[] = context.ship.processes;
  const running = processes.filter(
    (timer) =>
      getProcessRule(context, timer).warning?.onWarning === emitLastChanceWarning &&
      getProcessRate(context, timer) > 0,
  );
  const warned = running.some(
    ({ id, remaining }) => remaining < TURN || (remaining === TURN && id < expiringTimer.id),
  );
  if (warned) return;
  // Mark every running timer, because the players cannot tell which one caused the warning.
  for (const timer of running) timer.warnedAfter = getTimerElapsedSeconds(timer);
  context.emitEvent("last-chance", {}, { weight: "alarm" });
}

/** Sinks the ship and prompts the GM for the crew's saves. If `lethal`, a failed save kills. */
export function sinkHull(
  context: HullDamageContext,
  eventKind: string,
  lethal: boolean = false,
): void {
  const { ship, crew } = context;
  const inCombat =
    hasSurrendered(context) ||
    isInBattle(context) ||
    ship.engaged.some((id) => hasCombatLink(context, id));
  endVoyage(context);
  recordEscapeRoutes(context);
  ship.processes = [];
  markSunk(
    context,
    eventKind,
    eventKind === "capsizes" ? "capsize" : lethal ? "wreck" : "undertow",
  );
  const anyAboard = ROLES.some((role) => crew.muster[role].fit + crew.muster[role].wounded > 0);
  if (anyAboard && !ship.abandoned) context.startProcess("saves", 0, { lethal, inCombat });
}

function rollSaves(context: HullDamageContext, prompt: ProcessState<"saves">): void {
  const { crew } = context;
  let failed = 0;
  let aboard = 0;
  for (const role of ROLES) {
    for (const condition of ["fit", "wounded"] as const) {
      const count = crew.muster[role][condition];
      if (count === 0) continue;
      const lost = context.countFailures("death-save", createFormula(count, 20), DEATH_SAVE, {
        provenance: "house",
      });
      changeCrewCondition(crew, role, lost, condition, prompt.lethal ? "dead" : "missing");
      failed += lost;
      aboard += count;
    }
  }
  context.endProcesses(prompt);
  const kind = prompt.lethal ? "trapped-in-wreck" : "sucked-down";
  context.emitEvent(kind, { count: failed, aboard }, { provenance: "house" });
}

export const savesRule: HullDamageProcessRule<"saves"> = {
  stage: "sinking",
  isPrompt: true,
  // The saves of a beaten crew stay open, but must not hold up the ships that fought it.
  blocksTime: ({ ship }, { inCombat }) =>
    !inCombat || ship.engaged.length === 0 || getAllegiance(ship) === "party",
  onExpire(context, prompt) {
    if (!tryCrewEscape(context)) rollSaves(context, prompt);
  },
  getStatus: (_context, { lethal }) => ({
    text: createMessage(lethal ? "saves-or-killed" : "saves-or-sucked-down"),
    steps: [
      { action: "roll-saves", inputs: {} },
      { action: "waive-saves", inputs: {} },
    ],
  }),
};

function createSavesAction(
  id: string,
  resolve: (context: HullDamageContext, prompt: ProcessState<"saves">) => void,
): Action<Ship> {
  return action({
    id,
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: {},
    checkPreconditions: ({ ship }) =>
      hasProcess(ship, "saves") ? undefined : createRefusal("no-saves-due"),
    resolve(context) {
      const prompt = findProcess(context.ship, "saves");
      if (prompt) resolve(context, prompt);
    },
  });
}

export const SINKING_ACTIONS: readonly Action<Ship>[] = [
  createSavesAction("roll-saves", rollSaves),
  createSavesAction("waive-saves", (context, prompt) => {
    context.endProcesses(prompt);
    context.emitEvent("all-got-clear");
  }),
];
