/** The `DocumentStore` of a Foundry client. Its writes are in the chunk that loads on first use. */
import * as v from "valibot";
import { loadFleet } from "../documents/fleet/load-fleet.ts";
import { findActorByUuid } from "../platform/actor-lookup.ts";
import { loadCommandChunk } from "./command-chunk-loader.ts";
import { ChangeSchema, revertChange, getActorState } from "../documents/actors/state-diff.ts";
import { appendLogEntry } from "./log-store.ts";
import {
  canWriteResource,
  parseResourceKey,
  readResource,
  serializeState,
} from "./transaction/resources.ts";
import type { DocumentStore } from "./transaction/types.ts";

function getPreviousValue(key: string, parent: string, rollback: unknown): string | undefined {
  const { kind, id } = parseResourceKey(key);
  if (kind !== "state") return parent;
  const actor = findActorByUuid(id);
  const fleet = actor && loadFleet([actor]);
  const change = v.safeParse(ChangeSchema, rollback);
  if (!fleet?.ok || !change.success) return undefined;
  const state = getActorState(fleet.value, id);
  revertChange(state, change.output);
  return serializeState(change.output.stampBefore, state);
}

export const foundryStore: DocumentStore = {
  get userId(): string {
    return game.user.id ?? "";
  },
  read: readResource,
  canWrite: canWriteResource,
  getPreviousValue,
  appendLog: appendLogEntry,
  // A GM's transaction may move world time or create documents, which a player cannot do.
  canFinish: ({ userId, writes }) =>
    game.user.isGM ||
    (!game.users.get(userId)?.isGM && Object.keys(writes).every(canWriteResource)),
  write: async (writes, tag) => (await loadCommandChunk()).writeResources(writes, tag),
  writeTransaction: async (...parameters) =>
    (await loadCommandChunk()).writeTransaction(...parameters),
  applyPayload: async (record, closing) => (await loadCommandChunk()).applyPayload(record, closing),
  deleteCard: async (record) => (await loadCommandChunk()).deleteCard(record),
};
