/** Moves the ships that a ship on the scene has in tow. House. */
import type { ShipContext } from "../../engine/context.ts";
import { getShipOutline, normalizeBearing } from "../common/geometry.ts";
import {
  getDistanceFeet,
  getSceneBearing,
  getSignedTurn,
  RADIAN,
  TIE_FEET,
  translatePosition,
} from "../common/scene-geometry.ts";
import { findObstacles } from "./handling.ts";
import { applyPosition } from "./movement.ts";
import { getLockedShips } from "./opponents.ts";
import { sweepHull } from "./sweep.ts";
import { getMaxTurnDegrees } from "./track.ts";

/** The gap between the tower's stern and the towed ship's bow. */
const TOWLINE_FEET = 50;

/** Returns the ships in tow that are on the scene. One that is grappled or rammed does not follow. */
export function getTowedShips(tower: ShipContext): ShipContext[] {
  return (tower.book.getTowedIds?.(tower.ship) ?? []).flatMap((id) => {
    const towed = tower.getOtherShip(id);
    return towed?.position && !towed.ship.sunk && getLockedShips(towed).length === 0 ? [towed] : [];
  });
}

/**
 * Turns `towed` towards `tower` and takes up the slack. It gains at most one towline's length on
 * the tower in a round, and is pushed round any hull in its way.
 */
export function moveTowedShip(tower: ShipContext, towed: ShipContext): void {
  const [goal, start, outline] = [tower.position, towed.position, getShipOutline(towed)];
  Object.assign(towed.ship.tactics, { helm: null, speedFeet: 0, turnSide: 0, leadFeet: 0 });
  if (!goal || !start) return;
  const stationFeet = (getShipOutline(tower).lengthFeet + outline.lengthFeet) / 2 + TOWLINE_FEET;
  const excessFeet = getDistanceFeet(start, goal) - stationFeet;
  if (excessFeet <= TIE_FEET) return;
  const feet = Math.min(excessFeet, tower.ship.tactics.speedFeet + TOWLINE_FEET);
  const [bearing, maxDegrees] = [getSceneBearing(start, goal), getMaxTurnDegrees(outline)];
  const degrees = Math.max(
    -maxDegrees,
    Math.min(maxDegrees, getSignedTurn(start.heading, bearing)),
  );
  // The path's parameter is an upper bound of the distance that the bow travels.
  const lengthFeet = feet + (Math.abs(degrees) * RADIAN * outline.lengthFeet) / 2;
  const { end } = sweepHull({
    outline,
    lengthFeet,
    getPosition: (pathFeet) => ({
      ...translatePosition(start, bearing, (feet * pathFeet) / lengthFeet),
      heading: normalizeBearing(start.heading + (degrees * pathFeet) / lengthFeet),
    }),
    obstacles: findObstacles(towed, start, lengthFeet + outline.lengthFeet),
    bounds: towed.bounds,
    slidesAlong: () => true,
  });
  applyPosition(towed, start, end);
}
