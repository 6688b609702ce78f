import type { Event } from "../../../core/index.ts";
import { canObserveActor } from "../actors/read-state.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import type { Card } from "./card-schema.ts";

/** Whether the card's chat mode lets `user` read what the ships' permissions would show them. */
function isAddressedTo(user: User.Implementation, { chatMode = "public", by }: Card): boolean {
  const isIssuer = user.id === by;
  return { public: true, gm: user.isGM || isIssuer, blind: user.isGM, self: isIssuer }[chatMode];
}

/** A card from a released version has no `observerIds`, and follows the present permissions. */
export function getVisibleShips(user: User.Implementation, card: Card): Card["ships"] {
  if (user.isGM) return card.ships;
  return card.ships.filter(
    ({ uuid, observerIds }) =>
      observerIds?.includes(user.id ?? "") ?? canObserveActor(user, findActorByUuid(uuid)),
  );
}

/** Some of its readers may not know a ship's name, so its speaker must not give it. */
export function hasPublicEvent({ events }: Card): boolean {
  return events.some(({ audience }) => audience === "all");
}

/** A player sees public events and those of observed ships, but no GM-only event. */
export function getVisibleEvents(user: User.Implementation, card: Card): Event[] {
  if (!isAddressedTo(user, card)) {
    // A player's Self mode must not withhold the GM's own events, which that player cannot see.
    const getsSecrets = user.isGM && game.users.get(card.by)?.isGM !== true;
    return getsSecrets ? card.events.filter(({ audience }) => audience === "gm") : [];
  }
  if (user.isGM) return card.events;
  const ships = new Set(getVisibleShips(user, card).map(({ uuid }) => uuid));
  return card.events.filter(
    ({ ship, audience }) => audience === "all" || (audience === "observers" && ships.has(ship)),
  );
}
