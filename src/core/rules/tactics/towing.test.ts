import { expect, test } from "vitest";
import { VESSEL_PAIRS } from "../../../../test/support/core/prize-driver.ts";
import { COG, createSceneDriver, GALLEY } from "../../../../test/support/core/scene-driver.ts";
import { createShipView } from "../../api/ship-view.ts";
import { fightOf, whyNot } from "../../index.ts";
import { getShipOutline } from "../common/geometry.ts";
import { createSceneHull, getSeparation } from "../common/scene-geometry.ts";

function createTow(ships, options?) {
  const driver = createSceneDriver(ships, options);
  driver.fleet.ships.a.crew.muster.sailors.fit = 60;
  return driver
    .runAction("b", "strike-colours")
    .runAction("a", "take-prize", { target: "b", prizeCrew: 3 })
    .runAction("a", "tow-prize", { target: "b" });
}

function getSmallestGap({ fleet }) {
  const hulls = Object.entries(fleet.positions).map(([id, position]) =>
    createSceneHull(position, getShipOutline(createShipView(fleet, id))),
  );
  return Math.min(
    ...hulls.flatMap((hull, index) =>
      hulls.slice(0, index).map((other) => getSeparation(hull, other).feet),
    ),
  );
}

test.each(VESSEL_PAIRS)("%s tows %s 50 feet astern, and no hulls overlap", (tower, towed) => {
  for (let towedHeading = 0; towedHeading < 360; towedHeading += 45) {
    const driver = createTow({
      a: [tower, 0, 0],
      b: [towed, 110, -40, towedHeading],
      c: [COG, 130, -330, 90],
    });
    for (const heading of [0, 180, 90]) {
      driver.runAction("a", "set-helm", { heading });
      for (let round = 0; round < 12; round++)
        expect(getSmallestGap(driver.advanceRounds())).toBeGreaterThanOrEqual(0);
    }
    driver.advanceRounds(15);
    expect(fightOf(driver.fleet, "a", ["b"]).foes[0].feet).toBeCloseTo(50, -1);
    expect(driver.getPosition("b").heading).toBeCloseTo(90, -1);
    expect(driver.getPosition("b").x).toBeLessThan(driver.getPosition("a").x);
  }
});

test("a ship in tow cannot be steered, and any split of time gives the same positions", () => {
  const createScene = () =>
    createTow({ a: [GALLEY, 0, 0], b: [COG, 60, 0] }).runAction("a", "set-helm", { heading: 70 });
  const driver = createScene();
  expect(whyNot(driver.fleet, { action: "set-helm", ship: "b" }).code).toBe("in-tow");
  expect(driver.advanceSeconds(61).advanceSeconds(239).fleet).toEqual(
    createScene().advanceSeconds(300).fleet,
  );
});

test("a ship in tow leaves the scene with its tower", () => {
  const bounds = { left: -1000, top: -1000, right: 1000, bottom: 1000 };
  const driver = createTow({ a: [GALLEY, 0, 0], b: [COG, 60, 0], c: [COG, 0, 900] }, { bounds });
  driver.setSide("c", "enemy").setSide("a", "party", "flee").advanceRounds(10);
  expect(["a", "b"].map((id) => driver.getSummary(id).tactics.hasLeftScene)).toEqual([true, true]);
});
