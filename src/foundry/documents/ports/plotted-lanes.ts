/** Converts a plotted route to lanes. It calls no Foundry API. */
import type { Point } from "../tokens/token-geometry.ts";
import { DEFAULT_LANE_SETTINGS, type Lane } from "./lane-schema.ts";

export interface PlottedLeg {
  waters: Lane["waters"];
  plot: { from: Point; to: Point };
}

/**
 * Returns one lane for each run of legs with the same waters between two ports. Legs before the first
 * port and after the last are dropped. `findPortId` returns the port at a waypoint, if any.
 */
export function createPlottedLanes(
  legs: readonly PlottedLeg[],
  findPortId: (point: Point) => string | undefined,
  createId: () => string,
): Lane[] {
  const lanes: Lane[] = [];
  let startPortId = legs[0] && findPortId(legs[0].plot.from);
  let pendingLanes: Lane[] = [];
  for (const { waters, plot } of legs) {
    let lane = pendingLanes.at(-1);
    if (lane?.waters !== waters) {
      const ends = { from: lane?.to ?? startPortId ?? "", to: `junction-${createId()}` };
      lane = {
        ...DEFAULT_LANE_SETTINGS,
        id: createId(),
        ...ends,
        points: [plot.from],
        waters,
        isImported: false,
      };
      pendingLanes.push(lane);
    }
    lane.points.push(plot.to);
    const portId = findPortId(plot.to);
    if (portId === undefined || portId === startPortId) continue;
    lane.to = portId;
    if (startPortId !== undefined) lanes.push(...pendingLanes);
    [startPortId, pendingLanes] = [portId, []];
  }
  return lanes;
}
