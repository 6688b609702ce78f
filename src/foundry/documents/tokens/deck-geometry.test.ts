import { expect, test } from "vitest";
import { findDeckAt, transformPose } from "./deck-geometry.ts";

const createDeck = (x, y, rotation) => ({ pose: { x, y, rotation }, halfSize: { x: 50, y: 200 } });

test("a deck's area rotates with its token", () => {
  const deck = createDeck(1000, 1000, 90);
  expect(findDeckAt({ x: 1190, y: 1040 }, [deck])).toBe(deck);
  expect(findDeckAt({ x: 1000, y: 1190 }, [deck])).toBeUndefined();
  expect(findDeckAt({ x: 1210, y: 1000 }, [deck])).toBeUndefined();
});

test("a point on two overlapping tokens belongs to the nearer keel", () => {
  const decks = [createDeck(0, 0, 0), createDeck(60, 0, 180)];
  expect(findDeckAt({ x: 25, y: 100 }, decks)).toBe(decks[0]);
  expect(findDeckAt({ x: 35, y: 100 }, decks)).toBe(decks[1]);
});

test("a token north of the centre is east of it after a quarter turn clockwise", () => {
  const from = { x: 100, y: 100, rotation: 315 };
  const to = { x: 500, y: 700, rotation: 45 };
  expect(transformPose({ x: 100, y: 20, rotation: 300 }, from, to)).toEqual({
    x: expect.closeTo(580),
    y: expect.closeTo(700),
    rotation: 30,
  });
});
