/** Actions that begin, change and end a voyage. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import {
  SHIP_ID_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  defineDecimalInput,
} from "../../engine/inputs.ts";
import { type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { DAY } from "../../engine/time-units.ts";
import { engageShips, getTargetShip } from "../common/engagement.ts";
import { getUnderWay } from "./ship-handling.ts";
import {
  getConsorts,
  endVoyage,
  hasRouteToSail,
  getMilesSailed,
  createVoyageState,
  targetNextMark,
  type Voyage,
  getVoyage,
} from "./voyage-progress.ts";
import { getHazardStartTenths, getRouteTenths, MAX_ROUTE_MILES, createPlainLeg } from "./route.ts";
import { type SailingOrders, getVoyageHooks } from "./book-hooks.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type Leg,
  PROPULSIONS,
  type VoyageShip,
  getEngagedVoyageShips,
  type VoyageView,
  type RoutedShip,
  WATERS,
} from "./state.ts";
import { warnIfStoresFallShort } from "./stores.ts";
import { makePort, rollCurrents, warnOfHazard } from "./voyage.ts";
import { joinWeather, rollWind } from "./weather.ts";

export function isOnVoyage({ ship }: ShipView<RoutedShip>): boolean {
  return hasProcess(ship, "voyage");
}

export function checkCanBeginVoyage(view: ShipView<RoutedShip>): Refusal | undefined {
  return isOnVoyage(view) ? createRefusal("already-sailing") : view.book.checkIsIndependent?.(view);
}

function checkCanSail(context: VoyageView): Refusal | undefined {
  return (
    getVoyageHooks(context).checkCanSail(context) ?? context.book.port?.checkCanDepart(context)
  );
}

function checkReady(context: VoyageView): Refusal | undefined {
  return checkCanBeginVoyage(context) ?? checkCanSail(context);
}

export function checkSailing(context: ShipView<RoutedShip>): Refusal | undefined {
  return isOnVoyage(context) ? undefined : createRefusal("not-sailing");
}

function startVoyageProcess(
  context: VoyageContext,
  legs: Leg[],
  { by, night }: SailingOrders,
): Voyage {
  const { ship } = context;
  // The days of a voyage are counted from the time of departure.
  const day = findProcess(ship, "day");
  if (day && ship.inPort) day.remaining = DAY;
  context.endProcesses(findProcess(ship, "liberty"));
  if (ship.inPort) context.book.port?.onDepart(context);
  // The standing order for heavy weather is applied again to the new voyage.
  context.endProcesses(findProcess(ship, "heavy-weather"));
  ship.inPort = false;
  ship.route = { legs, sailed: false };
  return context.startProcess("voyage", 0, {
    ...createVoyageState(0),
    markTenths: 1,
    by,
    night,
    currentPercent: 0,
  });
}

function beginVoyage(
  context: VoyageContext,
  legs: Leg[],
  orders: SailingOrders,
): Refusal | undefined {
  const refusal = getVoyageHooks(context).checkSailingOrders(context.ship, orders);
  if (refusal) return refusal;
  targetNextMark(context.ship, startVoyageProcess(context, legs, orders), 0);
  const percent = rollCurrents(context, getConsorts(context));
  context.emitEvent(
    "sets-sail",
    { miles: getRouteTenths(legs) / 10, percent },
    { weight: "alarm" },
  );
  // A wind that the GM set beforehand lasts until its day ends.
  if (!hasProcess(context.ship, "weather") && !joinWeather(context)) rollWind(context, "news");
  getUnderWay(context);
  if (legs[0] && getHazardStartTenths(legs[0]) === 0) warnOfHazard(context, legs[0]);
  warnIfStoresFallShort(context);
  return undefined;
}

type ActionMetadata = Omit<Action<RoutedShip>, "inputs" | "resolve" | "checkInputs" | "preview">;

const DEPARTURE_METADATA = {
  quickSlots: { port: 1, sea: 1 },
  allowedPosts: ["captain", "navigator"],
  group: "helm",
  includesEngagedShips: true,
} as const;

/** The fields of `set-sail` that are the same in every book. */
export const SET_SAIL_METADATA: ActionMetadata = {
  ...DEPARTURE_METADATA,
  id: "set-sail",
  quickPriority: 1,
  inlineInput: "miles",
  isVisible: (view) => !isOnVoyage(view) && !hasRouteToSail(view.ship),
};

/** The fields of `sail-route` that are the same in every book. */
export const SAIL_ROUTE_METADATA: ActionMetadata = {
  ...DEPARTURE_METADATA,
  id: "sail-route",
  quickPriority: 2,
  isVisible: (view) => !isOnVoyage(view) && hasRouteToSail(view.ship),
};

