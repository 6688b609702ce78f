/** Foundering, patching and sinking. */
import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import { defineBooleanInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import { filterProcesses, findProcess, hasProcess, type Process } from "../../engine/process.ts";
import { resampleHiddenTimer } from "../../engine/hidden-timer.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { isInBattle } from "../../rules/naval-combat/battle.ts";
import { creditRuleSource } from "../../rules/common/rule-source.ts";
import {
  emitLastChanceWarning,
  sinkHull,
  emitSinkingTime,
} from "../../rules/hull-damage/sinking.ts";
import { endRepairs } from "../../rules/hull-damage/hull-burn.ts";
import { getBestExpert } from "../../rules/voyage/proficiency-checks.ts";
import { getMinimumRepairCrew, hasRepairCrew } from "./crew.ts";
import {
  action,
  BOOK,
  type SecondEditionContext,
  type SecondEditionProcessRule,
  type Ship,
  type SecondEditionView,
} from "./state.ts";
import { BY_SIZE, getShipSize } from "./vessels.ts";

const HOURS_TO_FOUNDER = createFormula(1, 10);
const PATCH_HOLDS_ON = 12;
const SKILLED = 3;

export const sinkShip: (context: SecondEditionContext) => void = creditRuleSource(
  BOOK,
  (context: SecondEditionContext) => sinkHull(context, "goes-under", true),
);

/** Sinks the ship with no delay, once the rule that caused it has finished. */
export function scheduleImmediateSinking(context: SecondEditionContext): void {
  context.startProcess("going-under", 0, {});
}

export function applyDueSinking(context: SecondEditionContext): void {
  const isDue = ({ kind, remaining }: Process): boolean =>
    kind === "going-under" && remaining === 0;
  if (context.ship.processes.some(isDue)) sinkShip(context);
}

export function removePatch(context: SecondEditionContext): void {
  const founderingProcess = findProcess(context.ship, "foundering");
  if (!founderingProcess?.patched) return;
  founderingProcess.patched = false;
  context.emitEvent("patch-torn", {}, { weight: "alarm" });
}

function getSinkingFormula({ ship }: SecondEditionView): Formula {
  return BY_SIZE[getShipSize(ship)].sinking;
}

/** A second failure does not restart the timer, but it removes any patch. */
export function startFoundering(context: SecondEditionContext): void {
  if (hasProcess(context.ship, "foundering")) return removePatch(context);
  const seconds = Math.max(1, context.roll("hours-to-founder", HOURS_TO_FOUNDER)) * HOUR;
  emitSinkingTime(context, "founders-in", seconds);
  context.startProcess("foundering", seconds, { patched: false, lasts: seconds });
  // House: without a command, the crew makes its first attempt after one turn.
  context.startProcess("patch-try", TURN, { tried: false });
}

export function endFoundering(context: SecondEditionContext): void {
  context.endProcesses(
    findProcess(context.ship, "foundering"),
    findProcess(context.ship, "patch-try"),
  );
}

/** Applies the effects of reaching 0 hull points. */
export function wreckShip(context: SecondEditionContext): void {
  const { ship } = context;
  endFoundering(context);
  endRepairs(context);
  context.endProcesses(...filterProcesses(ship, "sea-repair"), findProcess(ship, "yard-repair"));
  context.emitEvent("wrecked", {}, { weight: "loss" });
  const seconds = context.roll("rounds-to-sink", getSinkingFormula(context), RECONSTRUCTED) * ROUND;
  context.emitEvent("sinks-shortly", { span: { seconds } }, { ...RECONSTRUCTED, secret: true });
  context.startProcess("going-under", seconds, { lasts: seconds });
}

export const goingUnderRule: SecondEditionProcessRule<"going-under"> = {
  stage: "sinking",
  onExpire: sinkShip,
  resampleHiddenState: (context, process) =>
    resampleHiddenTimer(context, process, getSinkingFormula(context), ROUND),
  getStatus: () => ({ text: createMessage("settling"), clock: "secret" }),
};

function isBeached(ship: Ship): boolean {
  return hasProcess(ship, "yard-repair") || findProcess(ship, "aground")?.onRocks === false;
}

export function isFoundering(ship: Ship): boolean {
  return findProcess(ship, "foundering")?.patched === false && !isBeached(ship);
}

export const founderingRule: SecondEditionProcessRule<"foundering"> = {
  stage: "sinking",
  rate: ({ ship }) => Number(isFoundering(ship)),
  onExpire: sinkShip,
  warning: { at: TURN, onWarning: emitLastChanceWarning },
  resampleHiddenState: (context, founderingProcess) =>
    resampleHiddenTimer(context, founderingProcess, HOURS_TO_FOUNDER, HOUR),
  onClear: endFoundering,
  getStatus: ({ ship }, { patched }) => ({
    text: createMessage(isFoundering(ship) ? "foundering" : patched ? "patched" : "beached"),
    clock: "secret",
    steps: isFoundering(ship)
      ? ["patch-her", "beach-her"].map((id) => ({ action: id, inputs: {} }))
      : [],
  }),
};

/** Returns the refusal that applies to both patching and repair. */
export function checkCanSpareHands(context: SecondEditionView): Refusal | undefined {
  if (isInBattle(context)) return createForceableRefusal("still-fighting");
  return hasRepairCrew(context)
    ? undefined
    : createForceableRefusal("skeleton-crew", { minimum: getMinimumRepairCrew(context) });
}

/** Rolls a proficiency check for the best shipwright aboard. */
function rollShipwrightCheck(context: SecondEditionContext): boolean {
  const { people, score, name } = getBestExpert([context], "shipwright");
  if (name === undefined)
    return people > 0 && context.roll("shipwright", createFormula(1, 20)) <= score;
  return (
    context.roll("shipwright", createFormula(1, 20), {
      modifiers: [{ label: name, value: -score }],
    }) <= 0
  );
}

function tryPatch(context: SecondEditionContext, skilled: boolean | null): void {
  const [founderingProcess, patchTimer] = [
    findProcess(context.ship, "foundering"),
    findProcess(context.ship, "patch-try"),
  ];
  if (!founderingProcess || !patchTimer) return;
  const help = createModifiers([
    "proficiency",
    (skilled ?? rollShipwrightCheck(context)) && SKILLED,
  ]);
  const total = context.roll("patch-roll", createFormula(1, 20), { modifiers: help });
  founderingProcess.patched = total >= PATCH_HOLDS_ON;
  Object.assign(patchTimer, { tried: true, remaining: HOUR });
  context.emitEvent(
    founderingProcess.patched ? "patched" : "not-patched",
    { total },
    { weight: "alarm" },
  );
}

function canPatchAutomatically(context: SecondEditionView): boolean {
  return context.ship.damageControl && isFoundering(context.ship) && !checkCanSpareHands(context);
}

export const patchAttemptRule: SecondEditionProcessRule<"patch-try"> = {
  stage: "job",
  rate: (context, { tried }) => Number(tried || canPatchAutomatically(context)),
  onExpire(context, patchTimer) {
    Object.assign(patchTimer, { tried: false, remaining: TURN });
    if (canPatchAutomatically(context)) tryPatch(context, null);
  },
};

const patchAction = action({
  id: "patch-her",
  quickSlots: { sinking: 5 },
  allowedPosts: ["shipwright"],
  group: "repair",
  inputs: { skilled: defineBooleanInput(null) },
  isVisible: ({ ship }) => hasProcess(ship, "foundering"),
  checkPreconditions(context) {
    if (findProcess(context.ship, "foundering")?.patched !== false)
      return createRefusal("nothing-to-patch");
    const patchTimer = findProcess(context.ship, "patch-try");
    if (patchTimer?.tried)
      return createForceableRefusal("too-soon", { span: { seconds: patchTimer.remaining } });
    return checkCanSpareHands(context);
  },
  resolve: (context, { skilled }) => tryPatch(context, skilled),
});

/** GM only, because the GM decides whether a beach is in reach. */
const beachAction = action({
  id: "beach-her",
  group: "repair",
  gmOnly: true,
  inputs: {},
  checkPreconditions: ({ ship }) =>
    hasProcess(ship, "aground") ? createRefusal("already-aground") : undefined,
  resolve(context) {
    context.startProcess("aground", TURN, { onRocks: false });
    context.emitEvent("beached");
  },
});

export const FOUNDERING_ACTIONS: readonly Action<Ship>[] = [patchAction, beachAction];
