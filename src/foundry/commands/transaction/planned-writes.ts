/** Builds a transaction's writes from the results of the core. */
import * as v from "valibot";
import type { Fleet } from "../../../core/index.ts";
import { FleetSchema } from "../../../core/internal.ts";
import { getRevision, getRevisionSuffix, readStamp } from "../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import type { HitPointChange } from "../../documents/characters/hit-points.ts";
import {
  type Change,
  computeStateDifference,
  isEdit,
  getActorState,
} from "../../documents/actors/state-diff.ts";
import { createResourceKey, readResource, type ResourceKind, serializeState } from "./resources.ts";
import { createNextRevision } from "./revision.ts";
import type { PlannedWrite, Transaction } from "./types.ts";

/** The actors of a command, and the state that it starts from. */
export interface StartState {
  actors: readonly ModuleActor[];
  fleet: Fleet;
  /** What the actors store now. It differs from `fleet` when a card's command is undone or replayed. */
  storedFleet: Fleet;
  getStamp(actor: ModuleActor): string;
}

export interface StateWrites extends Pick<Transaction, "writes" | "reads"> {
  changes: Change[];
}

/**
 * Returns the writes that make `result` the actors' state. An actor that differs from `start` is stamped
 * with `cardId`. With no card its stamp stays, so that the last card keeps its buttons and its Undo.
 */
export function planStateWrites(
  transactionId: string,
  cardId: string | null,
  start: StartState,
  result: Fleet,
): StateWrites {
  const fleet = v.parse(FleetSchema, result);
  const planned: StateWrites = { writes: [], reads: {}, changes: [] };
  for (const actor of start.actors) {
    const { uuid } = actor;
    const [key, parent] = [createResourceKey("state", uuid), getRevision(actor)];
    const state = getActorState(fleet, uuid);
    const change = {
      uuid,
      stampBefore: start.getStamp(actor),
      ...computeStateDifference(getActorState(start.fleet, uuid), state),
    };
    planned.changes.push(change);
    const stamp = cardId && isEdit(change) ? cardId : change.stampBefore;
    const storedChange =
      start.fleet === start.storedFleet
        ? change
        : computeStateDifference(getActorState(start.storedFleet, uuid), state);
    // A transaction needs one write, or a second client could post its card again.
    const isOnlyWrite =
      cardId !== null && planned.writes.length === 0 && actor === start.actors.at(-1);
    if (!isEdit(storedChange) && stamp === readStamp(actor) && !isOnlyWrite) {
      planned.reads[key] = parent;
      continue;
    }
    planned.writes.push({
      key,
      parent,
      revision: createNextRevision(parent, transactionId + getRevisionSuffix(actor)),
      value: serializeState(stamp, state),
      rollback: { ...storedChange, uuid, stampBefore: readStamp(actor), after: {} },
    });
  }
  return planned;
}

/** Returns the write that gives a resource without a revision id its new `value`, if it needs one. */
export function planValueWrite(
  kind: Exclude<ResourceKind, "state">,
  id: string,
  value: string,
): PlannedWrite[] {
  const key = createResourceKey(kind, id);
  const parent = readResource(key)?.value;
  if (parent === undefined || parent === value) return [];
  return [{ key, parent, revision: value, value, rollback: null }];
}

export function planHitPointWrites(changes: readonly HitPointChange[]): PlannedWrite[] {
  return changes.flatMap(({ id, to }) => planValueWrite("hit-points", id, String(to)));
}
