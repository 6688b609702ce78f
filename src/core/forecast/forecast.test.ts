import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setRemainingTime } from "../engine/hidden-timer.ts";
import { DAY, HOUR, ROUND, TURN } from "../engine/time-units.ts";
import { catalog, forecast, launch, run, seededDice, summarize } from "../index.ts";
import { createRagnarokDriver } from "../../../test/support/core/ragnarok-driver.ts";
import { gameArbitrary, runGame } from "../../../test/support/core/arbitraries/game.ts";
import { createFleetDriver } from "../../../test/support/core/fleet-driver.ts";
import { createForecast } from "./aggregate-results.ts";
import { MAX_RUNS, simulateShard } from "./forecast.ts";

const RUNS = 4000;
const COG = "large-sailing-ship";

function runForecast({ fleet }, command, options = {}) {
  const orders = [command].flat().map((order) => ({ ship: "ship", ...order }));
  return forecast(fleet, orders, { runs: RUNS, seed: 1, ...options });
}

function expectOdds(roll, name, exact) {
  const count = typeof name === "string" ? roll[name] : name;
  expect(Math.abs(count / roll.runs - exact)).toBeLessThanOrEqual(roll.margin);
}

function captureRefusal(act) {
  try {
    return act();
  } catch (error) {
    return error.cause;
  }
}

const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const mean = (list) => list.reduce((a, b) => a + b) / list.length;
const THREE_D6 = faces(6).flatMap((a) => faces(6).flatMap((b) => faces(6).map((c) => a + b + c)));

