/** Renders cards. This chunk is loaded on first use. */
export { announceCard, findIncomingHits } from "./card-hook.ts";
export { refreshCardsOf } from "./card-refresh.ts";
export { showCard } from "./render-card.ts";
