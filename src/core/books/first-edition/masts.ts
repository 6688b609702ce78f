/** Stepping and unstepping the masts of a galley or a longship. */
import type { Action } from "../../engine/action.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import { RANK } from "../../rules/hull-damage/state.ts";
import { action, type FirstEditionProcessRule, type Ship, getVesselType } from "./state.ts";

const RIGGER_COUNT = 10;
/** In hand-seconds. */
const STEPPING_WORK = RIGGER_COUNT * 3 * TURN;

/** Also true while the mast is being stepped or unstepped, when the ship cannot sail either. */
export function isMastDown(ship: Ship): boolean {
  return ship.mastUnstepped || hasProcess(ship, "stepping");
}

export const steppingRule: FirstEditionProcessRule<"stepping"> = {
  stage: "job",
  rate: (_context, { hands }) => Math.min(hands, RIGGER_COUNT),
  work: {
    duty: "shifting-mast",
    rank: RANK.ordered,
    needs: () => RIGGER_COUNT,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, job) {
    const { ship } = context;
    context.endProcesses(job);
    ship.mastUnstepped = !ship.mastUnstepped;
    context.emitEvent(
      ship.mastUnstepped ? "mast-unstepped" : "mast-stepped",
      {},
      { weight: "milestone" },
    );
  },
  getStatus: ({ ship }, { hands }) => ({
    text: createMessage(ship.mastUnstepped ? "stepping" : "unstepping"),
    ...(hands > 0 && { clock: "public" }),
  }),
};

function createMastAction(id: string, wasDown: boolean): Action<Ship> {
  const hasMovableMast = (ship: Ship): boolean =>
    ["galley", "longship"].includes(getVesselType(ship).outline.form);
  return action({
    id,
    allowedPosts: ["skipper"],
    group: "handling",
    inputs: {},
    isVisible: ({ ship }) => hasMovableMast(ship) && ship.mastUnstepped === wasDown,
    checkPreconditions({ ship }) {
      if (!hasMovableMast(ship)) return createRefusal("mast-is-fixed");
      if (ship.rig.mastsLost >= getVesselType(ship).outline.masts) return createRefusal("no-mast");
      return ship.mastUnstepped !== wasDown || hasProcess(ship, "stepping")
        ? createRefusal("mast-is-so")
        : undefined;
    },
    resolve(context) {
      context.startProcess("stepping", STEPPING_WORK, {}).ordered = RIGGER_COUNT;
      context.emitEvent(wasDown ? "stepping-begins" : "unstepping-begins");
    },
  });
}

export const MAST_ACTIONS: readonly Action<Ship>[] = [
  createMastAction("unstep-mast", false),
  createMastAction("step-mast", true),
];
