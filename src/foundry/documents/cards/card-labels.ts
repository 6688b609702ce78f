/** Assigns labels, such as "Galley 2", to the ships that a card's readers do not know. */
import type { Event, Fleet } from "../../../core/index.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { assignLabels, getAssignedLabels, type ShipLabel } from "../../platform/ship-names.ts";

function getMentionedShipUuids(events: readonly Event[]): Set<string> {
  const uuids = new Set<string>();
  for (const { ship, values, audience } of events) {
    if (audience === "gm") continue;
    uuids.add(ship);
    for (const value of Object.values(values))
      if (typeof value === "object" && "ship" in value) uuids.add(value.ship);
  }
  return uuids;
}

function getUuidsWithVisibleToken(): Set<string | undefined> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return new Set(tokens.filter(({ hidden }) => !hidden).map(({ actor }) => actor?.uuid));
}

/** Labels each ship that is mentioned to a player who neither observes it nor knows its name. */
export function createShipLabels(
  fleet: Fleet,
  events: readonly Event[],
  cardShips: readonly { uuid: string; observerIds?: string[] }[],
): ShipLabel[] {
  const observerIds = new Map(cardShips.map((ship) => [ship.uuid, ship.observerIds ?? []]));
  const hasPublicEvent = events.some(({ audience }) => audience === "all");
  const readerIds = new Set([...observerIds.values()].flat());
  const players = game.users.filter(
    ({ isGM, id }) => !isGM && (hasPublicEvent || readerIds.has(id)),
  );
  const unknownUuids = [...getMentionedShipUuids(events)].filter((uuid) => {
    const ship = findActorByUuid(uuid);
    return players.some(
      (user) =>
        !observerIds.get(uuid)?.includes(user.id) &&
        ship?.testUserPermission(user, "LIMITED") === false,
    );
  });
  if (unknownUuids.length === 0) return [];
  const visibleUuids = getUuidsWithVisibleToken();
  const ships = unknownUuids.map((uuid) => ({
    uuid,
    vessel: visibleUuids.has(uuid) ? (fleet.ships[uuid]?.vessel ?? null) : null,
  }));
  return assignLabels(ships, getAssignedLabels());
}
