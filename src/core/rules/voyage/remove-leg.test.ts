import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** Lays a route through `points`, at one mile to a pixel. */
function layPlottedRoute(...points) {
  const legs = points.slice(1).map(([x, y], index) => {
    const from = { x: points[index][0], y: points[index][1] };
    const plot = { scene: "chart", from, to: { x, y } };
    return { miles: Math.hypot(x - from.x, y - from.y), heading: "north", plot };
  });
  return createFleetDriver("warship").runAction("lay-route", { legs });
}

test("removing a middle leg redraws and remeasures the next one", () => {
  const driver = layPlottedRoute([0, 0], [0, 10], [400, 10], [400, 310]);
  expect(driver.runAction("remove-leg", { leg: 2 }).summary.route.legs).toMatchObject([
    { miles: 10, plot: { to: { x: 0, y: 10 } } },
    { miles: 500, heading: "south-east", plot: { from: { x: 0, y: 10 }, to: { x: 400, y: 310 } } },
  ]);
});

test("removing the first leg leaves the ship where it is", () => {
  const driver = layPlottedRoute([0, 0], [400, 0], [400, 300]).runAction("remove-leg", { leg: 1 });
  expect(driver.summary.place).toMatchObject({ x: 0, y: 0 });
});

test("removing the outward leg of a detour removes its return leg", () => {
  const driver = layPlottedRoute([0, 0], [0, 10], [50, 10], [0, 10], [0, 30]);
  const { legs } = driver.runAction("remove-leg", { leg: 2 }).summary.route;
  expect(legs.map(({ miles }) => miles)).toEqual([10, 20]);
});
