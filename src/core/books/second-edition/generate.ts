import { rollArmament, rollCargo, rollCompany } from "../../rules/generator/generation-steps.ts";
import type { SecondEditionContext } from "./state.ts";
import { getVesselType } from "./vessels.ts";

/** The catalog entry fixes the hull points, and this book has no ship quality. */
export function generateShipDetails(context: SecondEditionContext, hands: number): void {
  rollArmament(context);
  rollCompany(context, hands, getVesselType(context.ship).crew.max);
  rollCargo(context);
}
