/** Prisoners, their guards, and revolts. Every figure is house. */
import type { Action } from "../../engine/action.ts";
import { countFit, ROLES } from "../../engine/crew.ts";
import { ALARM, HOUSE } from "../../engine/event-options.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { DAY } from "../../engine/time-units.ts";
import { getCharacterStrength } from "../naval-combat/surrender.ts";
import { countDailyDeaths, findLethalShortage } from "../voyage/starvation.ts";
import { checkInPort, endVoyage, getCourse } from "../voyage/voyage-progress.ts";
import { countPeople, createHeadcount, movePeople, openMuster } from "./headcount.ts";
import { resetTactics, restoreFormerCrew } from "./prize-crew.ts";
import {
  definePrizeAction,
  type Headcount,
  type PrizeContext,
  type PrizeProcessRule,
  type PrizeShip,
  type ProcessState,
} from "./state.ts";

export const PRISONERS_PER_GUARD = 10;
/** The daily chance of a revolt with no guards. It falls in proportion to the guards posted. */
const REVOLT_PERCENT = 50;
/** After the ranks of every emergency. */
const GUARD_RANK = 100;

export function countPrisoners(ship: PrizeShip): number {
  const prisoners = findProcess(ship, "prisoners");
  return prisoners ? countPeople(prisoners.muster) : 0;
}

function countFitPrisoners({ muster }: ProcessState<"prisoners">): number {
  return ROLES.reduce((sum, role) => sum + muster[role].fit, 0);
}

function countRequiredGuards(prisoners: ProcessState<"prisoners">): number {
  return Math.ceil(countFitPrisoners(prisoners) / PRISONERS_PER_GUARD);
}

/** Moves up to `maxCount` people from `source` to the ship's prisoners. */
export function imprisonPeople(context: PrizeContext, source: Headcount, maxCount?: number): void {
  if (countPeople(source) === 0 || maxCount === 0) return;
  const prisoners =
    findProcess(context.ship, "prisoners") ??
    context.startProcess("prisoners", DAY, { muster: createHeadcount() });
  movePeople(source, prisoners.muster, maxCount);
}

/** Removes up to `maxCount` prisoners from the ship, and returns them. */
export function removePrisoners(context: PrizeContext, maxCount?: number): Headcount {
  const [prisoners, removed] = [findProcess(context.ship, "prisoners"), createHeadcount()];
  if (!prisoners) return removed;
  movePeople(prisoners.muster, removed, maxCount);
  if (countPeople(prisoners.muster) === 0) context.endProcesses(prisoners);
  return removed;
}

/** The prisoners become the crew, and the crew become prisoners. */
function seizeShip(context: PrizeContext): void {
  const [rebels, overpowered] = [removePrisoners(context), createHeadcount()];
  if (!context.ship.abandoned) movePeople(openMuster(context), overpowered);
  // A retaken prize leaves its captor's voyage, which would otherwise wait for it.
  if (hasProcess(context.ship, "prize") && getCourse(context.ship)) endVoyage(context);
  restoreFormerCrew(context);
  context.ship.abandoned = false;
  movePeople(rebels, openMuster(context));
  imprisonPeople(context, overpowered);
  resetTactics(context, "neutral");
  context.emitEvent("prisoners-seize-ship", {}, { ...HOUSE, weight: "loss" });
}

function checkForRevolt(context: PrizeContext, prisoners: ProcessState<"prisoners">): void {
  const requiredCount = countRequiredGuards(prisoners);
  if (context.ship.inPort || prisoners.hands >= requiredCount) return;
  const percent = Math.ceil((REVOLT_PERCENT * (requiredCount - prisoners.hands)) / requiredCount);
  if (!context.rollChance("revolt", percent, HOUSE))
    return context.emitEvent("prisoners-restless", {}, HOUSE);
  const crewCount = context.ship.abandoned ? 0 : countFit(context.crew, ROLES);
  if (countFitPrisoners(prisoners) > crewCount + getCharacterStrength(context))
    return seizeShip(context);
  return context.emitEvent("revolt-put-down", {}, { ...HOUSE, ...ALARM });
}

/** Prisoners share the crew's stores, so a shortage kills them at the same rate. */
function endPrisonersDay(context: PrizeContext, prisoners: ProcessState<"prisoners">): void {
  prisoners.remaining = DAY;
  const shortage = findLethalShortage(context);
  if (shortage) {
    const count = countDailyDeaths(countPeople(prisoners.muster));
    removePrisoners(context, count);
    context.emitEvent("prisoners-starve", { ...shortage, count }, HOUSE);
  }
  checkForRevolt(context, prisoners);
}

export const prisonersRule: PrizeProcessRule<"prisoners"> = {
  stage: "damage",
  background: true,
  work: {
    duty: "guarding-prisoners",
    rank: GUARD_RANK,
    needs: (_view, prisoners) => countRequiredGuards(prisoners),
    getUsefulHandCount: (spareCount) => spareCount,
  },
  onExpire: endPrisonersDay,
  getStatus: ({ ship }, prisoners) => ({
    text: createMessage(
      prisoners.hands < countRequiredGuards(prisoners) ? "prisoners-unguarded" : "prisoners",
      { count: countPeople(prisoners.muster) },
    ),
    steps: ship.inPort ? [{ action: "land-prisoners", inputs: {} }] : [],
    ...HOUSE,
  }),
};

export const landPrisonersAction: Action<PrizeShip> = definePrizeAction({
  id: "land-prisoners",
  allowedPosts: ["captain"],
  inputs: {},
  checkPreconditions: (view) =>
    hasProcess(view.ship, "prisoners") ? checkInPort(view) : createRefusal("no-prisoners"),
  resolve(context) {
    context.emitEvent("prisoners-landed", { count: countPeople(removePrisoners(context)) }, HOUSE);
  },
});
