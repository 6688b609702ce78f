/**
 * Engines of war and bows. To use them, a book adds the fields and processes of state.ts to its
 * schema, and lists `createGunneryModule`.
 */
import type { Action } from "../../engine/action.ts";
import { combatLinkRule } from "../common/combat-link.ts";
import { ATTACK_ROLL } from "./aiming.ts";
import { archeryRule, ARCHERY_ROLL, shootBowsAction } from "./archery.ts";
import { createArmamentActions } from "./armament.ts";
import type { EngineType } from "./engine-type.ts";
import { MAGAZINE_ACTIONS, pitchKettleRule } from "./magazine.ts";
import { ENGINE_ACTIONS } from "./engine-actions.ts";
import { engineWorkRule, fallenRiggingRule } from "./engine-crew.ts";
import { SHOOTING_ACTIONS } from "./shooting.ts";
import { type Gunner, GUNNERY } from "./state.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import type { GunneryHooks, MissileTargetHooks } from "./book-hooks.ts";
import { scaleEnginePositions } from "./deck-positions.ts";

export function createGunneryActions(types: readonly EngineType[]): Action<Gunner>[] {
  return [
    ...SHOOTING_ACTIONS,
    shootBowsAction,
    ...ENGINE_ACTIONS,
    ...MAGAZINE_ACTIONS,
    ...createArmamentActions(types),
  ];
}

export const GUN_RULES = {
  "engine-work": engineWorkRule,
  "pitch-kettle": pitchKettleRule,
  "fallen-rigging": fallenRiggingRule,
  archery: archeryRule,
  "combat-link": combatLinkRule,
};

/** Roll labels that accept a GM modifier. */
export const GUN_ROLLS = [ATTACK_ROLL, ARCHERY_ROLL] as const;

export function createGunneryModule<Ship extends Gunner>(
  gunnery: GunneryHooks<Ship>,
  missileTarget?: MissileTargetHooks<Ship>,
): ModuleWithRules<Ship, typeof GUN_RULES> {
  return {
    id: GUNNERY.id,
    key: GUNNERY,
    actions: createGunneryActions(gunnery.engines),
    processRules: GUN_RULES,
    rollLabels: GUN_ROLLS,
    hooks: { gunnery, onResize: scaleEnginePositions, ...(missileTarget && { missileTarget }) },
  };
}
