/** Draws the viewed scene's lanes, and the ships on them that have no token. */
import { summarize } from "../../../core/index.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import type { Lane } from "../../documents/ports/lane-schema.ts";
import { parseMarket } from "../../documents/ports/port-pages.ts";
import { getPinnedPorts } from "../../documents/ports/port-pins.ts";
import { getPinnedLanes } from "../../documents/ports/scene-chart.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";
import { getShipTokensByUuid, getViewedScene } from "../../documents/tokens/tokens.ts";
import { isShip } from "../../platform/actor-lookup.ts";
import { CHALK, INK } from "../canvas/scene-geometry.ts";
import { isPortKnown } from "./port-knowledge.ts";

const GRAPHIC_NAME = "bluewater-lanes";
const [LANE_COLOR, HAZARD_COLOR] = [0xa8d8f0, 0xff9580];

let drawnKey = "";

/** Returns the nodes that a lane joins to `startId`, without passing another port. */
function findJoinedNodes(
  lanes: readonly Lane[],
  startId: string,
  portIds: ReadonlySet<string>,
): Set<string> {
  const nodeIds = new Set([startId]);
  for (const nodeId of nodeIds) {
    if (nodeId !== startId && portIds.has(nodeId)) continue;
    for (const { from, to } of lanes)
      if (from === nodeId || to === nodeId) nodeIds.add(from).add(to);
  }
  return nodeIds;
}

/** A player sees the lanes that lead from a port that they know to the next ports. */
function getVisibleLanes(scene: Scene.Implementation): Lane[] {
  const ports = getPinnedPorts(scene);
  const lanes = getPinnedLanes(scene, ports);
  if (game.user.isGM) return lanes;
  const portIds = new Set(ports.keys());
  const knownIds = [...ports].flatMap(([id, { page }]) =>
    isPortKnown(parseMarket(page.system.market)) ? [id] : [],
  );
  const junctionIds = knownIds.flatMap((id) => [
    ...findJoinedNodes(lanes, id, portIds).difference(portIds),
  ]);
  const nodeIds = new Set([...knownIds, ...junctionIds]);
  return lanes.filter(({ from, to }) => nodeIds.has(from) || nodeIds.has(to));
}

function getTokenlessShipPoints(scene: Scene.Implementation): Point[] {
  const tokens = getShipTokensByUuid(scene);
  return game.actors.contents.flatMap((actor) => {
    if (!isShip(actor) || tokens.has(actor.uuid) || !canObserveActor(game.user, actor)) return [];
    const fleet = loadFleetForActor(actor);
    const place = fleet.ok ? summarize(fleet.value, actor.uuid).place : undefined;
    return place?.scene === scene.id ? [{ x: place.x, y: place.y }] : [];
  });
}

export function drawLanes(): void {
  const scene = getViewedScene();
  if (!scene || !canvas.ready) return;
  const [lanes, shipPoints] = [getVisibleLanes(scene), getTokenlessShipPoints(scene)];
  const [previous, key] = [
    canvas.tokens?.getChildByName(GRAPHIC_NAME),
    JSON.stringify([lanes, shipPoints]),
  ];
  if (previous && key === drawnKey) return;
  drawnKey = key;
  previous?.destroy();
  const graphic = Object.assign(new PIXI.Graphics(), {
    name: GRAPHIC_NAME,
    eventMode: "none" as const,
  });
  const width = scene.grid.size / 8;
  for (const isOutline of [true, false]) {
    for (const { points, hazard } of lanes) {
      const color = hazard !== "none" && game.user.isGM ? HAZARD_COLOR : LANE_COLOR;
      graphic.lineStyle(isOutline ? 2 * width : width, isOutline ? INK : color, 0.85);
      points.forEach(({ x, y }, index) =>
        index === 0 ? graphic.moveTo(x, y) : graphic.lineTo(x, y),
      );
    }
  }
  for (const { x, y } of shipPoints) {
    const radius = 3 * width;
    graphic.lineStyle(width, INK).beginFill(CHALK);
    graphic.drawPolygon([x, y - radius, x + radius, y, x, y + radius, x - radius, y]).endFill();
  }
  canvas.tokens?.addChild(graphic);
}
