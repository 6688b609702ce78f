import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { seededDice } from "./dice.ts";

test.each([1, 2, 6, 20, 100, 2 ** 31 + 1, 2 ** 32, 2 ** 40])(
  "a seeded d%i gives the same faces as uniformInt",
  (sides) => {
    const [dice, generator] = [seededDice(7), xoroshiro128plus(7)];
    generator.jump();
    expect(Array.from({ length: 1000 }, () => dice(sides))).toEqual(
      Array.from({ length: 1000 }, () => uniformInt(generator, 1, sides)),
    );
  },
);
