import { describe, expect, test } from "vitest";
import { DAY, ROUND } from "../../engine/time-units.ts";
import { catalog, partyOf, summarize } from "../../index.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const createCharacters = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `character-${index}` }));

describe("capacity", () => {
  test.each(["rowboat", "second-edition/raft", "bhakashal/small-rowboat", "ragnarok/skiff"])(
    "a %s takes 30 characters only when forced",
    (vessel) => {
      const driver = createFleetDriver(vessel);
      const characters = createCharacters(30);
      const expectedReason = { code: "over-capacity", forceable: true };
      expect(driver.getRefusal("embark", { characters })).toMatchObject(expectedReason);
      driver.runAction("embark", { characters, force: true });
      expect(partyOf(driver.fleet, "ship").characters).toHaveLength(30);
    },
  );

  test("a rowboat has 4 seats and room for 2 more, shared by rowers and characters", () => {
    const driver = createFleetDriver("rowboat").runAction("embark", {
      characters: createCharacters(2),
    });
    expect(partyOf(driver.fleet, "ship")).toMatchObject({ occupantCount: 6, maxOccupants: 6 });
    const characters = createCharacters(3);
    expect(driver.getRefusal("embark", { characters }).values.addedCount).toBe(1);
    expect(driver.getRefusal("embark", { characters, overboard: true })).toBeUndefined();
    driver.runAction("muster", { role: "rowers", count: 3 });
    expect(driver.getRefusal("embark", { characters })).toBeUndefined();
  });

  test("bhakashal passengers use room", () => {
    const driver = createFleetDriver("bhakashal/small-rowboat").runAction("book-passage", {
      people: 2,
    });
    expect(driver.getRefusal("embark", { characters: createCharacters(1) }).code).toBe(
      "over-capacity",
    );
  });

  test("every vessel in the catalog has room for its crew and one character", () => {
    const characters = createCharacters(1);
    expect(
      catalog().filter(({ id }) => createFleetDriver(id).getRefusal("embark", { characters })),
    ).toEqual([]);
  });
});

test("saving gear does not put dropped gear back on a swimmer", () => {
  const driver = createCharactersDriver("warship", { Ada: { armour: "leather-armour", load: 60 } });
  driver
    .runAsCharacter("Ada", "jump")
    .runAsCharacter("Ada", "drop-gear")
    .runAsCharacter("Ada", "drop-gear", {}, [1])
    .advanceSeconds(ROUND);
  driver.runAsCharacter("Ada", "set-gear", { seaLevels: 2 });
  expect(driver.getCharacter("Ada").swimmer).toMatchObject({ armour: "no-armour", load: 0 });
});

describe("moving a character to another ship", () => {
  const capsizeShip = () =>
    createCharactersDriver("warship", { Ada: {} }).add("other", "warship").runAction("capsize");
  const moveAda = (driver) =>
    driver.runAction("embark", { ship: "other", characters: [{ id: "Ada" }] });
  const getStatus = (driver) => [
    driver.getCharacter("Ada", "other").place,
    ...summarize(driver.fleet, "other").concerns.map(({ text }) => text.code),
  ];

  test("keeps an owed save", () => {
    expect(getStatus(moveAda(capsizeShip()))).toEqual(["going-down", "must-save-or-die"]);
  });

  test("keeps an unconfirmed death and a confirmed one", () => {
    const failSave = () => capsizeShip().runAsCharacter("Ada", "answer-call", {}, [1]);
    expect(getStatus(moveAda(failSave()))).toEqual(["lifeless", "death-to-confirm"]);
    expect(getStatus(moveAda(failSave().runAsCharacter("Ada", "confirm-death")))).toEqual(["dead"]);
  });

  test("keeps an owed Dexterity check", () => {
    const driver = createCharactersDriver("warship", { Ada: {} })
      .add("other", "warship")
      .runAction("critical", {}, [6]);
    expect(getStatus(moveAda(driver))).toEqual(["on-deck", "must-keep-feet"]);
  });
});

describe("a deleted character", () => {
  test("stops swimming, and takes no action but to be removed", () => {
    const driver = createCharactersDriver("warship", { Ada: {} }).runAsCharacter("Ada", "jump");
    driver.fleet.ships.ship.party[0].deleted = true;
    expect(driver.findCharacterRow("Ada")).toBeUndefined();
    expect(driver.advanceDays(1).events.filter(({ values }) => values.name === "Ada")).toEqual([]);
    expect(driver.getRefusal("tread-water").code).toBe("character-deleted");
    expect(driver.runAction("disembark").fleet.ships.ship.personal).toEqual([]);
  });

  test("does not block time with an owed save", () => {
    const driver = createCharactersDriver("warship", { Ada: {} })
      .runAction("capsize")
      .runAction("waive-saves");
    driver.fleet.ships.ship.party[0].deleted = true;
    expect(driver.getRefusal("roll-for-all").code).toBe("no-rolls-due");
    expect(driver.runAction("advance", { seconds: DAY }).findEvent("time-passed")).toBeDefined();
  });
});

test.each([
  [10, { proficiency: -14 }, { navigator: 14 }],
  [14, { Ada: -14 }, {}],
])("a navigator with %d beside the crew's 14 rolls %j", (navigation, expected, crewScores) => {
  const driver = createCharactersDriver("warship", { Ada: { wis: 18, int: 18 } }).takePost(
    "Ada",
    "navigator",
  );
  driver.runAsCharacter("Ada", "set-gear", { navigation });
  expect(driver.getCharacter("Ada").betterCrewScores).toEqual(crewScores);
  driver.sailRoute([{ miles: 1000 }], { night: false }).advanceDays(7);
  expect(driver.getModifiers("navigation")).toEqual(expected);
});

test("a bhakashal pilot or shipwright does not replace a better hired one", () => {
  const driver = createCharactersDriver("bhakashal/small-merchant", { Ada: {} });
  driver.takePost("Ada", "pilot").takePost("Ada", "shipwright");
  driver
    .runAction("set-command", { pilotWits: 3, shipwright: 2 })
    .setSail()
    .runAction("pilot", {}, [6]);
  expect(driver.findEvent("pilot-gains").values.count).toBe(3);
  driver.runAction("damage", { points: 41 }).runAction("advance", {}, {});
  expect(driver.getModifiers("repair-check").shipwright).toBe(2);
});
