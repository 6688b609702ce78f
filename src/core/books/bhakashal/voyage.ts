/** Departure, sailing each leg of the route, and arrival. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput, defineDecimalInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { countFit, OFFICER_ROLES } from "../../engine/crew.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { overrideHeavyWeatherOrder } from "../../rules/voyage/heavy-weather.ts";
import { PLAIN_LEG, createRouteActions } from "../../rules/voyage/route-actions.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import {
  endVoyage,
  hasRouteToSail,
  getMilesSailed,
  RATE_PER_DAILY_MILE,
  isLandfallLeg,
  moveToLeg,
  targetNextMark,
} from "../../rules/voyage/voyage-progress.ts";
import { getRouteTenths, MAX_ROUTE_MILES, createPlainLeg } from "../../rules/voyage/route.ts";
import {
  endVoyageAction,
  createMakePortAction,
  isOnVoyage,
  checkCanBeginVoyage,
  SAIL_ROUTE_METADATA,
  SET_SAIL_METADATA,
} from "../../rules/voyage/voyage-actions.ts";
import { type Leg, WATERS } from "../../rules/voyage/state.ts";
import { checkForEncounter } from "./encounters.ts";
import { disembarkPassengers } from "./passengers.ts";
import { HEX_MILES, getCurrentMph, getAverageMph } from "./speed.ts";
import {
  action,
  type BhakashalContext,
  QUARTER,
  type BhakashalProcessRule,
  type Ship,
  getVesselType,
  type BhakashalView,
} from "./state.ts";
import { warnIfStoresFallShort } from "./stores.ts";
import { type Quarter, QUARTERS } from "./tables.ts";
import { changeWeather, getShipsSharingWeather } from "./weather.ts";

const AT_SEA_ONLY = ["storm-check", "encounter-hour", "sighting", "encounter", "hunting"];
const MILES_INPUT = defineDecimalInput(0.1, MAX_ROUTE_MILES, 100);
const START_INPUT = defineChoiceInput(QUARTERS, "morning");

export function enterPort(context: BhakashalContext): void {
  const { ship } = context;
  endVoyage(context);
  context.endProcesses(...ship.processes.filter(({ kind }) => AT_SEA_ONLY.includes(kind)));
  Object.assign(ship, { inPort: true, way: "anchored", sky: null });
  disembarkPassengers(context);
}

function beginLeg(context: BhakashalContext, index: number): void {
  const { ship } = context;
  const [course, { legs }] = [findProcess(ship, "voyage"), ship.route];
  const leg = legs[index];
  if (!course || !leg) return;
  moveToLeg(ship, course, index);
  const sightsLand = isLandfallLeg(legs, index);
  const values = { leg: index + 1, miles: leg.tenths / 10, waters: createTermValue(leg.waters) };
  context.emitEvent("next-leg", values, sightsLand ? { interrupt: STOP_FOR.landfall } : {});
}

export const bhakashalVoyageRule: BhakashalProcessRule<"voyage"> = {
  stage: "job",
  rate: (_context, { pace }) => pace,
  onExpire(context, { leg }) {
    const { ship } = context;
    if (ship.route.legs[leg + 1]) return beginLeg(context, leg + 1);
    endVoyage(context);
    ship.way = "anchored";
    context.emitEvent("arrives", { miles: getMilesSailed(ship) }, { weight: "alarm" });
    return ship.orders.toPort ? enterPort(context) : undefined;
  },
};

export function updateBhakashalPace(context: BhakashalContext): void {
  const course = findProcess(context.ship, "voyage");
  if (course) course.pace = (getCurrentMph(context) * RATE_PER_DAILY_MILE * DAY) / HOUR;
}

function checkReady(context: BhakashalView): Refusal | undefined {
  const refusal = checkCanBeginVoyage(context);
  if (refusal) return refusal;
  if (countHandsAboard(context) === 0)
    return createRefusal("cannot-move", { why: createTermValue("no-hands") });
  const lacksCommand =
    getVesselType(context.ship).captain && countFit(context.crew, OFFICER_ROLES) === 0;
  return lacksCommand ? createForceableRefusal("no-command-crew") : undefined;
}

/**
 * Days are counted from departure. The time of day is copied from any engaged ship that shares its
 * weather.
 */
