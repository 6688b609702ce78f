/** Renders a card again when an actor that its buttons depend on has changed. */
import { getRevision, readStamp } from "../../documents/actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { waitForCardRender } from "../../platform/render-delay.ts";
import { getVisibleEvents } from "../../documents/cards/event-visibility.ts";
import { readSharedCard } from "../../documents/cards/shared-card.ts";

/** Bounds the search through cards that this user cannot see. */
const MAX_HIDDEN_CARDS = 20;

interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

/** By actor UUID and then by card id, the actor's revision when the card was rendered. */
const renderedRevisions = new Map<string, Map<string, string>>();
const changedActors = new Set<ModuleActor>();

/** Returns the id of the newest card about `actor` that this user sees, and that has not been undone. */
export function getLatestVisibleCardId(actor: ModuleActor): string {
  let cardId = readStamp(actor);
  for (let depth = 0; depth < MAX_HIDDEN_CARDS && !game.user.isGM; depth += 1) {
    const message = game.messages.get(cardId);
    const card = message && readSharedCard(message);
    if (!card || (message.isContentVisible && getVisibleEvents(game.user, card).length > 0)) break;
    cardId = card.changes.find(({ uuid }) => uuid === actor.uuid)?.stampBefore ?? "";
  }
  return cardId;
}

export function watchCardActors(cardId: string, actorUuids: readonly string[]): void {
  for (const actor of actorUuids.flatMap((uuid) => findActorByUuid(uuid) ?? [])) {
    const revisions = renderedRevisions.get(actor.uuid) ?? new Map<string, string>();
    renderedRevisions.set(actor.uuid, revisions.set(cardId, getRevision(actor)));
  }
}

function takeOutdatedCardIds(actor: ModuleActor): string[] {
  const revisions = renderedRevisions.get(actor.uuid) ?? new Map<string, string>();
  const revision = findActorByUuid(actor.uuid) && getRevision(actor);
  const outdatedIds = [...new Set([...revisions.keys(), getLatestVisibleCardId(actor)])].filter(
    (cardId) => revision === undefined || revisions.get(cardId) !== revision,
  );
  for (const cardId of outdatedIds) revisions.delete(cardId);
  return outdatedIds;
}

/** One transaction can change fifty ships that share a card, so the changes are collected first. */
export async function refreshCardsOf(actor: ModuleActor): Promise<void> {
  const isScheduled = changedActors.size > 0;
  changedActors.add(actor);
  if (isScheduled) return;
  await waitForCardRender();
  const cardIds = new Set([...changedActors].flatMap(takeOutdatedCardIds));
  changedActors.clear();
  for (const cardId of cardIds) {
    const message = game.messages.get(cardId);
    if (message?.visible) void (ui.chat as unknown as ChatLog).updateMessage(message);
  }
}
