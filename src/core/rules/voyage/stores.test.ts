import { describe, expect, test } from "vitest";
import { DAY } from "../../engine/time-units.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

// A cog has 20 hands and 4 officers, and makes 28 miles a day.
const createCog = () => createFleetDriver("large-sailing-ship");
const sailWithStores = (stores) =>
  createCog()
    .runAction("set-stores", { seaRations: 0, barrels: 100, ...stores })
    .setSail();
const getEventDays = (driver, kind) =>
  driver.filterEvents(kind).map(({ elapsed }) => elapsed / DAY);

describe("provisions", () => {
  test.each([
    ["small-sailing-ship", 30],
    ["large-sailing-ship", 90],
  ])("a %s is launched with %d days of food and water", (vessel, days) => {
    expect(createFleetDriver(vessel).summary.stores.days).toEqual({ food: days, water: days });
  });

  test("a lifeboat has a week's iron rations for ten", () => {
    expect(createFleetDriver("lifeboat").summary.stores).toMatchObject({
      ironRations: 70,
      seaRations: 0,
    });
  });

  test.each([
    ["sea-rations", 84],
    ["iron-rations", 300],
  ])("three weeks of %s for 20 cost %d gp, with 12 barrels", (food, gold) => {
    const driver = createCog()
      .runAction("muster", { count: 16 })
      .runAction("set-stores", { seaRations: 0, barrels: 0 });
    expect(
      driver.runAction("provision", { days: 21, food }).findEvent("provisioned").values,
    ).toMatchObject({
      gold,
      barrels: 12,
    });
  });

  test("two more weeks for five are a load, at 14 gp and 5 for new barrels", () => {
    const driver = createFleetDriver("small-sailing-ship")
      .runAction("muster", { count: 4 })
      .runAction("provision", { days: 66 + 14 });
    expect([
      driver.findEvent("provisioned").values.gold,
      driver.findEvent("stores-in-hold").values,
    ]).toEqual([14, { count: 1, gold: 5 }]);
  });

  test("are eaten at sea and not in port", () => {
    expect(createCog().advanceDays(10).summary.stores.days.food).toBe(90);
    expect(createCog().setSail().advanceDays(10).summary.stores.days).toEqual({
      food: 80,
      water: 80,
    });
  });

  test("the summary reports a shortfall before sailing, and one provision command covers it", () => {
    // 35 miles a day, less the eighth that currents take on average.
    const driver = createCog().runAction("lay-route", {
      legs: [{ miles: 3062.5, waters: "coastal" }],
    });
    expect(driver.summary).toMatchObject({
      route: { days: expect.closeTo(100) },
      stores: { fallShort: true },
    });
    expect(driver.runAction("provision").summary.stores).toMatchObject({
      fallShort: false,
      days: { food: 125 },
    });
  });

  test("the advance is interrupted once for a projected shortfall, and always when they run out", () => {
    const driver = createCog()
      .runAction("set-stores", { seaRations: 24 * 5 })
      .setSail({ miles: 130 });
    expect(driver.findEvent("stores-fall-short")).toBeUndefined();
    driver.runAction("heave-to", {}, {}).runAction("wait", {}, {});
    expect(getEventDays(driver, "stores-fall-short")).toEqual([2]);
    expect(getEventDays(driver.runAction("wait", {}, {}), "food-gone")).toEqual([3]);
    expect(getEventDays(driver.runAction("wait", {}, {}), "first-short-day")).toEqual([1]);
  });
});

describe("privation", () => {
  test.each([
    [1, -2, undefined],
    [2, -4, 1],
    [5, -10, 2],
  ])("%d short days are %d%% morale, and %j on every check", (days, morale, penalty) => {
    const driver = sailWithStores({}).advanceDays(days);
    expect(driver.summary.articles.morale.modifiers).toEqual([
      { label: { term: "privation" }, value: morale },
    ]);
    const [roll] = driver.runAction("pilot", {}, {}).getRolls("piloting");
    expect(roll.modifiers.find(({ label }) => label.term === "privation")?.value).toBe(penalty);
  });

  test("half rations last twice as long and count as short; a full day takes one off", () => {
    const driver = createCog()
      .runAction("set-rations", { ration: "half-rations" })
      .setSail()
      .advanceDays(4);
    expect(driver.summary.stores.days.food).toBe(176);
    driver.runAction("set-rations", { ration: "full-rations" }).advanceDays(1);
    expect(driver.findNotice("privation").text.values.count).toBe(3);
  });

  test("lack of water alone is privation too", () => {
    const driver = sailWithStores({ seaRations: 1000, barrels: 1 }).advanceDays(2);
    expect([getEventDays(driver, "water-gone"), getEventDays(driver, "first-short-day")]).toEqual([
      [2],
      [2],
    ]);
  });

  test("eating the cargo takes 10% of its value a week, and requires eatCargo", () => {
    const driver = sailWithStores({ cargoGold: 1000 }).advanceDays(1);
    expect(driver.summary.stores.cargoGold).toBe(1000);
    driver.runAction("set-rations", { eatCargo: true });
    expect([
      driver.advanceDays(7).summary.stores.cargoGold,
      driver.advanceDays(14).summary.stores.cargoGold,
    ]).toEqual([900, 700]);
    expect(driver.findNotice("privation")).toBeUndefined();
  });
});

