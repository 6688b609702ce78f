import { type Action, createActionFactory } from "../../engine/action.ts";
import { PROCESS_ID_INPUT, defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal, createTermValue } from "../../engine/message.ts";
import { countHandsAboard, getShipJobs } from "../../engine/hand-allocation.ts";
import { MAX_IN_A_ROLE } from "./muster.ts";

const defineAction = createActionFactory();

const assignAction = defineAction({
  id: "assign",
  allowedPosts: ["captain"],
  inputs: { job: PROCESS_ID_INPUT, hands: defineIntegerInput(0, MAX_IN_A_ROLE, null) },
  checkPreconditions: (context) =>
    getShipJobs(context).length === 0 ? createRefusal("no-job") : undefined,
  resolve(context, { job, hands }) {
    const jobs = getShipJobs(context);
    const chosen =
      job === null
        ? (jobs.find(({ process, work }) => process.hands < work.needs(context, process)) ??
          jobs[0])
        : jobs.find(({ process }) => process.id === job);
    if (!chosen) return createRefusal("job-gone");
    const { process, work } = chosen;
    // Hands allocated by standing orders can be reassigned; explicitly assigned hands cannot.
    const spare = jobs
      .filter((otherJob) => otherJob !== chosen && otherJob.process.ordered !== null)
      .reduce((left, otherJob) => left - otherJob.process.hands, countHandsAboard(context));
    const count = hands ?? Math.min(spare, work.needs(context, process));
    if (count > spare) return createRefusal("too-few-hands", { wanted: count, count: spare });
    process.ordered = count;
    const values = { count, duty: createTermValue(work.duty) };
    context.emitEvent(count === 0 ? "hands-called-off" : "hands-sent", values, { logged: false });
    return undefined;
  },
});

const standingOrdersAction = defineAction({
  id: "standing-orders",
  allowedPosts: ["captain"],
  inputs: { damageControl: defineBooleanInput(true) },
  resolve(context, { damageControl }) {
    context.ship.damageControl = damageControl;
    if (damageControl) {
      for (const { process, work } of getShipJobs(context)) {
        if (work.rank !== undefined) process.ordered = null;
      }
    }
    context.emitEvent(
      damageControl ? "standing-orders-on" : "standing-orders-off",
      {},
      { logged: false },
    );
  },
});

const abandonShipAction = defineAction({
  id: "abandon-ship",
  quickSlots: { sinking: 2 },
  isRare: true,
  allowedPosts: ["captain"],
  group: "deck",
  inputs: {},
  checkPreconditions: ({ ship }) =>
    ship.abandoned ? createRefusal("already-abandoned") : undefined,
  resolve(context) {
    context.ship.abandoned = true;
    context.emitEvent("abandoned");
  },
});

const reboardAction = defineAction({
  id: "reboard",
  quickSlots: { sinking: 2 },
  allowedPosts: ["captain"],
  group: "deck",
  inputs: {},
  checkPreconditions: ({ ship }) => (ship.abandoned ? undefined : createRefusal("not-abandoned")),
  resolve(context) {
    context.ship.abandoned = false;
    context.emitEvent("reboarded");
  },
});

export const CREW_ORDER_ACTIONS: readonly Action[] = [
  assignAction,
  standingOrdersAction,
  abandonShipAction,
  reboardAction,
];
