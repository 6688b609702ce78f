/** Ranged attacks on people in a crow's nest or a tower. */
import type { Formula } from "../../engine/dice.ts";
import type { Modifier } from "../../engine/events.ts";
import { defineChoiceInput, type ChoiceInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { strikeCrewMember } from "../characters/crew-casualties.ts";
import { woundCharacter } from "../characters/prompts.ts";
import { hasCrowsNest } from "../voyage/crows-nest.ts";

const COVERS = ["crows-nest", "tower"] as const;
export type Cover = (typeof COVERS)[number];
export const COVER_INPUT: ChoiceInput<Cover, null> = defineChoiceInput(COVERS, null);

/** A crow's nest is −3 to hit and a tower is +3 to armour class, which have the same effect. */
const COVER_MODIFIER = -3;

export function getCoverModifiers(cover: Cover | null): Modifier[] {
  return cover ? createModifiers([cover, COVER_MODIFIER]) : [];
}

export function checkCover(target: ShipView, cover: Cover | null): Refusal | undefined {
  if (!cover) return undefined;
  const exists =
    cover === "tower" ? target.book.missileTarget?.hasTowers?.(target) : hasCrowsNest(target);
  return exists
    ? undefined
    : createRefusal("no-such-cover", {
        cover: createTermValue(cover),
        input: { input: "targetCover" },
      });
}

/** House: marines hold the towers, and a character aloft or else a sailor holds the crow's nest. */
export function woundInCover(target: ShipContext, cover: Cover, damage: Formula): void {
  const rollDamage = (): number => target.roll("wound", damage);
  const character =
    cover === "crows-nest" && target.ship.party.find(({ place }) => place === "aloft");
  if (character) woundCharacter(target, character, "character-struck", rollDamage());
  else strikeCrewMember(target, [cover === "tower" ? "marines" : "sailors"], rollDamage);
}
