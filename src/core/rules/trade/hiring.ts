/** Hiring and dismissing crew, and the press gang. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal, createTermValue } from "../../engine/message.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { countAboard, CREW_QUALITIES, HAND_ROLES, type Role, ROLES } from "../../engine/crew.ts";
import { checkRoleLimit, getRoleVacancyCount, MAX_IN_A_ROLE } from "../common/muster.ts";
import { getMonthlyWages, getOfficersForHands } from "../voyage/officers.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "../voyage/state.ts";
import { recordAccruedWages, withdrawEarnedCoppers } from "../voyage/wages.ts";
import { getFreePersonCapacity } from "./hold.ts";
import { checkHasRoom } from "../voyage/store-loads.ts";
import { createMoneyValue, payFromPurse } from "../accounts/purse.ts";
import { checkNotTriedThisWeek, checkAshore, recordWeeklyAttempt } from "./port-tasks.ts";

const HIRING = { group: "hiring", isVisible: ({ ship }: VoyageView): boolean => ship.inPort };
const ROLE_COUNT_INPUTS = {
  role: defineChoiceInput(ROLES, "sailors"),
  count: defineIntegerInput(1, MAX_IN_A_ROLE, 1),
};
type Draft = readonly (readonly [Role, number])[];

/**
 * Returns the shortfall from the standard crew, including the officers that the full crew will
 * require.
 */
function getVacancies({ ship, crew, book }: VoyageView): Draft {
  const standard = book.getStandardCrew(ship);
  const getFullCount = (role: Role): number =>
    Math.max(countAboard(crew, [role]), countAboard(standard, [role]));
  const officers = new Map(
    Object.entries(getOfficersForHands(HAND_ROLES.reduce((n, r) => n + getFullCount(r), 0))),
  );
  return ROLES.map(
    (role) =>
      [
        role,
        Math.max(getFullCount(role), officers.get(role) ?? 0) - countAboard(crew, [role]),
      ] as const,
  ).filter(([, count]) => count > 0);
}

function checkRoomForDraft(context: VoyageView, draft: Draft): ReturnType<typeof checkHasRoom> {
  const count = draft.reduce((sum, [, roleCount]) => sum + roleCount, 0);
  return context.ship.purse ? checkHasRoom(count, getFreePersonCapacity(context), true) : undefined;
}

/** A negative count removes people. */
function applyDraft(context: VoyageContext, draft: Draft): void {
  recordAccruedWages(context.crew);
  for (const [role, count] of draft) {
    context.crew.muster[role].fit += count;
    context.emitEvent(count > 0 ? "signed-on" : "paid-off", {
      role: createTermValue(role),
      count: Math.abs(count),
    });
  }
  context.emitEvent("wages-now", { gold: getMonthlyWages(context.crew) });
}

export const HIRING_ACTIONS: readonly Action<VoyageShip>[] = [
  defineVoyageAction({
    id: "hire-crew",
    ...HIRING,
    inputs: {},
    checkPreconditions(context) {
      const draft = getVacancies(context);
      return (
        checkAshore(context) ??
        (draft.length > 0 ? checkRoomForDraft(context, draft) : createRefusal("no-vacancies"))
      );
    },
    resolve: (context) => applyDraft(context, getVacancies(context)),
  }),
  defineVoyageAction({
    id: "sign-on",
    ...HIRING,
    opensDialog: true,
    inputs: ROLE_COUNT_INPUTS,
    checkPreconditions: checkAshore,
    checkInputs: (context, { role, count }) =>
      checkRoleLimit(context.crew, role, count) ?? checkRoomForDraft(context, [[role, count]]),
    resolve: (context, { role, count }) => applyDraft(context, [[role, count]]),
  }),
  defineVoyageAction({
    id: "pay-off",
    ...HIRING,
    opensDialog: true,
    inputs: ROLE_COUNT_INPUTS,
    checkPreconditions: checkAshore,
    resolve(context, { role, count }) {
      const { fit } = context.crew.muster[role];
      if (count > fit)
        return createRefusal("too-few-to-pay-off", { fit, input: { input: "count" } });
      const coppers = withdrawEarnedCoppers(context.crew, role, count);
      if (coppers > 0) context.emitEvent("final-wages-paid", { sum: createMoneyValue(coppers) });
      applyDraft(context, [[role, -count]]);
      return payFromPurse(context, "wages", coppers);
    },
  }),
  defineVoyageAction({
    id: "press-gang",
    isRare: true,
    ...HIRING,
    inputs: {},
    checkPreconditions: (context) =>
      checkAshore(context) ??
      checkRoleLimit(context.crew, "sailors", 1) ??
      checkNotTriedThisWeek(context, "press-gang") ??
      checkRoomForDraft(context, [["sailors", 1]]),
    // The size of the gang is printed. House: it recruits one person per two members, if there is
    // room.
    resolve(context) {
      const { crew } = context;
      const gang = context.roll("press-gang", createFormula(2, 8));
      const room = context.ship.purse ? Math.max(1, getFreePersonCapacity(context)) : Infinity;
      const count = Math.min(Math.floor(gang / 2), room, getRoleVacancyCount(crew, "sailors"));
      recordAccruedWages(crew);
      recordWeeklyAttempt(context, "press-gang");
      crew.muster.sailors.fit += count;
      crew.terms.pressed += count;
      context.emitEvent("men-pressed", { gang, count }, HOUSE);
      const quality = CREW_QUALITIES[CREW_QUALITIES.indexOf(crew.quality) - 1];
      if (!quality || 4 * count < countAboard(crew, HAND_ROLES)) return;
      crew.quality = quality;
      context.emitEvent("crew-diluted", { quality: createTermValue(quality) }, HOUSE);
    },
  }),
];
