import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { summarize, whyNot } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const COG = "large-sailing-ship";
const TO_FOE = { target: "foe" };
const FROM_FOE = { ship: "foe", target: "ship" };

const createPair = (vessel = COG, foe = "warship") => createFleetDriver(vessel).add("foe", foe);
const createDamagedPair = () => createPair().runAction("damage", { points: 4 });
const shootFromFoe = (driver) => driver.runAction("shoot", { ...FROM_FOE, aim: "hull" }, {});
const getRefusalCode = ({ fleet }, action, inputs = {}) =>
  whyNot(fleet, { action, ship: "ship", ...inputs })?.code;
const getEngaged = ({ fleet }) => [fleet.ships.ship.engaged, fleet.ships.foe.engaged];

describe("the ban on repairs in battle", () => {
  test("lasts one turn after a shot, on both ships", () => {
    const driver = shootFromFoe(createDamagedPair().runAction("damage", { ship: "foe" }));
    driver.advanceSeconds(TURN - 1, {});
    expect(getRefusalCode(driver, "shore-up")).toBe("in-battle");
    expect(getRefusalCode(driver, "shore-up", { ship: "foe" })).toBe("in-battle");
    expect(getRefusalCode(driver.advanceSeconds(1, {}), "shore-up")).toBeUndefined();
  });

  test("follows a critical that the GM enters for a catapult", () => {
    const driver = createDamagedPair().runAction("critical", { weapon: "light-catapult" }, [14]);
    expect(getRefusalCode(driver, "shore-up")).toBe("in-battle");
  });

  test("pauses an engine's repair, with a row", () => {
    const driver = createPair()
      .runAction("fit-engine", { state: "damaged" })
      .runAction("repair-engine");
    expect(driver.findStatusRow("engine-work")).toBeUndefined();
    driver.runAction("set-range", { ...TO_FOE, yards: 100 });
    expect(driver.findStatusRow("engine-work").text.code).toBe("engine-repair-paused");
  });

  test("pauses work in progress while grappled, and the row gives the cause", () => {
    const driver = createDamagedPair().runAction("shore-up");
    driver.runAction("grapple", { ...FROM_FOE, willing: true }).advanceSeconds(5 * HOUR, {});
    expect(driver.lost).toBe(4);
    expect(driver.findStatusRow("shoring").text.code).toBe("paused-for-battle");
  });

  test.each([
    [300, "in-battle"],
    [301, undefined],
  ])("with an enemy at %d yards gives %s", (yards, code) => {
    const driver = createDamagedPair().runAction("set-range", { ...TO_FOE, yards });
    expect(getRefusalCode(driver, "shore-up")).toBe(code);
  });

  test.each(["strike-colours", "abandon-ship"])("ends after the enemy's %s", (action) => {
    const driver = createDamagedPair().runAction("shore-up");
    driver.runAction("set-range", { ...TO_FOE, yards: 10 }).runAction(action, { ship: "foe" });
    expect(driver.advanceSeconds(HOUR, {}).lost).toBe(3);
    delete driver.fleet.ships.foe;
    expect(driver.findStatusRow("shoring").text.code).toBe("shoring");
  });

  test("ends in the second that the enemy sinks, for any split of the time", () => {
    const start = () =>
      createDamagedPair()
        .runAction("shore-up")
        .runAction("set-range", { ...TO_FOE, yards: 10 })
        .runAction("hole", { ship: "foe", points: 60 }, [1]);
    const single = start().advanceSeconds(TURN + HOUR, {});
    expect(single.lost).toBe(3);
    expect(
      start()
        .advanceSeconds(TURN + 1, {})
        .advanceSeconds(HOUR - 1, {}).fleet,
    ).toEqual(single.fleet);
  });

  test.each([COG, "second-edition/cog"])("explains a paused yard repair on a %s", (vessel) => {
    const driver = createPair(vessel)
      .runAction("damage", { points: 2 }, {})
      .runAction("repair-in-yard");
    expect(shootFromFoe(driver).findStatusRow("yard-repair").text.code).toBe("paused-for-battle");
  });
});

