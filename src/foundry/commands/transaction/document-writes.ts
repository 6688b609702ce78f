/** Turns resource writes into Foundry operations, and sends them in as few requests as it can. */
import { findActorByUuid, findAnyActorByUuid } from "../../platform/actor-lookup.ts";
import { parseCard } from "../../documents/cards/card-schema.ts";
import { getMessageData, showPrivateDice } from "../../documents/cards/card-messages.ts";
import { createHitPointUpdate } from "../../game-systems/character-access.ts";
import { waitForNextTask } from "../../platform/next-task.ts";
import {
  findBatchWriter,
  createReplaceUpdate,
  getTeleportOptions,
} from "../../platform/compatibility.ts";
import { createTagOptions } from "./document-observer.ts";
import { getNewCard } from "./payload.ts";
import { findToken, parseResourceKey, type TokenPose } from "./resources.ts";
import type { ResourceWrite, TransactionRecord, WriteTag } from "./types.ts";
import { findPortPage } from "../../documents/ports/port-pages.ts";

interface DocumentUpdate {
  documentName: "Actor" | "Token" | "ChatMessage" | "JournalEntryPage";
  document:
    | Actor.Implementation
    | TokenDocument.Implementation
    | ChatMessage.Implementation
    | JournalEntryPage.Implementation;
  parent: Scene.Implementation | TokenDocument.Implementation | JournalEntry.Implementation | null;
  data: object;
}

/** The updates of documents that have one type and one parent. */
interface Operation extends Omit<DocumentUpdate, "data"> {
  updates: { _id: string }[];
  options: object;
}

function createDocumentUpdate({ key, revision, value }: ResourceWrite): DocumentUpdate | undefined {
  const { kind, id } = parseResourceKey(key);
  if (kind === "pose") {
    const document = findToken(id);
    const data = JSON.parse(value) as TokenPose;
    return document && { documentName: "Token", document, parent: document.parent, data };
  }
  if (kind === "market") {
    const document = findPortPage(id);
    const data = { system: { market: value } };
    return (
      document && { documentName: "JournalEntryPage", document, parent: document.parent, data }
    );
  }
  if (kind === "card") {
    const [document, card] = [game.messages.get(id), parseCard(value)];
    if (!document || !card) return undefined;
    const data = getMessageData(card, value);
    return { documentName: "ChatMessage", document, parent: null, data };
  }
  const document = kind === "state" ? findActorByUuid(id) : findAnyActorByUuid(id);
  if (!document) return undefined;
  const data =
    kind === "state"
      ? createStateUpdate(revision, value)
      : createHitPointUpdate(document, Number(value));
  return { documentName: "Actor", document, parent: document.token, data };
}

/** The state is replaced whole, so that the result does not depend on what the write lands on. */
function createStateUpdate(revision: string, value: string): object {
  const { stamp, state } = JSON.parse(value) as { stamp: string; state: object };
  return {
    ...createReplaceUpdate("system.state", state),
    "system.stamp": stamp,
    "system.revision": revision,
  };
}

function createOperations(writes: readonly ResourceWrite[], tag: WriteTag): Operation[] {
  const groups = Map.groupBy(
    writes.flatMap((write) => createDocumentUpdate(write) ?? []),
    ({ documentName, parent }) => `${documentName} ${parent?.id}`,
  );
  // Without `diff: false`, Foundry omits what equals this client's copy, which may be out of date.
  const tagOptions = { ...createTagOptions(tag), diff: false };
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const updates = group.map(({ document, data }) => ({ ...data, _id: document.id ?? "" }));
    const options = {
      ...tagOptions,
      ...(first.documentName === "Token" && getTeleportOptions(updates)),
    };
    return [{ ...first, updates, options }];
  });
}

function sendOperation({
  documentName,
  document,
  parent,
  updates,
  options,
}: Operation): Promise<unknown> {
  if (parent instanceof Scene) return parent.updateEmbeddedDocuments("Token", updates, options);
  if (parent instanceof JournalEntry)
    return parent.updateEmbeddedDocuments("JournalEntryPage", updates, options);
  if (documentName === "Actor" && !parent)
    return Actor.implementation.updateDocuments(updates, options);
  return (document as ChatMessage.Implementation).update(updates[0], options);
}

/** A failure is only logged. The revision tracker decides the outcome from the writes that arrive. */
async function sendOperations(
  operations: readonly Operation[],
  messageData?: object,
): Promise<void> {
  const writeBatch = findBatchWriter();
  const batch = operations.map(({ documentName, parent, updates, options }): object => ({
    action: "update",
    documentName,
    updates,
    ...(parent && { parent }),
    ...options,
  }));
  if (messageData) {
    batch.push({
      action: "create",
      documentName: "ChatMessage",
      data: [messageData],
      keepId: true,
    });
  }
  const requests = writeBatch ? [writeBatch(batch)] : operations.map(sendOperation);
  for (const outcome of await Promise.allSettled(requests)) {
    if (outcome.status === "rejected") console.error(outcome.reason);
  }
}

export function writeResources(writes: readonly ResourceWrite[], tag: WriteTag): Promise<void> {
  return sendOperations(createOperations(writes, tag));
}

/**
 * On v14 a GM's card joins the batch. Otherwise it is posted after the commit: v13 cannot cancel it
 * together with a vetoed write, and no other player could delete the card of a player's aborted write.
 */
export async function writeTransaction(
  writes: readonly ResourceWrite[],
  record: TransactionRecord,
  hasAnyWriteArrived: () => boolean,
): Promise<void> {
  // Lets Foundry send the log entry first.
  await waitForNextTask();
  const newCard = game.user.isGM && findBatchWriter() ? getNewCard(record) : undefined;
  if (newCard) {
    const messageData = { ...getMessageData(newCard.card, newCard.storedText), _id: newCard.id };
    await sendOperations(createOperations(writes, record.tag), messageData);
    if (game.messages.has(newCard.id)) return showPrivateDice(newCard.card);
  }
  // A veto of the card alone cancels the whole batch, but must not block the command.
  if (!hasAnyWriteArrived()) await writeResources(writes, record.tag);
}
