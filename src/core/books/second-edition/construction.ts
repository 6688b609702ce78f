/** Building a vessel, which needs the Shipwright proficiency or, for a smaller one, Boatwright. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { DAY } from "../../engine/time-units.ts";
import { PRICE_INPUT } from "../../rules/trade/buying.ts";
import {
  checkCanAfford,
  convertToCoppers,
  createMoneyValue,
  payFromPurse,
} from "../../rules/accounts/purse.ts";
import { ensurePapers, getPapers } from "../../rules/accounts/state.ts";
import { checkAshore } from "../../rules/trade/port-tasks.ts";
import { getBestExpert } from "../../rules/voyage/proficiency-checks.ts";
import {
  action,
  type SecondEditionProcessRule,
  type Ship,
  type SecondEditionView,
} from "./state.ts";
import { getShipSize, getVesselType } from "./vessels.ts";
import type { Size } from "./vessel-type.ts";

const BUILDERS = ["shipwright-aboard", "other-shipwright", "boatwright"] as const;
/** House: the text's "smaller vessels" are the Small and Medium ones. */
const MAX_BOATWRIGHT_SIZE: Size = 1;

export function canBoatwrightBuild(ship: Ship): boolean {
  return getShipSize(ship) <= MAX_BOATWRIGHT_SIZE;
}

function checkBuilder(
  context: SecondEditionView,
  builder: (typeof BUILDERS)[number],
): Refusal | undefined {
  if (builder === "boatwright" && !canBoatwrightBuild(context.ship)) {
    return createForceableRefusal("too-large-for-boatwright");
  }
  if (builder === "shipwright-aboard" && getBestExpert([context], "shipwright").people === 0) {
    return createForceableRefusal("no-shipwright-to-build");
  }
  return undefined;
}

function getCostInCoppers(ship: Ship, agreedGold: number | null): number {
  return convertToCoppers(agreedGold ?? getVesselType(ship).gold);
}

export const buildShipAction: Action<Ship> = action({
  id: "build-ship",
  group: "shipyard",
  opensDialog: true,
  inputs: { builder: defineChoiceInput(BUILDERS, "shipwright-aboard"), agreedGold: PRICE_INPUT },
  isVisible: ({ ship }) => ship.inPort && !getPapers(ship).bought,
  checkPreconditions(context) {
    if (hasProcess(context.ship, "construction")) return createRefusal("work-in-hand");
    return getPapers(context.ship).bought
      ? createForceableRefusal("already-bought")
      : checkAshore(context);
  },
  checkInputs: (context, { builder, agreedGold }) =>
    checkCanAfford(context, getCostInCoppers(context.ship, agreedGold)) ??
    checkBuilder(context, builder),
  resolve(context, { agreedGold }) {
    const { ship } = context;
    const coppers = getCostInCoppers(ship, agreedGold);
    const seconds = getVesselType(ship).daysToBuild * DAY;
    ensurePapers(ship).bought = true;
    context.startProcess("construction", seconds, {});
    context.emitEvent(
      "construction-begins",
      { sum: createMoneyValue(coppers), span: { seconds } },
      RECONSTRUCTED,
    );
    return payFromPurse(context, "purchase-of-ship", coppers);
  },
});

export const constructionRule: SecondEditionProcessRule<"construction"> = {
  stage: "job",
  onExpire(context, job) {
    context.endProcesses(job);
    context.emitEvent("construction-ends", {}, { weight: "milestone" });
  },
  getStatus: () => ({ text: createMessage("under-construction"), clock: "public" }),
};
