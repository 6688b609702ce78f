/** The first-edition implementation of `MovementHooks`. */
import { getRemainingHull } from "../../rules/hull-damage/book-hooks.ts";
import type { MovementHooks } from "../../rules/tactics/state.ts";
import { getPaceForDrive } from "./speed.ts";
import { getVesselType, type Ship } from "./state.ts";

export const movementHooks: MovementHooks<Ship> = {
  getSpeedInches: (view) =>
    Math.max(getPaceForDrive(view, "sail").inches, getPaceForDrive(view, "oars").inches),
  getRoundsToFullSpeed: ({ ship }) => getVesselType(ship).roundsToGatherWay,
  getHullLoss: (ship) => 1 - getRemainingHull(ship) / ship.hull.max,
};
