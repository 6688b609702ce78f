/** The first scene's grid. A hexagon's size is measured across its flats, and its rows interlock. */
import type { Graphics } from "pixi.js-legacy";
import { welcome } from "./connection.ts";

const { cells, grid, width, height } = welcome.scene;
const { size } = grid;
/** From a hexagon's centre to a corner. */
const RADIUS = size / Math.sqrt(3);

if (!["square", "hex-rows", "hex-columns", "gridless"].includes(cells)) {
  throw new RangeError(`The fake Foundry has no ${cells} grid`);
}

/** Converts grid `spaces` along `axis` to pixels. */
export function toPixels(spaces: number, axis: "x" | "y"): number {
  const interlocks = cells === (axis === "x" ? "hex-columns" : "hex-rows");
  return interlocks ? (1.5 * spaces + 0.5) * RADIUS : spaces * size;
}

/** The fake Foundry snaps tokens to squares only. */
export function snapToGrid(pixels: number): number {
  return cells === "square" ? Math.round(pixels / size) * size : Math.round(pixels);
}

export function drawHexagons(water: Graphics): void {
  const inRows = cells === "hex-rows";
  const [along, across] = inRows ? [width, height] : [height, width];
  const toPoint = (u: number, v: number): [number, number] => (inRows ? [u, v] : [v, u]);
  for (let row = 0; row * 1.5 * RADIUS < across; row++) {
    const top = row * 1.5 * RADIUS;
    for (let u = (row % 2) * (size / 2); u < along; u += size) {
      water.moveTo(...toPoint(u, top + 1.5 * RADIUS)).lineTo(...toPoint(u, top + RADIUS / 2));
      water.lineTo(...toPoint(u + size / 2, top)).lineTo(...toPoint(u + size, top + RADIUS / 2));
    }
  }
}
