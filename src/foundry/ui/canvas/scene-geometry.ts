/** The scene in view, and points and bearings on it. */
import { findActorByUuid, isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { ensureFeetPerGridSpace } from "../common/scene-scale.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";

/** Overlays use a light line on a dark outline, for contrast on any map. */
export const [INK, CHALK] = [0x1c2b36, 0xffe9a8];

export interface Chart {
  scene: Scene.Implementation;
  feetInAPixel: number;
}

/** Returns the GM's viewed scene and its scale, or warns and returns nothing. */
export async function getViewedChart(ship: ModuleActor): Promise<Chart | void> {
  if (!game.user.isGM) return showWarning(localize("reason.gm-only"));
  if (!isShip(ship) || !findActorByUuid(ship.uuid))
    return showWarning(localize("scene.not-a-ship"));
  const scene = getViewedScene();
  if (!scene) return showWarning(localize("scene.none"));
  const feet = await ensureFeetPerGridSpace(scene, "miles");
  if (feet && canvas.scene === scene) return { scene, feetInAPixel: feet / scene.grid.size };
}

export function getPixelDistance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Compass degrees, with north at the top of the scene. */
export function getCanvasBearing(from: Point, to: Point): number {
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}
