/** Checks that the world's calendar gives what dates and seasons need. */
import { formatCalendarDay, getCalendar } from "../documents/settings/calendar.ts";
import { assertCondition } from "./assertions.ts";
import type { Check } from "./check.ts";

export const CALENDAR_CHECK: Check = {
  id: "calendar",
  async run() {
    const { worldTime, secondsPerDay, daysPerYear, yearStartDays = [] } = getCalendar();
    const day = Math.floor(worldTime / secondsPerDay);
    const date = formatCalendarDay(day);
    const isValid = daysPerYear >= 1 && yearStartDays.length > 0 && !date.includes("NaN");
    assertCondition(isValid, "invalid-calendar", { date, daysPerYear });
  },
};
