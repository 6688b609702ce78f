import { getCurrentLeg } from "./voyage-progress.ts";
import type { RoutedShip } from "./state.ts";
import { getCompassBearing, type CompassPoint } from "./wind.ts";
import type { ShipView } from "../../engine/context.ts";
import { getAngleBetween } from "../common/geometry.ts";

/**
 * Returns the degrees between the heading and the wind direction `from`, to the nearest 45. The
 * heading is `view.sailingHeading` or else the leg's, if it has one.
 */
export function getDegreesOffWind(
  { ship, sailingHeading }: ShipView<RoutedShip>,
  from: CompassPoint,
): number | undefined {
  if (sailingHeading !== undefined)
    return 45 * Math.round(getAngleBetween(sailingHeading, getCompassBearing(from)) / 45);
  const heading = getCurrentLeg(ship)?.heading ?? "none";
  if (heading === "none") return undefined;
  const turn = Math.abs(getCompassBearing(heading) - getCompassBearing(from));
  return Math.min(turn, 360 - turn);
}
