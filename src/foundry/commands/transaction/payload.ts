/** The part of a transaction that follows its commit. Any GM client can apply it, any number of times. */
import { parseSharedCard } from "../../documents/cards/shared-card.ts";
import * as v from "valibot";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { isUnmodifiedSinceCreation } from "../../documents/actors/created-actors.ts";
import { serializeCard } from "../../documents/cards/card-storage.ts";
import { type Card, readCard } from "../../documents/cards/card-schema.ts";
import { postCard, repostCard } from "../../documents/cards/card-messages.ts";
import { updatePermissionLoans } from "../../documents/characters/temporary-permissions.ts";
import { correctClampedHitPoints } from "../../documents/characters/hit-points.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import type { Change } from "../../documents/actors/state-diff.ts";
import { NewTokenSchema, type Closing, type TransactionRecord } from "./types.ts";
import { findToken, parseResourceKey } from "./resources.ts";
import { moveWorldTime } from "./world-time-write.ts";

const CardPayloadSchema = v.object({
  cardId: v.string(),
  /** The serialized card to create, or `null` if there is none or an existing one is rewritten. */
  newCard: v.nullable(v.string()),
});

const PayloadSchema = v.object({
  ...CardPayloadSchema.entries,
  worldTime: v.optional(v.object({ from: v.number(), to: v.number() })),
  newTokens: v.optional(v.array(NewTokenSchema), []),
  deletedTokenUuids: v.optional(v.array(v.string()), []),
  deletedActorUuids: v.optional(v.array(v.string()), []),
  /** The ships whose party has changed, and whose lent permissions must follow. */
  partyShipUuids: v.optional(v.array(v.string()), []),
});
export type Payload = v.InferInput<typeof PayloadSchema>;
type ParsedPayload = v.InferOutput<typeof PayloadSchema>;

export function getPartyShipUuids(changes: readonly Change[]): string[] {
  return changes.filter(({ after }) => "party" in after).map(({ uuid }) => uuid);
}

/** A player's record is untrusted input, so only its card is used. */
function parsePayload({ userId, payload }: TransactionRecord): ParsedPayload | undefined {
  const parsed = v.safeParse(
    game.users.get(userId)?.isGM ? PayloadSchema : CardPayloadSchema,
    payload,
  );
  return parsed.success ? v.parse(PayloadSchema, parsed.output) : undefined;
}

export function getNewCard(
  record: TransactionRecord,
): { id: string; card: Readonly<Card>; storedText: string } | undefined {
  const payload = parsePayload(record);
  if (!payload?.newCard) return undefined;
  const card = parseSharedCard(payload.newCard);
  return card && { id: payload.cardId, card, storedText: payload.newCard };
}

/** Returns whether `step` succeeded. If not, the user is told what is left to do, and the other steps go on. */
async function attemptStep(
  step: () => Promise<unknown>,
  getWarning: () => string,
): Promise<boolean> {
  try {
    await step();
    return true;
  } catch (error) {
    console.error(error);
    showWarning(getWarning(), { permanent: true });
    return false;
  }
}

async function createMissingCard(record: TransactionRecord, cardId: string): Promise<void> {
  const newCard = game.messages.has(cardId) ? undefined : getNewCard(record);
  if (!newCard) return;
  await postCard(cardId, newCard.card, record.userId).catch((error: unknown) => {
    // Another client may have created it first.
    if (!game.messages.has(cardId)) throw error;
  });
}

async function createMissingTokens({ newTokens }: ParsedPayload): Promise<void> {
  const isMissing = ({ sceneId, data }: (typeof newTokens)[number]): boolean =>
    !game.scenes.get(sceneId)?.tokens.has(data._id);
  for (const [sceneId, tokens] of Map.groupBy(
    newTokens.filter(isMissing),
    (token) => token.sceneId,
  )) {
    const data = tokens.map((token) => token.data);
    await game.scenes.get(sceneId)?.createEmbeddedDocuments("Token", data, { keepId: true });
  }
  if (newTokens.some(isMissing)) throw new Error("A hook vetoed the creation of a token");
}

async function deleteDocuments({
  deletedTokenUuids,
  deletedActorUuids,
}: ParsedPayload): Promise<void> {
  await Promise.all(deletedTokenUuids.map(async (uuid) => findToken(uuid)?.delete()));
  const actors = deletedActorUuids.flatMap((uuid) => findActorByUuid(uuid) ?? []);
  await Promise.all(actors.filter(isUnmodifiedSinceCreation).map((actor) => actor.delete()));
}

/** Makes the card say what was stored, so that Undo reverses exactly that. */
async function correctCard(cardId: string, correct: (card: Card) => Card): Promise<void> {
  const message = game.messages.get(cardId);
  const card = message && readCard(message);
  if (!message || !card || card.undone) return;
  const correctedCard = correct(card);
  if (serializeCard(correctedCard) !== serializeCard(card))
    await repostCard(message, correctedCard);
}

export async function applyPayload(record: TransactionRecord, closing: Closing): Promise<void> {
  const payload = parsePayload(record);
  if (!payload) return;
  const { cardId, worldTime } = payload;
  const getCardWarning = (): string => localize("sequel.no-card");
  const plannedHitPoints = Object.entries(record.writes).flatMap(([key, { revision }]) => {
    const { kind, id } = parseResourceKey(key);
    return kind === "hit-points" && closing.isWriter ? [{ id, to: Number(revision) }] : [];
  });
  const [, isTimeMoved] = await Promise.all([
    attemptStep(() => createMissingCard(record, cardId), getCardWarning),
    !worldTime ||
      attemptStep(
        () => moveWorldTime(worldTime, closing),
        () => localize("sequel.no-time"),
      ),
    attemptStep(
      () => createMissingTokens(payload),
      () => localize("sequel.token-not-created"),
    ),
    attemptStep(
      () => deleteDocuments(payload),
      () => localize("sequel.not-deleted"),
    ),
    ...payload.partyShipUuids
      .flatMap((uuid) => findActorByUuid(uuid) ?? [])
      .map((ship) =>
        attemptStep(
          () => updatePermissionLoans(ship),
          () => localize("sequel.not-shown", { ship: { ship: ship.uuid } }),
        ),
      ),
  ]);
  if (isTimeMoved && plannedHitPoints.length === 0) return;
  const lostSeconds = isTimeMoved ? 0 : (worldTime?.to ?? 0) - (worldTime?.from ?? 0);
  const correct = (card: Card): Card => ({
    ...card,
    events: correctClampedHitPoints(card.events, plannedHitPoints),
    worldSeconds: lostSeconds === 0 ? card.worldSeconds : (card.worldSeconds ?? 0) - lostSeconds,
  });
  await attemptStep(() => correctCard(cardId, correct), getCardWarning);
}

/** Deletes the card that was created together with an aborted transaction. */
export async function deleteCard({ tag, userId }: TransactionRecord): Promise<void> {
  const message = game.users.get(userId)?.isGM ? game.messages.get(tag.id) : undefined;
  await message?.delete().catch((error: unknown) => {
    // Another client may have deleted it first.
    if (game.messages.has(tag.id)) console.error(error);
  });
}
