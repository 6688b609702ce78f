/**
 * First-edition fire, critical hits, leaks, holes and grounding. A book with gunnery, hardpoint and
 * voyage rules enables them by adding `hullFields`, `perilFields` and `PERIL_PROCESSES` to its
 * schema, and listing `createHullDamageModule`.
 */
import type { Action } from "../../engine/action.ts";
import { filterProcesses, hasAnyProcess } from "../../engine/process.ts";
import type { BookSummary } from "../../engine/summary.ts";
import { arsonRule } from "./arson.ts";
import { agroundRule } from "./collision.ts";
import { CRITICAL_ACTIONS, shakenRule } from "./criticals.ts";
import { FIRE_ACTIONS } from "./fire-risk.ts";
import { fireRule, infernoRule } from "./fire.ts";
import { holeRule, patchRule } from "./holes.ts";
import { repairsRule, surveyDamage } from "./hull-burn.ts";
import { isPastBailing, leakRule, updateLeak } from "./leaks.ts";
import { type HullDamageContext, type Ship, type HullDamageView, HULL_DAMAGE } from "./state.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import { PERIL_TABLES } from "./tables.ts";
import type { HullDamageHooks } from "./book-hooks.ts";

const STRIKE_ACTIONS: readonly Action<Ship>[] = [...FIRE_ACTIONS, ...CRITICAL_ACTIONS];

/** A book adds `saves`, under its own name if its own text has them. */
const PERIL_RULES = {
  fire: fireRule,
  arson: arsonRule,
  inferno: infernoRule,
  leak: leakRule,
  hole: holeRule,
  patch: patchRule,
  aground: agroundRule,
  shaken: shakenRule,
  repairs: repairsRule,
};

/** The rolls of these rules that the GM can put a modifier on. */
const PERIL_ROLLS = [
  "hull-burn",
  "critical-hit",
  "catching-fire",
  "fire-spreading",
  "dousing",
  "patch-failing",
  "death-save",
] as const;

function updatePerils(context: HullDamageContext): void {
  updateLeak(context);
  surveyDamage(context);
}

/** Whether a process will sink the ship. A leak that the crew can bail does not count. */
export function isImperilled(context: HullDamageView): boolean {
  const isAblaze = filterProcesses(context.ship, "deck-fire").some(({ raging }) => raging);
  return isAblaze || hasAnyProcess(context.ship, "hole", "inferno") || isPastBailing(context);
}

export function summarizePerils(ship: Ship): Pick<BookSummary, "burning" | "leaking"> {
  return {
    burning: hasAnyProcess(ship, "fire", "arson", "inferno", "deck-fire"),
    leaking: hasAnyProcess(ship, "leak", "waterline"),
  };
}

export function createHullDamageModule<BookShip extends Ship>(
  hullDamage: HullDamageHooks<BookShip>,
): ModuleWithRules<BookShip, typeof PERIL_RULES> {
  return {
    id: HULL_DAMAGE.id,
    key: HULL_DAMAGE,
    actions: STRIKE_ACTIONS,
    processRules: PERIL_RULES,
    tables: PERIL_TABLES,
    rollLabels: PERIL_ROLLS,
    update: { stage: "damage", run: updatePerils },
    hooks: { hullDamage },
  };
}
