import { describe, expect, test } from "vitest";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { fightOf, run, seededDice, summarize } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { getBoardingTerms } from "./boarding.ts";

const TO_FOE = { target: "foe" };
const FROM_FOE = { ship: "foe", target: "ship" };
const createPair = (ownVessel = "warship", other = "small-galley") =>
  createFleetDriver(ownVessel).add("foe", other).setRules({ "crew-melee": "melee-at-the-table" });
const createGrappledPair = (...vessels) =>
  createPair(...vessels).runAction("grapple", { ...TO_FOE, willing: true });
const getSpeedInches = (driver) => driver.summary.speed.text.values.inches;
const getRowKinds = ({ fleet }, ship) => summarize(fleet, ship).concerns.map(({ kind }) => kind);

describe("grappling", () => {
  test("the lines hold on a 2 and are cast off on a 3, once a round", () => {
    expect(getRowKinds(createPair().runAction("grapple", TO_FOE, [2]), "foe")).toEqual([
      "grappled",
    ]);
    const driver = createPair().runAction("grapple", TO_FOE, [3]);
    expect(driver.findStatusRow("grappled")).toBeUndefined();
    expect(driver.getRefusal("grapple", TO_FOE).code).toBe("too-soon");
    expect(
      driver.advanceSeconds(ROUND).runAction("grapple", TO_FOE, [1]).findStatusRow("grappled"),
    ).toBeDefined();
  });

  test("they reach 50 feet, or as far as the GM says", () => {
    const createPairAtRange = (yards) => createPair().runAction("set-range", { ...TO_FOE, yards });
    expect(
      createPairAtRange(16).runAction("grapple", TO_FOE, [1]).findStatusRow("grappled"),
    ).toBeDefined();
    expect(createPairAtRange(17).getRefusal("grapple", TO_FOE).code).toBe("not-near-enough");
    expect(
      createPairAtRange(17)
        .runAction("grapple", { ...TO_FOE, reachFeet: 150 }, [1])
        .findStatusRow("grappled"),
    ).toBeDefined();
  });

  test("grappled ships lose their way in five rounds, and cannot manoeuvre meanwhile", () => {
    const driver = createGrappledPair();
    expect(driver.getRefusal("evade", TO_FOE).code).toBe("no-way-on");
    expect(getSpeedInches(driver.advanceSeconds(4 * ROUND))).toBeCloseTo(12 / 5);
    expect(getSpeedInches(driver.advanceSeconds(ROUND))).toBe(0);
  });

  test("cutting loose succeeds on 25%, and frees both ships", () => {
    const driver = createGrappledPair().runAction("cut-loose", FROM_FOE, [26]);
    expect(driver.getRefusal("cut-loose", FROM_FOE).code).toBe("too-soon");
    driver.advanceSeconds(ROUND).runAction("cut-loose", FROM_FOE, [25]);
    expect([getRowKinds(driver, "ship"), getRowKinds(driver, "foe")]).toEqual([
      ["chase"],
      ["chase"],
    ]);
    expect(getSpeedInches(driver)).toBe(12);
  });

  test("fire crosses on 10% a turn, as a Hull Burn check", () => {
    const createBurningPair = () =>
      createGrappledPair("small-galley", "large-sailing-ship")
        .runAction("standing-orders", { ship: "foe", damageControl: false })
        .runAction("ignite", { ship: "foe" }, [1, 1, 1]);
    expect(createBurningPair().advanceSeconds(TURN, [11]).summary.burning).toBe(false);
    expect(createBurningPair().advanceSeconds(TURN, [10, 1, 1, 1]).summary.burning).toBe(true);
    expect(createGrappledPair().advanceSeconds(HOUR, []).summary.burning).toBe(false);
  });

  test("a ship is freed in the second that the other sinks", () => {
    const driver = createGrappledPair()
      .runAction("hole", { ship: "foe", points: 60 }, [1])
      .runAction("board", TO_FOE);
    driver.runAction("advance", { seconds: HOUR });
    expect(driver.findEvent("boarders-back").elapsed).toBe(TURN);
    expect(driver.summary).toMatchObject({ concerns: [], handsFree: 34 });
  });

  test("a command whose fleet omits the other ship keeps the grapple", () => {
    const { ships } = createGrappledPair().fleet;
    const alone = { ships: { ship: ships.ship }, crews: {} };
    const { fleet } = run(alone, { action: "advance", ship: "ship", seconds: HOUR }, seededDice(1));
    expect(getRowKinds({ fleet }, "ship")).toEqual(["grappled"]);
  });
});

