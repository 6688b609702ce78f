/** A ship's plotted route, drawn on each observer's own canvas. Nothing is stored on the scene. */
import { summarize } from "../../../core/index.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { findActorByUuid, isShip } from "../../platform/actor-lookup.ts";
import { waitForCardRender } from "../../platform/render-delay.ts";
import { CHALK, INK } from "./scene-geometry.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";

export interface LineSegment {
  from: Point;
  to: Point;
}

/** Replaces the graphic called `name`. */
export function drawLine(name: string, segments: readonly LineSegment[]): void {
  canvas.tokens?.getChildByName(name)?.destroy();
  if (segments.length === 0 || !canvas.scene) return;
  const line = new PIXI.Graphics();
  Object.assign(line, { name, eventMode: "none" });
  const width = canvas.scene.grid.size / 8;
  for (const [color, weight] of [
    [INK, 2 * width],
    [CHALK, width],
  ] as const) {
    for (const { from, to } of segments) {
      line.lineStyle(weight, color).moveTo(from.x, from.y).lineTo(to.x, to.y);
      line
        .lineStyle(0)
        .beginFill(color)
        .drawCircle(to.x, to.y, width + weight / 2)
        .endFill();
    }
  }
  canvas.tokens?.addChild(line);
}

function getRouteSegments(uuid: string): LineSegment[] {
  const ship = findActorByUuid(uuid);
  const fleet =
    ship && isShip(ship) && canObserveActor(game.user, ship) ? loadFleetForActor(ship) : undefined;
  const route = fleet?.ok ? summarize(fleet.value, uuid).route : undefined;
  if (!route || route.sailed) return [];
  return route.legs.flatMap(({ plot }) => (plot && plot.scene === canvas.scene?.id ? [plot] : []));
}

export async function drawRoute(actor: Actor.Implementation | null): Promise<void> {
  if (!actor || !isShip(actor)) return;
  const { uuid } = actor;
  await waitForCardRender();
  if (canvas.ready) drawLine(`bluewater-route ${uuid}`, getRouteSegments(uuid));
}

export function drawRoutes(): void {
  const tokenActors = canvas.tokens?.placeables.map(({ actor }) => actor) ?? [];
  for (const actor of new Set([...game.actors, ...tokenActors])) void drawRoute(actor);
}
