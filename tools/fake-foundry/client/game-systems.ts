/**
 * What each game system's own code does to every actor, whatever its type. It is written from their
 * source, at the commits in docs/game-systems.md, and never to make the module pass.
 */
import type { Data } from "../protocol.ts";
import { welcome } from "./connection.ts";

export interface GameSystem {
  characterType?: string;
  /** It constructs no actor of a type that is not its own. */
  refusesOthers?: boolean;
  /** Its `Actor.create` discards the `system` of data that has no `items`. */
  dropsSystem?: boolean;
  /** After the data model's `_preCreate`, it unlinks the token of every actor except a character. */
  unlinks?: boolean;
  /** The image that its `preCreateActor` hook gives any actor whose creation data has none. */
  defaultPortrait?: string;
  /** The GM's client writes a flag to each message with rolls when it first renders it. */
  flagsRollMessages?: boolean;
  /** The hook in which it replaces `CONFIG.Actor.trackableAttributes`. Otherwise that is empty. */
  trackableAttributesHook?: "init" | "setup";
  /** Keys of `system` that it assigns as it prepares an actor. */
  writes?: string[];
  /** Paths in `system` that it reads without a null check, in each of these steps. */
  prepare?: string[];
  ready?: string[];
  update?: string[];
  combatStart?: string[];
  initiative?: string[];
  damage?: string[];
  /** What it looks for in the stored `system` as it applies damage. */
  storedForDamage?: string[];
  /** Its initiative. `@name` is filled from `system`, and is 0 if it is not there. */
  formula?: string;
}

const expandPaths = (...levels: string[]): string[] =>
  levels
    .reduce<string[]>(
      (heads, level) => heads.flatMap((head) => level.split(" ").map((key) => `${head}${key}.`)),
      [""],
    )
    .map((path) => path.slice(0, -1));

const DCC_ATTACKS = expandPaths(
  "details",
  "attackHitBonus attackDamageBonus",
  "melee missile",
  "value",
);

const HOSTS: Readonly<Record<string, GameSystem>> = {
  ose: { formula: "1d6 + @init", trackableAttributesHook: "init" },
  "ose-dev": { formula: "1d6 + @init", trackableAttributesHook: "init" },
  ars: {
    writes: ["mods", "rank", "armorClass", "memorizations", "initStatusMod", "initSizeMod"],
    prepare: [
      "attributes.size",
      "abilities.str.allow",
      ...expandPaths("spellInfo.level", "arcane divine", "value"),
      "attributes.ac.value",
      "abilities.dex.defensive",
      "spellInfo.slots",
    ],
  },
  acks: {
    formula: "1d6 + @initiative.value",
    combatStart: expandPaths("surprise", "surpriseothers avoidsurprise"),
    // Its release 14.0.1 runs on v13. Its latest source needs v14, and makes other demands.
    ...(welcome.generation < 14
      ? {
          dropsSystem: true,
          writes: ["isSlow"],
          prepare: ["thac0.throw", "initiative.mod", "movement.base"],
          ready: ["saves.implements"],
        }
      : { update: ["scores.cha.mod", "retainer.loyalty.base", "details.morale.value"] }),
  },
  dcc: {
    characterType: "Player",
    defaultPortrait: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>",
    flagsRollMessages: true,
    writes: ["config"],
    prepare: [
      "attributes.fumble",
      ...expandPaths("abilities", "str agl", "mod"),
      ...DCC_ATTACKS,
      ...expandPaths("attributes", "speed actionDice", "value"),
    ],
    initiative: [
      ...expandPaths("abilities", "str agl sta per int lck", "mod"),
      ...expandPaths("attributes", "init ac speed hp", "value"),
      ...expandPaths("saves", "ref frt wil", "value"),
      "details.level.value",
      ...DCC_ATTACKS,
    ],
    formula: "1d20 + @attributes.init.value",
  },
  shadowdark: { characterType: "Player", unlinks: true, formula: "@initiative" },
  dnd5e: {
    trackableAttributesHook: "setup",
    initiative: ["attributes.init.prof.hasProficiency", "attributes.init.roll.max"],
    damage: ["attributes.hp"],
    storedForDamage: ["attributes.hp"],
    formula: "1d20",
  },
  "swords-wizardry": { writes: ["toHitACMatrix"], formula: "1d6" },
  basicfantasyrpg: { formula: "1d6 + @abilities.dex.bonus + @initBonus.value" },
  worldbuilding: { writes: ["groups", "attributes"], formula: "1d20" },
  pf2e: { refusesOthers: true, formula: "1d20" },
};

/** An unknown formula defaults to a die that no other system uses, so that a test can detect it. */
export const gameSystem: GameSystem & { formula: string } = {
  formula: "1d12",
  ...HOSTS[welcome.system],
};
export const CHARACTER_TYPE: string = gameSystem.characterType ?? "character";
/** The type of some other module's actor, which has done nothing to suit the game system. */
export const BARE_TYPE = "another-module.bare";

/** Throws where the game system's own code would: on reading a property of `undefined` or `null`. */
export function readPaths(system: object, followed: readonly string[] = []): void {
  for (const path of followed) {
    path.split(".").reduce<unknown>((node, key) => {
      if (node === undefined || node === null) {
        throw new TypeError(`${welcome.system} cannot read system.${path}`);
      }
      return (node as Data)[key];
    }, system);
  }
}

/** Logs any error that the game system would throw, which fails the test, and continues. */
export function runSystemStep(system: object, step: "prepare" | "ready" | "update"): void {
  try {
    if (step === "prepare") for (const key of gameSystem.writes ?? []) (system as Data)[key] ??= {};
    readPaths(system, gameSystem[step]);
  } catch (error) {
    console.error(String(error));
  }
}
