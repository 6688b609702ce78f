import { describe, expect, test } from "vitest";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { actions, catalog, run, scriptedDice, summarize } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { OFFICER_ROLES, createCrew } from "../../engine/crew.ts";

const duties = (driver) =>
  Object.fromEntries(driver.summary.duties.map(({ duty, hands }) => [duty, hands]));

describe("hands", () => {
  test("standing orders bail first, then fight fire, then patch with who is left", () => {
    const driver = createFleetDriver("small-sailing-ship").runAction("hole", {}, [6]);
    expect(duties(driver)).toEqual({ patching: 10 });
    driver.runAction("leak", {}, [5, 5]).runAction("ignite", {}, [3, 3, 3, 3]);
    expect(duties(driver)).toEqual({ bailing: 2, firefighting: 4, patching: 4 });
  });

  test("a direct order comes before the standing orders, until they are given again", () => {
    const driver = createFleetDriver("small-sailing-ship")
      .runAction("leak", {}, [5, 5])
      .runAction("hole", {}, [6]);
    driver.runAction("assign", { job: driver.findStatusRow("hole").work.job, hands: 10 });
    expect(duties(driver)).toEqual({ patching: 10 });
    expect(driver.findEvent("too-few-bailers")).toBeDefined();
    expect(
      driver.getRefusal("assign", { job: driver.findStatusRow("leak").job, hands: 2 }).code,
    ).toBe("too-few-hands");
    driver.runAction("standing-orders", { damageControl: true });
    expect(duties(driver)).toEqual({ bailing: 2, patching: 8 });
  });

  test("with no number given, a job gets the hands it needs", () => {
    const driver = createFleetDriver("longship")
      .disableStandingOrders()
      .runAction("ignite", {}, [3, 3, 3, 2]);
    expect(driver.findStatusRow("fire").steps).toEqual([
      { action: "assign", inputs: { job: driver.findStatusRow("fire").job } },
    ]);
    expect(driver.runAction("assign").findStatusRow("fire").work).toMatchObject({
      hands: 3,
      needed: 3,
    });
  });

  test("marines go to a job before the ship loses a hand", () => {
    expect(createFleetDriver("small-galley").runAction("hole", {}, [6]).summary.speedFactor).toBe(
      1,
    );
    // Two leaks take seven bailers, which is over a quarter of the 20 sailors.
    expect(
      createFleetDriver("large-sailing-ship").runAction("leak", {}, [5, 5]).runAction("leak")
        .summary.speedFactor,
    ).toBe(2 / 3);
  });
});

describe("a separate crew", () => {
  function createLinkedCrewDriver() {
    const driver = createFleetDriver("small-sailing-ship").add("other", "raft");
    driver.fleet.crews.gang = createCrew({ sailors: 14 });
    return driver.runAction("take-crew", { crew: "gang", name: "The Gang" });
  }

  test("replaces the ship's own crew, takes the casualties, and leaves the own crew unchanged", () => {
    const driver = createLinkedCrewDriver().runAction("critical", {}, [2]);
    expect(driver.summary.hands).toBe(13);
    expect(driver.fleet.crews.gang.muster.sailors.dead).toBe(1);
    expect(driver.runAction("release-crew").summary.hands).toBe(10);
  });

  test("works one ship at a time", () => {
    const driver = createLinkedCrewDriver().runAction("take-crew", { ship: "other", crew: "gang" });
    expect([driver.summary.hands, summarize(driver.fleet, "other").hands]).toEqual([10, 14]);
  });

  test("falls back to the ship's own crew when deleted", () => {
    const driver = createLinkedCrewDriver();
    delete driver.fleet.crews.gang;
    expect(driver.runAction("damage").summary.hands).toBe(10);
  });

  test("can be mustered with no ship", () => {
    const fleet = { ships: {}, crews: { gang: createCrew({}) } };
    const command = { action: "muster", crew: "gang", role: "Marines", count: "1,200" };
    expect(run(fleet, command, scriptedDice([])).fleet.crews.gang.muster.marines.fit).toBe(1200);
  });
});

