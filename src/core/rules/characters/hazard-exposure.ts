/** Exposes characters to the crew's hazards. Rolls no dice if no character is aboard. */
import { createFormula } from "../../engine/dice.ts";
import type { ShipContext } from "../../engine/context.ts";
import { countFit, type Role } from "../../engine/crew.ts";
import { enterWater } from "./swimming.ts";
import { woundCharacter } from "./prompts.ts";
import { isAboard } from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";

/**
 * Picks uniformly among exposed characters and fit crew in `roles`. Returns `undefined` for crew.
 */
function pickExposedCharacter(
  context: ShipContext,
  roles: readonly Role[],
  safePlaces: readonly string[],
): Person | undefined {
  const exposed = context.ship.party.filter(
    (person) => isAboard(person) && !safePlaces.includes(person.place),
  );
  if (exposed.length === 0) return undefined;
  const candidateCount =
    exposed.length + (context.ship.abandoned ? 0 : countFit(context.crew, roles));
  return exposed[
    candidateCount === 1
      ? 0
      : context.roll("character-or-crew", createFormula(1, candidateCount)) - 1
  ];
}

/**
 * Returns whether a character was hit. If `among` includes the captain, those below are exposed
 * too.
 */
export function tryStrikeCharacter(
  context: ShipContext,
  among: readonly Role[],
  rollDamage: () => number,
): boolean {
  const person = pickExposedCharacter(context, among, among.includes("captain") ? [] : ["below"]);
  if (person) woundCharacter(context, person, "character-struck", rollDamage());
  return person !== undefined;
}

/** Returns whether a character, rather than a crew member, was swept overboard. */
export function trySweepCharacterOverboard(context: ShipContext, among: readonly Role[]): boolean {
  const person = pickExposedCharacter(context, among, ["below", "held-fast"]);
  if (person) enterWater(context, person, "falls-overboard");
  return person !== undefined;
}

/** Puts every character aboard into the water, holding on to the capsized boat. */
export function putPartyOverboard(context: ShipContext): void {
  for (const person of context.ship.party.filter(isAboard))
    enterWater(context, person, "clings-to-her");
}
