/** Ranks the events of a card by importance. */
import { SEVERITIES } from "../../../core/internal.ts";
import type { Event } from "../../../core/index.ts";

/** A GM-only event ranks below all public events unless its severity is at least "alarm". */
export function getEventRank({ weight, audience }: Event): number {
  const severityIndex = SEVERITIES.indexOf(weight);
  if (audience !== "gm") return severityIndex;
  return severityIndex < SEVERITIES.indexOf("alarm") ? -1 : severityIndex - 0.5;
}

/** Returns the first event of the highest rank. */
export function findHeadline(events: readonly Event[]): Event | undefined {
  return events.reduce<Event | undefined>(
    (best, event) => (best && getEventRank(best) >= getEventRank(event) ? best : event),
    undefined,
  );
}
