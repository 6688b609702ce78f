/** Splits Azgaar's sea routes into lanes at ports and at the cells that routes share. */
import { type ChartLane, type ChartPort, getDistance, type Point } from "./chart.ts";

interface SeaRoute {
  i: number;
  points: readonly (readonly [x: number, y: number, cell: number])[];
}

/** Consecutive points of one route in one cell. Recent exports have several, to draw a curve. */
interface CellVisit {
  cell: number;
  points: [Point, ...Point[]];
}

interface NetworkNode extends Point {
  id: string;
}

function groupByCell(route: SeaRoute): CellVisit[] {
  const visits: CellVisit[] = [];
  for (const [x, y, cell] of route.points) {
    const lastVisit = visits.at(-1);
    if (lastVisit?.cell === cell) lastVisit.points.push({ x, y });
    else visits.push({ cell, points: [{ x, y }] });
  }
  return visits;
}

/** Returns a junction for each cell that ends a route or is visited more than once. */
function findJunctions(routeVisits: readonly CellVisit[][]): Map<number, NetworkNode> {
  const visitedCells = new Set<number>();
  const junctions = new Map<number, NetworkNode>();
  for (const visits of routeVisits) {
    for (const [index, { cell, points }] of visits.entries()) {
      const isJunction = index === 0 || index === visits.length - 1 || visitedCells.has(cell);
      if (isJunction && !junctions.has(cell))
        junctions.set(cell, { id: `cell-${cell}`, ...points[0] });
      visitedCells.add(cell);
    }
  }
  return junctions;
}

function findNearestIndex(points: readonly Point[], target: Point): number {
  const distances = points.map((point) => getDistance(point, target));
  return distances.indexOf(distances.reduce((minimum, distance) => Math.min(minimum, distance)));
}

export function buildLanes(
  routes: readonly SeaRoute[],
  portsByCell: ReadonlyMap<number, ChartPort>,
): ChartLane[] {
  const routeVisits = routes.map(groupByCell);
  const junctions = findJunctions(routeVisits);
  const idCounts = new Map<string, number>();
  const lanes: ChartLane[] = [];
  for (const visits of routeVisits) {
    let start: { cell: number; nodeId: string } | undefined;
    let lanePoints: Point[] = [];
    for (const { cell, points } of visits) {
      const node = portsByCell.get(cell) ?? junctions.get(cell);
      if (!node) {
        for (const point of points) lanePoints.push(point);
        continue;
      }
      // The node replaces the nearest point, so that all lanes at a node share one position.
      const nodeIndex = findNearestIndex(points, node);
      if (start) {
        // Ids use cells, because the generator renumbers routes when it regenerates them.
        const baseId = `lane-${Math.min(start.cell, cell)}-${Math.max(start.cell, cell)}`;
        const idCount = (idCounts.get(baseId) ?? 0) + 1;
        idCounts.set(baseId, idCount);
        lanes.push({
          id: idCount === 1 ? baseId : `${baseId}-${idCount}`,
          from: start.nodeId,
          to: node.id,
          points: [...lanePoints, ...points.slice(0, nodeIndex), { x: node.x, y: node.y }],
          waters: "open-sea",
          hazard: "none",
          encounterTableId: null,
        });
      }
      start = { cell, nodeId: node.id };
      lanePoints = [{ x: node.x, y: node.y }, ...points.slice(nodeIndex + 1)];
    }
  }
  return lanes;
}
