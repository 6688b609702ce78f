/** The data paths of character stats in each game system. */
import type { Armour, StatName } from "./character-stats.ts";

/** Returns the value at `path` in a document's `system`. */
export type PathReader = (path: string) => unknown;
export type ItemsOfType = (type: string) => PathReader[];

/** Each stat is a path in `system` or a function. `hp` is also written, so it must be a path. */
export type CharacterStatPaths = { hp?: string } & Partial<
  Record<Exclude<StatName, "hp">, string | ((read: PathReader, items: ItemsOfType) => unknown)>
>;

/** The bonus to hit an ascending armour class of 20 is the one to hit a descending 0. */
const ASCENDING_AC_0 = 20;
/** House ruling, for game systems whose saves are a bonus against a difficulty. */
const SAVE_DIFFICULTY = 15;
const COINS_PER_POUND = 10;
const POUNDS_PER_STONE = 10;

const getHitPointPaths = (basePath: string): CharacterStatPaths => ({
  hp: `${basePath}.value`,
  maxHp: `${basePath}.max`,
});

function getScorePaths(basePath: string): CharacterStatPaths {
  const names = ["str", "int", "wis", "dex", "con", "cha"];
  return Object.fromEntries(names.map((name) => [name, `${basePath}.${name}.value`]));
}

/**
 * A non-numeric value, such as a blank or a DCC deed die, yields NaN, so the GM is prompted for it.
 * `legacyPath` is the path in earlier releases of the game system.
 */
function createNumberReader(
  path: string,
  convert: (value: number) => number,
  legacyPath: string = path,
): (read: PathReader) => number {
  return (read) => {
    const value = read(path) ?? read(legacyPath);
    return value === null || value === "" ? NaN : convert(Number(value));
  };
}

const createSaveReader = (bonus: string): ((read: PathReader) => number) =>
  createNumberReader(bonus, (value) => SAVE_DIFFICULTY - value);
const createThac0Reader = (bonus: string): ((read: PathReader) => number) =>
  createNumberReader(bonus, (value) => ASCENDING_AC_0 - value);

/** Reads the heaviest equipped armour among the items of `type`. */
function createArmourReader(
  type: string,
  getArmourKind: (item: PathReader) => Armour | undefined,
): CharacterStatPaths {
  return {
    armour(_read, items): Armour {
      const worn = items(type)
        .filter((item) => item("equipped"))
        .map(getArmourKind);
      return (["metal", "leather"] as const).find((kind) => worn.includes(kind)) ?? "none";
    },
  };
}

const ARMOUR_BY_WEIGHT: Readonly<Record<string, Armour>> = {
  veryLight: "leather",
  light: "leather",
  medium: "metal",
  heavy: "metal",
};

const CLASSIC_SAVES = { deathSave: "saves.death.value", breathSave: "saves.breath.value" };

/** OSE's flat weight, in coins, for all of a character's adventuring gear. */
const OSE_GEAR_COINS = 80;

/** Returns the load in coins, or `undefined` if the world counts slots or nothing. */
function getOseLoad(read: PathReader, items: ItemsOfType): unknown {
  const [variant, countedCoins] = [read("encumbrance.variant"), read("encumbrance.value")];
  if (variant === "detailed" || variant === "complete") return countedCoins;
  if (variant !== "basic" || typeof countedCoins !== "number") return undefined;
  // "basic" counts treasure only. Add what "detailed" also counts, so that both give the same load.
  const equipmentCoins = ["weapon", "armor", "container"]
    .flatMap((type) => items(type))
    .reduce((sum, item) => sum + Number(item("weight") ?? 0), 0);
  const hasGear = items("item").some((item) => !item("treasure"));
  return countedCoins + equipmentCoins + (hasGear ? OSE_GEAR_COINS : 0);
}

const ose: CharacterStatPaths = {
  ...getHitPointPaths("hp"),
  ...getScorePaths("scores"),
  ...CLASSIC_SAVES,
  ...createArmourReader("armor", (item) => ARMOUR_BY_WEIGHT[String(item("type"))]),
  level: "details.level",
  thac0: "thac0.value",
  load: getOseLoad,
};

export const CHARACTER_STAT_PATHS: Readonly<Record<string, CharacterStatPaths>> = {
  ose,
  "ose-dev": ose,
  ars: {
    ...getHitPointPaths("attributes.hp"),
    ...getScorePaths("abilities"),
    ...CLASSIC_SAVES,
    level: (_read, items) =>
      Math.max(...items("class").map((item) => Object.keys(item("advancement") ?? {}).length)),
    thac0: "attributes.thaco.value",
  },
  acks: {
    ...ose,
    // The attack throw is against an unarmoured target, which is descending armour class 9.
    thac0: createNumberReader("attack.throw", (value) => value + 9, "thac0.throw"),
    breathSave: createNumberReader("saves.blast.value", Number, CLASSIC_SAVES.breathSave),
    load: createNumberReader("encumbrance.value6", (sixths) =>
      Math.round((sixths / 6) * POUNDS_PER_STONE * COINS_PER_POUND),
    ),
  },
  dcc: {
    ...getHitPointPaths("attributes.hp"),
    level: "details.level.value",
    str: "abilities.str.value",
    int: "abilities.int.value",
    wis: "abilities.per.value",
    dex: "abilities.agl.value",
    con: "abilities.sta.value",
    cha: "abilities.per.value",
    deathSave: createSaveReader("saves.frt.value"),
    breathSave: createSaveReader("saves.ref.value"),
    thac0: createThac0Reader("details.attackBonus"),
  },
  shadowdark: {
    ...getHitPointPaths("attributes.hp"),
    ...getScorePaths("abilities"),
    // Leather is 11 and chain 13. A shield has no base.
    ...createArmourReader("Armor", (item) => {
      const base = Number(item("ac.base"));
      return base > 0 ? ARMOUR_BY_WEIGHT[base < 13 ? "light" : "heavy"] : undefined;
    }),
    level: "level.value",
    deathSave: createSaveReader("abilities.con.mod"),
    breathSave: createSaveReader("abilities.dex.mod"),
  },
  dnd5e: {
    ...getHitPointPaths("attributes.hp"),
    ...getScorePaths("abilities"),
    ...createArmourReader("equipment", (item) =>
      item("type.baseItem") === "hide" ? "leather" : ARMOUR_BY_WEIGHT[String(item("type.value"))],
    ),
    level: "details.level",
    deathSave: createSaveReader("abilities.con.save.value"),
    breathSave: createSaveReader("abilities.dex.save.value"),
    thac0: createThac0Reader("attributes.prof"),
  },
  "swords-wizardry": {
    ...getHitPointPaths("hp"),
    ...getScorePaths("abilities"),
    level: "level.value",
    deathSave: "save.value",
    breathSave: "save.value",
    thac0: "tHAC0",
    load: createNumberReader("carryWeight.value", (pounds) => pounds * COINS_PER_POUND),
  },
  basicfantasyrpg: {
    ...getHitPointPaths("hitPoints"),
    ...getScorePaths("abilities"),
    ...CLASSIC_SAVES,
    level: "level.value",
    thac0: createThac0Reader("attackBonus.value"),
  },
  worldbuilding: {
    ...getHitPointPaths("health"),
    ...getScorePaths("attributes"),
    level: "attributes.level.value",
    thac0: "attributes.thac0.value",
  },
};
