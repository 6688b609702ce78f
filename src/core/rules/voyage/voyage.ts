/** The voyage process, which advances from mark to mark along the route until arrival. */
import { createFormula } from "../../engine/dice.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { rollCourseAtLegEnd, revealPositionError } from "./navigation.ts";
import { STOP_FOR } from "./options.ts";
import {
  getConsorts,
  type Consort,
  getDetourTenthsLeft,
  endVoyage,
  getMilesSailed,
  RATE_PER_DAILY_MILE,
  getCompanyRate,
  isLandfallLeg,
  moveToLeg,
  targetNextMark,
  getVoyage,
} from "./voyage-progress.ts";
import { pilotThroughHazard } from "./piloting.ts";
import { getHazardStartTenths, getLegStartTenths } from "./route.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import type { VoyageContext, Leg, VoyageProcessRule } from "./state.ts";
import { endWeather } from "./weather.ts";

const CURRENT_STEP_PERCENT = 5;

/** Rolls the percentage of speed that the company loses to currents on one leg. */
export function rollCurrents(
  context: VoyageContext,
  consorts: readonly Consort<VoyageContext>[],
): number {
  const percent = context.roll("currents", createFormula(1, 4)) * CURRENT_STEP_PERCENT;
  for (const { voyage } of consorts) voyage.currentPercent = percent;
  return percent;
}

export function warnOfHazard(context: VoyageContext, leg: Leg): void {
  const values = {
    hazard: createTermValue(leg.hazard),
    miles: (leg.tenths - getHazardStartTenths(leg)) / 10,
  };
  context.emitEvent("hazard-begins", values, { interrupt: STOP_FOR.landfall });
}

/** Starts these ships on a leg of the route that they share. */
export function beginLeg(consorts: readonly Consort<VoyageContext>[], index: number): void {
  const [first] = consorts;
  const legs = first?.context.ship.route.legs ?? [];
  const leg = legs[index];
  if (!first || !leg) return;
  const percent = rollCurrents(first.context, consorts);
  const values = {
    leg: index + 1,
    miles: leg.tenths / 10,
    waters: createTermValue(leg.waters),
    percent,
  };
  const sightsLand = isLandfallLeg(legs, index);
  for (const { context, voyage } of consorts) {
    moveToLeg(context.ship, voyage, index);
    if (sightsLand) context.emitEvent("landfall", values, { interrupt: STOP_FOR.landfall });
    else context.emitEvent("leg-begins", values);
    if (getHazardStartTenths(leg) === 0) warnOfHazard(context, leg);
  }
}

export function makePort(context: VoyageContext): void {
  const { ship } = context;
  endVoyage(context);
  endWeather(context);
  context.endProcesses(
    ...ship.processes.filter(({ kind }) => ["handling", "fishing", "weed"].includes(kind)),
  );
  ship.inPort = true;
  ship.way = "anchored";
  context.book.port?.onArrive(context);
}

export const voyageRule: VoyageProcessRule<"voyage"> = {
  isRoutine: true,
  stage: "job",
  rate: (context) => (hasProcess(context.ship, "detour") ? 0 : getCompanyRate(context)),
  resampleHiddenState: (_context, { reckoning }) =>
    Object.assign(reckoning, { asideTenths: 0, behindTenths: 0 }),
  // Consorts reach a mark in the same second. The first handler to run advances all of them.
  onExpire(context, { markTenths: positionTenths, leg: index }) {
    const { legs } = context.ship.route;
    const [leg, next] = [legs[index], legs[index + 1]];
    const offsetTenths = positionTenths - getLegStartTenths(legs, index);
    if (leg?.waters === "open-sea" && offsetTenths === leg.tenths)
      rollCourseAtLegEnd(context, positionTenths);
    const seesLand =
      leg?.waters !== "open-sea" || leg.hazard !== "none" || next?.waters !== "open-sea";
    if (seesLand && revealPositionError(context, "not-where-reckoned")) return;

    const allConsorts = getConsorts(context);
    if (leg && offsetTenths > getHazardStartTenths(leg))
      for (const consort of allConsorts) pilotThroughHazard(consort.context, leg, allConsorts);
    const consorts = allConsorts.filter((consort) => getVoyage(consort.context.ship));
    if (next && offsetTenths === leg?.tenths) return beginLeg(consorts, index + 1);
    for (const consort of consorts) {
      if (leg && offsetTenths < leg.tenths) {
        targetNextMark(consort.context.ship, consort.voyage, positionTenths);
        if (offsetTenths === getHazardStartTenths(leg)) warnOfHazard(consort.context, leg);
      } else {
        makePort(consort.context);
        consort.context.emitEvent(
          "arrives",
          { miles: getMilesSailed(consort.context.ship) },
          { weight: "alarm" },
        );
      }
    }
  },
};

/** The extra distance back to the route. The ship makes no progress along the route meanwhile. */
export const detourRule: VoyageProcessRule<"detour"> = {
  stage: "job",
  rate: getCompanyRate,
  onExpire(context, process) {
    context.endProcesses(process);
    context.emitEvent("course-regained");
  },
  getStatus: ({ ship }) => ({
    text: createMessage("detour", { miles: getDetourTenthsLeft(ship) / 10 }),
    provenance: "house",
  }),
};

/** Caches `pace`, which changes only when a command or process changes the ship. */
export function updateVoyagePace(context: VoyageContext): void {
  const voyageState = getVoyage(context.ship);
  if (voyageState)
    voyageState.pace = Math.round(
      getVoyageHooks(context).getMilesPerDay(context) * RATE_PER_DAILY_MILE,
    );
}
