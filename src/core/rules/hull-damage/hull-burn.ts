/** The Hull Burn table's effects: how its results combine, and the repairs they call for. */
import { createFormula, type Formula } from "../../engine/dice.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { filterProcesses, findProcess, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { isInBattle } from "../naval-combat/battle.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { HAZARD_SEVERITIES, type HazardSeverity } from "../voyage/hazard-tables.ts";
import { STOP_FOR } from "../voyage/options.ts";
import { isGale } from "../voyage/wind.ts";
import {
  type HullDamageContext,
  RANK,
  type HullDamageProcessRule,
  type Ship,
  createPerilFields,
  type HullDamageView,
} from "./state.ts";
import { SEVERITY_DAMAGE } from "./tables.ts";
import { isWrecked } from "./book-hooks.ts";

type Scars = Ship["scars"];

const COMBINATIONS: readonly { from: Partial<Scars>; to: HazardSeverity }[] = [
  { from: { light: 2, "light-moderate": 1 }, to: "moderate" },
  { from: { light: 3 }, to: "light-moderate" },
  { from: { "light-moderate": 2 }, to: "moderate" },
  { from: { moderate: 2 }, to: "moderate-heavy" },
  { from: { "moderate-heavy": 2 }, to: "heavy" },
];

const REPAIR_TIMES: Partial<
  Record<HazardSeverity, { label: string; dice: Formula; unit: number }>
> = {
  moderate: { label: "hours-of-repair", dice: createFormula(1, 4), unit: HOUR },
  "moderate-heavy": { label: "days-of-repair", dice: createFormula(1, 3), unit: DAY },
  heavy: { label: "days-of-repair", dice: createFormula(1, 6), unit: DAY },
};

const REPAIR_CREW = 10;

function getWorstSeverity(scars: Scars): HazardSeverity {
  return HAZARD_SEVERITIES.findLast((severity) => scars[severity] > 0) ?? "light";
}

/** Rolls the hull damage of one class of result. */
export function rollSeverity(context: HullDamageContext, severity: HazardSeverity): number {
  return context.roll("hull-damage", SEVERITY_DAMAGE[severity], { provenance: "reconstructed" });
}

/** Adds `severity` to `ship.scars`. From Moderate up, the ship needs repairs to get under way. */
export function addHullBurnResult(context: HullDamageContext, severity: HazardSeverity): void {
  if (isWrecked(context.ship)) return;
  const { scars } = context.ship;
  const worstSeverity = getWorstSeverity(scars);
  scars[severity] += 1;
  // Each combination's output is an input only to later ones, so one pass is enough.
  for (const { from, to } of COMBINATIONS) {
    if (HAZARD_SEVERITIES.some((grade) => scars[grade] < (from[grade] ?? 0))) continue;
    for (const grade of HAZARD_SEVERITIES) scars[grade] -= from[grade] ?? 0;
    scars[to] += 1;
  }
  const currentWorst = getWorstSeverity(scars);
  if (currentWorst === worstSeverity || !REPAIR_TIMES[currentWorst]) return;
  context.emitEvent(currentWorst === severity ? "needs-repairs" : "damage-combines", {
    severity: createTermValue(currentWorst),
  });
  if (!hasProcess(context.ship, "repairs")) context.startProcess("repairs", 0, { surveyed: null });
}

function isTakingDamage(ship: Ship): boolean {
  const onRocks = filterProcesses(ship, "aground").some((process) => process.onRocks);
  return onRocks || hasAnyProcess(ship, "fire", "arson", "inferno");
}

/** Rolls the repair duration once no fire or rock is still damaging the ship. */
export function surveyDamage(context: HullDamageContext): void {
  const { ship } = context;
  const job = findProcess(ship, "repairs");
  if (!job) return;
  const worstSeverity = getWorstSeverity(ship.scars);
  const time = REPAIR_TIMES[worstSeverity];
  if (!time || job.surveyed === worstSeverity || isTakingDamage(ship)) return;
  job.surveyed = worstSeverity;
  job.remaining = Math.max(job.remaining, context.roll(time.label, time.dice) * time.unit);
  context.emitEvent("repairs-surveyed", { span: { seconds: job.remaining } });
}

/** Returns the reason that repairs are paused, or `undefined` if they can proceed. */
export function getRepairBlocker(
  view: HullDamageView,
): "repairs-wait-for-safety" | "repairs-wait-for-battle" | "repairs-wait-for-weather" | undefined {
  const { ship } = view;
  if (isTakingDamage(ship)) return "repairs-wait-for-safety";
  if (isInBattle(view)) return "repairs-wait-for-battle";
  return isGale(findProcess(ship, "weather")?.force) ? "repairs-wait-for-weather" : undefined;
}

/** Ends the "repairs" process and clears the results that required it. Lighter results remain. */
export function endRepairs(context: HullDamageContext): void {
  context.endProcesses(findProcess(context.ship, "repairs"));
  for (const severity of HAZARD_SEVERITIES)
    if (REPAIR_TIMES[severity]) context.ship.scars[severity] = 0;
}

/** Clears all Hull Burn results. Called when the hull is fully repaired. */
export function clearHullBurnResults(context: HullDamageContext): void {
  endRepairs(context);
  context.ship.scars = createPerilFields().scars;
}

export const repairsRule: HullDamageProcessRule<"repairs"> = {
  stage: "job",
  // The table gives a duration but no crew size, so one hand works at the full rate.
  rate: (context, { hands }) => Number(hands > 0 && !getRepairBlocker(context)),
  work: {
    duty: "repairing",
    rank: RANK.mending,
    needs: (context) =>
      getRepairBlocker(context) ? 0 : Math.min(REPAIR_CREW, countHandsAboard(context)),
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context) {
    endRepairs(context);
    context.emitEvent("repairs-done", {}, { interrupt: STOP_FOR.repairs });
  },
  onClear: endRepairs,
  getStatus: (context, { surveyed }) => ({
    text: createMessage(getRepairBlocker(context) ?? "repairs", {
      severity: createTermValue(getWorstSeverity(context.ship.scars)),
    }),
    ...(surveyed && { clock: "public" }),
  }),
};
