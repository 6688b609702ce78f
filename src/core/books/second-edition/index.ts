/** A campaign wiki's ship rules for second-edition AD&D, after "Of Ships and the Sea". */
import type { Action } from "../../engine/action.ts";
import type { Book } from "../../engine/book.ts";
import { DAY, HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { createNavalCombatModule } from "../../rules/naval-combat/index.ts";
import {
  setActionSource,
  creditRuleSource,
  setModuleSource,
} from "../../rules/common/rule-source.ts";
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
import { checkHullBurn } from "../../rules/hull-damage/fire-risk.ts";
import { savesRule, SINKING_ACTIONS } from "../../rules/hull-damage/sinking.ts";
import { PATCH_TIME } from "../../rules/hull-damage/holes.ts";
import { createHullDamageModule } from "../../rules/hull-damage/index.ts";
import { HULL_LIMITS } from "../../rules/hull-damage/book-hooks.ts";
import { SEA_ACTIONS, SEA_TABLES, createVoyageModule } from "../../rules/voyage/index.ts";
import {
  CREW_EXPERIENCE,
  NAVIGATION_CHECKS,
  NAVIGATION_TOOLS,
  STARVATION,
  STOP_FOR,
} from "../../rules/voyage/options.ts";
import { DESIGN } from "./design.ts";
import { generateShipDetails } from "./generate.ts";
import { gunnery, missileTarget } from "./missile-damage.ts";
import { buildShipAction, constructionRule } from "./construction.ts";
import { DAMAGE_ACTIONS } from "./damage.ts";
import {
  FITTING_ACTIONS,
  handleRedesign,
  createSecondEditionShip,
  getVesselStats,
  createStandardCrew,
} from "./create-ship.ts";
import {
  founderingRule,
  FOUNDERING_ACTIONS,
  goingUnderRule,
  patchAttemptRule,
  applyDueSinking,
} from "./foundering.ts";
import { getLayout } from "./layout.ts";
import { sameEventRule } from "./damage-history.ts";
import { manoeuvreAction } from "./manoeuvre.ts";
import { HULL_PENALTIES } from "./penalties.ts";
import { ramAction } from "./ramming.ts";
import { repairAtSeaAction, seaRepairRule } from "./repair.ts";
import { voyageHooks, hullDamageHooks } from "./voyage-hooks.ts";
import {
  BOOK,
  type SecondEditionContext,
  SHARED_RULES_BOOK,
  type Ship,
  ShipSchema,
} from "./state.ts";
import { summarizeOutcome, summarizeShip } from "./summary.ts";
import { ARTILLERY_EFFECT, RAMMING, WIND } from "./tables.ts";
import { getVesselType, VESSEL_IDS } from "./vessels.ts";
import { YARD_ACTIONS, yardRepairRule } from "./shipyard-repair.ts";
import { defineBook } from "../../rules/define-book.ts";
import { createBoardingModule } from "../../rules/naval-combat/boarding-module.ts";
import { FIGHTER_BOARDING_HOOKS } from "../../rules/naval-combat/grappling.ts";
import { createPrizesModule } from "../../rules/prizes/index.ts";
import { createVoyagePrizeHooks } from "../../rules/prizes/voyage-hooks.ts";
import { createTradeModule } from "../../rules/trade/index.ts";
import { createTacticsModule } from "../../rules/tactics/index.ts";
import { movementHooks } from "./movement-hooks.ts";

/** Removes the `night` input: this book's daily distance covers the entire day. */
function removeNightInput(action: Action<Ship>): Action<Ship> {
  const { night, ...inputs } = action.inputs;
  if (!night) return action;
  return {
    ...action,
    inputs,
    resolve: (context, rawInputs) => action.resolve(context, { ...rawInputs, night: false }),
  };
}

const { rowers: _rowers, upkeep: _upkeep, ...STOPS } = STOP_FOR;

const design = DESIGN.createHooks(
  ({ vessel }: Ship) => getVesselType({ vessel, design: null }),
  getVesselStats,
  handleRedesign,
);

const updateSinking = creditRuleSource(SHARED_RULES_BOOK, applyDueSinking);
const hullDamageModule = setModuleSource(
  SHARED_RULES_BOOK,
  createHullDamageModule(hullDamageHooks),
);
const navalCombatModule = setModuleSource(
  SHARED_RULES_BOOK,
  createNavalCombatModule({
    catchFire: (context: SecondEditionContext) => checkHullBurn(context),
  }),
);
const boardingModule = setModuleSource(
  SHARED_RULES_BOOK,
  createBoardingModule<Ship>(FIGHTER_BOARDING_HOOKS),
);
const voyageModule = createVoyageModule(voyageHooks);

export const book: Book<Ship> = defineBook({
  id: BOOK,
  vessels: listVessels(
    VESSEL_IDS.map((vessel) => [vessel, getVesselType({ vessel, design: null })]),
    getVesselStats,
  ),
  schema: ShipSchema,
  modules: [
    {
      id: "tables-and-options",
      tables: [WIND, ARTILLERY_EFFECT, RAMMING],
      options: [HULL_PENALTIES, PATCH_TIME],
      rollLabels: ["seaworthiness", "patch-roll", "manoeuvre", "ramming", "artillery-effect"],
      update: { stage: "damage", run: updateSinking },
    },
    hullDamageModule,
    {
      id: "hull",
      actions: [
        ...DAMAGE_ACTIONS,
        repairAtSeaAction,
        ...YARD_ACTIONS,
        buildShipAction,
        ...FOUNDERING_ACTIONS,
        ...SINKING_ACTIONS,
        manoeuvreAction,
        ramAction,
        ...setActionSource<Ship>(SHARED_RULES_BOOK, [...COLLISION_ACTIONS, ...ARSON_ACTIONS]),
      ],
      processRules: {
        foundering: founderingRule,
        "patch-try": patchAttemptRule,
        "going-under": goingUnderRule,
        saves: savesRule,
        "same-event": sameEventRule,
        "sea-repair": seaRepairRule,
        "yard-repair": yardRepairRule,
        construction: constructionRule,
      },
    },
    setModuleSource<Ship, typeof voyageModule.processRules>(SHARED_RULES_BOOK, {
      ...voyageModule,
      actions: SEA_ACTIONS.map(removeNightInput),
      tables: SEA_TABLES.filter(({ id }) => id !== WIND.id),
      options: [
        NAVIGATION_CHECKS,
        STARVATION,
        NAVIGATION_TOOLS,
        CREW_EXPERIENCE,
        ...Object.values(STOPS),
      ],
    }),
    setModuleSource(SHARED_RULES_BOOK, createTradeModule<Ship>()),
    navalCombatModule,
    boardingModule,
    createPrizesModule<Ship>(createVoyagePrizeHooks(voyageHooks)),
    createGunneryModule(gunnery, missileTarget),
    hardpointsModule,
    {
      id: "common",
      actions: [
        fileLogAction,
        ...design.actions,
        ...FITTING_ACTIONS,
        ...TIME_ACTIONS,
        ...CREW_ORDER_ACTIONS,
        ...MUSTER_ACTIONS,
        ...ENGAGEMENT_ACTIONS,
      ],
      tables: [CREW_QUALITY],
    },
    createTacticsModule(movementHooks),
    gmOverridesModule,
  ],
  spans: { round: ROUND, turn: TURN, hour: HOUR, day: DAY },
  hullLimits: HULL_LIMITS,
  launch: createSecondEditionShip,
  generateDetails: generateShipDetails,
  design,
  getStandardCrew: createStandardCrew,
  summarize: summarizeShip,
  summarizeOutcome,
  layout: getLayout,
});
