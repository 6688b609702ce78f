import { describe, expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { createSurrender, FOE, VESSEL_PAIRS } from "../../../../test/support/core/prize-driver.ts";
import { getOutcomeStringErrors } from "../../../../test/support/core/string-errors.ts";
import { DAY, HOUR, TURN } from "../../engine/time-units.ts";
import { actions, run, seededDice, summarize } from "../../index.ts";

const COG = "large-sailing-ship";
const OTHER = { other: { ship: "foe" } };

/** `ship` leads, and each of `consortIds` is in company with it. All are at full speed. */
function createCompany(leader = COG, consortIds = ["foe"], consort = COG) {
  const driver = createFleetDriver(leader).setSail();
  for (const ship of consortIds)
    driver.add(ship, consort).runAction("join-company", { ship, target: "ship" }, {});
  return driver.advanceSeconds(2 * HOUR, {});
}

/** Runs the command with only that ship in the fleet, as the adapter does. */
function removeHands(driver, ship = "foe") {
  let fleet = { ...driver.fleet, ships: { [ship]: driver.fleet.ships[ship] } };
  for (const role of ["rowers", "sailors", "marines"])
    fleet = run(fleet, { action: "muster", ship, role, count: 0 }, seededDice(1)).fleet;
  driver.fleet.ships[ship] = fleet.ships[ship];
  return driver;
}

function getMilesInAnHour(driver, ship = "ship") {
  const { milesSailed } = summarize(driver.fleet, ship);
  return summarize(driver.advanceSeconds(HOUR, {}).fleet, ship).milesSailed - milesSailed;
}

function expectHalt(driver) {
  expect(driver.summary.speed).toMatchObject({
    milesPerDay: 0,
    text: { code: "waiting-for", values: OTHER },
  });
  expect(driver.summary.voyage.secondsLeft).toBeNull();
  driver.runAction("advance", { seconds: DAY }, {});
  expect(driver.findEvent("convoy-halts")).toMatchObject({ ship: "ship", values: OTHER });
  expect(driver.findEvent("time-stopped").elapsed).toBe(TURN);
  expect(getOutcomeStringErrors({ ok: true, events: driver.events })).toEqual([]);
  expect(driver.findNotice("convoy-halt").steps).toEqual([
    { action: "tow-prize", inputs: FOE },
    { action: "part-company", inputs: FOE },
  ]);
}

describe("a company", () => {
  test("shows the speed of its slowest ship, and names it", () => {
    const driver = createCompany("warship");
    const { milesPerDay, reasons } = driver.summary.speed;
    const consortSpeed = summarize(driver.fleet, "foe").speed;
    expect(milesPerDay).toBeCloseTo(consortSpeed.milesPerDay);
    expect(reasons.at(-1).text).toMatchObject({ code: "slowed-by", values: OTHER });
    expect(consortSpeed.reasons.map(({ label }) => label)).not.toContain("keeping-station");
  });

  test("stops time once when a consort loses its crew", () => {
    const driver = removeHands(createCompany());
    expectHalt(driver);
    expect(
      driver.runAction("advance", { seconds: HOUR }, {}).findEvent("time-passed"),
    ).toBeDefined();
  });

  test("stops time when its leader sails on from a consort at anchor", () => {
    const driver = createCompany()
      .runAction("heave-to", {}, {})
      .runAction("drop-anchor", { ship: "foe" }, {});
    expect(driver.advanceSeconds(HOUR, {}).findEvent("convoy-halts")).toBeUndefined();
    driver.runAction("get-under-way", {}, {}).runAction("advance", { seconds: DAY }, {});
    expect(driver.findEvent("convoy-halts").ship).toBe("ship");
  });

  test("does not stop time for a consort that shelters, or for its flagship's order to anchor", () => {
    const sheltering = createCompany(COG, ["foe"], "longship").runAction(
      "set-wind",
      { wind: "gale" },
      {},
    );
    const anchored = createCompany().runAction("drop-anchor", {}, {});
    expect(sheltering.summary.speed.text.code).toBe("waiting-for");
    for (const driver of [sheltering, anchored])
      expect(driver.advanceSeconds(HOUR, {}).findEvent("convoy-halts")).toBeUndefined();
  });

  test("gives the same state for any split of a halt", () => {
    const advanceInParts = (parts) =>
      parts.reduce(
        (driver, seconds) => driver.advanceSeconds(seconds, {}),
        removeHands(createCompany()),
      ).fleet;
    expect(advanceInParts([1, TURN, DAY])).toEqual(advanceInParts([1 + TURN + DAY]));
  });

  test("tows a stopped consort at half speed, and brings it into port", () => {
    const driver = createCompany();
    const { milesPerDay } = driver.summary.speed;
    expect(driver.getRefusal("tow-prize", FOE).code).toBe("needs-no-tow");
    removeHands(driver).runAction("tow-prize", FOE);
    expect(driver.summary.voyage.milesPerDay).toBeCloseTo(milesPerDay / 2);
    expect(driver.summary.route.days).toBeGreaterThan(0);
    expect(summarize(driver.fleet, "foe").speed.text.code).toBe("towed-by");
    expect(getMilesInAnHour(driver, "foe")).toBeGreaterThan(0);
    expect(driver.findEvent("convoy-halts")).toBeUndefined();
    expect(driver.runAction("make-port").fleet.ships.foe.inPort).toBe(true);
    expect(driver.findStatusRow("consort-tow")).toBeUndefined();
  });

  test("drops a tow that sinks", () => {
    const driver = createCompany();
    const { milesPerDay } = driver.summary.speed;
    removeHands(driver).runAction("tow-prize", FOE).runAction("capsize", { ship: "foe" }, {});
    expect(driver.summary.speed.milesPerDay).toBe(milesPerDay);
  });

  test("goes on together after it leaves its stopped flagship", () => {
    const driver = removeHands(createCompany(COG, ["foe", "third"]), "ship");
    driver.runAction("part-company", { ship: "foe", target: "ship" });
    expect(driver.fleet.ships.ship.engaged).toEqual([]);
    expect(summarize(driver.fleet, "foe").voyage.consorts).toEqual(["third"]);
    expect(getMilesInAnHour(driver, "third")).toBeGreaterThan(0);
    expect(driver.getRefusal("part-company", FOE).code).toBe("not-in-convoy");
  });
});

describe.each(VESSEL_PAIRS)("%s with the prize %s", (captor, prize) => {
  const createConvoy = () => {
    const driver = createSurrender(captor, prize);
    driver.fleet.ships.ship.crew.muster.sailors.fit = 200;
    return driver
      .runAction("take-prize", { ...FOE, prizeCrew: 90 }, {})
      .setSail()
      .advanceSeconds(2 * HOUR, {});
  };

  test.each(["tow-prize", "part-company"])(
    "halts if the prize loses its crew, until %s",
    (action) => {
      const driver = removeHands(createConvoy());
      expectHalt(driver);
      expect(getMilesInAnHour(driver.runAction(action, FOE))).toBeGreaterThan(0);
    },
  );

  test("brings it into port, which the prize cannot do alone", () => {
    const driver = createConvoy();
    expect(driver.getRefusal("make-port", { ship: "foe" }).code).toBe("prize-follows");
    expect(
      actions(driver.fleet, "ship").find(({ id }) => id === "make-port").includesEngagedShips,
    ).toBe(true);
    expect(driver.runAction("make-port", {}, {}).fleet.ships.foe.inPort).toBe(true);
  });
});
