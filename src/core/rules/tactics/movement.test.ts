import { describe, expect, test } from "vitest";
import { COG, createSceneDriver, GALLEY } from "../../../../test/support/core/scene-driver.ts";
import { battleOf, fightOf, previewOf, tacticsOf, whyNot } from "../../index.ts";

const BOUNDS = { left: -1000, top: -1000, right: 1000, bottom: 1000 };
const getRange = (driver) => fightOf(driver.fleet, "a", ["b"]).foes[0].feet;
const getRefusalCode = (driver, action, inputs) =>
  whyNot(driver.fleet, { action, ship: "a", ...inputs })?.code;

function getSpeeds(driver, roundCount, ship = "a") {
  return Array.from({ length: roundCount }, () => {
    const start = driver.getPosition(ship);
    const end = driver.advanceRounds().getPosition(ship);
    return Math.round(Math.hypot(end.x - start.x, end.y - start.y));
  });
}

describe("the helm", () => {
  test("a ship with no order stays where it is", () => {
    const driver = createSceneDriver({ a: [GALLEY, 5, 6, 7] }).advanceRounds(3);
    expect(driver.getPosition("a")).toEqual({ x: 5, y: 6, heading: 7 });
  });

  test('a small galley reaches 18" in 3 rounds, and slows by half each round', () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0] }).runAction("a", "set-helm");
    expect(getSpeeds(driver, 4)).toEqual([180, 360, 540, 540]);
    driver.runAction("a", "set-helm", { pace: "stop" });
    expect(getSpeeds(driver, 6)).toEqual([270, 135, 68, 34, 0, 0]);
    expect(driver.getSummary("a").busy).toBe(false);
  });

  test.each([
    [COG, 10, 270],
    ["second-edition/cog", 3, 270],
    ["bhakashal/small-merchant", 4, 450],
  ])("%s takes %i rounds to reach %i feet a round", (vessel, roundCount, feet) => {
    const driver = createSceneDriver({ a: [vessel, 0, 0] }).runAction("a", "set-helm");
    const speeds = getSpeeds(driver, roundCount + 1);
    expect(speeds.indexOf(feet)).toBe(roundCount - 1);
    driver.runAction("a", "set-helm", { pace: "half" });
    expect(getSpeeds(driver, 2)).toEqual([feet / 2, feet / 2]);
  });

  test("a cog runs two lengths before it turns, and cannot turn while still", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0] });
    driver.runAction("a", "set-helm", { heading: 90, pace: "stop" }).advanceRounds(2);
    expect(driver.getPosition("a").heading).toBe(0);
    driver.runAction("a", "set-helm", { heading: 90 }).advanceRounds(20);
    // Two lengths of 125 feet, and then a quarter circle with a radius of one length.
    expect(driver.getPosition("a").y).toBeCloseTo(-375);
    expect(driver.getPosition("a").heading).toBe(90);
  });

  test("a galley pivots only when it is still", () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0] });
    driver.runAction("a", "set-helm", { heading: 180, pace: "stop" }).advanceRounds();
    expect(driver.getPosition("a")).toEqual({ x: 0, y: 0, heading: 180 });
    driver.runAction("a", "set-helm").advanceRounds();
    driver.runAction("a", "set-helm", { heading: 90, pace: "stop" }).advanceRounds();
    expect(driver.getPosition("a").heading).toBe(180);
  });

  test("damaged steering stops a turn until it is restored", () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0] });
    const steering = { kind: "steering", id: 99, remaining: 150, hands: 0, ordered: null };
    driver.fleet.ships.a.processes.push(steering);
    driver.runAction("a", "set-helm", { heading: 90 }).advanceRounds(2);
    expect(driver.getPosition("a").heading).toBe(0);
    expect(driver.advanceRounds().getPosition("a").heading).toBe(90);
  });

  test("second-edition speed depends on the heading to the wind", () => {
    const driver = createSceneDriver({ a: ["second-edition/cog", 0, 0] });
    driver.runAction("a", "set-wind", { wind: "moderate-breeze", from: "north" });
    const { rose } = previewOf(driver.fleet, { action: "set-helm", ship: "a" });
    expect(rose.map(({ text }) => text.values.feet)).toEqual([90, 90, 360, 450, 450, 450, 360, 90]);
    expect(getSpeeds(driver.runAction("a", "set-helm"), 4).at(-1)).toBe(90);
  });

  test("the preview ends where the ship does, and lists the engines that will bear", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0], b: [GALLEY, 400, -27] });
    const command = { action: "set-helm", ship: "a", heading: 20 };
    const { tracks, engines } = previewOf(driver.fleet, command);
    expect(engines).toMatchObject([{ number: 1, target: "b" }]);
    driver.runAction("a", "set-helm", { heading: 20 });
    expect(driver.advanceRounds().getPosition("a")).toEqual(tracks[0].path.at(-1));
    expect(driver.advanceRounds(2).getPosition("a")).toEqual(tracks[1].path.at(-1));
  });

  test("bad orders are refused with their cause", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0] });
    expect(getRefusalCode(driver, "set-helm", { heading: 361 })).toBe("out-of-range");
    expect(getRefusalCode(driver, "set-stance", { stance: "sulk" })).toBe("not-an-option");
    expect(getRefusalCode(driver, "set-stance", { stance: "ram", target: "x" })).toBe(
      "no-such-ship",
    );
    driver.fleet.positions = {};
    expect(getRefusalCode(driver, "set-helm", {})).toBe("no-position");
  });
});

