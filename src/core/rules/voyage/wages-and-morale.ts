/** Wages and liberty owed to the crew, and their effect on morale. */
import type { Action } from "../../engine/action.ts";
import type { Modifier } from "../../engine/events.ts";
import { createMessage, createRefusal, createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import type { Notice } from "../../engine/summary.ts";
import { DAY, DAYS_TO_A_MONTH } from "../../engine/time-units.ts";
import { countAboard, type Crew, HAND_ROLES } from "../../engine/crew.ts";
import { GOLD, payFromPurse } from "../accounts/purse.ts";
import { lacksOfficers } from "./officers.ts";
import { checkInPort } from "./voyage-progress.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageProcessRule,
  type VoyageShip,
  type VoyageView,
} from "./state.ts";
import { accrueDailyWages, getEarnedCoppers, resetPayPeriod } from "./wages.ts";

const LIBERTY_DAYS = 3;
/** The text says that morale falls, but gives no values. These are house. */
export const BASE_MORALE = 50;
const PER_WEEK_WITHOUT_LIBERTY = -5;
const PER_MONTH_UNPAID = -10;
const PER_SHORT_DAY = -2;
const IF_ALL_ARE_PRESSED = -50;
/** Reconstructed. */
const PER_OMEN = 5;

function getLibertyWeeksOverdue({ terms }: Crew): number {
  return Math.max(0, Math.ceil((terms.daysSinceLiberty - DAYS_TO_A_MONTH) / 7));
}

function getPressedFraction(crew: Crew): number {
  const { pressed } = crew.terms;
  return pressed && pressed / Math.max(pressed, countAboard(crew, HAND_ROLES));
}

/** Wages are not late until the month after they fall due. */
export function getMoraleModifiers(crew: Crew): Modifier[] {
  const valuesByLabel = {
    privation: crew.health.shortDays * PER_SHORT_DAY,
    "no-liberty": getLibertyWeeksOverdue(crew) * PER_WEEK_WITHOUT_LIBERTY,
    "wages-late": Math.max(0, crew.terms.monthsOwed - 1) * PER_MONTH_UNPAID,
    "pressed-men": Math.round(IF_ALL_ARE_PRESSED * getPressedFraction(crew)),
    omens: crew.terms.omens * PER_OMEN,
  };
  return Object.entries(valuesByLabel).flatMap(([label, value]) =>
    value ? [{ label: createTermValue(label), value }] : [],
  );
}

function resetLiberty({ terms }: Crew): void {
  Object.assign(terms, { daysSinceLiberty: 0, daysAshore: 0, omens: 0 });
}

/** Updates the daily liberty and wage counters. Three consecutive days in port count as liberty. */
export function updateCrewTerms(context: VoyageContext): void {
  const { crew } = context;
  const { terms } = crew;
  terms.daysAshore = context.ship.inPort ? terms.daysAshore + 1 : 0;
  terms.daysSinceLiberty += 1;
  if (terms.daysAshore >= LIBERTY_DAYS) resetLiberty(crew);
  if (terms.daysSinceLiberty === DAYS_TO_A_MONTH + 1) context.emitEvent("liberty-overdue");
  accrueDailyWages(crew);
  if (terms.daysSincePayday < DAYS_TO_A_MONTH) return;
  const gold = Math.ceil(getEarnedCoppers(crew) / GOLD);
  resetPayPeriod(crew);
  terms.owedGold += gold;
  terms.monthsOwed += 1;
  context.emitEvent("wages-due", { gold, owed: terms.owedGold });
}

export const libertyRule: VoyageProcessRule<"liberty"> = {
  stage: "weather",
  onExpire(context, process) {
    context.endProcesses(process);
    resetLiberty(context.crew);
    context.emitEvent("liberty-ends", {}, { weight: "milestone" });
  },
  getStatus: () => ({ text: createMessage("liberty"), clock: "public" }),
};

export function getCrewTermsNotices({ ship, crew }: VoyageView): Notice[] {
  const notices: Notice[] = [];
  if (crew.terms.owedGold > 0) {
    const text = createMessage("wages", { gold: crew.terms.owedGold });
    notices.push({
      kind: "wages",
      text,
      provenance: "printed",
      steps: [{ action: "pay-wages", inputs: {} }],
    });
  }
  if (getLibertyWeeksOverdue(crew) > 0 && !hasProcess(ship, "liberty")) {
    const steps = ship.inPort ? [{ action: "give-liberty", inputs: {} }] : [];
    notices.push({
      kind: "no-liberty",
      text: createMessage("no-liberty", { count: crew.terms.daysSinceLiberty }),
      provenance: "printed",
      steps,
    });
  }
  if (lacksOfficers(crew))
    notices.push({
      kind: "too-few-officers",
      text: createMessage("too-few-officers"),
      provenance: "house",
      steps: [],
    });
  return notices;
}

const payWagesAction = defineVoyageAction({
  id: "pay-wages",
  allowedPosts: ["captain"],
  allowedWhenSunk: true,
  inputs: {},
  checkPreconditions: ({ crew }) =>
    crew.terms.owedGold > 0 ? undefined : createRefusal("nothing-owed"),
  resolve(context) {
    const { terms } = context.crew;
    const gold = terms.owedGold;
    context.emitEvent("wages-paid", { gold });
    Object.assign(terms, { owedGold: 0, monthsOwed: 0, pressed: 0 });
    return payFromPurse(context, "wages", gold * GOLD);
  },
});

const giveLibertyAction = defineVoyageAction({
  id: "give-liberty",
  allowedPosts: ["captain"],
  group: "crew",
  inputs: {},
  checkPreconditions: (context) =>
    hasProcess(context.ship, "liberty") ? createRefusal("already-ashore") : checkInPort(context),
  resolve(context) {
    context.startProcess("liberty", LIBERTY_DAYS * DAY, {});
    context.emitEvent("liberty-begins");
  },
});

const checkMoraleAction = defineVoyageAction({
  id: "check-morale",
  group: "crew",
  gmOnly: true,
  inputs: {},
  resolve(context) {
    const provenance = "house";
    const holds = context.rollChance("morale", BASE_MORALE, {
      modifiers: getMoraleModifiers(context.crew),
      provenance,
    });
    context.emitEvent(holds ? "morale-holds" : "morale-breaks", {}, { secret: true, provenance });
  },
});

export const ARTICLES_ACTIONS: readonly Action<VoyageShip>[] = [
  payWagesAction,
  giveLibertyAction,
  checkMoraleAction,
];