describe("fishing", () => {
  test.each([
    [3, 50],
    [4, 10],
  ])("%d days out at 28 miles a day, it feeds the crew on %d%%", (days, percent) => {
    const driver = createCog()
      .setSail({ waters: "open-sea" })
      .advanceDays(days)
      .runAction("fish", {}, [percent]);
    expect(driver.getRolls("fishing")[0].total).toBe(percent);
    expect(driver.advanceDays(7).summary).toMatchObject({
      milesSailed: 28 * days,
      stores: { days: { food: 90 - days, water: 83 - days } },
    });
  });

  test("a bad week cannot be rolled again by hauling in the nets", () => {
    const driver = createCog()
      .setSail()
      .runAction("fish", {}, [51])
      .runAction("stop-fishing")
      .advanceDays(1)
      .runAction("fish");
    expect([driver.findEvent("no-fish").kind, driver.summary.milesSailed]).toEqual(["no-fish", 28]);
  });
});

describe("scurvy", () => {
  const startLongVoyage = (stores = {}) =>
    sailWithStores({ seaRations: 9000, barrels: 300, ...stores });

  test("takes a tenth of the crew each week from day 37, and kills when ten points are gone", () => {
    const driver = startLongVoyage().advanceDays(100);
    expect([
      getEventDays(driver, "scurvy-begins"),
      getEventDays(driver, "scurvy-spreads").slice(0, 2),
    ]).toEqual([[37], [44, 51]]);
    expect(driver.findEvent("scurvy-begins").values.count).toBe(2);
    expect([getEventDays(driver, "scurvy-kills"), driver.summary.hands]).toEqual([[100], 18]);
  });

  test("iron rations prevent it", () => {
    expect(
      startLongVoyage({ seaRations: 0, ironRations: 9000 })
        .advanceDays(60)
        .findEvent("scurvy-begins"),
    ).toBeUndefined();
  });

  test("each week of fresh food restores three points", () => {
    const driver = startLongVoyage().advanceDays(58);
    expect(driver.findNotice("scurvy").text.values).toEqual({ count: 8, lost: 4 });
    expect(driver.runAction("make-port").advanceDays(7).findNotice("scurvy").text.values).toEqual({
      count: 2,
      lost: 1,
    });
    expect(driver.advanceDays(7).findNotice("scurvy")).toBeUndefined();
  });

  test("a tenth of a crew of five is one in two weeks", () => {
    const driver = startLongVoyage().runAction("muster", { count: 5 }).advanceDays(60);
    expect([getEventDays(driver, "scurvy-begins"), getEventDays(driver, "scurvy-spreads")]).toEqual(
      [[44], [58]],
    );
  });
});

describe("wages, officers and morale", () => {
  test.each([
    // Sailors, two mates, a lieutenant of the second level and a captain of the first.
    ["large-sailing-ship", "average", 20 * 2 + 2 * 30 + 200 + 100],
    ["large-sailing-ship", "crack", 20 * 4 + 2 * 30 + 200 + 100],
    // Rowers, sailors, marines with two sergeants, eight mates, four lieutenants and a captain of the fourth.
    ["small-galley", "average", 60 * 5 + 10 * 2 + 20 * 3 + 2 * 30 + 8 * 30 + 4 * 200 + 400],
  ])("a %s with a crew of %s quality is owed %d gp each 30 days", (vessel, quality, gold) => {
    const driver = createFleetDriver(vessel).runAction("rate-crew", { quality }).advanceDays(60);
    expect([
      getEventDays(driver, "wages-due"),
      driver.findNotice("wages").text.values.gold,
    ]).toEqual([[30, 60], 2 * gold]);
    expect(driver.runAction("pay-wages").findNotice("wages")).toBeUndefined();
  });

  test("each 20 hands need a lieutenant and two mates", () => {
    const driver = createCog().runAction("muster", { count: 45 });
    expect(driver.summary.articles.officers).toEqual({
      captain: 1,
      lieutenants: 2,
      mates: 4,
      captainLevel: 2,
    });
    expect([
      driver.findNotice("too-few-officers").kind,
      createCog().findNotice("too-few-officers"),
    ]).toEqual(["too-few-officers", undefined]);
  });

  test("a month without liberty lowers morale, and three days of it restore that", () => {
    const driver = createCog().setSail().advanceDays(30);
    const morale = () => driver.runAction("check-morale", {}, [1]).getRolls("morale")[0].total;
    expect(morale()).toBe(50);
    driver.advanceDays(1);
    expect([morale(), driver.events[0].audience]).toEqual([45, "gm"]);
    expect(
      driver
        .runAction("make-port")
        .runAction("give-liberty")
        .runAction("wait")
        .findEvent("liberty-ends").elapsed,
    ).toBe(3 * DAY);
    expect(morale()).toBe(50);
  });

  test.each([
    ["navigation-int", 14],
    ["piloting-wis", 18],
    ["smuggling-wis", 13],
  ])("%s with an ability of 17 succeeds on %d", (proficiency, face) => {
    const rollCheck = (rolled) =>
      createCog().runAction("check-proficiency", { proficiency, ability: 17 }, [rolled]).events[0]
        .kind;
    expect([rollCheck(face), rollCheck(face + 1)]).toEqual(["check-made", "check-missed"]);
  });
});
