import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOOKS } from "../../books/index.ts";
import { DAY, HOUR, TURN } from "../../engine/time-units.ts";
import { partyOf, run, seededDice, summarize } from "../../index.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import { characterGameArbitrary, runGame } from "../../../../test/support/core/arbitraries/game.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { POSTS } from "../../engine/character-state.ts";

const getPlaces = (driver, ship = "ship") =>
  partyOf(driver.fleet, ship).characters.map(({ place }) => place);
const getPromptCodes = (driver) =>
  driver.summary.concerns.flatMap(({ about, text }) => (about ? [text.code] : []));
const sailOneWeek = (driver) =>
  driver.sailRoute([{ miles: 1000 }], { night: false }).advanceDays(7);

describe("posts", () => {
  test("the navigator's Intelligence less 3 is rolled against, under their name", () => {
    const driver = sailOneWeek(
      createCharactersDriver("warship", { "D'Arcy, Jr.": { int: 18 } }).takePost(
        "D'Arcy, Jr.",
        "navigator",
      ),
    );
    expect(driver.getModifiers("navigation")).toEqual({ "D'Arcy, Jr.": -15 });
    expect(driver.getRolls("navigation")[0].total).toBe(2 - 15);
  });

  test("two can share a post, one can hold two, and a vacant post uses the crew's score", () => {
    const driver = createCharactersDriver("warship", { Ada: { int: 13 }, Bran: {} });
    expect(sailOneWeek(driver).getModifiers("navigation")).toEqual({ proficiency: -14 });
    driver.takePost("Ada", "navigator").takePost("Bran", "navigator").takePost("Bran", "captain");
    driver.runAsCharacter("Bran", "set-gear", { navigation: 16 });
    expect(driver.getCharacter("Bran").posts).toEqual(["captain", "navigator"]);
    expect(driver.advanceDays(7).getModifiers("navigation")).toEqual({
      Bran: -16,
      "in-consort": -3,
    });
  });

  test("a deleted navigator is ignored, consumes no rations, and can be removed", () => {
    const driver = createCharactersDriver("warship", { Ada: {} }).takePost("Ada", "navigator");
    driver.fleet.ships.ship.party[0].deleted = true;
    expect(sailOneWeek(driver).getModifiers("navigation")).toEqual({ proficiency: -14 });
    expect(driver.fleet.ships.ship.stores).toEqual(
      sailOneWeek(createFleetDriver("warship")).fleet.ships.ship.stores,
    );
    expect(getPlaces(driver.runAsCharacter("Ada", "disembark"))).toEqual([]);
  });

  test("a helmsman with THAC0 15 rams armour class 8 on a 7", () => {
    const runRam = (face) =>
      createCharactersDriver("large-galley", { Ada: { thac0: 15 } })
        .takePost("Ada", "helmsman")
        .add("foe", "large-galley")
        .runAction("ram", { target: "foe", force: true }, { ramming: [face] });
    expect([6, 7].map((face) => summarize(runRam(face).fleet, "foe").hull.value < 16)).toEqual([
      false,
      true,
    ]);
  });

  test.each([
    ["large-galley", 4],
    ["second-edition/dromond", undefined],
  ])("on a %s, an artillerist with THAC0 14 adds %s", (vessel, bonus) => {
    const driver = createCharactersDriver(vessel, { Ada: { thac0: 14 } })
      .takePost("Ada", "artillerist")
      .add("foe", "warship");
    expect(
      driver.runAction("shoot", { target: "foe", engine: 1 }, {}).getModifiers("engine-attack").Ada,
    ).toBe(bonus);
  });

  test("skippers take 25 and then 20 from a boat's chance of capsizing", () => {
    const driver = createCharactersDriver("lifeboat", { Ada: {}, Bran: {} })
      .takePost("Ada", "skipper")
      .takePost("Bran", "skipper");
    expect(
      driver.runAction("capsize-check", { windMph: 40 }, [6]).getRolls("capsizing")[0].total,
    ).toBe(5);
  });

  test("a second-edition shipwright with Intelligence 16 helps a patch on 14", () => {
    const getPatchTotal = (face) =>
      createCharactersDriver("second-edition/cog", { Ada: { int: 16 } }, 36)
        .takePost("Ada", "shipwright")
        .runAction("damage", { points: 18 }, [12, 7])
        .runAction("patch-her", {}, [face, 1])
        .findEvent("not-patched").values.total;
    expect([getPatchTotal(14), getPatchTotal(15)]).toEqual([4, 1]);
  });

  test("a bhakashal pilot gains an hour for each point of the better of their bonuses", () => {
    const driver = createCharactersDriver("bhakashal/small-merchant", {
      Ada: { wis: 17, int: 15 },
    }).takePost("Ada", "pilot");
    driver.setSail().runAction("pilot", {}, [6]);
    expect([
      driver.getModifiers("piloting").Ada,
      driver.findEvent("pilot-gains").values.count,
    ]).toEqual([3, 3]);
  });

  test("a bhakashal shipwright adds the better of their Intelligence and Dexterity bonuses", () => {
    const driver = createCharactersDriver("bhakashal/small-merchant", {
      Ada: { int: 15, dex: 16 },
    });
    driver.takePost("Ada", "shipwright").runAction("damage", { points: 41 });
    // 1 on the die, 3 for the helpers and 2 for Dexterity 16 total the required 6.
    driver.runAction("advance", {}, [1]);
    expect(driver.getModifiers("repair-check").Ada).toBe(2);
    expect(driver.findEvent("sinking-stopped")).toBeDefined();
  });

  test("every post allows an action, and no such action is GM-only", () => {
    const postActions = BOOKS.flatMap(({ actions }) => actions).filter(
      ({ allowedPosts }) => allowedPosts,
    );
    expect(postActions.filter(({ gmOnly }) => gmOnly)).toEqual([]);
    expect(new Set(postActions.flatMap(({ allowedPosts }) => allowedPosts))).toEqual(
      new Set(POSTS),
    );
  });
});

