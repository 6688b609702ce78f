/** The stored state of a ship's characters and of the surrounding water. */
import * as v from "valibot";
import { createPostPrompts, PostPromptsSchema } from "./post-prompt-state.ts";
import { Count, processFields, Signed } from "./process.ts";

export const POSTS = [
  "captain",
  "navigator",
  "pilot",
  "helmsman",
  "artillerist",
  "shipwright",
  "lookout",
  "skipper",
  "trader",
] as const;
export type Post = (typeof POSTS)[number];

export const STATIONS = ["on-deck", "below", "aloft", "held-fast"] as const;
const OFF_SHIP_PLACES = [
  "in-boat",
  "going-down",
  "in-the-water",
  "lifeless",
  "picked-up",
  "dead",
] as const;
export const ARMOURS = ["no-armour", "leather-armour", "metal-armour", "magic-armour"] as const;
export const STROKES = ["swimming", "treading-water", "sprinting"] as const;
export const SEAS = ["calm-sea", "choppy-sea", "rough-sea", "stormy-sea"] as const;
export type Sea = (typeof SEAS)[number];
export const CHILLS = ["warm-water", "below-60", "below-50", "below-40"] as const;

export const SPELL_EFFECTS = ["fireball", "lightning", "fire-spell", "other-spell"] as const;

const Armour = v.picklist(ARMOURS);

const PersonSchema = v.strictObject({
  /** The value of an action's `who` input for this character. */
  number: Count,
  /** In Foundry, the actor's UUID. `name` and `figures` are kept if the actor is deleted. */
  id: v.string(),
  name: v.string(),
  deleted: v.boolean(),
  /** The character's stats, as last read from the actor. */
  figures: v.strictObject({
    ...v.entriesFromList(
      ["level", "str", "int", "wis", "dex", "con", "deathSave", "thac0", "load"],
      Signed,
    ),
    hp: v.nullable(Signed),
    armour: Armour,
  }),
  /** Overrides entered on the ship. `null` uses the actor's value or the rule's default. */
  own: v.strictObject({
    armour: v.nullable(Armour),
    ...v.entriesFromList(
      ["load", "move", "climbWalls", "seaLevels", "navigation", "piloting", "shipbuilding"],
      v.nullable(Count),
    ),
    warmth: v.boolean(),
  }),
  posts: v.array(v.picklist(POSTS)),
  place: v.picklist([...STATIONS, ...OFF_SHIP_PLACES]),
  feetAloft: Count,
  /** The gear dropped during the current swim. Reset on leaving the water. */
  shed: v.picklist(["nothing", "load", "all"]),
});
export type Person = v.InferOutput<typeof PersonSchema>;

const characterProcessFields = { ...processFields, who: Count };

const PersonalSchema = v.variant("kind", [
  v.strictObject({
    kind: v.literal("call"),
    ...characterProcessFields,
    for: v.picklist(["balance", "undertow", "wreck", "wound", "death"]),
    damage: Count,
  }),
  /** Expires at the next drowning check. */
  v.strictObject({
    kind: v.literal("swim"),
    ...characterProcessFields,
    stroke: v.picklist(STROKES),
    buoyPercent: Count,
    checks: Count,
    turns: Count,
    sprinted: v.boolean(),
  }),
  v.strictObject({
    kind: v.literal("underwater"),
    ...characterProcessFields,
    /** A `foundering` character surfaces only by rescue. */
    course: v.picklist(["rising", "diving", "floating", "foundering"]),
    depthInches: Count,
    /** Rounds of floating that have not yet taken a whole inch from `depthInches`. */
    floatedRounds: v.optional(Count, 0),
    /** Rounds of breath left. A negative value counts the Constitution checks passed. */
    breath: Signed,
  }),
  v.strictObject({ kind: v.literal("recovering"), ...characterProcessFields, pace: Count }),
  v.strictObject({ kind: v.literal("endurance"), ...characterProcessFields }),
  v.strictObject({ kind: v.literal("waves"), ...characterProcessFields }),
  v.strictObject({ kind: v.literal("unbuckling"), ...characterProcessFields }),
  v.strictObject({ kind: v.literal("ships-boat"), ...characterProcessFields }),
  v.strictObject({ kind: v.literal("floating-body"), ...characterProcessFields }),
  /** Awaits a GM's confirmation. `target` is a ship id, and `spellName` is user text. */
  v.strictObject({
    kind: v.literal("declared-spell"),
    ...characterProcessFields,
    target: v.string(),
    effect: v.picklist(SPELL_EFFECTS),
    hitDice: v.pipe(Count, v.maxValue(100)),
    spellName: v.string(),
  }),
  /** `other` is the id of a ship that was grappled to this one as it sank. */
  v.strictObject({ kind: v.literal("escape-route"), ...characterProcessFields, other: v.string() }),
]);
export type Personal = v.InferOutput<typeof PersonalSchema>;

const WaterSchema = v.strictObject({
  sea: v.picklist(SEAS),
  /** The sea state last derived from the weather. A GM's `sea` is kept until this changes. */
  byWeather: v.picklist(SEAS),
  chill: v.picklist(CHILLS),
  salt: v.boolean(),
  currentInches: Signed,
  /** The number of drowning checks that the missing crew have made. */
  checks: Count,
});
export type Water = v.InferOutput<typeof WaterSchema>;

export function createDefaultWater(): Water {
  const sea = "choppy-sea";
  return { sea, byWeather: sea, chill: "warm-water", salt: true, currentInches: 0, checks: 0 };
}

export const partyFields = {
  party: v.optional(v.array(PersonSchema), () => []),
  /** Character and boat processes. Unlike `processes`, these persist after the ship sinks. */
  personal: v.optional(v.pipe(v.array(PersonalSchema), v.readonly()), () => []),
  postPrompts: v.optional(PostPromptsSchema, createPostPrompts),
  water: v.optional(WaterSchema, createDefaultWater),
  /** The number of stowed boats, or `null` for the default for the ship's length. */
  boats: v.optional(v.nullable(Count), null),
};
