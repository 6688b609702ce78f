/** Piloting checks in hazardous waters. */
import type { Action } from "../../engine/action.ts";
import type { Term } from "../../engine/modifiers.ts";
import { defineChoiceInput, defineBooleanInput } from "../../engine/inputs.ts";
import { createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { lookUpRow } from "../../engine/table.ts";
import { rollProficiencyCheck, getBestExpert, getHelmModifierTerms } from "./proficiency-checks.ts";
import { type Hazard, PILOTING_DAMAGE } from "./hazard-tables.ts";
import { STOP_FOR } from "./options.ts";
import { getConsorts, getCurrentLeg } from "./voyage-progress.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "./state.ts";
import { CONDITION_RULES } from "./wind.ts";

const LIGHTHOUSE = -5;

/**
 * Returns the failure margin. Each ship uses its own pilot, assisted by the pilots in `company`.
 */
export function rollPiloting(
  context: VoyageContext,
  terms: readonly Term[] = [],
  company: readonly { context: VoyageView }[] = getConsorts(context),
): number {
  const conditions = findProcess(context.ship, "weather")?.conditions ?? "clear";
  const { people } = getBestExpert(
    [...new Set([context, ...company.map((consort) => consort.context)])],
    "piloting",
  );
  return rollProficiencyCheck(context, "piloting", getBestExpert([context], "piloting"), [
    ...getHelmModifierTerms(context, getCurrentLeg(context.ship), people),
    [conditions, CONDITION_RULES[conditions].fog],
    ...terms,
  ]);
}

export function pilotThroughHazard(
  context: VoyageContext,
  { hazard, lighthouse }: { hazard: Hazard | "none"; lighthouse: boolean },
  company?: readonly { context: VoyageView }[],
): void {
  if (hazard === "none") return;
  const miss = rollPiloting(context, [["lighthouse", lighthouse && LIGHTHOUSE]], company);
  if (miss <= 0) return context.emitEvent("piloted", {}, { weight: "routine" });
  const { result, provenance } = lookUpRow(context.table(PILOTING_DAMAGE[hazard]), miss);
  context.emitEvent(
    "strikes-hazard",
    { miss, severity: createTermValue(result) },
    { interrupt: STOP_FOR.landfall, provenance },
  );
  return getVoyageHooks(context).strikeHazard(context, result);
}

export const pilotAction: Action<VoyageShip> = defineVoyageAction({
  id: "pilot",
  allowedPosts: ["navigator", "pilot"],
  group: "hull",
  inputs: {
    hazard: defineChoiceInput(["minor-hazard", "major-hazard", "critical-hazard"], "minor-hazard"),
    lighthouse: defineBooleanInput(false),
  },
  resolve: (context, inputs) => pilotThroughHazard(context, inputs),
});
