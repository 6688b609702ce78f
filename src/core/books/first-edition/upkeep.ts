/** Maintenance and careening, and the penalties when they are overdue. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import type { Notice, Stat } from "../../engine/summary.ts";
import { DAY, DAYS_TO_A_MONTH as MONTH } from "../../engine/time-units.ts";
import { loseHands } from "../../engine/crew.ts";
import { getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { explainPause } from "../../rules/hull-damage/paused-work.ts";
import { checkCanAfford, GOLD, payFromPurse } from "../../rules/accounts/purse.ts";
import { rollProficiencyCheck, getBestExpert } from "../../rules/voyage/proficiency-checks.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import { checkInPort } from "../../rules/voyage/voyage-progress.ts";
import { getDockFee, rollDryDock, MAX_DRY_DOCK_PERCENT } from "./dockyard.ts";
import { damageHull } from "./hull.ts";
import { QUALITIES } from "./quality.ts";
import { checkCanWork, checkInHarbour, countRepairPoints, STOP_WORK } from "./repair.ts";
import { findActiveWork } from "./active-work.ts";
import {
  action,
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
} from "./state.ts";

const MAINTENANCE_DAYS = 6 * MONTH;
const CAREENING_DAYS = 12 * MONTH;
const HULL_POINTS_PER_DAY = 5;
const DUE_EVENT_OPTIONS = { interrupt: STOP_FOR.upkeep };

export function createUpkeepState(): Ship["upkeep"] {
  return { daysSinceMaintenance: 0, daysSinceCareening: 0, daysOverdue: 0, qualityLost: 0 };
}

/** The full months at sea since maintenance fell due. Each costs a tenth of the speed. */
export function getMonthsNeglected({ upkeep }: Ship): number {
  return Math.floor(upkeep.daysOverdue / MONTH);
}

function shiftQuality(ship: Ship, steps: number): void {
  const index = Math.min(QUALITIES.length - 1, QUALITIES.indexOf(ship.quality) + steps);
  ship.quality = QUALITIES[index] ?? ship.quality;
}

export function advanceUpkeepDay(context: FirstEditionContext): void {
  const { ship } = context;
  const { upkeep } = ship;
  upkeep.daysSinceMaintenance += 1;
  upkeep.daysSinceCareening += 1;
  if (upkeep.daysSinceMaintenance === MAINTENANCE_DAYS)
    context.emitEvent("maintenance-due", {}, DUE_EVENT_OPTIONS);
  if (upkeep.daysSinceMaintenance > MAINTENANCE_DAYS && !ship.inPort) {
    upkeep.daysOverdue += 1;
    const months = upkeep.daysOverdue / MONTH;
    if (Number.isInteger(months) && months <= 10)
      context.emitEvent("neglect-slows", { percent: 100 - 10 * months });
  }
  const daysLate = upkeep.daysSinceCareening - CAREENING_DAYS;
  if (daysLate === -MONTH) context.emitEvent("careening-due", {}, DUE_EVENT_OPTIONS);
  if (daysLate < 0 || daysLate % MAINTENANCE_DAYS > 0 || ship.quality === QUALITIES[0]) return;
  shiftQuality(ship, -1);
  upkeep.qualityLost += 1;
  context.emitEvent("quality-falls", { quality: createTermValue(ship.quality) }, DUE_EVENT_OPTIONS);
}

/** Each point by which the shipwright misses costs a hull point and a life. */
function rollBeachingCheck(context: FirstEditionContext): void {
  const miss = rollProficiencyCheck(context, "shipwright", getBestExpert([context], "shipwright"));
  if (miss <= 0) return;
  context.emitEvent(
    "beaching-goes-wrong",
    { points: miss, count: loseHands(context.crew, miss) },
    { weight: "alarm" },
  );
  damageHull(context, miss);
}

