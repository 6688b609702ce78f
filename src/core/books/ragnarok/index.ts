/** "Ragnarok: Age of Wolves: Ships and the Sea". */
import type { Book } from "../../engine/book.ts";
import { fileLogAction } from "../../rules/common/log-actions.ts";
import { UNRATED_MUSTER_ACTIONS } from "../../rules/common/muster.ts";
import { CREW_ORDER_ACTIONS } from "../../rules/common/crew-actions.ts";
import { TIME_ACTIONS } from "../../rules/common/time-actions.ts";
import { listVessels } from "../../rules/common/vessels.ts";
import { DESIGN } from "./design.ts";
import { generateShipDetails } from "./generate.ts";
import { createBattleView } from "./battle-view.ts";
import { CREW_ACTIONS } from "./casualties.ts";
import { clashAction } from "./clash.ts";
import { CONTACT_ACTIONS } from "./avert-and-lock.ts";
import { CALAMITY } from "./end-phase.ts";
import { HULL_ACTIONS, HULL_LIMITS } from "./hull.ts";
import { getRagnarokLayout } from "./layout.ts";
import { MOVEMENT_ACTIONS } from "./movement.ts";
import { readyDieAction } from "./seafaring.ts";
import { BOOK, createRagnarokShip, type Ship, createRagnarokCrew, ShipSchema } from "./state.ts";
import { summarizeRagnarokShip } from "./summary.ts";
import { TURN_ACTIONS } from "./turns.ts";
import { getVesselStats, VESSELS } from "./vessels.ts";
import { VICTORY_ACTIONS } from "./victory.ts";
import { WIND_ACTIONS } from "./wind-and-wave.ts";
import { HEADINGS, NO_WIND, WIND_POWER } from "./wind.ts";
import { defineBook } from "../../rules/define-book.ts";

const design = DESIGN.createHooks(({ vessel }: Ship) => VESSELS[vessel], getVesselStats);

/**
 * There is no `missileTarget`: the text gives no engine damage, so the GM is prompted for a hit's
 * effect.
 */
export const book: Book<Ship> = defineBook({
  id: BOOK,
  vessels: listVessels(Object.entries(VESSELS), getVesselStats),
  schema: ShipSchema,
  modules: [
    {
      id: "ragnarok",
      tables: [WIND_POWER, CALAMITY],
      options: [HEADINGS, NO_WIND],
      actions: [
        ...MOVEMENT_ACTIONS,
        ...WIND_ACTIONS,
        ...TURN_ACTIONS,
        clashAction,
        ...CONTACT_ACTIONS,
        ...CREW_ACTIONS,
        readyDieAction,
        ...VICTORY_ACTIONS,
        ...HULL_ACTIONS,
        fileLogAction,
        ...design.actions,
        ...TIME_ACTIONS,
        ...CREW_ORDER_ACTIONS.filter(({ id }) => id !== "assign"),
        ...UNRATED_MUSTER_ACTIONS,
      ],
    },
  ],
  // A turn has no length, and ends only by its End Phase.
  spans: {},
  hullLimits: HULL_LIMITS,
  getWindForce: ({ ship }) => ship.battle?.wind?.power,
  launch: createRagnarokShip,
  generateDetails: generateShipDetails,
  design,
  getStandardCrew: createRagnarokCrew,
  summarize: summarizeRagnarokShip,
  layout: getRagnarokLayout,
  battle: createBattleView,
  hasSurrendered: (ship) => ship.surrendered,
  getLockedShipIds: (ship) => ship.locked,
  copyPublicState(standIn, ship) {
    if (!ship.battle) return;
    standIn.battle = ship.battle;
    standIn.surrendered = ship.surrendered;
    standIn.orders.side = ship.orders.side;
  },
});
