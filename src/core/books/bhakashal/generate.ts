import { createFormula } from "../../engine/dice.ts";
import { rollArmament, rollShare } from "../../rules/generator/generation-steps.ts";
import { getDefaultStoreDays } from "./create-ship.ts";
import { generateBhakashalCrew } from "./generate-crew.ts";
import { type BhakashalContext, getVesselType } from "./state.ts";
import { getBarrelledStores, countPeopleAboard } from "./stores.ts";
import { getCargoUnitCapacity } from "./vessels.ts";

/** House: a d4 selects one of these for each cargo unit; a 4 leaves it empty. */
const LOADS = ["light", "medium", "heavy"] as const;

/**
 * The crew is rolled as the text specifies. Hit points equal the length in feet and are not rolled.
 */
export function generateShipDetails(context: BhakashalContext, hands: number): void {
  const { ship } = context;
  const type = getVesselType(ship);
  generateBhakashalCrew(context, hands || null);
  context.crew.names.captain = "";
  rollArmament(context);
  const days = rollShare(context, "stores")(getDefaultStoreDays(type));
  Object.assign(ship.stores, getBarrelledStores(countPeopleAboard(context), days));
  for (const load of LOADS) ship.cargo[load] = 0;
  for (
    let remainingCount = getCargoUnitCapacity(type) - ship.cargo.supplies;
    remainingCount > 0;
    remainingCount--
  ) {
    const load = LOADS[context.roll("cargo", createFormula(1, 4)) - 1];
    if (load) ship.cargo[load] += 1;
  }
}
