import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  getAspectAngle,
  getCrossingAngle,
  getFeetWithinArc,
  getPoseGapFeet,
  getRelativePose,
} from "./geometry.ts";

const ship = (x, y, heading, lengthFeet = 100, beamFeet = 20) => ({
  position: { x, y, heading },
  book: { design: { getOutline: () => ({ lengthFeet, beamFeet }) } },
});
const getGap = (a, b) => getPoseGapFeet(a, getRelativePose(a, b));
const abeam = { at: { ahead: 0, starboard: 10 }, facing: 90, arc: 30 };

test("the gap is the water between the hulls", () => {
  const driver = ship(0, 0, 0);
  expect(getGap(driver, ship(300, 0, 0))).toBe(280);
  expect(getGap(driver, ship(0, -300, 180))).toBe(200);
  expect(getGap(driver, ship(0, -300, 90))).toBe(240);
});

test("hulls that cross, or lie one within the other, have no gap", () => {
  expect(getGap(ship(0, 0, 0), ship(0, 0, 90))).toBe(0);
  expect(getGap(ship(0, 0, 0), ship(0, 5, 30, 10, 4))).toBe(0);
  expect(getGap(ship(0, 5, 30, 10, 4), ship(0, 0, 0))).toBe(0);
});

test("an arc's range is to the nearest hull point within it", () => {
  const driver = ship(0, 0, 0);
  expect(getFeetWithinArc(abeam, getRelativePose(driver, ship(300, 0, 0)))).toBe(280);
  expect(getFeetWithinArc(abeam, getRelativePose(driver, ship(-300, 0, 0)))).toBeUndefined();
  // At 290 feet the arc's edge is 77.7 feet ahead, and its stern is 50 feet behind its middle.
  expect(getFeetWithinArc(abeam, getRelativePose(driver, ship(300, -127, 0)))).toBeCloseTo(300, 0);
  expect(getFeetWithinArc(abeam, getRelativePose(driver, ship(300, -129, 0)))).toBeUndefined();
});

test("aspect is measured from the other ship's bow, and crossing between the keels", () => {
  const lie = (x, y, heading) => getRelativePose(ship(0, 0, 0), ship(x, y, heading));
  expect([lie(0, -300, 180), lie(0, -300, 270), lie(0, -300, 0)].map(getAspectAngle)).toEqual([
    0, 90, 180,
  ]);
  expect([0, 60, 90, 120, 180, 300].map((to) => getCrossingAngle(lie(0, -300, to)))).toEqual([
    0, 60, 90, 60, 0, 60,
  ]);
});

test("turning the whole scene changes nothing, and the gap is the same from either ship", async () => {
  const [feet, degrees] = [fc.integer({ min: -400, max: 400 }), fc.nat(359)];
  await fc.assert(
    fc.property(feet, feet, degrees, degrees, degrees, (x, y, ownHeading, otherHeading, turn) => {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((turn * Math.PI) / 180));
      const [a, b] = [ship(0, 0, ownHeading), ship(x, y, otherHeading, 60, 15)];
      const c = ship(0, 0, ownHeading + turn);
      const d = ship(x * cos - y * sin, x * sin + y * cos, otherHeading + turn, 60, 15);
      expect(getGap(c, d)).toBeCloseTo(getGap(a, b), 0);
      expect(getGap(b, a)).toBeCloseTo(getGap(a, b), 0);
      expect(getCrossingAngle(getRelativePose(c, d))).toBe(getCrossingAngle(getRelativePose(a, b)));
    }),
    { seed: 4, numRuns: 500 },
  );
});
