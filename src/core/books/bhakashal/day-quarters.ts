/** The travel procedure: weather and an encounter check each quarter, and a meal each day. */
import { findProcess, hasProcess } from "../../engine/process.ts";
import { createTermValue } from "../../engine/message.ts";
import { DAY } from "../../engine/time-units.ts";
import { getTenthsSailed } from "../../rules/voyage/voyage-progress.ts";
import { checkForEncounter } from "./encounters.ts";
import { checkCanPilot, rollPiloting } from "./pilot.ts";
import { HEX_MILES } from "./speed.ts";
import {
  type BhakashalContext,
  QUARTER,
  type BhakashalProcessRule,
  type ProcessState,
} from "./state.ts";
import { applyDailyMeal } from "./stores.ts";
import { QUARTERS } from "./tables.ts";
import { changeWeather } from "./weather.ts";

const LOG_ENTRY_OPTIONS = { weight: "routine", logged: true } as const;

/** Returns the seconds since midnight. The morning quarter begins at 06:00. */
export function getClockSeconds({ which, remaining }: ProcessState<"quarter">): number {
  return ((QUARTERS.indexOf(which) + 2) * QUARTER - remaining) % DAY;
}

export const quarterRule: BhakashalProcessRule<"quarter"> = {
  stage: "weather",
  background: true,
  onExpire(context, process) {
    const { ship } = context;
    if (ship.inPort) return context.endProcesses(process);
    process.remaining = QUARTER;
    process.which = QUARTERS[QUARTERS.indexOf(process.which) + 1] ?? "morning";
    changeWeather(context);
    checkForEncounter(context, process.which);
    return ship.orders.pilotDaily && !checkCanPilot(context) ? rollPiloting(context) : undefined;
  },
};

export const bhakashalDayRule: BhakashalProcessRule<"day"> = {
  stage: "job",
  background: true,
  onExpire(context, process) {
    const { ship } = context;
    const tenths = getTenthsSailed(ship);
    if (hasProcess(ship, "voyage")) {
      const [run, miles] = [(tenths - process.dawnTenths) / 10, tenths / 10];
      context.emitEvent(
        "days-run",
        { run, miles, hexes: miles / HEX_MILES, force: createTermValue(process.force) },
        LOG_ENTRY_OPTIONS,
      );
    } else if (!ship.inPort) context.emitEvent("day-at-sea", {}, LOG_ENTRY_OPTIONS);
    Object.assign(process, { remaining: DAY, dawnTenths: tenths, force: "calm" });
    applyDailyMeal(context);
    ship.day += 1;
  },
};

export function ensureDayProcess(context: BhakashalContext): void {
  if (context.ship.sunk || findProcess(context.ship, "day")) return;
  context.startProcess("day", DAY, { dawnTenths: 0, force: "calm" });
}