describe("hulls", () => {
  test("a ship stops at another's hull, and can turn away from it", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0], b: [COG, 0, -300, 90] });
    driver.runAction("a", "set-helm").advanceRounds(8);
    expect(getRange(driver)).toBeLessThan(2);
    expect(driver.filterEvents("hull-contact")).toHaveLength(1);
    driver.runAction("a", "set-helm", { heading: 180 }).advanceRounds(12);
    expect(getRange(driver)).toBeGreaterThan(300);
  });

  test("grappled ships stay together and stop within 5 rounds", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0], b: [COG, 60, 0] });
    driver.runAction("a", "set-helm").runAction("b", "set-helm").advanceRounds(10);
    driver.runAction("a", "grapple", { target: "b", willing: true });
    driver.runAction("b", "set-helm", { heading: 90 }).advanceRounds(5);
    const [first, second] = [driver.getPosition("a"), driver.getPosition("b")];
    expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeLessThan(31);
    expect([second.heading, ...getSpeeds(driver, 1)]).toEqual([0, 0]);
  });

  test("a third ship blocks engines and bows, unless it is off the line", () => {
    const driver = createSceneDriver({ a: [COG, 0, 0], b: [COG, 500, 0], c: [GALLEY, 250, 0] });
    const getCodes = () =>
      ["shoot", "shoot-bows"].map((action) =>
        getRefusalCode(driver, action, { target: "b", ...(action === "shoot" && { engine: 1 }) }),
      );
    expect(getCodes()).toEqual(["shot-blocked", "shot-blocked"]);
    driver.fleet.positions.c.y = 100;
    expect(getCodes()).toEqual([undefined, undefined]);
  });

  test("a steered galley cannot ram until it has three quarters of its rowed speed", () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0], b: [COG, 0, -300, 90] });
    driver.fleet.ships.a.mastUnstepped = true;
    driver.runAction("a", "set-helm").advanceRounds();
    expect(getRefusalCode(driver, "ram", { target: "b" })).toBe("too-slow-to-ram");
  });
});

