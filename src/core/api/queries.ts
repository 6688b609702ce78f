/** Read-only queries on a ship. */
import type { ActionLayout, ActionPermissions, ActionScope, Action } from "../engine/action.ts";
import type { BattleView } from "../engine/battle-view.ts";
import type { Input } from "../engine/inputs.ts";
import { type LogEntry, readEntry } from "../engine/log.ts";
import type { Refusal } from "../engine/message.ts";
import type { ShipView } from "../engine/context.ts";
import { getAllProcesses } from "../engine/process.ts";
import { getProcessRule, getProcessRate } from "../engine/process-rule.ts";
import type { Summary } from "../engine/summary.ts";
import { type FightSummary, summarizeFight } from "../rules/naval-combat/summary.ts";
import { getSurrenderNotices } from "../rules/naval-combat/surrender.ts";
import { getProcessStatusRows, getDutyAllocation } from "../rules/common/process-status.ts";
import { countFreeHands, countHandsAboard } from "../engine/hand-allocation.ts";
import { hasSurrendered } from "../rules/common/surrendered.ts";
import { type PartySummary, summarizeParty } from "../rules/characters/summary.ts";
import { applyConvoySpeed } from "../rules/prizes/convoy-summary.ts";
import { getPostPromptNotices } from "../rules/stations/index.ts";
import { summarizeTrade, type TradeSummary } from "../rules/trade/summary.ts";
import type { Fleet } from "./fleet-schema.ts";
import { normalizeId } from "../engine/parse-inputs.ts";
import { createShipView } from "./ship-view.ts";
import { checkActionAvailable, findAction } from "../engine/command.ts";
import { summarizeTacticsState } from "../engine/tactics-state.ts";
import { summarizeTactics, type TacticsSummary } from "../rules/tactics/summary.ts";

export interface ActionDescriptor extends ActionLayout, ActionPermissions, ActionScope {
  id: string;
  book: string;
  inputs: Input[];
  refusal?: Refusal;
  /** The action moves the ship, and `previewOf` returns the path. */
  previewed?: boolean;
  /** The action is attempted against another ship, and a forecast gives its chance of success. */
  isAttempt?: boolean;
}

/** Returns every action in the ship's book, with a `refusal` on each unavailable one. */
export function actions(fleet: Fleet, ship: string): ActionDescriptor[] {
  return describeActions(createShipView(fleet, ship));
}

export function describeActions(context: ShipView): ActionDescriptor[] {
  return context.book.actions.map((action) => describeAction(context, action));
}

/** Returns `undefined` if the ship's book has no action `id`. */
export function findDescriptor(
  fleet: Fleet,
  ship: string,
  id: unknown,
): ActionDescriptor | undefined {
  const view = createShipView(fleet, ship);
  const action = findAction(view.book, normalizeId(id) ?? "");
  return action && describeAction(view, action);
}

function describeAction(context: ShipView, action: Action): ActionDescriptor {
  const refusal = checkActionAvailable(context, action);
  const isVisible = action.isVisible?.(context) !== false;
  return {
    id: action.id,
    book: context.book.id,
    group: isVisible ? action.group : undefined,
    quickSlots: isVisible ? action.quickSlots : undefined,
    quickPriority: action.quickPriority,
    isRare: action.isRare,
    inlineInput: action.inlineInput,
    opensDialog: action.opensDialog,
    gmOnly: action.gmOnly,
    ownedByCharacter: action.ownedByCharacter,
    passesTime: action.passesTime,
    includesEngagedShips: action.includesEngagedShips,
    includesVisibleShips: action.includesVisibleShips,
    allowedPosts: action.allowedPosts,
    isAttempt: action.forecast && true,
    previewed: action.preview && true,
    inputs: Object.entries(action.inputs).map(([name, spec]) => ({ name, ...spec })),
    ...(refusal && { refusal }),
  };
}

export function summarize(fleet: Fleet, ship: string): Summary {
  return createSummary(createShipView(fleet, ship));
}

export function createSummary(context: ShipView): Summary {
  const own = applyConvoySpeed(context, context.book.summarize(context));
  const hands = countHandsAboard(context);
  const concerns = getProcessStatusRows(context);
  return {
    milesSailed: 0,
    ...own,
    notices: [...getSurrenderNotices(context), ...getPostPromptNotices(context), ...own.notices],
    tactics: summarizeTacticsState(context),
    surrendered: hasSurrendered(context),
    book: context.ship.book,
    vessel: context.ship.vessel,
    hands,
    handsFree: countFreeHands(context),
    duties: getDutyAllocation(context, own.stations),
    concerns,
    awaitsGm: concerns.some(({ secret }) => secret),
    busy: getAllProcesses(context.ship).some(
      (process) =>
        !getProcessRule(context, process).background && getProcessRate(context, process) > 0,
    ),
  };
}

/** Returns the characters aboard and in the water, the ship's boats, and the sea state. */
export function partyOf(fleet: Fleet, ship: string): PartySummary {
  return summarizeParty(createShipView(fleet, ship));
}

/** Returns the purse, ledger, hold and offers, or `undefined` if the book has no trade rules. */
export function tradeOf(fleet: Fleet, ship: string): TradeSummary | undefined {
  return summarizeTrade(createShipView(fleet, ship));
}

/** Returns the log entries still stored on the ship, oldest first. */
export function logOf(fleet: Fleet, ship: string): LogEntry[] {
  return createShipView(fleet, ship).ship.log.map(readEntry);
}

/** Returns the ship's combat state relative to the ships in a chase with it and to `others`. */
export function fightOf(
  fleet: Fleet,
  ship: string,
  others: readonly string[] = [],
): FightSummary | undefined {
  return summarizeFight(createShipView(fleet, ship), others);
}

/** Returns the ship's movement, nearest opponent and readiness, or `undefined` for a longship. */
export function tacticsOf(fleet: Fleet, ship: string): TacticsSummary | undefined {
  return summarizeTactics(createShipView(fleet, ship));
}

/** Returns the turn, phase and available commands, or `undefined` if the book is not turn-based. */
export function battleOf(fleet: Fleet, ship: string): BattleView | undefined {
  const context = createShipView(fleet, ship);
  return context.book.battle?.(context);
}
