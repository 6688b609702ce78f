import { describe, expect, test } from "vitest";
import { DAY } from "../../engine/time-units.ts";
import { partyOf } from "../../index.ts";
import {
  createTradeDriver,
  getPurseGold,
  createCoppersValue,
  sailTo,
  getTrade,
} from "../../../../test/support/core/trade-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const getGoldSpent = (driver, ...command) =>
  getPurseGold(driver) - getPurseGold(driver.runAction(...command));

describe("prices are paid from the purse", () => {
  test("with no purse they are only stated, and nothing of trade is stored", () => {
    const driver = createFleetDriver("large-sailing-ship")
      .runAction("damage", { points: 6 })
      .runAction("repair-in-yard");
    expect(driver.findEvent("yard-repair-begins").values.gold).toBe(600);
    sailTo(driver.advanceDays(6).runAction("provision", { days: 3000 }), 50);
    const nothing = { purse: null, accounts: [], hold: [], port: null, papers: null };
    expect(driver.fleet.ships.ship).toMatchObject(nothing);
  });

  test.each([
    ["sea-rations", 84],
    ["iron-rations", 300],
  ])("three weeks of %s for 20 cost %d gp", (food, gold) => {
    const driver = createTradeDriver().runAction("muster", { count: 16 });
    driver.runAction("set-stores", { seaRations: 0, barrels: 0 });
    expect(getGoldSpent(driver, "provision", { days: 21, food })).toBe(gold);
  });

  test("six points cost 600 gp in a yard, 300 by the crew, and nothing in cut timber", () => {
    const damaged = () => createTradeDriver().runAction("damage", { points: 6 });
    expect(getGoldSpent(damaged(), "repair-in-yard")).toBe(600);
    expect(getGoldSpent(damaged(), "repair-by-crew")).toBe(300);
    expect(getGoldSpent(damaged(), "repair-by-crew", { cutTimber: true })).toBe(0);
  });

  test("a second-edition yard takes 150 gp a point for a Large ship", () => {
    const driver = createTradeDriver(1000, "second-edition/cog").runAction(
      "damage",
      { points: 2 },
      {},
    );
    expect(getGoldSpent(driver, "repair-in-yard")).toBe(300);
  });

  test.each([
    ["minor-port", 5],
    ["major-port", 2.5],
    ["anchorage", 7.5],
  ])("maintenance of 20 hull is 80 gp, and a dry dock in a %s is %d gp a point", (port, rate) => {
    const ship = () => createTradeDriver(1000, "warship", 20).runAction("name-port", { port });
    expect(getGoldSpent(ship(), "maintain")).toBe(80);
    // Half of the four days is saved.
    expect(getGoldSpent(ship(), "maintain", { berth: "dry-dock" }, [2, 3])).toBe(
      2 * 20 * (1 + rate),
    );
  });

  test("shot, charts, wages, an engine and mariner's armour", () => {
    const driver = createTradeDriver();
    expect(getGoldSpent(driver, "stock-shot", { bolts: 43, stones: 2, pots: 1 })).toBe(
      30 + 40 + 25,
    );
    driver.runAction("lay-route", { legs: [{ miles: 400, charted: false }] });
    expect(getGoldSpent(driver, "seek-chart", {}, [65, 9, 9])).toBe(18);
    expect(getGoldSpent(driver, "buy-engine", { force: true, kind: "ballista" })).toBe(75);
    expect(getGoldSpent(driver, "buy-engine", { force: true, kind: "light-catapult" })).toBe(150);
    expect(driver.fleet.ships.ship.magazine).toEqual({ bolts: 43, stones: 2, pots: 1 });
    // 26,000 cn of engines leave 13 whole loads of 15.
    expect([driver.summary.engines.length, getTrade(driver).freeLoads]).toEqual([4, 13]);
    expect(getGoldSpent(driver, "order-armour", { wearer: "Ysolde" })).toBe(20);
    expect(driver.advanceDays(29).findEvent("tailoring-over")).toBeUndefined();
    expect(driver.advanceDays(1).findEvent("tailoring-over").values).toEqual({ name: "Ysolde" });
    expect(getGoldSpent(driver, "pay-wages")).toBe(400);
  });

  test("a lifeboat is 150 gp, and no ship has more than four", () => {
    const driver = createTradeDriver(1000, "small-sailing-ship");
    expect([getGoldSpent(driver, "buy-boat"), getGoldSpent(driver, "buy-boat")]).toEqual([
      150, 150,
    ]);
    expect([partyOf(driver.fleet, "ship").boats, driver.getRefusal("buy-boat").code]).toEqual([
      4,
      "chocks-full",
    ]);
  });

  test("an unaffordable purchase is refused before any die is rolled", () => {
    const driver = createTradeDriver(599.9).runAction("damage", { points: 6 });
    expect(driver.getRefusal("repair-in-yard")).toMatchObject({
      code: "cannot-afford",
      values: { price: createCoppersValue(600), purse: createCoppersValue(599.9) },
    });
    expect(driver.getRefusal("repair-in-yard", { berth: "dry-dock" }).code).toBe("may-not-afford");
    expect(driver.getRefusal("draw-out", { sum: 600 }).code).toBe("cannot-afford");
  });

  test("two weeks' extra stores for five take a load, and stores that do not fit are refused", () => {
    // A knarr has five loads, and stows 30 days for 11. Five loads more are 350 rations.
    const driver = createTradeDriver(1000, "small-sailing-ship");
    expect(driver.getRefusal("provision", { days: 62 }).code).toBe("no-room-in-hold");
    expect(getTrade(driver.runAction("provision", { days: 36 })).freeLoads).toBe(4);
    expect(getTrade(driver.runAction("provision", { days: 61 })).freeLoads).toBe(0);
  });

  test("provisioning for a route buys its days and a quarter more", () => {
    // 490 miles at 70 a day, less an eighth for currents, are 8 days. Ten for 24, at 4 sp.
    const driver = createTradeDriver().runAction("set-stores", { seaRations: 0, barrels: 0 });
    expect(getGoldSpent(driver.runAction("add-leg", { miles: 490 }), "provision-route")).toBe(48);
    expect(driver.summary.stores.days).toEqual({ food: 10, water: 10 });
  });
});

