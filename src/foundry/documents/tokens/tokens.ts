/** Which token stands for a ship, and where it is. */
import { isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import type { Point } from "./token-geometry.ts";

export type ShipToken = TokenDocument.Implementation & { actor: ModuleActor };

export interface Size {
  width: number;
  height: number;
}

export function getViewedScene(): Scene.Implementation | undefined {
  return (canvas.ready && canvas.scene) || undefined;
}

export function getShipTokens(
  ship: ModuleActor,
  scene: Scene.Implementation,
): TokenDocument.Implementation[] {
  return scene.tokens.filter(({ actor }) => actor?.uuid === ship.uuid);
}

/** Only a user's own client knows what their vision reaches. Any client knows what is hidden. */
function isInSight(token: TokenDocument.Implementation, user: User.Implementation): boolean {
  return user.isGM || (!token.hidden && (!user.isSelf || token.object?.isVisible !== false));
}

/**
 * One token for each ship that the user can see, by actor UUID. Of several it is the newest that is
 * not hidden, so that every client chooses the same one.
 */
export function getShipTokensByUuid(
  scene: Scene.Implementation | undefined,
  user: User.Implementation = game.user,
): Map<string, ShipToken> {
  const tokensByUuid = new Map<string, ShipToken>();
  for (const token of scene?.tokens.filter(({ actor }) => isShip(actor)) ?? []) {
    const { uuid } = (token as ShipToken).actor;
    if (!token.hidden || tokensByUuid.get(uuid)?.hidden !== false)
      tokensByUuid.set(uuid, token as ShipToken);
  }
  return new Map([...tokensByUuid].filter(([, token]) => isInSight(token, user)));
}

export function getSelectedShipUuids(): Set<string> {
  const selected = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  return new Set(selected.flatMap(({ actor }) => (actor && isShip(actor) ? [actor.uuid] : [])));
}

/** Reads `_source`, because the token's own position lags while it is animated. */
export function getTokenCentre(token: TokenDocument.Implementation): Point {
  const { x, y } = token.getCenterPoint(token._source as never);
  return { x, y };
}

/** How far a token's centre is from its corner. On a hex grid only Foundry can compute it. */
export function getTokenHalfSize(
  token: TokenDocument.Implementation,
  size: Size = token._source,
): Point {
  const { width, height } = size;
  return token.getCenterPoint({ x: 0, y: 0, elevation: 0, width, height });
}

/** A token's top left corner, if it is to be centred on `centre`. */
export function getTokenCorner(
  centre: Point,
  token: TokenDocument.Implementation,
  size?: Size,
): Point {
  const { x, y } = getTokenHalfSize(token, size);
  return { x: Math.round(centre.x - x), y: Math.round(centre.y - y) };
}
