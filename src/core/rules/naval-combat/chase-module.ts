/** Sighting, chases and evasion. `createNavalCombatModule` includes them. */
import type { Action } from "../../engine/action.ts";
import { allocateHands } from "../../engine/hand-allocation.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import { underAttackRule, updateBattleState } from "./battle.ts";
import { CHASE_ACTIONS } from "./chase-actions.ts";
import { chaseRule, rangeChangeRule, updateChaseCourses } from "./chase-processes.ts";
import { evadeAction } from "./evasion.ts";
import { partingRule, updateParting } from "./parting.ts";
import { dropBrokenLinks } from "./ship-links.ts";
import { SIGHTING_ACTIONS } from "./sighting.ts";
import { CHASE, type ChaseContext, type ChaseHooks, type ChaseShip } from "./state.ts";

export const CHASE_MODULE_ACTIONS: readonly Action<ChaseShip>[] = [
  ...SIGHTING_ACTIONS,
  evadeAction,
  ...CHASE_ACTIONS,
];

export const CHASE_RULES = {
  chase: chaseRule,
  "range-change": rangeChangeRule,
  parting: partingRule,
  "under-attack": underAttackRule,
};

/** Roll labels that accept a GM modifier. */
export const CHASE_ROLLS = ["lookout-roll", "evasion"] as const;

export function updateChaseState(context: ChaseContext): void {
  if (context.timers.isSailingAlone) return;
  if (dropBrokenLinks(context)) allocateHands(context);
  updateChaseCourses(context);
  updateParting(context);
  updateBattleState(context);
}

/** For a book with its own voyages and grapples. It must list `CHASE_PROCESSES` among its processes. */
export function createChaseModule<Ship extends ChaseShip>(
  chase: ChaseHooks<Ship>,
): ModuleWithRules<Ship, Record<keyof typeof CHASE_RULES, ProcessRule>> {
  return {
    id: CHASE.id,
    key: CHASE,
    actions: CHASE_MODULE_ACTIONS,
    processRules: CHASE_RULES,
    rollLabels: CHASE_ROLLS,
    update: { stage: "combat", run: updateChaseState },
    hooks: { chase },
  };
}
