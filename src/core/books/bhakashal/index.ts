/** "Building Bhakashal: Waterborne Adventures". */
import type { Book } from "../../engine/book.ts";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { ENGAGEMENT_ACTIONS } from "../../rules/common/engagement.ts";
import { fileLogAction } from "../../rules/common/log-actions.ts";
import { UNRATED_MUSTER_ACTIONS } from "../../rules/common/muster.ts";
import { CREW_ORDER_ACTIONS } from "../../rules/common/crew-actions.ts";
import { gmOverridesModule } from "../../rules/common/gm-overrides.ts";
import { TIME_ACTIONS } from "../../rules/common/time-actions.ts";
import { listVessels } from "../../rules/common/vessels.ts";
import { createGunneryModule } from "../../rules/gunnery/index.ts";
import { heavyWeatherRule } from "../../rules/voyage/heavy-weather.ts";
import { STARVATION, STOP_FOR } from "../../rules/voyage/options.ts";
import { getRoutePoint } from "../../rules/voyage/summary.ts";
import { STORM_PERILS } from "../../rules/voyage/storm-tables.ts";
import { chaseHooks, getSightWeather } from "./chase.ts";
import { DESIGN } from "./design.ts";
import { generateShipDetails } from "./generate.ts";
import { COMMAND_ACTIONS } from "./command-crew.ts";
import {
  coilingRule,
  CONTACT_ACTIONS,
  bhakashalGrappledRule,
  bhakashalRammedRule,
  boardingHooks,
} from "./grapple-and-ram.ts";
import {
  bhakashalEncounterRule,
  ENCOUNTER_ACTIONS,
  encounterHourRule,
  bhakashalSightingRule,
} from "./encounters.ts";
import { bhakashalFireRule, bhakashalIgniteAction } from "./fire.ts";
import {
  createBhakashalCrew,
  handleRedesign,
  createBhakashalShip,
  getVesselStats,
} from "./create-ship.ts";
import {
  bhakashalRefitAction,
  bhakashalStormCheckRule,
  bhakashalTornSailRule,
  updateGaleState,
} from "./gales.ts";
import { HULL_ACTIONS, HULL_LIMITS, bhakashalSinkingRule } from "./hull.ts";
import { butcheringRule, huntingRule, HUNTING_ACTIONS } from "./hunting.ts";
import { getBhakashalLayout } from "./layout.ts";
import {
  changePropulsionOrdersAction,
  teamRestingRule,
  teamStintRule,
  updatePropulsionTeams,
} from "./propulsion-teams.ts";
import { PASSAGE_ACTIONS } from "./passengers.ts";
import { pilotingAction } from "./pilot.ts";
import { bhakashalDayRule, quarterRule, ensureDayProcess } from "./day-quarters.ts";
import { saltingRule } from "./salting.ts";
import { rollCrewAction } from "./generate-crew.ts";
import { BOOK, QUARTER, type Ship, ShipSchema } from "./state.ts";
import { installingGoralupeRule, countPeopleAboard, STORES_ACTIONS } from "./stores.ts";
import { summarizeBhakashalShip } from "./summary.ts";
import { TABLES } from "./tables.ts";
import { VESSELS } from "./vessels.ts";
import { bhakashalVoyageRule, VOYAGE_ACTIONS, updateBhakashalPace } from "./voyage.ts";
import { gunnery, missileTarget, WEAPON_ACTIONS } from "./weapons.ts";
import { bhakashalSetWeatherAction, WEATHER_CHANGES } from "./weather.ts";
import { createBoardingModule } from "../../rules/naval-combat/boarding-module.ts";
import { createPrizesModule } from "../../rules/prizes/index.ts";
import { plunderModule, prizeHooks } from "./prizes.ts";
import { defineBook } from "../../rules/define-book.ts";
import type { ShipContext } from "../../engine/context.ts";
import { createTacticsModule } from "../../rules/tactics/index.ts";
import { movementHooks } from "./movement-hooks.ts";
import { createChaseModule } from "../../rules/naval-combat/chase-module.ts";

