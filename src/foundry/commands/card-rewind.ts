/** Reconstructs the state and token poses from before a card's command. */
import * as v from "valibot";
import { validateState, type Result, FleetSchema, createFailure } from "../../core/internal.ts";
import { loadFleet } from "../documents/fleet/load-fleet.ts";
import { readStamp } from "../documents/actors/read-state.ts";
import { findActorByUuid } from "../platform/actor-lookup.ts";
import { getBattlePoses } from "../documents/tokens/battle-movement.ts";
import type { Card } from "../documents/cards/card-schema.ts";
import {
  type Change,
  isEdit,
  revertChange,
  getActorState,
} from "../documents/actors/state-diff.ts";
import type { StartState } from "./transaction/planned-writes.ts";
import { getChangedPoses, type TokenPoses } from "./transaction/token-moves.ts";

/** Whether each of these actors still has the stamp that the card's command left on it. */
export function areStampsCurrent(id: string, changes: readonly Change[]): boolean {
  return changes.every((change) => {
    const actor = findActorByUuid(change.uuid);
    return actor && readStamp(actor) === (isEdit(change) ? id : change.stampBefore);
  });
}

/** Returns the actors as the card's command found them, provided that no later card has changed them. */
export function rewindActors(cardId: string, changes: readonly Change[]): Result<StartState> {
  if (changes.some(({ uuid }) => !findActorByUuid(uuid))) return createFailure("actor-gone");
  if (!areStampsCurrent(cardId, changes)) return createFailure("moved-on");
  const actors = changes.flatMap(({ uuid }) => findActorByUuid(uuid) ?? []);
  const current = loadFleet(actors);
  if (!current.ok) return current;
  const storedFleet = v.parse(FleetSchema, current.value);
  for (const change of changes) revertChange(getActorState(current.value, change.uuid), change);
  // A card from an older release holds fields in that release's format, which the schema migrates.
  const rewound = validateState(FleetSchema, current.value);
  if (!rewound.ok) return createFailure("moved-on");
  const stamps = new Map(changes.map(({ uuid, stampBefore }) => [uuid, stampBefore]));
  const getStamp = ({ uuid }: { uuid: string }): string => stamps.get(uuid) ?? "";
  return { ok: true, value: { actors, fleet: rewound.value, storedFleet, getStamp } };
}

/** A card of format 1 or 2 has no `previousPoses`, so they are derived from the ships' positions. */
export function getPosesBefore(card: Card, { storedFleet, fleet }: StartState): TokenPoses {
  return (
    card.previousPoses ?? {
      ...getChangedPoses(storedFleet, fleet, undefined),
      ...getBattlePoses(card.scene, card.moved, card.positions),
    }
  );
}