test.each(["warship", "second-edition/cog", "bhakashal/small-merchant"])(
  "on a %s, each character eats as a hand does",
  (vessel) => {
    const getStoresAfterVoyage = (driver) =>
      driver.setSail().advanceDays(2).fleet.ships.ship.stores;
    const hands = createFleetDriver(vessel);
    hands.runAction("muster", { count: hands.muster.sailors.fit + 2 });
    hands.fleet.ships.ship.stores = createFleetDriver(vessel).fleet.ships.ship.stores;
    expect(getStoresAfterVoyage(createCharactersDriver(vessel, { Ada: {}, Bran: {} }))).toEqual(
      getStoresAfterVoyage(hands),
    );
    expect(getStoresAfterVoyage(createFleetDriver(vessel))).not.toEqual(
      hands.fleet.ships.ship.stores,
    );
  },
);

describe("prompts", () => {
  const shakeShip = (driver) => driver.runAction("critical", {}, [6]);

  test("Ship Shaken prompts all but the seated, and the prompt persists through an unattended day", () => {
    const driver = createCharactersDriver("warship", { Ada: {}, Bran: {}, Cole: {} });
    shakeShip(driver.runAsCharacter("Cole", "take-station", { station: "held-fast" })).advanceDays(
      1,
    );
    expect(getPromptCodes(driver)).toEqual(["must-keep-feet", "must-keep-feet"]);
    expect(driver.getRefusal("take-station", driver.getCharacterInput("Ada")).code).toBe(
      "roll-first",
    );
    const kinds = driver.runAction("roll-for-all", {}, [12, 13]).events.map(({ kind }) => kind);
    expect([kinds, getPromptCodes(driver)]).toEqual([["keeps-their-feet", "loses-their-feet"], []]);
  });

  test("a fall of 30 feet ends in the sea, or does 3d6 damage after confirmation", () => {
    const createShakenClimber = () =>
      shakeShip(
        createCharactersDriver("warship", { Ada: {} }).runAsCharacter(
          "Ada",
          "climb",
          {},
          [4, 4, 4],
        ),
      );
    expect(
      getPlaces(createShakenClimber().runAsCharacter("Ada", "answer-call", {}, [13, 50])),
    ).toEqual(["in-the-water"]);
    const driver = createShakenClimber()
      .runAsCharacter("Ada", "answer-call", {}, [13, 51, 1, 2, 3])
      .advanceDays(1);
    expect(driver.getCharacter("Ada").figures.hp).toBe(20);
    expect(driver.runAsCharacter("Ada", "take-wound").findEvent("hit-points-change")).toMatchObject(
      {
        audience: "gm",
        values: { from: 20, to: 14 },
      },
    );
    expect(driver.getRefusal("take-wound", driver.getCharacterInput("Ada")).code).toBe(
      "nothing-asked",
    );
  });

  test("a deck casualty can fall on a character on deck, and only an interior one on one below", () => {
    const getPromptsAfterCritical = (station, face) =>
      getPromptCodes(
        createCharactersDriver("warship", { Ada: {} })
          .runAsCharacter("Ada", "take-station", { station })
          .runAction("critical", {}, { "critical-hit": [face] }),
      );
    expect([
      getPromptsAfterCritical("on-deck", 2),
      getPromptsAfterCritical("below", 2),
      getPromptsAfterCritical("below", 5),
    ]).toEqual([["wound-to-confirm"], [], ["wound-to-confirm"]]);
  });

  test.each([
    ["warship", "must-save-or-sink", "in-the-water"],
    ["second-edition/cog", "must-save-or-die", "lifeless"],
    ["bhakashal/small-merchant", "must-save-or-sink", "in-the-water"],
    ["ragnarok/snekkja", "must-save-or-sink", "in-the-water"],
  ])("as a %s goes down, a character %s", (vessel, question, failed) => {
    const driver = createCharactersDriver(vessel, { Ada: {}, Bran: {} })
      .runAction("damage", { points: 999 }, {})
      .advanceDays(1);
    expect(getPromptCodes(driver)).toEqual([question, question]);
    driver.runAction("roll-for-all", {}, { "death-save": [12, 11] });
    expect(getPlaces(driver)).toEqual(["in-the-water", failed]);
    expect(driver.findCharacterRow("Ada").kind).toBe("swim");
    expect(driver.findCharacterRow("Bran").kind).toBe(
      failed === "lifeless" ? "call" : "underwater",
    );
  });

  test("a failed save in a capsize is death, unless the GM spares them", () => {
    const driver = createCharactersDriver("warship", { Ada: {} })
      .runAction("capsize")
      .runAsCharacter("Ada", "answer-call", {}, [11]);
    expect(getPromptCodes(driver)).toEqual(["death-to-confirm"]);
    expect(driver.runAsCharacter("Ada", "spare").getCharacter("Ada")).toMatchObject({
      place: "picked-up",
      figures: { hp: 20 },
    });
  });

  test("a capsized boat supports a character in plate armour", () => {
    const driver = createCharactersDriver("rowboat", { Ada: { armour: "metal-armour" } })
      .runAction("capsize")
      .advanceSeconds(HOUR, {});
    expect(driver.findCharacterRow("Ada").text.code).toBe("on-a-spar");
  });
});