describe("a forecast agrees with the exact odds", () => {
  test("a shot's hole gives d6 turns, and a patch takes 1 and holds three times in four", () => {
    const sinkChance = mean(faces(6).map((turns) => 0.25 ** turns));
    expectOdds(runForecast(createFleetDriver(COG), { action: "hole" }), "sunk", sinkChance);
  });

  test("a ram's hole gives 3d6 turns: a patch in each 5 for ten hands, and in each 10 for five", () => {
    const lost = (turnsToPatch) => mean(THREE_D6.map((t) => 0.25 ** Math.floor(t / turnsToPatch)));
    const hole = { action: "hole", by: "ram" };
    expectOdds(runForecast(createFleetDriver(COG), hole), "sunk", lost(5));
    expectOdds(
      runForecast(createFleetDriver(COG), [hole, { action: "assign", hands: 5 }]),
      "sunk",
      lost(10),
    );
  });

  test("an unbailed leak sinks the ship in 2d10 turns, and no day after its loss is counted", () => {
    const driver = createFleetDriver(COG).disableStandingOrders();
    const tenTurns = { action: "advance", seconds: 10 * TURN };
    expectOdds(runForecast(driver, [{ action: "leak" }, tenTurns]), "sunk", 0.45);
    const roll = runForecast(driver, [{ action: "leak" }, { action: "advance", seconds: DAY }]);
    expect(roll.sunk).toBe(RUNS);
    expect((roll.shipDays * DAY) / TURN / RUNS).toBeCloseTo(11, 0);
    expect(runForecast(createFleetDriver(COG), { action: "leak" }).sunk).toBe(0);
  });

  test("30.5 miles at 35 a day are made in a day if currents take 5% or 10%, of d4 × 5%", () => {
    const roll = runForecast(createFleetDriver(COG).runAction("set-wind"), {
      action: "set-sail",
      miles: 30.5,
    });
    expect(roll.arrivals[0].day).toBe(1);
    expectOdds(roll, roll.arrivals[0].runs, 0.5);
    expect(roll.arrivals.reduce((sum, { runs }) => sum + runs, 0)).toBe(roll.arrived);
  });

  test("THAC0 18 against AC 0, with 4 for its size and −3 for its speed, hits on 17", () => {
    const pair = createFleetDriver("large-galley").add("foe", COG);
    const roll = runForecast(pair, { action: "shoot", target: "foe", engine: 1, feet: 500 });
    expectOdds(roll, "succeeded", 0.2);
    expect([roll.hullLost, roll.target.hullLost > 0]).toEqual([0, true]);
  });

  test("a helmsman of THAC0 18 rams AC 8 on a 10", () => {
    const pair = createFleetDriver("large-galley").add("foe", COG);
    expectOdds(runForecast(pair, { action: "ram", target: "foe", force: true }), "succeeded", 0.55);
  });

  test("an evasion is 80%, less 10 by twilight", () => {
    const evade = { action: "evade", light: "twilight", cover: "coastal", pilotTries: false };
    const roll = runForecast(createFleetDriver(COG).add("foe", COG), { ...evade, target: "foe" });
    expectOdds(roll, "succeeded", 0.7);
  });

  test("on a scene, an evasion has the odds of the roll at the edge", () => {
    const evade = { action: "evade", light: "twilight", cover: "coastal", pilotTries: false };
    const { fleet } = createFleetDriver(COG).add("foe", COG);
    const positions = { ship: { x: 0, y: 0, heading: 0 }, foe: { x: 600, y: 0, heading: 0 } };
    const roll = runForecast({ fleet: { ...fleet, positions } }, { ...evade, target: "foe" });
    expectOdds(roll, "succeeded", 0.7);
  });

  test("a volley of two catapults that each hit on 17 succeeds unless both miss", () => {
    const roll = runForecast(createFleetDriver("large-galley").add("foe", COG), {
      action: "volley",
      target: "foe",
      feet: 500,
    });
    expectOdds(roll, "succeeded", 1 - 0.8 ** 2);
  });

  test.each([
    [200, 7 / 20],
    [400, 5 / 20],
    [600, 2 / 20],
  ])(
    "two archers at %i feet each hit on 14, less 2 or 5 for range, and fell a hand",
    (feet, hit) => {
      const bows = { action: "shoot-bows", target: "foe", archers: 2, feet };
      const roll = runForecast(createFleetDriver(COG).add("foe", COG), bows);
      expectOdds(roll, "succeeded", 1 - (1 - hit) ** 2);
      expectOdds(roll, (roll.target.handsLost * RUNS) / 2, hit);
    },
  );

  test("a helmsman of THAC0 15 shears against AC 8 on a 7", () => {
    const pair = createFleetDriver("large-galley").add("foe", "small-galley");
    const shear = { action: "shear", target: "foe", helmsman: 15, force: true };
    expectOdds(runForecast(pair, shear), "succeeded", 14 / 20);
  });

  describe.each([
    ["the GM", {}],
    ["a player", { observed: ["ship"] }],
  ])("for %s", (_who, options) => {
    const against = (driver, action) => runForecast(driver, { action, target: "foe" }, options);

    test("a grapple holds on 1–2 on a d6, and always on a ship that has struck", () => {
      const pair = createFleetDriver(COG).add("foe", COG);
      expectOdds(against(pair, "grapple"), "succeeded", 2 / 6);
      pair.runAction("strike-colours", { ship: "foe" }, {});
      expect(against(pair, "grapple").succeeded).toBe(RUNS);
    });

    test("Bhakashal's hooks hold unless the target saves against fire on a 5", () => {
      const pair = createFleetDriver("bhakashal/small-galley").add(
        "foe",
        "bhakashal/small-merchant",
      );
      expectOdds(against(pair, "grapple"), "succeeded", 4 / 20);
    });

    /** The chance that a skipper makes his Seafaring roll, and by more than the other. */
    const wins = (ownScore, otherScore) =>
      mean(
        THREE_D6.flatMap((a) =>
          THREE_D6.map((b) => Number(a >= ownScore && a - ownScore > b - otherScore)),
        ),
      );
    const [SNEKKJA, KARVE] = [9, 11];
    /** Beam to beam in a calm, in the turn after they were Engaged. */
    const alongside = () =>
      createRagnarokDriver({ power: "becalmed", foeAt: { x: 8, y: 0, heading: 180 } })
        .advanceToMelee()
        .endTurn()
        .advanceToMelee();

    test("a longship locks unless the other wins the Seafaring Contest, or has surrendered", () => {
      const battle = alongside();
      expectOdds(against(battle, "lock"), "succeeded", 1 - wins(KARVE, SNEKKJA));
      battle.runAction("surrender", { ship: "foe" }, {});
      expect(against(battle, "lock").succeeded).toBe(RUNS);
    });

    test("a ship averts a Clash only by winning the contest", () => {
      expectOdds(
        runForecast(alongside(), { action: "avert", target: "foe", force: true }, options),
        "succeeded",
        wins(SNEKKJA, KARVE),
      );
    });
  });

  test("a longship that is Sinking is followed through End Phases, and a Broken one floats", () => {
    const driver = createFleetDriver("ragnarok/snekkja", 10).runAction("damage", { points: 16 });
    expect(runForecast(driver, { action: "carry-on" }).sunk).toBe(RUNS);
    const blow = { action: "damage", points: 10 };
    expect(runForecast(createFleetDriver("ragnarok/snekkja", 10), blow)).toMatchObject({
      sunk: 0,
      disabled: RUNS,
    });
  });
});

