/** A server that applies writes in arrival order, with one ordered link to and from each client. */

/** Delivers messages in order. The scheduler decides when, and a stalled link holds them back. */
export class Link {
  #queue = [];
  #heldCount = 0;
  isStalled = false;

  constructor(scheduler, receive) {
    this.scheduler = scheduler;
    this.receive = receive;
  }

  send(message) {
    this.#queue.push(message);
    this.#scheduleDelivery();
  }

  resume() {
    this.isStalled = false;
    for (; this.#heldCount > 0; this.#heldCount -= 1) this.#scheduleDelivery();
  }

  close() {
    this.#queue = [];
    this.send = () => {};
  }

  #scheduleDelivery() {
    void this.scheduler.schedule(Promise.resolve()).then(() => {
      if (this.isStalled) this.#heldCount += 1;
      else if (this.#queue.length > 0) this.receive(this.#queue.shift());
      return undefined;
    });
  }
}

export class SimulatedServer {
  /** By resource key, `{ revision, value }`. */
  resources = new Map();
  /** By card id, the id of the request that it reports. */
  cards = new Map();
  /** The world setting that holds the last log entry. */
  logEntry = undefined;
  clients = new Set();
  /** Called with each broadcast, for assertions that need the server's order. */
  onBroadcast = (_message) => {};

  getOnlineUserIds() {
    return [...new Set([...this.clients].map(({ userId }) => userId))];
  }

  connect(client) {
    this.clients.add(client);
    this.#broadcast({ kind: "online", userIds: this.getOnlineUserIds() }, client);
  }

  disconnect(client) {
    this.clients.delete(client);
    this.#broadcast({ kind: "online", userIds: this.getOnlineUserIds() });
  }

  receive(client, message) {
    if (message.kind === "packet") {
      return this.#broadcast({ ...message, senderId: client.userId }, client);
    }
    const { writes = [], card, deletedCardId, logEntry, operationId } = message;
    // A batch is all or nothing, and a card's id cannot be used twice.
    if (!card || !this.cards.has(card.id)) {
      for (const { key, revision, value } of writes) this.resources.set(key, { revision, value });
      if (card) this.cards.set(card.id, card.requestId);
      this.cards.delete(deletedCardId);
      this.logEntry = logEntry ?? this.logEntry;
      this.#broadcast(message);
    }
    return client.incoming.send({ kind: "acknowledgement", operationId });
  }

  #broadcast(message, excludedClient?) {
    this.onBroadcast(message);
    for (const client of this.clients) if (client !== excludedClient) client.incoming.send(message);
  }
}
