import { expect, test } from "vitest";
import { lookUpVessel } from "../../api/catalog.ts";
import { run, summarize } from "../../index.ts";
import {
  createRagnarokDriver,
  createRollFaces,
} from "../../../../test/support/core/ragnarok-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const getFoeSummary = (driver) => summarize(driver.fleet, "foe");
const getSuggestedActions = (driver) => driver.view().steps.map(({ action }) => action);

/** In a calm, the ship rows 10″ south and ends the first turn's move 2 ft from a karve's side. */
function createEngagedShips(foeAt = { x: 0, y: 88, heading: 90 }) {
  return createRagnarokDriver({ power: "becalmed", foeAt }).runAction("move").advanceToMelee();
}
const advanceToSecondMelee = (foeAt?) =>
  createEngagedShips(foeAt).endTurn().runAction("move").advanceToMelee();
const createLockedShips = () =>
  advanceToSecondMelee()
    .runAction("ram", { target: "foe" }, createRollFaces("clash", 3))
    .runAction("lock", { target: "foe" }, {});

test("a snekkja is 12″ long, and a knarr 55 ft by 15", () => {
  expect(lookUpVessel("ragnarok/snekkja").vessel.outline.lengthFeet).toBe(12 * 5);
  expect(lookUpVessel("ragnarok/knarr").vessel.outline).toMatchObject({
    lengthFeet: 55,
    beamFeet: 15,
  });
  expect(
    ["skiff", "knarr", "snekkja"].map((id) => createFleetDriver(`ragnarok/${id}`).summary.hands),
  ).toEqual([13, 20, 41]);
});

test.each([
  ["snekkja", 5, 14, 3],
  ["snekkja", 6, 14, 4],
  ["snekkja", 10, 14, 4],
  ["snekkja", 14, 14, 5],
  ["snekkja", 14, 13, 0],
  ["skiff", 8, 14, 2],
])("a %s that moved %i″ and rolls %i does %i to a karve", (vessel, inches, total, points) => {
  const driver = createFleetDriver(`ragnarok/${vessel}`).add("foe", "ragnarok/karve");
  expect(
    8 -
      getFoeSummary(
        driver.runAction("ram", { target: "foe", inches }, createRollFaces("clash", total)),
      ).hull.value,
  ).toBe(points);
});

test("within an inch they are Engaged, and Clash a turn later with that turn's movement", () => {
  const driver = createEngagedShips();
  expect(driver.findEvent("within-an-inch")).toBeDefined();
  expect(driver.getRefusal("ram", { target: "foe" }).code).toBe("newly-engaged");
  expect(driver.endTurn().runAction("move").findEvent("brought-up").values.forward).toBe(0);
  expect(getSuggestedActions(driver.advanceToMelee())).toEqual([
    "ram",
    "avert",
    "take-casualties",
    "ready-die",
  ]);
  expect(
    getFoeSummary(driver.runAction("ram", { target: "foe" }, createRollFaces("clash", 14))).hull
      .value,
  ).toBe(4);
  expect(driver.getRefusal("ram", { target: "foe" }).code).toBe("tried-this-turn");
});

test("ships 6 ft apart are not Engaged, and ships side by side do not Clash", () => {
  expect(
    createEngagedShips({ x: 0, y: 92, heading: 90 }).findEvent("within-an-inch"),
  ).toBeUndefined();
  const abreast = createEngagedShips({ x: 12, y: 50, heading: 180 }).endTurn().advanceToMelee();
  expect(abreast.getRefusal("ram", { target: "foe" }).code).toBe("not-heading-into");
  expect(getSuggestedActions(abreast)).toContain("lock");
});

test("bow to bow both roll, and a Clash that nobody rolls is rolled as the melee ends", () => {
  const driver = advanceToSecondMelee({ x: 0, y: 110, heading: 0 }).runAction(
    "end-phase",
    {},
    createRollFaces("clash", 14, 15),
  );
  expect([driver.lost, getFoeSummary(driver).hull.value]).toEqual([2, 4]);
});

test("12 for a snekkja beats 13 for a karve, and the winner's turn averts the Clash", () => {
  const driver = createEngagedShips().runAction(
    "avert",
    { target: "foe", helm: "to-port" },
    createRollFaces("averting", 12, 13),
  );
  expect(driver.at().heading).toBe(135);
  expect(
    driver.endTurn().advanceToMelee().runAction("end-phase", {}, {}).getRolls("clash"),
  ).toEqual([]);
});

test("a tie or two failures change nothing, and the other ship may take the turn that it wins", () => {
  for (const totals of [
    [11, 13],
    [8, 3],
  ]) {
    expect(
      createEngagedShips()
        .runAction("avert", { target: "foe" }, createRollFaces("averting", ...totals))
        .findEvent("neither-gives-way"),
    ).toBeDefined();
  }
  const driver = createEngagedShips().runAction(
    "avert",
    { target: "foe" },
    createRollFaces("averting", 9, 12),
  );
  expect(driver.getRefusal("bear-to-port").code).toBe("no-contest-won");
  expect(driver.runAction("bear-to-port", { ship: "foe" }).at("foe").heading).toBe(45);
});

