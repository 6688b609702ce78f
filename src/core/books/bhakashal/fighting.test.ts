import { describe, expect, test } from "vitest";
import { ROUND } from "../../engine/time-units.ts";
import { summarize } from "../../index.ts";
import {
  createBhakashalDriver,
  getSpeedMph,
} from "../../../../test/support/core/bhakashal-driver.ts";

const createMerchant = () => createBhakashalDriver("small-merchant");
const createOpponents = (id, other = "bhakashal/small-merchant") =>
  createBhakashalDriver(id).add("foe", other);
const getFoeSummary = (driver) => summarize(driver.fleet, "foe");
const TARGET_INPUTS = { target: "foe" };

describe("sinking", () => {
  test("of 80 hit points, 40 lost leaves the ship afloat, and 41 sinks it in 19 rounds", () => {
    const driver = createMerchant().disableStandingOrders().runAction("damage", { points: 40 });
    expect(driver.summary).toMatchObject({ status: "afloat", speedFactor: 1 });
    expect(driver.runAction("damage").summary.status).toBe("sinking");
    expect(driver.advanceSeconds(30 * ROUND).findEvent("goes-down").elapsed).toBe(19 * ROUND);
    expect(driver.summary).toMatchObject({ status: "sunk", hull: { value: 20 } });
  });

  test("a repair takes 6 on a d6, with three helpers at most, and holds until new damage", () => {
    const driver = createMerchant()
      .runAction("set-command", { shipwright: 1 })
      .runAction("damage", { points: 41 });
    driver.runAction("assign", { hands: 9 }).advanceSeconds(9 * ROUND, [1, 2]);
    expect(driver.getRolls("repair-check").map(({ total }) => total)).toEqual([5, 6]);
    expect(driver.summary).toMatchObject({ status: "afloat", hull: { value: 38 } });
    expect(driver.runAction("damage").summary.status).toBe("sinking");
  });

  test("the GM can restore a ship to above half, and cannot sink it by lowering its maximum", () => {
    const driver = createMerchant().runAction("damage", { points: 45 });
    expect(driver.getRefusal("fit-out", { hull: 60 }).code).toBe("would-sink-her");
    expect(driver.runAction("restore", { points: 5 }).summary.status).toBe("afloat");
  });
});

