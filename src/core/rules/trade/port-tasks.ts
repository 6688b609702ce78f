/** Timed tasks in port, and the preconditions that they impose. */
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
  createTermValue,
  type Value,
} from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import { HOUR, WEEK } from "../../engine/time-units.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import type {
  VoyageContext,
  VoyageProcessRule,
  VoyageShip,
  ProcessState,
  VoyageView,
} from "../voyage/state.ts";
import { getHandCount, rescheduleCargoWork } from "./cargo-handling.ts";
import { ensurePortCall, getPortCall } from "../accounts/state.ts";

type Work = ProcessState<"port-work">;

/** The hours that five hands need per load, alongside and at anchor. Reconstructed. */
const HOURS = { in: [1.5, 2.5], out: [1, 1.75] } as const;

const COMPLETION_EVENTS = {
  "market-week": "market-week-over",
  customs: "customs-over",
  stevedoring: "stevedoring-over",
  refitting: "refitting-over",
  tailoring: "tailoring-over",
} as const;

export function findPortWork(ship: VoyageShip, task: Work["task"]): Work | undefined {
  return filterProcesses(ship, "port-work").find((work) => work.task === task);
}

export function getWearerName(name: string): Value {
  return name || createTermValue("one-aboard");
}

export function startPortWork(
  context: VoyageContext,
  task: Work["task"],
  seconds: number,
  name: string = "",
): void {
  context.startProcess("port-work", seconds, { task, name, schedule: null });
}

/** Expires offers and bids, and resets the once-a-week actions. */
export function endMarketWeek(ship: VoyageShip): void {
  if (ship.port) Object.assign(ship.port, { tried: [], offers: [], quote: null });
  for (const lot of ship.hold) lot.bid = null;
}

function finishPortWork(context: VoyageContext, work: Work): void {
  const { task, name } = work;
  context.endProcesses(work);
  if (task === "market-week") endMarketWeek(context.ship);
  if (task === "refitting") getVoyageHooks(context).setWorn?.(context.ship, false);
  context.emitEvent(
    COMPLETION_EVENTS[task],
    { name: getWearerName(name) },
    { weight: "milestone", logged: task !== "market-week" },
  );
}

export const portWorkRule: VoyageProcessRule<"port-work"> = {
  stage: "weather",
  onExpire: finishPortWork,
  onClear: finishPortWork,
  getStatus: (_context, { task, name }) => ({
    text: createMessage(task, { name: getWearerName(name) }),
    clock: "public",
  }),
};

export function checkAshore({ ship }: VoyageView): Refusal | undefined {
  return ship.inPort ? undefined : createRefusal("not-in-port");
}

export function checkCanTrade(context: VoyageView): Refusal | undefined {
  const { ship } = context;
  if (!ship.inPort) return checkAshore(context);
  if (ship.purse && getPortCall(ship).mooring === "unentered")
    return createForceableRefusal("not-entered");
  return findPortWork(ship, "customs") && createForceableRefusal("customs-aboard");
}

export function checkNotTriedThisWeek({ ship }: VoyageView, id: string): Refusal | undefined {
  return getPortCall(ship).tried.includes(id)
    ? createForceableRefusal("tried-this-week")
    : undefined;
}

export function recordWeeklyAttempt(context: VoyageContext, id: string): void {
  const { tried } = ensurePortCall(context.ship);
  if (!tried.includes(id)) tried.push(id);
  if (!findPortWork(context.ship, "market-week")) startPortWork(context, "market-week", WEEK);
}

/**
 * Queues `loads` of cargo handling after any already in progress. The crew works 12 hours a day.
 */
export function queueCargoWork(
  context: VoyageContext,
  loads: number,
  direction: keyof typeof HOURS,
): void {
  const hours = HOURS[direction][getPortCall(context.ship).mooring === "at-anchor" ? 1 : 0];
  const workSeconds = Math.ceil((loads * hours * HOUR * 5) / getHandCount(context));
  const work =
    findPortWork(context.ship, "stevedoring") ??
    context.startProcess("port-work", 0, { task: "stevedoring", name: "", schedule: null });
  const secondsBefore = work.remaining;
  rescheduleCargoWork(context, work, workSeconds);
  const seconds = work.remaining - secondsBefore;
  const kind = direction === "in" ? "loading-takes" : "unloading-takes";
  context.emitEvent(kind, { span: { seconds } }, { provenance: "reconstructed", logged: false });
}

export function updateCargoWork(context: VoyageContext): void {
  const work = context.ship.inPort && findPortWork(context.ship, "stevedoring");
  if (work) rescheduleCargoWork(context, work);
}

/** Returns a refusal if port work, a pending refit or unpaid dues prevent departure. */
export function checkCanLeave(context: VoyageView): Refusal | undefined {
  const { ship } = context;
  if (!ship.inPort) return undefined;
  const work =
    findPortWork(ship, "customs") ??
    findPortWork(ship, "stevedoring") ??
    findPortWork(ship, "refitting");
  if (work) return createForceableRefusal("held-in-port", { why: createTermValue(work.task) });
  if (ship.papers?.refit && !getVoyageHooks(context).setWorn)
    return createForceableRefusal("needs-refit");
  const { purse } = ship;
  return purse && purse.dues > purse.coppers ? createForceableRefusal("dues-unpaid") : undefined;
}
