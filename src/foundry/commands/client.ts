/** This client's part in the write path: its tracker, transaction manager and request router. */
import { findActorByUuid } from "../platform/actor-lookup.ts";
import { registerHiddenSetting } from "../platform/hidden-setting.ts";
import { MODULE } from "../platform/ids.ts";
import { loadCommandChunk } from "./command-chunk-loader.ts";
import type { Request, Reply } from "./protocol.ts";
import { createFailure } from "../../core/internal.ts";
import { executeRequest, type Plan } from "./request-executor.ts";
import { RequestRouter } from "./request-router.ts";
import { emitPacket, listenForPackets } from "./socket.ts";
import { observeDocuments } from "./transaction/document-observer.ts";
import { foundryStore } from "./foundry-store.ts";
import { readStoredLogEntry, registerLogSetting } from "./log-store.ts";
import { createResourceKey, findResourceActor } from "./transaction/resources.ts";
import { RevisionTracker } from "./transaction/revision-tracker.ts";
import { TransactionManager } from "./transaction/transaction-manager.ts";
import type { StartTimer } from "./transaction/types.ts";

/** The setting in which release 0.2.0 stored an interrupted command. */
const FORMAT_2_NOTE_KEY = "unfinished-order";

const startTimer: StartTimer = (callback, delayMs) => {
  const timerId = setTimeout(callback, delayMs);
  return () => clearTimeout(timerId);
};

const tracker = new RevisionTracker();
const manager = new TransactionManager(tracker, foundryStore, startTimer);
const { promise: routerPromise, resolve: resolveRouter } = Promise.withResolvers<RequestRouter>();

/** Resolves once Foundry is ready. */
export function getRouter(): Promise<RequestRouter> {
  return routerPromise;
}

/** Whether `cardId` was created by a transaction that lost a conflict. Such a card is about to be deleted. */
export function isCardAborted(cardId: string): boolean {
  return tracker.getStatus(cardId) === "aborted";
}

export function findCommittedResult(requestId: string, request?: Request): Reply | undefined {
  const transactionId = tracker.findCommittedTransactionId(requestId);
  if (transactionId === undefined) return undefined;
  const cardId = !request || request.type === "command" ? transactionId : request.card;
  return { ok: true, card: game.messages.has(cardId) ? cardId : null };
}

/** A cancelled batch does not say which of its writes was vetoed. */
function createNotSavedResult([key = "", ...otherKeys]: readonly string[]): Reply {
  if (otherKeys.length > 0) return createFailure("not-saved", { name: { term: "some-document" } });
  const actor = findResourceActor(key);
  if (!actor) return createFailure("card-not-saved");
  const name = findActorByUuid(actor.uuid) ? { ship: actor.uuid } : actor.name;
  return createFailure(key.startsWith("pose") ? "token-not-moved" : "not-saved", { name });
}

function executePlan(
  requestId: string,
  createPlan: (transactionId: string) => Plan,
  request?: Request,
  isAssigned: () => boolean = () => true,
): Promise<Reply | undefined> {
  return executeRequest(manager, {
    requestId,
    isAssigned,
    createPlan,
    createNotSavedResult,
    createTransactionId: () => foundry.utils.randomID(),
    isSubjectDirty: () =>
      request?.type === "command" && tracker.isDirty(createResourceKey("state", request.subject)),
    findCommittedResult: () => findCommittedResult(requestId, request),
  }).catch((error: unknown) => {
    console.error(error);
    const why = error instanceof Error ? error.message : String(error);
    return findCommittedResult(requestId, request) ?? createFailure("failed", { why });
  });
}

async function migrateFormat2Note(): Promise<void> {
  const noteText = game.settings.get(MODULE, FORMAT_2_NOTE_KEY);
  if (!noteText) return;
  const { planNoteMigration } = await loadCommandChunk();
  await executePlan(FORMAT_2_NOTE_KEY, (transactionId) =>
    planNoteMigration(transactionId, noteText),
  );
  await game.settings.set(MODULE, FORMAT_2_NOTE_KEY, "");
}

function createRouter(): RequestRouter {
  return new RequestRouter({
    clientId: foundry.utils.randomID(),
    userId: game.user.id ?? "",
    priority: Date.now(),
    isGm: (userId) => game.users.get(userId)?.isGM ?? false,
    getActiveGmId: () => game.users.activeGM?.id ?? undefined,
    emit: emitPacket,
    startTimer,
    findCommittedResult,
    async execute(requestId, request, userId, isAssigned) {
      const chunk = await loadCommandChunk().catch(() => undefined);
      const user = game.users.get(userId);
      if (!chunk || !user) return createFailure("not-loaded");
      const createPlan = (transactionId: string): Plan =>
        chunk.planRequest(transactionId, request, user);
      return executePlan(requestId, createPlan, request, isAssigned);
    },
  });
}

export function registerTransactionSettings(): void {
  registerLogSetting((entry) => manager.observeLogEntry(entry));
  registerHiddenSetting(FORMAT_2_NOTE_KEY);
}

export function connectClient(): void {
  observeDocuments(tracker, manager);
  const storedEntry = readStoredLogEntry();
  if (storedEntry?.kind === "started") manager.loadRecord(storedEntry.record);

  const router = createRouter();
  listenForPackets((packet, sender) => {
    const senderId = sender.id ?? "";
    if (packet.kind !== "log") return router.receive(packet, senderId);
    const { entry } = packet;
    const isForged = entry.kind === "started" && entry.record.userId !== senderId;
    return isForged ? undefined : manager.observeLogEntry(entry);
  });
  Hooks.on("userConnected", (user, isConnected) => {
    if (isConnected) return;
    manager.scheduleRecovery();
    router.handleUserDisconnected(user.id ?? "");
  });
  router.connect();
  resolveRouter(router);
  if (!game.user.isGM) return;
  manager.scheduleRecovery();
  void migrateFormat2Note();
}
