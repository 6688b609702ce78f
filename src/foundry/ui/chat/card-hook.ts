import { isCardAborted } from "../../commands/client.ts";
import { readSharedCard } from "../../documents/cards/shared-card.ts";
import { getVisibleEvents, getVisibleShips } from "../../documents/cards/event-visibility.ts";
import { readCard } from "../../documents/cards/card-schema.ts";
import type { Event } from "../../../core/index.ts";
import { getIncomingHits } from "./incoming-hits.ts";

/** Calls the `bluewater.card` hook for a new or updated card, with the events that this user may see. */
export function announceCard(message: ChatMessage.Implementation): void {
  const card = isCardAborted(message.id ?? "") ? undefined : readCard(message);
  const events = card && message.isContentVisible ? getVisibleEvents(game.user, card) : [];
  if (!card || events.length === 0) return;
  Hooks.callAll("bluewater.card", { card: message.id, events, undone: card.undone });
}

/** Returns the `hit-by` events that this user reads on the card instead of the attackers' own. */
export function findIncomingHits(cardId: string): Event[] {
  const message = game.messages.get(cardId);
  const card = message && readSharedCard(message);
  if (!card) return [];
  const observedUuids = new Set(getVisibleShips(game.user, card).map(({ uuid }) => uuid));
  return getIncomingHits(card.events, observedUuids);
}
