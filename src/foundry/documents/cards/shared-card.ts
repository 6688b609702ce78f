/** Parses a card once for all that post or draw it, which read it several times for each of its ships. */
import { BoundedMap } from "../../platform/bounded-map.ts";
import { MODULE } from "../../platform/ids.ts";
import { type Card, parseCard } from "./card-schema.ts";

const MAX_CACHED_CARDS = 20;
/** The key is the stored text, so an entry cannot be outdated. */
const cardsByText = new BoundedMap<string, Card | undefined>(MAX_CACHED_CARDS);

export function parseSharedCard(storedText: string): Readonly<Card> | undefined {
  if (!cardsByText.has(storedText)) cardsByText.set(storedText, parseCard(storedText));
  return cardsByText.get(storedText);
}

export function readSharedCard(message: ChatMessage.Implementation): Readonly<Card> | undefined {
  const storedText = message.getFlag(MODULE, "card");
  return storedText === undefined ? undefined : parseSharedCard(storedText);
}
