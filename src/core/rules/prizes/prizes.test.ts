import { describe, expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import {
  countEveryone,
  countLiving,
  createSurrender,
  findProcessOf,
  FOE,
  PRIZE_VESSELS,
  VESSEL_PAIRS,
} from "../../../../test/support/core/prize-driver.ts";
import { DAY } from "../../engine/time-units.ts";
import { run, seededDice, summarize } from "../../index.ts";
import { GOLD } from "../accounts/purse.ts";

const takePrize = (captor?, prize?, inputs = {}) =>
  createSurrender(captor, prize).runAction("take-prize", { ...FOE, ...inputs }, {});

describe("taking a prize", () => {
  test("the default prize crew is the standard sailors and a guard for each ten prisoners", () => {
    const driver = createSurrender();
    const prisonerCount = countLiving(driver.fleet.ships.foe.crew.muster);
    driver.runAction("take-prize", FOE);
    expect(prisonerCount).toBe(24);
    expect(driver.fleet.ships.foe.crew.muster.sailors.fit).toBe(20 + 3);
    expect(findProcessOf(driver, "foe", "prisoners").hands).toBe(3);
    expect(driver.muster).toMatchObject({
      sailors: { fit: 10 },
      marines: { fit: 0 },
      rowers: { fit: 57 },
    });
    expect(findProcessOf(driver, "ship", "grappled")).toBeUndefined();
    expect(driver.findStatusRow("prize-offer")).toBeUndefined();
  });

  test("is refused for a ship that can fight, or with too many hands", () => {
    const driver = createFleetDriver("large-sailing-ship")
      .add("foe", "large-sailing-ship")
      .add("karve", "ragnarok/karve");
    expect(driver.getRefusal("take-prize", FOE).code).toBe("not-surrendered");
    expect(driver.getRefusal("take-prize", { target: "karve" }).code).toBe("no-prize-rules");
    expect(createSurrender().getRefusal("take-prize", { ...FOE, prizeCrew: 91 })).toMatchObject({
      code: "too-few-hands",
      values: { count: 90 },
    });
  });

  test.each(VESSEL_PAIRS)("%s takes and releases %s, and both crews are restored", (own, other) => {
    const driver = createSurrender(own, other);
    const getMusters = () => Object.values(driver.fleet.ships).map(({ crew }) => crew.muster);
    const [expectedMusters, expectedCount] = [getMusters(), countEveryone(driver)];
    expect(driver.findStatusRow("prize-offer")).toBeDefined();
    expect(countEveryone(driver.runAction("take-prize", FOE))).toBe(expectedCount);
    driver.runAction("release-prize", FOE);
    expect(getMusters()).toEqual(expectedMusters);
    expect(driver.fleet.ships.foe.engaged).toEqual([]);
  });
});

describe("prisoners", () => {
  test("eat a ration a day", () => {
    const driver = takePrize().setSail();
    const { water } = driver.fleet.ships.foe.stores;
    // 23 hands, one mate and 24 prisoners.
    expect(driver.advanceDays(1).fleet.ships.foe.stores.water).toBe(water - 48);
  });

  test.each(PRIZE_VESSELS)("are fed by a %s", (vessel) => {
    const driver = takePrize("small-galley", vessel);
    const { crew, command } = driver.fleet.ships.foe;
    const casterCount = Number(command?.casterLevel > 0);
    const prisonerCount = countLiving(findProcessOf(driver, "foe", "prisoners").muster);
    expect(summarize(driver.fleet, "foe").stores.mouths).toBe(
      countLiving(crew.muster) + prisonerCount + casterCount,
    );
  });

  test("lose a tenth, rounded up, each day after the third without water", () => {
    const driver = takePrize().setSail();
    const countPrisoners = () => countLiving(findProcessOf(driver, "foe", "prisoners").muster);
    driver.fleet.ships.foe.stores.water = 0;
    driver.advanceDays(3);
    expect(countPrisoners()).toBe(24);
    driver.advanceDays(1);
    expect(countPrisoners()).toBe(21);
  });

  test("revolt if they lack guards, and retake a ship whose crew they outnumber", () => {
    const driver = takePrize("small-galley", "large-sailing-ship", { prizeCrew: 1 }).setSail();
    // One guard of three leaves two thirds of 50%.
    driver.advanceDays(1, { revolt: [35] });
    expect(driver.findEvent("prisoners-restless")).toBeDefined();
    driver.advanceDays(1, { revolt: [34] });
    expect(countLiving(driver.fleet.ships.foe.crew.muster)).toBe(24);
    expect(countLiving(findProcessOf(driver, "foe", "prisoners").muster)).toBe(2);
    expect(driver.findStatusRow("prize-held")).toBeUndefined();
    expect(summarize(driver.fleet, "foe").voyage).toBeFalsy();
    const { milesSailed } = driver.summary;
    expect(driver.advanceDays(1).summary.milesSailed).toBeGreaterThan(milesSailed);
  });
});

describe("a prize under way", () => {
  test("a prize that cannot move stays in tow", () => {
    const driver = takePrize("small-galley", "large-sailing-ship", { prizeCrew: 1 });
    expect(driver.getRefusal("sail-in-company", FOE).code).toBe("prize-cannot-move");
  });

  test.each(VESSEL_PAIRS)("%s brings %s to port and sells it", (own, other) => {
    const driver = takePrize(own, other).setSail({ miles: 20 });
    expect(driver.fleet.ships.foe.inPort).toBe(false);
    expect(driver.getRefusal("sell-ship", FOE).code).toBe("not-in-port");
    const { fleet } = driver;
    const advanceInSteps = (steps) => {
      const dice = seededDice(3);
      return steps.reduce(
        (state, seconds) =>
          run(state, { action: "advance", ship: "ship", seconds, unattended: true }, dice).fleet,
        fleet,
      );
    };
    expect(advanceInSteps([1, 7000, DAY, 4 * DAY - 7001])).toEqual(advanceInSteps([5 * DAY]));
    driver.advanceDays(5);
    expect(driver.fleet.ships.foe.inPort).toBe(true);
    driver.runAction("sell-ship", FOE, {});
    expect(driver.fleet.ships.ship.purse.coppers).toBeGreaterThan(0);
    expect(driver.getRefusal("take-prize", FOE).code).toBe("already-sold");
  });

  test.each(["first-edition/large-sailing-ship", "bhakashal/small-merchant"])(
    "towing halves the speed of %s, whatever the speed of the prize",
    (vessel) => {
      const alone = createFleetDriver(vessel).setSail().advanceSeconds(3600, {});
      const driver = createSurrender(vessel, "large-sailing-ship");
      driver.fleet.ships.ship.crew.muster.marines.fit = 5;
      driver.runAction("take-prize", { ...FOE, prizeCrew: 3 }).runAction("tow-prize", FOE);
      driver.setSail().advanceSeconds(3600, {});
      const { milesPerDay } = alone.summary.voyage;
      // A Bhakashal speed is whole miles an hour, and its half is rounded up.
      const expected = vessel.startsWith("bhakashal")
        ? 24 * Math.ceil(milesPerDay / 48)
        : milesPerDay / 2;
      expect(driver.summary.voyage.milesPerDay).toBeCloseTo(expected, 1);
    },
  );

  test("a prize of another book limits its captor's speed", () => {
    const driver = takePrize("bhakashal/small-merchant", "large-sailing-ship").setSail();
    const { maxMilesPerDay } = findProcessOf(driver, "ship", "prize-held");
    expect(maxMilesPerDay).toBeLessThanOrEqual(2 * 35);
    expect(driver.summary.voyage.milesPerDay).toBe(maxMilesPerDay);
  });

  test("the prize crew keeps a ship whose captor sinks", () => {
    const driver = takePrize().runAction("capsize", {}, {});
    expect(summarize(driver.fleet, "foe").concerns.map(({ kind }) => kind)).toEqual(["prisoners"]);
  });
});

describe("selling a prize", () => {
  test("shares the used price and the prize's purse, and returns the prize crew", () => {
    const driver = takePrize().runAction("open-purse", { ship: "foe", sum: 24_000 });
    // A d6 of 3 is 40% of a cog's 15,000 gp.
    driver.runAction("sell-ship", FOE, [3]);
    expect(driver.findEvent("sells-prize").values.sum).toEqual({ coppers: 6000 * GOLD });
    const paidCoppers = driver
      .filterEvents("share-paid")
      .reduce((sum, { values }) => sum + values.sum.coppers, 0);
    expect(paidCoppers).toBeGreaterThan(0);
    expect(paidCoppers + driver.fleet.ships.ship.purse.coppers).toBe(30_000 * GOLD);
    expect(driver.fleet.ships.foe.purse.coppers).toBe(0);
    expect(driver.muster).toMatchObject({ marines: { fit: 20 }, rowers: { fit: 60 } });
  });

  test("needs no target from the prize or from a captor with one prize", () => {
    for (const ship of ["ship", "foe"])
      expect(takePrize().runAction("sell-ship", { ship }, [1]).findEvent("sells-prize").ship).toBe(
        "ship",
      );
  });

  test("needs a target from a captor with two prizes", () => {
    const second = { target: "second" };
    const driver = takePrize().add("second", "large-sailing-ship");
    driver.runAction("strike-colours", { ship: "second" }).runAction("take-prize", second);
    expect(driver.getRefusal("sell-ship").code).toBe("no-prize-to-sell");
  });
});

describe("selling one's own ship", () => {
  test("pays the used price into its purse, with no shares and no profit", () => {
    // A d6 of 3 is 40% of a cog's 15,000 gp.
    const driver = createFleetDriver("large-sailing-ship").runAction("sell-own-ship", {}, [3]);
    expect(driver.fleet.ships.ship.purse).toMatchObject({ coppers: 6000 * GOLD, profit: 0 });
    expect(driver.findStatusRow("sold").text.code).toBe("sold-with-purse");
    expect(driver.summary.hands).toBe(0);
  });

  test.each(PRIZE_VESSELS)("%s is sold once, only in port, and then cannot sail", (vessel) => {
    expect(createFleetDriver(vessel).setSail().getRefusal("sell-own-ship").code).toBe(
      "not-in-port",
    );
    const driver = createFleetDriver(vessel).runAction("sell-own-ship", { agreedGold: 500 });
    expect(driver.summary.purse).toBe(500 * GOLD);
    for (const action of ["sell-own-ship", "set-sail"])
      expect(driver.getRefusal(action).code).toBe("already-sold");
  });

  test("is refused while it would lose people, cargo or wages", () => {
    const withCharacter = createFleetDriver("warship").runAction("embark", {
      characters: [{ id: "ada" }],
    });
    expect(withCharacter.getRefusal("sell-own-ship", { force: true }).code).toBe(
      "characters-on-prize",
    );
    const withPrisoners = takePrize().runAction("transfer", { ...FOE, prisoners: 2, force: true });
    withPrisoners.runAction("sell-ship", FOE, {});
    const inDebt = createFleetDriver("warship");
    inDebt.fleet.ships.ship.crew.terms.owedGold = 10;
    const drivers = [
      withPrisoners,
      createFleetDriver("bhakashal/small-merchant").runAction("set-rations", { passengers: 1 }),
      createFleetDriver("bhakashal/small-merchant").runAction("set-cargo", { light: 1 }),
      inDebt,
    ];
    expect(drivers.map((driver) => driver.getRefusal("sell-own-ship").code)).toEqual([
      "prisoners-aboard",
      "passengers-aboard",
      "cargo-aboard",
      "wages-unpaid",
    ]);
  });

  test("needs its own action, so that a second `sell-ship` cannot sell the captor", () => {
    const driver = takePrize();
    expect(driver.getRefusal("sell-own-ship", { force: true }).code).toBe("prize-before-sale");
    driver.runAction("sell-ship", {}, [1]);
    expect(driver.getRefusal("sell-ship", { force: true }).code).toBe("no-prize-to-sell");
  });
});
