import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COG, createSceneDriver, GALLEY } from "../../../../test/support/core/scene-driver.ts";
import { createShipView } from "../../api/ship-view.ts";
import { tacticsOf } from "../../index.ts";
import { getAngleBetween, getHullPolygon, getShipOutline } from "../common/geometry.ts";
import { COMPASS } from "../voyage/wind.ts";

const SEEDED = { seed: 20_270_108, numRuns: 60 };
const ROUND_COUNT = 12;
const SPACING_FEET = 330;
const VESSELS = [
  GALLEY,
  COG,
  "first-edition/hardpoint-caravel",
  "first-edition/lifeboat",
  "second-edition/trireme",
  "second-edition/cog",
  "bhakashal/small-galley",
  "bhakashal/large-warship",
];

const shipArbitrary = fc.record({
  vessel: fc.constantFrom(...VESSELS),
  offset: fc.tuple(fc.nat(100), fc.nat(100)),
  heading: fc.nat(359),
  helm: fc.record({ heading: fc.nat(359), pace: fc.constantFrom("full", "half", "stop") }),
  stance: fc.constantFrom("manual", "board", "ram", "stand-off", "flee", "escort"),
});
const sceneArbitrary = fc.record({
  ships: fc.array(shipArbitrary, { minLength: 2, maxLength: 6 }),
  wind: fc.constantFrom("light-breeze", "moderate-breeze", "strong-breeze"),
  windIndex: fc.nat(7),
  seed: fc.integer(),
});

function rotatePoint({ x, y }, degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Sets up the scene, rotated clockwise by `pointCount` compass points. */
function createScene({ ships, wind, windIndex, seed }, pointCount = 0, bounds?) {
  const degrees = 45 * pointCount;
  const entries = ships.map(({ vessel, offset, heading }, index) => {
    const [column, row] = [Math.floor(index / 2), index % 2];
    const point = { x: column * SPACING_FEET + offset[0], y: 2 * row * SPACING_FEET + offset[1] };
    const { x, y } = rotatePoint(point, degrees);
    return [`s${index}`, [vessel, x, y, (heading + degrees) % 360]];
  });
  const driver = createSceneDriver(Object.fromEntries(entries), { seed, bounds });
  driver.fleet.rules = { options: { "points-of-sail": true } };
  const from = COMPASS[(windIndex + pointCount) % 8];
  for (const [index, { vessel, helm, stance }] of ships.entries()) {
    const id = `s${index}`;
    if (!vessel.startsWith("bhakashal")) driver.runAction(id, "set-wind", { wind, from });
    driver.setSide(id, index % 2 === 0 ? "party" : "enemy", stance);
    driver.runAction(id, "set-helm", { ...helm, heading: (helm.heading + degrees) % 360 });
  }
  return driver;
}

function getCorners(fleet, id) {
  const { x, y, heading } = fleet.positions[id];
  return getHullPolygon(getShipOutline(createShipView(fleet, id))).map(({ ahead, starboard }) => {
    const corner = rotatePoint({ x: starboard, y: -ahead }, heading);
    return { x: x + corner.x, y: y + corner.y };
  });
}

/** Whether all of `others` lie outside one edge of the clockwise polygon `corners`. */
function hasSeparatingEdge(corners, others) {
  return corners.some((to, index) => {
    const from = corners.at(index - 1);
    return others.every(
      ({ x, y }) => (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x),
    );
  });
}

test("no ship outruns its speed or its turn", async () => {
  let movedCount = 0;
  await fc.assert(
    fc.property(sceneArbitrary, (scene) => {
      const driver = createScene(scene);
      for (let round = 0; round < ROUND_COUNT; round++) {
        // Hands come off jobs during the round, so the limit is taken a second before the move.
        const before = driver.advanceSeconds(59).fleet;
        const after = driver.advanceSeconds(1).fleet;
        for (const [id, start] of Object.entries(before.positions)) {
          const end = after.positions[id];
          const feet = Math.hypot(end.x - start.x, end.y - start.y);
          const rested = structuredClone(before);
          const { processes } = rested.ships[id];
          rested.ships[id].processes = processes.filter(
            ({ kind }) => kind === "weather" || kind === "rowing",
          );
          const { topSpeedFeet, maxTurnDegrees } = tacticsOf(rested, id);
          const isHauled = processes.some(({ kind }) => kind === "grappled" || kind === "rammed");
          expect(feet).toBeLessThanOrEqual(Math.max(topSpeedFeet, isHauled ? 150 : 0) + 0.01);
          expect(getAngleBetween(start.heading, end.heading)).toBeLessThanOrEqual(
            maxTurnDegrees + 1e-3,
          );
          movedCount += Number(feet > 0);
        }
      }
    }),
    SEEDED,
  );
  expect(movedCount).toBeGreaterThan(1000);
});

test("hulls never overlap, and no ship leaves the bounds", async () => {
  const bounds = { left: -150, top: -150, right: 950, bottom: 950 };
  let contactCount = 0;
  await fc.assert(
    fc.property(sceneArbitrary, (scene) => {
      const driver = createScene(scene, 0, bounds);
      for (let round = 0; round < ROUND_COUNT; round++) {
        const { fleet } = driver.advanceRounds();
        const hulls = Object.keys(fleet.ships)
          .filter((id) => !fleet.ships[id].sunk && !fleet.ships[id].tactics.exit)
          .map((id) => getCorners(fleet, id));
        for (const [index, first] of hulls.entries()) {
          for (const second of hulls.slice(0, index))
            expect(hasSeparatingEdge(first, second) || hasSeparatingEdge(second, first)).toBe(true);
        }
        for (const { x, y } of Object.values(fleet.positions))
          expect(Math.max(Math.abs(x - 400), Math.abs(y - 400))).toBeLessThanOrEqual(550.001);
      }
      contactCount += driver.filterEvents("hull-contact").length;
    }),
    SEEDED,
  );
  expect(contactCount).toBeGreaterThan(10);
});

test("rotating the scene with the wind changes nothing", async () => {
  const getKinds = ({ events }) => events.map(({ ship, kind }) => `${ship} ${kind}`);
  await fc.assert(
    fc.property(sceneArbitrary, fc.integer({ min: 1, max: 7 }), (scene, pointCount) => {
      const plain = createScene(scene).advanceRounds(ROUND_COUNT);
      const rotated = createScene(scene, pointCount).advanceRounds(ROUND_COUNT);
      expect(getKinds(rotated)).toEqual(getKinds(plain));
      for (const [id, position] of Object.entries(rotated.fleet.positions)) {
        const expected = rotatePoint(plain.getPosition(id), 45 * pointCount);
        expect(Math.hypot(position.x - expected.x, position.y - expected.y)).toBeLessThan(0.1);
      }
    }),
    SEEDED,
  );
});

test("any split of time gives the same state and positions", async () => {
  const partsArbitrary = fc.array(fc.nat(400), { minLength: 2, maxLength: 12 });
  const boundsArbitrary = fc.constantFrom(undefined, {
    left: -600,
    top: -600,
    right: 1400,
    bottom: 1400,
  });
  await fc.assert(
    fc.property(sceneArbitrary, partsArbitrary, boundsArbitrary, (scene, parts, bounds) => {
      const split = createScene(scene, 0, bounds);
      for (const seconds of parts) split.advanceSeconds(seconds);
      const whole = createScene(scene, 0, bounds).advanceSeconds(parts.reduce((a, b) => a + b));
      expect(split.fleet).toEqual(whole.fleet);
    }),
    SEEDED,
  );
});
