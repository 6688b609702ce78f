/** A ship's log. The ship stores the latest entries; older ones are returned for archiving. */
import * as v from "valibot";
import { type Event, meetsSeverity } from "./events.ts";
import { ValueSchema, type Values } from "./message.ts";
import { Count } from "./process.ts";

export const MAX_LOG_LENGTH = 240;
const RETAINED_ENTRY_COUNT = 120;

export const logFields = {
  /** The current log day, from 1. */
  day: Count,
  /**
   * Entries are JSON strings, because ship state is validated on every read and the log is rarely
   * used.
   */
  log: v.array(v.string()),
  /** The number of leading entries already archived. */
  filed: Count,
};

interface LogState {
  day: number;
  log: string[];
  filed: number;
}

export interface LogEntry {
  day: number;
  /** The event kind, which selects the localized text. */
  kind: string;
  values: Values;
  secret: boolean;
  /** The severity was at least `milestone`. */
  notable: boolean;
  /** In days from world time 0. Present if the entry was written with a calendar. */
  calendarDay?: number;
}

const Bit = v.picklist([0, 1]);
const StoredEntry = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([Count, v.string(), v.record(v.string(), ValueSchema), Bit, Bit, v.optional(v.number())]),
);

export function readEntry(stored: string): LogEntry {
  const { success, output } = v.safeParse(StoredEntry, stored);
  // An unparsable entry may have been secret, so only the GM sees its raw text.
  const [day, kind, values, secret, notable, calendarDay] = success
    ? output
    : [0, "unreadable-entry", { text: stored }, 1, 0, undefined];
  const entry = { day, kind, values, secret: secret === 1, notable: notable === 1 };
  return calendarDay === undefined ? entry : { ...entry, calendarDay };
}

/** Returns the unarchived entries and marks them as archived. */
export function takeUnarchivedEntries(ship: LogState): string[] {
  const unarchived = ship.log.slice(ship.filed);
  ship.filed = ship.log.length;
  return unarchived;
}

/** Appends an entry. If the log overflows, truncates it and returns the entries to archive. */
export function appendLogEntry(
  ship: LogState,
  { kind, values, audience, weight }: Event,
  calendarDay?: number,
): string[] {
  const notable = meetsSeverity(weight, "milestone");
  const fields = [ship.day, kind, values, Number(audience === "gm"), Number(notable)];
  ship.log.push(JSON.stringify(calendarDay === undefined ? fields : [...fields, calendarDay]));
  if (ship.log.length <= MAX_LOG_LENGTH) return [];
  const unarchived = takeUnarchivedEntries(ship);
  ship.log = ship.log.slice(-RETAINED_ENTRY_COUNT);
  ship.filed = RETAINED_ENTRY_COUNT;
  return unarchived;
}
