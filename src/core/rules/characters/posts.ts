/** The scores that the holder of a post contributes. */
import type { Modifier } from "../../engine/events.ts";
import type { Skill } from "../../engine/crew.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { getPostHolders } from "./character-queries.ts";
import type { Person, Post } from "../../engine/character-state.ts";

/** For each proficiency: [post, ability, modifier to the ability]. Reconstructed. */
export const SKILL_DEFINITIONS = {
  navigation: ["navigator", "int", -3],
  piloting: ["pilot", "wis", 1],
  shipwright: ["shipwright", "int", -2],
} as const;

export function getSkillScore({ own, figures }: Person, skill: Skill): number {
  const [, ability, modifier] = SKILL_DEFINITIONS[skill];
  return (
    own[skill === "shipwright" ? "shipbuilding" : skill] ?? Math.max(0, figures[ability] + modifier)
  );
}

export interface Expert {
  people: number;
  score: number;
  /** The character whose score it is. */
  name?: string | undefined;
}

/** Returns the characters at the post that uses `skill`, with their scores. */
export function getCharacterExperts(ship: ShipBase, skill: Skill): Expert[] {
  return getPostHolders(ship, SKILL_DEFINITIONS[skill][0]).map((person) => ({
    people: 1,
    score: getSkillScore(person, skill),
    name: person.name,
  }));
}

/** Returns the holder of any of `posts` with the highest derived stat, and that value. */
export function findBestPostHolder(
  ship: ShipBase,
  posts: readonly Post[],
  getStat: (figures: Person["figures"]) => number,
): { name: string; value: number } | undefined {
  return posts
    .flatMap((post) => getPostHolders(ship, post))
    .map(({ name, figures }) => ({ name, value: getStat(figures) }))
    .toSorted((a, b) => b.value - a.value)[0];
}

/**
 * Returns the attack modifier of a holder of `post`, ranked by THAC0, relative to the default
 * THAC0.
 */
export function getPostAttackModifiers(
  ship: ShipBase,
  post: Post,
  defaultThac0: number,
  holderIndex: number = 0,
): Modifier[] {
  const holder = getPostHolders(ship, post).toSorted((a, b) => a.figures.thac0 - b.figures.thac0)[
    holderIndex
  ];
  return holder ? [{ label: holder.name, value: defaultThac0 - holder.figures.thac0 }] : [];
}
