/** A d10 at departure, which then drifts up and down the table and wraps round its ends. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { createRefusal, createTermValue, type Value } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { getOptionValue, type RuleOption } from "../../engine/rule-options.ts";
import { lookUpRow } from "../../engine/table.ts";
import { type Force, FORCES } from "../../rules/voyage/wind.ts";
import { getCurrentMph, getWindMph } from "./speed.ts";
import { action, type BhakashalContext, isBhakashalShip, QUARTER, type Ship } from "./state.ts";
import { DRIFT, GALES, OCEAN_GALE, SKIES, WEATHER } from "./tables.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { isStormySeason } from "../../rules/voyage/seasons.ts";

type Weather = NonNullable<Ship["sky"]>;

export const WEATHER_CHANGES: RuleOption<"drifting" | "every-quarter" | "daily"> = {
  id: "weather-changes",
  kind: "ruling",
  default: "drifting",
  choices: ["drifting", "every-quarter", "daily"],
};

/** House. */
const SEASONAL_STORM_PERCENT = 20;
const ROW_DIRECTIONS = { "down-the-chart": -1, "no-change": 0, "up-the-chart": 1 } as const;

export function getSkyTerm({ kind, gale }: Weather): Value {
  return createTermValue(gale === "no-gale" ? kind : gale);
}

/** Returns the closest of the `FORCES` that the voyage chart displays. */
export function getChartForce(ship: Ship): Force {
  const gale = ship.sky?.gale ?? "no-gale";
  return gale === "no-gale" ? (FORCES[getWindMph(ship)] ?? "calm") : gale;
}

function resolveWeatherRow(context: BhakashalContext, row: number): Weather {
  const { result: kind } = lookUpRow(context.table(WEATHER), row);
  const blows = kind === "deluge-extreme" && !context.ship.orders.inland;
  return { row, kind, gale: blows ? context.rollOnTable(OCEAN_GALE).result : "no-gale" };
}

/** Returns the worst row of the weather table if the stormy season brings it this morning. */
function rollSeasonalStorm(context: BhakashalContext): Weather | undefined {
  if (
    !isStormySeason(context) ||
    !context.rollChance("stormy-season", SEASONAL_STORM_PERCENT, HOUSE)
  )
    return undefined;
  const row = context.table(WEATHER).rows.find(({ result }) => result === "deluge-extreme");
  return row && resolveWeatherRow(context, Math.max(1, row.from));
}

function rollSky(context: BhakashalContext, isMorning: boolean): Weather {
  const seasonalStorm = isMorning && rollSeasonalStorm(context);
  if (seasonalStorm) return seasonalStorm;
  const [{ sky }, reading] = [context.ship, getOptionValue(context, WEATHER_CHANGES)];
  if (!sky || reading === "every-quarter" || (reading === "daily" && isMorning)) {
    return resolveWeatherRow(
      context,
      Math.min(SKIES.length, Math.max(1, context.roll("weather", WEATHER.formula))),
    );
  }
  if (reading === "daily") return sky;
  const rowOffset =
    ROW_DIRECTIONS[context.rollOnTable(DRIFT).result] *
    context.roll("weather-jump", createFormula(1, 4, -1));
  const row = ((((sky.row - 1 + rowOffset) % SKIES.length) + SKIES.length) % SKIES.length) + 1;
  // A gale lasts for as long as the weather stays on its row.
  return row === sky.row ? sky : resolveWeatherRow(context, row);
}

/** Returns the other engaged Bhakashal ships that have weather. */
export function getShipsSharingWeather(context: BhakashalContext): BhakashalContext[] {
  if (context.ship.engaged.length === 0) return [];
  return context.engagedShips
    .filter((shipContext) => isBhakashalShip(shipContext))
    .filter((shipContext) => shipContext !== context && shipContext.ship.sky);
}

function setSky(context: BhakashalContext, sky: Weather): void {
  const { ship } = context;
  const previousGale = ship.sky?.gale ?? "no-gale";
  const [quarter, day] = [findProcess(ship, "quarter"), findProcess(ship, "day")];
  const usual = sky.kind === ship.sky?.kind ? "routine" : "news";
  ship.sky = { ...sky };
  context.endProcesses(findProcess(ship, "storm-check"));
  if (sky.gale !== "no-gale")
    context.startProcess("storm-check", quarter?.remaining || QUARTER, {});
  if (day && FORCES.indexOf(getChartForce(ship)) > FORCES.indexOf(day.force))
    day.force = getChartForce(ship);
  const values = {
    quarter: createTermValue(quarter?.which ?? "morning"),
    sky: getSkyTerm(sky),
    mph: getCurrentMph(context),
  };
  const changed = sky.gale !== previousGale;
  const weight = !changed ? usual : sky.gale === "no-gale" ? "milestone" : "alarm";
  context.emitEvent("sky-is", values, { weight, logged: changed });
}

/** Engaged ships share their weather: the first to begin the quarter rolls for all. */
export function changeWeather(context: BhakashalContext): void {
  const quarter = findProcess(context.ship, "quarter");
  const first = getShipsSharingWeather(context).find(({ ship }) => {
    const otherQuarter = findProcess(ship, "quarter");
    return otherQuarter?.which === quarter?.which && otherQuarter?.remaining === quarter?.remaining;
  });
  setSky(context, first?.ship.sky ?? rollSky(context, quarter?.which === "morning"));
}

export const bhakashalSetWeatherAction: Action<Ship> = action({
  id: "set-wind",
  group: "fate",
  gmOnly: true,
  opensDialog: true,
  includesEngagedShips: true,
  inputs: {
    sky: defineChoiceInput(SKIES, "cloudy-medium"),
    gale: defineChoiceInput(GALES, "no-gale"),
  },
  checkPreconditions: ({ ship }) => (ship.inPort ? createRefusal("no-weather-in-port") : undefined),
  resolve(context, { sky, gale }) {
    const kind = gale === "no-gale" ? sky : "deluge-extreme";
    const row = context.table(WEATHER).rows.find(({ result }) => result === kind)?.from;
    const weather = { row: Math.max(1, row ?? SKIES.indexOf(kind) + 1), kind, gale };
    for (const shipContext of [context, ...getShipsSharingWeather(context)])
      setSky(shipContext, weather);
  },
});
