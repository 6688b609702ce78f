import { describe, expect, test } from "vitest";
import { ROUND, TURN, WEEK } from "../../engine/time-units.ts";
import { fightOf, summarize } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const COG = "large-sailing-ship";
const TO_FOE = { target: "foe" };
const getFoeMuster = ({ fleet }) => fleet.ships.foe.crew.muster;

describe("engine limits", () => {
  test.each([
    ["small-galley", "light-catapult", 2],
    ["large-galley", "light-catapult", 2],
    ["war-galley", "light-catapult", 3],
    ["war-galley", "heavy-catapult", 0],
    ["small-sailing-ship", "ballista", 1],
    ["small-sailing-ship", "light-catapult", 0],
    [COG, "light-catapult", 2],
    ["warship", "ballista", 4],
    ["warship", "heavy-catapult", 2],
    ["rowboat", "ballista", 0],
  ])("an unarmed %s may buy the %s %d times", (vessel, kind, limit) => {
    const driver = createFleetDriver(vessel);
    driver.fleet.ships.ship.engines = [];
    for (let count = 0; count < limit; count++) driver.runAction("buy-engine", { kind });
    expect(driver.getRefusal("buy-engine", { kind })).toMatchObject({ forceable: true });
    expect(
      driver.runAction("buy-engine", { kind, force: true }).findEvent("over-engine-limit"),
    ).toBeDefined();
  });
});

describe("the lookout", () => {
  const getLookout = ({ fleet }) => fightOf(fleet, "ship").lookout;

  test("sees 9 miles from a crow's nest and 3 without one, and land at 24", () => {
    expect(getLookout(createFleetDriver(COG))).toMatchObject({ miles: 9, landMiles: 24 });
    expect(getLookout(createFleetDriver("raft"))).toMatchObject({ miles: 3, landMiles: 24 });
    const galley = createFleetDriver("small-galley")
      .runAction("unstep-mast")
      .advanceSeconds(3 * TURN);
    expect(getLookout(galley).miles).toBe(3);
  });

  test("sees 2 miles in a gale from any height", () => {
    const driver = createFleetDriver("raft").runAction("set-wind", { wind: "gale" }, {});
    expect(getLookout(driver)).toMatchObject({ miles: 2, landMiles: 2 });
  });

  test("on a raft does not roll for a ship beyond 3 miles", () => {
    const driver = createFleetDriver(COG).add("foe", "raft").runAction("sight-ship", TO_FOE, [20]);
    expect(driver.findEvent("below-horizon").ship).toBe("foe");
  });
});

describe("cover", () => {
  const createPair = (foe) => createFleetDriver("warship").add("foe", foe);
  const fireShot = (inputs, face) =>
    createPair("war-galley").runAction(
      "shoot",
      { ...TO_FOE, ...inputs },
      { "engine-attack": [face] },
    );

  test.each([
    ["crows-nest", "sailors"],
    ["tower", "marines"],
  ])("a shot at a %s is at -3, and strikes one of the %s", (targetCover, role) => {
    const { needed } = fireShot({}, 1).findEvent("shot-misses").values;
    expect(fireShot({ targetCover }, needed + 2).findEvent("shot-misses")).toBeDefined();
    expect(getFoeMuster(fireShot({ targetCover }, needed + 3))[role].dead).toBe(1);
  });

  test("archers need 17 against a tower", () => {
    const inputs = { ...TO_FOE, archers: 2, targetCover: "tower" };
    const driver = createPair("war-galley").runAction("shoot-bows", inputs, [16, 17, 6]);
    expect(getFoeMuster(driver).marines.dead).toBe(1);
  });

  test.each([
    [COG, "tower"],
    ["raft", "crows-nest"],
  ])("a %s has no %s", (foe, targetCover) => {
    expect(createPair(foe).getRefusal("shoot", { ...TO_FOE, targetCover }).code).toBe(
      "no-such-cover",
    );
  });
});

describe("repair materials", () => {
  const anchorAtSea = (driver) => {
    Object.assign(driver.fleet.ships.ship, { inPort: false, way: "anchored" });
    return driver;
  };

  test("cost 50 gp and one load of the hold each", () => {
    const driver = createFleetDriver(COG).runAction("buy-materials", { loads: 15 });
    expect(driver.findEvent("materials-bought").values.gold).toBe(750);
    expect(driver.getRefusal("buy-materials").code).toBe("no-room-in-hold");
    driver.runAction("discard-materials", { loads: 1 }).runAction("buy-materials");
  });

  test("are required away from port, and one load is used for each point", () => {
    const createDamaged = () => createFleetDriver(COG).runAction("damage", { points: 3 });
    expect(anchorAtSea(createDamaged()).getRefusal("repair-by-crew").code).toBe(
      "too-few-materials",
    );
    const driver = anchorAtSea(createDamaged().runAction("buy-materials", { loads: 2 }));
    expect(driver.runAction("repair-by-crew").findEvent("hold-repair-begins").values.gold).toBe(0);
    expect([driver.advanceSeconds(WEEK, {}).lost, driver.fleet.ships.ship.repairLoads]).toEqual([
      2, 1,
    ]);
    expect([driver.advanceSeconds(2 * WEEK, {}).lost, driver.fleet.ships.ship.repairLoads]).toEqual(
      [1, 0],
    );
  });
});

describe("boarding gear", () => {
  const createGalleys = (fitAction, yards) =>
    createFleetDriver("large-galley")
      .add("foe", "large-galley")
      .runAction(fitAction)
      .runAction("set-range", { ...TO_FOE, yards });

  test("a corvus grapples without a roll within 36 feet", () => {
    const tooFar = createGalleys("fit-corvus", 13);
    expect(tooFar.getRefusal("drop-corvus", TO_FOE).code).toBe("not-near-enough");
    expect(
      createGalleys("fit-corvus", 12).runAction("drop-corvus", TO_FOE).findStatusRow("grappled"),
    ).toBeDefined();
  });

  test("a fire pot burns as pitch, uses a pot, and is dropped once a round", () => {
    const driver = createGalleys("fit-fire-poles", 5);
    const { pots } = driver.fleet.ships.ship.magazine;
    driver.runAction("drop-fire-pot", TO_FOE, [4, 6]);
    expect(summarize(driver.fleet, "foe")).toMatchObject({ burning: true, hull: { value: 12 } });
    expect([driver.summary.burning, driver.fleet.ships.ship.magazine.pots]).toEqual([
      false,
      pots - 1,
    ]);
    expect(driver.getRefusal("drop-fire-pot", TO_FOE).code).toBe("too-soon");
    expect(
      driver.advanceSeconds(ROUND).runAction("drop-fire-pot", TO_FOE, [1, 5, 1]).summary.burning,
    ).toBe(true);
  });

  test("is refused on a ship that has none, and is fitted only to galleys", () => {
    const driver = createFleetDriver(COG).add("foe", COG);
    const codes = ["drop-corvus", "drop-fire-pot"].map((id) => driver.getRefusal(id, TO_FOE).code);
    expect(codes).toEqual(["no-corvus", "no-fire-poles"]);
    expect(driver.getRefusal("fit-corvus").code).toBe("galleys-only");
  });
});
