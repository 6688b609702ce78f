import { allocateHands } from "./hand-allocation.ts";
import { meetsSeverity, type Severity } from "./events.ts";
import { TimerQueue } from "./timer-queue.ts";
import type { CommandContext, ShipContext, Timer } from "./context.ts";
import { closePostPrompts } from "./post-prompt-state.ts";
import { getAllProcesses, type Process } from "./process.ts";
import { STAGES } from "./process-rule.ts";
import { getOwnProperty, type ShipBase } from "./ship.ts";
import { isNonPlayerShip } from "./tactics-state.ts";

declare module "./book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    /** Called before an expired `process` is handled. Returns whether it must await a player's roll. */
    openRollPrompts?(context: ShipContext<Ship>, process: Process): boolean;
  }
}

export interface AdvanceOptions {
  /** Stop after the first second that emits an event of at least this severity. */
  stopAtSeverity?: Severity;
  /** Resolve prompts with their default answers. */
  unattended?: boolean;
  /** Stop before `durationSeconds` has elapsed if only background processes are running. */
  stopWhenIdle?: boolean;
  /** Stop as soon as any of the ships has a process that `blocksTime`. */
  stopWhenBlocked?: boolean;
}

export function isTimeBlocked(context: ShipContext): boolean {
  if (isNonPlayerShip(context.ship)) return false;
  return context.timers.timers.some(({ rule, process }) => rule.blocksTime?.(context, process));
}

function getMaxWaitSeconds(ships: readonly ShipContext[]): number {
  let seconds = Infinity;
  for (const context of ships) {
    for (const { rule } of context.timers.timers)
      seconds = Math.min(seconds, rule.getMaxWaitSeconds?.(context) ?? Infinity);
  }
  return seconds;
}

/** Beside a player's ship, only a loss on a ship that no player runs stops time. */
function hasStoppingEvent(
  commandContext: CommandContext,
  firstEventIndex: number,
  severity: Severity,
  hasPlayerShip: boolean,
): boolean {
  if (!hasEventOfSeverity(commandContext, firstEventIndex, severity)) return false;
  return commandContext.events.slice(firstEventIndex).some(({ ship: id, weight }) => {
    const ship = getOwnProperty(commandContext.fleet.ships, id);
    const isIgnored = hasPlayerShip && ship !== undefined && isNonPlayerShip(ship);
    return meetsSeverity(weight, isIgnored ? "loss" : severity);
  });
}

/**
 * Advances `ships` from one process expiry to the next. Rates are integers that change only in
 * handlers, so any split of `durationSeconds` gives the same state.
 */
export function advanceTime(
  commandContext: CommandContext,
  ships: readonly ShipContext[],
  durationSeconds: number,
  options: AdvanceOptions,
): void {
  const { stopAtSeverity, unattended = false, stopWhenIdle, stopWhenBlocked } = options;
  for (const context of ships) reconcileShip(context, unattended);
  const maxSeconds = stopWhenIdle ? getMaxWaitSeconds(ships) : Infinity;
  const end = commandContext.elapsed + Math.min(durationSeconds, maxSeconds);
  const hasPlayerShip = ships.some(({ ship }) => !isNonPlayerShip(ship));
  if (stopWhenBlocked && ships.some(isTimeBlocked)) return;
  const shipTimers = ships.map(({ timers }) => timers);
  const queue = new TimerQueue(shipTimers);
  const canPrompt =
    !unattended && stopAtSeverity !== undefined && ships.some(({ ship }) => ship.party.length > 0);
  // Passing time takes the defaults: the first step fires the deferred timers, which are due now.
  if (durationSeconds > 0) for (const { ship } of ships) closePostPrompts(ship.postPrompts);
  while (commandContext.elapsed < end) {
    commandContext.beginStepPhase();
    const next = Math.min(end, queue.getNextDueTime());
    if (stopWhenIdle && !shipTimers.some(({ isBusy }) => isBusy)) break;
    commandContext.elapsed = next;
    const firedTimers = queue.advanceTo(next);
    commandContext.beginStepPhase();
    const firstEventIndex = commandContext.events.length;
    fireTimers(commandContext, canPrompt ? deferForPrompts(firedTimers) : firedTimers, unattended);
    if (
      stopAtSeverity &&
      hasStoppingEvent(commandContext, firstEventIndex, stopAtSeverity, hasPlayerShip)
    )
      break;
    // A process that blocks time starts with an alarm, so other steps skip the search.
    if (
      stopWhenBlocked &&
      hasEventOfSeverity(commandContext, firstEventIndex, "alarm") &&
      [...getAffectedShips(commandContext, firedTimers, firstEventIndex)].some(isTimeBlocked)
    )
      break;
  }
  commandContext.endStepPhases();
  queue.stop();
}