test("ships lock unless the evader wins", () => {
  const tryToLock = (...totals) =>
    advanceToSecondMelee()
      .runAction("ram", { target: "foe" }, createRollFaces("clash", 3))
      .runAction("lock", { target: "foe" }, createRollFaces("locking", ...totals));
  expect(tryToLock(3, 10).findNotice("roped-together")).toBeDefined();
  expect(tryToLock(3, 11).findNotice("roped-together")).toBeUndefined();
});

test("locked ships only drift, together, until one casts off", () => {
  const driver = createLockedShips().runAction("set-wind", { power: "light-winds", degrees: 270 });
  const before = structuredClone(driver.fleet.positions);
  driver.endTurn();
  expect(["ship", "foe"].map((id) => driver.at(id).x - before[id].x)).toEqual([
    expect.closeTo(10),
    expect.closeTo(10),
  ]);
  expect(driver.getRefusal("move").code).toBe("only-drifts");
  expect(
    driver
      .advanceToMelee()
      .runAction("cast-off", { ship: "foe", target: "ship" })
      .endTurn()
      .phase(),
  ).toBe("movement");
});

test("a Sinking ship is kept up by one that floats, but not by one that is Sinking too", () => {
  const driver = createLockedShips().runAction("damage", { points: 8 }).endTurn();
  expect(driver.fleet.ships.ship.hull.lost).toBe(8);
  driver.runAction("damage", { ship: "foe", points: 9 }).endTurn({ sinking: [6, 1] });
  expect([
    driver.summary.status,
    getFoeSummary(driver).status,
    getFoeSummary(driver).notices.length,
  ]).toEqual(["sunk", "sinking", 1]);
});

test("a karve with 3 damage has speeds of 3, 5 and 7, and needs 14", () => {
  const driver = createRagnarokDriver({ ship: "karve", power: null }).runAction("damage", {
    points: 3,
  });
  expect(driver.summary.speed.text.values).toEqual({ speed: 3, reaching: 5, running: 7 });
  expect(driver.view().figures[0].values.target).toBe(14);
});

test.each([
  [6, "afloat"],
  [7, "disabled"],
  [8, "sinking"],
  [13, "sinking"],
  [14, "sunk"],
])("a snekkja with %i damage is %s", (points, status) => {
  expect(createFleetDriver("ragnarok/snekkja").runAction("damage", { points }).summary.status).toBe(
    status,
  );
});

test("a Broken ship can turn, only drifts, and attacks at −1", () => {
  const driver = createRagnarokDriver()
    .runAction("damage", { points: 7 })
    .runAction("move", { helm: "to-port" }, createRollFaces("turning", 13));
  expect(driver.at()).toEqual({ x: expect.closeTo(0), y: expect.closeTo(15), heading: 135 });
  const alone = createFleetDriver("ragnarok/snekkja")
    .add("foe", "ragnarok/karve")
    .runAction("damage", { points: 7 });
  expect(
    alone.runAction("ram", { target: "foe" }, createRollFaces("clash", 14)).findEvent("roll-missed")
      .values.total,
  ).toBe(13);
});

test("a snekkja at 8 takes 3 and 3 in two End Phases and is gone; time alone does nothing", () => {
  const driver = createFleetDriver("ragnarok/snekkja")
    .runAction("damage", { points: 8 })
    .advanceSeconds(86_400);
  expect(driver.runAction("end-phase", {}, [3]).summary.status).toBe("sinking");
  expect(driver.runAction("end-phase", {}, [3]).summary.status).toBe("sunk");
});

test("from 8 damage, a snekkja sinks within 1, 2 and 3 turns on 36, 156 and 206 of 216 rolls", () => {
  const start = createFleetDriver("ragnarok/snekkja").runAction("damage", { points: 8 }).fleet;
  const countSunkAfter = (units) =>
    Array.from({ length: 216 }).filter(
      (_, n) =>
        units.reduce(
          (fleet, unit) =>
            run(fleet, { action: "end-phase", ship: "ship" }, () => (Math.floor(n / unit) % 6) + 1)
              .fleet,
          start,
        ).ships.ship.sunk,
    ).length;
  expect([[1], [1, 6], [1, 6, 36]].map(countSunkAfter)).toEqual([36, 156, 206]);
});

test("missile casualties fall together when both sides have shot, and melee casualties at once", () => {
  const driver = createRagnarokDriver().runAction("move").runAction("move", { ship: "foe" });
  driver
    .runAction("take-casualties", { count: 4, steersman: true })
    .runAction("take-casualties", { ship: "foe", count: 2 })
    .runAction("done");
  expect([driver.summary.hands, getFoeSummary(driver).hands]).toEqual([41, 29]);
  driver.runAction("done", { ship: "foe" });
  expect([driver.summary.hands, getFoeSummary(driver).hands, driver.phase()]).toEqual([
    36,
    27,
    "melee",
  ]);
  expect(driver.findNotice("rudderless")).toBeDefined();
  expect(driver.runAction("take-casualties").summary.hands).toBe(35);
  expect(driver.endTurn().findNotice("rudderless")).toBeUndefined();
});

