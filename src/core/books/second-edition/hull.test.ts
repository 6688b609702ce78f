import { describe, expect, test } from "vitest";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { catalog } from "../../index.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** The examples' ship: 36 hull, 36 crippling, move 9, Large, Seaworthiness 17. */
const createCog = () => createFleetDriver("second-edition/cog", 36);
const getMove = (driver) => driver.summary.speed.text.values.move;
const getCripplingPoints = (driver) => driver.summary.gauges[0].value;
/** A cog at half hull, with Seaworthiness 11, that founders in seven hours. */
const createFounderingCog = () =>
  createCog().disableStandingOrders().runAction("damage", { points: 18 }, [12, 7]);

describe("vessels", () => {
  test("there are twenty, and all but the canoe and skiff have crippling points", () => {
    const ids = catalog().flatMap(({ id, book }) => (book === "second-edition" ? [id] : []));
    expect(ids).toHaveLength(20);
    expect(
      ids.filter(
        (id) =>
          createFleetDriver(id).summary.gauges[0]?.max !== createFleetDriver(id).summary.hull.max,
      ),
    ).toEqual(["second-edition/canoe", "second-edition/skiff"]);
  });

  test.each([
    ["cargo-ship", 60, 18],
    ["skiff", 60, 12],
    ["trireme", 210, 30],
    ["knarr", 120, 18],
  ])("a %s makes %i yards a round and %i miles a day", (id, yards, milesPerDay) => {
    const { speed } = createFleetDriver(`second-edition/${id}`).summary;
    expect(speed).toMatchObject({ text: { values: { yards } }, milesPerDay });
  });

  test.each([
    ["barge", 40, 9 + 2],
    ["barge", 10, 9 - 1],
    ["barge", 29, 9],
    ["raft", 25, 3 + 2],
  ])("a %s of %i feet has %i points of each kind", (id, lengthFeet, max) => {
    const { summary } = createFleetDriver(`second-edition/${id}`).runAction("fit-out", {
      lengthFeet,
    });
    expect([summary.hull.max, summary.gauges[0].max]).toEqual([max, max]);
  });

  test("a barge's passengers depend on its length, and a cog has a fixed length", () => {
    const barge = createFleetDriver("second-edition/barge").runAction("fit-out", {
      lengthFeet: 40,
    });
    expect(barge.runAction("muster", { count: 4 + 4 }).findNotice("crowded")).toBeUndefined();
    expect(barge.runAction("muster", { count: 4 + 5 }).findNotice("crowded")).toBeDefined();
    expect(createCog().getRefusal("fit-out", { lengthFeet: 40 }).code).toBe("one-length");
  });

  test("a cog is launched with a hand more than its average of 8, and a trireme with 12", () => {
    expect(createCog().muster.sailors.fit).toBe(8 + 1);
    expect(getMove(createCog().runAction("muster", { count: 8 }))).toBe(9);
    const { rowers, sailors } = createFleetDriver("second-edition/trireme").muster;
    expect(rowers.fit + sailors.fit).toBe(120 + 12);
  });

  test("a skeleton crew makes two thirds, and one under the minimum makes 3 and cannot sail", () => {
    expect(getMove(createCog().runAction("muster", { count: 7 }))).toBe(6);
    expect(getMove(createCog().runAction("muster", { count: 4 }))).toBe(6);
    const driver = createCog().runAction("muster", { count: 3 });
    expect([getMove(driver), driver.getRefusal("set-sail").code]).toEqual([3, "cannot-move"]);
  });
});

