/** Finds the actors that a command reads or writes. */
import type { ActionDescriptor } from "../../core/index.ts";
import { includeEngagedShips, includeLinkedCrews } from "../documents/fleet/load-fleet.ts";
import { getObstacleShips, getSceneRoundShips } from "../documents/fleet/scene-ships.ts";
import { findActorByUuid, type ModuleActor } from "../platform/actor-lookup.ts";
import { getUnhiddenShips } from "../documents/tokens/positions.ts";
import { readCard } from "../documents/cards/card-schema.ts";
import { parseCharacterIds, findShipsCarrying } from "../documents/actors/characters.ts";
import type { CommandRequest } from "./protocol.ts";

/** A GM's time buttons on a card apply to the ships that the card's request named. */
export function getCompanyUuids(
  request: CommandRequest,
  descriptor: ActionDescriptor | undefined,
  user: User.Implementation,
): string[] | undefined {
  const message =
    request.card && user.isGM && descriptor?.passesTime && game.messages.get(request.card);
  return request.company
    ? [request.subject, ...request.company]
    : message
      ? readCard(message)?.company
      : undefined;
}

/** Every actor that the command may touch. */
export function collectActors(
  subject: ModuleActor,
  request: CommandRequest,
  descriptor: ActionDescriptor | undefined,
): ModuleActor[] {
  const named = [request.command["target"], request.command["crew"], ...(request.company ?? [])];
  const inView = descriptor?.includesVisibleShips ? getUnhiddenShips(request.scene) : [];
  const actors = [subject, ...named.flatMap((uuid) => findActorByUuid(uuid) ?? []), ...inView];
  // A character who comes aboard leaves any other ship.
  actors.push(...findShipsCarrying(parseCharacterIds(request.command["characters"])));
  if (descriptor?.passesTime) {
    actors.push(...getSceneRoundShips(request.scene, includeEngagedShips(actors)));
  }
  const includesEngagedShips = descriptor?.passesTime || descriptor?.includesEngagedShips;
  return includeLinkedCrews([
    ...(includesEngagedShips ? includeEngagedShips(actors) : actors),
    ...getObstacleShips(request.scene, subject, findActorByUuid(request.command["target"])),
  ]);
}