test("a fallen skipper adds no Rank and no Wyrd Die, and another may take his place", () => {
  const driver = createRagnarokDriver({ power: null })
    .runAction("set-crew", { rank: 3 })
    .advanceToMelee()
    .runAction("take-casualties", { count: 0, skipper: true });
  const rollTurn = () =>
    driver.endTurn().runAction("move", { helm: "to-port" }, [2, 2, 2]).getRolls("turning")[0];
  expect(rollTurn()).toMatchObject({ faces: [2, 2, 2], total: 6 });
  driver.runAction("new-skipper", { rank: 1 });
  expect(rollTurn().total).toBe(7);
});

test("a ship that surrenders is taken, and sails for its captors from the next turn", () => {
  const driver = createEngagedShips();
  expect(driver.getRefusal("take-ship", { target: "foe" }).code).toBe("still-defended");
  driver
    .runAction("surrender", { ship: "foe" })
    .runAction("take-ship", { target: "foe", hands: 13 })
    .endTurn();
  expect(driver.view("foe")).toMatchObject({ side: "ravens", awaited: true });
  // 27 of 40 oars are manned, and 12 of 28.
  expect(
    [driver.summary, getFoeSummary(driver)].map(({ speed }) => speed.text.values.speed),
  ).toEqual([7, 2]);
  expect(driver.runAction("end-battle").findEvent("battle-won").values).toEqual({
    side: { term: "ravens" },
    high: 8,
    low: 0,
  });
});

test.each([
  ["skiff", 3, 1, 1],
  ["knarr", 10, 2, 4],
  ["karve", 8, 2, 3],
  ["snekkja", 7, 2, 3],
])("a %s scores %i taken, %id6 sunk and %id6 Broken", (foe, health, sunk, broken) => {
  const getScore = (action, inputs, dice) =>
    createRagnarokDriver({ foe })
      .runAction(action, { ship: "foe", ...inputs })
      .runAction("end-battle", {}, Array(dice).fill(5))
      .view().prompt.values;
  expect(getScore("damage", { points: 2 * health }, sunk)).toEqual({ ravens: 5 * sunk, wolves: 0 });
  expect(getScore("damage", { points: health }, broken).ravens).toBe(5 * broken);
  expect(getScore("take-casualties", { skipper: true }, 0).ravens).toBe(health);
});

test("a Broken ship is lost after the battle unless the GM spares it, and other points count", () => {
  const endBattle = (inputs) =>
    createRagnarokDriver()
      .runAction("damage", { points: 7 })
      .runAction("end-battle", inputs, [1, 1, 1]);
  expect(endBattle({ ravens: 3 }).findEvent("battle-drawn")).toBeDefined();
  expect([endBattle({}).summary.status, endBattle({ spared: true }).summary.status]).toEqual([
    "sunk",
    "disabled",
  ]);
});

test("the GM is asked what another book's shot does, and ships of two books do not Clash", () => {
  const driver = createFleetDriver("warship").add("foe", "ragnarok/karve");
  expect(
    driver
      .runAction("shoot", { target: "foe", engine: driver.summary.engines.length }, [19])
      .findEvent("hit-unpriced").ship,
  ).toBe("foe");
  expect(driver.getRefusal("ram", { ship: "foe", target: "ship" }).code).toBe("not-of-the-north");
});

test("a battle begun on a scene refuses commands that have no positions", () => {
  const driver = createEngagedShips();
  delete driver.fleet.positions;
  const refusals = [["done"], ["next-phase"], ["end-phase"], ["ram", { target: "foe" }]].map(
    ([action, inputs]) => driver.getRefusal(action, inputs).code,
  );
  expect(refusals).toEqual(Array(4).fill("off-the-table"));
  expect(
    driver.runAction("end-phase", { force: true }, { initiative: [6, 6] }).getRefusal("move").code,
  ).toBe("off-the-table");
});

test("mast, Clash and sinking events are public only in a battle", () => {
  const getPublicEvents = (driver) =>
    [
      ["unstep-mast", {}],
      ["ram", { target: "foe", force: true }],
      ["damage", { points: 14 }],
    ].map(([action, inputs]) =>
      driver.runAction(action, inputs, {}).events.some((e) => e.audience === "all"),
    );
  expect(
    getPublicEvents(createFleetDriver("ragnarok/snekkja").add("foe", "ragnarok/karve")),
  ).toEqual([false, false, false]);
  expect(getPublicEvents(createRagnarokDriver())).toEqual([true, true, true]);
});

test("a change of Rank or Bonus Dice in a battle emits an event", () => {
  expect(
    createRagnarokDriver().runAction("set-crew", { ownDice: 3 }).findEvent("skipper-rated").values,
  ).toEqual({
    rank: 0,
    dice: 3,
  });
  expect(createFleetDriver("ragnarok/snekkja").runAction("set-crew", { rank: 3 }).events).toEqual(
    [],
  );
});
