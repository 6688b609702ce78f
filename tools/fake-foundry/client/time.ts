/** The world's clock. As in Foundry it is a world setting, so only a GM can move it. */
import { changes } from "./document.ts";
import { callHooks } from "./hooks.ts";
import { Setting, storeSetting } from "./settings.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import { user } from "./users.ts";
import { createButton, getElementById } from "./utils.ts";

const CLOCK = "core.time";
const DAYS_PER_YEAR = 365;
const MONTH_LENGTHS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};
const hoursPerDay = Number(new URLSearchParams(location.search).get("hours") ?? 24);

function getWorldTime(): number {
  return Number(Setting.all.get(CLOCK)?._source["value"] ?? 0);
}

export const time = createStrictProxy("game.time", {
  calendar: createStrictProxy("game.time.calendar", {
    days: createStrictProxy("calendar.days", {
      hoursPerDay,
      minutesPerHour: 60,
      secondsPerMinute: 60,
      daysPerYear: DAYS_PER_YEAR,
    }),
    years: createStrictProxy("calendar.years", { yearZero: 0 }),
    months: createStrictProxy("calendar.months", {
      values: Object.keys(MONTH_LENGTHS).map((name) => ({ name })),
    }),
    timeToComponents(worldTime: number): object {
      const totalDays = Math.floor(worldTime / (hoursPerDay * 3600));
      const year = Math.floor(totalDays / DAYS_PER_YEAR);
      const day = totalDays - year * DAYS_PER_YEAR;
      let [month, dayOfMonth] = [0, day];
      for (const length of Object.values(MONTH_LENGTHS)) {
        if (dayOfMonth < length) break;
        [month, dayOfMonth] = [month + 1, dayOfMonth - length];
      }
      return createStrictProxy("time components", { year, day, month, dayOfMonth });
    },
  }),
  get worldTime(): number {
    return getWorldTime();
  },
  advance(seconds: number): Promise<void> {
    if (!Number.isInteger(seconds)) throw new TypeError("Time advances by whole seconds");
    return storeSetting(CLOCK, getWorldTime() + seconds);
  },
});

function render(): void {
  const minutes = Math.floor(getWorldTime() / 60);
  const hours = Math.floor(minutes / 60);
  const clock = [hours % hoursPerDay, minutes % 60].map((part) => String(part).padStart(2, "0"));
  getElementById("world-time").textContent =
    `Day ${Math.floor(hours / hoursPerDay)}, ${clock.join(":")}`;
  getElementById("world-time").dataset["seconds"] = String(getWorldTime());
}

export function showTime(): void {
  let previousTime = getWorldTime();
  changes.addEventListener("Setting", () => {
    const deltaSeconds = getWorldTime() - previousTime;
    previousTime = getWorldTime();
    render();
    if (deltaSeconds !== 0) callHooks("updateWorldTime", getWorldTime(), deltaSeconds);
  });
  if (user.isGM)
    getElementById("world-time").after(
      createButton(
        "Advance the calendar a day",
        () => time.advance(hoursPerDay * 3600),
        "calendar-plus",
      ),
    );
  render();
}
