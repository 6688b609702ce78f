/** The Bhakashal implementation of `MovementHooks`. */
import type { MovementHooks } from "../../rules/tactics/state.ts";
import { getRemainingHitPoints } from "./hull.ts";
import { getCurrentMph, INCHES_PER_MPH } from "./speed.ts";
import { getVesselType, type Ship } from "./state.ts";

/** House: a ship takes a round to reach full speed for each of these feet of length, or part. */
const FEET_PER_ROUND_OF_ACCELERATION = 25;

export const movementHooks: MovementHooks<Ship> = {
  getSpeedInches: (view) => INCHES_PER_MPH * getCurrentMph(view),
  getRoundsToFullSpeed: ({ ship }) =>
    Math.ceil(getVesselType(ship).outline.lengthFeet / FEET_PER_ROUND_OF_ACCELERATION),
  getHullLoss: (ship) => 1 - getRemainingHitPoints(ship) / ship.hull.max,
};
