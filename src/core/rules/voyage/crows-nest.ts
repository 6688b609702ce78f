/** The crow's nest, and how far a lookout sees with or without one. */
import type { ShipView } from "../../engine/context.ts";
import { getShipOutline } from "../common/geometry.ts";
import { getVisibilityMiles } from "./visibility.ts";

/** The horizon of a person standing on deck. */
export const DECK_HORIZON_MILES = 3;
const CLEAR_DAY_MILES = 9;
const LAND_MILES = 24;

function countStandingMasts(view: ShipView): number {
  const ship: { vessel: string; mastUnstepped?: boolean; rig?: { mastsLost: number } } = view.ship;
  return ship.mastUnstepped ? 0 : getShipOutline(view).masts - (ship.rig?.mastsLost ?? 0);
}

/** House: every vessel larger than a boat has one, while a mast stands. */
export function hasCrowsNest(view: ShipView): boolean {
  const { form } = getShipOutline(view);
  return form !== "raft" && form !== "boat" && countStandingMasts(view) > 0;
}

/** How far the lookout can see another ship. */
export function getLookoutMiles(view: ShipView): number {
  return Math.min(getVisibilityMiles(view), hasCrowsNest(view) ? Infinity : DECK_HORIZON_MILES);
}

/** How far land is visible, which depends on the weather and not on the lookout's height. */
export function getLandSightMiles(view: ShipView): number {
  const weatherMiles = getVisibilityMiles(view);
  return weatherMiles < CLEAR_DAY_MILES ? weatherMiles : LAND_MILES;
}