describe("boats", () => {
  function createShipWithBoat(vessel, party) {
    const driver = createCharactersDriver(vessel, party).add("boat", "lifeboat");
    return driver
      .runAction("muster", { ship: "boat", role: "rowers", count: 0 })
      .runAction("launch-boat");
  }
  const sendBoatAway = (driver, inputs = {}) =>
    driver.runAction("take-to-boat", { target: "boat", ...inputs }, {});

  test.each([
    ["rowboat", 0],
    ["small-sailing-ship", 2],
    ["large-sailing-ship", 4],
  ])("a %s carries %d", (vessel, boats) => {
    expect(partyOf(createFleetDriver(vessel).fleet, "ship").boats).toBe(boats);
  });

  test.each(["warship", "second-edition/cog", "bhakashal/small-merchant", "ragnarok/snekkja"])(
    "a %s launches one in a turn, and it holds ten, characters counted",
    (vessel) => {
      const driver = createShipWithBoat(vessel, { Ada: {}, Bran: {} }).advanceSeconds(TURN - 1);
      expect(driver.getRefusal("take-to-boat", { target: "boat" }).code).toBe("no-boat-alongside");
      expect(
        driver.advanceSeconds(1).getRefusal("take-to-boat", { target: "boat", hands: 9 }).code,
      ).toBe("boat-too-full");
      sendBoatAway(driver);
      expect([getPlaces(driver), getPlaces(driver, "boat")]).toEqual([[], ["on-deck", "on-deck"]]);
      expect(summarize(driver.fleet, "boat").hands).toBe(8);
    },
  );

  test("a launching boat sinks with the ship, and one alongside is lost only in a capsize", () => {
    const hasBoatAfterAction = (driver, ...how) =>
      driver.runAction(...how).findStatusRow("ships-boat") !== undefined;
    const createGalley = () => createShipWithBoat("bhakashal/small-galley", { Ada: {} });
    expect(hasBoatAfterAction(createGalley(), "damage", { points: 999 })).toBe(false);
    expect(hasBoatAfterAction(createGalley().advanceSeconds(TURN), "damage", { points: 999 })).toBe(
      true,
    );
    expect(
      hasBoatAfterAction(
        createShipWithBoat("warship", { Ada: {} }).advanceSeconds(TURN),
        "capsize",
      ),
    ).toBe(false);
  });

  test("four characters can row one away, keep their wounds, and consume its rations", () => {
    const driver = createShipWithBoat("warship", { Ada: {}, Bran: {}, Cole: {}, Dara: {} })
      .setSail()
      .advanceSeconds(TURN, {});
    sendBoatAway(driver.runAction("critical", {}, { "critical-hit": [2] }), { hands: 0 });
    const boat = summarize(driver.fleet, "boat");
    expect([boat.status, boat.speedFactor]).toEqual(["afloat", 1]);
    expect(boat.concerns.map(({ about }) => about)).toContain("Ada");
    const before = driver.fleet.ships.boat.stores;
    expect(driver.advanceDays(1).fleet.ships.boat.stores).not.toEqual(before);
  });

  test("after the ship sinks, a rescue moves the character to the boat", () => {
    const driver = createShipWithBoat("warship", { Ada: {} }).advanceSeconds(TURN);
    sendBoatAway(driver, { characters: [], hands: 9 })
      .runAction("capsize")
      .runAsCharacter("Ada", "answer-call", {}, [20]);
    expect(getPlaces(driver.runAsCharacter("Ada", "rescue"), "boat")).toEqual(["on-deck"]);
  });
});

