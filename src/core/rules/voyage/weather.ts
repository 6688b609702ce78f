/** One wind a day, shared by all the ships of a company that are at sea. */
import type { Action } from "../../engine/action.ts";
import type { Severity } from "../../engine/events.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageProcessRule,
  type VoyageShip,
} from "./state.ts";
import { rollUnusualWeather } from "./unusual-weather.ts";
import { COMPASS, CONDITIONS, FORCES, getTypicalMph, WIND_DIRECTION, WIND_FORCE } from "./wind.ts";
import {
  getWeather,
  getShipsSharingWeather,
  setShipWind,
  setSharedWind,
  rollMph,
} from "./shared-wind.ts";
import { collectModifiers } from "../../engine/modifiers.ts";
import { isStormySeason, STORMY_SEASON_WIND_MODIFIER } from "./seasons.ts";

export function endWeather(context: VoyageContext): void {
  context.endProcesses(getWeather(context.ship));
}

/** Copies the wind from a ship in the same company. Returns whether there was one to copy. */
export function joinWeather(context: VoyageContext, leader?: VoyageContext): boolean {
  const others = leader ? [leader] : getShipsSharingWeather(context).slice(1);
  const shared = others
    .map(({ ship }) => getWeather(ship))
    .find((candidate) => candidate !== undefined);
  if (shared) setShipWind(context, shared, "news", shared.remaining);
  return shared !== undefined;
}

export function rollWind(context: VoyageContext, weight: Severity): void {
  const table = getVoyageHooks(context).getWindTable?.() ?? WIND_FORCE;
  const options = isStormySeason(context)
    ? { modifiers: collectModifiers([["stormy-season", STORMY_SEASON_WIND_MODIFIER]]) }
    : undefined;
  const force = context.rollOnTable(table, options).result;
  const from = context.rollOnTable(WIND_DIRECTION).result;
  setSharedWind(
    context,
    { force, from, mph: rollMph(context, force), conditions: "clear" },
    weight,
  );
}

export const weatherRule: VoyageProcessRule<"weather"> = {
  isRoutine: true,
  stage: "weather",
  onExpire(context) {
    // A wind that the GM set for a ship in port is not shared.
    const ships = context.ship.inPort ? [context] : getShipsSharingWeather(context);
    const expiredShips = ships.filter(({ ship }) => getWeather(ship)?.remaining === 0);
    for (const candidate of expiredShips) {
      const expiredWeather = getWeather(candidate.ship);
      if (expiredWeather) getVoyageHooks(candidate).onWindEnded(candidate, expiredWeather);
    }
    const sailingShip = ships.find(({ ship }) => hasProcess(ship, "voyage"));
    if (!sailingShip) return expiredShips.forEach(endWeather);
    rollWind(sailingShip, "routine");
    return rollUnusualWeather(sailingShip);
  },
};

export const setWindAction: Action<VoyageShip> = defineVoyageAction({
  id: "set-wind",
  group: "fate",
  gmOnly: true,
  opensDialog: true,
  includesEngagedShips: true,
  inputs: {
    wind: defineChoiceInput(FORCES, "moderate-breeze"),
    from: defineChoiceInput(COMPASS, "west"),
    conditions: defineChoiceInput(CONDITIONS, "clear"),
  },
  resolve(context, { wind, from, conditions }) {
    setSharedWind(context, { force: wind, from, mph: getTypicalMph(wind), conditions }, "news");
    if (conditions === "clear") return;
    for (const candidate of getShipsSharingWeather(context))
      candidate.emitEvent("conditions", { what: createTermValue(conditions) });
  },
});