describe("shares", () => {
  const withProfit = (sum, vessel?) =>
    createTradeDriver(0, vessel).runAction("pay-in", { sum, trade: true });
  const paid = (driver) =>
    getTrade(driver)
      .ledger.slice(1)
      .map(({ coppers }) => -coppers / 200);

  test("of 1,000 gp on a cog: captain 250, lieutenant 50, mates 10 each, crew 50, owner 630", () => {
    const driver = withProfit(1000).runAction("pay-shares", { payOwner: true });
    expect(paid(driver)).toEqual([250, 50, 20, 50, 630]);
    expect(driver.filterEvents("share-paid")[2].values).toMatchObject({
      count: 2,
      each: createCoppersValue(10),
    });
    expect([getPurseGold(driver), driver.getRefusal("pay-shares").code]).toEqual([0, "no-profit"]);
  });

  test("the owner's share may stay in the purse, and is not shared again", () => {
    const driver = withProfit(1000).runAction("pay-shares");
    expect([getPurseGold(driver), driver.getRefusal("pay-shares").code]).toEqual([
      630,
      "no-profit",
    ]);
  });

  test("a war galley's 170% is scaled down to half, and odd coppers go to the owner", () => {
    const driver = withProfit(3400, "war-galley").runAction("pay-shares", { payOwner: true });
    // The hands' 50 gp is 10,000 coppers: 24 each for 405, and 280 over.
    expect(paid(driver)).toEqual([250, 1000, 400, 48.6, 1701.4]);
  });

  test("wages owed come off first, and the owner bears a loss", () => {
    expect(
      withProfit(1400).advanceDays(30).runAction("pay-shares").findEvent("profit-shared").values
        .sum,
    ).toEqual(createCoppersValue(1000));
    const driver = createTradeDriver(500)
      .runAction("draw-out", { sum: 100, trade: true })
      .runAction("pay-shares");
    expect([driver.findEvent("owner-bears-loss").values.sum, getPurseGold(driver)]).toEqual([
      createCoppersValue(100),
      400,
    ]);
    expect(getTrade(driver).purse.profit).toBe(0);
  });

  test("a prize is shared alike, with a purse or without", () => {
    expect(getPurseGold(createTradeDriver(0).runAction("share-prize", { sum: 1000 }))).toBe(630);
    const driver = createFleetDriver("large-sailing-ship").runAction("share-prize", { sum: 1000 });
    expect(driver.findEvent("owner-paid").values.sum).toEqual(createCoppersValue(630));
  });
});

