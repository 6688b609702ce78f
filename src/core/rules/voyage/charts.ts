/** The action that searches for a chart in port. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createRefusal } from "../../engine/message.ts";
import { checkCanAfford, GOLD, payFromPurse } from "../accounts/purse.ts";
import { getPortCall, getPortSizeSteps } from "../accounts/state.ts";
import { getLegStartTenths } from "./route.ts";
import { hasRouteToSail, checkInPort } from "./voyage-progress.ts";
import { defineVoyageAction, type VoyageShip } from "./state.ts";

const FOUND_PERCENT = 65;
const CHART_REACH_TENTHS = 5000;

function findUnchartedLegIndex(ship: VoyageShip): number {
  return hasRouteToSail(ship) ? ship.route.legs.findIndex(({ charted }) => !charted) : -1;
}

export const seekChartAction: Action<VoyageShip> = defineVoyageAction({
  id: "seek-chart",
  allowedPosts: ["captain", "navigator"],
  group: "helm",
  inputs: {},
  isVisible: ({ ship }) => findUnchartedLegIndex(ship) >= 0 && ship.inPort,
  checkPreconditions: (context) =>
    findUnchartedLegIndex(context.ship) < 0 ? createRefusal("all-charted") : checkInPort(context),
  resolve(context) {
    const [port, steps] = [getPortCall(context.ship).size, getPortSizeSteps(context.ship)];
    const { legs } = context.ship.route;
    const index = findUnchartedLegIndex(context.ship);
    const distanceSteps = Math.max(
      0,
      Math.floor(getLegStartTenths(legs, index + 1) / CHART_REACH_TENTHS) - 1,
    );
    const getChartGold = (price: number): number =>
      Math.max(1, Math.ceil((price * (100 + 5 * distanceSteps)) / 100));
    const refusal = checkCanAfford(context, GOLD * getChartGold(24 - 4 * steps), "may-not-afford");
    if (refusal) return refusal;
    const chanceModifiers = createModifiers([port, 15 * steps], ["distance", -10 * distanceSteps]);
    if (!context.rollChance("finding-a-chart", FOUND_PERCENT, { modifiers: chanceModifiers }))
      return context.emitEvent("no-chart", { leg: index + 1 });
    const price = context.roll("price", createFormula(2, 12), {
      modifiers: createModifiers([port, -4 * steps]),
    });
    Object.assign(legs[index] ?? {}, { charted: true });
    const gold = getChartGold(price);
    payFromPurse(context, "charts", gold * GOLD);
    return context.emitEvent("chart-found", { leg: index + 1, gold });
  },
});
