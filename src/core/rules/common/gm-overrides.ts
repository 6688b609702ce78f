/** GM actions that set a timer, clear a process or add a roll modifier. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import {
  PROCESS_ID_INPUT,
  defineChoiceInput,
  defineDurationInput,
  defineTextInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createGmModifier, type ModifierProcess } from "../../engine/modifiers.ts";
import {
  createMessage,
  createRefusal,
  createTermValue,
  type Values,
} from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { type Process, getAllProcesses } from "../../engine/process.ts";
import { getProcessRule, type ProcessRule, getProcessRate } from "../../engine/process-rule.ts";
import { setRemainingTime } from "../../engine/hidden-timer.ts";
import { TURN } from "../../engine/time-units.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";

const defineAction = createActionFactory();

/**
 * Finds process `job`, or the first if `job` is `null`, among those with a status (and a timer, if
 * `needsClock`).
 */
function findStatusProcess(
  context: ShipView,
  job: number | null,
  needsClock: boolean,
): Process | undefined {
  return getAllProcesses(context.ship).find((process) => {
    const status = getProcessRule(context, process).getStatus?.(context, process);
    return status && (!needsClock || status.clock) && (job ?? process.id) === process.id;
  });
}

const setClockAction = defineAction({
  id: "set-clock",
  gmOnly: true,
  opensDialog: true,
  allowedWhenSunk: true,
  inputs: { job: PROCESS_ID_INPUT, seconds: defineDurationInput(TURN) },
  checkPreconditions: (context) =>
    findStatusProcess(context, null, true) ? undefined : createRefusal("no-clock"),
  resolve(context, { job, seconds }) {
    const process = findStatusProcess(context, job, true);
    if (!process) return createRefusal("job-gone");
    setRemainingTime(process, Math.max(1, seconds) * Math.max(1, getProcessRate(context, process)));
    context.emitEvent(
      "clock-set",
      { what: createTermValue(process.kind), span: { seconds } },
      { secret: true },
    );
    return undefined;
  },
});

const clearAction = defineAction({
  id: "clear",
  gmOnly: true,
  includesEngagedShips: true,
  allowedWhenSunk: true,
  inputs: { job: PROCESS_ID_INPUT },
  checkPreconditions: (context) =>
    findStatusProcess(context, null, false) ? undefined : createRefusal("no-job"),
  resolve(context, { job }) {
    const process = findStatusProcess(context, job, false);
    if (!process) return createRefusal("job-gone");
    const secret = getProcessRule(context, process).getStatus?.(context, process)?.secret;
    context.endProcesses(process);
    getProcessRule(context, process).onClear?.(context, process);
    context.emitEvent("cleared", { what: createTermValue(process.kind) }, { secret });
    return undefined;
  },
});

interface Modifiable extends ShipBase {
  processes: readonly ModifierProcess[];
}

function describeModifier(process: ModifierProcess): Values {
  const { label, value } = createGmModifier(process);
  return {
    label,
    value: `${value < 0 ? "−" : "+"}${Math.abs(value)}`,
    roll: createTermValue(process.roll),
  };
}

export const modifierRule: ProcessRule<ShipBase, ModifierProcess> = {
  stage: "weather",
  onExpire(context, process) {
    context.endProcesses(process);
    context.emitEvent("modifier-ended", describeModifier(process));
  },
  getStatus: (_context, process) => ({
    text: createMessage("modifier", describeModifier(process)),
    clock: "public",
  }),
};

/** The overrides for a book that lets the GM modify the rolls with these labels. */
export function createOverrideActions(rolls: readonly [string, ...string[]]): Action[] {
  const addModifierAction = createActionFactory<Modifiable>()({
    id: "add-modifier",
    group: "gm",
    gmOnly: true,
    opensDialog: true,
    inputs: {
      label: defineTextInput(""),
      roll: defineChoiceInput([...rolls, "drowning"], rolls[0]),
      value: defineIntegerInput(-100, 100, 1),
      seconds: defineDurationInput(TURN),
    },
    resolve(context, { seconds, ...fields }) {
      const process = context.startProcess("modifier", Math.max(1, seconds), fields);
      const values = describeModifier({ ...process, ...fields, kind: "modifier" });
      context.emitEvent("modifier-added", { ...values, span: { seconds } });
    },
  });
  return [setClockAction, clearAction, addModifierAction];
}

export const gmOverridesModule: ModuleWithRules<ShipBase, { modifier: typeof modifierRule }> = {
  id: "gm-overrides",
  createActions: ([firstLabel, ...otherLabels]) => {
    if (!firstLabel) throw new TypeError("gmOverridesModule needs a module that has rollLabels");
    return createOverrideActions([firstLabel, ...otherLabels]);
  },
  processRules: { modifier: modifierRule },
};