describe("links between ships", () => {
  test.each([COG, "second-edition/cog"])(
    "a %s leaves its prize behind and is repaired",
    (vessel) => {
      const driver = createPair(vessel)
        .runAction("damage", { points: 2 }, {})
        .runAction("grapple", { ...TO_FOE, willing: true })
        .runAction("strike-colours", { ship: "foe" })
        .runAction("cut-loose", TO_FOE)
        .runAction("set-sail", { miles: 60 }, {})
        .advanceDays(1);
      expect(getEngaged(driver)).toEqual([[], []]);
      expect(driver.findStatusRow("chase")).toBeUndefined();
      expect(driver.advanceDays(5).runAction("repair-in-yard").advanceDays(20).lost).toBe(0);
    },
  );

  test("a pursuer keeps the chase going until the quarry is in port", () => {
    const driver = createPair().runAction("set-sail", { miles: 60 }, {});
    driver
      .runAction("set-range", { ...TO_FOE, yards: 10 })
      .runAction("approach", FROM_FOE, {})
      .advanceSeconds(DAY, {});
    expect(driver.findStatusRow("chase")).toBeDefined();
    expect(getEngaged(driver.advanceDays(5))).toEqual([[], []]);
  });

  test.each([COG, "second-edition/cog", "ragnarok/knarr"])(
    "shooting engages a %s until an hour after the last shot",
    (vessel) => {
      const driver = shootFromFoe(shootFromFoe(createPair(vessel)).advanceSeconds(TURN, {}));
      expect(getEngaged(driver.advanceSeconds(HOUR - 1, {}))).toEqual([["foe"], ["ship"]]);
      expect(getEngaged(driver.advanceSeconds(1, {}))).toEqual([[], []]);
    },
  );

  test("a Bhakashal grapple keeps two ships engaged only until it is cut", () => {
    const driver = createPair("bhakashal/small-merchant", "bhakashal/small-merchant");
    driver.runAction("grapple", TO_FOE, [1]).advanceSeconds(3 * HOUR, {});
    expect(getEngaged(driver)).toEqual([["foe"], ["ship"]]);
    expect(getEngaged(driver.runAction("cut-loose", TO_FOE).advanceSeconds(HOUR, {}))).toEqual([
      [],
      [],
    ]);
  });

  test("a prize that joins the convoy stays engaged after the chase ends", () => {
    const driver = createPair()
      .runAction("set-sail", { miles: 500 }, {})
      .runAction("set-range", { ...TO_FOE, yards: 10 })
      .runAction("join-company", FROM_FOE, {})
      .advanceDays(2);
    expect(driver.findStatusRow("chase")).toBeUndefined();
    expect(getEngaged(driver)).toEqual([["foe"], ["ship"]]);
  });

  test("the GM's engagement does not expire, whether it comes before or after a shot", () => {
    const before = shootFromFoe(createPair().runAction("engage", TO_FOE));
    const after = shootFromFoe(createPair()).runAction("engage", TO_FOE);
    for (const driver of [before, after]) {
      expect(getEngaged(driver.advanceDays(1))).toEqual([["foe"], ["ship"]]);
    }
  });
});

describe("a surrendered ship", () => {
  const createSurrendered = () =>
    createPair("warship", COG)
      .runAction("set-range", { ...TO_FOE, yards: 200 })
      .runAction("approach", TO_FOE, {})
      .runAction("strike-colours");

  test("stops approaching", () => {
    const driver = createSurrendered().advanceSeconds(HOUR, {});
    expect(driver.findStatusRow("chase").text.values.distance).toBe(200);
  });

  test.each(["shoot", "volley", "shoot-bows", "approach", "withdraw", "evade"])(
    "refuses %s until it hoists its colours",
    (action) => {
      const driver = createSurrendered();
      expect(getRefusalCode(driver, action, TO_FOE)).toBe("colours-struck");
      expect(
        getRefusalCode(driver.runAction("hoist-colours").advanceSeconds(ROUND, {}), action, TO_FOE),
      ).toBeUndefined();
    },
  );

  test("reports its state in the summary", () => {
    const driver = createSurrendered();
    expect([driver.summary.surrendered, summarize(driver.fleet, "foe").surrendered]).toEqual([
      true,
      false,
    ]);
    expect(driver.findNotice("surrendered").steps).toEqual([
      { action: "hoist-colours", inputs: {} },
    ]);
  });
});