const setSailAction = defineVoyageAction({
  ...SET_SAIL_METADATA,
  inputs: {
    miles: defineDecimalInput(0.1, MAX_ROUTE_MILES, 100),
    propulsion: defineChoiceInput(PROPULSIONS, "best"),
    night: defineBooleanInput(false),
    waters: defineChoiceInput(WATERS, null),
  },
  checkPreconditions: checkReady,
  resolve(context, { miles, propulsion, night, waters }) {
    const leg = createPlainLeg(Math.round(10 * miles), waters ?? (night ? "open-sea" : "coastal"));
    return beginVoyage(context, [leg], { by: propulsion, night });
  },
});

const sailRouteAction = defineVoyageAction({
  ...SAIL_ROUTE_METADATA,
  inputs: { propulsion: defineChoiceInput(PROPULSIONS, "best"), night: defineBooleanInput(true) },
  checkPreconditions: (context) =>
    hasRouteToSail(context.ship) ? checkReady(context) : createRefusal("no-route"),
  resolve(context, { propulsion, night }) {
    const orders = {
      by: propulsion,
      night: night && getVoyageHooks(context).sailsByNight(context.ship),
    };
    return beginVoyage(context, context.ship.route.legs, orders);
  },
});

const changeOrdersAction = defineVoyageAction({
  id: "change-orders",
  allowedPosts: ["captain", "helmsman", "skipper"],
  inputs: { propulsion: defineChoiceInput(PROPULSIONS, null), night: defineBooleanInput(null) },
  checkPreconditions: checkSailing,
  resolve(context, inputs) {
    const voyage = getVoyage(context.ship);
    if (!voyage) return undefined;
    const orders = { by: inputs.propulsion ?? voyage.by, night: inputs.night ?? voyage.night };
    const refusal = getVoyageHooks(context).checkSailingOrders(context.ship, orders);
    if (refusal) return refusal;
    Object.assign(voyage, orders);
    return context.emitEvent(orders.night ? "orders-by-night" : "orders-by-day", {
      by: createTermValue(orders.by),
    });
  },
});

export const endVoyageAction: Action<RoutedShip> = createActionFactory<RoutedShip>()({
  id: "end-voyage",
  isRare: true,
  group: "helm",
  includesEngagedShips: true,
  inputs: {},
  isVisible: isOnVoyage,
  checkPreconditions: (view) => checkSailing(view) ?? view.book.checkIsIndependent?.(view),
  resolve(context) {
    // The ship is still at sea, so the weather process runs until its day ends.
    endVoyage(context);
    context.emitEvent("voyage-ended", { miles: getMilesSailed(context.ship) });
  },
});

/** GM-only, because only the GM knows whether there is a harbour at the ship's position. */
export function createMakePortAction<Ship extends RoutedShip>(
  moor: (context: ShipContext<Ship>) => void,
): Action<Ship> {
  return {
    id: "make-port",
    group: "helm",
    gmOnly: true,
    // The update step brings the ship's prizes and its tow into port.
    includesEngagedShips: true,
    inputs: {},
    isVisible: ({ ship }) => !ship.inPort,
    checkPreconditions: (view) =>
      view.ship.inPort ? createRefusal("already-in-port") : view.book.checkIsIndependent?.(view),
    resolve(context) {
      moor(context);
      context.emitEvent("makes-port", {}, { weight: "milestone" });
    },
  };
}

/** Puts the ship on the voyage of ship `target`, at the same position. */
export function joinCompany(context: VoyageContext, target: string): Refusal | void {
  engageShips(context, getTargetShip(context, target));
  const leader = getEngagedVoyageShips(context).find(({ id }) => id === target);
  const leaderVoyage = leader && getVoyage(leader.ship);
  if (!leaderVoyage) return createRefusal("other-not-sailing");
  const by = getVoyage(context.ship)?.by ?? "best";
  endVoyage(context);
  leaderVoyage.flagship ??= target;
  const night = leaderVoyage.night && getVoyageHooks(context).sailsByNight(context.ship);
  const ownVoyage = startVoyageProcess(
    context,
    leader.ship.route.legs.map((leg) => ({ ...leg })),
    { by, night },
  );
  Object.assign(ownVoyage, leaderVoyage, {
    id: ownVoyage.id,
    by,
    night,
    reckoning: { ...leaderVoyage.reckoning },
    warnedOfStores: false,
  });
  const leaderDetour = findProcess(leader.ship, "detour");
  if (leaderDetour) context.startProcess("detour", leaderDetour.remaining, {});
  context.emitEvent("joins-company", { other: { ship: target } }, { weight: "alarm" });
  joinWeather(context, leader);
  getUnderWay(context);
  return warnIfStoresFallShort(context);
}

const joinCompanyAction = defineVoyageAction({
  id: "join-company",
  group: "company",
  gmOnly: true,
  inputs: { target: SHIP_ID_INPUT },
  checkPreconditions: checkCanSail,
  resolve: (context, { target }) => joinCompany(context, target),
});

export const SAILING_ACTIONS: readonly Action<VoyageShip>[] = [
  setSailAction,
  sailRouteAction,
  changeOrdersAction,
  endVoyageAction,
  createMakePortAction(makePort),
  joinCompanyAction,
];
