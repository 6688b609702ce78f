import { getVoyageHooks } from "./book-hooks.ts";
import { FOODS, type VoyageContext, type VoyageShip } from "./state.ts";

/**
 * Scales the stores of a redesigned ship in port, so that they fill the same fraction of its stowage
 * as they did under `previousDesign`. Stores at sea are unchanged.
 */
export function scaleStoresToDesign(
  context: VoyageContext,
  previousDesign: VoyageShip["design"],
): void {
  const { ship } = context;
  const voyageHooks = getVoyageHooks(context);
  const previousCapacity = voyageHooks.getRationCapacity({ ...ship, design: previousDesign });
  if (!ship.inPort || previousCapacity === 0) return;
  const capacity = voyageHooks.getRationCapacity(ship);
  for (const store of [...FOODS, "water"] as const) {
    const stowedRations = Math.min(ship.stores[store], previousCapacity);
    ship.stores[store] += Math.floor((stowedRations * capacity) / previousCapacity) - stowedRations;
  }
}
