/** Moves the tokens on a deck after a user has dragged or rotated the ship's token. */
import { isShip } from "../../platform/actor-lookup.ts";
import { getTeleportOptions } from "../../platform/compatibility.ts";
import { MODULE } from "../../platform/ids.ts";
import { getDeckTokenPoses } from "./deck-tokens.ts";
import type { Point } from "./token-geometry.ts";
import type { Size } from "./tokens.ts";
import { getCombatFeetPerPixel } from "./units.ts";

export interface TokenPlacement extends Point, Size {
  rotation: number;
}

export interface TokenMove {
  token: TokenDocument.Implementation;
  from: TokenPlacement;
  to: TokenPlacement;
  userId: string;
  /** Equal for the moves of one update operation. */
  operationIndex: number;
}

function getOffset({ from, to }: TokenMove): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Whether the user moved `move.token` together with the ship. Snapping can differ between the two. */
function isJointTranslation(move: TokenMove, shipMove: TokenMove, gridPixels: number): boolean {
  const [offset, shipOffset] = [getOffset(move), getOffset(shipMove)];
  if (offset.x === 0 && offset.y === 0) return false;
  if (move.operationIndex === shipMove.operationIndex) return true;
  return Math.hypot(offset.x - shipOffset.x, offset.y - shipOffset.y) < gridPixels / 2;
}

/** `moves` are one user's: an operation that moved ships, and the moves just before it. */
export async function moveDeckTokens(moves: readonly TokenMove[]): Promise<void> {
  const shipMoves = moves.filter(
    ({ token, from, to }) =>
      isShip(token.actor) && from.width === to.width && from.height === to.height,
  );
  const [firstMove] = shipMoves;
  const scene = firstMove?.token.parent;
  if (!firstMove || !scene || !getCombatFeetPerPixel(scene)) return;
  const shipPoses = Object.fromEntries(shipMoves.map(({ token, to }) => [token.uuid, to]));
  const startPoses = Object.fromEntries(shipMoves.map(({ token, from }) => [token.uuid, from]));
  const movedUuids = new Set<string>();
  for (const move of moves.filter(({ token }) => !isShip(token.actor))) {
    const { uuid, _source: source } = move.token;
    if (shipMoves.some((shipMove) => isJointTranslation(move, shipMove, scene.grid.size))) {
      movedUuids.add(uuid);
    } else if (move.operationIndex === firstMove.operationIndex) {
      // A token that was rotated together with the ship has turned, but has yet to move.
      startPoses[uuid] = { ...move.from, x: source.x, y: source.y };
    }
  }
  const poses = getDeckTokenPoses(scene, shipPoses, startPoses);
  const updates = scene.tokens.contents.flatMap(({ id, uuid, actor }) =>
    id && uuid in poses && !movedUuids.has(uuid) && (game.user.isGM || actor?.isOwner)
      ? [{ _id: id, ...poses[uuid] }]
      : [],
  );
  if (updates.length === 0) return;
  const options = { ...getTeleportOptions(updates), [MODULE]: "deck" };
  await scene.updateEmbeddedDocuments("Token", updates, options as object);
}
