/** "Oops, I'm at Sea", for first-edition AD&D. */
import type { Book } from "../../engine/book.ts";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { ENGAGEMENT_ACTIONS } from "../../rules/common/engagement.ts";
import { fileLogAction } from "../../rules/common/log-actions.ts";
import { MUSTER_ACTIONS } from "../../rules/common/muster.ts";
import { CREW_ORDER_ACTIONS } from "../../rules/common/crew-actions.ts";
import { gmOverridesModule } from "../../rules/common/gm-overrides.ts";
import { TIME_ACTIONS } from "../../rules/common/time-actions.ts";
import { listVessels } from "../../rules/common/vessels.ts";
import { CREW_QUALITY } from "../../rules/generator/generation-steps.ts";
import { createGunneryModule } from "../../rules/gunnery/index.ts";
import { hardpointsModule } from "../../rules/hardpoints/index.ts";
import { ARSON_ACTIONS } from "../../rules/hull-damage/arson.ts";
import { COLLISION_ACTIONS } from "../../rules/hull-damage/collision.ts";
import { savesRule, SINKING_ACTIONS } from "../../rules/hull-damage/sinking.ts";
import { HOLE_ACTIONS, PATCH_TIME } from "../../rules/hull-damage/holes.ts";
import { createHullDamageModule } from "../../rules/hull-damage/index.ts";
import { LEAK_ACTIONS } from "../../rules/hull-damage/leaks.ts";
import { HULL_LIMITS } from "../../rules/hull-damage/book-hooks.ts";
import { createVoyageModule } from "../../rules/voyage/index.ts";
import { STORM_PERILS, STORM_TABLES } from "../../rules/voyage/storm-tables.ts";
import { scaleStoresToDesign } from "../../rules/voyage/stores-capacity.ts";
import { DESIGN } from "./design.ts";
import { generateShipDetails, SHIP_QUALITY } from "./generate.ts";
import { capsizedRule, CAPSIZING_ACTIONS } from "./capsizing.ts";
import { setCrewTrainingAction } from "./crew-suitability.ts";
import { DOCKYARD_ACTIONS, ownRepairRule, yardRepairRule } from "./dockyard.ts";
import { rammingModule } from "./combat-module.ts";
import { FITTING_ACTIONS, createShip, createStandardCrew } from "./create-ship.ts";
import { gunnery, missileTarget } from "./gunnery-hooks.ts";
import { HULL_ACTIONS } from "./hull.ts";
import { getLayout } from "./layout.ts";
import { makeshiftRule, shoreUpAction, shoringRule } from "./makeshift-repair.ts";
import { MAST_ACTIONS, steppingRule } from "./masts.ts";
import { getVesselStats } from "./vessel-stats.ts";
import { buildingRaftRule, RAFT_ACTIONS } from "./rafts.ts";
import { stopWorkAction } from "./repair.ts";
import { rowersSpentRule, rowingRule, ROWING_ACTIONS } from "./rowing.ts";
import { scuttlingRule, SCUTTLING_ACTIONS } from "./scuttling.ts";
import { voyageHooks } from "./voyage-hooks.ts";
import { awashRule, finishSettling, settlingRule } from "./sinking.ts";
import { BOOK, type Ship, getVesselType, ShipSchema, type FirstEditionContext } from "./state.ts";
import { stormCheckRule, tornSailRule } from "./storms.ts";
import { summarizeOutcome, summarizeShip } from "./summary.ts";
import { upkeepRule, UPKEEP_ACTIONS } from "./upkeep.ts";
import { VESSELS } from "./vessels.ts";
import { defineBook } from "../../rules/define-book.ts";
import { migrateShip } from "./migrate-format-1.ts";
import { BOARDING_GEAR_ACTIONS } from "./boarding-gear.ts";
import { MONSTER_ACTIONS } from "./monsters.ts";
import { checkHullBurn } from "../../rules/hull-damage/fire-risk.ts";
import { createNavalCombatModule } from "../../rules/naval-combat/index.ts";
import { createBoardingModule } from "../../rules/naval-combat/boarding-module.ts";
import { FIGHTER_BOARDING_HOOKS } from "../../rules/naval-combat/grappling.ts";
import { createPrizesModule } from "../../rules/prizes/index.ts";
import { createVoyagePrizeHooks } from "../../rules/prizes/voyage-hooks.ts";
import { createTradeModule } from "../../rules/trade/index.ts";
import { createTacticsModule } from "../../rules/tactics/index.ts";
import { movementHooks } from "./movement-hooks.ts";

