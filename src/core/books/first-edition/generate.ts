import { createFormula } from "../../engine/dice.ts";
import { createRowsUpTo, type Table } from "../../engine/table.ts";
import { rollArmament, rollCargo, rollCompany } from "../../rules/generator/generation-steps.ts";
import type { Quality } from "./quality.ts";
import { type FirstEditionContext, getVesselType } from "./state.ts";

export const SHIP_QUALITY: Table<Quality> = {
  id: "rolled-ship",
  formula: createFormula(1, 20),
  rows: createRowsUpTo(
    1,
    "house",
    [2, "unseaworthy"],
    [15, "average"],
    [19, "good"],
    [20, "excellent"],
  ),
};

export function generateShipDetails(context: FirstEditionContext, hands: number): void {
  const { ship } = context;
  ship.hull.max = context.roll("hull", getVesselType(ship).hull);
  ship.quality = context.rollOnTable(SHIP_QUALITY).result;
  rollArmament(context);
  rollCompany(context, hands);
  rollCargo(context);
}
