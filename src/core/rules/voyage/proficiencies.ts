/** A check on any of the book's proficiencies, for a character aboard. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createTermValue } from "../../engine/message.ts";
import { rollProficiencyCheck } from "./proficiency-checks.ts";
import { defineVoyageAction, type VoyageShip } from "./state.ts";

/** The adjustment to the ability score named by each id's suffix. Reconstructed. */
const ADJUSTMENTS = new Map([
  ["seamanship-dex", 1],
  ["appraisal-wis", -2],
  ["artillerist-int", -2],
  ["bargaining-cha", -2],
  ["boating-wis", 1],
  ["customs-inspection-wis", -2],
  ["navigation-int", -3],
  ["piloting-wis", 1],
  ["unskilled-piloting-wis", -4],
  ["sea-lore-int", -2],
  ["ship-carpentry-int", 0],
  ["ship-rowing-str", 1],
  ["ship-sailing-int", 1],
  ["shipwright-int", -2],
  ["signalling-int", 0],
  ["smuggling-wis", -4],
  ["trade-wis", -1],
  ["vessel-identification-int", 0],
]);

export const checkProficiencyAction: Action<VoyageShip> = defineVoyageAction({
  id: "check-proficiency",
  group: "crew",
  opensDialog: true,
  inputs: {
    proficiency: defineChoiceInput([...ADJUSTMENTS.keys()], "seamanship-dex"),
    ability: defineIntegerInput(1, 25, 10),
  },
  resolve(context, { proficiency, ability }) {
    const score = ability + (ADJUSTMENTS.get(proficiency) ?? 0);
    const miss = rollProficiencyCheck(context, proficiency, { score });
    const values = { what: createTermValue(proficiency), by: Math.abs(miss) };
    context.emitEvent(miss > 0 ? "check-missed" : "check-made", values, {
      provenance: "reconstructed",
      logged: false,
    });
  },
});