describe("a chase on the scene", () => {
  test("Approach closes to grappling range, and only the pursuer moves", () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0], b: [COG, 2000, 0] });
    driver.runAction("a", "approach", { target: "b" }).advanceRounds(7);
    expect(getRefusalCode(driver, "grapple", { target: "b" })).toBeUndefined();
    expect(driver.getPosition("b")).toEqual({ x: 2000, y: 0, heading: 0 });
  });

  test("a faster pursuer closes at the difference of the speeds", () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0], b: [COG, 0, -9000] });
    driver.runAction("a", "approach", { target: "b" }).runAction("b", "evade", { target: "a" });
    const feet = getRange(driver.advanceRounds(10));
    expect(feet - getRange(driver.advanceRounds())).toBeCloseTo(540 - 270, 0);
  });

  test("Hold the range keeps the range that the pursuit has gained", () => {
    const driver = createSceneDriver({ a: [GALLEY, 0, 0], b: [COG, 0, -3000] });
    driver.runAction("a", "approach", { target: "b" }).runAction("b", "set-helm").advanceRounds(6);
    const feet = getRange(driver.runAction("a", "hold-range", { target: "b" }));
    expect(Math.abs(getRange(driver.advanceRounds(30)) - feet)).toBeLessThan(540);
  });

  test("Set the range moves the target, unless there is no room", () => {
    const driver = createSceneDriver(
      { a: [COG, 0, 0], b: [COG, 700, 300, 40] },
      { bounds: BOUNDS },
    );
    expect(getRange(driver.runAction("a", "set-range", { target: "b", yards: 100 }))).toBeCloseTo(
      300,
      0,
    );
    expect(getRange(driver.runAction("a", "set-range", { target: "b", yards: 0 }))).toBe(0);
    expect(getRefusalCode(driver, "set-range", { target: "b", yards: 900 })).toBe("no-sea-room");
  });

  test("second-edition's manoeuvre roll lets its winner turn at once", () => {
    const ships = { a: ["second-edition/pentekonter", 0, 0], b: ["second-edition/cog", 800, 0] };
    const driver = createSceneDriver(ships).setSide("a", "party").setSide("b", "enemy");
    // The galley's d6+4 or better beats a cog with no hands, which cannot roll.
    driver.fleet.ships.b.crew.muster.sailors.fit = 0;
    driver.fleet.ships.b.crew.muster.marines.fit = 0;
    driver.fleet.ships.b.crew.muster.rowers.fit = 0;
    driver.fleet.ships.a.tactics.speedFeet = 100;
    driver.runAction("a", "set-helm", { heading: 90 }).advanceRounds();
    expect(driver.filterEvents("wins-manoeuvre", "a")).toHaveLength(1);
    expect(driver.getPosition("a").y).toBeCloseTo(-60);
  });
});

describe("the scene's edge", () => {
  test("a ship stops there, and can sail back", () => {
    const driver = createSceneDriver({ a: [COG, 0, -800] }, { bounds: BOUNDS });
    driver.runAction("a", "set-helm").advanceRounds(10);
    expect(driver.getPosition("a").y).toBeCloseTo(-1000);
    expect(driver.filterEvents("reaches-edge")).toHaveLength(1);
    driver.runAction("a", "set-helm", { heading: 180 }).advanceRounds(12);
    expect(driver.getPosition("a").y).toBeGreaterThan(-700);
  });

  test("a fleeing ship leaves, rolls to evade, and is chased by range bands", () => {
    const ships = { a: [COG, 0, -950], b: [GALLEY, 0, 950] };
    const driver = createSceneDriver(ships, { bounds: BOUNDS }).setSide("b", "enemy", "board");
    driver.setSide("a", "party").runAction("a", "evade", { target: "b" }).advanceRounds(2);
    expect(driver.getSummary("a").tactics.hasLeftScene).toBe(true);
    // Open water by day, from a faster pursuer, is 0%.
    expect(driver.filterEvents("evasion-hopeless")).toHaveLength(1);
    expect(driver.advanceUntil(() => getRange(driver) === 0, 10)).toBeLessThan(10);
    driver.fleet.positions.a.y = -500;
    expect(driver.getSummary("a").tactics.hasLeftScene).toBe(false);
  });

  test("a longship stops there or flees, and the battle does not wait for it", () => {
    const ships = { a: ["ragnarok/snekkja", 0, -999], b: ["ragnarok/snekkja", 0, 0] };
    const driver = createSceneDriver(ships, { bounds: BOUNDS });
    driver.runAction("a", "begin-battle", { windless: true });
    const start = driver.fleet;
    driver.runAction("a", "move", { force: true });
    expect(driver.getPosition("a").y).toBeCloseTo(-1000);
    driver.fleet = start;
    driver.runAction("a", "move", { force: true, flee: true });
    expect(driver.getSummary("a").tactics.hasLeftScene).toBe(true);
    expect(tacticsOf(driver.fleet, "a")).toBeUndefined();

    driver.fleet = { ...start, positions: { b: start.positions.b } };
    driver.runAction("b", "move").runAction("b", "done");
    expect(battleOf(driver.fleet, "b").phases.find(({ now }) => now).id).toBe("melee");
  });
});
