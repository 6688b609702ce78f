/** A third ship between two others blocks a shot. Printed for hardpoints; house for the rest. */
import type { ShipView } from "../../engine/context.ts";
import { createForceableRefusal, createShipValue, type Refusal } from "../../engine/message.ts";
import type { RelativePoint } from "../../engine/position.ts";
import { getShipOutline } from "../common/geometry.ts";
import {
  createSceneHull,
  crossesHull,
  getDistanceFeet,
  translatePosition,
} from "../common/scene-geometry.ts";

const AMIDSHIPS: RelativePoint = { ahead: 0, starboard: 0 };

/** Returns a ship on the line from `deckPoint` to the centre of `target`. Boats are too low. */
export function findBlockingShip(
  view: ShipView,
  target: ShipView,
  deckPoint: RelativePoint = AMIDSHIPS,
): ShipView | undefined {
  const [position, to] = [view.position, target.position];
  if (!position || !to) return undefined;
  const onKeel = translatePosition(position, position.heading, deckPoint.ahead);
  const from = translatePosition(onKeel, position.heading + 90, deckPoint.starboard);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return view.findShipsNear(middle, getDistanceFeet(from, to) / 2).find((other) => {
    if (other.id === view.id || other.id === target.id || other.ship.sunk || !other.position)
      return false;
    const outline = getShipOutline(other);
    if (outline.form === "raft" || outline.form === "boat") return false;
    return crossesHull(from, to, createSceneHull(other.position, outline));
  });
}

export function checkLineOfFire(
  view: ShipView,
  target: ShipView,
  deckPoint?: RelativePoint,
): Refusal | undefined {
  const blocker = findBlockingShip(view, target, deckPoint);
  return blocker && createForceableRefusal("shot-blocked", createShipValue(blocker.id));
}
