/**
 * Decides which writes are valid. Foundry has no compare-and-swap, so a write that was delayed
 * overwrites newer data. Every client receives all writes in the server's order and applies the rules
 * below, so all agree on the committed value of each resource, and any of them can restore it.
 */
import { BoundedMap } from "../../platform/bounded-map.ts";
import { getRevisionNumber } from "./revision.ts";
import type { ResourceWrite, Snapshot, TransactionTag, WriteTag } from "./types.ts";

const MAX_TRANSACTIONS = 1000;
/** Two clients that disagree would restore in turn for ever, so one of them yields after this many. */
const MAX_REJECTED_RESTORES = 16;

export type TransactionStatus = "pending" | "committed" | "aborted";

interface TrackedTransaction {
  tag: TransactionTag;
  status: TransactionStatus;
  arrivedKeys: Set<string>;
}

interface Resource {
  committed: Snapshot;
  stored: Snapshot;
  /** The transaction that wrote `stored`, while its other writes have yet to arrive. */
  pending?: TrackedTransaction | undefined;
  /** The revisions that have been stored since the resource last held `committed`. */
  invalidRevisions: Set<string>;
  /** False while `committed` is only what this client found when it connected. */
  verified: boolean;
  rejectedRestoreCount: number;
}

export interface Restore extends ResourceWrite {
  replaces: string[];
}

function isSameSnapshot(first: Snapshot, second: Snapshot): boolean {
  return first.revision === second.revision && first.value === second.value;
}

function createResource(snapshot: Snapshot): Resource {
  return {
    committed: snapshot,
    stored: snapshot,
    invalidRevisions: new Set(),
    verified: false,
    rejectedRestoreCount: 0,
  };
}

function acceptStoredValue(resource: Resource): void {
  resource.committed = resource.stored;
  resource.pending = undefined;
  resource.verified = true;
  resource.rejectedRestoreCount = 0;
}

export class RevisionTracker {
  readonly #resources = new Map<string, Resource>();
  readonly #dirtyKeys = new Set<string>();
  readonly #transactions = new BoundedMap<string, TrackedTransaction>(MAX_TRANSACTIONS);
  readonly #committedIdsByRequest = new BoundedMap<string, string>(MAX_TRANSACTIONS);

  /** Starts to track `key` at the value that this client has loaded. */
  track(key: string, snapshot: Snapshot): void {
    this.#resources.set(key, createResource(snapshot));
    this.#dirtyKeys.delete(key);
  }

  isTracked(key: string): boolean {
    return this.#resources.has(key);
  }

  untrack(key: string): void {
    this.#resources.delete(key);
    this.#dirtyKeys.delete(key);
  }

  /** Records a write that the server has applied. A write without a tag is another module's or a user's. */
  observeWrite(key: string, snapshot: Snapshot, tag?: WriteTag): void {
    // A resource is untracked only if no write to it has arrived, so the writer's parent is right.
    const parent = tag?.kind === "transaction" ? tag.parents[key] : undefined;
    const initial = parent === undefined ? snapshot : { revision: parent, value: parent };
    const resource = this.#resources.get(key) ?? createResource(initial);
    this.#resources.set(key, resource);
    if (!tag && isSameSnapshot(resource.stored, snapshot)) return;

    if (resource.pending?.status === "pending" && !isTagOf(tag, resource.pending)) {
      resource.pending.status = "aborted";
    }
    resource.pending = undefined;
    resource.stored = snapshot;
    if (tag?.kind === "transaction") this.#observeTransactionWrite(key, resource, tag);
    else if (!tag || acceptsRestore(resource, tag.replaces[key] ?? [])) acceptStoredValue(resource);
    this.#updateDirtyState(key, resource);
  }

  /** Records a transaction that was committed before this client connected. */
  markCommitted(tag: TransactionTag): void {
    this.#transactions.set(tag.id, { tag, status: "committed", arrivedKeys: new Set() });
    this.#committedIdsByRequest.set(tag.requestId, tag.id);
  }

