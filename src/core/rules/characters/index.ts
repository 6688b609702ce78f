/** Rules for characters aboard and overboard, which are added to every book. */
import type { Action } from "../../engine/action.ts";
import { floatAction, floatingBodyRule } from "./floating.ts";
import { OVERBOARD_ACTIONS } from "./swimming-actions.ts";
import { SWIMMING_RULES } from "./swimming-rules.ts";
import { UNDERWATER_ACTIONS } from "./underwater.ts";
import { updateSeaState, WATER_ACTIONS } from "./water-conditions.ts";
import { ANSWER_ACTIONS, characterPromptRule } from "./prompt-actions.ts";
import { EMBARKATION_ACTIONS } from "./embarkation.ts";
import { BOAT_SEAT_ACTIONS, updateBoatSeats } from "./boat-seats.ts";
import { BOAT_ACTIONS, shipsBoatRule } from "./boats.ts";
import { suspendForDeletedCharacters } from "./deleted-characters.ts";
import { escapeRouteRule, updateEscapeRoutes, STEP_ACROSS_ACTIONS } from "./step-across.ts";
import type { RuleModule } from "../../engine/rule-module.ts";
import type { ShipView } from "../../engine/context.ts";
import type { ShipBase } from "../../engine/ship.ts";

export const PARTY_ACTIONS: readonly Action[] = [
  ...EMBARKATION_ACTIONS,
  ...ANSWER_ACTIONS,
  ...BOAT_ACTIONS,
  ...BOAT_SEAT_ACTIONS,
  ...STEP_ACROSS_ACTIONS,
  ...OVERBOARD_ACTIONS,
  floatAction,
  ...WATER_ACTIONS,
  ...UNDERWATER_ACTIONS,
];

export const charactersModule: RuleModule = {
  id: "characters",
  actions: PARTY_ACTIONS,
  processRules: {
    ...suspendForDeletedCharacters({
      ...SWIMMING_RULES,
      call: characterPromptRule,
      "floating-body": floatingBodyRule,
    }),
    "ships-boat": shipsBoatRule,
    "escape-route": escapeRouteRule,
  },
  update: {
    stage: "characters",
    run(context) {
      if (!context.ship.sunk) updateSeaState(context);
      else updateEscapeRoutes(context);
      if (context.ship.party.length > 0) updateBoatSeats(context);
    },
  },
};

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    /** Returns the wind force that sets the sea state for swimmers, if the book has its own weather. */
    getWindForce?(context: ShipView<Ship>): string | undefined;
    countPrisoners?(ship: Ship): number;
    /** Everyone aboard, for a book that carries people who are not crew, characters or cargo. */
    countOccupants?(view: ShipView<Ship>): number;
    /** Returns the ids of the ships that are fastened to `ship` without a `grappled` process. */
    getLockedShipIds?(ship: Ship): readonly string[];
  }
}
