/** One simulated client: the real router, executor, manager and tracker over an in-memory store. */
import { createFailure } from "../../../src/core/internal.ts";
import { executeRequest } from "../../../src/foundry/commands/request-executor.ts";
import { RequestRouter } from "../../../src/foundry/commands/request-router.ts";
import { TransactionManager } from "../../../src/foundry/commands/transaction/transaction-manager.ts";
import { Link } from "./server.ts";
import { canWriteResource, isGm, planCommand, UNLINKED_SHIP_ID } from "./world.ts";

export class SimulatedClient {
  #acknowledgements = new Map();
  #nextId = 0;
  isConnected = true;

  /** `options` has the scheduler, `generation`, `isVetoed`, `startTimer` and `createTracker`. */
  constructor(server, userId, connectionIndex, options) {
    Object.assign(this, { server, userId, options, clientId: `${userId}/${connectionIndex}` });
    this.incoming = new Link(options.scheduler, (message) => this.#receive(message));
    this.outgoing = new Link(options.scheduler, (message) => server.receive(this, message));
    server.connect(this);
    this.resources = new Map(server.resources);
    this.cards = new Map(server.cards);
    this.onlineUserIds = server.getOnlineUserIds();

    const startTimer = (callback, delayMs) =>
      options.startTimer(() => this.isConnected && callback(), delayMs);
    this.tracker = options.createTracker();
    for (const [key, snapshot] of this.resources) this.tracker.track(key, snapshot);
    this.manager = new TransactionManager(this.tracker, this.#createStore(), startTimer);
    if (server.logEntry?.kind === "started") this.manager.loadRecord(server.logEntry.record);
    this.router = new RequestRouter({
      clientId: this.clientId,
      userId,
      priority: connectionIndex,
      isGm,
      getActiveGmId: () => this.onlineUserIds.filter(isGm).toSorted()[0],
      emit: (packet) => this.outgoing.send({ kind: "packet", packet }),
      startTimer,
      execute: (requestId, request, _userId, isAssigned) =>
        this.#execute(requestId, request, isAssigned),
      findCommittedResult: (requestId) => this.#findCommittedResult(requestId),
    });
    this.router.connect();
    if (isGm(userId)) this.manager.scheduleRecovery();
  }

  /** Messages that are still on the way are lost. */
  disconnect() {
    this.isConnected = false;
    this.incoming.close();
    this.outgoing.close();
    this.server.disconnect(this);
  }

  #findCommittedResult(requestId) {
    const card = this.tracker.findCommittedTransactionId(requestId);
    return card === undefined ? undefined : { ok: true, card };
  }

  #execute(requestId, request, isAssigned) {
    return executeRequest(this.manager, {
      requestId,
      isAssigned,
      createTransactionId: () => `${this.clientId}/${(this.#nextId += 1)}`,
      isSubjectDirty: () => this.tracker.isDirty(request.subject),
      createPlan: (id) => planCommand(this.resources, id, request.command, this.userId),
      findCommittedResult: () => this.#findCommittedResult(requestId),
      createNotSavedResult: () => createFailure("not-saved"),
    });
  }

  #receive(message) {
    if (message.kind === "acknowledgement") {
      this.#acknowledgements.get(message.operationId)();
    } else if (message.kind === "online") {
      const leftUserIds = this.onlineUserIds.filter((id) => !message.userIds.includes(id));
      this.onlineUserIds = message.userIds;
      for (const userId of leftUserIds) this.router.handleUserDisconnected(userId);
      if (leftUserIds.length > 0) this.manager.scheduleRecovery();
    } else if (message.kind !== "packet") {
      this.#applyOperation(message);
    } else if (message.packet.kind === "log") {
      this.manager.observeLogEntry(message.packet.entry);
    } else {
      this.router.receive(message.packet, message.senderId);
    }
  }

  #applyOperation({ writes = [], tag, card, deletedCardId, logEntry }) {
    for (const { key, revision, value } of writes) this.resources.set(key, { revision, value });
    for (const { key } of writes) this.manager.observeWrite(key, this.resources.get(key), tag);
    if (card) this.cards.set(card.id, card.requestId);
    this.cards.delete(deletedCardId);
    if (logEntry) this.manager.observeLogEntry(logEntry);
  }

  #sendOperation(operation) {
    const operationId = (this.#nextId += 1);
    this.outgoing.send({ kind: "operation", operationId, ...operation });
    return new Promise((resolve) => this.#acknowledgements.set(operationId, resolve));
  }

  /** v14 sends one all-or-nothing batch. v13 drops each vetoed write, and makes one call for each kind of document. */
  async #write(writes, tag, card?) {
    const allowedWrites = writes.filter(() => !this.options.isVetoed());
    if (this.options.generation >= 14) {
      if (allowedWrites.length === writes.length) await this.#sendOperation({ writes, tag, card });
      return;
    }
    const groups = Map.groupBy(allowedWrites, ({ key }) =>
      key === UNLINKED_SHIP_ID ? key : key.endsWith("/token"),
    );
    await Promise.all(groups.values().map((group) => this.#sendOperation({ writes: group, tag })));
  }

  #createStore() {
    const getCard = ({ tag }) => ({ id: tag.id, requestId: tag.requestId });
    return {
      userId: this.userId,
      read: (key) => this.resources.get(key),
      canWrite: (key) => canWriteResource(this.userId, key),
      write: (writes, tag) => this.#write(writes, tag),
      writeTransaction: (writes, record) =>
        this.#write(writes, record.tag, isGm(this.userId) ? getCard(record) : undefined),
      getPreviousValue: (_key, parent, rollback) => rollback ?? parent,
      canFinish: (record) =>
        isGm(this.userId) ||
        (!isGm(record.userId) &&
          Object.keys(record.writes).every((key) => canWriteResource(this.userId, key))),
      applyPayload: async (record) => {
        if (!this.cards.has(record.tag.id)) await this.#sendOperation({ card: getCard(record) });
      },
      deleteCard: async ({ tag }) => {
        if (this.cards.has(tag.id)) await this.#sendOperation({ deletedCardId: tag.id });
      },
      appendLog: async (entry) => {
        if (isGm(this.userId)) await this.#sendOperation({ logEntry: entry });
        else this.outgoing.send({ kind: "packet", packet: { kind: "log", entry } });
      },
    };
  }
}
