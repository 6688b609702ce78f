/** The end-of-day update, at sea or in port. */
import { createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { DAY } from "../../engine/time-units.ts";
import { updateCrewTerms } from "./wages-and-morale.ts";
import { applyMeal } from "./health.ts";
import { updateReckoning } from "./navigation.ts";
import { getMilesSailed, getTenthsRun, getVoyage } from "./voyage-progress.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import { applyStarvation } from "./starvation.ts";
import type { VoyageContext, VoyageProcessRule } from "./state.ts";
import { consumeDailyRations, warnIfStoresFallShort } from "./stores.ts";
import { countPeopleToFeed } from "../characters/character-queries.ts";
import { getWeather } from "./shared-wind.ts";

const MEAL_IN_PORT = { full: true, fresh: true, hadFood: true, hadWater: true };
const LOG_ENTRY_OPTIONS = { weight: "routine", logged: true } as const;

function emitDayLogEntry(context: VoyageContext): void {
  const { ship } = context;
  const [voyage, wind] = [getVoyage(ship), getWeather(ship)];
  if (!voyage || !wind) return context.emitEvent("day-at-sea", {}, LOG_ENTRY_OPTIONS);
  const runTenths = getTenthsRun(ship, voyage);
  const values = {
    force: createTermValue(wind.force),
    from: createTermValue(wind.from),
    run: (runTenths - voyage.dawnTenths) / 10,
    miles: getMilesSailed(ship),
  };
  voyage.dawnTenths = runTenths;
  return context.emitEvent("day-ends", values, LOG_ENTRY_OPTIONS);
}

export const dayRule: VoyageProcessRule<"day"> = {
  isRoutine: true,
  stage: "job",
  background: true,
  onExpire(context, process) {
    const { ship } = context;
    process.remaining = DAY;
    updateReckoning(context);
    if (ship.inPort) context.book.port?.onDayEnd(context);
    else emitDayLogEntry(context);
    const mouths = countPeopleToFeed(context);
    if (mouths > 0) {
      const meal = ship.inPort ? MEAL_IN_PORT : consumeDailyRations(context, mouths);
      applyMeal(context, meal);
      applyStarvation(context, meal);
      warnIfStoresFallShort(context);
      updateCrewTerms(context);
    }
    getVoyageHooks(context).onDayPassed(context);
    ship.day += 1;
  },
};

export function ensureDayProcess(context: VoyageContext): void {
  if (!context.ship.sunk && !hasProcess(context.ship, "day")) context.startProcess("day", DAY, {});
}
