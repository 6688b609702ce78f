/** GM actions that edit a route, before or during a voyage. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import {
  PROCESS_ID_INPUT,
  PLOT_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  type InputValues,
  defineRowsInput,
  defineDecimalInput,
  defineTextInput,
} from "../../engine/inputs.ts";
import { type Refusal, createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import {
  getConsorts,
  getCourse,
  hasRouteToSail,
  targetNextMark,
  getTenthsSailed,
} from "./voyage-progress.ts";
import { removeLeg } from "./remove-leg.ts";
import {
  getRouteTenths,
  MAX_ROUTE_MILES,
  MAX_LEGS,
  createPlainLeg,
  getPointOnPlot,
  getLegStartTenths,
} from "./route.ts";
import {
  CLIMATES,
  CURRENTS,
  HAZARDS,
  type Leg,
  type VoyageShip,
  type RoutedShip,
  WATERS,
} from "./state.ts";
import { beginLeg } from "./voyage.ts";
import { COMPASS } from "./wind.ts";
import { createFailure, createSuccess, type Result } from "../../engine/result.ts";

const DEFAULT_LEG_TENTHS = 1000;

/** The leg inputs common to every book. */
export const PLAIN_LEG = {
  miles: defineDecimalInput(0.1, MAX_ROUTE_MILES, null),
  waters: defineChoiceInput(WATERS, null),
  heading: defineChoiceInput(["none", ...COMPASS], null),
  climate: defineChoiceInput(CLIMATES, null),
  /** The empty string removes the table. */
  encounterTable: { ...defineTextInput(null), isTableId: true },
};

const LEG = {
  ...PLAIN_LEG,
  current: defineChoiceInput(CURRENTS, null),
  hazard: defineChoiceInput(HAZARDS, null),
  hazardMiles: defineDecimalInput(0.1, MAX_ROUTE_MILES, null),
  lighthouse: defineBooleanInput(null),
  charted: defineBooleanInput(null),
};

type LegInputs = InputValues<typeof PLAIN_LEG> & Partial<InputValues<typeof LEG>>;

function applyLegInputs(leg: Leg, rawInputs: LegInputs): Leg {
  const toTenths = (miles: number | null = null): number | undefined =>
    miles === null ? undefined : Math.round(10 * miles);
  return {
    tenths: toTenths(rawInputs.miles) ?? leg.tenths,
    waters: rawInputs.waters ?? leg.waters,
    heading: rawInputs.heading ?? leg.heading,
    current: rawInputs.current ?? leg.current,
    hazard: rawInputs.hazard ?? leg.hazard,
    hazardTenths: toTenths(rawInputs.hazardMiles) ?? leg.hazardTenths,
    lighthouse: rawInputs.lighthouse ?? leg.lighthouse,
    charted: rawInputs.charted ?? leg.charted,
    plot: leg.plot,
    encounterTable: (rawInputs.encounterTable ?? leg.encounterTable) || null,
    climate: rawInputs.climate ?? leg.climate,
  };
}

function createLeg(rawInputs: LegInputs): Leg {
  return applyLegInputs(createPlainLeg(DEFAULT_LEG_TENTHS, "open-sea"), rawInputs);
}

function getActiveLegs(ship: RoutedShip): Leg[] {
  return hasRouteToSail(ship) ? ship.route.legs : [];
}

/** Assigns `legs` to the ship and its consorts. The part already sailed must be unchanged. */
function setRoute(
  context: ShipContext<RoutedShip>,
  consorts: readonly ShipContext<RoutedShip>[],
  legs: Leg[],
): Refusal | undefined {
  if (legs.length > MAX_LEGS) return createRefusal("too-many-legs", { max: MAX_LEGS });
  if (getRouteTenths(legs) > 10 * MAX_ROUTE_MILES)
    return createRefusal("route-too-long", { max: MAX_ROUTE_MILES });
  const positionTenths = getTenthsSailed(context.ship);
  context.ship.route = { legs, sailed: false };
  for (const { ship } of consorts) {
    const voyage = getCourse(ship);
    if (!voyage) continue;
    ship.route = { legs: legs.map((leg) => ({ ...leg })), sailed: false };
    const { markTenths, remaining } = voyage;
    targetNextMark(ship, voyage, positionTenths);
    if (voyage.markTenths === markTenths) voyage.remaining = remaining;
  }
  return undefined;
}

/** Returns the legs sailed so far, with the current leg truncated at the ship's position. */
function getSailedLegs(ship: RoutedShip): Leg[] {
  const index = getCourse(ship)?.leg;
  const { legs } = ship.route;
  const leg = index === undefined ? undefined : legs[index];
  if (index === undefined || !leg) return [];
  const offsetTenths = getTenthsSailed(ship) - getLegStartTenths(legs, index);
  const plot = leg.plot && { ...leg.plot, to: getPointOnPlot(leg.plot, offsetTenths / leg.tenths) };
  const cut: Leg[] =
    offsetTenths > 0 ? [{ ...leg, tenths: offsetTenths, hazard: "none", plot }] : [];
  return [...legs.slice(0, index), ...cut];
}

