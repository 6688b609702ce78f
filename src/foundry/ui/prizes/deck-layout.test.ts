import { expect, test } from "vitest";
import { layOutDecks, listDeckSquares } from "./deck-layout.ts";

test("decks touch amidships at 5 feet a square, and no square belongs to both", () => {
  const { decks, width, height } = layOutDecks([
    { lengthFeet: 100, beamFeet: 25 },
    { lengthFeet: 75, beamFeet: 15 },
  ]);
  expect(decks).toMatchObject([
    { width: 5, length: 20, top: height / 2 - 10 },
    { width: 3, length: 15, left: decks[0].left + 5, top: height / 2 - 7 },
  ]);
  const squares = decks.flatMap(listDeckSquares);
  expect(new Set(squares.map(({ x, y }) => `${x},${y}`)).size).toBe(5 * 20 + 3 * 15);
  expect(squares.every(({ x, y }) => x > 0 && x < width && y > 0 && y < height)).toBe(true);
});
