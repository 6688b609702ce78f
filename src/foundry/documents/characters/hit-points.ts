/** The changes that a command makes to characters' hit points. */
import type { Event } from "../../../core/index.ts";
import { HIT_POINTS_CHANGE } from "../../../core/internal.ts";
import { getCharacterStats } from "../../game-systems/character-access.ts";
import { findAnyActorByUuid } from "../../platform/actor-lookup.ts";

export interface HitPointChange {
  /** The character's UUID. */
  id: string;
  to: number;
}

export function getHitPoints(id: string): number | undefined {
  const actor = findAnyActorByUuid(id);
  return actor && getCharacterStats(actor).hp;
}

function isHitPointEvent({ kind }: Event): boolean {
  return kind === HIT_POINTS_CHANGE;
}

/**
 * Returns the hit points that result from applying `appliedEvents` and reversing `reversedEvents`. It uses
 * each event's difference, so that Undo keeps any other damage or healing since.
 */
export function getHitPointChanges(
  appliedEvents: readonly Event[],
  reversedEvents: readonly Event[] = [],
): HitPointChange[] {
  const results = new Map<string, number>();
  const addEvent = ({ values }: Event, sign: number): void => {
    const id = typeof values["id"] === "string" ? values["id"] : "";
    const current = results.get(id) ?? getHitPoints(id);
    if (current === undefined) return;
    // Exactly 0 after a change to less than 0 means that the game system clamped the value.
    const to = sign < 0 && current === 0 ? Math.max(0, Number(values["to"])) : Number(values["to"]);
    results.set(id, current + sign * (to - Number(values["from"])));
  };
  for (const event of reversedEvents.filter(isHitPointEvent).toReversed()) addEvent(event, -1);
  for (const event of appliedEvents.filter(isHitPointEvent)) addEvent(event, 1);
  return [...results].map(([id, to]) => ({ id, to }));
}

/** Returns `events` with each character's last change corrected to what the game system stored. */
export function correctClampedHitPoints(
  events: readonly Event[],
  plannedChanges: readonly HitPointChange[],
): Event[] {
  const correctedEvents = [...events];
  for (const { id, to } of plannedChanges) {
    const index = events.findLastIndex(
      (event) => isHitPointEvent(event) && event.values["id"] === id,
    );
    const event = events[index];
    if (!event) continue;
    const storedTo = Number(event.values["to"]) + (getHitPoints(id) ?? to) - to;
    correctedEvents[index] = { ...event, values: { ...event.values, to: storedTo } };
  }
  return correctedEvents;
}
