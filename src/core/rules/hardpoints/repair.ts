/** Repair of damage specific to the hardpoint rules. The text has no rule for it, so all is house. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput, defineBooleanInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import type { Notice } from "../../engine/summary.ts";
import { HOUR } from "../../engine/time-units.ts";
import { getGunneryHooks } from "../gunnery/book-hooks.ts";
import { STOP_FOR } from "../voyage/options.ts";
import {
  action,
  type HardpointContext,
  type HardpointShip,
  type HardpointProcessRule,
  type HardpointView,
  YARES,
} from "./state.ts";
import { getHandinessStats } from "./yare.ts";

const REPAIR_CREW_SIZE = 5;
/** In hand-seconds, for the waterline, the winch, or a point of rigging. */
const WORK_PER_FAULT = REPAIR_CREW_SIZE * HOUR;

export function countHardpointFaults(ship: HardpointShip): number {
  const { riggingHalvesLost, winchLost } = ship.handiness;
  return (
    Number(hasProcess(ship, "waterline")) + Number(winchLost) + Math.ceil(riggingHalvesLost / 2)
  );
}

export function repairHardpointFault(context: HardpointContext): void {
  const { handiness } = context.ship;
  if (hasProcess(context.ship, "waterline"))
    context.endProcesses(findProcess(context.ship, "waterline"));
  else if (handiness.winchLost) handiness.winchLost = false;
  else handiness.riggingHalvesLost = Math.max(0, handiness.riggingHalvesLost - 2);
}

function getRequiredHands(context: HardpointView): number {
  return getGunneryHooks(context).canRepair(context) &&
    !getGunneryHooks(context).isWreck(context.ship)
    ? REPAIR_CREW_SIZE
    : 0;
}

export const makingGoodRule: HardpointProcessRule<"making-good"> = {
  stage: "job",
  rate: (context, { hands }) => Math.min(hands, getRequiredHands(context)),
  work: {
    duty: "repairing",
    rank: 5,
    needs: getRequiredHands,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, job) {
    repairHardpointFault(context);
    job.remaining = WORK_PER_FAULT;
    if (countHardpointFaults(context.ship) > 0) return;
    context.endProcesses(job);
    context.emitEvent("made-good", {}, { interrupt: STOP_FOR.repairs });
  },
  getStatus: (context) => ({
    text: createMessage(getRequiredHands(context) ? "making-good" : "making-good-waits", {
      count: countHardpointFaults(context.ship),
    }),
    provenance: "house",
  }),
};

export function getWinchNotices({ handiness }: HardpointShip): Notice[] {
  const steps = [{ action: "make-good", inputs: {} }];
  return handiness.winchLost
    ? [{ kind: "winch-destroyed", text: createMessage("winch-lost"), provenance: "printed", steps }]
    : [];
}

const makeGoodAction = action({
  id: "make-good",
  allowedPosts: ["shipwright"],
  group: "armoury",
  inputs: {},
  isVisible: ({ ship }) => countHardpointFaults(ship) > 0,
  checkPreconditions(context) {
    if (getGunneryHooks(context).isWreck(context.ship)) return createRefusal("beyond-repair");
    if (hasProcess(context.ship, "making-good")) return createRefusal("work-in-hand");
    return countHardpointFaults(context.ship) > 0 ? undefined : createRefusal("nothing-to-mend");
  },
  resolve(context) {
    context.startProcess("making-good", WORK_PER_FAULT, {});
    context.emitEvent(
      "making-good-begins",
      { count: countHardpointFaults(context.ship) },
      { provenance: "house" },
    );
  },
});

const rateYareAction = action({
  id: "rate-yare",
  isRare: true,
  group: "armoury",
  gmOnly: true,
  opensDialog: true,
  inputs: { yare: defineChoiceInput(YARES, null), elite: defineBooleanInput(null) },
  isVisible: (context) => getHandinessStats(context).length > 0,
  resolve({ ship: { handiness } }, { yare, elite }) {
    handiness.yare = yare ?? handiness.yare;
    handiness.elite = elite ?? handiness.elite;
  },
});

export const HARDPOINT_ACTIONS: readonly Action<HardpointShip>[] = [makeGoodAction, rateYareAction];
