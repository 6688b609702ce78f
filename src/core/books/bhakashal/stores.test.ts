import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { createBhakashalDriver } from "../../../../test/support/core/bhakashal-driver.ts";

/** Creates a merchant with `count` people aboard: the hands, four officers and a caster. */
const createMerchantWithPeople = (count) =>
  createBhakashalDriver("small-merchant").runAction("muster", { count: count - 5 });
const getCubicFeet = (driver, what) => driver.fleet.ships.ship.stores[what] / 60;
const setStores = (driver, foodFeet, waterFeet, woodFeet = 0) =>
  driver.runAction("set-stores", { foodFeet, waterFeet, woodFeet });

describe("food and water", () => {
  test("fifty drink 5 cubic feet a day and eat 2½, so a barrel lasts 2 days and 4", () => {
    const driver = setStores(createMerchantWithPeople(50), 10, 10);
    expect(driver.summary.stores.days).toEqual({ food: 4, water: 2 });
    driver.setSail().advanceDays(1);
    expect([getCubicFeet(driver, "food"), getCubicFeet(driver, "water")]).toEqual([7.5, 5]);
  });

  test("333 cubic feet of each last fifty 66 days of water and 133 of food", () => {
    expect(setStores(createMerchantWithPeople(50), 333, 333).summary.stores.days).toEqual({
      food: 133,
      water: 66,
    });
  });

  test("a week for forty is 3 barrels of water and 2 of food", () => {
    const driver = setStores(createMerchantWithPeople(40), 0, 0).runAction("provision", {
      days: 7,
    });
    expect(driver.findEvent("barrels-aboard").values).toMatchObject({ water: 3, food: 2 });
  });

  test("the Chimera with Bograma aboard has 42 mouths, 6 barrels of water and 4 of food", () => {
    const driver = createBhakashalDriver("chimera-of-gorme").runAction("book-passage");
    expect([
      driver.summary.stores.mouths,
      getCubicFeet(driver, "water"),
      getCubicFeet(driver, "food"),
    ]).toEqual([42, 60, 40]);
  });

  test("a caster of level 6 creates 3 cubic feet of water, or 6 of either", () => {
    const getDailyStores = (fare) => {
      const driver = setStores(createMerchantWithPeople(20), 10, 10)
        .runAction("set-rations", fare)
        .setSail()
        .advanceDays(1);
      return [getCubicFeet(driver, "food") - 9, getCubicFeet(driver, "water") - 8];
    };
    expect(getDailyStores({ waterLevels: 6 })).toEqual([0, 3]);
    expect(getDailyStores({ foodLevels: 6 })).toEqual([6, 0]);
    expect(getDailyStores({ foodLevels: 6, foodAsWater: true })).toEqual([0, 6]);
  });

  test.each([
    [4, 16],
    [5, 25],
    [7, 35],
  ])("a Goralupe run for %i days makes %i cubic feet", (days, roll) => {
    const driver = setStores(createMerchantWithPeople(50), 100, 100, 100)
      .runAction("install-goralupe")
      .runAction("wait");
    expect(driver.findEvent("goralupe-fitted").elapsed).toBe(3 * DAY);
    driver.setSail().advanceDays(days);
    expect([getCubicFeet(driver, "water"), getCubicFeet(driver, "wood")]).toEqual([
      100 + roll - 5 * days,
      100 - 5 * days,
    ]);
  });

  test.each([
    ["open-sea", 6, 0, 1],
    ["coastal", 6, 0, 5],
    ["coastal", 3, 0, 2.5],
    ["coastal", 6, 1, 10],
  ])(
    "fishing %s for %i hours with %i fishermen nets %d",
    (waters, fishHours, fishermen, caught) => {
      const driver = createMerchantWithPeople(50)
        .runAction("set-rations", { fishHours })
        .runAction("set-trades", { fishermen });
      driver.setSail({ waters }).advanceDays(1, fishermen ? { fishing: [6] } : {});
      expect(driver.findEvent("nets-give").values.feet).toBe(caught);
      expect(driver.summary.duties).toContainEqual({ duty: "at-the-nets", hands: 4 });
    },
  );

  test("fish beyond the day's meal is not in the stores until it has been salted for a day", () => {
    const driver = setStores(createMerchantWithPeople(20), 0, 100).runAction("set-rations", {
      fishHours: 6,
    });
    // Twenty eat 1 of the 5 cubic feet that are caught.
    driver.setSail({ waters: "coastal" }).advanceDays(1).runAction("set-rations", { fishHours: 0 });
    expect([
      getCubicFeet(driver, "food"),
      driver.findStatusRow("salting").text.values.feet,
    ]).toEqual([0, 4]);
    expect(getCubicFeet(driver.advanceSeconds(23 * HOUR, {}), "food")).toBe(0);
    expect(getCubicFeet(driver.advanceSeconds(HOUR, {}), "food")).toBe(3);
    expect(driver.fleet.ships.ship.crew.health.shortDays).toBe(0);
  });

  test.each([
    [{ size: "small-game", count: 10 }, 1],
    [{ size: "medium-game", count: 2 }, 6],
    [{ size: "large-game", hitDice: 7 }, 7],
  ])("%j is %i cubic feet, after as many hours", (game, amount) => {
    const driver = setStores(createMerchantWithPeople(40), 0, 0)
      .runAction("dress-game", game)
      .advanceSeconds(amount * HOUR - 1);
    expect([getCubicFeet(driver, "food"), getCubicFeet(driver.advanceSeconds(1), "food")]).toEqual([
      0,
      amount,
    ]);
  });

  test("hunters check each hour at the quarter's odds, with their rerolls, while the ship waits", () => {
    const driver = createMerchantWithPeople(40).setSail({ waters: "coastal" });
    driver
      .runAction("hunt", { method: "by-the-hour", hours: 3, rerolls: 1 })
      .runAction("wait", {}, [2, 3, 1]);
    expect(driver.findEvent("game-found")).toMatchObject({
      elapsed: 2 * HOUR,
      throws: [{ sides: 12 }],
    });
    expect(driver.summary.milesSailed).toBe(0);
  });

  test.each([
    [1, 48, 0],
    [2, 46, -1],
    [5, 40, -2],
  ])("%i short days leave a loyalty of %i and %i on rolls", (days, loyalty, penalty) => {
    const driver = setStores(createMerchantWithPeople(50), 0, 100).setSail().advanceDays(days);
    expect(driver.runAction("check-loyalty", {}, [1]).events[0]).toMatchObject({
      audience: "gm",
      throws: [{ total: loyalty }],
    });
    expect(driver.runAction("pilot", {}, [1]).getRolls("piloting")[0].total).toBe(2 + penalty);
  });

  test("the low stores warning is emitted once, unless magic covers the shortfall", () => {
    const createUndersuppliedShip = () => setStores(createMerchantWithPeople(50), 100, 10);
    const driver = createUndersuppliedShip().setSail({ miles: 1200 });
    expect(driver.findEvent("stores-fall-short").values).toMatchObject({ days: 9, water: 2 });
    expect(driver.advanceDays(1).findEvent("stores-fall-short")).toBeUndefined();
    expect(
      createUndersuppliedShip()
        .runAction("set-rations", { waterLevels: 10 })
        .setSail({ miles: 1200 }).summary.stores.fallShort,
    ).toBe(false);
  });
});

