import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die and returns its face, from 1 to `sides`. */
export type Dice = (sides: number) => number;

/** `count` dice of `sides` sides, plus a constant. With no dice it is the constant alone. */
export interface Formula {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

export function createFormula(count: number, sides: number, plus: number = 0): Formula {
  return { count, sides, plus };
}

export function getMaxRoll({ count, sides, plus }: Formula): number {
  return count * sides + plus;
}

export function formatDiceFormula({ count, sides, plus }: Formula): string {
  if (count === 0) return String(plus);
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus === 0 ? "" : plus}`;
}

export function isValidFace(face: unknown, sides: number): face is number {
  return typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides;
}

const MIN_INT32 = -(2 ** 31);
const MAX_INT32 = 2 ** 31 - 1;

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with related outputs; a jump leaves those behind.
  generator.jump();
  return (sides) => {
    if (sides > MAX_INT32) return uniformInt(generator, 1, sides);
    // The same faces as `uniformInt`. The bit operators keep V8 in integer arithmetic.
    const maxOutput = ~((-sides >>> 0) % (sides >>> 0)) >>> 0;
    let output: number;
    do output = (generator.next() ^ MIN_INT32) >>> 0;
    while (output > maxOutput);
    return (1 + (output % (sides >>> 0))) | 0;
  };
}

/** Returns dice that yield `faces` in order, and throw if exhausted or a face is out of range. */
export function scriptedDice(faces: readonly number[]): Dice {
  let next = 0;
  return (sides) => {
    if (next >= faces.length) throw new RangeError(`No scripted face is left for a d${sides}`);
    const face = faces[next++];
    if (!isValidFace(face, sides)) throw new RangeError(`A d${sides} cannot show ${String(face)}`);
    return face;
  };
}
