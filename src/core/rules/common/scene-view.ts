/** Views of a ship on the scene. */
import type { ShipView } from "../../engine/context.ts";
import type { Position } from "../../engine/position.ts";
import { isSteered } from "../../engine/tactics-state.ts";
import { FEET_PER_INCH } from "./scene-geometry.ts";

/** Returns a view of the ship at another position. It has no engaged ships. */
export function createViewAt<Ship extends ShipView["ship"]>(
  view: ShipView<Ship>,
  position: Position | undefined,
  sailingHeading?: number,
): ShipView<Ship> {
  const { id, ship, crew, book, rules, bounds } = view;
  return {
    id,
    ship,
    crew,
    book,
    rules,
    bounds,
    position,
    sailingHeading,
    engagedShips: [],
    getOtherShip: (otherId) => view.getOtherShip(otherId),
    findShipsNear: (point, feet) => view.findShipsNear(point, feet),
  };
}

/** Returns the actual speed in game inches of a ship that is steered on the scene. */
export function getSceneSpeedInches(view: ShipView): number | undefined {
  if (!isSteered(view.ship) || !view.position) return undefined;
  return view.ship.tactics.speedFeet / FEET_PER_INCH;
}
