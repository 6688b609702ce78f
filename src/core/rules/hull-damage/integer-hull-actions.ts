/** The "damage" and "restore" actions for a hull that is stored in integer points. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { MAX_HULL_POINTS } from "./book-hooks.ts";
import type { ShipBase } from "../../engine/ship.ts";

interface IntegerHullShip extends ShipBase {
  hull: { lost: number };
}

export function createIntegerDamageAction<Ship extends IntegerHullShip>(
  applyDamage: (context: ShipContext<Ship>, points: number) => void,
): Action<Ship> {
  return createActionFactory<Ship>()({
    id: "damage",
    quickSlots: { port: 4, sea: 4, fight: 4, sinking: 4 },
    group: "strike",
    inlineInput: "points",
    inputs: { points: defineIntegerInput(0, MAX_HULL_POINTS, 1) },
    resolve: (context, { points }) => applyDamage(context, points),
  });
}

/** `onRestored` lets the book update its state after the points are restored. */
export function createIntegerRestoreAction<Ship extends IntegerHullShip>(
  onRestored?: (context: ShipContext<Ship>) => void,
): Action<Ship> {
  return createActionFactory<Ship>()({
    id: "restore",
    group: "repair",
    inlineInput: "points",
    gmOnly: true,
    inputs: { points: defineIntegerInput(1, MAX_HULL_POINTS, 1) },
    checkPreconditions: ({ ship }) =>
      ship.hull.lost === 0 ? createRefusal("hull-sound") : undefined,
    resolve(context, { points: requested }) {
      const points = Math.min(requested, context.ship.hull.lost);
      context.ship.hull.lost -= points;
      onRestored?.(context);
      context.emitEvent("hull-restored", { points });
    },
  });
}
