/** Shortest paths over a chart's lanes, by Dijkstra's algorithm. */
import FlatQueue from "flatqueue";
import { quoteInput } from "../core/engine/message.ts";
import { type Chart, type ChartLane, checkChart, getDistance } from "./chart.ts";
import { createFailure, type Failure, type Result } from "./result.ts";
import { buildLegs, type RouteLegs, type RouteOptions } from "./route-legs.ts";

export interface Route extends RouteLegs {
  /** The lanes in sailing order. */
  laneIds: string[];
}

export interface PortDistance {
  portId: string;
  miles: number;
}

interface SearchNode {
  edges: { lane: ChartLane; lengthPixels: number; target: SearchNode }[];
  distancePixels: number;
  isSettled: boolean;
  predecessor: { node: SearchNode; lane: ChartLane } | null;
}

function getLaneLength({ points }: ChartLane): number {
  return points.reduce(
    (sum, point, index) => sum + getDistance(points[index - 1] ?? point, point),
    0,
  );
}

/** Returns the nodes by id. Stops at `targetId` if given; otherwise settles every reachable node. */
function searchNetwork(chart: Chart, sourceId: string, targetId?: string): Map<string, SearchNode> {
  const nodes = new Map<string, SearchNode>();
  const getNode = (id: string): SearchNode => {
    let node = nodes.get(id);
    if (!node) {
      node = { edges: [], distancePixels: Infinity, isSettled: false, predecessor: null };
      nodes.set(id, node);
    }
    return node;
  };
  for (const lane of chart.lanes) {
    const fromNode = getNode(lane.from);
    const toNode = getNode(lane.to);
    const lengthPixels = getLaneLength(lane);
    fromNode.edges.push({ lane, lengthPixels, target: toNode });
    toNode.edges.push({ lane, lengthPixels, target: fromNode });
  }
  const targetNode = targetId === undefined ? undefined : getNode(targetId);
  const queue = new FlatQueue<SearchNode>();
  getNode(sourceId).distancePixels = 0;
  queue.push(getNode(sourceId), 0);
  for (let node = queue.pop(); node; node = queue.pop()) {
    if (node.isSettled) continue;
    node.isSettled = true;
    if (node === targetNode) break;
    for (const { lane, lengthPixels, target } of node.edges) {
      const distancePixels = node.distancePixels + lengthPixels;
      if (distancePixels >= target.distancePixels) continue;
      target.distancePixels = distancePixels;
      target.predecessor = { node, lane };
      queue.push(target, distancePixels);
    }
  }
  return nodes;
}

function checkPortId(chart: Chart, portId: string): Failure | undefined {
  if (chart.ports.some(({ id }) => id === portId)) return undefined;
  const message = `The chart has no port with id "${quoteInput(portId)}".`;
  return createFailure("unknown-port", message, { portId: quoteInput(portId) });
}

export function findRoute(
  chart: Chart,
  fromPortId: string,
  toPortId: string,
  options: RouteOptions = {},
): Result<Route> {
  const failure =
    checkChart(chart) ?? checkPortId(chart, fromPortId) ?? checkPortId(chart, toPortId);
  if (failure) return failure;
  const nodes = searchNetwork(chart, fromPortId, toPortId);
  const targetNode = nodes.get(toPortId);
  if (!targetNode?.isSettled) {
    const getName = (portId: string): string =>
      quoteInput(chart.ports.find(({ id }) => id === portId)?.name);
    const [from, to] = [getName(fromPortId), getName(toPortId)];
    return createFailure("no-route", `No lanes connect "${from}" to "${to}".`, { from, to });
  }
  const lanes: ChartLane[] = [];
  for (let step = targetNode.predecessor; step; step = step.node.predecessor) {
    const { lane, node } = step;
    const isForward = nodes.get(lane.from) === node;
    lanes.push(isForward ? lane : { ...lane, points: lane.points.toReversed() });
  }
  lanes.reverse();
  const result = buildLegs(chart, lanes, options);
  return result.ok ? { ...result, laneIds: lanes.map(({ id }) => id) } : result;
}

/** Returns the distance to every other reachable port, in ascending order, from one search. */
export function findPortDistances(
  chart: Chart,
  fromPortId: string,
): Result<{ distances: PortDistance[] }> {
  const failure = checkChart(chart) ?? checkPortId(chart, fromPortId);
  if (failure) return failure;
  const nodes = searchNetwork(chart, fromPortId);
  const distances = chart.ports.flatMap(({ id }) => {
    const node = nodes.get(id);
    if (id === fromPortId || !node?.isSettled) return [];
    return [{ portId: id, miles: Math.round(10 * node.distancePixels * chart.milesPerPixel) / 10 }];
  });
  return { ok: true, distances: distances.toSorted((left, right) => left.miles - right.miles) };
}
