/** Moves labels apart so that none overlaps another. It calls no Foundry API. */
import type { Point } from "../../documents/tokens/token-geometry.ts";

/** A label's top left corner and size, with the ship's centre as the origin. */
export interface LabelBox extends Point {
  width: number;
  height: number;
}

function isOverlapping(a: LabelBox, b: LabelBox): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Shifts each box vertically, away from the origin, until it is `gap` clear of every earlier box. */
export function separateLabels(boxes: readonly LabelBox[], gap: number): LabelBox[] {
  const placedBoxes: LabelBox[] = [];
  for (const original of boxes) {
    const box = { ...original };
    const movesUp = box.y + box.height / 2 < 0;
    const findObstacle = (): LabelBox | undefined =>
      placedBoxes.find((other) => isOverlapping(box, other));
    for (let obstacle = findObstacle(); obstacle; obstacle = findObstacle()) {
      box.y = movesUp ? obstacle.y - box.height - gap : obstacle.y + obstacle.height + gap;
    }
    placedBoxes.push(box);
  }
  return placedBoxes;
}
