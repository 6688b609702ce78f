import { describe, expect, test } from "vitest";
import { HOUR } from "../../engine/time-units.ts";
import {
  createTradeDriver,
  getPurseGold,
  createCoppersValue,
  sailTo,
  getTrade,
} from "../../../../test/support/core/trade-driver.ts";

/** These tests script each die, so a trader's checks are rolled only where a test gives a score. */
const createUnskilledTrader = (sum?) =>
  createTradeDriver(sum).runAction("rate-trader", { appraisal: 0, bargaining: 0, trading: 0 });

/** Creates a ship that has sailed `miles` with eight loads of base price 250 gp, bought at 200. */
function createLadenShip(miles, sum = 10_000, nextSize = "minor-port") {
  const driver = createUnskilledTrader(sum).runAction("name-port", {
    portName: "Tern",
    nextName: "Skua",
    nextSize,
  });
  return sailTo(
    driver.runAction("stow-cargo", { loads: 8, goldALoad: 200, origin: "Tern" }),
    miles,
  );
}
const enterPort = (driver) => driver.runAction("enter-port", {}, {}).advanceSeconds(6 * HOUR);

describe("the harbour", () => {
  test("charges d10+10 gp, 1 gp a hull point for a pilot, and 2d10% of the goods after d6 hours", () => {
    const driver = createLadenShip(30);
    expect([getTrade(driver).port.name, driver.getRefusal("seek-buyers").code]).toEqual([
      "Skua",
      "not-entered",
    ]);
    driver.runAction("enter-port", {}, [4, 5, 6, 3]);
    expect(getPurseGold(driver)).toBe(10_000 - 14 - 48 - 220);
    expect(driver.getRefusal("seek-buyers").code).toBe("customs-aboard");
    expect(driver.runAction("wait").findEvent("customs-over").elapsed).toBe(3 * HOUR);
  });

  test.each([
    [80, 48],
    [81, 5],
  ])("a berth on d100 = %d costs %d gp a day, in one ledger entry on departure", (face, gold) => {
    const driver = sailTo(createUnskilledTrader(), 30).runAction(
      "enter-port",
      { takeBerth: true },
      [1, face],
    );
    expect(getTrade(driver.advanceDays(3).setSail()).ledger.at(-1)).toMatchObject({
      what: "harbour-dues",
      coppers: -createCoppersValue(3 * gold).coppers,
    });
  });

  test("a smuggler pays nothing, or ten times the duty with any shortfall as debt", () => {
    const createSmuggler = () =>
      createLadenShip(30, 1000).runAction("rate-trader", { smuggling: 10 });
    expect(createLadenShip(30).getRefusal("enter-port", { smuggle: true }).code).toBe(
      "no-smuggler",
    );
    expect(getPurseGold(createSmuggler().runAction("enter-port", { smuggle: true }, [2, 10]))).toBe(
      940,
    );
    const caught = createSmuggler().runAction("enter-port", { smuggle: true }, [2, 11, 5, 5, 1]);
    expect(getTrade(caught).purse).toMatchObject({
      coppers: 0,
      dues: createCoppersValue(2000 - 940).coppers,
    });
    expect(caught.advanceSeconds(HOUR).getRefusal("set-sail").code).toBe("dues-unpaid");
  });

  test("without a harbour pilot, the ship makes its own Piloting check", () => {
    const driver = sailTo(createUnskilledTrader(), 30).runAction(
      "enter-port",
      { takePilot: false },
      { piloting: [15] },
    );
    expect(driver.lost).toBe(1);
  });

  test("an anchorage has no fees, customs or agents", () => {
    const driver = createLadenShip(30, 100, "anchorage").runAction("enter-port").advanceDays(2);
    expect(getTrade(driver).purse).toMatchObject({ ...createCoppersValue(100), dues: 0 });
    expect(driver.getRefusal("hire-agent").code).toBe("no-agents");
  });
});

