/** Spreads out ships that share one point of a route, so that no token covers another. */

export interface RoutePosition {
  scene: string;
  x: number;
  y: number;
  /** Degrees clockwise from the top of the scene. */
  bearing: number;
}

export function isSamePoint(a: RoutePosition, b: RoutePosition): boolean {
  return a.scene === b.scene && a.x === b.x && a.y === b.y;
}

/** Returns the centre of the ship at `formationIndex`: 0 is on the route, then starboard and port in turn. */
export function getFormationPoint(
  { x, y, bearing }: Omit<RoutePosition, "scene">,
  formationIndex: number,
  spacingPixels: number,
): { x: number; y: number } {
  const side = formationIndex % 2 === 1 ? 1 : -1;
  const offsetPixels = side * Math.ceil(formationIndex / 2) * spacingPixels;
  const radians = (bearing * Math.PI) / 180;
  return { x: x + offsetPixels * Math.cos(radians), y: y + offsetPixels * Math.sin(radians) };
}
