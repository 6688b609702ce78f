/** Scene coordinates, and conversions between headings and token rotations. */

export interface Point {
  x: number;
  y: number;
}

/** A token with no rotation faces south. */
export function getTokenRotation(bearing: number): number {
  return Math.round(bearing + 180) % 360;
}

export function getShipHeading(rotation: number): number {
  return (rotation + 180) % 360;
}

export function getDistanceToSegment(point: Point, start: Point, end: Point): number {
  const [runX, runY] = [end.x - start.x, end.y - start.y];
  const [offsetX, offsetY] = [point.x - start.x, point.y - start.y];
  const projection = (offsetX * runX + offsetY * runY) / (runX ** 2 + runY ** 2 || 1);
  const share = Math.min(1, Math.max(0, projection));
  return Math.hypot(offsetX - share * runX, offsetY - share * runY);
}
