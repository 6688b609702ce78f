import { describe, expect, test } from "vitest";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { summarize, whyNot } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const TO_FOE = { target: "foe" };
const createRammingPair = (ownVessel = "large-galley", otherVessel = "large-galley") =>
  createFleetDriver(ownVessel)
    .add("foe", otherVessel)
    .runAction("unstep-mast")
    .advanceSeconds(3 * TURN);
const summarizeFoe = ({ fleet }) => summarize(fleet, "foe");
const getStatusKinds = (summary) => summary.concerns.map(({ kind }) => kind);
const getSpeedInches = ({ speed }) => speed.text.values.inches;
const getRefusalCode = ({ fleet }, action = "ram") =>
  whyNot(fleet, { action, ship: "ship", ...TO_FOE })?.code;

describe("ramming", () => {
  test.each([
    [3.2, undefined],
    [4.8, "too-slow-to-ram"],
    [11.2, "too-slow-to-ram"],
  ])("needs three quarters of the rowed speed: %d of 16 hull lost gives %s", (points, code) => {
    expect(getRefusalCode(createRammingPair().runAction("damage", { points }))).toBe(code);
  });

  test("THAC0 18 misses on a 9, and the ship cannot try again for a turn", () => {
    const driver = createRammingPair().runAction("ram", TO_FOE, [9]);
    expect(summarizeFoe(driver).hull.value).toBe(16);
    expect(driver.findStatusRow("chase").text.values.distance).toBe(50);
    expect(getRefusalCode(driver.advanceSeconds(TURN - 1))).toBe("too-soon");
    expect(getRefusalCode(driver.advanceSeconds(1))).toBeUndefined();
  });

  test("it hits on a 10: a 4 takes 6.4 of 16 hull and 50 hands, 38 of them rowers", () => {
    const driver = createRammingPair().runAction("ram", TO_FOE, [10, 4, 26]);
    const { rowers, captain } = driver.fleet.ships.foe.crew.muster;
    expect(summarizeFoe(driver)).toMatchObject({
      hull: { value: 9.6 },
      hands: 200,
      status: "afloat",
    });
    expect([rowers.dead, captain.fit]).toEqual([38, 1]);
    for (const summary of [driver.summary, summarizeFoe(driver)]) {
      expect([getStatusKinds(summary), getSpeedInches(summary)]).toEqual([["rammed", "shaken"], 0]);
    }
  });

  test("a ship with no rowers loses a fifth of its sailors", () => {
    const driver = createRammingPair("war-galley", "large-sailing-ship").runAction(
      "ram",
      TO_FOE,
      [10, 1, 26],
    );
    expect(summarizeFoe(driver).hands).toBe(16);
  });

  test("on 25% the ship is holed, and sinks in 3d6 turns", () => {
    const driver = createRammingPair().runAction("ram", TO_FOE, [10, 1, 25, 1, 2, 3]);
    expect(driver.findEvent("sinks-unpatched").values.span).toEqual({ seconds: 6 * TURN });
  });

  test.each([
    ["small-galley", "ram-dice", 4, 6],
    ["large-galley", "ram-dice", 4, 7],
    ["war-galley", "ram-dice", 4, 8],
    ["war-galley", "ram-dice-tripled", 4, 24],
  ])("a %s by %s on a %i does %i", (vessel, reading, face, points) => {
    const driver = createRammingPair(vessel, "large-sailing-ship").setRules({
      "ram-damage": reading,
    });
    expect(summarizeFoe(driver.runAction("ram", TO_FOE, [10, face, 26])).hull.value).toBe(
      48 - points,
    );
  });

  test("the attacker rows on through a target that it wrecks", () => {
    const driver = createRammingPair().runAction("damage", { ship: "foe", points: 10 });
    driver.runAction("ram", TO_FOE, { ramming: [10], "ram-tenths": [4] });
    expect([driver.findStatusRow("rammed"), getSpeedInches(driver.summary)]).toEqual([
      undefined,
      12,
    ]);
  });

  test("the ship backs water, unless it is grappled, which stops it at once", () => {
    const createLodgedPair = () => createRammingPair().runAction("ram", TO_FOE, [10, 1, 26]);
    expect(getSpeedInches(createLodgedPair().runAction("back-water", TO_FOE).summary)).toBe(12);
    const held = createLodgedPair().runAction("grapple", TO_FOE, [1]);
    expect(getRefusalCode(held, "back-water")).toBe("held-by-grapples");
    expect(getSpeedInches(held.runAction("back-water", { ...TO_FOE, force: true }).summary)).toBe(
      0,
    );
  });

  test("a ship that does not back water may sink with its target", () => {
    const createHoledPair = () =>
      createRammingPair()
        .runAction("ram", TO_FOE, [10, 1, 1, 1, 1, 1])
        .runAction("advance", { seconds: HOUR });
    const createSunkPair = () =>
      createHoledPair()
        .runAction("advance", { seconds: HOUR })
        .runAction("waive-saves", { ship: "foe" });
    expect(summarizeFoe(createSunkPair()).status).toBe("sunk");
    expect(createSunkPair().runAction("advance", { seconds: ROUND }, [50]).summary.status).toBe(
      "sunk",
    );
    expect(createSunkPair().runAction("back-water", TO_FOE, [51]).summary).toMatchObject({
      status: "afloat",
      concerns: [],
    });
  });

  test("without a ram, a hit is a collision", () => {
    const driver = createRammingPair("longship").runAction("ram", TO_FOE, [10, 1, 2]);
    expect([driver.lost, summarizeFoe(driver).hull.value]).toEqual([1.6, 12.8]);
    expect(
      createRammingPair("longship").runAction("fit-ram").runAction("ram", TO_FOE, [10, 1, 26]).lost,
    ).toBe(0);
  });

  test("requires oars, an unstepped mast and Short range", () => {
    expect(getRefusalCode(createFleetDriver("warship").add("foe", "raft"))).toBe("not-oared");
    expect(getRefusalCode(createFleetDriver("war-galley").add("foe", "raft"))).toBe("mast-is-up");
    expect(
      getRefusalCode(createRammingPair().runAction("set-range", { ...TO_FOE, yards: 51 })),
    ).toBe("not-near-enough");
    expect(
      getRefusalCode(createRammingPair().runAction("set-range", { ...TO_FOE, yards: 50 })),
    ).toBeUndefined();
  });

  test.each([
    [0, -150, 90, undefined],
    [0, -150, 300, undefined],
    [0, -150, 59, "too-fine-an-angle"],
    [150, 0, 90, "not-head-on"],
    [0, -300, 90, "not-near-enough"],
  ])("with the target's token at %i, %i and heading %i°: %s", (x, y, heading, code) => {
    const driver = createRammingPair();
    driver.fleet.positions = { ship: { x: 0, y: 0, heading: 0 }, foe: { x, y, heading } };
    expect(getRefusalCode(driver)).toBe(code);
  });
});

describe("shearing", () => {
  const createPair = () => createFleetDriver("longship").add("foe", "large-galley");

  test("a hit kills half the rowers of one side, stops the ship for three turns and then halves its speed", () => {
    const driver = createPair().runAction("shear", TO_FOE, [10]);
    expect(summarizeFoe(driver)).toMatchObject({ hands: 250 - 45, hull: { value: 16 } });
    expect(getSpeedInches(summarizeFoe(driver.advanceSeconds(3 * TURN - 1)))).toBe(0);
    expect(getSpeedInches(summarizeFoe(driver.advanceSeconds(1)))).toBe(6);
  });

  test("a 9 misses, and a 20 adds a critical hit", () => {
    expect(summarizeFoe(createPair().runAction("shear", TO_FOE, [9])).hands).toBe(250);
    expect(getStatusKinds(summarizeFoe(createPair().runAction("shear", TO_FOE, [20, 6])))).toEqual([
      "chase",
      "oars-fouled",
      "shaken",
    ]);
  });

  test("only oared craft can be sheared", () => {
    expect(getRefusalCode(createFleetDriver("longship").add("foe", "warship"), "shear")).toBe(
      "no-oars-to-shear",
    );
  });
});
