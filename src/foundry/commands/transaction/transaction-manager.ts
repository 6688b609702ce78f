/** Commits transactions, restores what an invalid write overwrote, and finishes other clients' work. */
import { BoundedMap } from "../../platform/bounded-map.ts";
import type { RevisionTracker } from "./revision-tracker.ts";
import {
  type DocumentStore,
  FAILOVER_TIMEOUT_MS,
  type LogEntry,
  type Snapshot,
  type StartTimer,
  type Transaction,
  type TransactionRecord,
  type WriteTag,
} from "./types.ts";

const MAX_OPEN_RECORDS = 100;
/** Another invalid write can arrive during a restore, and a hook can veto one. */
const MAX_RESTORE_ATTEMPTS = 4;

export type CommitOutcome =
  | { status: "committed" }
  /** Another transaction came first. Nothing of this one remains, and it can be planned again. */
  | { status: "conflict" }
  /** A write was vetoed or rejected, and nothing remains. `keys` has the writes that did not arrive. */
  | { status: "not-saved"; keys: string[] }
  /** A resource holds an invalid write that this client could not restore. */
  | { status: "not-restored" }
  /** A resource belongs to a committed transaction that this client may not finish. */
  | { status: "unfinished" };

export class TransactionManager {
  readonly #tracker: RevisionTracker;
  readonly #store: DocumentStore;
  readonly #startTimer: StartTimer;
  readonly #openRecords = new BoundedMap<string, TransactionRecord>(MAX_OPEN_RECORDS);
  #lastTask: Promise<unknown> = Promise.resolve();
  #cancelRecoveryTimer: (() => void) | undefined;

  constructor(tracker: RevisionTracker, store: DocumentStore, startTimer: StartTimer) {
    this.#tracker = tracker;
    this.#store = store;
    this.#startTimer = startTimer;
  }