describe("buying", () => {
  const ONE = { merchants: [1] };

  test("d6 + port + Charisma merchants come: half, a quarter, and then one a week", () => {
    const driver = createUnskilledTrader()
      .runAction("name-port", { port: "port" })
      .runAction("rate-trader", { charm: 1 });
    const weeks = [{ merchants: [6] }, {}, {}, {}].map((faces) => {
      const { length } = getTrade(driver.runAction("seek-merchants", {}, faces)).offers;
      expect(driver.getRefusal("seek-merchants").code).toBe("tried-this-week");
      expect(getTrade(driver.advanceDays(7)).offers).toEqual([]);
      return length;
    });
    expect([weeks, driver.getRefusal("seek-merchants").code]).toEqual([
      [4, 2, 1, 1],
      "no-more-merchants",
    ]);
  });

  test.each([
    [[1, 2, 2], "primitive-goods", 50, 13],
    [[2, 2, 2], "consumer-goods", 150, 12],
    [[4, 4, 4], "comfort-goods", 250, 6],
    [[6, 5, 5], "fine-goods", 400, 2],
    [[6, 6, 6], "precious-goods", 2000, 1],
  ])("3d6 = %j is %s at %d gp, and 3d8 = 18 offers %d loads", (type, kind, gold, count) => {
    const driver = createUnskilledTrader().runAction("seek-merchants", {}, [1, ...type, 6, 6, 6]);
    expect(getTrade(driver).offers).toMatchObject([
      { kind, count, ...createCoppersValue(count * gold) },
    ]);
  });

  test.each([
    [12, 12, "fine-goods"],
    [14, 12, "comfort-goods"],
    [14, 9, "comfort-goods"],
    [13, 9, "consumer-goods"],
  ])("Appraisal 12 on d20 = %d makes a type roll of %d %s", (face, total, kind) => {
    const faces = { ...ONE, appraisal: [face], "cargo-type": [total - 8, 4, 4] };
    const driver = createUnskilledTrader()
      .runAction("rate-trader", { appraisal: 12 })
      .runAction("seek-merchants", {}, faces);
    expect(getTrade(driver).offers[0].kind).toBe(kind);
  });

  test.each([
    [10, 90],
    [1, 75],
    [13, 105],
    [20, 125],
  ])("Bargaining 12 on d20 = %d pays %d%%", (face, percent) => {
    const driver = createUnskilledTrader().runAction("rate-trader", { bargaining: 12 });
    driver.runAction("seek-merchants", {}, { ...ONE, bargaining: [face] });
    expect(driver.findEvent("goods-offered").values.sum).toEqual(createCoppersValue(2.5 * percent));
  });

  test("the default purchase is what fits and is affordable, and more is refused", () => {
    // Nineteen loads at 50 gp.
    const createShipWithOffer = (sum) =>
      createUnskilledTrader(sum).runAction("seek-merchants", {}, [1, 1, 2, 2, 8, 8, 8]);
    expect(getTrade(createShipWithOffer(5000).runAction("buy-cargo")).hold).toMatchObject([
      { count: 15, ...createCoppersValue(750) },
    ]);
    expect(getPurseGold(createShipWithOffer(420).runAction("buy-cargo"))).toBe(20);
    expect(createShipWithOffer(420).getRefusal("buy-cargo", { loads: 9 }).code).toBe(
      "cannot-afford",
    );
    expect(createShipWithOffer(5000).getRefusal("buy-cargo", { loads: 16 }).code).toBe(
      "no-room-in-hold",
    );
    expect(createShipWithOffer(5000).getRefusal("buy-cargo", { loads: 20 }).code).toBe(
      "too-many-loads",
    );
    expect(createShipWithOffer(5000).runAction("buy-cargo").getRefusal("seek-buyers").code).toBe(
      "nothing-to-sell",
    );
  });

  test("five hands load one in an hour and a half, twelve hours a day", () => {
    const getLoadingHours = (sailors) => {
      const driver = createUnskilledTrader().runAction("muster", { count: sailors });
      driver
        .runAction("seek-merchants", {}, [1, 1, 2, 2, 8, 8, 8])
        .runAction("buy-cargo", { loads: 12 });
      return driver.runAction("wait").findEvent("stevedoring-over").elapsed / HOUR;
    };
    expect([getLoadingHours(20), getLoadingHours(5)]).toEqual([4.5, 18 + 12]);
  });
});

