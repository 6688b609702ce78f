/** Spans of game time, in seconds. */
export const ROUND = 60;
export const TURN = 10 * ROUND;
export const HOUR = 6 * TURN;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const DAYS_TO_A_MONTH = 30;
export const YEAR = 365 * DAY;

/** The longest span that one command may cover. */
export const MAX_SPAN = 10 * YEAR;

/** The units that spans are shown in, longest first. */
export const UNITS: ReadonlyMap<string, number> = new Map([
  ["day", DAY],
  ["hour", HOUR],
  ["turn", TURN],
  ["round", ROUND],
  ["second", 1],
]);
