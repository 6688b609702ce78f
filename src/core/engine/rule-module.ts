/** A feature that a book can include, and the guard that tests for it. */
import type { Action } from "./action.ts";
import type { BookHooks } from "./book.ts";
import type { ShipContext, ShipView } from "./context.ts";
import type { ProcessRule } from "./process-rule.ts";
import type { RuleOption } from "./rule-options.ts";
import type { ShipBase } from "./ship.ts";
import type { Table } from "./table.ts";

/**
 * Identifies a module by object identity. It is declared beside the module's state, so that a rule
 * can test for the module without importing its actions.
 */
export interface ModuleKey<Ship extends ShipBase = never> {
  readonly id: string;
  /** The keys of lower-level rules that this module also provides. */
  readonly includes?: readonly ModuleKey<Ship>[];
  /** Never set. It makes the compiler reject a book whose ships lack the fields of `Ship`. */
  readonly requiredState?: (ship: Ship) => void;
}

/** The order of update steps, and so of their dice. Within a stage, module order applies. */
export const UPDATE_STAGES = ["damage", "combat", "movement", "characters"] as const;

export interface UpdateStep<Ship extends ShipBase = ShipBase> {
  readonly stage: (typeof UPDATE_STAGES)[number];
  /** Recomputes derived state after hand allocation. Must be idempotent. */
  readonly run: (context: ShipContext<Ship>) => void;
}

/** A book concatenates each list in module order, which sets the order of buttons. */
export interface RuleModule<Ship extends ShipBase = ShipBase> {
  readonly id: string;
  /** Required only if other rules test for this module with `hasModule`. */
  readonly key?: ModuleKey<Ship>;
  readonly actions?: readonly Action<Ship>[];
  /** Creates the actions that depend on the roll labels of all the book's modules. */
  readonly createActions?: (rollLabels: readonly string[]) => readonly Action<Ship>[];
  /** By process kind. Two modules of a book cannot define the same kind. */
  readonly processRules?: Readonly<Record<string, ProcessRule>>;
  readonly options?: readonly RuleOption[];
  readonly tables?: readonly Table[];
  /** The labels of the rolls that accept a GM modifier. */
  readonly rollLabels?: readonly string[];
  readonly update?: UpdateStep<Ship>;
  /** Copied to the book. Two modules of a book cannot define the same hook. */
  readonly hooks?: BookHooks<Ship>;
}

/** A module whose type lists its process kinds, so that `defineBook` can detect a missing rule. */
export type ModuleWithRules<Ship extends ShipBase, Rules> = RuleModule<Ship> & {
  readonly processRules: Rules;
};

/** Returns whether the ship's book includes the module that has `key`. */
export function hasModule<Ship extends ShipBase>(
  context: ShipContext,
  key: ModuleKey<Ship>,
): context is ShipContext<Ship>;
export function hasModule<Ship extends ShipBase>(
  context: ShipView,
  key: ModuleKey<Ship>,
): context is ShipView<Ship>;
export function hasModule(context: ShipView, key: ModuleKey): boolean {
  return context.book.moduleKeys.has(key);
}