describe("Seaworthiness", () => {
  test.each([
    ["fishing-boat", 2, 14],
    ["fishing-boat", 3, 14 - 2],
    ["fishing-boat", 9, 14 - 6],
    ["skiff", 1, 10 - 2],
    ["cog", 7, 17 - 2],
    ["trireme", 8, 8 - 2],
  ])("a %s that has lost %i hull has %i", (id, points, left) => {
    expect(
      createFleetDriver(`second-edition/${id}`).runAction("damage", { points }).summary
        .seaworthiness,
    ).toBe(left);
  });

  test("the first check is at half hull, rounded down", () => {
    const driver = createCog()
      .runAction("damage", { points: 17 })
      .runAction("damage", { points: 1 }, [11]);
    expect(driver.findEvent("stays-afloat").values).toEqual({ total: 11, rating: 11 });
    const odd = createFleetDriver("second-edition/cog", 35).runAction(
      "damage",
      { points: 17 },
      [1],
    );
    expect(odd.findEvent("stays-afloat")).toBeDefined();
  });

  test("the checks fall at 18, 14, 10, 6 and 2 points left", () => {
    const driver = createCog();
    const checked = Array.from({ length: 35 }, () =>
      driver.runAction("damage", {}, {}).findEvent("stays-afloat") ? driver.summary.hull.value : 0,
    );
    expect(checked.filter(Boolean)).toEqual([18, 14, 10, 6, 2]);
  });

  test("one blow checks at each mark until one fails", () => {
    const driver = createCog().runAction("damage", { points: 30 }, [1, 19, 4]);
    expect(driver.getRolls("seaworthiness")).toHaveLength(2);
  });

  test("a skeleton crew and a storm are penalties", () => {
    const driver = createCog()
      .runAction("muster", { count: 7 })
      .runAction("set-wind", { wind: "storm" });
    expect(
      driver.runAction("check-seaworthiness", {}, [13, 1]).findEvent("founders").values.total,
    ).toBe(18);
  });

  test("a failure sinks the ship in d10 hours, a time that only the GM is told", () => {
    const driver = createFounderingCog();
    expect(driver.findEvent("founders-in")).toMatchObject({
      audience: "gm",
      values: { span: { seconds: 7 * HOUR } },
    });
    expect(driver.findStatusRow("foundering").clock.secret).toBe(true);
    expect(driver.advanceSeconds(7 * HOUR - 1).summary).toMatchObject({
      status: "sinking",
      leaking: true,
    });
    expect(driver.runAction("advance", { seconds: 1 }).summary.status).toBe("sunk");
  });

  test("a 20 sinks the ship at once, and those who fail their saves are killed", () => {
    const driver = createCog().runAction("damage", { points: 18 }, [20]);
    expect(driver.summary.status).toBe("sunk");
    driver.runAction("roll-saves", {}, { "death-save": [16, 16, 16, 15] });
    expect(driver.muster.sailors).toMatchObject({ fit: 3, dead: 6, missing: 0 });
  });

  test("the fire that sinks the ship on a 20 leaves nothing burning or to repair", () => {
    const driver = createCog()
      .runAction("damage", { points: 17 })
      .runAction("ignite", {}, [6, 6, 6, 1, 20]);
    expect(driver.summary.concerns.map(({ kind }) => kind)).toEqual(["saves"]);
    expect(driver.events.at(-1).kind).toBe("goes-under");
  });

  test("with no hull the ship sinks in rounds, by size, and cannot be patched", () => {
    const driver = createCog().runAction("damage", { points: 36 }, [4]);
    expect(driver.getRefusal("patch-her").code).toBe("nothing-to-patch");
    expect(driver.advanceSeconds(4 * ROUND - 1).summary.status).toBe("sinking");
    expect(driver.runAction("advance", { seconds: 1 }).findStatusRow("saves")).toBeDefined();
    const skiff = createFleetDriver("second-edition/skiff").runAction("damage", { points: 5 });
    expect(skiff.runAction("advance").summary.status).toBe("sunk");
  });
});

