/** The weekly unusual weather check. Its tables are borrowed; most effects are house. */
import { createFormula } from "../../engine/dice.ts";
import { createTermValue } from "../../engine/message.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import { reportSighting } from "./sightings.ts";
import { getFlagship, getCurrentLeg } from "./voyage-progress.ts";
import { isHazard, type SeaHazard, SEA_HAZARDS } from "./encounter-types.ts";
import type { VoyageContext, Leg } from "./state.ts";
import { setSharedWind, rollMph, getShipsSharingWeather, getWeather } from "./shared-wind.ts";
import { type Conditions, isGale, WIND_DIRECTION } from "./wind.ts";

const WEATHER_CHANGES = [
  "squalls",
  "fair-wind",
  "riptide",
  "fog",
  "light-rain",
  "wind-change",
  "chop",
  "calm",
  "nothing-unusual",
] as const;
type WeatherChange = (typeof WEATHER_CHANGES)[number];

function createWeatherTable(
  waters: Leg["waters"],
  rows: Table<WeatherChange | SeaHazard>["rows"],
): Table<WeatherChange | SeaHazard> {
  return {
    id: `unusual-weather-${waters}`,
    formula: createFormula(1, 12),
    added: createFormula(1, 8),
    rows,
    spare: [...WEATHER_CHANGES, ...SEA_HAZARDS],
  };
}

export const UNUSUAL_WEATHER: Readonly<Record<Leg["waters"], Table<WeatherChange | SeaHazard>>> = {
  coastal: createWeatherTable(
    "coastal",
    createRowsUpTo(
      2,
      "reconstructed",
      [2, "maelstrom"],
      [3, "squalls"],
      [4, "omen"],
      [6, "fair-wind"],
      [7, "fog"],
      [8, "riptide"],
      [9, "floating-seaweed"],
      [10, "light-rain"],
      [11, "wind-change"],
      [12, "sand-bar"],
      [13, "shoals"],
      [14, "shallows"],
      [15, "reef"],
      [16, "calm"],
      [17, "island"],
      [18, "squalls"],
      [19, "omen"],
      [20, "maelstrom"],
    ),
  ),
  "open-sea": createWeatherTable(
    "open-sea",
    createRowsUpTo(
      2,
      "reconstructed",
      [2, "maelstrom"],
      [3, "squalls"],
      [4, "omen"],
      [5, "riptide"],
      [6, "fair-wind"],
      [8, "fog"],
      [9, "floating-seaweed"],
      [10, "light-rain"],
      [12, "wind-change"],
      [13, "chop"],
      [14, "light-rain"],
      [15, "reef"],
      [16, "calm"],
      [17, "island"],
      [18, "squalls"],
      [19, "omen"],
      [20, "maelstrom"],
    ),
  ),
};

/** Midway between two weekly course checks on the ship's first voyage. */
const DAY_OF_THE_WEEK = 4;
const HEAVY_FOG_IN_SIX = 2;

/** Runs after the day's wind roll. Skipped in a gale or worse. */
export function rollUnusualWeather(context: VoyageContext): void {
  const [wind, leg] = [getWeather(context.ship), getCurrentLeg(context.ship)];
  if (context.ship.day % 7 !== DAY_OF_THE_WEEK || !wind || !leg || isGale(wind.force)) return;
  const { result, provenance } = context.rollOnTable(UNUSUAL_WEATHER[leg.waters]);
  if (isHazard(result)) return reportSighting(getFlagship(context), { what: result, provenance });
  if (result === "nothing-unusual")
    return context.emitEvent("nothing-unusual", {}, { weight: "routine" });
  if (result === "wind-change" || result === "calm" || result === "squalls") {
    context.emitEvent("conditions", { what: createTermValue(result) }, { provenance });
    const force = result === "wind-change" ? wind.force : result === "calm" ? "calm" : "gale";
    const from = result === "wind-change" ? context.rollOnTable(WIND_DIRECTION).result : wind.from;
    const mph = force === wind.force ? wind.mph : rollMph(context, force);
    return setSharedWind(
      context,
      { force, from, mph, conditions: result === "squalls" ? result : "clear" },
      "news",
    );
  }
  const conditions = result === "fog" ? rollFog(context) : result;
  for (const shipContext of getShipsSharingWeather(context)) {
    Object.assign(getWeather(shipContext.ship) ?? {}, { conditions });
    shipContext.emitEvent("conditions", { what: createTermValue(conditions) }, { provenance });
  }
}

function rollFog(context: VoyageContext): Conditions {
  const heavy =
    context.roll("thickness-of-fog", createFormula(1, 6), { provenance: "house" }) <=
    HEAVY_FOG_IN_SIX;
  return heavy ? "heavy-fog" : "light-fog";
}
