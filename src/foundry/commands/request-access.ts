/** Reads from the documents what `authorizeCommand` needs to decide a request. */
import type { ActionDescriptor, Refusal } from "../../core/index.ts";
import { includeLinkedCrews } from "../documents/fleet/load-fleet.ts";
import { readShip } from "../documents/actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../platform/actor-lookup.ts";
import { parseCharacterIds } from "../documents/actors/characters.ts";
import type { CommandRequest } from "./protocol.ts";
import { authorizeCommand } from "./authorize.ts";
import { createPrincipal } from "./principal.ts";

export function authorizeRequest(
  user: User.Implementation,
  { command, company, newActors = [], newTokens, tokenPoses }: CommandRequest,
  subject: ModuleActor,
  descriptor: ActionDescriptor | undefined,
): Refusal | undefined {
  const stored = readShip(subject);
  // Taking a crew requires ownership of that crew, and of the ship that it leaves.
  const crew = findActorByUuid(command["crew"]);
  const otherActors = [
    ...includeLinkedCrews(crew ? [crew] : []),
    ...newActors.flatMap((uuid) => findActorByUuid(uuid) ?? []),
  ];
  return authorizeCommand(createPrincipal(user), {
    subject: { uuid: subject.uuid, party: stored.ok ? stored.value.party : [] },
    command,
    descriptor,
    characterUuids: parseCharacterIds(command["characters"]),
    otherActorUuids: otherActors.map(({ uuid }) => uuid),
    hasGmOnlyFields: company !== undefined || newTokens !== undefined || tokenPoses !== undefined,
  });
}
