import { expect, test } from "vitest";
import { getFormationPoint } from "./formation.ts";

test.each([
  [
    0,
    [
      [0, 0],
      [50, 0],
      [-50, 0],
      [100, 0],
    ],
  ],
  [
    90,
    [
      [0, 0],
      [0, 50],
      [0, -50],
      [0, 100],
    ],
  ],
])("on a bearing of %d, ships are placed abreast", (bearing, expectedOffsets) => {
  const offsets = [0, 1, 2, 3]
    .map((index) => getFormationPoint({ scene: "chart", x: 500, y: 500, bearing }, index, 50))
    .map(({ x, y }) => [Math.round(x) - 500, Math.round(y) - 500]);
  expect(offsets).toEqual(expectedOffsets);
});
