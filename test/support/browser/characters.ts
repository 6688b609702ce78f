/** Characters of the game system that the fake Foundry is playing, laid out as that system lays out its own. */
import { type ClientPage, USERS } from "./client-page.ts";

const getScorePaths = (key) =>
  Object.fromEntries(
    ["str", "int", "wis", "dex", "con", "cha"].map((name) => [name, `${key}.${name}.value`]),
  );
const getHitPointPaths = (key) => ({ hp: `${key}.value`, maxHp: `${key}.max` });
const saves = { deathSave: "saves.death.value", breathSave: "saves.breath.value" };
const formatBonus = (bonus) => (bonus < 0 ? `${bonus}` : `+${bonus}`);

/** Beside what they wear, everyone has a shield in use and metal armour in their pack. */
const createArmourBuilder = (type, kinds) => (armour) => ({
  items: [
    { type, system: { ...kinds.shield, equipped: true } },
    { type, system: { ...kinds.metal, equipped: false } },
    ...(armour === "none" ? [] : [{ type, system: { ...kinds[armour], equipped: true } }]),
  ],
});

const ose = {
  ...getHitPointPaths("hp"),
  ...getScorePaths("scores"),
  ...saves,
  level: "details.level",
  thac0: "thac0.value",
  load: (value) => ({ "system.encumbrance": { variant: "detailed", value } }),
  armour: createArmourBuilder("armor", {
    leather: { type: "light" },
    metal: { type: "heavy" },
    shield: { type: "shield" },
  }),
};

const acks = {
  ...ose,
  load: (coins) => ({ "system.encumbrance.value6": (coins * 6) / 100 }),
};

/** For each stat, a path in `system` or a function that returns its data. A number is Foundry's version. */
const STAT_LOCATIONS = {
  ose,
  "ose-dev": ose,
  ars: {
    ...getHitPointPaths("attributes.hp"),
    ...getScorePaths("abilities"),
    ...saves,
    thac0: "attributes.thaco.value",
    level: (level) => ({
      items: [1, level].map((length) => ({
        type: "class",
        system: { advancement: Array.from({ length }, () => ({})) },
      })),
    }),
  },
  acks: {
    ...acks,
    breathSave: "saves.blast.value",
    thac0: (thac0) => ({ "system.attack.throw": thac0 - 9 }),
  },
  "acks 13": { ...acks, thac0: (thac0) => ({ "system.thac0": { value: 19, throw: thac0 - 9 } }) },
  dcc: {
    ...getHitPointPaths("attributes.hp"),
    level: "details.level.value",
    str: "abilities.str.value",
    int: "abilities.int.value",
    wis: "abilities.per.value",
    dex: "abilities.agl.value",
    con: "abilities.sta.value",
    cha: "abilities.per.value",
    deathSave: (save) => ({ "system.saves.frt.value": formatBonus(15 - save) }),
    breathSave: (save) => ({ "system.saves.ref.value": formatBonus(15 - save) }),
    thac0: (thac0) => ({ "system.details.attackBonus": formatBonus(20 - thac0) }),
  },
  shadowdark: {
    ...getHitPointPaths("attributes.hp"),
    ...getScorePaths("abilities"),
    level: "level.value",
    deathSave: (save) => ({ "system.abilities.con.mod": 15 - save }),
    breathSave: (save) => ({ "system.abilities.dex.mod": 15 - save }),
    armour: createArmourBuilder("Armor", {
      leather: { ac: { base: 11 } },
      metal: { ac: { base: 13 } },
      shield: { ac: { base: 0, modifier: 2 } },
    }),
  },
  dnd5e: {
    ...getHitPointPaths("attributes.hp"),
    ...getScorePaths("abilities"),
    level: "details.level",
    deathSave: (save) => ({ "system.abilities.con.save.value": 15 - save }),
    breathSave: (save) => ({ "system.abilities.dex.save.value": 15 - save }),
    thac0: (thac0) => ({ "system.attributes.prof": 20 - thac0 }),
    armour: createArmourBuilder("equipment", {
      leather: { type: { value: "medium", baseItem: "hide" } },
      metal: { type: { value: "medium", baseItem: "chainshirt" } },
      shield: { type: { value: "shield" } },
    }),
  },
  "swords-wizardry": {
    ...getHitPointPaths("hp"),
    ...getScorePaths("abilities"),
    level: "level.value",
    deathSave: "save.value",
    thac0: "tHAC0",
    load: (coins) => ({ "system.carryWeight.value": coins / 10 }),
  },
  basicfantasyrpg: {
    ...getHitPointPaths("hitPoints"),
    ...getScorePaths("abilities"),
    ...saves,
    level: "level.value",
    thac0: (thac0) => ({ "system.attackBonus.value": 20 - thac0 }),
  },
  worldbuilding: {
    ...getHitPointPaths("health"),
    ...getScorePaths("attributes"),
    level: "attributes.level.value",
    thac0: "attributes.thac0.value",
  },
};

/**
 * Creates a character, as a GM. A stat goes where the game system keeps it or, if it has no such
 * field, in the flag for stats that the GM has typed. Returns the actor's UUID.
 */
export async function createCharacter(
  gm: ClientPage,
  name: string,
  stats: object = {},
  owner?: keyof typeof USERS,
) {
  const [system, version] = await gm.page.evaluate(() => [game.system.id, game.release.generation]);
  const sheet = STAT_LOCATIONS[`${system} ${version}`] ?? STAT_LOCATIONS[system];
  const data = {
    name,
    type: ["dcc", "shadowdark"].includes(system) ? "Player" : "character",
    ownership: { default: 0, ...(owner && { [USERS[owner]]: 3 }) },
    prototypeToken: { name, actorLink: true },
  };
  for (const [statName, value] of Object.entries(stats)) {
    const location = sheet?.[statName];
    const path = location ? `system.${location}` : `flags.bluewater.figures.${statName}`;
    Object.assign(data, typeof location === "function" ? location(value) : { [path]: value });
  }
  return gm.page.evaluate(async (input) => (await Actor.createDocuments([input]))[0].uuid, data);
}