describe("passage", () => {
  test.each([
    ["small-merchant", { days: 2, waitingDays: 2 }, 240, "gold"],
    ["small-merchant", { days: 2, travel: "working-passage" }, 0, "gold"],
    ["small-rowboat", { days: 2 }, 10, "silver"],
    ["small-rowboat", { days: 2, travel: "working-passage" }, 2, "silver"],
    ["small-barge", { days: 9, people: 2 }, 10, "silver"],
    ["small-barge", { travel: "working-passage" }, 0, "silver"],
  ])("a %s with %j costs %i in %s", (id, terms, price, coin) => {
    expect(
      createBhakashalDriver(id).runAction("quote-passage", terms).events[0].values,
    ).toMatchObject({
      price,
      coin: { term: coin },
    });
  });

  test("it can be haggled to 300, and a warship takes nobody", () => {
    const driver = createBhakashalDriver("chimera-of-gorme").runAction("book-passage", {
      days: 2,
      waitingDays: 2,
      price: 300,
    });
    expect(driver.events[0].values.price).toBe(300);
    expect(createBhakashalDriver("small-warship").getRefusal("book-passage").code).toBe(
      "no-berths",
    );
  });
});

test("passengers go ashore in port, and stay aboard at an anchorage", () => {
  const sailWithPassengers = (toPort) =>
    createMerchantWithPeople(20)
      .runAction("book-passage", { people: 3 })
      .runAction("change-orders", { toPort })
      .setSail({ miles: 10 })
      .advanceDays(1);
  const inPort = sailWithPassengers(true);
  expect([
    inPort.findEvent("passengers-disembark").values.count,
    inPort.summary.stores.mouths,
  ]).toEqual([3, 20]);
  const atAnchor = sailWithPassengers(false);
  expect(atAnchor.summary.stores.mouths).toBe(23);
  expect(atAnchor.runAction("make-port").summary.stores.mouths).toBe(20);
});