describe("boarding", () => {
  test("between 60-foot ships, six a round cross from the higher deck at −1 and −2", () => {
    const [high, low] = ["roundship", "galley"].map((form) => ({ form, lengthFeet: 60 }));
    expect(getBoardingTerms(high, low)).toMatchObject({ perRound: 6, attack: 1, defence: 2 });
    expect(getBoardingTerms(low, high)).toMatchObject({ perRound: 6, attack: 2, defence: 2 });
  });

  test("marines cross at the rate that the shorter ship allows, and do no other job", () => {
    expect(createPair().getRefusal("board", TO_FOE).code).toBe("not-fast");
    const driver = createGrappledPair().runAction("board", TO_FOE);
    expect(driver.findEvent("boarders-cross").values).toMatchObject({ count: 8, attack: 1 });
    expect(driver.runAction("wait").findEvent("boarders-cross").values).toMatchObject({
      count: 6,
      across: 14,
    });
    expect(driver.summary.handsFree).toBe(20);
    expect(driver.getRefusal("board", { ...TO_FOE, boarders: 21 }).code).toBe("too-few-hands");
    expect(driver.runAction("recall-boarders", TO_FOE).summary.handsFree).toBe(34);
  });

  test("casualties fall on the marines and the boarders first, and cannot exceed the fit", () => {
    const driver = createGrappledPair()
      .runAction("board", TO_FOE)
      .runAction("casualties", { killed: 3, wounded: 2 });
    expect(driver.muster.marines).toMatchObject({ fit: 9, dead: 3, wounded: 2 });
    expect(driver.findStatusRow("boarding").work.hands).toBe(3);
    expect(driver.runAction("casualties", { killed: 10 }).muster.sailors.dead).toBe(1);
    expect(driver.getRefusal("casualties", { killed: 20 }).code).toBe("too-many-casualties");
    expect(driver.runAction("casualties", { among: "captain" }).muster.captain.dead).toBe(1);
  });
});

describe("surrender", () => {
  /** A small galley has 90 hands and 13 officers; a warship has 34 and 4. */
  const createBoardedPair = () => createGrappledPair().runAction("board", FROM_FOE);
  const createOutnumberedPair = () => createBoardedPair().runAction("casualties", { killed: 4 });

  test("the surrender prompt appears at odds of three to one, and only once", () => {
    expect(
      createBoardedPair().runAction("casualties", { killed: 3 }).findStatusRow("outnumbered"),
    ).toBeUndefined();
    const driver = createOutnumberedPair();
    expect(driver.findEvent("outnumbered").weight).toBe("alarm");
    driver.runAction("fight-on", {}, [1]).runAction("casualties", { killed: 5 });
    expect(driver.findStatusRow("outnumbered")).toBeUndefined();
    expect(fightOf(driver.fleet, "ship").struck).toBe(false);
  });

  test("on any other face they surrender, and then do not resist", () => {
    const driver = createOutnumberedPair().runAction("fight-on", {}, [2]);
    expect(fightOf(driver.fleet, "foe").foes[0].struck).toBe(true);
    expect(driver.getRefusal("board", TO_FOE).code).toBe("colours-struck");
    expect(driver.runAction("cut-loose", FROM_FOE, []).findStatusRow("grappled")).toBeUndefined();
  });

  test("slaves at the oars do not count", () => {
    const driver = createBoardedPair().runAction("arm-rowers", { ship: "foe", rowersFight: false });
    expect(fightOf(driver.fleet, "foe").fighters).toBe(43);
    expect(
      driver.runAction("casualties", { killed: 4 }).findStatusRow("outnumbered"),
    ).toBeUndefined();
  });
});

describe("sea anchors", () => {
  test("one holds on 50% and halves the speed, and a second stops the ship with no roll", () => {
    expect(getSpeedInches(createFleetDriver("warship").runAction("sea-anchor", {}, [51]))).toBe(12);
    const driver = createFleetDriver("warship").runAction("sea-anchor", {}, [50]);
    expect(getSpeedInches(driver)).toBe(6);
    expect(getSpeedInches(driver.runAction("sea-anchor"))).toBe(0);
  });

  test("five hands cut a net away in a turn", () => {
    const driver = createFleetDriver("warship")
      .runAction("sea-anchor", {}, [1])
      .advanceSeconds(HOUR)
      .runAction("assign")
      .runAction("wait");
    expect([driver.findEvent("sea-anchor-cleared").elapsed, getSpeedInches(driver)]).toEqual([
      TURN,
      12,
    ]);
  });
});

describe("the rigging", () => {
  const runClimb = (inputs, faces) =>
    createFleetDriver("warship").runAction("go-aloft", inputs, faces).events[0];

  test("a climber rolls Climb Walls, and anyone else 3d6 against Dexterity", () => {
    expect(runClimb({ climbWalls: 85 }, [85]).kind).toBe("climber-aloft");
    expect(runClimb({ dexterity: 12 }, [4, 4, 4]).kind).toBe("lubber-aloft");
  });

  test("half of all falls end in the sea, and the rest do a d6 for each ten feet", () => {
    expect(runClimb({ climbWalls: 85 }, [86, 50]).kind).toBe("falls-in-the-sea");
    expect(runClimb({ dexterity: 12, feetAloft: 20 }, [4, 4, 5, 51, 6, 3]).values.damage).toBe(9);
  });
});
