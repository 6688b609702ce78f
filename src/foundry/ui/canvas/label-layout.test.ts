import * as fc from "fast-check";
import { expect, test } from "vitest";
import { separateLabels } from "./label-layout.ts";

test("a label moves away from the ship only if it overlaps another", () => {
  const boxes = [-40, -35, 30, 35, 200].map((y) => ({ x: 0, y, width: 80, height: 20 }));
  expect(separateLabels(boxes, 2).map(({ y }) => y)).toEqual([-40, -62, 30, 52, 200]);
});

test("no two labels overlap", async () => {
  const [coordinate, length] = [fc.integer({ min: -99, max: 99 }), fc.integer({ min: 1, max: 99 })];
  const box = fc.record({ x: coordinate, y: coordinate, width: length, height: length });
  await fc.assert(
    fc.property(fc.array(box, { maxLength: 12 }), (boxes) => {
      const placed = separateLabels(boxes, 1);
      for (const [index, a] of placed.entries()) {
        for (const b of placed.slice(0, index)) {
          const gapX = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
          const gapY = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
          expect(Math.max(gapX, gapY)).toBeGreaterThanOrEqual(0);
        }
      }
    }),
  );
});