describe("fire", () => {
  test("unfought, it has done 15 after 5 rounds, and sinks 80 hit points in the eleventh", () => {
    const driver = createMerchant().disableStandingOrders().runAction("ignite");
    expect(driver.advanceSeconds(5 * ROUND).lost).toBe(15);
    expect(driver.advanceSeconds(4 * ROUND).summary).toMatchObject({
      status: "sinking",
      hull: { value: 35 },
    });
    expect(driver.advanceSeconds(ROUND).summary.hull.value).toBe(24);
    expect(driver.advanceSeconds(ROUND).summary.status).toBe("sunk");
  });

  test("each full five arrows is a save, which fails under 5", () => {
    const landArrows = (count, faces) =>
      createMerchant().runAction("ignite", { cause: "flaming-arrows", arrows: count }, faces)
        .summary.burning;
    expect([landArrows(4, []), landArrows(15, [5, 5, 5]), landArrows(19, [5, 4, 20])]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("standing orders assign hands to a fire", () => {
    const driver = createMerchant()
      .runAction("ignite")
      .advanceSeconds(5 * ROUND, [2, 3]);
    expect([driver.lost, driver.summary.burning]).toEqual([1, false]);
  });
});

describe("engines", () => {
  test("a fiery ballista's 10 is 14, a fiery catapult's 17 is 22, and each calls for one save", () => {
    const driver = createOpponents("chimera-of-gorme").runAction(
      "shoot",
      { ...TARGET_INPUTS, engine: 1, pitch: true },
      [15, 1, 2, 3, 4, 5],
    );
    expect(getFoeSummary(driver)).toMatchObject({ hull: { value: 66 }, burning: false });
    driver.runAction("shoot", { ...TARGET_INPUTS, engine: 4, pitch: true }, [15, 3, 3, 3, 4, 4, 4]);
    expect(getFoeSummary(driver)).toMatchObject({ hull: { value: 44 }, burning: true });
  });

  test.each([
    [1, 480, 4],
    [1, 481, 2],
    [1, 960, -1],
    [4, 540, 6],
    [4, 810, 4],
    [4, 1080, 1],
  ])("engine %i at %i feet has %i against leather of AC 5", (engine, feet, bonus) => {
    const driver = createOpponents("small-merchant").runAction(
      "shoot",
      { ...TARGET_INPUTS, engine, feet },
      [1],
    );
    expect(driver.findEvent("shot-misses").values.needed).toBe(18 - 5 - bonus);
  });

  test("32 and 36 tens of yards are their limits", () => {
    const driver = createOpponents("small-merchant");
    expect(driver.getRefusal("shoot", { ...TARGET_INPUTS, engine: 1, feet: 961 }).code).toBe(
      "too-far",
    );
    expect(driver.getRefusal("shoot", { ...TARGET_INPUTS, engine: 4, feet: 1081 }).code).toBe(
      "too-far",
    );
  });

  test("a stone does a light catapult's 4 to a first-edition hull, and a bolt nothing", () => {
    const driver = createOpponents("small-merchant", "large-sailing-ship");
    driver
      .runAction("shoot", { ...TARGET_INPUTS, engine: 4 }, [20])
      .runAction("shoot", { ...TARGET_INPUTS, engine: 1 }, [20]);
    expect(getFoeSummary(driver).hull).toEqual({ value: 44, max: 48 });
  });

  test("a first-edition catapult does 5d6 to a Bhakashal hull", () => {
    const driver = createOpponents("small-merchant", "small-galley");
    driver.runAction("shoot", { ship: "foe", target: "ship" }, [20, 1, 2, 3, 4, 5]);
    expect(driver.lost).toBe(15);
  });
});

describe("ramming", () => {
  const SIX_D8 = [4, 4, 4, 5, 5, 5];

  test("a merchant saves on 8 and a warship on 5, or takes 6d8", () => {
    expect(
      getFoeSummary(createOpponents("small-galley").runAction("ram", TARGET_INPUTS, [8])).hull
        .value,
    ).toBe(80);
    expect(
      getFoeSummary(
        createOpponents("small-galley").runAction("ram", TARGET_INPUTS, [7, ...SIX_D8, 5]),
      ).hull.value,
    ).toBe(53);
    const createWarshipOpponents = () => createOpponents("small-galley", "bhakashal/small-warship");
    expect(
      getFoeSummary(createWarshipOpponents().runAction("ram", TARGET_INPUTS, [5])).hull.value,
    ).toBe(80);
    expect(
      getFoeSummary(createWarshipOpponents().runAction("ram", TARGET_INPUTS, [4, ...SIX_D8, 5]))
        .hull.value,
    ).toBe(53);
  });

  test("a galley that fails to back off is held, and tries again each round", () => {
    const driver = createOpponents("small-galley").runAction("ram", TARGET_INPUTS, [
      7,
      ...SIX_D8,
      4,
    ]);
    expect(getSpeedMph(driver)).toBe(0);
    driver.advanceSeconds(5 * ROUND, [4, 5]);
    expect([getSpeedMph(driver), driver.summary.concerns, getFoeSummary(driver).concerns]).toEqual([
      6,
      [],
      [],
    ]);
  });

  test("a ramming galley is dragged down only if its target sinks first", () => {
    const driver = createOpponents("small-galley").runAction("ram", TARGET_INPUTS, [
      7,
      ...SIX_D8,
      4,
    ]);
    expect(driver.runAction("damage", { ship: "foe", points: 33 }).summary.status).toBe("sunk");
    const createBargeOpponents = () => createOpponents("small-galley", "bhakashal/small-barge");
    expect(
      [4, 5].map(
        (face) =>
          createBargeOpponents().runAction("ram", TARGET_INPUTS, [1, ...SIX_D8, face]).summary
            .status,
      ),
    ).toEqual(["sunk", "afloat"]);
  });

  test("only a galley rams, and hooks hold only a ship whose book has boarding rules", () => {
    expect(createOpponents("small-merchant").getRefusal("ram", TARGET_INPUTS)).toMatchObject({
      code: "not-a-galley",
      forceable: true,
    });
    expect(
      createOpponents("small-galley", "ragnarok/karve").getRefusal("grapple", TARGET_INPUTS).code,
    ).toBe("other-book");
  });
});

describe("grappling", () => {
  test("a save of 5 cuts the ropes, and the next throw waits a d3 of rounds", () => {
    const driver = createOpponents("small-merchant").runAction("grapple", TARGET_INPUTS, [5, 2]);
    expect(driver.advanceSeconds(ROUND).getRefusal("grapple", TARGET_INPUTS).code).toBe(
      "not-ready-again",
    );
    driver.advanceSeconds(ROUND).runAction("grapple", TARGET_INPUTS, [4]);
    expect([getSpeedMph(driver), getFoeSummary(driver).concerns[0].kind]).toEqual([0, "grappled"]);
  });

  test("the ropes part when the attacker casts off, or when the target saves", () => {
    const createGrappledShips = () =>
      createOpponents("small-merchant").runAction("grapple", TARGET_INPUTS, [4]);
    expect(
      getFoeSummary(createGrappledShips().runAction("cut-loose", TARGET_INPUTS)).concerns,
    ).toEqual([]);
    const cutLoose = (face) =>
      getSpeedMph(
        createGrappledShips().runAction("cut-loose", { ship: "foe", target: "ship" }, [face]),
      );
    expect([cutLoose(4), cutLoose(5)]).toEqual([0, 5]);
  });
});
