import { getPixelDistance } from "./scene-geometry.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";

const BEARING_COUNT = 16;

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * Returns a point `range` pixels from `from` within `bounds`, on the bearing nearest to `ahead`. If
 * no bearing fits, returns the point toward the farthest corner, at most `range` away.
 */
export function findFreePosition(from: Point, ahead: number, range: number, bounds: Bounds): Point {
  const { left, top, right, bottom } = bounds;
  const farthest = {
    x: from.x - left > right - from.x ? left : right,
    y: from.y - top > bottom - from.y ? top : bottom,
  };
  for (let step = 0; step < BEARING_COUNT; step++) {
    const turn = Math.ceil(step / 2) * (step % 2 ? 1 : -1);
    const radians = (ahead / 180 + (2 * turn) / BEARING_COUNT) * Math.PI;
    const [x, y] = [from.x + range * Math.sin(radians), from.y - range * Math.cos(radians)];
    if (x >= left && x <= right && y >= top && y <= bottom) return { x, y };
  }
  const share = Math.min(1, range / getPixelDistance(from, farthest));
  return { x: from.x + (farthest.x - from.x) * share, y: from.y + (farthest.y - from.y) * share };
}
