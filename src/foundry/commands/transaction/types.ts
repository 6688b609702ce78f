/** The data of a transaction, and the store that it is written to. Nothing here calls Foundry. */
import * as v from "valibot";

/**
 * The stored value of one resource: a ship's or crew's state, a character's hit points, a card,
 * a port's market or a token's pose. A state has a revision id of its own. For any other resource,
 * `revision` equals `value`.
 */
export interface Snapshot {
  revision: string;
  value: string;
}

export interface ResourceWrite extends Snapshot {
  key: string;
}

const RevisionsSchema = v.record(v.string(), v.string());

const TransactionTagSchema = v.object({
  kind: v.literal("transaction"),
  id: v.string(),
  requestId: v.string(),
  /** By resource key, the revision that each write was computed from. */
  parents: RevisionsSchema,
  /** By resource key, the revision of each resource that was only read. */
  reads: RevisionsSchema,
});
export type TransactionTag = v.InferOutput<typeof TransactionTagSchema>;

/** Sent with each write, so that every client can decide whether the write is valid. */
export const WriteTagSchema = v.variant("kind", [
  TransactionTagSchema,
  /** `replaces` lists, by resource key, the invalid revisions that the restore overwrites. */
  v.object({ kind: v.literal("restore"), replaces: v.record(v.string(), v.array(v.string())) }),
]);
export type WriteTag = v.InferOutput<typeof WriteTagSchema>;

/** What another client needs in order to finish or roll back a transaction whose writer has left. */
export const TransactionRecordSchema = v.object({
  userId: v.string(),
  tag: TransactionTagSchema,
  /** By resource key, the new revision and the store's data for `getPreviousValue`. */
  writes: v.record(v.string(), v.object({ revision: v.string(), rollback: v.unknown() })),
  /** The card, the world time and the documents to create or delete. Only the store interprets it. */
  payload: v.unknown(),
});
export type TransactionRecord = v.InferOutput<typeof TransactionRecordSchema>;

export const LogEntrySchema = v.variant("kind", [
  v.object({ kind: v.literal("started"), record: TransactionRecordSchema }),
  v.object({ kind: v.literal("finished"), id: v.string() }),
]);
export type LogEntry = v.InferOutput<typeof LogEntrySchema>;

export interface PlannedWrite extends ResourceWrite {
  parent: string;
  rollback: unknown;
}

/** All the document writes of one request. */
export interface Transaction {
  writes: PlannedWrite[];
  reads: Record<string, string>;
  payload: unknown;
}

/** The circumstances in which a client applies a committed transaction's payload. */
export interface Closing {
  isWriter: boolean;
  isFinishedElsewhere(): boolean;
}

/** The documents of one client. A write resolves once the server has answered, even if it was vetoed. */
export interface DocumentStore {
  readonly userId: string;
  read(key: string): Snapshot | undefined;
  canWrite(key: string): boolean;
  write(writes: readonly ResourceWrite[], tag: WriteTag): Promise<void>;
  /** Like `write`, and may create the record's card in the same round trip. */
  writeTransaction(
    writes: readonly ResourceWrite[],
    record: TransactionRecord,
    hasAnyWriteArrived: () => boolean,
  ): Promise<void>;
  /** Returns the value that `key` had before the write that `rollback` describes. */
  getPreviousValue(key: string, parent: string, rollback: unknown): string | undefined;
  /** Whether this client has the permissions to finish the record. */
  canFinish(record: TransactionRecord): boolean;
  /** Creates the card and applies the rest of the payload. A second call changes nothing. */
  applyPayload(record: TransactionRecord, closing: Closing): Promise<void>;
  deleteCard(record: TransactionRecord): Promise<void>;
  /** Sends the entry to the other clients. It never rejects. */
  appendLog(entry: LogEntry): Promise<void>;
}

/** Calls `callback` after `delayMs`, and returns a function that cancels the call. */
export type StartTimer = (callback: () => void, delayMs: number) => () => void;

/** How long a client may be silent before another client takes over its work. */
export const FAILOVER_TIMEOUT_MS = 3000;

export const DocumentId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

export const NewTokenSchema = v.object({
  sceneId: DocumentId,
  data: v.looseObject({ _id: DocumentId }),
});