describe("buying a ship", () => {
  test.each([
    [1, 6, 3000, 10_500],
    [6, 1, 10_500, 3000],
  ])("used on d6 = %d and %d, a cog is %d gp and %d to refit", (first, second, price, refit) => {
    const driver = createTradeDriver(20_000).runAction("price-used", {}, [first, second]);
    expect(driver.getRefusal("price-used").code).toBe("tried-this-week");
    expect(getGoldSpent(driver, "buy-ship", { built: "used-ship" })).toBe(price);
    expect(driver.summary).toMatchObject({ hands: 0, fitting: { quality: "unseaworthy" } });
    expect(getGoldSpent(driver, "refit-used")).toBe(refit);
    expect(driver.runAction("hire-crew").getRefusal("set-sail").code).toBe("held-in-port");
    expect(driver.advanceSeconds(10 * DAY).summary.fitting.quality).toBe("average");
    // Only ten days of the crew's 400 gp a month count against the profit.
    expect(getTrade(driver).purse.profit).toBe(-createCoppersValue(400 / 3).coppers);
  });

  test("new, a good ship costs double, and an excellent one is not for sale", () => {
    const built = (quality) => createTradeDriver(40_000).runAction("fit-out", { quality });
    expect(getGoldSpent(built("average"), "buy-ship")).toBe(15_000);
    expect(getGoldSpent(built("good"), "buy-ship")).toBe(30_000);
    expect(built("excellent").getRefusal("buy-ship").code).toBe("never-for-sale");
    expect(getGoldSpent(built("excellent"), "buy-ship", { agreedGold: 40_000 })).toBe(40_000);
  });

  test("a used second-edition ship waits for its refit", () => {
    const driver = createTradeDriver(40_000, "second-edition/cog").runAction(
      "price-used",
      {},
      [1, 1],
    );
    expect(getGoldSpent(driver, "buy-ship", { built: "used-ship", manned: true })).toBe(4000);
    expect(driver.getRefusal("set-sail").code).toBe("needs-refit");
  });
});

describe("hiring", () => {
  test("a cog's full crew is 20 sailors, a captain, a lieutenant and two mates", () => {
    const driver = createTradeDriver(15_000).runAction("buy-ship").runAction("hire-crew");
    expect(driver.filterEvents("signed-on").map(({ values }) => values.count)).toEqual([
      20, 1, 1, 2,
    ]);
    expect(driver.findEvent("wages-now").values.gold).toBe(40 + 100 + 200 + 60);
    expect(driver.getRefusal("hire-crew").code).toBe("no-vacancies");
  });

  test("people beyond its crew take its hold, ten to a load, and a further score needs officers", () => {
    const driver = createTradeDriver().runAction("sign-on", { role: "marines", count: 20 });
    expect(getTrade(driver).freeLoads).toBe(13);
    expect(driver.getRefusal("sign-on", { count: 131 }).code).toBe("no-room-for-people");
    expect(driver.runAction("hire-crew").muster).toMatchObject({
      lieutenants: { fit: 2 },
      mates: { fit: 4 },
    });
    expect(driver.getRefusal("pay-off", { role: "marines", count: 21 }).code).toBe(
      "too-few-to-pay-off",
    );
  });

  test("a press gang of 2d8 costs skill and morale", () => {
    const driver = createTradeDriver().runAction("press-gang", {}, [8, 8]);
    expect([driver.summary.hands, driver.fleet.ships.ship.crew.quality]).toEqual([28, "green"]);
    expect(driver.summary.articles.morale.modifiers).toEqual([
      { label: { term: "pressed-men" }, value: -14 },
    ]);
    expect(driver.getRefusal("press-gang").code).toBe("tried-this-week");
  });
});

describe("closing a purse with a debt", () => {
  /** The ship owes 5 gp for each of `dayCount` days at anchor, and has 40 gp after the entry fees. */
  const createDebtor = (dayCount) =>
    sailTo(createTradeDriver(100), 30).runAction("enter-port", {}, [2]).advanceDays(dayCount);

  test("pays the debt first", () => {
    expect(createDebtor(2).runAction("close-purse").findEvent("purse-closed").values.sum).toEqual(
      createCoppersValue(30),
    );
  });

  test("is refused if the purse cannot pay, and says what is written off when forced", () => {
    const driver = createDebtor(10);
    expect(driver.getRefusal("close-purse").code).toBe("purse-has-debt");
    driver.runAction("close-purse", { force: true });
    expect(driver.findEvent("dues-written-off").values.sum).toEqual(createCoppersValue(10));
  });
});
