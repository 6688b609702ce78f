import { createFormula } from "../../engine/dice.ts";
import { fillWithMarines } from "../../rules/generator/generation-steps.ts";
import type { RagnarokContext } from "./state.ts";

/**
 * The ship's profile is fixed. House: the skipper's Rank and the number of forecastlemen are
 * rolled.
 */
export function generateShipDetails(context: RagnarokContext, hands: number): void {
  context.ship.orders.rank = context.roll("rank", createFormula(1, 3));
  context.crew.muster.marines.fit = context.roll("marines", createFormula(1, 6, -1));
  fillWithMarines(context, hands);
}