/**
 * Returns the index of the unfinished leg `number` (1-based), or of the last leg if it is `null`.
 */
function findUnsailedLegIndex(ship: RoutedShip, number: number | null): Result<number> {
  const legs = getActiveLegs(ship);
  const index = (number ?? legs.length) - 1;
  if (!legs[index]) return createFailure("no-such-leg");
  return index < (getCourse(ship)?.leg ?? 0) ? createFailure("leg-sailed") : createSuccess(index);
}

const ROUTE_ACTION_OPTIONS = { gmOnly: true, includesEngagedShips: true } as const;

/**
 * Creates the route actions for a book whose legs have `fields`. `getRouteShips` returns the ship and
 * those that share its route, and `startLeg` starts them on a leg if they are under way.
 */
export function createRouteActions<Ship extends RoutedShip>(
  fields: typeof PLAIN_LEG,
  getRouteShips: (context: ShipContext<Ship>) => readonly ShipContext<RoutedShip>[],
  startLeg: (context: ShipContext<Ship>, leg: number) => void,
): Action<Ship>[] {
  const action = createActionFactory<Ship>();
  return [
    action({
      id: "lay-route",
      ...ROUTE_ACTION_OPTIONS,
      inputs: { legs: defineRowsInput({ ...fields, plot: PLOT_INPUT }, MAX_LEGS) },
      resolve(context, { legs }) {
        const ahead = (legs ?? []).map((rawInputs) => ({
          ...createLeg(rawInputs),
          plot: rawInputs.plot,
        }));
        const [behind, consorts] = [getSailedLegs(context.ship), getRouteShips(context)];
        if (getCourse(context.ship) && ahead.length === 0)
          return createRefusal("route-needs-a-leg");
        for (const voyage of consorts.flatMap(({ ship }) => getCourse(ship) ?? [])) {
          voyage.leg = behind.length;
        }
        const refusal = setRoute(context, consorts, [...behind, ...ahead]);
        if (refusal) return refusal;
        const values = { count: ahead.length, miles: getRouteTenths(ahead) / 10 };
        context.emitEvent(ahead.length > 0 ? "route-laid" : "route-cleared", values);
        return startLeg(context, behind.length);
      },
    }),
    action({
      id: "add-leg",
      ...ROUTE_ACTION_OPTIONS,
      group: "route",
      inlineInput: "miles",
      inputs: {
        ...fields,
        miles: defineDecimalInput(0.1, MAX_ROUTE_MILES, DEFAULT_LEG_TENTHS / 10),
      },
      resolve: (context, rawInputs) =>
        setRoute(context, getRouteShips(context), [
          ...getActiveLegs(context.ship),
          createLeg(rawInputs),
        ]),
    }),
    action({
      id: "edit-leg",
      ...ROUTE_ACTION_OPTIONS,
      opensDialog: true,
      inputs: { leg: PROCESS_ID_INPUT, ...fields },
      resolve(context, { leg: number, ...rawInputs }) {
        const { ship } = context;
        const found = findUnsailedLegIndex(ship, number);
        if (!found.ok) return found.reason;
        const index = found.value;
        const legs = ship.route.legs.map((leg, legIndex) =>
          legIndex === index ? applyLegInputs(leg, rawInputs) : leg,
        );
        const sailed = getCourse(ship) ? getTenthsSailed(ship) : 0;
        if (getLegStartTenths(legs, index + 1) > sailed)
          return setRoute(context, getRouteShips(context), legs);
        return createRefusal("leg-too-short", {
          input: { input: "miles" },
          miles: (sailed - getLegStartTenths(legs, index)) / 10,
        });
      },
    }),
    action({
      id: "remove-leg",
      ...ROUTE_ACTION_OPTIONS,
      inputs: { leg: PROCESS_ID_INPUT },
      resolve(context, { leg }) {
        const found = findUnsailedLegIndex(context.ship, leg);
        if (!found.ok) return found.reason;
        const index = found.value;
        if (index === getCourse(context.ship)?.leg) return createRefusal("leg-begun");
        return setRoute(context, getRouteShips(context), removeLeg(context.ship.route.legs, index));
      },
    }),
  ];
}

export function getConsortContexts(context: ShipContext<VoyageShip>): ShipContext<VoyageShip>[] {
  return getConsorts(context).map((consort) => consort.context);
}

export const ROUTE_ACTIONS: readonly Action<VoyageShip>[] = createRouteActions(
  LEG,
  getConsortContexts,
  (context, leg) => beginLeg(getConsorts(context), leg),
);
