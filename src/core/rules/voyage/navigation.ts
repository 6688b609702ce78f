/** Navigation checks, the hidden position error that they accumulate, and its correction. */
import { createFormula } from "../../engine/dice.ts";
import { createTermValue, type Values } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { getOptionValue } from "../../engine/rule-options.ts";
import {
  rollProficiencyCheck,
  getBestExpert,
  hasStrongCurrent,
  getHelmModifierTerms,
} from "./proficiency-checks.ts";
import { NAVIGATION_CHECKS, NAVIGATION_TOOLS, STOP_FOR } from "./options.ts";
import {
  type Consort,
  getConsorts,
  getFlagship,
  getCurrentLeg,
  TENTH_OF_A_MILE,
  getTenthsRun,
  getTenthsSailed,
} from "./voyage-progress.ts";
import { getLegStartTenths } from "./route.ts";
import type { ProcessState, VoyageContext } from "./state.ts";
import { CONDITION_RULES } from "./wind.ts";

const PERCENT_PER_POINT = 5;
const FACINGS = 6;
const PASSED = { secret: true, weight: "routine" } as const;
const FAILED = { secret: true, interrupt: STOP_FOR.offCourse } as const;

function getCloudCover({ ship }: VoyageContext): "light-cloud" | "overcast" | undefined {
  return CONDITION_RULES[findProcess(ship, "weather")?.conditions ?? "clear"].cloud;
}

/**
 * Makes the day's single Navigation roll with the company's best navigator. Returns the failure
 * margin.
 */
function rollNavigation(
  context: VoyageContext,
  consorts: readonly Consort<VoyageContext>[],
): number {
  const leg = getCurrentLeg(context.ship);
  const navigator = getBestExpert(
    consorts.map((member) => member.context),
    "navigation",
  );
  const [tools, cloud] = [getOptionValue(context, NAVIGATION_TOOLS), getCloudCover(context)];
  for (const member of consorts) member.voyage.reckoning.rolledOn = member.context.ship.day;
  return rollProficiencyCheck(context, "navigation", navigator, [
    ...getHelmModifierTerms(context, leg, navigator.people),
    [
      "moderate-current",
      leg?.current === "moderate-current" && !hasStrongCurrent(context, leg) && 1,
    ],
    ["no-landmarks", tools === "primitive" && leg?.waters === "open-sea" && 6],
    [cloud ?? "clear", tools === "rudimentary" && cloud && (cloud === "overcast" ? 5 : 2)],
  ]);
}

/**
 * Adds a position error of `aside` tenths of a mile to a random side, and `behind` tenths astern.
 */
function addPositionError(
  context: VoyageContext,
  consorts: readonly Consort<VoyageContext>[],
  aside: number,
  behind: number,
): Values {
  const toStarboard = context.roll("side", createFormula(1, 2), { provenance: "house" }) === 2;
  for (const {
    voyage: { reckoning },
  } of consorts) {
    reckoning.asideTenths += toStarboard ? aside : -aside;
    reckoning.behindTenths += behind;
  }
  return { side: createTermValue(toStarboard ? "starboard" : "port-side") };
}

function rollCourseInFog(
  context: VoyageContext,
  consorts: readonly Consort<VoyageContext>[],
  runTenths: number,
): void {
  const count = Math.max(0, rollNavigation(context, consorts)) % FACINGS;
  if (count === 0) return context.emitEvent("on-course", {}, PASSED);
  const angle = (2 * Math.PI * count) / FACINGS;
  const behind = Math.round(runTenths * (1 - Math.cos(angle)));
  const side = addPositionError(context, consorts, Math.round(runTenths * Math.sin(angle)), behind);
  return context.emitEvent("turned-in-fog", { ...side, count, miles: runTenths / 10 }, FAILED);
}

function rollCourse(
  context: VoyageContext,
  consorts: readonly Consort<VoyageContext>[],
  runTenths: number,
): void {
  const percent = Math.min(100, rollNavigation(context, consorts) * PERCENT_PER_POINT);
  if (percent <= 0) return context.emitEvent("on-course", {}, PASSED);
  const error = Math.round((runTenths * percent) / 100);
  return context.emitEvent(
    "off-course",
    { ...addPositionError(context, consorts, error, 0), percent, miles: error / 10 },
    FAILED,
  );
}

function resetReckoning(consorts: readonly Consort<VoyageContext>[]): void {
  for (const { context, voyage } of consorts) {
    voyage.reckoning.days = 0;
    voyage.reckoning.fromTenths = getTenthsRun(context.ship, voyage);
  }
}

function hasRunInFog(context: VoyageContext, voyage: ProcessState<"voyage">): boolean {
  return (
    getCloudCover(context) === "overcast" && getTenthsRun(context.ship, voyage) > voyage.dawnTenths
  );
}

function getCheckIntervalDays(context: VoyageContext): number {
  return getOptionValue(context, NAVIGATION_CHECKS) === "daily" ? 1 : 7;
}

/** Returns whether the ship has run since its last check, and has not rolled today. */
function canCheckCourse({ ship }: VoyageContext, voyage: ProcessState<"voyage">): boolean {
  const { fromTenths, rolledOn } = voyage.reckoning;
  return rolledOn !== ship.day && getTenthsRun(ship, voyage) > fromTenths;
}

