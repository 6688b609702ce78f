/** Sends each request to one executor, redirects it if that client is silent, and serves requests. */
import { BoundedMap } from "../platform/bounded-map.ts";
import { LeaderElection } from "./election/leader-election.ts";
import type { Packet, Request, Reply } from "./protocol.ts";
import { createFailure } from "../../core/internal.ts";
import { FAILOVER_TIMEOUT_MS, type StartTimer } from "./transaction/types.ts";

export const REPLY_TIMEOUT_MS = 15_000;
const MAX_TRACKED_REQUESTS = 1000;
/** After one of these failures, an earlier executor may still commit the request. */
const WRITE_FAILURE_CODES = new Set([
  "not-saved",
  "card-not-saved",
  "token-not-moved",
  "half-saved",
  "write-conflict",
  "failed",
]);

export interface RouterEnvironment {
  clientId: string;
  userId: string;
  /** Higher for a client that connected later. */
  priority: number;
  isGm(userId: string): boolean;
  getActiveGmId(): string | undefined;
  /** Sends a packet to every other client. */
  emit(packet: Packet): void;
  startTimer: StartTimer;
  /** Resolves to `undefined` if `isAssigned` becomes false before the request is committed. */
  execute(
    requestId: string,
    request: Request,
    userId: string,
    isAssigned: () => boolean,
  ): Promise<Reply | undefined>;
  findCommittedResult(requestId: string, request: Request): Reply | undefined;
}

interface OutgoingRequest {
  id: string;
  request: Request;
  executorId?: string | undefined;
  wasRedirected: boolean;
  resolve(result: Reply): void;
  cancelFailoverTimer?: () => void;
  cancelReplyTimer: () => void;
}

export class RequestRouter {
  readonly #environment: RouterEnvironment;
  readonly #election = new LeaderElection();
  readonly #outgoingRequests = new Map<string, OutgoingRequest>();
  /** By request id, the executor that its sender named last. */
  readonly #executorIds = new BoundedMap<string, string>(MAX_TRACKED_REQUESTS);
  #priority: number;

  constructor(environment: RouterEnvironment) {
    this.#environment = environment;
    this.#priority = environment.priority;
  }

  connect(): void {
    this.#environment.emit({ kind: "hello" });
    this.#announce();
  }

  isLeader(): boolean {
    const leader = this.#election.getLeader(this.#environment.getActiveGmId());
    return leader?.clientId === this.#environment.clientId;
  }