describe("what is counted", () => {
  const sail = { action: "set-sail", miles: 600 };

  test("half rations make the stores last, and the crew go short", () => {
    const driver = createFleetDriver(COG).runAction("set-stores", { seaRations: 24 * 16 });
    const full = runForecast(driver, sail, { runs: 200 });
    const half = runForecast(driver, [{ action: "set-rations", ration: "half-rations" }, sail], {
      runs: 200,
    });
    // 600 miles at 35 a day, less currents, are some 20 days: past 16, and short of 32.
    expect(full.outOfStores).toBeGreaterThan(120);
    expect(half.outOfStores).toBeLessThan(30);
    expect(half.hungry).toBeGreaterThan(190);
  });

  test("scurvy begins on the 37th day without fresh food", () => {
    const driver = createFleetDriver(COG).setSail();
    const after = (days) =>
      runForecast(driver, { action: "advance", seconds: days * DAY }, { runs: 100 });
    const [before, then] = [after(36), after(37)];
    expect(before.scurvy).toBe(0);
    expect(then.scurvy).toBeGreaterThan(0);
    expect(then.scurvy).toBeGreaterThanOrEqual(then.runs - then.sunk);
  });

  test("a ship that is dead in the water stays at sea until the weather sinks it", () => {
    const driver = createFleetDriver(COG, 40).setSail().runAction("damage", { points: 30 });
    const roll = runForecast(driver, { action: "carry-on" }, { runs: 10 });
    expect([roll.arrived, roll.sunk + roll.disabled]).toEqual([0, 10]);
    expect(roll.sunk).toBeGreaterThan(0);
  });

  test("a ship at anchor gets under way again, and `safe` does not simulate the voyage", () => {
    const driver = createFleetDriver(COG)
      .runAction("set-wind")
      .setSail({ miles: 5 })
      .runAction("drop-anchor", {}, {});
    expect(runForecast(driver, { action: "carry-on" }, { runs: 50 }).arrived).toBe(50);
    expect(runForecast(driver, { action: "carry-on" }, { runs: 50, until: "safe" }).arrived).toBe(
      0,
    );
  });

  test.each(["second-edition/cargo-ship", "bhakashal/small-merchant"])("%s makes port", (id) => {
    const roll = runForecast(
      createFleetDriver(id),
      { action: "set-sail", miles: 60 },
      { runs: 200 },
    );
    expect(roll.arrived).toBeGreaterThan(150);
    expect(roll.arrived + roll.sunk + roll.disabled).toBeGreaterThanOrEqual(200);
  });

  const RAMMERS = ["large-galley", "second-edition/trireme", "bhakashal/small-galley"];
  const pairs = RAMMERS.flatMap((by) => [...RAMMERS, "ragnarok/snekkja"].map((on) => [by, on]));
  test.each([...pairs, ["ragnarok/snekkja", "ragnarok/snekkja"]])(
    "no run of a ram by %s on %s damages the target without counting as a success",
    (by, on) => {
      const pair = createFleetDriver(by).add("foe", on);
      const ram = { action: "ram", target: "foe", force: true };
      const runs = faces(40).map((seed) => runForecast(pair, ram, { runs: 1, seed }));
      expect(runs.filter((result) => result.succeeded).length).toBeGreaterThan(0);
      expect(runs.filter((result) => result.target.hullLost > 0 && !result.succeeded)).toEqual([]);
    },
  );

  test("every vessel can be forecast", () => {
    for (const { id } of catalog()) {
      const driver = { fleet: launch(undefined, id, { id: "ship" }) };
      const roll = runForecast(driver, { action: "advance", seconds: 2 * DAY }, { runs: 3 });
      expect(roll).toMatchObject({ runs: 3, sunk: 0, shipDays: 6 });
    }
  });
});