describe("selling", () => {
  const getBidPercent = (driver, faces) =>
    driver.runAction("seek-buyers", {}, faces).findEvent("buyer-bids").values.percent;
  const EVEN = { demand: [4, 3, 3], "sale-price": [4, 4, 4] };

  test.each([
    [70, 1, 90],
    [70, 3, 100],
    [70, 6, 120],
    [510, 6, 140],
  ])(
    "after %d miles, on a distance of %d, 3d6 = 12 with no skill fetches %d%%",
    (miles, face, percent) => {
      expect(
        getBidPercent(enterPort(createLadenShip(miles)), { ...EVEN, "market-distance": [face] }),
      ).toBe(percent);
    },
  );

  test("demand, the port and each skill add to the roll", () => {
    const driver = enterPort(createLadenShip(70, 10_000, "major-port"));
    driver.runAction("rate-trader", { appraisal: 12, bargaining: 12, trading: 12 });
    // Demand 10 + 4 is +2. 12 + 2 + 2 for the port + 1 + 1 is 18.
    expect(getBidPercent(driver, EVEN)).toBe(200);
    driver.runAction("sell-cargo", { loads: 3 });
    expect(driver.findEvent("cargo-sold").values).toMatchObject({
      sum: createCoppersValue(1500),
      cost: createCoppersValue(600),
    });
    // At anchor, 20 hands take 1¾ hours over four loads.
    expect(driver.findEvent("unloading-takes").values.span.seconds).toBe((3 * 1.75 * HOUR) / 4);
    expect(driver.advanceDays(7).getRefusal("sell-cargo").code).toBe("no-buyer");
  });

  test("each band beyond its own spoils a quarter on 25%, once", () => {
    const driver = enterPort(createLadenShip(300));
    driver.runAction("seek-buyers", {}, { "market-distance": [1], spoilage: [25, 26] });
    expect(getTrade(driver).hold).toMatchObject([{ count: 6, ...createCoppersValue(1600) }]);
    expect(driver.advanceDays(7).runAction("seek-buyers", {}, {}).getRolls("spoilage")).toEqual([]);
  });

  test("goods that the crew eats lose a tenth of their value a week", () => {
    const driver = createUnskilledTrader()
      .runAction("stow-cargo", { loads: 8 })
      .runAction("mark-edible");
    driver.runAction("set-stores", { seaRations: 0 }).runAction("set-rations", { eatCargo: true });
    driver.setSail().advanceDays(8).runAction("make-port");
    expect(driver.findNotice("privation")).toBeUndefined();
    expect(getBidPercent(enterPort(driver), EVEN)).toBe(80);
  });

  test("an agent has skill 10+d8+d4−1, sells at −1 and takes 2d10+5%", () => {
    const driver = enterPort(createLadenShip(70)).runAction("hire-agent", {}, [3, 2, 2, 3]);
    expect(driver.findEvent("agent-hired").values).toEqual({ score: 14, percent: 10 });
    const misses = { trading: [16], bargaining: [16], appraisal: [16] };
    expect(getBidPercent(driver, { ...EVEN, ...misses })).toBe(110);
    const before = getPurseGold(driver);
    expect(getPurseGold(driver.runAction("sell-cargo")) - before).toBe(2200 - 220);
  });

  test("a custom price table is used", () => {
    const rows = [{ from: 3, to: 18, result: "sale-price-400" }];
    const driver = enterPort(createLadenShip(70)).setRules(
      {},
      { "first-edition/sale-price": { formula: "3d6", rows } },
    );
    expect(getBidPercent(driver, {})).toBe(400);
  });
});

describe("carrying for others", () => {
  const NOBODY = [4, 1, 1];

  test("2d4 − d4 passengers pay 20 gp for each 500 miles, eat, and take room", () => {
    const driver = createUnskilledTrader(0)
      .runAction("seek-fares", {}, [1, 3, 3, 100, 100])
      .runAction("take-fare");
    expect([
      getPurseGold(driver),
      driver.summary.stores.mouths,
      getTrade(driver).freeLoads,
    ]).toEqual([100, 29, 14]);
    expect([getPurseGold(sailTo(driver, 501)), driver.summary.stores.mouths]).toEqual([200, 24]);
  });

  test("freight pays 40 gp a load for each 500 miles, half in advance", () => {
    const driver = createUnskilledTrader(1000)
      .runAction("seek-fares", {}, [...NOBODY, 30, 5, 3, 3, 100])
      .runAction("take-fare");
    expect(getPurseGold(driver)).toBe(1200);
    expect(enterPort(sailTo(driver, 400)).getRefusal("deliver-cargo").values).toEqual({
      miles: 200,
    });
    const before = getPurseGold(enterPort(sailTo(driver, 200)));
    expect([
      getPurseGold(driver.runAction("deliver-cargo")) - before,
      getTrade(driver).hold,
    ]).toEqual([200, []]);
  });

  test("it is found on 5% unsolicited, pays at least 100 gp, and a charter takes the whole hold", () => {
    const offers = (faces) =>
      getTrade(createUnskilledTrader().runAction("seek-fares", { solicit: false }, faces)).offers;
    expect(offers([...NOBODY, 6, 6])).toEqual([]);
    expect(offers([...NOBODY, 5, 1, 1, 1, 5, 2, 3])).toMatchObject([
      { kind: "freight", miles: 200, ...createCoppersValue(100 / 2) },
      { kind: "charter", count: 15, miles: 500, ...createCoppersValue(600 / 2) },
    ]);
  });

  test("the advance on a dropped cargo is refunded", () => {
    const driver = createUnskilledTrader(0)
      .runAction("seek-fares", {}, [...NOBODY, 30, 5, 3, 3, 100])
      .runAction("take-fare");
    expect(getPurseGold(driver.runAction("drop-cargo"))).toBe(0);
  });
});
