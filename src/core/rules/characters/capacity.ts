/** How many people a vessel of any book can carry. */
import { createForceableRefusal, type Refusal } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { countAboard, countFit, ROLES } from "../../engine/crew.ts";
import { getShipOutline } from "../common/geometry.ts";
import { countPeopleToFeed } from "./character-queries.ts";

/** The deck area (length × beam) and cargo capacity that one person without a berth uses. House. */
const SQUARE_FEET_PER_PERSON = 20;
const COINS_PER_PERSON = 2000;

/** People who flee from another ship bring no baggage, so only the deck limits them. */
type Limit = "deck-and-weight" | "deck-only";

export interface Occupancy {
  /** Crew, passengers and characters. */
  occupantCount: number;
  maxOccupants: number;
}

/** Returns the vessel's berths plus the people that `limit` allows. */
function getMaxOccupants(view: ShipView, limit: Limit): number {
  const { book, ship } = view;
  const { lengthFeet, beamFeet } = getShipOutline(view);
  const register = book.voyage?.getRegister(ship);
  const berthCount = register?.berths ?? countFit(book.getStandardCrew(ship), ROLES);
  const limitByArea = (lengthFeet * beamFeet) / SQUARE_FEET_PER_PERSON;
  const limitByWeight =
    register && limit === "deck-and-weight" ? register.coins / COINS_PER_PERSON : Infinity;
  return berthCount + Math.floor(Math.min(limitByArea, limitByWeight));
}

export function getOccupancy(view: ShipView, limit: Limit = "deck-and-weight"): Occupancy {
  const occupantCount = view.book.countOccupants?.(view) ?? countPeopleToFeed(view);
  return { occupantCount, maxOccupants: getMaxOccupants(view, limit) };
}

export function getFreeCapacity(view: ShipView, limit?: Limit): number {
  const { occupantCount, maxOccupants } = getOccupancy(view, limit);
  return view.ship.sunk ? 0 : Math.max(0, maxOccupants - occupantCount);
}

/** Returns a forceable refusal if `addedCount` more people exceed the capacity of `view`'s ship. */
export function checkCapacity(
  view: ShipView,
  addedCount: number,
  limit?: Limit,
): Refusal | undefined {
  if (addedCount <= getFreeCapacity(view, limit)) return undefined;
  return createForceableRefusal("over-capacity", {
    other: { ship: view.id },
    addedCount,
    ...getOccupancy(view, limit),
  });
}

/** Returns the fit and wounded crew who have not abandoned the ship. */
export function countCrewAboard({ ship, crew }: ShipView): number {
  return ship.abandoned ? 0 : countAboard(crew, ROLES);
}