  /** Returns `undefined` if none of the transaction's writes has arrived. */
  getStatus(transactionId: string): TransactionStatus | undefined {
    return this.#transactions.get(transactionId)?.status;
  }

  hasWriteArrived(transactionId: string, key: string): boolean {
    return this.#transactions.get(transactionId)?.arrivedKeys.has(key) ?? false;
  }

  findCommittedTransactionId(requestId: string): string | undefined {
    return this.#committedIdsByRequest.get(requestId);
  }

  /** Whether the stored value of `key` differs from its committed value. */
  isDirty(key: string): boolean {
    return this.#dirtyKeys.has(key);
  }

  /** Returns the writes that would give every dirty resource its committed value. */
  getRestores(): Restore[] {
    return [...this.#dirtyKeys].flatMap((key) => {
      const resource = this.#resources.get(key);
      if (!resource) return [];
      return [{ key, ...resource.committed, replaces: [...resource.invalidRevisions] }];
    });
  }

  #updateDirtyState(key: string, resource: Resource): void {
    if (isSameSnapshot(resource.stored, resource.committed)) {
      resource.invalidRevisions.clear();
      this.#dirtyKeys.delete(key);
    } else {
      resource.invalidRevisions.add(resource.stored.revision);
      this.#dirtyKeys.add(key);
    }
  }

  #observeTransactionWrite(key: string, resource: Resource, tag: TransactionTag): void {
    const transaction = this.#transactions.get(tag.id) ?? {
      tag,
      status: "pending",
      arrivedKeys: new Set<string>(),
    };
    this.#transactions.set(tag.id, transaction);
    transaction.arrivedKeys.add(key);
    if (transaction.status !== "pending") return;
    if (!this.#isCurrentRevision(key, tag.parents[key] ?? "")) {
      transaction.status = "aborted";
      return;
    }
    resource.pending = transaction;
    if (transaction.arrivedKeys.size === Object.keys(tag.parents).length) {
      this.#decideTransaction(transaction);
    }
  }

  #decideTransaction(transaction: TrackedTransaction): void {
    const { id, requestId, reads } = transaction.tag;
    const isValid =
      !this.#committedIdsByRequest.has(requestId) &&
      Object.entries(reads).every(([key, revision]) => this.#isCurrentRevision(key, revision));
    transaction.status = isValid ? "committed" : "aborted";
    if (!isValid) return;
    this.#committedIdsByRequest.set(requestId, id);
    for (const key of transaction.arrivedKeys) {
      const resource = this.#resources.get(key);
      if (!resource) continue;
      acceptStoredValue(resource);
      this.#updateDirtyState(key, resource);
    }
  }

  /** A higher revision number means that this client missed a write while it was disconnected. */
  #isCurrentRevision(key: string, revision: string): boolean {
    const committed = this.#resources.get(key)?.committed.revision ?? revision;
    return revision === committed || getRevisionNumber(revision) > getRevisionNumber(committed);
  }
}

function isTagOf(tag: WriteTag | undefined, transaction: TrackedTransaction): boolean {
  return tag?.kind === "transaction" && tag.id === transaction.tag.id;
}

/** A restore changes the committed value only if this client missed a write, or loaded an invalid one. */
function acceptsRestore(resource: Resource, replacedRevisions: readonly string[]): boolean {
  const { stored, committed, verified } = resource;
  if (isSameSnapshot(stored, committed)) return false;
  resource.rejectedRestoreCount += 1;
  if (resource.rejectedRestoreCount > MAX_REJECTED_RESTORES) return true;
  const numberDifference =
    getRevisionNumber(stored.revision) - getRevisionNumber(committed.revision);
  if (numberDifference > 0) return true;
  const isSibling = numberDifference === 0 && getRevisionNumber(stored.revision) > 0;
  return replacedRevisions.includes(committed.revision) && (isSibling || !verified);
}
