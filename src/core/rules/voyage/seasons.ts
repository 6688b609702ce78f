/** Day and night, and stormy seasons. All figures are house. */
import { getHourOfDay, getYearFraction, type TimedView } from "../../engine/calendar.ts";
import type { ShipView } from "../../engine/context.ts";
import { getOwnProperty } from "../../engine/ship.ts";
import type { RoutedShip } from "./state.ts";
import { getCurrentLeg } from "./voyage-progress.ts";

export const STORMY_SEASON_WIND_MODIFIER = 1;
const SEASON_MONTH_COUNT = 3;
/** The first month of each stormy season, from 0. A month is a twelfth of the calendar's year. */
const FIRST_STORMY_MONTHS: Record<string, number> = {
  "spring-storms": 2,
  "summer-storms": 5,
  "autumn-storms": 8,
  "winter-storms": 11,
};

/** Day is from 06:00 to 18:00, with an hour of twilight at each end. With no calendar it is day. */
export function getDayPhase(
  view: TimedView,
  hour: number = getHourOfDay(view) ?? 12,
): "daylight" | "twilight" | "night" {
  if (hour >= 6 && hour < 18) return "daylight";
  return hour >= 5 && hour < 19 ? "twilight" : "night";
}

export function isStormySeason(view: TimedView & ShipView<RoutedShip>): boolean {
  const leg = view.rules.calendar && getCurrentLeg(view.ship);
  if (!leg) return false;
  const climate =
    leg.climate === "no-climate"
      ? getOwnProperty(view.rules.sceneClimates ?? {}, leg.plot?.scene)
      : leg.climate;
  const firstMonth = getOwnProperty(FIRST_STORMY_MONTHS, climate);
  if (firstMonth === undefined) return false;
  const month = Math.floor(12 * (getYearFraction(view) ?? 0));
  return (month - firstMonth + 12) % 12 < SEASON_MONTH_COUNT;
}
