/** Suspends the processes of deleted characters. They resume if the actor is restored. */
import type { ShipView } from "../../engine/context.ts";
import type { Process } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { findCharacter } from "./character-queries.ts";

export function belongsToDeletedCharacter({ ship }: ShipView, process: Process): boolean {
  return "who" in process && findCharacter(ship, Number(process.who))?.deleted === true;
}

function suspendRule(rule: ProcessRule): ProcessRule {
  return {
    ...rule,
    rate: (view, process) =>
      belongsToDeletedCharacter(view, process) ? 0 : (rule.rate?.(view, process) ?? 1),
    getStatus: (view, process) =>
      belongsToDeletedCharacter(view, process) ? undefined : rule.getStatus?.(view, process),
    blocksTime: (view, process) =>
      !belongsToDeletedCharacter(view, process) && rule.blocksTime?.(view, process) === true,
  };
}

/** Returns `rules` with no rate, no row and no block on time for a deleted character's processes. */
export function suspendForDeletedCharacters(
  rules: Readonly<Record<string, ProcessRule>>,
): Record<string, ProcessRule> {
  return Object.fromEntries(Object.entries(rules).map(([id, rule]) => [id, suspendRule(rule)]));
}