const { encounters, lowStores, privation, landfall, repairs, odds } = STOP_FOR;

const design = DESIGN.createHooks(
  ({ vessel }: Ship) => VESSELS[vessel],
  getVesselStats,
  handleRedesign,
);

function updateShipState(context: ShipContext<Ship>): void {
  ensureDayProcess(context);
  updateGaleState(context);
  updatePropulsionTeams(context);
  updateBhakashalPace(context);
}

export const book: Book<Ship> = defineBook({
  id: BOOK,
  vessels: listVessels(Object.entries(VESSELS), getVesselStats),
  schema: ShipSchema,
  modules: [
    {
      id: "bhakashal",
      actions: [
        bhakashalIgniteAction,
        ...HULL_ACTIONS,
        bhakashalRefitAction,
        pilotingAction,
        ...VOYAGE_ACTIONS,
        changePropulsionOrdersAction,
        bhakashalSetWeatherAction,
        ...ENCOUNTER_ACTIONS,
        ...HUNTING_ACTIONS,
        ...STORES_ACTIONS,
        ...PASSAGE_ACTIONS,
        rollCrewAction,
        ...COMMAND_ACTIONS,
      ],
      processRules: {
        voyage: bhakashalVoyageRule,
        quarter: quarterRule,
        day: bhakashalDayRule,
        "storm-check": bhakashalStormCheckRule,
        "heavy-weather": heavyWeatherRule,
        "torn-sail": bhakashalTornSailRule,
        stint: teamStintRule,
        resting: teamRestingRule,
        "encounter-hour": encounterHourRule,
        sighting: bhakashalSightingRule,
        encounter: bhakashalEncounterRule,
        hunting: huntingRule,
        butchering: butcheringRule,
        salting: saltingRule,
        installing: installingGoralupeRule,
        fire: bhakashalFireRule,
        sinking: bhakashalSinkingRule,
        grappled: bhakashalGrappledRule,
        rammed: bhakashalRammedRule,
        coiling: coilingRule,
      },
      tables: TABLES,
      options: [
        WEATHER_CHANGES,
        STARVATION,
        encounters,
        lowStores,
        privation,
        landfall,
        repairs,
        odds,
      ],
      rollLabels: [
        "repair-check",
        "fire-check",
        "fire-save",
        "ram-save",
        "back-paddling",
        "cutting-the-ropes",
        "piloting",
        "fishing",
        "loyalty",
      ],
      update: { stage: "movement", run: updateShipState },
      hooks: { isInPort: (ship: Ship) => ship.inPort, getSightWeather, getRoutePoint },
    },
    { ...createGunneryModule(gunnery, missileTarget), actions: WEAPON_ACTIONS },
    createChaseModule(chaseHooks),
    { id: "grappling", actions: CONTACT_ACTIONS, rollLabels: STORM_PERILS },
    createBoardingModule(boardingHooks),
    createPrizesModule(prizeHooks),
    plunderModule,
    {
      id: "common",
      actions: [
        fileLogAction,
        ...design.actions,
        ...TIME_ACTIONS,
        ...CREW_ORDER_ACTIONS,
        // This book's crews have their own bonuses instead of a quality and proficiencies.
        ...UNRATED_MUSTER_ACTIONS,
        ...ENGAGEMENT_ACTIONS,
      ],
    },
    createTacticsModule(movementHooks),
    gmOverridesModule,
  ],
  spans: { round: ROUND, turn: TURN, hour: HOUR, quarter: QUARTER, day: DAY },
  hullLimits: HULL_LIMITS,
  countOccupants: countPeopleAboard,
  getWindForce: ({ ship }) => ship.sky?.gale,
  launch: createBhakashalShip,
  generateDetails: generateShipDetails,
  design,
  getStandardCrew: createBhakashalCrew,
  summarize: summarizeBhakashalShip,
  layout: getBhakashalLayout,
});
