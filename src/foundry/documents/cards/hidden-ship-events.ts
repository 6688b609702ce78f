/** Keeps a card from revealing a ship whose token is hidden. It calls no Foundry API. */
import type { Event, Fleet, Value } from "../../../core/index.ts";

/**
 * Makes an event GM-only if it names one of `hiddenUuids` that its own ship is not engaged with.
 * An attack engages both ships, so its effects stay visible.
 */
export function concealHiddenShips(
  events: Event[],
  fleet: Pick<Fleet, "ships">,
  hiddenUuids: ReadonlySet<string>,
): Event[] {
  if (hiddenUuids.size === 0) return events;
  return events.map((event): Event => {
    const engagedUuids = fleet.ships[event.ship]?.engaged ?? [];
    if (hiddenUuids.has(event.ship)) {
      const isConcealed = event.audience === "all" && engagedUuids.length === 0;
      return isConcealed ? { ...event, audience: "observers" } : event;
    }
    const namesHiddenShip = (value: Value): boolean =>
      typeof value === "object" &&
      "ship" in value &&
      hiddenUuids.has(value.ship) &&
      !engagedUuids.includes(value.ship);
    return Object.values(event.values).some(namesHiddenShip) ? { ...event, audience: "gm" } : event;
  });
}