/** Returns whether `updateReckoning` would roll. */
export function isCheckDueAtDayEnd(context: VoyageContext): boolean {
  const [flagship] = getConsorts(context);
  if (flagship?.context !== context) return false;
  const { voyage } = flagship;
  if (hasRunInFog(context, voyage)) return voyage.reckoning.rolledOn !== context.ship.day;
  const isIntervalOver = voyage.reckoning.days + 1 >= getCheckIntervalDays(context);
  return isIntervalOver && canCheckCourse(context, voyage);
}

/** Returns whether `rollCourseAtLegEnd` would roll. */
export function isCheckDueAtLegEnd(context: VoyageContext, legEndTenths: number): boolean {
  const [flagship] = getConsorts(context);
  return (
    flagship !== undefined &&
    flagship.voyage.reckoning.checkedLegEndTenths !== legEndTenths &&
    canCheckCourse(flagship.context, flagship.voyage)
  );
}

/**
 * Runs at the end of each day. A weekly check is deferred by a day if the navigator has already
 * rolled.
 */
export function updateReckoning(context: VoyageContext): void {
  if (getFlagship(context) !== context) return;
  const consorts = getConsorts(context);
  const voyage = consorts[0]?.context === context ? consorts[0].voyage : undefined;
  if (!voyage) return;
  const { reckoning } = voyage;
  const runTenths = getTenthsRun(context.ship, voyage);
  reckoning.days += 1;
  if (reckoning.rolledOn === context.ship.day) return;
  if (hasRunInFog(context, voyage)) {
    rollCourseInFog(context, consorts, runTenths - voyage.dawnTenths);
  } else if (reckoning.days >= getCheckIntervalDays(context)) {
    if (runTenths > reckoning.fromTenths)
      rollCourse(context, consorts, runTenths - reckoning.fromTenths);
    resetReckoning(consorts);
  }
}

/**
 * Checks the part of a week in which an open-sea leg ends, `legEndTenths` along the route. A ship
 * reaches that point again after a detour, and is not checked a second time.
 */
export function rollCourseAtLegEnd(context: VoyageContext, legEndTenths: number): void {
  const consorts = getConsorts(context);
  const [flagship] = consorts;
  if (!flagship || flagship.voyage.reckoning.checkedLegEndTenths === legEndTenths) return;
  for (const { voyage } of consorts) voyage.reckoning.checkedLegEndTenths = legEndTenths;
  const { context: flagshipContext, voyage } = flagship;
  const uncheckedTenths = getTenthsRun(flagshipContext.ship, voyage) - voyage.reckoning.fromTenths;
  if (uncheckedTenths <= 0 || voyage.reckoning.rolledOn === flagshipContext.ship.day) return;
  rollCourse(flagshipContext, consorts, uncheckedTenths);
  resetReckoning(consorts);
}

/**
 * Reveals the true position and starts a detour for the extra straight-line distance to the end of
 * the leg, so an error that is found early costs less. Returns whether a detour was added.
 */
export function revealPositionError(
  context: VoyageContext,
  kind: "not-where-reckoned" | "fix-finds-error",
): boolean {
  const consorts = getConsorts(context);
  const voyage = consorts[0]?.voyage;
  if (!voyage) return false;
  const { asideTenths, behindTenths } = voyage.reckoning;
  const ahead =
    kind === "fix-finds-error"
      ? getLegStartTenths(context.ship.route.legs, voyage.leg + 1) - getTenthsSailed(context.ship)
      : 0;
  const extra = Math.round(Math.hypot(ahead + behindTenths, asideTenths) - ahead);
  const values = {
    miles: Math.round(Math.hypot(behindTenths, asideTenths)) / 10,
    extra: extra / 10,
  };
  for (const member of consorts)
    Object.assign(member.voyage.reckoning, { asideTenths: 0, behindTenths: 0 });
  if (extra === 0) return false;
  for (const { context: consort, voyage: consortVoyage } of consorts) {
    const detour = findProcess(consort.ship, "detour") ?? consort.startProcess("detour", 0, {});
    detour.remaining += extra * TENTH_OF_A_MILE;
    consortVoyage.detourTenths += extra;
    // The ship has not actually reached the mark, so the voyage process must stay pending.
    consortVoyage.remaining = Math.max(1, consortVoyage.remaining);
    consort.emitEvent(kind, values, { interrupt: STOP_FOR.landfall });
  }
  resetReckoning(consorts);
  return true;
}

/** After a storm, a successful check reveals the true position. */
export function rollPositionFix(context: VoyageContext): void {
  const consorts = getConsorts(context);
  const [first] = consorts;
  if (first?.context !== context || first.voyage.reckoning.rolledOn === context.ship.day) return;
  if (rollNavigation(context, consorts) > 0)
    return context.emitEvent("no-fix", {}, { secret: true });
  context.emitEvent("fix-taken", {}, PASSED);
  if (revealPositionError(context, "fix-finds-error")) return undefined;
  for (const member of consorts) member.context.emitEvent("fix-confirms-course");
  return resetReckoning(consorts);
}
