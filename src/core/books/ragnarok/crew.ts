/** Skipper, steersman and oarsmen. */
import { countFit } from "../../engine/crew.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import type { RagnarokView } from "./state.ts";

/** Returns the size of the prize crew, or of the ship's own crew minus those aboard prizes. */
export function countLongshipHands(context: RagnarokView): number {
  const { prize, lent, sunk } = context.ship;
  return sunk ? 0 : (prize?.hands ?? Math.max(0, countHandsAboard(context) - lent));
}

export function hasSkipper({ ship, crew }: RagnarokView): boolean {
  return !ship.prize && !ship.abandoned && crew.muster.captain.fit > 0;
}

export function hasWyrd(context: RagnarokView): boolean {
  return hasSkipper(context) && context.ship.orders.named;
}

export function getSkipperRank(context: RagnarokView): number {
  return hasSkipper(context) ? context.ship.orders.rank : 0;
}

export function countSteersmen(context: RagnarokView): number {
  return Number(context.ship.orders.steered && countLongshipHands(context) > 0);
}

export function isRudderless(context: RagnarokView): boolean {
  return context.ship.rudderLost || countSteersmen(context) === 0;
}

/** Under standing orders, anyone aboard takes an empty oar. */
export function countOarsmen(context: RagnarokView): number {
  const { oars, orders, damageControl, prize } = context.ship;
  const willing = damageControl || prize ? oars : countFit(context.crew, ["rowers"]);
  return Math.max(
    0,
    Math.min(oars, willing, countLongshipHands(context) - countSteersmen(context) - orders.offOars),
  );
}
