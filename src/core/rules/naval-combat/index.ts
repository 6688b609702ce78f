/**
 * First-edition's chases and boardings, which do no hull damage. A book that has the voyage
 * rules can add these as docs/sea-fights.md describes.
 */
import type { Action } from "../../engine/action.ts";
import type { SpeedFactors } from "../voyage/speed-factors.ts";
import { isTowing, TOWING_SPEED_FACTOR } from "../voyage/voyage-progress.ts";
import { goAloftAction } from "./go-aloft.ts";
import { CONTACT_ACTIONS, applyContactSpeed, rammedRule, createGrappledRule } from "./grappling.ts";
import { seaAnchorRule, applySeaAnchorSpeed, seaAnchorAction } from "./sea-anchors.ts";
import { type Fighter, type NavalCombatView, NAVAL_COMBAT } from "./state.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import {
  CHASE_MODULE_ACTIONS,
  CHASE_ROLLS,
  CHASE_RULES,
  updateChaseState,
} from "./chase-module.ts";

export const FIGHTER_ACTIONS: readonly Action<Fighter>[] = [
  ...CHASE_MODULE_ACTIONS,
  ...CONTACT_ACTIONS,
  goAloftAction,
  seaAnchorAction,
];

/** Omits the `grappled` rule, which each book creates with its own `catchFire` handler. */
export const FIGHTER_RULES = {
  ...CHASE_RULES,
  rammed: rammedRule,
  "sea-anchor": seaAnchorRule,
};

/** Roll labels that accept a GM modifier. */
export const FIGHTER_ROLLS = [...CHASE_ROLLS, "cutting-loose"] as const;

/** Applies the speed factors of grapples, rams, sea anchors and towing. */
export function applyNavalCombatSpeed(context: NavalCombatView, speed: SpeedFactors): void {
  applyContactSpeed(context, speed);
  applySeaAnchorSpeed(context, speed);
  if (isTowing(context)) speed.times("towing", TOWING_SPEED_FACTOR, "house");
}

export function createNavalCombatModule(
  grappleHooks: Parameters<typeof createGrappledRule>[0],
): ModuleWithRules<Fighter, Record<keyof typeof FIGHTER_RULES | "grappled", ProcessRule>> {
  return {
    id: NAVAL_COMBAT.id,
    key: NAVAL_COMBAT,
    actions: FIGHTER_ACTIONS,
    processRules: { ...FIGHTER_RULES, grappled: createGrappledRule(grappleHooks) },
    rollLabels: FIGHTER_ROLLS,
    update: { stage: "combat", run: updateChaseState },
  };
}