describe("movement and manoeuvres", () => {
  test.each([
    [11, 9, 0],
    [12, 6, -2],
    [24, 3, -4],
  ])("%i crippling points lost leave a move of %i, and %i to manoeuvre", (lost, move, penalty) => {
    const driver = createCog()
      .runAction("cripple", { crippling: lost })
      .runAction("manoeuvre", {}, [6]);
    expect([getMove(driver), driver.findEvent("manoeuvres").values.total]).toEqual([
      move,
      6 + penalty,
    ]);
  });

  test.each([
    ["third-and-half", [6, 3, 3], [-2, -3, -3]],
    ["half-and-two-thirds", [9, 6, 3], [0, -2, -3]],
  ])("12, 18 and 24 hull lost, read as %s", (reading, moves, penalties) => {
    const drivers = [12, 18, 24].map((points) =>
      createCog()
        .setRules({ "hull-penalties": reading })
        .runAction("damage", { points }, {})
        .runAction("manoeuvre", {}, [6]),
    );
    expect(drivers.map(getMove)).toEqual(moves);
    expect(drivers.map((driver) => driver.findEvent("manoeuvres").values.total - 6)).toEqual(
      penalties,
    );
  });

  test.each([
    [24, 12],
    [36, 0],
  ])("%i crippling and %i hull leave the ship dead in the water", (lost, points) => {
    const driver = createCog()
      .runAction("cripple", { crippling: lost })
      .runAction("damage", { points });
    expect(driver.summary).toMatchObject({ status: "disabled", speedFactor: 0 });
    expect(driver.runAction("manoeuvre").findEvent("cannot-manoeuvre")).toBeDefined();
  });
});

describe("patching", () => {
  test.each([
    [false, 11, "sinking"],
    [false, 12, "afloat"],
    [true, 8, "sinking"],
    [true, 9, "afloat"],
  ])("skilled: %s, a %i leaves the ship %s", (skilled, face, status) => {
    expect(createFounderingCog().runAction("patch-her", { skilled }, [face]).summary.status).toBe(
      status,
    );
  });

  test("there is one try an hour, and none in battle or with a skeleton crew, but one in a gale", () => {
    const driver = createFounderingCog().runAction("patch-her", { skilled: false }, [1]);
    expect(driver.advanceSeconds(HOUR - 1).getRefusal("patch-her").code).toBe("too-soon");
    expect(
      driver.advanceSeconds(1).runAction("patch-her", {}, [12, 9]).findEvent("patched").values
        .total,
    ).toBe(12);
    expect(
      createFounderingCog().runAction("muster", { count: 4 }).getRefusal("patch-her").code,
    ).toBe("skeleton-crew");
    const fighting = createFounderingCog()
      .add("foe", "warship")
      .runAction("set-range", { target: "foe", yards: 300 }, {});
    expect(["patch-her", "repair-at-sea"].map((id) => fighting.getRefusal(id).code)).toEqual([
      "still-fighting",
      "still-fighting",
    ]);
    const blown = createFounderingCog().runAction("set-wind", { wind: "gale" });
    expect(blown.getRefusal("repair-at-sea").code).toBe("no-time-for-repairs");
    expect(blown.runAction("patch-her", {}, [1, 20]).findEvent("patched")).toBeDefined();
  });

  test("standing orders attempt a patch every hour", () => {
    const driver = createCog()
      .runAction("damage", { points: 18 }, [12, 7])
      .advanceSeconds(DAY, [20, 11, 20, 12]);
    expect([driver.findEvent("not-patched").elapsed, driver.findEvent("patched").elapsed]).toEqual([
      TURN,
      TURN + HOUR,
    ]);
    expect(driver.summary).toMatchObject({ status: "afloat", leaking: true });
  });

  test("a patch holds until new hull damage, and the timer then resumes", () => {
    const driver = createFounderingCog()
      .advanceSeconds(HOUR)
      .runAction("patch-her", { skilled: true }, [9])
      .advanceDays(3);
    expect(driver.runAction("cripple").summary.status).toBe("afloat");
    expect(driver.runAction("damage").findStatusRow("foundering").clock).toMatchObject({
      seconds: 6 * HOUR,
      running: true,
    });
  });

  test("a failed check while patched resumes foundering", () => {
    const driver = createFounderingCog().runAction("patch-her", { skilled: true }, [9]);
    expect(driver.runAction("check-seaworthiness", {}, [9]).summary.status).toBe("sinking");
  });

  test("a beached ship does not founder", () => {
    const driver = createFounderingCog().runAction("beach-her").advanceDays(2);
    expect(driver.summary.status).toBe("disabled");
    expect(driver.runAction("float-off").summary.status).toBe("sinking");
  });
});

