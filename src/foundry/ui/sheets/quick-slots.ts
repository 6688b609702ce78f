/** Selects the quick actions from the slots that the actions declare. It has no Foundry dependency. */
import type { ActionDescriptor, Summary } from "../../../core/index.ts";
import type { Situation } from "../../../core/internal.ts";

/** A book without voyages has only battles, so its ships are never in port or at sea. */
export function getSituation({ status, inPort }: Summary, hasOpponent: boolean): Situation {
  if (status === "sinking" || status === "sunk") return "sinking";
  if (hasOpponent || inPort === undefined) return "fight";
  return inPort ? "port" : "sea";
}

/**
 * Returns one action for each occupied slot, in slot order. A slot shows its available action of
 * highest priority or, if none is available, its action of lowest priority.
 */
export function selectQuickActions(
  descriptors: readonly ActionDescriptor[],
  situation: Situation,
): { slot: number; descriptor: ActionDescriptor }[] {
  const descriptorsBySlot = Map.groupBy(
    descriptors.toSorted((left, right) => (right.quickPriority ?? 0) - (left.quickPriority ?? 0)),
    ({ quickSlots }) => quickSlots?.[situation],
  );
  return [...descriptorsBySlot]
    .flatMap(([slot, candidates]) => {
      const descriptor = candidates.find(({ refusal }) => !refusal) ?? candidates.at(-1);
      return slot && descriptor ? [{ slot, descriptor }] : [];
    })
    .toSorted((left, right) => left.slot - right.slot);
}
