/** The rolls and decisions of characters at their posts, and their spells. Every book has them. */
import type { ShipView } from "../../engine/context.ts";
import type { RuleModule } from "../../engine/rule-module.ts";
import type { Notice } from "../../engine/summary.ts";
import { GALE_ORDER_ACTIONS, getGaleNotices } from "./gale-orders.ts";
import { getRollNotices, openRollPrompts, rollForPostAction } from "./roll-prompts.ts";
import { declaredSpellRule, SPELL_ACTIONS } from "./spells.ts";

export const stationsModule: RuleModule = {
  id: "stations",
  actions: [rollForPostAction, ...GALE_ORDER_ACTIONS, ...SPELL_ACTIONS],
  processRules: { "declared-spell": declaredSpellRule },
  hooks: { openRollPrompts },
};

/** Returns one notice for each open prompt to a post. */
export function getPostPromptNotices(view: ShipView): Notice[] {
  return [...getGaleNotices(view), ...getRollNotices(view)];
}
