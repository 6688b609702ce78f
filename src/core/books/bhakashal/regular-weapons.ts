/** Swords, arrows and other regular weapons against a hull. */
import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import { defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createForceableRefusal } from "../../engine/message.ts";
import { damageHull } from "./hull.ts";
import { action, type BhakashalContext, type Ship, getVesselType } from "./state.ts";

export const FIRE_DAMAGE_PER_DIE = 1;

function isRowboat(ship: Ship): boolean {
  return getVesselType(ship).kind === "rowboat";
}

function rollWeaponDamage(context: BhakashalContext, dice: Formula, isFlaming: boolean): void {
  const fireBonus = createModifiers([
    "flaming-arrows",
    isFlaming && dice.count * FIRE_DAMAGE_PER_DIE,
  ]);
  damageHull(context, "hull-damaged", context.roll("hull-damage", dice, { modifiers: fireBonus }));
}

/** A rowboat takes the damage of `hits` in full. Any other vessel takes only the bonus for fire. */
export function takeArrowHits(context: BhakashalContext, hits: Formula, isFlaming: boolean): void {
  if (isRowboat(context.ship)) rollWeaponDamage(context, hits, isFlaming);
  else if (isFlaming) damageHull(context, "hull-damaged", hits.count * FIRE_DAMAGE_PER_DIE);
}

/** For attacks that are rolled outside the module. The GM forces it for a targeted attack on a ship. */
export const weaponHitAction: Action<Ship> = action({
  id: "weapon-hit",
  quickSlots: { port: 6, sea: 6, fight: 6 },
  group: "hull",
  opensDialog: true,
  inputs: {
    damageDice: defineIntegerInput(1, 1000, 1),
    dieSides: defineIntegerInput(2, 20, 6),
    flaming: defineBooleanInput(false),
  },
  checkInputs: ({ ship }, { flaming }) =>
    flaming || isRowboat(ship) ? undefined : createForceableRefusal("immune-to-regular-weapons"),
  resolve(context, { damageDice, dieSides, flaming }) {
    const dice = createFormula(damageDice, dieSides);
    if (flaming) takeArrowHits(context, dice, true);
    else rollWeaponDamage(context, dice, false);
  },
});
