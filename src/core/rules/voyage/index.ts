/**
 * The first-edition voyage rules that do not involve hull points. To use them, a book adds
 * `seaFields` and `SEA_PROCESSES` to its schema, and lists `createVoyageModule`.
 */
import type { Action } from "../../engine/action.ts";
import type { Table } from "../../engine/table.ts";
import { ARTICLES_ACTIONS, libertyRule } from "./wages-and-morale.ts";
import { seekChartAction } from "./charts.ts";
import { dayRule, ensureDayProcess } from "./daily-update.ts";
import { DINOSAURS, ENCOUNTER_CHECK, ENCOUNTERS } from "./encounter-tables.ts";
import {
  encounterRule,
  ENCOUNTER_ACTIONS,
  lookoutRule,
  ensureLookoutProcess,
  sightingRule,
} from "./encounters.ts";
import { fishingRule, FISHING_ACTIONS } from "./fishing.ts";
import { handlingRule, HANDLING_ACTIONS, SHIP_HANDLING } from "./ship-handling.ts";
import { GHOST_CREW, GHOST_OFFICERS, PILOTING_DAMAGE, SUNKEN_SHIP } from "./hazard-tables.ts";
import { maelstromRule, weedRule, whirlpoolRule } from "./hazards.ts";
import { cureCrewAction } from "./health.ts";
import { heavyWeatherRule, applyHeavyWeatherOrder } from "./heavy-weather.ts";
import { ROUTE_ACTIONS } from "./route-actions.ts";
import { pilotAction } from "./piloting.ts";
import { checkProficiencyAction } from "./proficiencies.ts";
import { STORES_ACTIONS } from "./provisioning.ts";
import { SAILING_ACTIONS } from "./voyage-actions.ts";
import { type VoyageContext, type VoyageShip, VOYAGE } from "./state.ts";
import { UNUSUAL_WEATHER } from "./unusual-weather.ts";
import { detourRule, updateVoyagePace, voyageRule } from "./voyage.ts";
import { setWindAction, weatherRule, joinWeather } from "./weather.ts";
import { getRoutePoint } from "./summary.ts";
import { getWeather } from "./shared-wind.ts";
import { WIND_DIRECTION, WIND_FORCE } from "./wind.ts";
import { type ModuleWithRules, hasModule } from "../../engine/rule-module.ts";
import { SEA_OPTIONS } from "./options.ts";
import type { VoyageHooks } from "./book-hooks.ts";
import type { ShipContext } from "../../engine/context.ts";

export const SEA_ACTIONS: readonly Action<VoyageShip>[] = [
  ...SAILING_ACTIONS,
  ...ROUTE_ACTIONS,
  seekChartAction,
  ...HANDLING_ACTIONS,
  setWindAction,
  ...ENCOUNTER_ACTIONS,
  pilotAction,
  ...STORES_ACTIONS,
  ...FISHING_ACTIONS,
  ...ARTICLES_ACTIONS,
  checkProficiencyAction,
  cureCrewAction,
];

export const SEA_RULES = {
  voyage: voyageRule,
  detour: detourRule,
  weather: weatherRule,
  "heavy-weather": heavyWeatherRule,
  day: dayRule,
  lookout: lookoutRule,
  sighting: sightingRule,
  encounter: encounterRule,
  weed: weedRule,
  maelstrom: maelstromRule,
  whirlpool: whirlpoolRule,
  handling: handlingRule,
  fishing: fishingRule,
  liberty: libertyRule,
};

export const SEA_TABLES: readonly Table[] = [
  WIND_FORCE,
  WIND_DIRECTION,
  ...Object.values(UNUSUAL_WEATHER),
  ENCOUNTER_CHECK,
  ...Object.values(ENCOUNTERS),
  DINOSAURS,
  ...Object.values(PILOTING_DAMAGE),
  GHOST_CREW,
  GHOST_OFFICERS,
  SUNKEN_SHIP,
];

/** The rolls of these rules that the GM can put a modifier on. */
export const SEA_ROLLS = [
  "wind-force",
  "navigation",
  "piloting",
  "encounter-check",
  "fishing",
  "morale",
] as const;

export function updateVoyageState(context: VoyageContext): void {
  ensureDayProcess(context);
  ensureLookoutProcess(context);
  applyHeavyWeatherOrder(context, getWeather(context.ship)?.force, SHIP_HANDLING);
  updateVoyagePace(context);
}

function initializeBoatVoyageState(boat: VoyageContext, parent: ShipContext): void {
  boat.ship.inPort = parent.book.isInPort?.(parent.ship) ?? false;
  if (hasModule(parent, VOYAGE)) joinWeather(boat, parent);
}

export function createVoyageModule<Ship extends VoyageShip>(
  voyage: VoyageHooks<Ship>,
): ModuleWithRules<Ship, typeof SEA_RULES> {
  return {
    id: VOYAGE.id,
    key: VOYAGE,
    actions: SEA_ACTIONS,
    processRules: SEA_RULES,
    options: SEA_OPTIONS,
    tables: SEA_TABLES,
    rollLabels: SEA_ROLLS,
    update: { stage: "movement", run: updateVoyageState },
    hooks: {
      voyage,
      onLaunchedAsBoat: initializeBoatVoyageState,
      getVoyageWindForce: ({ ship }) => getWeather(ship)?.force,
      getRoutePoint,
      isInPort: (ship) => ship.inPort,
    },
  };
}
