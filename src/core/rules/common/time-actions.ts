import { type Action, createActionFactory } from "../../engine/action.ts";
import { isTimeBlocked, advanceTime, type AdvanceOptions } from "../../engine/scheduler.ts";
import {
  defineBooleanInput,
  defineDurationInput,
  defineTextInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createShipValue, createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { UNLOGGED, type EventOptions } from "../../engine/event-options.ts";
import { meetsSeverity } from "../../engine/events.ts";
import { ROUND, YEAR } from "../../engine/time-units.ts";
import { getProcessStatusRows } from "./process-status.ts";
import { checkAdvanceSize, getMaxAdvanceSeconds, skipTimeAction } from "./world-time.ts";

const defineAction = createActionFactory();

function hasGmPrompt(context: ShipContext): boolean {
  return getProcessStatusRows(context).some(({ secret }) => secret);
}

/** Returns the names of the characters whose post has an open prompt. */
function getPromptedNames({ ship: { party, postPrompts } }: ShipContext): string[] {
  const dueRolls: readonly string[] = postPrompts.dueRolls;
  const isPrompted = (post: string): boolean =>
    post === "captain" ? postPrompts.gale?.isOpen === true : dueRolls.includes(post);
  return party.filter(({ posts }) => posts.some(isPrompted)).map(({ name }) => name);
}

/**
 * Passes time for the whole fleet, which holds the ships that share it. A roll that was due is made
 * at 0 seconds. If only a secret result stops time there, such as `off-course`, time goes on.
 */
function advanceFleet(context: ShipContext, seconds: number, options: AdvanceOptions): number {
  const { commandContext } = context;
  const [ships, firstEventIndex] = [commandContext.getShips(), commandContext.events.length];
  const startSeconds = commandContext.elapsed;
  advanceTime(commandContext, ships, seconds, options);
  const { stopAtSeverity } = options;
  if (commandContext.elapsed > startSeconds || !stopAtSeverity) return commandContext.elapsed;
  const stoppingEvents = commandContext.events
    .slice(firstEventIndex)
    .filter(({ weight }) => meetsSeverity(weight, stopAtSeverity));
  const isSecret = stoppingEvents.every(({ audience }) => audience === "gm");
  if (stoppingEvents.length > 0 && isSecret && !ships.some(hasGmPrompt))
    advanceTime(commandContext, ships, seconds, options);
  return commandContext.elapsed;
}

/** Says whom or what a command that passed no time is waiting for. */
function emitHoldReason(context: ShipContext): void {
  const ships = context.commandContext.getShips();
  const names = ships.flatMap(getPromptedNames).join(", ");
  if (ships.some(hasGmPrompt)) context.emitEvent("time-awaits-gm", {}, UNLOGGED);
  else if (names) context.emitEvent("time-awaits-post", { names }, UNLOGGED);
  else context.emitEvent("time-held", {}, UNLOGGED);
}

/** A span of 0 seconds is routine, so that a card gives the reason instead. */
function getSpanOptions(isHeld: boolean): EventOptions {
  return isHeld ? { weight: "routine" } : UNLOGGED;
}

function findBlockedShip({ commandContext }: ShipContext): ShipContext | undefined {
  return commandContext.getShips().find(isTimeBlocked);
}

const advanceAction = defineAction({
  id: "advance",
  passesTime: true,
  allowedWhenSunk: true,
  inputs: {
    seconds: defineDurationInput(ROUND),
    unattended: { ...defineBooleanInput(false), gmOnly: true },
  },
  resolve(context, { seconds, unattended }) {
    const sizeRefusal = checkAdvanceSize(context.commandContext.shipCount, seconds);
    if (sizeRefusal) return sizeRefusal;
    // An unattended advance first takes the default answers, which may remove the block.
    const blockedBefore = !unattended && findBlockedShip(context);
    if (blockedBefore) return createRefusal("saves-unanswered", createShipValue(blockedBefore.id));
    const options: AdvanceOptions = unattended
      ? { unattended, stopWhenBlocked: true }
      : { stopAtSeverity: "alarm" };
    const passed = advanceFleet(context, seconds, options);
    const values = { span: { seconds: passed }, asked: { seconds } };
    const isHeld = passed === 0 && seconds > 0;
    if (isHeld && !unattended) emitHoldReason(context);
    context.emitEvent(
      passed < seconds ? "time-stopped" : "time-passed",
      values,
      getSpanOptions(isHeld),
    );
    const blockedAfter = unattended && passed < seconds && findBlockedShip(context);
    if (blockedAfter) blockedAfter.emitEvent("time-awaits-saves", {}, { logged: false });
    return undefined;
  },
});

const waitAction = defineAction({
  id: "wait",
  passesTime: true,
  allowedWhenSunk: true,
  inputs: {},
  resolve(context) {
    const blockedShip = findBlockedShip(context);
    if (blockedShip) return createRefusal("saves-unanswered", createShipValue(blockedShip.id));
    const hadDueRolls = context.commandContext
      .getShips()
      .some(({ ship }) => ship.postPrompts.dueRolls.length > 0);
    const maxSeconds = Math.min(YEAR, getMaxAdvanceSeconds(context.commandContext.shipCount));
    const passed = advanceFleet(context, maxSeconds, {
      stopAtSeverity: "milestone",
      stopWhenIdle: true,
    });
    // The default answer to a prompt can emit an alarm before any time has passed.
    if (passed === 0 && !hadDueRolls) return createRefusal("nothing-under-way");
    if (passed === 0) emitHoldReason(context);
    context.emitEvent("time-passed", { span: { seconds: passed } }, getSpanOptions(passed === 0));
    return undefined;
  },
});

/** Combat rounds can be rewound and replayed, so each ship stores the last round applied. */
const combatRoundAction = defineAction({
  id: "combat-round",
  gmOnly: true,
  allowedWhenSunk: true,
  inputs: { combat: defineTextInput(""), round: defineIntegerInput(0, 1_000_000, 1) },
  resolve(context, { combat, round }) {
    const behind = context.commandContext
      .getShips()
      .filter(({ ship: { lastRound } }) => lastRound?.combat !== combat || lastRound.round < round);
    if (behind.length === 0) return createRefusal("round-already-run", { round });
    for (const { ship } of behind) ship.lastRound = { combat, round };
    // The tracker has moved on whatever happens, so nothing may cut this round short.
    advanceTime(context.commandContext, behind, ROUND, {});
    return undefined;
  },
});

export const TIME_ACTIONS: readonly Action[] = [
  advanceAction,
  waitAction,
  combatRoundAction,
  skipTimeAction,
];
