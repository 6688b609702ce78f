import { createFormula } from "../../engine/dice.ts";
import { createTermValue } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { tryStrikeCharacter } from "./hazard-exposure.ts";
import { changeCrewCondition, countFit, isOfficer, type Role } from "../../engine/crew.ts";

/** Crew hit points are not tracked. This much damage kills a hand; less wounds. */
export const HIT_POINTS_OF_A_HAND = 4;

/** Returns the role of one fit person, picked uniformly among `roles`. */
export function pickVictim(context: ShipContext, roles: readonly Role[]): Role | undefined {
  const { crew } = context;
  const present = context.ship.abandoned ? [] : roles.filter((role) => crew.muster[role].fit > 0);
  if (present.length < 2) return present[0];
  let remainingRoll = context.roll("who-is-struck", createFormula(1, countFit(crew, present)));
  return present.find((role) => (remainingRoll -= crew.muster[role].fit) <= 0);
}

/** Damages one character or crew member. The GM applies an officer's damage manually. */
export function strikeRandomPerson(
  context: ShipContext,
  among: readonly Role[],
  rollDamage: () => number,
): void {
  if (!tryStrikeCharacter(context, among, rollDamage)) strikeCrewMember(context, among, rollDamage);
}

/** Damages one fit member of the muster in `roles`. Characters are not candidates. */
export function strikeCrewMember(
  context: ShipContext,
  roles: readonly Role[],
  rollDamage: () => number,
): void {
  const role = pickVictim(context, roles);
  if (!role) return context.emitEvent("nobody-struck");
  const damage = rollDamage();
  const values = { who: createTermValue(`one-of-${role}`), damage };
  if (isOfficer(role)) return context.emitEvent("officer-struck", values);
  if (damage === 0) return context.emitEvent("nobody-struck");
  const killed = damage >= HIT_POINTS_OF_A_HAND;
  changeCrewCondition(context.crew, role, 1, "fit", killed ? "dead" : "wounded");
  return context.emitEvent(killed ? "hand-killed" : "hand-wounded", values, {
    provenance: "house",
  });
}
