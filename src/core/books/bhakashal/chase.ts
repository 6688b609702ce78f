/** First-edition's chase for these ships. The text has no chase, so all of it is house. */
import { findProcess } from "../../engine/process.ts";
import { HOUR } from "../../engine/time-units.ts";
import type { ChaseHooks } from "../../rules/naval-combat/state.ts";
import type { SightWeather } from "../../rules/voyage/visibility.ts";
import { getClockSeconds } from "./day-quarters.ts";
import { rollPilotingCheck } from "./pilot.ts";
import { type Ship, isBhakashalShip } from "./state.ts";
import { getChartForce } from "./weather.ts";

export const chaseHooks: ChaseHooks<Ship> = {
  rollPiloting: (context) => rollPilotingCheck(context, "house") !== undefined,
  getHourOfDay(ship) {
    const quarter = findProcess(ship, "quarter");
    return quarter && getClockSeconds(quarter) / HOUR;
  },
  // A ship that has not left port has no weather rolls of its own.
  shareWeather({ ship }, source) {
    if (ship.inPort && isBhakashalShip(source) && source.ship.sky)
      ship.sky = { ...source.ship.sky };
  },
};

/** Every row of the weather table that is not clear is cloudy. */
export function getSightWeather(ship: Ship): SightWeather | undefined {
  if (!ship.sky) return undefined;
  return {
    force: getChartForce(ship),
    conditions: ship.sky.kind.startsWith("clear") ? "clear" : "overcast",
  };
}
