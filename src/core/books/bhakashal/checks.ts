/** The two rolls that the text uses for everything: a skill check, and a saving throw. */
import { createFormula } from "../../engine/dice.ts";
import type { Modifier, Provenance } from "../../engine/events.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import type { ShipView } from "../../engine/context.ts";
import { getPrivationPenalty } from "../../rules/voyage/proficiency-checks.ts";
import type { BhakashalContext } from "./state.ts";

const SKILL_TARGET = 6;
/** One worker plus the three helpers that can add a bonus. */
export const WORK_TEAM_SIZE = 4;

export const SAVE = { fire: 5, acid: 8 } as const;

export function getPrivationModifiers({ crew }: ShipView): Modifier[] {
  return createModifiers(["privation", -getPrivationPenalty(crew)]);
}

export function rollBhakashalSkillCheck(
  context: BhakashalContext,
  label: string,
  bonuses: Parameters<typeof createModifiers>,
  provenance: Provenance = "printed",
  characterModifiers: readonly Modifier[] = [],
): boolean {
  const allModifiers = [
    ...characterModifiers,
    ...createModifiers(...bonuses),
    ...getPrivationModifiers(context),
  ];
  return (
    context.roll(label, createFormula(1, 6), { modifiers: allModifiers, provenance }) >=
    SKILL_TARGET
  );
}

/** The text's only figure is +1 for a score of 11. House: higher scores use Wisdom's saving throw bonus. */
export function getSkillScoreBonus(score: number): number {
  return score < 11 ? 0 : Math.min(4, Math.max(1, score - 14));
}

export function getHelperBonus(hands: number): readonly [string, number] {
  return ["helpers", Math.min(hands, WORK_TEAM_SIZE) - 1];
}

/**
 * Rolls a saving throw for the hull. For a save by the crew, the caller passes the privation
 * modifiers.
 */
export function rollBhakashalSave(
  context: BhakashalContext,
  label: string,
  target: number,
  saveModifiers: Modifier[] = [],
): boolean {
  return context.roll(label, createFormula(1, 20), { modifiers: saveModifiers }) >= target;
}
