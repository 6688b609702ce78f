/** Plans an Undo. */
import { findActorByUuid } from "../platform/actor-lookup.ts";
import { serializeCard } from "../documents/cards/card-storage.ts";
import { readCard } from "../documents/cards/card-schema.ts";
import { getHitPointChanges } from "../documents/characters/hit-points.ts";
import { getUndoWorldSeconds, planWorldTimeChange } from "../documents/world/world-time.ts";
import { isEdit } from "../documents/actors/state-diff.ts";
import { createFailure } from "../../core/internal.ts";
import type { Plan } from "./request-executor.ts";
import { getPartyShipUuids, type Payload } from "./transaction/payload.ts";
import {
  planHitPointWrites,
  planStateWrites,
  planValueWrite,
} from "./transaction/planned-writes.ts";
import { canWriteResource } from "./transaction/resources.ts";
import { planPoseWrites } from "./transaction/token-moves.ts";
import { rewindActors, getPosesBefore } from "./card-rewind.ts";
import { canUndoCard } from "./card-access.ts";
import { findOutdatedPortName, planMarketWrites } from "./transaction/port-writes.ts";

export function planUndo(transactionId: string, cardId: string, user: User.Implementation): Plan {
  const message = game.messages.get(cardId);
  const card = message && readCard(message);
  if (!card) return createFailure("card-gone");
  if (!canUndoCard(user, card)) return createFailure("gm-only");
  if (card.undone) return createFailure("already-undone");
  if (card.worldSeconds && !game.user.isGM) return createFailure("needs-gm");
  const start = rewindActors(cardId, card.changes.filter(isEdit));
  if (!start.ok) return start;
  const port = findOutdatedPortName(card.marketChanges);
  if (port !== undefined) return createFailure("port-changed", { port });
  const { writes, reads } = planStateWrites(transactionId, null, start.value, start.value.fleet);
  writes.push(
    ...planHitPointWrites(getHitPointChanges([], card.events)),
    ...planMarketWrites({}, card.marketChanges),
    ...planPoseWrites(getPosesBefore(card, start.value)),
    ...planValueWrite("card", cardId, serializeCard({ ...card, undone: true })),
  );
  if (!writes.every(({ key }) => canWriteResource(key))) return createFailure("needs-gm");
  const payload: Payload = {
    cardId,
    newCard: null,
    worldTime: planWorldTimeChange(getUndoWorldSeconds(card)),
    deletedTokenUuids: user.isGM ? card.newTokens : [],
    deletedActorUuids: card.newActors?.filter((uuid) =>
      findActorByUuid(uuid)?.testUserPermission(user, "OWNER"),
    ),
    partyShipUuids: getPartyShipUuids(card.changes),
  };
  return { ok: true, value: { transaction: { writes, reads, payload } } };
}
