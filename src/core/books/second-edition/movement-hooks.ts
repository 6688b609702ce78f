/** The second-edition implementation of `MovementHooks`. */
import { getRemainingHull } from "../../rules/hull-damage/book-hooks.ts";
import type { MovementHooks } from "../../rules/tactics/state.ts";
import { rollManoeuvre } from "./manoeuvre.ts";
import { getPace } from "./movement.ts";
import type { Ship } from "./state.ts";
import { voyageHooks } from "./voyage-hooks.ts";

export const movementHooks: MovementHooks<Ship> = {
  getSpeedInches: (view) => getPace(view, "best").move,
  getRoundsToFullSpeed: ({ ship }) => voyageHooks.getAccelerationRounds(ship),
  getHullLoss: (ship) => 1 - getRemainingHull(ship) / ship.hull.max,
  rollManoeuvre,
};