/**
 * Opens the roll prompts that `firedTimers` need, and returns the timers to fire now. The expired
 * processes of a prompted ship and its engaged ships keep `remaining` at 0, so they stay due.
 */
function deferForPrompts(firedTimers: readonly Timer[]): readonly Timer[] {
  const deferredShips = new Set<ShipContext>();
  for (const { context, process } of firedTimers) {
    if (process.remaining === 0 && context.book.openRollPrompts?.(context, process))
      for (const engagedShip of context.engagedShips) deferredShips.add(engagedShip);
  }
  return firedTimers.filter(
    ({ context, process }) => process.remaining > 0 || !deferredShips.has(context),
  );
}

/** Fires the timers of `ships` that were deferred for a roll prompt. No time passes. */
export function fireDeferredTimers(
  commandContext: CommandContext,
  ships: readonly ShipContext[],
): void {
  const firedTimers: Timer[] = [];
  for (const { ship, timers } of ships) {
    ship.postPrompts.dueRolls = [];
    timers.getNextDueTime();
    timers.collectFiredTimers(firedTimers);
  }
  fireTimers(commandContext, firedTimers, false);
  for (const { timers } of ships) timers.stop();
}

/** Allocates hands and updates derived state. Call after every state change. */
export function reconcileShip(context: ShipContext, unattended: boolean = false): void {
  if (unattended) applyPromptDefaults(context);
  allocateHands(context);
  context.book.updateDerivedState(context);
  if (unattended) closePostPrompts(context.ship.postPrompts);
  // `updateDerivedState` can start a prompt, for example when it sinks the ship.
  if (unattended && applyPromptDefaults(context)) reconcileShip(context);
}

/** Applies the default answer to each open prompt, and returns whether there were any. */
function applyPromptDefaults(context: ShipContext): boolean {
  if (!context.timers.hasPrompt) return false;
  const prompts = context.timers.timers.filter(
    ({ rule, process }) => rule.isPrompt && context.ship.processes.includes(process),
  );
  for (const { rule, process } of prompts) rule.onExpire(context, process);
  return prompts.length > 0;
}

function fireTimers(
  commandContext: CommandContext,
  firedTimers: readonly Timer[],
  unattended: boolean,
): void {
  const firstEventIndex = commandContext.events.length;
  const inOrder = sortByStage(firedTimers);
  for (const { context, process, rule } of inOrder) {
    if (!getAllProcesses(context.ship).includes(process)) continue;
    if (process.remaining === 0) rule.onExpire(context, process);
    else rule.warning?.onWarning(context, process);
  }
  if (
    firedTimers.every(({ rule }) => rule.skipsReconcile) &&
    !hasEventOfSeverity(commandContext, firstEventIndex, "news")
  )
    return;
  for (const context of getAffectedShips(commandContext, inOrder, firstEventIndex))
    reconcileShip(context, unattended);
}

/** Stable sort: ties keep ship order, then process order. */
function sortByStage(firedTimers: readonly Timer[]): readonly Timer[] {
  if (firedTimers.length < 2) return firedTimers;
  const inOrder: Timer[] = [];
  for (const stage of STAGES) {
    for (const timer of firedTimers) if (timer.rule.stage === stage) inOrder.push(timer);
  }
  return inOrder;
}

/**
 * Returns the ships that own one of `firedTimers` or have an event at or after `firstEventIndex`. A
 * handler that modifies another ship must emit an event for it.
 */
function getAffectedShips(
  commandContext: CommandContext,
  firedTimers: readonly Timer[],
  firstEventIndex: number,
): Iterable<ShipContext> {
  if (commandContext.shipCount === 1) return firedTimers[0] ? [firedTimers[0].context] : [];
  const ships = new Set(firedTimers.map(({ context }) => context));
  for (const { ship } of commandContext.events.slice(firstEventIndex)) {
    const other = commandContext.getShip(ship);
    if (other) ships.add(other);
  }
  return ships;
}

function hasEventOfSeverity(
  { events }: CommandContext,
  firstEventIndex: number,
  weight: Severity,
): boolean {
  for (let index = firstEventIndex; index < events.length; index++) {
    if (meetsSeverity(events[index]?.weight ?? "routine", weight)) return true;
  }
  return false;
}