describe("time", () => {
  test("an advance stops at an alarm, and charges only the time that passed", () => {
    const driver = createFleetDriver("warship")
      .disableStandingOrders()
      .runAction("hole", {}, [3])
      .runAction("advance", { seconds: 3600 });
    expect(driver.findEvent("last-chance").elapsed).toBe(2 * TURN);
    expect(driver.findEvent("time-stopped").values.span).toEqual({ seconds: 2 * TURN });
    expect(driver.findStatusRow("hole").clock.seconds).toBe(TURN);
  });

  test("waiting stops when a fire is out; a set span runs on", () => {
    const burning = () => createFleetDriver("warship").runAction("ignite", {}, [1, 1, 1]);
    expect(burning().runAction("wait").findEvent("time-passed").values.span.seconds).toBe(ROUND);
    expect(
      burning().runAction("advance", { seconds: TURN }).findEvent("time-passed"),
    ).toBeDefined();
    expect(createFleetDriver("warship").getRefusal("wait").code).toBe("nothing-under-way");
  });

  test("a combat's round passes once, however it is rewound", () => {
    const driver = createFleetDriver("warship").disableStandingOrders().runAction("hole", {}, [3]);
    driver
      .runAction("combat-round", { combat: "c", round: 2 })
      .runAction("combat-round", { combat: "c", round: 3 });
    expect(driver.getRefusal("combat-round", { combat: "c", round: 2 }).code).toBe(
      "round-already-run",
    );
    expect(driver.getRefusal("combat-round", { combat: "c", round: 3 }).code).toBe(
      "round-already-run",
    );
    driver.runAction("combat-round", { combat: "another", round: 2 });
    expect(driver.findStatusRow("hole").clock.seconds).toBe(3 * TURN - 3 * ROUND);
  });
});

describe("officers", () => {
  test("hold their posts whatever they are called, and one may hold two", () => {
    const name = 'D\'Arcy (2nd), "Mad" J. Ó Sé [*]';
    const driver = createFleetDriver("warship");
    for (const role of ["captain", "mates"]) driver.runAction("name-officers", { role, name });
    expect(driver.fleet.ships.ship.crew.names).toMatchObject({ captain: name, mates: name });
    expect(driver.setSail().advanceDays(1).summary.milesSailed).toBe(40);
  });

  test.each(catalog().map(({ id }) => id))(
    "are missed by no order that the GM cannot force, in %s",
    (id) => {
      const driver = createFleetDriver(id);
      const allowed = () =>
        actions(driver.fleet, "ship")
          .filter(({ refusal }) => refusal?.forceable !== false)
          .map((descriptor) => descriptor.id);
      const before = allowed();
      for (const role of OFFICER_ROLES) driver.runAction("muster", { role, count: 0 });
      expect(allowed()).toEqual(expect.arrayContaining(before));
    },
  );
});

describe("the GM", () => {
  test("adds a labelled modifier, which reaches the roll until it expires", () => {
    const gust = { label: "Gust of Wind", roll: "hull-burn", value: 2, seconds: "1 turn" };
    const driver = createFleetDriver("warship")
      .runAction("add-modifier", gust)
      .runAction("ignite", {}, [2, 2, 2, 1]);
    expect(driver.findEvent("fire-starts").throws[0]).toMatchObject({
      total: 8,
      modifiers: [{ label: "Gust of Wind", value: 2 }],
    });
    expect(
      driver.advanceSeconds(TURN).runAction("ignite", {}, [2, 2, 2]).findEvent("fire-starts")
        .throws[0].total,
    ).toBe(6);
  });

  test("sets a timer, and clears a hole together with its patch", () => {
    const driver = createFleetDriver("warship")
      .runAction("hole", {}, [1])
      .runAction("set-clock", { seconds: "2 hours" });
    expect(driver.findStatusRow("hole").clock.seconds).toBe(7200);
    expect(driver.findEvent("clock-set").audience).toBe("gm");
    expect(driver.runAction("clear").summary).toMatchObject({
      status: "afloat",
      handsFree: 34,
      busy: false,
    });
  });
});
