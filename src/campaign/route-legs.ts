/** Converts a sequence of lanes to the straight legs that `lay-route` accepts. */
import FlatQueue from "flatqueue";
import { MAX_ROUTE_MILES, MAX_LEGS } from "../core/rules/voyage/route.ts";
import { COMPASS } from "../core/rules/voyage/wind.ts";
import { type Chart, type ChartLane, getDistance, type Point } from "./chart.ts";
import { createFailure, type Result } from "./result.ts";

export interface RouteOptions {
  /** Lower it for a ship under way: `lay-route` counts the legs already sailed. */
  maxLegCount?: number;
  /** Set to `false` for Bhakashal, whose legs have no `hazard` input. */
  includeHazards?: boolean;
}

export interface RouteLeg {
  miles: number;
  waters: ChartLane["waters"];
  heading: (typeof COMPASS)[number] | "none";
  hazard?: ChartLane["hazard"];
  plot: { scene: string; from: Point; to: Point };
}

/** Data about a leg that is not an input of `lay-route`. */
export interface LegSource {
  encounterTableId: string | null;
}

export interface RouteLegs {
  miles: number;
  legs: RouteLeg[];
  /** One element for each element of `legs`. */
  legSources: LegSource[];
}

interface Vertex extends Point {
  /** Tenths of a mile along the lanes from the origin. Rounding cumulatively keeps the total exact. */
  tenths: number;
  /** The lane that leads to this vertex. */
  lane: ChartLane;
  hazard: ChartLane["hazard"];
}

const TOLERANCE_MILES = 0.5;

/** Returns vertices with strictly increasing `tenths`, so that no leg is shorter than 0.1 miles. */
function listVertices(
  lanes: readonly ChartLane[],
  milesPerPixel: number,
  includeHazards: boolean,
): Vertex[] {
  const vertices: Vertex[] = [];
  let distancePixels = 0;
  for (const lane of lanes) {
    for (const [index, point] of lane.points.entries()) {
      distancePixels += getDistance(lane.points[index - 1] ?? point, point);
      const tenths = Math.round(10 * distancePixels * milesPerPixel);
      if (tenths === vertices.at(-1)?.tenths) continue;
      vertices.push({ x: point.x, y: point.y, tenths, lane, hazard: "none" });
    }
    const lastVertex = vertices.at(-1);
    if (lastVertex && includeHazards && lane.hazard !== "none") lastVertex.hazard = lane.hazard;
  }
  return vertices;
}

function getSegmentDistance(point: Point, from: Point, to: Point): number {
  const deltaX = to.x - from.x;
  const deltaY = to.y - from.y;
  const dotProduct = (point.x - from.x) * deltaX + (point.y - from.y) * deltaY;
  const fraction = Math.min(1, Math.max(0, dotProduct / (deltaX ** 2 + deltaY ** 2 || 1)));
  return getDistance(point, { x: from.x + fraction * deltaX, y: from.y + fraction * deltaY });
}

/** Douglas-Peucker simplification, largest deviation first, up to `maxVertexCount` indexes. */
function selectIndexes(
  vertices: readonly Vertex[],
  requiredIndexes: readonly number[],
  maxVertexCount: number,
  tolerancePixels: number,
): Set<number> {
  const queue = new FlatQueue<{ start: number; split: number; end: number }>();
  const enqueueRange = (start: number, end: number): void => {
    const [from, to] = [vertices[start], vertices[end]];
    let [split, maxDeviation] = [start, tolerancePixels];
    for (let index = start + 1; index < end; index++) {
      const vertex = vertices[index];
      const deviation = vertex && from && to ? getSegmentDistance(vertex, from, to) : 0;
      if (deviation > maxDeviation) [split, maxDeviation] = [index, deviation];
    }
    if (split > start) queue.push({ start, split, end }, -maxDeviation);
  };
  requiredIndexes.forEach((end, index) => enqueueRange(requiredIndexes[index - 1] ?? end, end));
  const indexes = new Set(requiredIndexes);
  for (let range = queue.pop(); range && indexes.size < maxVertexCount; range = queue.pop()) {
    indexes.add(range.split);
    enqueueRange(range.start, range.split);
    enqueueRange(range.split, range.end);
  }
  return indexes;
}

function createLeg(from: Vertex, to: Vertex, scene: string): RouteLeg {
  const octant = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return {
    miles: (to.tenths - from.tenths) / 10,
    waters: to.lane.waters,
    heading: COMPASS.at(octant) ?? "none",
    ...(to.hazard !== "none" && { hazard: to.hazard }),
    plot: { scene, from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } },
  };
}

/** `lanes` must be in sailing order, with their points in sailing direction. */
export function buildLegs(
  chart: Chart,
  lanes: readonly ChartLane[],
  { maxLegCount = MAX_LEGS, includeHazards = true }: RouteOptions,
): Result<RouteLegs> {
  const vertices = listVertices(lanes, chart.milesPerPixel, includeHazards);
  const miles = (vertices.at(-1)?.tenths ?? 0) / 10;
  if (miles > MAX_ROUTE_MILES) {
    const message = `The route is ${miles} miles long; the limit is ${MAX_ROUTE_MILES}.`;
    return createFailure("route-too-long", message, { miles, max: MAX_ROUTE_MILES });
  }
  const requiredIndexes = vertices.flatMap(({ lane, hazard }, index) => {
    const nextLane = vertices[index + 1]?.lane;
    const isUniform =
      lane.waters === nextLane?.waters && lane.encounterTableId === nextLane.encounterTableId;
    return index === 0 || hazard !== "none" || !isUniform ? [index] : [];
  });
  const [count, max] = [requiredIndexes.length - 1, Math.min(maxLegCount, MAX_LEGS)];
  if (count > max) {
    const message = `The route's waters, hazards and encounter tables need ${count} legs; the limit is ${max}. Choose a nearer port.`;
    return createFailure("too-many-legs", message, { count, max });
  }
  const indexes = selectIndexes(
    vertices,
    requiredIndexes,
    max + 1,
    TOLERANCE_MILES / chart.milesPerPixel,
  );
  const selectedVertices = vertices.filter((_vertex, index) => indexes.has(index));
  const legEnds = selectedVertices.slice(1);
  return {
    ok: true,
    miles,
    legs: legEnds.map((to, index) =>
      createLeg(selectedVertices[index] ?? to, to, chart.sceneId ?? ""),
    ),
    legSources: legEnds.map(({ lane }) => ({ encounterTableId: lane.encounterTableId })),
  };
}
