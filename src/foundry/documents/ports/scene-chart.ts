/** Builds the campaign API's chart from a scene's pins and lanes. */
import type { Chart } from "../../../campaign/index.ts";
import type { Lane } from "./lane-schema.ts";
import { readLanes } from "./lane-store.ts";
import { readPortDetails } from "./port-pages.ts";
import { getPinnedPorts, type PinnedPort } from "./port-pins.ts";

/** Returns the scene's lanes with each end at its port's pin, which the GM may have moved. */
export function getPinnedLanes(
  scene: Scene.Implementation,
  ports: ReadonlyMap<string, PinnedPort>,
): Lane[] {
  return readLanes(scene).map((lane) => {
    const points = [...lane.points];
    const [from, to] = [ports.get(lane.from), ports.get(lane.to)];
    if (from) points[0] = { x: from.x, y: from.y };
    if (to) points[points.length - 1] = { x: to.x, y: to.y };
    return Object.assign({}, lane, { points });
  });
}

/**
 * A chart lane's `encounterTableId` is the JSON of the lane's `encounterTable` and `climate`, because
 * `findRoute` starts a new leg wherever that id changes.
 */
export function buildSceneChart(scene: Scene.Implementation, milesPerPixel: number): Chart {
  const ports = getPinnedPorts(scene);
  return {
    name: scene.name,
    sceneId: scene.id ?? "",
    imageSize: null,
    milesPerPixel,
    ports: [...ports].flatMap(([id, { page, x, y }]) => {
      const size = readPortDetails(page)?.size;
      return size ? [{ id, name: page.name, size, x, y }] : [];
    }),
    lanes: getPinnedLanes(scene, ports).map((lane) => {
      const { encounterTable, climate } = lane;
      return Object.assign(lane, { encounterTableId: JSON.stringify({ encounterTable, climate }) });
    }),
  };
}
