import { lookUpVessel, type Outline } from "../../../core/internal.ts";
import { getTokenSize, DEFAULT_GRID_FEET } from "../../documents/actors/actor-data.ts";
import { readShip } from "../../documents/actors/read-state.ts";
import { isShip } from "../../platform/actor-lookup.ts";
import {
  getTokenCentre,
  getTokenCorner,
  getTokenHalfSize,
  type Size,
} from "../../documents/tokens/tokens.ts";
import { getFeetPerGridSpace } from "../../documents/tokens/units.ts";

/** Returns the ship's size in grid spaces. Hexagon rows overlap, so more of them are needed. */
export function getTokenSizeOnScene(
  scene: Scene.Implementation,
  token: TokenDocument.Implementation,
  outline: Outline,
): Size {
  const size = getTokenSize(outline, getFeetPerGridSpace(scene) ?? Infinity);
  const { x, y } = getTokenHalfSize(token, size);
  const scaleSpaces = (spaces: number, half: number): number =>
    Math.round((spaces ** 2 * scene.grid.size) / half) / 2;
  return { width: scaleSpaces(size.width, x), height: scaleSpaces(size.height, y) };
}

/**
 * Sizes a new token to its scene's grid, centred on the drop point. On a scene in miles or unknown
 * units it occupies one space. A size that the GM chose is kept.
 */
export function scaleToScene(token: TokenDocument.Implementation): void {
  const stored = token.actor && isShip(token.actor) ? readShip(token.actor) : undefined;
  if (!stored?.ok || !token.parent) return;
  const { book, vessel } = lookUpVessel(`${stored.value.book}/${stored.value.vessel}`);
  const defaultSize = getTokenSize(vessel.outline, DEFAULT_GRID_FEET);
  if (token.width !== defaultSize.width || token.height !== defaultSize.height) return;
  const size = getTokenSizeOnScene(token.parent, token, book.design.getOutline(stored.value));
  token.updateSource({ ...size, ...getTokenCorner(getTokenCentre(token), token, size) });
}