describe("seeds and limits", () => {
  const { fleet } = createFleetDriver(COG);
  const sail = { action: "set-sail", ship: "ship", miles: 300 };

  test("one seed gives one forecast, whole or in batches, and the fleet is unchanged", () => {
    const before = structuredClone(fleet);
    const options = { runs: 100, seed: 5 };
    const whole = forecast(fleet, sail, options);
    const batches = Array.from(
      simulateShard(fleet, sail, options, { index: 0, count: 1 }, 30),
      ({ value }) => createForecast([value]),
    );
    for (const count of [2, 3, 4, 150]) {
      const shardTotals = Array.from(
        { length: count },
        (_, index) =>
          simulateShard(fleet, sail, options, { index, count }, Infinity).next().value.value,
      );
      expect(createForecast(shardTotals), `${count} shards`).toEqual(whole);
    }
    expect(batches.map(({ runs }) => runs)).toEqual([30, 60, 90, 100]);
    expect(batches.at(-1)).toEqual(whole);
    expect(batches[1]).toEqual(forecast(fleet, sail, { ...options, runs: 60 }));
    expect(forecast(fleet, sail, { ...options, seed: 6 })).not.toEqual(whole);
    expect(whole.margin).toBeCloseTo(0.098);
    expect(fleet).toEqual(before);
  });

  test.each([COG, "second-edition/cargo-ship", "bhakashal/small-merchant"])(
    "one run of a %s ends as `run` does with its dice",
    (vessel) => {
      const atSea = run(createFleetDriver(vessel).fleet, sail, seededDice(1)).fleet;
      const month = { action: "advance", ship: "ship", seconds: 30 * DAY, unattended: true };
      const ends = new Set();
      for (let seed = 1; seed <= 100; seed++) {
        const { events, fleet: after } = run(atSea, month, seededDice(seededDice(seed)(2 ** 32)));
        const arrival = events.find(({ kind }) => kind === "arrives");
        const end = {
          sunk: Number(after.ships.ship.sunk),
          arrivals: arrival ? [{ day: Math.ceil(arrival.elapsed / DAY), runs: 1 }] : [],
        };
        expect(forecast(atSea, month, { runs: 1, seed })).toMatchObject(end);
        ends.add(JSON.stringify(end));
      }
      expect(ends.size).toBeGreaterThan(2);
    },
  );

  test("memory does not grow with the runs", () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const heaps = [];
    for (const _totals of simulateShard(
      fleet,
      { ...sail, miles: 30 },
      { runs: 30_000, seed: 1 },
      { index: 0, count: 1 },
      10_000,
    )) {
      collect();
      heaps.push(process.memoryUsage().heapUsed);
    }
    // Keeping so much as one small object of each run would take more than this.
    const BYTES_A_RUN = 16;
    expect(heaps[2] - heaps[0]).toBeLessThan(20_000 * BYTES_A_RUN);
  });

  test.each([
    [{ runs: MAX_RUNS + 1 }, sail, "out-of-range"],
    [{ runs: 0 }, sail, "out-of-range"],
    [{ runs: 2.5 }, sail, "not-whole"],
    [{ seed: Number.NaN }, sail, "not-a-number"],
    [{ until: "dawn" }, sail, "not-an-option"],
    [{ observed: "ship" }, sail, "not-a-list"],
    [{}, { ...sail, miles: -1 }, "out-of-range"],
    [{}, { ...sail, action: "fly" }, "unknown-action"],
    [{}, { ...sail, ship: "nobody" }, "no-such-ship"],
    [{}, [], "unknown-action"],
    [{}, null, "unknown-action"],
  ])("%o with %o is refused as %s", (options, command, code) => {
    const act = () => forecast(fleet, command, { runs: 10, seed: 1, ...options });
    expect(act).toThrow(RangeError);
    expect(captureRefusal(act).code).toBe(code);
  });
});

