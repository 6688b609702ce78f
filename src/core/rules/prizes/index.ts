/** Prizes, prisoners and transfers between ships, for any book that has the boarding module. */
import { hasProcess } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import { CONVOY_ACTIONS } from "./convoy-actions.ts";
import { convoyHaltRule, updateConvoyHalt } from "./convoy-halt.ts";
import {
  checkIsIndependent,
  consortTowRule,
  prizeHeldRule,
  prizeRule,
  updateConvoy,
} from "./convoy.ts";
import { countPrisoners, landPrisonersAction, prisonersRule } from "./prisoners.ts";
import { prizeOfferRule, updatePrizeOffers } from "./prize-offers.ts";
import { sellOwnShipAction } from "./sell-own-ship.ts";
import { sellShipAction, soldRule } from "./sell-ship.ts";
import {
  getTowedIds,
  type PrizeContext,
  type PrizeHooks,
  PRIZES,
  type PrizeShip,
} from "./state.ts";
import { TAKING_ACTIONS } from "./take-prize.ts";
import { transferAction } from "./transfer.ts";

const PROCESS_RULES = {
  "prize-offer": prizeOfferRule,
  "prize-held": prizeHeldRule,
  prize: prizeRule,
  prisoners: prisonersRule,
  sold: soldRule,
  "consort-tow": consortTowRule,
  "convoy-halt": convoyHaltRule,
};

function updatePrizeState(context: PrizeContext): void {
  if (context.timers.isSailingAlone) return;
  updatePrizeOffers(context);
  updateConvoyHalt(context);
  updateConvoy(context);
}

export function createPrizesModule<Ship extends PrizeShip>(
  prizes: PrizeHooks<Ship>,
): ModuleWithRules<Ship, Record<keyof typeof PROCESS_RULES, ProcessRule>> {
  return {
    id: PRIZES.id,
    key: PRIZES,
    actions: [
      ...TAKING_ACTIONS,
      transferAction,
      ...CONVOY_ACTIONS,
      sellShipAction,
      sellOwnShipAction,
      landPrisonersAction,
    ],
    processRules: PROCESS_RULES,
    rollLabels: ["revolt"],
    // The last stage, because a prize's speed limits the `pace` that the movement stage sets.
    update: { stage: "characters", run: updatePrizeState },
    hooks: {
      prizes,
      countPrisoners,
      getTowedIds,
      checkIsIndependent,
      holdsPrize: (ship) => hasProcess(ship, "prize-held"),
    },
  };
}