describe("repairs", () => {
  test("the battle's 12 give back 6 and no more, and the reef's 1 gives back 1", () => {
    const driver = createCog()
      .runAction("damage", { points: 7 })
      .advanceSeconds(TURN)
      .runAction("damage", { points: 5 });
    expect(driver.runAction("repair-at-sea", {}, [6, 1]).advanceDays(5).lost).toBe(6);
    expect(driver.getRefusal("repair-at-sea").code).toBe("needs-a-yard");
    expect(
      driver.runAction("damage").runAction("repair-at-sea", {}, [5, 1]).advanceDays(5).lost,
    ).toBe(6);
  });

  test("damage an hour apart, or called separate, is two events", () => {
    const apart = createCog()
      .runAction("damage", { points: 2 })
      .advanceSeconds(HOUR)
      .runAction("damage", { points: 3 });
    const called = createCog()
      .runAction("damage", { points: 2 })
      .runAction("damage", { points: 3, separate: true });
    for (const driver of [apart, called]) {
      expect(driver.runAction("repair-at-sea", {}, [6, 1]).advanceDays(5).lost).toBe(2);
      expect(driver.runAction("repair-at-sea", {}, [6, 1]).advanceDays(5).lost).toBe(0);
    }
  });

  test.each([
    ["skiff", 2, 2],
    ["fishing-boat", 2, 4],
    ["cog", 2, 6],
    ["trireme", 1, 7],
    ["trireme", 4, 10],
  ])("a %s's hull, on a %i, takes %i days", (id, face, days) => {
    const driver = createFleetDriver(`second-edition/${id}`)
      .runAction("damage")
      .runAction("repair-at-sea", {}, [1, face]);
    expect(driver.advanceSeconds(days * DAY - 1).lost).toBe(1);
    expect(driver.advanceSeconds(1).lost).toBe(0);
  });

  test("crippling points come back in d4 days, beside the work on the hull", () => {
    const driver = createCog().runAction("cripple", { crippling: 5 }).runAction("damage");
    driver.runAction("repair-at-sea", {}, [1, 1, 9, 3]).advanceDays(3);
    expect([getCripplingPoints(driver), driver.lost, driver.advanceDays(2).lost]).toEqual([
      36, 1, 0,
    ]);
  });

  test("work waits out a gale", () => {
    const driver = createCog()
      .runAction("cripple")
      .runAction("repair-at-sea", {}, [1, 1])
      .runAction("set-wind", { wind: "gale" });
    expect([
      getCripplingPoints(driver.advanceDays(1)),
      getCripplingPoints(driver.advanceDays(1)),
    ]).toEqual([35, 36]);
  });

  test("one hull point stops the leak, and the mark is checked again", () => {
    const driver = createFounderingCog().runAction("patch-her", { skilled: true }, [9]);
    expect(driver.runAction("repair-at-sea", {}, [1, 1]).advanceDays(5).summary.leaking).toBe(
      false,
    );
    expect(driver.runAction("damage", {}, [1]).findEvent("stays-afloat")).toBeDefined();
  });

  test.each([
    ["curragh", 10 * 4, 2],
    ["fishing-boat", 15 * 4, 4],
    ["cog", 150 * 4, 12],
    ["trireme", 300 * 4, 16],
  ])("a yard repairs four points of a %s for %i gp, in %i days", (id, gold, days) => {
    const driver = createFleetDriver(`second-edition/${id}`)
      .runAction("damage")
      .runAction("cripple", { crippling: 3 });
    expect(driver.runAction("repair-in-yard").findEvent("yard-repair-begins").values.gold).toBe(
      gold,
    );
    const { max } = driver.summary.hull;
    expect(getCripplingPoints(driver.advanceSeconds(days * DAY - 1))).toBe(max - 1);
    expect([getCripplingPoints(driver.advanceSeconds(1)), driver.lost]).toEqual([max, 0]);
    expect(driver.getRefusal("repair-at-sea").code).toBe("nothing-to-mend");
  });

  test("a foundering ship is safe in the yard, and there is none at sea", () => {
    expect(createFounderingCog().runAction("repair-in-yard").advanceDays(3).summary).toMatchObject({
      status: "afloat",
      leaking: false,
    });
    expect(createCog().runAction("damage").setSail().getRefusal("repair-in-yard").code).toBe(
      "not-in-port",
    );
  });
});