export function leavePort(context: BhakashalContext, start: Quarter): void {
  const { ship } = context;
  const [consort] = getShipsSharingWeather(context);
  const { which = start, remaining = QUARTER } =
    (consort && findProcess(consort.ship, "quarter")) ?? {};
  context.endProcesses(findProcess(ship, "quarter"), findProcess(ship, "day"));
  context.startProcess("day", DAY, { dawnTenths: 0, force: "calm" });
  context.startProcess("quarter", remaining, { which });
  Object.assign(ship, { inPort: false, pilotedOn: 0 });
  changeWeather(context);
  if (remaining === QUARTER) checkForEncounter(context, which);
}

function startVoyage(context: BhakashalContext, legs: Leg[], start: Quarter): void {
  const { ship } = context;
  ship.route = { legs, sailed: false };
  ship.way = "under-way";
  // The standing order for heavy weather is applied afresh to the new voyage.
  context.endProcesses(findProcess(ship, "heavy-weather"));
  const fields = { markTenths: 1, leg: 0, pace: 0, warnedOfStores: false };
  targetNextMark(ship, context.startProcess("voyage", 0, fields), 0);
  const miles = getRouteTenths(legs) / 10;
  context.emitEvent("sets-out", { miles, hexes: miles / HEX_MILES }, { weight: "alarm" });
  const day = findProcess(ship, "day");
  if (day) day.dawnTenths = 0;
  if (ship.inPort) leavePort(context, start);
  warnIfStoresFallShort(context);
}

const setSailAction = action({
  ...SET_SAIL_METADATA,
  inputs: { miles: MILES_INPUT, waters: defineChoiceInput(WATERS, null), start: START_INPUT },
  checkPreconditions: checkReady,
  resolve(context, { miles, waters, start }) {
    const usual = getVesselType(context.ship).ship ? "open-sea" : "coastal";
    startVoyage(context, [createPlainLeg(Math.round(10 * miles), waters ?? usual)], start);
  },
});

const sailRouteAction = action({
  ...SAIL_ROUTE_METADATA,
  inputs: { start: START_INPUT },
  checkPreconditions: (context) =>
    hasRouteToSail(context.ship) ? checkReady(context) : createRefusal("no-route"),
  resolve: (context, { start }) => startVoyage(context, context.ship.route.legs, start),
});

/**
 * The text rounds to whole hours per hex, which can be off by a tenth, so the exact time is
 * reported first.
 */
const estimateAction = action({
  id: "estimate",
  allowedPosts: ["navigator", "pilot"],
  group: "helm",
  inlineInput: "miles",
  inputs: { miles: MILES_INPUT },
  isVisible: (context) => !isOnVoyage(context),
  checkPreconditions: ({ ship }) =>
    getAverageMph(ship) > 0
      ? undefined
      : createRefusal("cannot-move", { why: createTermValue("cargo") }),
  resolve(context, { miles }) {
    const [mph, hexes] = [getAverageMph(context.ship), miles / HEX_MILES];
    const hoursPerHex = Math.max(1, Math.round(HEX_MILES / mph));
    const span = { seconds: Math.ceil((miles * HOUR) / mph) };
    context.emitEvent("trip-takes", { miles, hexes, mph, span }, { logged: false });
    context.emitEvent(
      "trip-by-hexes",
      { each: hoursPerHex, days: (hoursPerHex * hexes * HOUR) / DAY },
      { logged: false },
    );
  },
});

/** The text assigns no duration to these maneuvers. */
function defineHandlingAction(id: string, way: Ship["way"], eventKind: string): Action<Ship> {
  const refusalCode = way === "under-way" ? "already-under-way" : "already-stopped";
  return action({
    id,
    allowedPosts: ["captain", "helmsman", "skipper"],
    group: "handling",
    inputs: {},
    isVisible: ({ ship }) => ship.way !== way,
    checkPreconditions: ({ ship }) => (ship.way === way ? createRefusal(refusalCode) : undefined),
    resolve(context) {
      if (way === "under-way") overrideHeavyWeatherOrder(context.ship);
      context.ship.way = way;
      context.emitEvent(eventKind);
    },
  });
}

export const VOYAGE_ACTIONS: readonly Action<Ship>[] = [
  setSailAction,
  sailRouteAction,
  estimateAction,
  endVoyageAction,
  createMakePortAction(enterPort),
  ...createRouteActions(
    PLAIN_LEG,
    (context: BhakashalContext) => (hasProcess(context.ship, "voyage") ? [context] : []),
    beginLeg,
  ),
  { ...defineHandlingAction("get-under-way", "under-way", "under-way"), quickSlots: { sea: 1 } },
  { ...defineHandlingAction("heave-to", "hove-to", "heaves-to"), quickSlots: { sea: 1 } },
  defineHandlingAction("drop-anchor", "anchored", "anchors"),
];
