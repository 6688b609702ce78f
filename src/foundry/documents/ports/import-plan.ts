/** Compares an imported chart with a scene's ports and lanes. It calls no Foundry API. */
import type { Chart, Point } from "../../../campaign/index.ts";
import { DEFAULT_LANE_SETTINGS, type Lane, type LaneNetwork } from "./lane-schema.ts";
import type { PortDetails } from "./port-pages.ts";

export type PortSource = NonNullable<PortDetails["source"]>;

export interface ExistingPort {
  uuid: string;
  name: string;
  details: PortDetails;
  /** Absent if the port has no pin on the scene. */
  position?: Point | undefined;
}

export interface PortImportPlan {
  created: PortSource[];
  updated: ExistingPort[];
  /** The ports of earlier imports that get a pin on this scene, which has not had them. */
  pinned: (Point & { uuid: string })[];
}

/** Returns `chart` in the coordinates of `bounds`, with ids that no other map's import can have. */
export function fitChart(chart: Chart, bounds: Point & { width: number; height: number }): Chart {
  const { width, height } = chart.imageSize ?? bounds;
  const [scaleX, scaleY] = [bounds.width / width, bounds.height / height];
  const fitPoint = ({ x, y }: Point): Point => ({
    x: Math.round(bounds.x + x * scaleX),
    y: Math.round(bounds.y + y * scaleY),
  });
  const getKey = (id: string): string => getKeyPrefix(chart) + id;
  return {
    ...chart,
    milesPerPixel: chart.milesPerPixel / Math.sqrt(scaleX * scaleY),
    ports: chart.ports.map((port) => ({ ...port, ...fitPoint(port), id: getKey(port.id) })),
    lanes: chart.lanes.map((lane) => ({
      ...lane,
      id: getKey(lane.id),
      from: getKey(lane.from),
      to: getKey(lane.to),
      points: lane.points.map(fitPoint),
    })),
  };
}

function getKeyPrefix({ sourceId, name }: Chart): string {
  return `${(sourceId ?? name).slice(0, 40)}/`;
}

/** A three-way merge: each value follows the import unless the GM has changed it. */
function mergePort(port: ExistingPort, previous: PortSource, source: PortSource): ExistingPort {
  const { position, details } = port;
  const isUnmoved = position?.x === previous.x && position.y === previous.y;
  return {
    uuid: port.uuid,
    name: port.name === previous.name ? source.name : port.name,
    details: {
      ...details,
      size: details.size === previous.size ? source.size : details.size,
      source,
    },
    position: isUnmoved ? { x: source.x, y: source.y } : position,
  };
}

export function planPortImport(
  chart: Chart,
  existingPorts: readonly ExistingPort[],
  { importedIds }: LaneNetwork,
  fallbackName: string,
): PortImportPlan {
  const portsByKey = new Map(existingPorts.map((port) => [port.details.source?.key, port]));
  const importedKeys = new Set(importedIds);
  const plan: PortImportPlan = { created: [], updated: [], pinned: [] };
  for (const { id: key, name, size, x, y } of chart.ports) {
    const source = { key, name: name.trim() || fallbackName, size, x, y };
    const port = portsByKey.get(key);
    const previous = port?.details.source;
    if (!port || !previous) {
      if (!importedKeys.has(key)) plan.created.push(source);
      continue;
    }
    if (!port.position && !importedKeys.has(key)) plan.pinned.push({ uuid: port.uuid, x, y });
    if (JSON.stringify(previous) !== JSON.stringify(source))
      plan.updated.push(mergePort(port, previous, source));
  }
  return plan;
}

function hasDefaultSettings(lane: Lane): boolean {
  return Object.entries(DEFAULT_LANE_SETTINGS).every(
    ([key, value]) => Reflect.get(lane, key) === value,
  );
}

/** An imported lane keeps its settings. One that the map no longer has is dropped unless it was edited. */
export function mergeLanes(
  chart: Chart,
  network: LaneNetwork,
  uuidsByKey: ReadonlyMap<string | undefined, string>,
): LaneNetwork {
  const lanesById = new Map(network.lanes.map((lane) => [lane.id, lane]));
  const importedKeys = new Set(network.importedIds);
  const chartLaneIds = new Set(chart.lanes.map(({ id }) => id));
  const importedLanes = chart.lanes.flatMap(({ id, from, to, points }): Lane[] => {
    const lane = lanesById.get(id);
    if (!lane && importedKeys.has(id)) return [];
    const ends = { from: uuidsByKey.get(from) ?? from, to: uuidsByKey.get(to) ?? to };
    return [{ ...DEFAULT_LANE_SETTINGS, ...lane, id, ...ends, points, isImported: true }];
  });
  const otherLanes = network.lanes.filter((lane) => {
    if (chartLaneIds.has(lane.id)) return false;
    const isObsolete =
      lane.isImported && lane.id.startsWith(getKeyPrefix(chart)) && hasDefaultSettings(lane);
    // The GM did not delete it, so a later export may bring it back.
    if (isObsolete) importedKeys.delete(lane.id);
    return !isObsolete;
  });
  for (const { id } of [...chart.ports, ...chart.lanes]) importedKeys.add(id);
  return { ...network, lanes: [...otherLanes, ...importedLanes], importedIds: [...importedKeys] };
}
