/** Trade checks, made by the ship's own trader or by an agent. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import type { Modifier } from "../../engine/events.ts";
import { mergeInputs, defineIntegerInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createRefusal, createTermValue, type Values } from "../../engine/message.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "../voyage/state.ts";
import {
  ensurePortCall,
  type Lot,
  getPapers,
  getPortCall,
  getPortSizeSteps,
  TRADE_SKILLS,
  type TradeSkill,
} from "../accounts/state.ts";
import { getShipTradeScore } from "./trader.ts";
import { checkNotTriedThisWeek, checkCanTrade, recordWeeklyAttempt } from "./port-tasks.ts";

export function getPortSizeModifiers({ ship }: VoyageView): Modifier[] {
  return createModifiers([getPortCall(ship).size, getPortSizeSteps(ship)]);
}

/** Returns the event values for a lot: its custom name or its kind, and its count. */
export function describeLot({ kind, name, count }: Lot): Values {
  return { what: name || createTermValue(kind), count };
}

/** An agent has every proficiency except smuggling. Returns 0 if nobody has `skill`. */
export function getTradeScore(context: VoyageView, skill: TradeSkill): number {
  const { agent } = getPortCall(context.ship);
  return agent && skill !== "smuggling" ? agent.score : getShipTradeScore(context, skill);
}

export interface TradeCheckResult {
  /** The margin of success, negative for a failure. */
  margin: number;
  /** 1 for a success, −1 for a failure on an odd die, and otherwise 0. */
  swing: number;
}

/** With no proficiency, nothing is rolled. */
export function rollTradeCheck(context: VoyageContext, skill: TradeSkill): TradeCheckResult {
  const score = getTradeScore(context, skill);
  if (score <= 0) return { margin: 0, swing: 0 };
  const rollOptions = { modifiers: createModifiers(["proficiency", -score]), ...RECONSTRUCTED };
  const miss = context.roll(skill, createFormula(1, 20), rollOptions);
  return { margin: 0 - miss, swing: miss <= 0 ? 1 : 0 - (getLastDiceTotal(context) % 2) };
}

/** Returns the sum of the last roll's faces, without modifiers. */
export function getLastDiceTotal({ commandContext }: VoyageContext): number {
  return commandContext.throws.at(-1)?.faces.reduce((sum, face) => sum + face) ?? 0;
}

const SCORE_INPUT = defineIntegerInput(0, 30, null);

export const DEALING_ACTIONS: readonly Action<VoyageShip>[] = [
  defineVoyageAction({
    id: "rate-trader",
    inputs: {
      appraisal: SCORE_INPUT,
      bargaining: SCORE_INPUT,
      trading: SCORE_INPUT,
      smuggling: SCORE_INPUT,
      charm: defineIntegerInput(-10, 10, null),
    },
    resolve({ ship }, rawInputs) {
      const papers = getPapers(ship);
      const disabledSkills = TRADE_SKILLS.filter((skill) =>
        rawInputs[skill] === null ? papers.disabledSkills.includes(skill) : rawInputs[skill] === 0,
      );
      ship.papers = { ...mergeInputs(papers, rawInputs), disabledSkills };
    },
  }),
  defineVoyageAction({
    id: "hire-agent",
    allowedPosts: ["trader"],
    group: "trader",
    inputs: {},
    isVisible: ({ ship }) => ship.inPort && !getPortCall(ship).agent,
    checkPreconditions: (context) =>
      checkCanTrade(context) ??
      (getPortCall(context.ship).size === "anchorage" ? createRefusal("no-agents") : undefined) ??
      checkNotTriedThisWeek(context, "hire-agent"),
    resolve(context) {
      const roll = (label: string, count: number, sides: number, plus?: number): number =>
        context.roll(label, createFormula(count, sides, plus), RECONSTRUCTED);
      const score = roll("agents-skill", 1, 8, 9) + roll("agents-skill", 1, 4);
      const agent = { score, percent: roll("agents-fee", 2, 10, 5) };
      ensurePortCall(context.ship).agent = agent;
      recordWeeklyAttempt(context, "hire-agent");
      context.emitEvent("agent-hired", { ...agent }, RECONSTRUCTED);
    },
  }),
  defineVoyageAction({
    id: "dismiss-agent",
    allowedPosts: ["trader"],
    group: "trader",
    inputs: {},
    isVisible: ({ ship }) => ship.inPort && getPortCall(ship).agent !== null,
    checkPreconditions: ({ ship }) =>
      getPortCall(ship).agent ? undefined : createRefusal("no-agent"),
    resolve(context) {
      // The agent found the buyers, so clear the bids to prevent selling without the fee.
      for (const lot of context.ship.hold) lot.bid = null;
      ensurePortCall(context.ship).agent = null;
      context.emitEvent("agent-dismissed");
    },
  }),
];
