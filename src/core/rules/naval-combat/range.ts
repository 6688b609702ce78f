import type { ShipView } from "../../engine/context.ts";
import { getChaseFeet } from "./range-bands.ts";
import { BOARDING, CHASE } from "./state.ts";
import { isLocked } from "./ship-links.ts";
import { getPoseGapFeet, getRelativePose } from "../common/geometry.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** Returns the gap in feet between two ships, from their positions or else from their chase. */
export function getRangeFeet(context: ShipView, other: ShipView): number | undefined {
  // Grappled or rammed ships are in contact, regardless of token positions.
  if (hasModule(context, BOARDING) && isLocked(context, other)) return 0;
  const pose = getRelativePose(context, other);
  if (pose) return getPoseGapFeet(context, pose);
  return hasModule(context, CHASE) && hasModule(other, CHASE)
    ? getChaseFeet(context, other)
    : undefined;
}
