/** Heaving to, anchoring and getting under way. */
import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import { createMessage, createRefusal, createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { overrideHeavyWeatherOrder, type ShipHandling } from "./heavy-weather.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageProcessRule,
  type VoyageShip,
  type ProcessState,
} from "./state.ts";

type Task = ProcessState<"handling">["task"];

const TIMES: Readonly<Record<Exclude<Task, "gathering-way">, { dice: Formula; unit: number }>> = {
  "heaving-to": { dice: createFormula(2, 4), unit: ROUND },
  anchoring: { dice: createFormula(2, 4), unit: ROUND },
  "raising-anchor": { dice: createFormula(3, 6), unit: ROUND },
  "making-sail": { dice: createFormula(1, 6), unit: TURN },
  "in-irons": { dice: createFormula(5, 6), unit: ROUND },
};

export function getHandlingTask(ship: VoyageShip): Task | undefined {
  return findProcess(ship, "handling")?.task;
}

function startHandlingTask(context: VoyageContext, task: Task): void {
  const seconds =
    task === "gathering-way"
      ? getVoyageHooks(context).getAccelerationRounds(context.ship) * ROUND
      : context.roll(task, TIMES[task].dice) * TIMES[task].unit;
  context.endProcesses(findProcess(context.ship, "handling"));
  context.startProcess("handling", seconds, { task });
  context.emitEvent(
    "handling-begins",
    { task: createTermValue(task), span: { seconds } },
    { logged: false },
  );
}

function isStopping(ship: VoyageShip): boolean {
  const task = getHandlingTask(ship);
  return task === "heaving-to" || task === "anchoring";
}

function isStoppedOrStopping(ship: VoyageShip): boolean {
  return isStopping(ship) || (ship.way !== "under-way" && !getHandlingTask(ship));
}

export function getUnderWay(context: VoyageContext): void {
  const { ship } = context;
  if (!isStoppedOrStopping(ship)) return;
  if (ship.way === "under-way") startHandlingTask(context, "gathering-way");
  else startHandlingTask(context, ship.way === "anchored" ? "raising-anchor" : "making-sail");
}

export const SHIP_HANDLING: ShipHandling<VoyageShip> = {
  isMoving: (ship) => !isStoppedOrStopping(ship),
  canReachShore: (context) =>
    getVoyageHooks(context).getUsualMilesPerDay(context, { by: "best", night: false }) > 0,
  heaveTo: (context) => startHandlingTask(context, "heaving-to"),
  stopImmediately(context) {
    const { ship } = context;
    if (getHandlingTask(ship) === "anchoring") ship.way = "anchored";
    else if (!isStoppedOrStopping(ship) || ship.way === "under-way") ship.way = "hove-to";
    context.endProcesses(findProcess(ship, "handling"));
  },
  getUnderWay,
};

export const handlingRule: VoyageProcessRule<"handling"> = {
  stage: "job",
  onExpire(context, process) {
    const { ship } = context;
    const { task } = process;
    context.endProcesses(process);
    if (task === "heaving-to" || task === "anchoring") {
      ship.way = task === "anchoring" ? "anchored" : "hove-to";
      context.emitEvent(task === "anchoring" ? "anchors" : "heaves-to");
    } else if (task === "raising-anchor") {
      ship.way = "hove-to";
      startHandlingTask(context, "making-sail");
    } else if (task === "gathering-way") {
      context.emitEvent("under-way");
    } else {
      ship.way = "under-way";
      startHandlingTask(context, "gathering-way");
    }
  },
  getStatus: (_context, { task }) => ({
    text: createMessage("handling", { task: createTermValue(task) }),
    clock: "public",
  }),
};

function createStopAction(id: string, task: Task, way: VoyageShip["way"]): Action<VoyageShip> {
  const isAlreadyStopped = (ship: VoyageShip): boolean =>
    getHandlingTask(ship) === task ||
    (isStoppedOrStopping(ship) && (ship.way === way || ship.way === "anchored"));
  return defineVoyageAction({
    id,
    allowedPosts: ["captain", "helmsman", "skipper"],
    group: "handling",
    inputs: {},
    isVisible: ({ ship }) => !isAlreadyStopped(ship),
    checkPreconditions(context) {
      if (isAlreadyStopped(context.ship)) return createRefusal("already-stopped");
      return task === "anchoring"
        ? getVoyageHooks(context).checkCanAnchor?.(context.ship)
        : undefined;
    },
    resolve: (context) => startHandlingTask(context, task),
  });
}

export const HANDLING_ACTIONS: readonly Action<VoyageShip>[] = [
  { ...createStopAction("heave-to", "heaving-to", "hove-to"), quickSlots: { sea: 1 } },
  createStopAction("drop-anchor", "anchoring", "anchored"),
  defineVoyageAction({
    id: "get-under-way",
    quickSlots: { sea: 1 },
    allowedPosts: ["captain", "helmsman", "skipper"],
    group: "handling",
    inputs: {},
    isVisible: ({ ship }) => isStoppedOrStopping(ship),
    checkPreconditions: ({ ship }) =>
      isStoppedOrStopping(ship) ? undefined : createRefusal("already-under-way"),
    resolve(context) {
      overrideHeavyWeatherOrder(context.ship);
      getUnderWay(context);
    },
  }),
  defineVoyageAction({
    id: "in-irons",
    group: "gm",
    gmOnly: true,
    inputs: {},
    checkPreconditions: ({ ship }) =>
      ship.way === "under-way" ? undefined : createRefusal("already-stopped"),
    resolve: (context) => startHandlingTask(context, "in-irons"),
  }),
];
