/** Detects the moves of a ship's token that no command made, so that its deck's tokens can follow. */
import { getRouter } from "../commands/client.ts";
import type { TokenMove, TokenPlacement } from "../documents/tokens/manual-moves.ts";
import { isShip } from "../platform/actor-lookup.ts";
import { MODULE } from "../platform/ids.ts";
import { loadChunk } from "../platform/lazy-load.ts";

type SceneToken = TokenDocument.Implementation;

/** Tokens that are dragged together through waypoints are updated separately, within this interval. */
const JOINT_MOVE_INTERVAL_MS = 500;

/** `updateToken` gives no previous values, so every client keeps them. */
const placements = new WeakMap<SceneToken, TokenPlacement>();
/** How many updates this client has sent and not yet received. One user may have several clients. */
const pendingUpdateCounts = new WeakMap<SceneToken, number>();
let recentMoves: (TokenMove & { timeMs: number; isLocal: boolean })[] = [];
let operationIndex = 0;
/** Each ship's move starts from where the previous one left the deck's tokens. */
let queue: Promise<void> = Promise.resolve();

function recordPlacement(token: SceneToken): TokenPlacement {
  const { x, y, rotation, width, height } = token._source;
  const placement = { x, y, rotation, width, height };
  placements.set(token, placement);
  return placement;
}

/** A player cannot move other users' tokens, so the leader does that while a GM is online. */
async function isResponsibleClient(userId: string, isLocal: boolean): Promise<boolean> {
  if (game.users.get(userId)?.isGM || !game.users.activeGM) return isLocal;
  return (await getRouter()).isLeader();
}

/** Runs after all the hooks of one operation, which Foundry calls in one task. */
function finishOperation(index: number): void {
  if (index !== operationIndex) return;
  operationIndex += 1;
  const shipMove = recentMoves.find(({ token }) => isShip(token.actor));
  if (!shipMove) return;
  const moves = recentMoves.filter(({ userId }) => userId === shipMove.userId);
  recentMoves = [];
  const hasOtherTokens = shipMove.token.parent?.tokens.find(({ actor }) => !isShip(actor));
  if (!hasOtherTokens) return;
  queue = queue
    .then(async () => {
      if (!(await isResponsibleClient(shipMove.userId, shipMove.isLocal))) return;
      const chunk = await loadChunk(import("../documents/tokens/manual-moves.ts"));
      await chunk.moveDeckTokens(moves);
    })
    .catch(console.error);
}

function handleTokenUpdate(token: SceneToken, options: object, userId: string): void {
  const [from, to] = [placements.get(token), recordPlacement(token)];
  const pendingCount = pendingUpdateCounts.get(token) ?? 0;
  const isLocal = userId === game.user.id && pendingCount > 0;
  if (isLocal) pendingUpdateCounts.set(token, pendingCount - 1);
  // The module's own writes are tagged, and already include the deck's tokens.
  if (!from || MODULE in options || JSON.stringify(from) === JSON.stringify(to)) return;
  const move = { token, from, to, userId, operationIndex, timeMs: Date.now(), isLocal };
  recentMoves = recentMoves.filter(({ timeMs }) => move.timeMs - timeMs < JOINT_MOVE_INTERVAL_MS);
  recentMoves.push(move);
  queueMicrotask(() => finishOperation(move.operationIndex));
}

export function watchDeckMoves(): void {
  for (const scene of game.scenes) for (const token of scene.tokens) recordPlacement(token);
  Hooks.on("createScene", ({ tokens }) => {
    for (const token of tokens) recordPlacement(token);
  });
  Hooks.on("createToken", (token) => void recordPlacement(token));
  Hooks.on("preUpdateToken", (token) => {
    pendingUpdateCounts.set(token, (pendingUpdateCounts.get(token) ?? 0) + 1);
  });
  Hooks.on("updateToken", (token, _changes, options, userId) =>
    handleTokenUpdate(token, options, userId),
  );
}
