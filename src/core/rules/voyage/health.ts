/** Hunger, thirst and scurvy. */
import type { Action } from "../../engine/action.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import type { Notice } from "../../engine/summary.ts";
import { DAYS_TO_A_MONTH } from "../../engine/time-units.ts";
import {
  countAboard,
  type Crew,
  HAND_ROLES,
  createCrewHealth,
  loseHands,
} from "../../engine/crew.ts";
import { getPrivationPenalty } from "./proficiency-checks.ts";
import { STOP_FOR } from "./options.ts";
import { defineVoyageAction, type VoyageContext, type VoyageShip } from "./state.ts";
import type { Meal } from "./stores.ts";

/** Unnamed hands have no ability scores. They die on losing this much Strength and Constitution. */
const POINTS_OF_A_HAND = 10;
const POINTS_REGAINED = 3;

function countScurvyCases({ health }: Crew): number {
  return health.scurvy.reduce((sum, { count }) => sum + count, 0);
}

function advanceScurvy(context: VoyageContext, week: number): void {
  const { crew } = context;
  const { health } = crew;
  const previousCaseCount = countScurvyCases(crew);
  for (const cases of health.scurvy) cases.lost += 1;
  const dying = health.scurvy.filter(({ lost }) => lost >= POINTS_OF_A_HAND);
  health.scurvy = health.scurvy.filter((cases) => !dying.includes(cases));
  const died = loseHands(crew, previousCaseCount - countScurvyCases(crew));
  if (died > 0)
    context.emitEvent("scurvy-kills", { count: died }, { weight: "alarm", provenance: "house" });

  const aboard = countAboard(crew, HAND_ROLES);
  if (week === 1) health.exposed = aboard;
  // Counted from the running total, so that a tenth of a small crew is not rounded away each week.
  const countCasesAfter = (weeks: number): number => Math.floor((weeks * health.exposed) / 10);
  const count = Math.min(
    countCasesAfter(week) - countCasesAfter(week - 1),
    aboard - countScurvyCases(crew),
  );
  if (count <= 0) return;
  health.scurvy.push({ count, lost: 1 });
  if (previousCaseCount === 0)
    context.emitEvent("scurvy-begins", { count }, { interrupt: STOP_FOR.privation });
  else context.emitEvent("scurvy-spreads", { count, sick: countScurvyCases(crew) });
}

function applyScurvyRecovery(context: VoyageContext): void {
  const { health } = context.crew;
  health.freshDays = 0;
  health.staleDays = 0;
  if (health.scurvy.length === 0) return;
  health.scurvy = health.scurvy.flatMap(({ count, lost }) =>
    lost > POINTS_REGAINED ? [{ count, lost: lost - POINTS_REGAINED }] : [],
  );
  context.emitEvent(health.scurvy.length > 0 ? "scurvy-eases" : "scurvy-ends", {
    count: countScurvyCases(context.crew),
  });
}

/** Applies one day's meal to the crew's privation and scurvy counters. */
export function applyMeal(context: VoyageContext, { full, fresh }: Meal): void {
  const { health } = context.crew;
  if (!full && health.shortDays === 0)
    context.emitEvent(
      "first-short-day",
      {},
      { interrupt: STOP_FOR.privation, provenance: "house" },
    );
  health.shortDays = Math.max(0, health.shortDays + (full ? -1 : 1));
  if (fresh) {
    if (health.staleDays === 0 && health.scurvy.length === 0) return;
    health.freshDays += 1;
    if (health.freshDays === 7) applyScurvyRecovery(context);
    return;
  }
  health.staleDays += 1;
  const weeks = (health.staleDays - DAYS_TO_A_MONTH) / 7;
  if (weeks >= 1 && Number.isInteger(weeks)) advanceScurvy(context, weeks);
}

export function getHealthNotices({ crew }: ShipView): Notice[] {
  const { shortDays, scurvy } = crew.health;
  const notices: Notice[] = [];
  if (shortDays > 0) {
    const text = createMessage("privation", {
      count: shortDays,
      penalty: getPrivationPenalty(crew),
    });
    notices.push({ kind: "privation", text, provenance: "house", steps: [] });
  }
  if (scurvy.length > 0) {
    const count = Math.min(countScurvyCases(crew), countAboard(crew, HAND_ROLES));
    const text = createMessage("scurvy", {
      count,
      lost: Math.max(...scurvy.map(({ lost }) => lost)),
    });
    notices.push({ kind: "scurvy", text, provenance: "printed", steps: [] });
  }
  return notices;
}

export const cureCrewAction: Action<VoyageShip> = defineVoyageAction({
  id: "cure-crew",
  group: "gm",
  gmOnly: true,
  inputs: {},
  checkPreconditions: ({ crew: { health } }) =>
    health.shortDays + health.staleDays + health.scurvy.length > 0
      ? undefined
      : createRefusal("crew-in-health"),
  resolve(context) {
    context.crew.health = createCrewHealth();
    context.emitEvent("crew-cured");
  },
});
