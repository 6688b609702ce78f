/** Generates and runs schedules of commands and network faults. */
import * as fc from "fast-check";
import type { Reply } from "../../../src/foundry/commands/protocol.ts";
import { RevisionTracker } from "../../../src/foundry/commands/transaction/revision-tracker.ts";
import { SimulatedClient } from "./client.ts";
import { SimulatedServer } from "./server.ts";
import { CLIENT_USER_IDS, createResources, SHIP_IDS } from "./world.ts";

const MAX_DRAIN_STEPS = 5000;
const [FIRST_OWNER_INDEX, RESTRICTED_PLAYER_INDEX] = [3, 5];

const ship = fc.constantFrom(SHIP_IDS[0], ...SHIP_IDS);
const clientIndex = fc.nat(CLIENT_USER_IDS.length - 1);
const command = fc.oneof(
  fc.record({ action: fc.constant("damage"), ship, points: fc.integer({ min: 1, max: 3 }) }),
  fc.record({ action: fc.constant("draw-out"), ship, sum: fc.constantFrom(200, 500, 700, 800) }),
  fc.record({ action: fc.constant("collide"), ship, target: ship }),
);
const defineStep = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), deliveries: fc.nat(14), ...fields }),
});
const step = fc.oneof(
  defineStep("submit", 8, { clientIndex, command }),
  defineStep("stall", 3, { clientIndex, links: fc.subarray(["incoming", "outgoing"]) }),
  defineStep("resume", 2, { clientIndex }),
  defineStep("timeout", 3),
  defineStep("disconnect", 1, { clientIndex }),
  defineStep("connect", 1, { clientIndex }),
  defineStep("veto", 1, { skippedWrites: fc.nat(2) }),
);

export const scenarioArbitrary = fc.record({
  scheduler: fc.scheduler(),
  generation: fc.constantFrom(13, 14),
  startsWithoutGm: fc.constantFrom(false, false, true),
  steps: fc.array(step, { minLength: 8, maxLength: 30, size: "max" }),
});

const flushMicrotasks = () => new Promise(setImmediate);

interface SimulatedRequest {
  id: string;
  command: object;
  result?: Reply;
}

class Simulation {
  server = new SimulatedServer();
  clients: SimulatedClient[] = [];
  /** The result stays undefined if the sender disconnects first. */
  requests: SimulatedRequest[] = [];
  /** By transaction id, the index of its last write among all writes. */
  commitOrder = new Map();
  #writeCount = 0;
  #timers = new Set();
  #nowMs = 0;
  #connectionCount = 0;
  #writesUntilVeto = -1;

  constructor({ scheduler, generation }, createTracker) {
    this.scheduler = scheduler;
    this.server.resources = createResources();
    this.options = {
      scheduler,
      generation,
      createTracker,
      isVetoed: () => (this.#writesUntilVeto -= 1) === -1,
      startTimer: (callback, delayMs) => {
        const timer = { callback, dueMs: this.#nowMs + delayMs };
        this.#timers.add(timer);
        return () => this.#timers.delete(timer);
      },
    };
    // Sees every write at the moment that the server applies it.
    this.observer = new RevisionTracker();
    for (const [key, snapshot] of this.server.resources) this.observer.track(key, snapshot);
    this.server.onBroadcast = ({ writes = [], tag }) => {
      for (const { key, revision, value } of writes) {
        this.observer.observeWrite(key, { revision, value }, tag);
        if (tag.kind === "transaction") this.commitOrder.set(tag.id, (this.#writeCount += 1));
      }
    };
  }

  connect(index) {
    if (this.clients[index]?.isConnected) return;
    const connectionIndex = (this.#connectionCount += 1);
    const userId = CLIENT_USER_IDS[index];
    this.clients[index] = new SimulatedClient(this.server, userId, connectionIndex, this.options);
  }

  /** The protocol's limit: it needs a client that saw what an invalid write overwrote. */
  awaitsRestore() {
    return this.observer.getRestores().length > 0;
  }

  runStep({ kind, clientIndex: index, ...fields }) {
    const client = this.clients[index]?.isConnected ? this.clients[index] : undefined;
    if (kind === "timeout") this.fireNextTimers();
    else if (kind === "veto") this.#writesUntilVeto = fields.skippedWrites;
    else if (kind === "connect" && !this.awaitsRestore()) this.connect(index);
    else if (client && kind === "submit") this.#submit(client, fields.command);
    else if (client && kind === "resume") this.resume(client);
    else if (client && kind === "stall")
      for (const link of fields.links) client[link].isStalled = true;
    else if (kind === "disconnect" && index !== FIRST_OWNER_INDEX) client?.disconnect();
  }

  #submit(client, submittedCommand) {
    const request = { id: `request-${this.requests.length}`, command: submittedCommand };
    this.requests.push(request);
    void client.router
      .submit(request.id, {
        type: "command",
        subject: submittedCommand.ship,
        command: submittedCommand,
      })
      .then((result) => Object.assign(request, { result }));
  }

  resume(client) {
    client.incoming.resume();
    client.outgoing.resume();
  }

  fireNextTimers() {
    if (this.#timers.size === 0) return false;
    this.#nowMs = Math.min(...[...this.#timers].map(({ dueMs }) => dueMs));
    for (const timer of [...this.#timers].filter(({ dueMs }) => dueMs <= this.#nowMs)) {
      if (this.#timers.delete(timer)) timer.callback();
    }
    return true;
  }

  async deliver(count) {
    await flushMicrotasks();
    for (let index = 0; index < count && this.scheduler.count() > 0; index += 1) {
      await this.scheduler.waitNext(1);
      await flushMicrotasks();
    }
  }

  /** Ends all faults, and runs until no message or timer is left. */
  async drain() {
    this.#writesUntilVeto = -1;
    for (const client of this.server.clients) this.resume(client);
    for (let round = 0; round < 100; round += 1) {
      await this.deliver(MAX_DRAIN_STEPS);
      if (this.scheduler.count() > 0) break;
      if (!this.fireNextTimers()) return;
    }
    throw new Error("The clients did not stop sending messages");
  }
}

export async function runScenario(scenario, createTracker = () => new RevisionTracker()) {
  const simulation = new Simulation(scenario, createTracker);
  const firstIndex = scenario.startsWithoutGm ? FIRST_OWNER_INDEX : 0;
  for (let index = firstIndex; index <= RESTRICTED_PLAYER_INDEX; index += 1)
    simulation.connect(index);
  await simulation.drain();
  for (const scenarioStep of scenario.steps) {
    simulation.runStep(scenarioStep);
    await simulation.deliver(scenarioStep.deliveries);
  }
  await simulation.drain();
  // Only a GM can finish a GM's transaction.
  simulation.connect(0);
  await simulation.drain();
  return simulation;
}
