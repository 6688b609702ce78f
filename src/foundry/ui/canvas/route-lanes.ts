/** Keeps a plotted route as lanes, and tells the ship which ports it joins. */
import { readShip } from "../../documents/actors/read-state.ts";
import {
  createNextPortInputs,
  createPresentPortInputs,
} from "../../documents/ports/fleet-ports.ts";
import type { Lane } from "../../documents/ports/lane-schema.ts";
import { updateLaneNetwork } from "../../documents/ports/lane-store.ts";
import { createPlottedLanes, type PlottedLeg } from "../../documents/ports/plotted-lanes.ts";
import { findNearestPort, getPinnedPorts } from "../../documents/ports/port-pins.ts";
import type { PortPage } from "../../documents/ports/port-pages.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { submitCommand } from "../common/action-click.ts";

/** Equal for two lanes along the same points, in either direction. */
function getShapeKey({ points }: Lane): string {
  return [points, points.toReversed()]
    .map((line) => JSON.stringify(line))
    .toSorted()
    .join();
}

/** A waypoint within one grid space of a pin is at that port. */
export async function saveRouteAsLanes(
  ship: ModuleActor,
  scene: Scene.Implementation,
  legs: readonly PlottedLeg[],
): Promise<void> {
  const ports = [...getPinnedPorts(scene).values()];
  const findPage = (point: Point | undefined): PortPage | undefined =>
    point && findNearestPort(ports, point, scene.grid.size)?.page;
  const lanes = createPlottedLanes(legs, (point) => findPage(point)?.uuid, foundry.utils.randomID);
  if (lanes.length > 0) {
    await updateLaneNetwork(scene, (network) => {
      const shapeKeys = new Set(network.lanes.map(getShapeKey));
      const isKnown = lanes.every((lane) => shapeKeys.has(getShapeKey(lane)));
      return isKnown ? network : { ...network, lanes: [...network.lanes, ...lanes] };
    });
  }
  const stored = readShip(ship);
  if (!stored.ok || !("port" in stored.value)) return;
  const [start, end] = [findPage(legs[0]?.plot.from), findPage(legs.at(-1)?.plot.to)];
  const inputs = {
    ...(start && stored.value.inPort && createPresentPortInputs(start)),
    // A route that ends elsewhere no longer leads to the ship's next port.
    ...((end ?? stored.value.port?.nextId) && createNextPortInputs(end)),
  };
  if (Object.keys(inputs).length > 0) await submitCommand(ship, { action: "name-port", ...inputs });
}
