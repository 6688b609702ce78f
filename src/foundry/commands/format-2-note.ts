/** Migrates the note of an interrupted command that release 0.2.0 stored, by finishing the command. */
import * as v from "valibot";
import { PositionsSchema, createFailure } from "../../core/internal.ts";
import { loadFleet } from "../documents/fleet/load-fleet.ts";
import { readStamp } from "../documents/actors/read-state.ts";
import { findActorByUuid } from "../platform/actor-lookup.ts";
import { getBattlePoses } from "../documents/tokens/battle-movement.ts";
import { getRoutePoses, RoutePositionsSchema } from "../documents/tokens/route-movement.ts";
import { serializeCard } from "../documents/cards/card-storage.ts";
import { CardSchema } from "../documents/cards/card-schema.ts";
import { getHitPoints } from "../documents/characters/hit-points.ts";
import { ChangeSchema, revertChange, getActorState } from "../documents/actors/state-diff.ts";
import type { Plan } from "./request-executor.ts";
import type { Payload } from "./transaction/payload.ts";
import {
  planHitPointWrites,
  planStateWrites,
  planValueWrite,
} from "./transaction/planned-writes.ts";
import { planPoseWrites } from "./transaction/token-moves.ts";

const NoteSchema = v.object({
  writes: v.array(v.object({ ...ChangeSchema.entries, stamp: v.string() })),
  wounds: v.array(v.object({ id: v.string(), from: v.number(), to: v.number() })),
  worldTime: v.number(),
  sequel: v.object({
    id: v.string(),
    card: v.nullable(CardSchema),
    rewrites: v.boolean(),
    worldSeconds: v.number(),
    places: RoutePositionsSchema,
    moved: v.array(v.string()),
    positions: v.optional(PositionsSchema),
    scene: v.optional(v.string()),
  }),
});

/** A command that reached no actor is dropped, because its sender may have issued it again. */
export function planNoteMigration(transactionId: string, noteText: string): Plan {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), NoteSchema), noteText);
  if (!parsed.success) return createFailure("card-gone");
  const { writes: notedWrites, wounds, worldTime, sequel } = parsed.output;
  const stamps = new Map(notedWrites.map(({ uuid, stamp }) => [uuid, stamp]));
  const actors = notedWrites.flatMap(({ uuid, stamp, stampBefore }) => {
    const actor = findActorByUuid(uuid);
    return actor && [stamp, stampBefore].includes(readStamp(actor)) ? [actor] : [];
  });
  const stored = loadFleet(actors);
  if (!stored.ok) return stored;
  if (!actors.some((actor) => readStamp(actor) === stamps.get(actor.uuid)))
    return createFailure("moved-on");

  const fleet = structuredClone(stored.value);
  for (const { uuid, after, kept } of notedWrites)
    revertChange(getActorState(fleet, uuid), { before: after, kept });
  const getStamp = ({ uuid }: { uuid: string }): string => stamps.get(uuid) ?? "";
  const start = { actors, fleet, storedFleet: stored.value, getStamp };
  const { writes, reads } = planStateWrites(transactionId, sequel.id, start, fleet);
  const cardText = sequel.card && serializeCard(sequel.card);
  writes.push(
    ...planHitPointWrites(wounds.filter(({ id, from }) => getHitPoints(id) === from)),
    ...planPoseWrites({
      ...getRoutePoses(sequel.places),
      ...getBattlePoses(sequel.scene, sequel.moved, sequel.positions),
    }),
    ...(cardText && sequel.rewrites ? planValueWrite("card", sequel.id, cardText) : []),
  );
  const payload: Payload = {
    cardId: sequel.id,
    newCard: sequel.rewrites || game.messages.has(sequel.id) ? null : cardText,
    worldTime:
      game.time.worldTime === worldTime
        ? { from: worldTime, to: worldTime + sequel.worldSeconds }
        : undefined,
  };
  return { ok: true, value: { transaction: { writes, reads, payload } } };
}
