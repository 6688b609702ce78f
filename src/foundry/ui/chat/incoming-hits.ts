import type { Event } from "../../../core/index.ts";

/** By event kind, the value that holds its hit count, or `null` if the event is itself one hit. */
const HIT_COUNT_NAMES = new Map([
  ["shot-hits", null],
  ["shot-critical", null],
  ["volley", "count"],
  ["bows-shot", "hits"],
]);

/**
 * Returns one event for each pair of an observed target and an unobserved attacker that hit it.
 * The attacker's own events are hidden, because they give its dice and engines.
 */
export function getIncomingHits(
  events: readonly Event[],
  observedUuids: ReadonlySet<string>,
): Event[] {
  const hitsByPair = new Map<string, Event>();
  for (const event of events) {
    const { kind, ship: attacker, values, audience } = event;
    const countName = HIT_COUNT_NAMES.get(kind);
    if (countName === undefined || (countName !== null && !values[countName])) continue;
    if (audience !== "observers" || observedUuids.has(attacker)) continue;
    const { other } = values;
    if (typeof other !== "object" || !("ship" in other) || !observedUuids.has(other.ship)) continue;
    hitsByPair.set(`${attacker} ${other.ship}`, {
      ...event,
      kind: "hit-by",
      ship: other.ship,
      values: { other: { ship: attacker } },
      throws: [],
      weight: "news",
    });
  }
  return [...hitsByPair.values()];
}
