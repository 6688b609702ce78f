/** Moves ships that are grappled together, or held together by a ram. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { Position } from "../../engine/position.ts";
import { isSteered } from "../../engine/tactics-state.ts";
import { getShipOutline } from "../common/geometry.ts";
import {
  createSceneHull,
  getSceneBearing,
  getSeparation,
  TIE_FEET,
  translatePosition,
} from "../common/scene-geometry.ts";
import { SHORT_FEET } from "../naval-combat/range-bands.ts";
import { findObstacles, getTopSpeedFeet } from "./handling.ts";
import { applyPosition } from "./movement.ts";
import { getLockedShips } from "./opponents.ts";
import { sweepHull } from "./sweep.ts";

/** Hulls within this distance are alongside, and are hauled no closer. */
const ALONGSIDE_FEET = 3;

interface Member {
  readonly context: ShipContext;
  readonly position: Position;
}

/** Returns the ships on the scene that are locked to `context`, directly or transitively. */
function getLockedGroup(context: ShipContext): Member[] {
  const group = new Set([context]);
  for (const member of group) {
    for (const { id } of getLockedShips(member)) {
      const other = member.getOtherShip(id);
      if (other?.position && !other.ship.sunk) group.add(other);
    }
  }
  return [...group].flatMap((member) =>
    member.position ? [{ context: member, position: member.position }] : [],
  );
}

/** Returns how far the ship can be translated, up to `maxFeet`, disregarding `ignored`. */
function getClearFeet(
  { context, position }: Member,
  bearing: number,
  maxFeet: number,
  ignored: readonly Member[],
): number {
  return sweepHull({
    outline: getShipOutline(context),
    lengthFeet: maxFeet,
    getPosition: (feet) => translatePosition(position, bearing, feet),
    obstacles: findObstacles(context, position, maxFeet + 1).filter(({ id }) =>
      ignored.every((member) => member.context.id !== id),
    ),
    bounds: context.bounds,
  }).feet;
}

/** Returns the bearing on which a steered ship is hauled towards the one ship that holds it. */
export function getHaulBearing(view: ShipView): number | undefined {
  const [other, ...others] = getLockedShips(view);
  if (!other?.position || others.length > 0 || !view.position || !isSteered(view.ship))
    return undefined;
  const { feet } = getSeparation(
    createSceneHull(view.position, getShipOutline(view)),
    createSceneHull(other.position, getShipOutline(other)),
  );
  return feet > ALONGSIDE_FEET ? getSceneBearing(view.position, other.position) : undefined;
}

/**
 * House: the group keeps its shape and moves with its slowest ship, whose book brings it to a stop.
 * A ship that is not yet alongside is then hauled in. Returns the ships of the group.
 */
export function moveLockedGroup(context: ShipContext): ShipContext[] {
  const group = getLockedGroup(context);
  let [speedFeet, heading] = [Infinity, 0];
  for (const { context: member, position } of group) {
    const memberFeet = Math.min(member.ship.tactics.speedFeet, getTopSpeedFeet(member));
    if (memberFeet < speedFeet - TIE_FEET) [speedFeet, heading] = [memberFeet, position.heading];
  }
  const feet = Math.min(...group.map((member) => getClearFeet(member, heading, speedFeet, group)));
  for (const { context: member, position } of group) {
    applyPosition(member, position, translatePosition(position, heading, feet));
    Object.assign(member.ship.tactics, { speedFeet: feet, turnSide: 0, leadFeet: 0 });
    member.ship.tactics.isBlocked = true;
  }
  for (const { context: member } of group) {
    const [bearing, { position }] = [getHaulBearing(member), member];
    if (bearing === undefined || !position) continue;
    const maxFeet = Math.max(0, SHORT_FEET - feet);
    const hauledFeet = getClearFeet({ context: member, position }, bearing, maxFeet, []);
    applyPosition(member, position, translatePosition(position, bearing, hauledFeet));
  }
  return group.map((member) => member.context);
}
