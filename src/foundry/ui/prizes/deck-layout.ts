/** The geometry of a boarding scene, in grid squares. Decks lie side by side, bows down. */
import type { Outline } from "../../../core/internal.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";

export const SQUARE_FEET = 5;
const MARGIN_SQUARES = 3;

export interface DeckLayout {
  width: number;
  height: number;
  /** In the order of `outlines`. */
  decks: { centre: Point; left: number; top: number; width: number; length: number }[];
}

export function layOutDecks(outlines: readonly Outline[]): DeckLayout {
  const toSquares = (feet: number): number => Math.max(1, Math.round(feet / SQUARE_FEET));
  const maxLength = Math.max(...outlines.map(({ lengthFeet }) => toSquares(lengthFeet)));
  const height = 2 * (Math.ceil(maxLength / 2) + MARGIN_SQUARES);
  let nextLeft = 3 * MARGIN_SQUARES;
  const decks = outlines.map(({ lengthFeet, beamFeet }) => {
    const [left, width] = [nextLeft, toSquares(beamFeet)];
    nextLeft += width;
    const length = toSquares(lengthFeet);
    const top = height / 2 - Math.floor(length / 2);
    return { centre: { x: left + width / 2, y: top + length / 2 }, left, top, width, length };
  });
  return { width: nextLeft + 3 * MARGIN_SQUARES, height, decks };
}

/** Returns the top left corner of each square of `deck`, nearest to its centre first. */
export function listDeckSquares(deck: DeckLayout["decks"][number]): Point[] {
  const { centre, left, top, width, length } = deck;
  const getDistance = ({ x, y }: Point): number =>
    Math.hypot(x + 0.5 - centre.x, y + 0.5 - centre.y);
  return Array.from({ length: width * length }, (_, index) => ({
    x: left + (index % width),
    y: top + Math.floor(index / width),
  })).toSorted((first, second) => getDistance(first) - getDistance(second));
}
