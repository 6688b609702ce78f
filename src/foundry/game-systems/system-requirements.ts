/** Each game system's requirements on ship and crew actors. Also imported by the build: no Foundry API. */

export interface SystemRequirements {
  /** Sides of the default initiative die. A world setting overrides it. */
  initiativeDie?: number;
  /** Data that the system reads on actors of every type. It is neither stored nor used by the rules. */
  expects?: object;
  /** A key that the system also requires in stored actor data, where its value is empty. */
  stores?: string;
}

function fillKeys(keys: string, value: () => object): object {
  return Object.fromEntries(keys.split(" ").map((key) => [key, value()]));
}

const fillWithEmpty = (keys: string): object => fillKeys(keys, () => ({}));
const fillWithValue = (keys: string, value: number): object => fillKeys(keys, () => ({ value }));

/** Each of these systems has its own compendiums. */
export const SYSTEMS: Readonly<Record<string, SystemRequirements>> = {
  ose: { initiativeDie: 6 },
  "ose-dev": { initiativeDie: 6 },
  ars: {
    expects: {
      abilities: fillWithValue("str dex con int wis cha", 10),
      // With `hp.max` at 0, the system never marks the ship as dead.
      attributes: {
        ...fillWithValue("ac", 10),
        ...fillWithEmpty("movement"),
        hp: { value: 0, max: 0 },
      },
      details: { type: "" },
      spellInfo: { level: fillWithValue("arcane divine", 0), slots: {} },
    },
  },
  acks: {
    initiativeDie: 6,
    expects: {
      // Its releases up to 14.2 read these as they prepare an actor.
      thac0: { throw: 10 },
      movement: { base: 0 },
      ...fillWithValue("initiative", 0),
      saves: {},
      // Its surprise roll reads these on every combatant as a combat starts.
      surprise: { surpriseothers: 0, avoidsurprise: 0 },
      // After 14.2 it reads these whenever one changes.
      scores: fillWithEmpty("cha"),
      retainer: fillWithEmpty("loyalty"),
      details: fillWithEmpty("morale"),
    },
  },
  dcc: {
    initiativeDie: 20,
    expects: {
      abilities: fillWithValue("str agl sta per int lck", 10),
      attributes: { ...fillWithValue("init", 0), ...fillWithEmpty("ac speed hp actionDice") },
      saves: fillWithValue("ref frt wil", 0),
      details: {
        ...fillWithValue("level", 0),
        ...fillKeys("attackHitBonus attackDamageBonus", () => fillWithEmpty("melee missile")),
      },
    },
  },
  shadowdark: { initiativeDie: 20, expects: { initiative: "1d20" } },
  dnd5e: {
    initiativeDie: 20,
    expects: { attributes: { init: { ...fillWithEmpty("prof roll"), score: 10 } }, conditions: {} },
    stores: "attributes",
  },
  "swords-wizardry": { initiativeDie: 6 },
  basicfantasyrpg: { initiativeDie: 6 },
  worldbuilding: {},
};

/** The id of a system that by design rejects actor types defined by modules. */
export const REFUSES_MODULE_ACTORS = "pf2e";