describe("a player's forecast", () => {
  const asPlayer = { observed: ["ship"], runs: 200 };
  const carryOn = { action: "carry-on" };

  function expectHidden(one, other, command = carryOn) {
    expect(runForecast(one, command, asPlayer)).toEqual(runForecast(other, command, asPlayer));
    expect(runForecast(one, command, { runs: 200 })).not.toEqual(
      runForecast(other, command, { runs: 200 }),
    );
  }

  test("does not know when the ship sinks, and gives the odds of the roll", () => {
    const holed = (turns) => createFleetDriver(COG).runAction("hole", { points: 60 }, [turns]);
    expectHidden(holed(1), holed(6));
    expect(runForecast(holed(1), carryOn).sunk).toBe(RUNS);
    expectOdds(runForecast(holed(1), carryOn, { observed: ["ship"] }), "sunk", 0.75);
  });

  describe("counts the time that the ship has stayed afloat", () => {
    const asSeen = (driver, seconds) =>
      runForecast(driver, { action: "advance", seconds }, { observed: ["ship"] });
    const leaking = (...rolled) =>
      createFleetDriver(COG).disableStandingOrders().runAction("leak", {}, rolled);
    const TWO_D10 = faces(10).flatMap((a) => faces(10).map((b) => a + b));
    const share = (totals, most) => mean(totals.map((total) => Number(total <= most)));

    test("after 8 turns with no warning, a leak's 2d10 were 10 or more", () => {
      const [sooner, later] = [leaking(5, 5), leaking(10, 10)].map((driver) =>
        driver.advanceSeconds(8 * TURN),
      );
      const possible = TWO_D10.filter((total) => total >= 10);
      expectOdds(asSeen(later, 4 * TURN), "sunk", share(possible, 12));
      expect(asSeen(later, TURN).sunk).toBe(0);
      expectHidden(sooner, later);
    });

    test("the warning leaves one turn", () => {
      const driver = leaking(5, 5)
        .advanceSeconds(9 * TURN)
        .advanceSeconds(ROUND);
      expect(asSeen(driver, TURN - ROUND - 1).sunk).toBe(0);
      expect(asSeen(driver, TURN - ROUND).sunk).toBe(RUNS);
    });

    test("a warning does not say which of two holes it is for", () => {
      const holed = (first, second) =>
        createFleetDriver(COG)
          .disableStandingOrders()
          .runAction("hole", {}, [first])
          .runAction("hole", {}, [second])
          .advanceSeconds(2 * TURN);
      const [one, other] = [holed(3, 6), holed(6, 3)];
      for (const driver of [one, other])
        driver.runAction("clear", { job: driver.findStatusRow("hole").job });
      expectHidden(one, other);
    });

    test("time for which the leak was held is not counted", () => {
      const driver = createFleetDriver(COG)
        .runAction("leak", {}, [10, 10])
        .advanceSeconds(8 * TURN)
        .disableStandingOrders();
      driver.runAction("assign", { hands: 0 });
      expectOdds(asSeen(driver, 10 * TURN), "sunk", share(TWO_D10, 10));
    });

    test("a ram's hole has 3d6 turns, and not a shot's d6", () => {
      const driver = createFleetDriver(COG)
        .disableStandingOrders()
        .runAction("hole", { by: "ram" }, [6, 6, 6])
        .advanceSeconds(7 * TURN);
      const possible = THREE_D6.filter((total) => total >= 9);
      expectOdds(asSeen(driver, 3 * TURN), "sunk", share(possible, 10));
    });

    test("a second-edition ship that has foundered for 4½ of its d10 hours has 5 to 10", () => {
      const driver = createFleetDriver("second-edition/cargo-ship").disableStandingOrders();
      const fields = { id: 99, hands: 0, ordered: null, patched: false };
      driver.fleet.ships.ship.processes.push({
        kind: "foundering",
        ...fields,
        remaining: 9 * HOUR,
        lasts: 9 * HOUR,
      });
      expectOdds(asSeen(driver.advanceSeconds(4.5 * HOUR), 2 * HOUR), "sunk", 2 / 6);
    });

    test("a clock that the GM has set shows nothing of it, even when it outlasts the dice", () => {
      const reset = (turns) =>
        leaking(10, 10)
          .advanceSeconds(8 * TURN)
          .runAction("set-clock", { seconds: turns * TURN });
      expectHidden(reset(1), reset(50));
      expect(asSeen(reset(50), 4 * TURN)).toEqual(
        asSeen(leaking(10, 10).advanceSeconds(8 * TURN), 4 * TURN),
      );
      expectOdds(
        asSeen(reset(50).advanceSeconds(30 * TURN), 10 * TURN),
        "sunk",
        share(TWO_D10, 10),
      );
    });
  });

  test("does not know when makeshift work fails", () => {
    const shored = (days) =>
      createFleetDriver(COG)
        .runAction("damage", { points: 1 })
        .runAction("shore-up")
        .advanceSeconds(6 * TURN, { "days-it-holds": [days] });
    const twoDays = { action: "advance", seconds: 2 * DAY };
    expectHidden(shored(1), shored(6), twoDays);
  });

  test("does not know its true position", () => {
    const astray = (face) =>
      createFleetDriver(COG)
        .setSail({ miles: 600, night: true })
        .advanceDays(7, { navigation: [face] });
    expectHidden(astray(2), astray(20));
  });

  test("does not know of an encounter that waits, or of the hour set for one", () => {
    const sailing = (check) =>
      createFleetDriver("bhakashal/small-merchant", undefined, { 20: 7, ...check });
    const [quiet, due] = [sailing().setSail({ miles: 60 }), sailing().setSail({ miles: 60 })];
    const fields = { id: 99, remaining: 3600, hands: 0, ordered: null };
    due.fleet.ships.ship.processes.push({ kind: "encounter-hour", ...fields });
    expectHidden(quiet, due);

    const pirate = createFleetDriver(COG)
      .add("foe", COG)
      .setSail()
      .runAction("encounter", { what: "pirate" }, {});
    const alone = createFleetDriver(COG).add("foe", COG).setSail();
    const evade = { action: "evade", target: "foe", light: "moonlight" };
    expect(runForecast(pirate, evade, asPlayer)).toEqual(runForecast(alone, evade, asPlayer));
  });

  test("does not know the state of a ship that is not observed", () => {
    const pair = () =>
      createFleetDriver("large-galley")
        .add("foe", COG)
        .runAction("set-range", { target: "foe" }, {});
    const wrecked = pair().runAction("damage", { ship: "foe", points: 42 }, {});
    expectHidden(pair(), wrecked, { action: "shoot", target: "foe", feet: 500, force: true });
  });

  test("leaves out a ship that its lookout has not seen", () => {
    const lurking = createFleetDriver(COG)
      .add("foe", COG)
      .runAction("sight-ship", { target: "foe", yards: 10_000 }, { "lookout-roll": [1, 20] });
    const evade = { action: "evade", target: "foe", force: true };
    expect(captureRefusal(() => runForecast(lurking, evade, asPlayer)).code).toBe("no-such-ship");
    expect(runForecast(lurking, evade, { runs: 1 }).runs).toBe(1);
  });

  test("is refused for an unobserved ship, and for a GM-only command", () => {
    const pair = createFleetDriver("bhakashal/small-merchant").add("foe", COG);
    const codeFor = (command) => captureRefusal(() => runForecast(pair, command, asPlayer)).code;
    expect(codeFor({ ...carryOn, ship: "foe" })).toBe("not-observed");
    expect(codeFor({ action: "check-loyalty" })).toBe("gm-only");
  });

  test("is the same whatever any secret row or clock holds, in any state that play reaches", async () => {
    const met = new Set();
    const check = ({ outcome }) => {
      if (!outcome.ok) return;
      const rows = summarize(outcome.fleet, "a").concerns;
      const secrets = rows.filter(({ secret, clock }) => secret || clock?.secret);
      const state = secrets.map(({ kind }) => kind).join();
      if (!state || met.has(state)) return;
      met.add(state);
      const other = structuredClone(outcome.fleet);
      const { a, b } = other.ships;
      a.processes = a.processes.flatMap((process) => {
        const row = secrets.find(({ job }) => job === process.id);
        if (row) setRemainingTime(process, 1);
        return row?.secret ? [] : process;
      });
      Object.assign(b, { abandoned: !b.abandoned, damageControl: !b.damageControl });
      const options = { runs: 4, seed: 1, observed: ["a"] };
      const command = { action: "advance", ship: "a", seconds: 2 * DAY };
      expect(forecast(other, command, options)).toEqual(forecast(outcome.fleet, command, options));
    };
    for (const game of await fc.sample(gameArbitrary, { seed: 7, numRuns: 600 }))
      runGame(game, check);
    // Random games rarely stop while a ship is awash.
    const vessel = { id: "first-edition/small-galley", hull: 10 };
    const commands = [
      { action: "damage", ship: "a", points: 10 },
      { action: "advance", ship: "a", seconds: 600, unattended: true },
    ];
    runGame({ vessels: [vessel, vessel], options: {}, commands, positions: {}, seed: 1 }, check);
    const kinds = new Set([...met].flatMap((state) => state.split(",")));
    expect([...kinds]).toEqual(
      expect.arrayContaining(["awash", "foundering", "hole", "leak", "settling", "sighting"]),
    );
  });
});
