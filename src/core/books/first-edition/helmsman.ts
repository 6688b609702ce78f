/** The attack roll of a ram or a shear. */
import { createFormula } from "../../engine/dice.ts";
import { type NumberInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createTermValue, type Values } from "../../engine/message.ts";
import { getPostAttackModifiers } from "../../rules/characters/posts.ts";
import { getPrivationPenalty } from "../../rules/voyage/proficiency-checks.ts";
import type { FirstEditionContext } from "./state.ts";

const ARMOUR_CLASS = 8;

/** The helmsman's THAC0. House: the default is the text's value for an engine's crew chief. */
export const HELMSMAN_INPUT: NumberInput<number> = defineIntegerInput(1, 25, 18);

export function rollHelmsmanAttack(
  context: FirstEditionContext,
  label: string,
  thac0: number,
): { hits: boolean; natural: number; values: Values } {
  const penalty = getPrivationPenalty(context.crew);
  const modifiers = getPostAttackModifiers(context.ship, "helmsman", thac0);
  if (penalty > 0) modifiers.push({ label: createTermValue("privation"), value: -penalty });
  const [total, needs] = [
    context.roll(label, createFormula(1, 20), { modifiers }),
    thac0 - ARMOUR_CLASS,
  ];
  const natural = context.commandContext.throws.at(-1)?.faces[0] ?? total;
  return { hits: total >= needs, natural, values: { total, needs } };
}
