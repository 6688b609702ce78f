/** The action to climb the rigging. It reports fall damage but does not change hit points. */
import type { Action } from "../../engine/action.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { UNLOGGED } from "../../engine/event-options.ts";
import { defineNavalCombatAction, type Fighter } from "./state.ts";
import { rollClimb, rollFallDamage } from "../characters/aloft.ts";

export const goAloftAction: Action<Fighter> = defineNavalCombatAction({
  id: "go-aloft",
  group: "aloft",
  opensDialog: true,
  inputs: {
    dexterity: defineIntegerInput(1, 25, 10),
    climbWalls: defineIntegerInput(0, 100, 0),
    feetAloft: defineIntegerInput(0, 200, 30),
  },
  resolve(context, { dexterity, climbWalls, feetAloft }) {
    const holds = rollClimb(context, dexterity, climbWalls);
    if (holds)
      return context.emitEvent(climbWalls > 0 ? "climber-aloft" : "lubber-aloft", {}, UNLOGGED);
    const damage = rollFallDamage(context, feetAloft);
    if (damage === undefined) return context.emitEvent("falls-in-the-sea", {}, UNLOGGED);
    return context.emitEvent("falls-on-deck", { feet: feetAloft, damage }, UNLOGGED);
  },
});
