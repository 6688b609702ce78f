/** Ramming and shearing oars, from the Combat chapter. */
import type { Ship } from "./state.ts";
import { RAM_ACTIONS, RAM_DAMAGE } from "./ram.ts";
import { oarsFouledRule, shearOarsAction } from "./shear.ts";
import type { RuleModule } from "../../engine/rule-module.ts";

export const rammingModule = {
  id: "ramming",
  actions: [...RAM_ACTIONS, shearOarsAction],
  processRules: { "oars-fouled": oarsFouledRule },
  options: [RAM_DAMAGE],
} satisfies RuleModule<Ship>;
