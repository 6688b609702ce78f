/** A network of ports and lanes as plain JSON, from a map import or from a caller's documents. */
import { PORTS } from "../core/engine/port-state.ts";
import { HAZARDS, WATERS } from "../core/rules/voyage/state.ts";
import { CAMPAIGN_LIMITS, checkLimit, createFailure, type Failure } from "./result.ts";

/** Pixels east and south of the origin. */
export interface Point {
  x: number;
  y: number;
}

export type PortSize = (typeof PORTS)[number];

export interface ChartPort extends Point {
  id: string;
  name: string;
  size: PortSize;
  population?: number;
}

/** A polyline that is usable in both directions. */
export interface ChartLane {
  id: string;
  /** A port id. Any other string is a junction, which joins the lanes that share it. */
  from: string;
  to: string;
  /** At least two points, from `from` to `to`, including both ends. */
  points: Point[];
  waters: (typeof WATERS)[number];
  hazard: (typeof HAZARDS)[number];
  encounterTableId: string | null;
}

export interface Chart {
  name: string;
  /** Identifies the imported map across exports, if the export has an id. */
  sourceId?: string;
  /** The scene whose coordinates the points use. It is copied to each leg's `plot.scene`. */
  sceneId?: string;
  /** The image size in pixels, or `null` if unknown. */
  imageSize: { width: number; height: number } | null;
  milesPerPixel: number;
  ports: ChartPort[];
  lanes: ChartLane[];
}

export function getDistance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

function isValidLane(lane: ChartLane | undefined): boolean {
  return (
    typeof lane?.from === "string" &&
    typeof lane.to === "string" &&
    WATERS.includes(lane.waters) &&
    HAZARDS.includes(lane.hazard) &&
    Array.isArray(lane.points) &&
    lane.points.length >= 2 &&
    lane.points.every((point) => Number.isFinite(point?.x) && Number.isFinite(point?.y))
  );
}

/** Runs before every search, so it checks in place: a schema parse would copy every point. */
export function checkChart(chart: Chart): Failure | undefined {
  const createChartFailure = (path: string): Failure =>
    createFailure("invalid-chart", `chart.${path} is missing or invalid.`, { path });
  if (!Array.isArray(chart?.ports)) return createChartFailure("ports");
  if (!Array.isArray(chart.lanes)) return createChartFailure("lanes");
  if (!Number.isFinite(chart.milesPerPixel) || chart.milesPerPixel <= 0) {
    return createChartFailure("milesPerPixel");
  }
  const limitFailure = checkLimit(chart.ports.length, CAMPAIGN_LIMITS.portCount, "ports");
  if (limitFailure) return limitFailure;
  const portIndex = chart.ports.findIndex(
    (port) => typeof port?.id !== "string" || !PORTS.includes(port.size),
  );
  if (portIndex >= 0) return createChartFailure(`ports[${portIndex}]`);
  const laneIndex = chart.lanes.findIndex((lane) => !isValidLane(lane));
  return laneIndex >= 0 ? createChartFailure(`lanes[${laneIndex}]`) : undefined;
}
