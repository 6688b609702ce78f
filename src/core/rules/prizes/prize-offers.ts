/** The row that offers a surrendered ship to each ship that was fighting it. */
import { HOUSE } from "../../engine/event-options.ts";
import { createMessage, createShipValue } from "../../engine/message.ts";
import { filterProcesses, findProcess } from "../../engine/process.ts";
import { getAllegiance } from "../../engine/tactics-state.ts";
import { hasCombatLink } from "../common/combat-link.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { createTargetedSteps, findShipLink, isLocked } from "../naval-combat/ship-links.ts";
import {
  findPrizeShip,
  type PrizeContext,
  type PrizeProcessRule,
  type PrizeView,
} from "./state.ts";

export const prizeOfferRule: PrizeProcessRule<"prize-offer"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, offer) => context.endProcesses(offer),
  getStatus: (view, { prizeId }) => ({
    text: createMessage("prize-offer", createShipValue(prizeId)),
    steps: createTargetedSteps(
      prizeId,
      "take-prize",
      ...(isLocked(view, { id: prizeId }) ? ["transfer"] : []),
    ),
    ...HOUSE,
  }),
};

function isVictorOver(victor: PrizeView, beaten: PrizeView): boolean {
  if (beaten.ship.colours !== "struck" || victor.ship.colours === "struck") return false;
  if (beaten.ship.sunk || victor.ship.sunk) return false;
  if (findProcess(beaten.ship, "prize")?.captorId === victor.id) return false;
  if (isLocked(victor, beaten)) return true;
  const allegiance = getAllegiance(victor.ship);
  if (allegiance !== "neutral" && allegiance === getAllegiance(beaten.ship)) return false;
  return findShipLink(victor, "chase", beaten)?.seen ?? hasCombatLink(victor, beaten.id);
}

/** Starts and ends the offers between this ship and each ship that is engaged with it. */
export function updatePrizeOffers(context: PrizeContext): void {
  const { ship } = context;
  const offers = filterProcesses(ship, "prize-offer");
  context.endProcesses(...offers.filter(({ prizeId }) => !ship.engaged.includes(prizeId)));
  for (const id of ship.engaged) {
    const other = findPrizeShip(context, id);
    if (!other) continue;
    for (const [victor, beaten] of getOrderedPairs(context, other)) {
      const offer = filterProcesses(victor.ship, "prize-offer").find(
        ({ prizeId }) => prizeId === beaten.id,
      );
      if (!isVictorOver(victor, beaten)) victor.endProcesses(offer);
      else if (!offer) victor.startProcess("prize-offer", 0, { prizeId: beaten.id });
    }
  }
}