  /** Resolves to a "no-answer" refusal if the outcome is unknown. The same `id` can then be sent again. */
  submit(id: string, request: Request): Promise<Reply> {
    const { promise, resolve } = Promise.withResolvers<Reply>();
    const outgoing: OutgoingRequest = {
      id,
      request,
      resolve,
      wasRedirected: this.#executorIds.has(id),
      cancelReplyTimer: this.#environment.startTimer(() => {
        // This client's own execution always ends with a result.
        if (outgoing.executorId === this.#environment.clientId) return;
        this.#settle(outgoing, this.#findCommittedResult(outgoing) ?? createFailure("no-answer"));
      }, REPLY_TIMEOUT_MS),
    };
    this.#outgoingRequests.set(id, outgoing);
    this.#route(outgoing);
    return promise;
  }

  /** `senderId` must be the user that the server names, never one that the packet claims. */
  receive(packet: Exclude<Packet, { kind: "log" }>, senderId: string): void {
    if (packet.kind === "hello") return this.#announce();
    if (packet.kind === "request") return this.#receiveRequest(packet, senderId);
    if (!this.#environment.isGm(senderId)) return undefined;
    if (packet.kind === "reply") return this.#receiveReply(packet);
    this.#election.addCandidate(senderId, packet);
    return this.#rerouteOrphanedRequests();
  }

  handleUserDisconnected(userId: string): void {
    this.#election.removeUser(userId);
    this.#rerouteOrphanedRequests();
  }

  #announce(): void {
    const { clientId, userId } = this.#environment;
    if (!this.#environment.isGm(userId)) return;
    const announcement = { clientId, priority: this.#priority };
    this.#election.addCandidate(userId, announcement);
    this.#environment.emit({ kind: "announcement", ...announcement });
  }

  /** With no GM online, each client executes its own requests. */
  #chooseExecutorId(excludedClientId?: string): string | undefined {
    const activeGmId = this.#environment.getActiveGmId();
    if (activeGmId === undefined) return this.#environment.clientId;
    return this.#election.getLeader(activeGmId, excludedClientId)?.clientId;
  }

  #route(outgoing: OutgoingRequest, unresponsiveId?: string): void {
    const { id, request } = outgoing;
    const committedResult = this.#findCommittedResult(outgoing);
    if (committedResult) return this.#settle(outgoing, committedResult);
    const executorId = this.#chooseExecutorId(unresponsiveId);
    if (executorId === undefined) return undefined;
    outgoing.wasRedirected ||= outgoing.executorId !== undefined;
    outgoing.executorId = executorId;
    outgoing.cancelFailoverTimer?.();
    const packet = { kind: "request", id, request, executorId, unresponsiveId } as const;
    const isLocal = executorId === this.#environment.clientId;
    if (!isLocal || outgoing.wasRedirected) this.#environment.emit(packet);
    if (!isLocal) {
      outgoing.cancelFailoverTimer = this.#environment.startTimer(
        () => this.#route(outgoing, executorId),
        FAILOVER_TIMEOUT_MS,
      );
    }
    return this.#receiveRequest(packet, this.#environment.userId);
  }

  #rerouteOrphanedRequests(): void {
    for (const outgoing of this.#outgoingRequests.values()) {
      const { executorId = "" } = outgoing;
      const isLocal = executorId === this.#environment.clientId;
      if (!isLocal && !this.#election.hasCandidate(executorId)) this.#route(outgoing);
    }
  }

  #receiveRequest(packet: Extract<Packet, { kind: "request" }>, senderId: string): void {
    const { id, executorId, unresponsiveId } = packet;
    const { clientId } = this.#environment;
    this.#executorIds.set(id, executorId);
    if (unresponsiveId === clientId) {
      // The user is probably working in the client that took over, so that one keeps the lead.
      this.#priority = this.#election.getLowestPriority() - 1;
      this.#announce();
    } else if (unresponsiveId) {
      this.#election.markUnresponsive(unresponsiveId);
    }
    if (executorId === clientId) void this.#serve(packet, senderId);
  }

  async #serve(
    { id, request }: Extract<Packet, { kind: "request" }>,
    senderId: string,
  ): Promise<void> {
    const { clientId, userId } = this.#environment;
    const isAssigned = (): boolean => this.#executorIds.get(id) === clientId;
    const result = await this.#environment.execute(id, request, senderId, isAssigned);
    if (!result) return;
    const reply = { kind: "reply", id, executorId: clientId, result } as const;
    if (senderId === userId && this.#outgoingRequests.has(id)) this.#receiveReply(reply);
    else this.#environment.emit(reply);
  }

  #receiveReply({ id, executorId, result }: Extract<Packet, { kind: "reply" }>): void {
    const outgoing = this.#outgoingRequests.get(id);
    if (!outgoing) return;
    if (result.ok) return this.#settle(outgoing, result);
    if (executorId !== outgoing.executorId) return;
    const isInDoubt = outgoing.wasRedirected && WRITE_FAILURE_CODES.has(result.reason.code);
    const refusal = isInDoubt ? createFailure("no-answer") : result;
    this.#settle(outgoing, this.#findCommittedResult(outgoing) ?? refusal);
  }

  #findCommittedResult({ id, request }: OutgoingRequest): Reply | undefined {
    return this.#environment.findCommittedResult(id, request);
  }

  #settle(outgoing: OutgoingRequest, result: Reply): void {
    outgoing.cancelFailoverTimer?.();
    outgoing.cancelReplyTimer();
    this.#outgoingRequests.delete(outgoing.id);
    outgoing.resolve(result);
  }
}