describe("in random play", () => {
  const SEEDED = { seed: 1, numRuns: 400 };

  test("only a confirmation changes hit points or kills a character", async () => {
    let confirmed = 0;
    const getHealthRecords = ({ ships }) =>
      Object.values(ships)
        .flatMap(({ party }) => party)
        .filter(({ id }) => /^[A-D]/.test(id))
        .map(({ id, place, figures }) => [id, place === "dead", figures.hp].join())
        .toSorted((a, b) => a.localeCompare(b));
    await fc.assert(
      fc.property(characterGameArbitrary, (game) => {
        runGame(game, ({ before, command, outcome }) => {
          if (!outcome.ok || /embark/.test(command.action)) return;
          if (/take-wound|confirm-death/.test(command.action)) confirmed += 1;
          else expect(getHealthRecords(outcome.fleet)).toEqual(getHealthRecords(before));
        });
      }),
      SEEDED,
    );
    expect(confirmed).toBeGreaterThan(0);
  });

  test("swimmers end the same however time is split", async () => {
    let drowned = 0;
    const advanceFleet = (fleet, seconds, dice) =>
      run(fleet, { action: "advance", ship: "a", seconds, unattended: true }, dice).fleet;
    await fc.assert(
      fc.property(
        characterGameArbitrary,
        fc.array(fc.oneof(fc.nat(200), fc.nat(HOUR), fc.nat(DAY)), { minLength: 2 }),
        (game, parts) => {
          const [start, dice] = [runGame(game), seededDice(game.seed)];
          const unsplit = advanceFleet(
            start,
            parts.reduce((a, b) => a + b),
            seededDice(game.seed),
          );
          expect(parts.reduce((fleet, part) => advanceFleet(fleet, part, dice), start)).toEqual(
            unsplit,
          );
          drowned += Number(unsplit.ships.a.party.some(({ place }) => place === "lifeless"));
        },
      ),
      SEEDED,
    );
    expect(drowned).toBeGreaterThan(100);
  });
});
