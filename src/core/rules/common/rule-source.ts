/** Attributes the events of a reused rule to its source book. */
import type { Action } from "../../engine/action.ts";
import type { ShipContext } from "../../engine/context.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";

/** The innermost source applies, so a reused fire rule can call the ship's own book for damage. */
export function creditRuleSource<Context extends ShipContext, Args extends unknown[], Result>(
  text: string,
  rule: (context: Context, ...args: Args) => Result,
): (context: Context, ...args: Args) => Result {
  return (context, ...args) => {
    const outer = context.credit;
    context.credit = text;
    const result = rule(context, ...args);
    context.credit = outer;
    return result;
  };
}

export function setActionSource<Ship extends ShipBase>(
  text: string,
  actions: readonly Action<Ship>[],
): Action<Ship>[] {
  return actions.map((action) => ({
    ...action,
    resolve: creditRuleSource(text, action.resolve.bind(action)),
  }));
}

export function setProcessRuleSource<Rules extends Record<string, ProcessRule>>(
  text: string,
  rules: Rules,
): Rules {
  const borrowed = Object.entries(rules).map(
    ([kind, rule]) =>
      [kind, { ...rule, onExpire: creditRuleSource(text, rule.onExpire.bind(rule)) }] as const,
  );
  return { ...rules, ...Object.fromEntries(borrowed) };
}

/** Attributes the events of the actions, processes and update step of `module` to `bookId`. */
export function setModuleSource<Ship extends ShipBase, Rules extends Record<string, ProcessRule>>(
  bookId: string,
  module: ModuleWithRules<Ship, Rules>,
): ModuleWithRules<Ship, Rules> {
  const { actions = [], update } = module;
  return {
    ...module,
    actions: setActionSource(bookId, actions),
    processRules: setProcessRuleSource<Rules>(bookId, module.processRules),
    ...(update && { update: { ...update, run: creditRuleSource(bookId, update.run) } }),
  };
}
