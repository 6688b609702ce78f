/** Actors that are created for one command, and deleted if it is refused or undone. */
import * as v from "valibot";
import { MODULE } from "../../platform/ids.ts";
import { createActor } from "./create.ts";
import { getNotes, readStamp } from "./read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";

const LaunchedSchema = v.object({ name: v.string(), img: v.string() });
/** The name and image that an actor was created with. */
export type Launched = v.InferOutput<typeof LaunchedSchema>;

export interface NewActorData {
  name: string;
  img?: string | null | undefined;
  [field: string]: unknown;
}

/** Creates the actors in order. If one is refused, it deletes the others and returns none. */
export async function createCommandActors(
  actorData: readonly NewActorData[],
): Promise<ModuleActor[]> {
  const actors: ModuleActor[] = [];
  for (const data of actorData) {
    const flags = { [MODULE]: { launched: { name: data.name, img: data.img ?? "" } } };
    const actor = await createActor(foundry.utils.mergeObject({ flags }, data));
    if (!actor) {
      await deleteCommandActors(actors);
      return [];
    }
    actors.push(actor);
  }
  return actors;
}

/** A player who may create actors may still not delete them. */
export async function deleteCommandActors(actors: readonly ModuleActor[]): Promise<void> {
  if (game.user.isGM) await Promise.all(actors.map((actor) => actor.delete()));
}

/** Whether deleting `actor` would lose nothing that a user has added to it. */
export function isUnmodifiedSinceCreation(actor: ModuleActor): boolean {
  const launched = actor.getFlag(MODULE, "launched");
  return (
    v.is(LaunchedSchema, launched) &&
    launched.name === actor.name &&
    launched.img === actor.img &&
    readStamp(actor) === "" &&
    getNotes(actor) === "" &&
    !foundry.utils.getProperty(actor, "system.description") &&
    [...actor.items].length === 0 &&
    !game.scenes.contents.some(({ tokens }) =>
      tokens.contents.some(({ actorId }) => actorId === actor.id),
    )
  );
}
