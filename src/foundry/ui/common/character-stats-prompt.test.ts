import { afterEach, expect, test, vi } from "vitest";
import { getCharacterStats, createHitPointUpdate } from "../../game-systems/character-access.ts";

const getProperty = (object, path) => path.split(".").reduce((node, key) => node?.[key], object);

function createCharacter(id, system, stats = {}) {
  vi.stubGlobal("game", { system: { id } });
  vi.stubGlobal("foundry", { utils: { getProperty } });
  return { system, items: [], flags: { bluewater: { figures: stats } } };
}
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["ose", { hp: { value: 4 } }, "system.hp.value"],
  ["dcc", { attributes: { hp: { value: 0 } } }, "system.attributes.hp.value"],
  ["basicfantasyrpg", { hitPoints: { value: 4 } }, "system.hitPoints.value"],
  ["ars", { attributes: {} }, "flags.bluewater.figures.hp"],
  ["some-other-game", { hp: { value: 4 } }, "flags.bluewater.figures.hp"],
])("hit points in %s are written where they are read", (id, system, path) => {
  expect(createHitPointUpdate(createCharacter(id, system), 2)).toEqual({ [path]: 2 });
});

test("a game system stat overrides a manually entered stat unless it is blank", () => {
  const system = { details: { level: 5 }, hp: { value: null }, thac0: { value: "" } };
  const stats = getCharacterStats(createCharacter("ose", system, { level: 1, hp: 7, thac0: 19 }));
  expect(stats).toEqual({ level: 5, hp: 7, thac0: 19, armour: "none" });
});

test("a deed die, a load in slots and a character with no class yield no stat", () => {
  expect(getCharacterStats(createCharacter("dcc", { details: { attackBonus: "+d3" } }))).toEqual(
    {},
  );
  const slots = { encumbrance: { variant: "itembased", value: 9 } };
  expect(getCharacterStats(createCharacter("ose", slots))).not.toHaveProperty("load");
  expect(getCharacterStats(createCharacter("ars", {}))).toEqual({});
});

test.each([
  ["basic", [], 200],
  ["basic", [{ type: "item", system: { weight: 10, treasure: false } }], 280],
  ["basic", [{ type: "weapon", system: { weight: 60 } }], 260],
  [
    "basic",
    ["weapon", "armor", "container", "spell"].map((type) => ({ type, system: { weight: 50 } })),
    350,
  ],
  ["basic", [{ type: "weapon", system: { weight: null } }], 200],
  ["detailed", [{ type: "weapon", system: { weight: 60 } }], 200],
  ["complete", [{ type: "weapon", system: { weight: 60 } }], 200],
  ["disabled", [{ type: "weapon", system: { weight: 60 } }], undefined],
])(
  "OSE's %s encumbrance of 200 coins, with %j, is a load of %s",
  (variant, equipment, expected) => {
    const treasure = { type: "item", system: { weight: 200, treasure: true } };
    const actor = createCharacter("ose", { encumbrance: { variant, value: 200 } });
    expect(getCharacterStats({ ...actor, items: [treasure, ...equipment] }).load).toBe(expected);
  },
);

test("invalid manually entered stats are omitted", () => {
  const typed = { con: "hale", armour: "glass", luck: 3, dex: 12 };
  expect(getCharacterStats(createCharacter("some-other-game", {}, typed))).toEqual({ dex: 12 });
});
