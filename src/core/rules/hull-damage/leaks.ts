import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { createMessage } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { resampleHiddenTimer } from "../../engine/hidden-timer.ts";
import { TURN } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { emitLastChanceWarning, emitSinkingTime } from "./sinking.ts";
import {
  action,
  type HullDamageContext,
  RANK,
  type HullDamageProcessRule,
  type Ship,
  type ProcessState,
  type HullDamageView,
} from "./state.ts";

type Leak = ProcessState<"leak">;

const TURNS_TO_SINK = createFormula(2, 10);

function countLeaks({ sprung, strained }: Leak): number {
  return sprung + Number(strained);
}

/** Two for the first leak and five more for each one after it. */
function getRequiredBailers(leak: Leak): number {
  return 5 * countLeaks(leak) - 3;
}

function isHeld(leak: Leak): boolean {
  return leak.hands >= getRequiredBailers(leak);
}

/** Whether the leak needs more bailers than there are hands aboard. */
export function isPastBailing(context: HullDamageView): boolean {
  const process = findProcess(context.ship, "leak");
  return process !== undefined && getRequiredBailers(process) > countHandsAboard(context);
}

/** The time to sink is rolled once, for the first leak; bailing pauses it and never resets it. */
function addLeak(context: HullDamageContext, added: Pick<Leak, "sprung" | "strained">): void {
  const process = findProcess(context.ship, "leak");
  if (process) {
    process.sprung += added.sprung;
    process.strained ||= added.strained;
    context.emitEvent("leak-worsens", { count: getRequiredBailers(process) }, { weight: "alarm" });
    return;
  }
  context.emitEvent("leak-sprung", {}, { weight: "alarm" });
  const seconds = context.roll("turns-to-sink", TURNS_TO_SINK) * TURN;
  emitSinkingTime(context, "sinks-unbailed", seconds);
  context.startProcess("leak", seconds, { ...added, held: true, lasts: seconds });
}

export function springLeak(context: HullDamageContext): void {
  addLeak(context, { sprung: 1, strained: false });
}

export function countSprungLeaks(ship: Ship): number {
  return findProcess(ship, "leak")?.sprung ?? 0;
}

export function stopLeak(context: HullDamageContext): void {
  const process = findProcess(context.ship, "leak");
  if (!process) return;
  process.sprung -= 1;
  if (countLeaks(process) === 0) context.endProcesses(process);
  context.emitEvent("leak-stopped", {}, { provenance: "house" });
}

export function setStrainLeak(context: HullDamageContext, strained: boolean): void {
  const process = findProcess(context.ship, "leak");
  if (strained === (process?.strained ?? false)) return;
  if (!process || strained) {
    addLeak(context, { sprung: 0, strained });
    return;
  }
  process.strained = false;
  if (process.sprung === 0) context.endProcesses(process);
  context.emitEvent("seams-closed");
}

/** Emits "too-few-bailers" each time `held` changes to false. */
export function updateLeak(context: HullDamageContext): void {
  const process = findProcess(context.ship, "leak");
  if (!process || process.held === isHeld(process)) return;
  process.held = isHeld(process);
  if (process.held) return;
  const values = { hands: process.hands, needed: getRequiredBailers(process) };
  context.emitEvent("too-few-bailers", values, { weight: "alarm" });
}

export const leakRule: HullDamageProcessRule<"leak"> = {
  stage: "sinking",
  rate: (_context, process) => (isHeld(process) ? 0 : 1),
  onExpire: (context) => getVoyageHooks(context).breakUp(context),
  resampleHiddenState: (context, process) =>
    resampleHiddenTimer(context, process, TURNS_TO_SINK, TURN),
  warning: { at: TURN, onWarning: emitLastChanceWarning },
  work: {
    duty: "bailing",
    rank: RANK.bailing,
    needs: (_context, process) => getRequiredBailers(process),
  },
  getStatus: (_context, process) => ({
    text: createMessage(isHeld(process) ? "leak-held" : "leak-gaining", {
      count: countLeaks(process),
    }),
    clock: "secret",
  }),
};

export const LEAK_ACTIONS: readonly Action<Ship>[] = [
  action({
    id: "leak",
    quickSlots: { sea: 3 },
    group: "hull",
    inputs: {},
    resolve: (context) => springLeak(context),
  }),
];