export const upkeepRule: FirstEditionProcessRule<"upkeep"> = {
  stage: "job",
  rate: (context) => Number(!getRepairBlocker(context)),
  onExpire(context, job) {
    const { ship } = context;
    context.endProcesses(job);
    if (job.beached) rollBeachingCheck(context);
    if (job.careening) {
      shiftQuality(ship, ship.upkeep.qualityLost);
      Object.assign(ship.upkeep, { daysSinceCareening: 0, qualityLost: 0 });
    } else {
      Object.assign(ship.upkeep, { daysSinceMaintenance: 0, daysOverdue: 0 });
    }
    context.emitEvent(
      job.careening ? "careened" : "maintained",
      {},
      { interrupt: STOP_FOR.repairs },
    );
  },
  getStatus: (view, { careening }) =>
    explainPause(view, {
      text: createMessage(careening ? "careening" : "maintenance"),
      clock: "public",
      steps: STOP_WORK,
    }),
};

/** The text gives no time or price for careening, so it takes those of maintenance. */
function createUpkeepAction(id: string, careening: boolean): Action<Ship> {
  return action({
    id,
    allowedPosts: ["shipwright"],
    group: "upkeep",
    inputs: { berth: defineChoiceInput(["alongside", "dry-dock", "beach"], null) },
    checkPreconditions: (context) => checkCanWork(context) ?? checkInHarbour(context),
    resolve(context, inputs) {
      const { max } = context.ship.hull;
      const berth = inputs.berth ?? (context.ship.inPort ? "alongside" : "beach");
      const refusal = berth === "beach" ? undefined : checkInPort(context);
      if (refusal) return { ...refusal, forceable: false };
      const docked = berth === "dry-dock";
      const getDurationSeconds = (percent: number): number =>
        (Math.ceil(max / HULL_POINTS_PER_DAY) * DAY * percent) / 100;
      const getCostGold = (seconds: number): number =>
        max * Math.ceil(seconds / DAY) + (docked ? getDockFee(context.ship, seconds) : 0);
      const maxCost = GOLD * getCostGold(getDurationSeconds(MAX_DRY_DOCK_PERCENT));
      const costRefusal = docked && checkCanAfford(context, maxCost, "may-not-afford");
      if (costRefusal) return costRefusal;
      const seconds = getDurationSeconds(
        docked ? rollDryDock(context) : berth === "beach" ? 200 : 100,
      );
      const gold = berth === "beach" ? 0 : getCostGold(seconds);
      context.startProcess("upkeep", seconds, { careening, beached: berth === "beach" });
      const values = { berth: createTermValue(berth), span: { seconds }, gold };
      context.emitEvent(careening ? "careening-begins" : "maintenance-begins", values, {
        provenance: careening ? "house" : "printed",
      });
      return payFromPurse(context, "upkeep", gold * GOLD);
    },
  });
}

export const UPKEEP_ACTIONS: readonly Action<Ship>[] = [
  createUpkeepAction("maintain", false),
  createUpkeepAction("careen", true),
];

export function getUpkeepNotices(ship: Ship): Notice[] {
  const { daysSinceMaintenance, daysSinceCareening } = ship.upkeep;
  const due = [
    { is: daysSinceMaintenance >= MAINTENANCE_DAYS, code: "maintenance-due", action: "maintain" },
    { is: daysSinceCareening >= CAREENING_DAYS - MONTH, code: "careening-due", action: "careen" },
  ];
  return due
    .filter(({ is }) => is && !ship.sunk && findActiveWork(ship)?.kind !== "upkeep")
    .map(({ code, action: id }) => ({
      kind: "upkeep",
      text: createMessage(code),
      provenance: "printed",
      steps: ship.inPort ? [{ action: id, inputs: {} }] : [],
    }));
}

export function getUpkeepStats(ship: Ship): Stat[] {
  const createDueStat = (label: string, days: number): Stat => ({
    label,
    text: createMessage(days > 0 ? "due-in" : "overdue", { count: Math.abs(days) }),
    provenance: "printed",
  });
  return [
    {
      label: "to-mend",
      text: createMessage("to-mend", { count: countRepairPoints(ship) }),
      provenance: "printed",
    },
    createDueStat("maintenance", MAINTENANCE_DAYS - ship.upkeep.daysSinceMaintenance),
    createDueStat("careening", CAREENING_DAYS - ship.upkeep.daysSinceCareening),
  ];
}
