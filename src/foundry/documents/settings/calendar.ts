/** Foundry's calendar, as the rules and the log need it. */
import type { Calendar } from "../../../core/internal.ts";
import type { LogEntry } from "../../../core/index.ts";
import { localize } from "../../platform/localization.ts";

/** The years before and after the current one whose first days are looked up. */
const YEAR_OFFSETS = [-2, -1, 0, 1, 2];

export function getSecondsPerDay(): number {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  return hoursPerDay * minutesPerHour * secondsPerMinute;
}

/** Returns the first day of the year that contains `day`. Both count from world time 0. */
function getYearStartDay(day: number): number {
  return day - game.time.calendar.timeToComponents(day * getSecondsPerDay()).day;
}

export function getCalendar(): Calendar {
  const { worldTime } = game.time;
  const secondsPerDay = getSecondsPerDay();
  const { daysPerYear } = game.time.calendar.days;
  const midyearDay =
    getYearStartDay(Math.floor(worldTime / secondsPerDay)) + Math.floor(daysPerYear / 2);
  const yearStartDays = YEAR_OFFSETS.map((offset) => midyearDay + offset * daysPerYear)
    .filter((day) => day >= 0)
    .map((day) => getYearStartDay(day))
    .filter((day) => Number.isFinite(day));
  return { worldTime, secondsPerDay, daysPerYear, yearStartDays };
}

/** A calendar may have no months. */
export function formatCalendarDay(calendarDay: number): string {
  const { calendar } = game.time;
  const components = calendar.timeToComponents(calendarDay * getSecondsPerDay());
  // A string, so that the year has no thousands separator.
  const year = String(components.year + (calendar.years?.yearZero ?? 0));
  const monthName = calendar.months?.values[components.month]?.name;
  if (!monthName) return localize("log-date.day-of-year", { day: components.day + 1, year });
  const month = game.i18n.has(monthName) ? game.i18n.format(monthName) : monthName;
  return localize("log-date.date", { day: components.dayOfMonth + 1, month, year });
}

/** Returns the heading for the log day `day`, with the dates of its `entries` if they have any. */
export function formatLogDayTitle(day: number, entries: readonly LogEntry[]): string {
  const title = localize("journal.day", { from: day });
  const calendarDays = entries.flatMap(({ calendarDay }) => calendarDay ?? []);
  if (calendarDays.length === 0) return title;
  const [first, last] = [Math.min(...calendarDays), Math.max(...calendarDays)];
  const values = { title, first: formatCalendarDay(first), last: formatCalendarDay(last) };
  return localize(first === last ? "log-date.title" : "log-date.title-range", values);
}