  /** Runs `task` after all earlier tasks of this client, so that each reads what the last one wrote. */
  runExclusively<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTask.then(task);
    this.#lastTask = result.catch(() => undefined);
    return result;
  }

  observeWrite(key: string, snapshot: Snapshot, tag?: WriteTag): void {
    this.#tracker.observeWrite(key, snapshot, tag);
    if (tag) this.#restartRecoveryTimer();
  }

  observeLogEntry(entry: LogEntry): void {
    if (entry.kind === "finished") this.#openRecords.delete(entry.id);
    else this.#openRecords.set(entry.record.tag.id, entry.record);
    this.#restartRecoveryTimer();
  }

  /** Infers the status of a transaction that was open when this client connected. */
  loadRecord(record: TransactionRecord): void {
    const { tag, writes } = record;
    const { arrived = [], missing = [] } = Object.groupBy(Object.keys(writes), (key) => {
      const revision = this.#store.read(key)?.revision;
      // A game system may have clamped hit points, so any change to a plain value counts.
      const hasArrived =
        this.#store.read(key)?.value === revision
          ? revision !== tag.parents[key] || revision === writes[key]?.revision
          : revision === writes[key]?.revision;
      return hasArrived ? "arrived" : "missing";
    });
    if (missing.length === 0) this.#tracker.markCommitted(tag);
    else if (this.#store.canFinish(record)) void this.#store.deleteCard(record);
    for (const key of missing.length > 0 ? arrived : []) {
      const [revision = "", stored] = [tag.parents[key], this.#store.read(key)];
      const value = this.#store.getPreviousValue(key, revision, writes[key]?.rollback);
      if (!stored || value === undefined || stored.revision !== writes[key]?.revision) continue;
      this.#tracker.track(key, { revision, value });
      this.#tracker.observeWrite(key, stored, tag);
    }
    this.observeLogEntry({ kind: "started", record });
  }

  /** Restores dirty resources and closes open records. Call it inside `runExclusively`. */
  async recover(): Promise<void> {
    await this.#restoreDirtyResources();
    for (const record of this.#getClosableRecords()) {
      if (this.#openRecords.has(record.tag.id)) await this.#closeRecord(record, false);
    }
    await this.#restoreDirtyResources();
  }

  scheduleRecovery(): void {
    if (!this.#needsRecovery()) return;
    this.runExclusively(() => this.recover()).catch((error: unknown) => console.error(error));
  }

  /** Call it inside `runExclusively`. `transactionId` must be new for each attempt. */
  async commit(
    transactionId: string,
    requestId: string,
    transaction: Transaction,
  ): Promise<CommitOutcome> {
    const keys = transaction.writes.map(({ key }) => key);
    const usedKeys = [...keys, ...Object.keys(transaction.reads)];
    if (usedKeys.some((key) => this.#tracker.isDirty(key))) return { status: "conflict" };
    if (this.#isHeldByUnfinishedRecord(keys)) return { status: "unfinished" };

    const record = createRecord(transactionId, requestId, this.#store.userId, transaction);
    this.#openRecords.set(transactionId, record);
    // The socket preserves message order, so the record need not be acknowledged before the writes.
    const recordSent = this.#store.appendLog({ kind: "started", record });
    const hasAnyWriteArrived = (): boolean => this.#tracker.getStatus(transactionId) !== undefined;
    await this.#store.writeTransaction(transaction.writes, record, hasAnyWriteArrived);
    await recordSent;
    const status = this.#tracker.getStatus(transactionId);
    const missingKeys = keys.filter((key) => !this.#tracker.hasWriteArrived(transactionId, key));
    if (status !== "committed") await this.#restoreDirtyResources();
    if (status !== "committed" && keys.some((key) => this.#tracker.isDirty(key))) {
      await this.#store.deleteCard(record);
      return { status: "not-restored" };
    }
    await this.#closeRecord(record, true);
    if (status === "committed") return { status };
    if (status === "aborted" || missingKeys.length === 0) return { status: "conflict" };
    return { status: "not-saved", keys: missingKeys };
  }

  async #closeRecord(record: TransactionRecord, isWriter: boolean): Promise<void> {
    const { id } = record.tag;
    if (this.#tracker.getStatus(id) === "committed") {
      const isFinishedElsewhere = (): boolean => !this.#openRecords.has(id);
      await this.#store.applyPayload(record, { isWriter, isFinishedElsewhere });
    } else {
      await this.#store.deleteCard(record);
    }
    this.#openRecords.delete(id);
    void this.#store.appendLog({ kind: "finished", id });
  }

  async #restoreDirtyResources(): Promise<void> {
    for (let attempt = 0; attempt < MAX_RESTORE_ATTEMPTS; attempt += 1) {
      const restores = this.#tracker.getRestores().filter(({ key }) => this.#store.canWrite(key));
      if (restores.length === 0) return;
      const replaces = Object.fromEntries(restores.map((entry) => [entry.key, entry.replaces]));
      await this.#store.write(restores, { kind: "restore", replaces });
    }
  }

  /** A record whose writes have not all arrived stays open: its writer may only be slow. */
  #getClosableRecords(): TransactionRecord[] {
    return [...this.#openRecords.values()].filter((record) => {
      const status = this.#tracker.getStatus(record.tag.id);
      const isRolledBack =
        status === "aborted" &&
        !Object.keys(record.writes).some((key) => this.#tracker.isDirty(key));
      return (status === "committed" || isRolledBack) && this.#store.canFinish(record);
    });
  }

  #isHeldByUnfinishedRecord(keys: readonly string[]): boolean {
    return [...this.#openRecords.values()].some(
      (record) =>
        this.#tracker.getStatus(record.tag.id) === "committed" &&
        !this.#store.canFinish(record) &&
        keys.some((key) => key in record.writes),
    );
  }

  #needsRecovery(): boolean {
    return (
      this.#tracker.getRestores().some(({ key }) => this.#store.canWrite(key)) ||
      this.#getClosableRecords().length > 0
    );
  }

  /** The writer normally does the recovery itself. Other clients act once it has been silent. */
  #restartRecoveryTimer(): void {
    this.#cancelRecoveryTimer?.();
    this.#cancelRecoveryTimer = this.#startTimer(
      () => this.scheduleRecovery(),
      FAILOVER_TIMEOUT_MS,
    );
  }
}

function createRecord(
  id: string,
  requestId: string,
  userId: string,
  { writes, reads, payload }: Transaction,
): TransactionRecord {
  const parents = Object.fromEntries(writes.map(({ key, parent }) => [key, parent]));
  const recordedWrites = writes.map(({ key, revision, rollback }) => [
    key,
    // A single write cannot be left incomplete, so it needs no rollback data.
    { revision, rollback: writes.length > 1 ? rollback : null },
  ]);
  return {
    userId,
    tag: { kind: "transaction", id, requestId, parents, reads },
    writes: Object.fromEntries(recordedWrites) as TransactionRecord["writes"],
    payload,
  };
}