const design = DESIGN.createHooks(
  ({ vessel }: Ship) => VESSELS[vessel],
  getVesselStats,
  scaleStoresToDesign,
);

export const book: Book<Ship> = defineBook({
  id: BOOK,
  vessels: listVessels(Object.entries(VESSELS), getVesselStats),
  schema: ShipSchema,
  modules: [
    createHullDamageModule<Ship>({
      getRowerRequirement: (ship) => getVesselType(ship).oarsmen,
      onBurnedDown: finishSettling,
    }),
    {
      id: "hull",
      actions: [
        ...HOLE_ACTIONS,
        ...HULL_ACTIONS,
        ...LEAK_ACTIONS,
        ...COLLISION_ACTIONS,
        ...CAPSIZING_ACTIONS,
        ...SINKING_ACTIONS,
        ...ARSON_ACTIONS,
        ...SCUTTLING_ACTIONS,
      ],
      processRules: {
        settling: settlingRule,
        awash: awashRule,
        saves: savesRule,
        capsized: capsizedRule,
        scuttling: scuttlingRule,
        "torn-sail": tornSailRule,
        "storm-check": stormCheckRule,
      },
      tables: STORM_TABLES,
    },
    createVoyageModule(voyageHooks),
    createTradeModule<Ship>(),
    rammingModule,
    createNavalCombatModule({
      catchFire: (context: FirstEditionContext) => checkHullBurn(context),
    }),
    createBoardingModule<Ship>(FIGHTER_BOARDING_HOOKS),
    createPrizesModule<Ship>(createVoyagePrizeHooks(voyageHooks)),
    {
      id: "boarding-gear-and-monsters",
      actions: [...BOARDING_GEAR_ACTIONS, ...MONSTER_ACTIONS],
      rollLabels: ["ramming", "shearing", "hull-save"],
    },
    createGunneryModule(gunnery, missileTarget),
    hardpointsModule,
    {
      id: "rowing-and-repair",
      actions: [
        ...ROWING_ACTIONS,
        ...MAST_ACTIONS,
        shoreUpAction,
        ...DOCKYARD_ACTIONS,
        ...UPKEEP_ACTIONS,
        stopWorkAction,
        setCrewTrainingAction,
      ],
      processRules: {
        rowing: rowingRule,
        "rowers-spent": rowersSpentRule,
        stepping: steppingRule,
        shoring: shoringRule,
        makeshift: makeshiftRule,
        "yard-repair": yardRepairRule,
        "own-repair": ownRepairRule,
        upkeep: upkeepRule,
        "building-raft": buildingRaftRule,
      },
      options: [PATCH_TIME],
      rollLabels: ["shipwright", ...STORM_PERILS],
    },
    {
      id: "common",
      actions: [
        fileLogAction,
        ...design.actions,
        ...RAFT_ACTIONS,
        ...FITTING_ACTIONS,
        ...TIME_ACTIONS,
        ...CREW_ORDER_ACTIONS,
        ...MUSTER_ACTIONS,
        ...ENGAGEMENT_ACTIONS,
      ],
      tables: [SHIP_QUALITY, CREW_QUALITY],
    },
    createTacticsModule(movementHooks),
    gmOverridesModule,
  ],
  spans: { round: ROUND, turn: TURN, hour: HOUR, day: DAY },
  hullLimits: HULL_LIMITS,
  launch: createShip,
  generateDetails: generateShipDetails,
  design,
  getStandardCrew: createStandardCrew,
  summarize: summarizeShip,
  summarizeOutcome,
  layout: getLayout,
  migrate: migrateShip,
});
