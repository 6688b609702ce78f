/** What this user has learned of a port. */
import type { Market } from "../../../core/internal.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";

export function canSeeShipRecord({ ship }: { ship: string }): boolean {
  return game.user.isGM || canObserveActor(game.user, findActorByUuid(ship));
}

/** A player knows a port once a ship that they observe has visited it. */
export function isPortKnown(market: Market | undefined): boolean {
  return game.user.isGM || (market?.visits.some(canSeeShipRecord) ?? false);
}
