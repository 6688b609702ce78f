/** Hits on the rigging, which strike those who are aloft before anyone on deck. */
import { createFormula, type Formula } from "../../engine/dice.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { pickVictim, strikeCrewMember } from "../characters/crew-casualties.ts";
import { woundExposedPerson } from "../gunnery/hit-resolution.ts";
import { findBalancePrompt, promptCharacters, woundCharacter } from "../characters/prompts.ts";
import type { Person } from "../../engine/character-state.ts";
import { BOOK, type HardpointContext } from "./state.ts";

/** House: the d20 roll that stands in for a sailor's Dexterity check, and the damage of the fall. */
const SAILOR_HOLD_TARGET = 11;
const SAILOR_FALL_DAMAGE = createFormula(3, 6);

function pickCharacterAloft(context: HardpointContext): Person | undefined {
  const candidates = context.ship.party.filter(({ place }) => place === "aloft");
  if (candidates.length < 2) return candidates[0];
  return candidates[context.roll("who-is-struck", createFormula(1, candidates.length)) - 1];
}

function hasFitSailors(context: HardpointContext): boolean {
  return pickVictim(context, ["sailors"]) !== undefined;
}

/** Damages a character aloft, or else a sailor, or else anyone on deck. */
export function strikeCrewAloft(context: HardpointContext, damage: Formula): void {
  const rollDamage = (): number => context.roll("wound", damage);
  const character = pickCharacterAloft(context);
  if (character) woundCharacter(context, character, "character-struck", rollDamage());
  else if (hasFitSailors(context)) strikeCrewMember(context, ["sailors"], rollDamage);
  else woundExposedPerson(context, damage);
}

/** Asks a character aloft for a Dexterity check, or else rolls a sailor's. Nobody on deck can fall. */
export function checkCrewFalling(context: HardpointContext): void {
  const character = pickCharacterAloft(context);
  if (character) {
    if (findBalancePrompt(context.ship, character)) {
      return context.emitEvent(
        "keep-your-feet",
        { names: character.name },
        { book: BOOK, logged: false },
      );
    }
    return promptCharacters(context, [character], "balance", "keep-your-feet");
  }
  if (!hasFitSailors(context)) return context.emitEvent("nobody-struck");
  if (context.countFailures("holding-on", createFormula(1, 20), SAILOR_HOLD_TARGET, HOUSE) === 0) {
    return context.emitEvent("holds-on", {}, { book: BOOK });
  }
  context.emitEvent("falls-from-aloft", {}, { ...HOUSE, book: BOOK });
  return strikeCrewMember(context, ["sailors"], () => context.roll("wound", SAILOR_FALL_DAMAGE));
}
