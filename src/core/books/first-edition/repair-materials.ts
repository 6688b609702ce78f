/** Repair materials, carried in the hold so that the crew can make lasting repairs away from port. */
import type { Action } from "../../engine/action.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import { getFreeLoads } from "../../rules/trade/hold.ts";
import { checkHasRoom } from "../../rules/voyage/store-loads.ts";
import { GOLD, payFromPurse } from "../../rules/accounts/purse.ts";
import { checkInPort } from "../../rules/voyage/voyage-progress.ts";
import { action, type Ship } from "./state.ts";

/** The price of one load, which repairs one hull point. */
export const MATERIALS_GOLD = 50;
const MAX_LOADS = 1000;

export function getMaterialFacts({ repairLoads }: Ship): Stat[] {
  return repairLoads > 0 ? [createStat("repair-materials", { count: repairLoads })] : [];
}

const buyMaterialsAction = action({
  id: "buy-materials",
  group: "repair",
  inlineInput: "loads",
  inputs: { loads: defineIntegerInput(1, MAX_LOADS, 1) },
  checkPreconditions: checkInPort,
  checkInputs: (view, { loads }) => checkHasRoom(loads, getFreeLoads(view)),
  resolve(context, { loads }) {
    const gold = loads * MATERIALS_GOLD;
    context.ship.repairLoads += loads;
    context.emitEvent("materials-bought", { count: loads, gold });
    return payFromPurse(context, "repairs", gold * GOLD);
  },
});

const discardMaterialsAction = action({
  id: "discard-materials",
  isRare: true,
  group: "repair",
  opensDialog: true,
  inputs: { loads: defineIntegerInput(1, MAX_LOADS, null) },
  isVisible: ({ ship }) => ship.repairLoads > 0,
  checkPreconditions({ ship }) {
    if (ship.repairLoads === 0) return createRefusal("no-materials");
    return hasProcess(ship, "own-repair") ? createRefusal("work-in-hand") : undefined;
  },
  resolve(context, { loads }) {
    const count = Math.min(loads ?? Infinity, context.ship.repairLoads);
    context.ship.repairLoads -= count;
    context.emitEvent("materials-discarded", { count });
  },
});

export const MATERIAL_ACTIONS: readonly Action<Ship>[] = [
  buyMaterialsAction,
  discardMaterialsAction,
];
