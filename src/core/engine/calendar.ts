/** The date and the time of day of a ship, if the fleet's rules have a calendar. */
import type { Calendar, Rules } from "./rule-options.ts";
import type { ShipBase } from "./ship.ts";
import { DAY } from "./time-units.ts";

/** What the calendar reads of a `ShipView`. */
export interface TimedView {
  readonly rules: Rules;
  readonly engagedShips: readonly { readonly ship: ShipBase }[];
  /** Absent outside a command. */
  readonly commandContext?: { readonly elapsed: number };
}

/**
 * Returns the ship's time in days from world time 0. Engaged ships share the latest of their times.
 * A ship that stores no `worldTime` does not move the calendar, so its time is the world's.
 */
function getCalendarDays(view: TimedView, calendar: Calendar, offsetSeconds: number = 0): number {
  const storedTimes = view.engagedShips.flatMap(({ ship }) => ship.worldTime ?? []);
  if (storedTimes.length === 0) return calendar.worldTime / calendar.secondsPerDay;
  const startTime = Math.min(calendar.worldTime, Math.max(...storedTimes));
  const seconds = (calendar.elapsed ?? 0) + (view.commandContext?.elapsed ?? 0) + offsetSeconds;
  return (Math.round((startTime * DAY) / calendar.secondsPerDay) + seconds) / DAY;
}

/** Returns the hour on a 24-hour scale, with its fraction. */
export function getHourOfDay(view: TimedView): number | undefined {
  const { calendar } = view.rules;
  if (!calendar) return undefined;
  const days = getCalendarDays(view, calendar);
  return Math.round(DAY * (days - Math.floor(days))) / (DAY / 24);
}

/** Returns the fraction of the year that had passed at the start of the ship's day. */
export function getYearFraction(view: TimedView): number | undefined {
  const { calendar } = view.rules;
  if (!calendar) return undefined;
  const { daysPerYear, yearStartDays = [] } = calendar;
  const day = Math.floor(getCalendarDays(view, calendar));
  const startDay = yearStartDays.findLast((start) => start <= day) ?? yearStartDays[0] ?? 0;
  return ((((day - startDay) % daysPerYear) + daysPerYear) % daysPerYear) / daysPerYear;
}

/** Returns the day of a log entry. A period that ends at midnight belongs to the day before. */
export function getLogCalendarDay(view: TimedView): number | undefined {
  const { calendar } = view.rules;
  const offsetSeconds = view.commandContext?.elapsed ? -1 : 0;
  return calendar && Math.floor(getCalendarDays(view, calendar, offsetSeconds));
}
