/** Maps resource keys to Foundry documents. A key is `<kind> <UUID or message id>`. */
import { getRevision, readStamp } from "../../documents/actors/read-state.ts";
import { findActorByUuid, findAnyActorByUuid } from "../../platform/actor-lookup.ts";
import { getCharacterStats } from "../../game-systems/character-access.ts";
import { MODULE } from "../../platform/ids.ts";
import type { Snapshot } from "./types.ts";
import { findPortPage } from "../../documents/ports/port-pages.ts";

export type ResourceKind = "state" | "hit-points" | "pose" | "card" | "market";

export interface TokenPose {
  x: number;
  y: number;
  rotation: number;
}

export function createResourceKey(kind: ResourceKind, id: string): string {
  return `${kind} ${id}`;
}

export function parseResourceKey(key: string): { kind: ResourceKind; id: string } {
  const [kind, id = ""] = key.split(" ");
  return { kind: kind as ResourceKind, id };
}

export function findToken(uuid: string): TokenDocument.Implementation | undefined {
  const [, sceneId = "", , tokenId = ""] = uuid.split(".");
  return game.scenes.get(sceneId)?.tokens.get(tokenId);
}

export function serializeState(stamp: string, state: object): string {
  return JSON.stringify({ stamp, state });
}

export function serializePose({ x, y, rotation }: TokenPose): string {
  return JSON.stringify({ x, y, rotation });
}

function readPlainValue(kind: ResourceKind, id: string): string | undefined {
  if (kind === "card") return game.messages.get(id)?.getFlag(MODULE, "card");
  if (kind === "market") return findPortPage(id)?.system.market;
  if (kind === "pose") {
    const token = findToken(id);
    // The token's own `x` and `y` lag while it is animated.
    return token && serializePose(token._source);
  }
  const character = findAnyActorByUuid(id);
  return character && getCharacterStats(character).hp?.toString();
}

export function readResource(key: string): Snapshot | undefined {
  const { kind, id } = parseResourceKey(key);
  if (kind !== "state") {
    const value = readPlainValue(kind, id);
    return value === undefined ? undefined : { revision: value, value };
  }
  const actor = findActorByUuid(id);
  if (!actor) return undefined;
  return {
    revision: getRevision(actor),
    value: serializeState(readStamp(actor), actor.system.state),
  };
}

/** Returns the actor that a resource belongs to. A card or a market belongs to none. */
export function findResourceActor(key: string): Actor.Implementation | undefined {
  const { kind, id } = parseResourceKey(key);
  if (kind === "market") return undefined;
  return kind === "pose" ? (findToken(id)?.actor ?? undefined) : findAnyActorByUuid(id);
}

export function canWriteResource(key: string): boolean {
  const { kind, id } = parseResourceKey(key);
  // A token on a deck may have no actor.
  if (kind === "pose" && game.user.isGM) return findToken(id) !== undefined;
  if (kind === "market") return findPortPage(id)?.isOwner ?? false;
  return (kind === "card" ? game.messages.get(id) : findResourceActor(key))?.isOwner ?? false;
}
