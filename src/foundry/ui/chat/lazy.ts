/** Lazy-loading entry points for cards. */
import { loadChunk } from "../../platform/lazy-load.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { waitForCardRender } from "../../platform/render-delay.ts";
import { reserveMessageHeight } from "./scroll.ts";
import { MODULE } from "../../platform/ids.ts";

type CardChunk = typeof import("./card-chunk.ts");

/** One shared promise, so that callers resume in call order. */
let chunkPromise: Promise<CardChunk> | undefined;

export function loadCardChunk(): Promise<CardChunk> {
  return (chunkPromise ??= loadChunk(import("./card-chunk.ts")));
}

export async function showCard(
  message: ChatMessage.Implementation,
  element: HTMLElement,
): Promise<void> {
  if (!message.getFlag(MODULE, "card")) return;
  reserveMessageHeight(element, message.id);
  await (await loadCardChunk()).showCard(message, element);
}

export async function announceCard(message: ChatMessage.Implementation): Promise<void> {
  if (!message.getFlag(MODULE, "card")) return;
  await waitForCardRender();
  (await loadCardChunk()).announceCard(message);
}

/** Does nothing before the chunk is loaded, because no card has been rendered. */
export async function refreshCardsOf(actor: ModuleActor): Promise<void> {
  await (await chunkPromise)?.refreshCardsOf(actor);
}
