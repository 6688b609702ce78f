/** Hull accessors and hooks for these rules. Damage thresholds belong to the ship's book. */
import { type NumberInput, defineIntegerInput } from "../../engine/inputs.ts";
import type { ShipContext } from "../../engine/context.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import type { HullDamageContext, Ship } from "./state.ts";

/** The hooks that a book implements, in addition to `damageHull` and `breakUp` of its `VoyageHooks`. */
export interface HullDamageHooks<Own extends ShipBase = ShipBase> {
  /** The role that rows and the count needed for full speed, if the ship has banks of oars. */
  getRowerRequirement(
    ship: Own,
  ): { readonly role: "rowers" | "sailors"; readonly needed: number } | undefined;
  /** Called after a fire reduces the hull to zero. */
  onBurnedDown?(context: ShipContext<Own>): void;
}

export const MAX_HULL_POINTS = 10_000;
export const HULL_LIMITS: NumberInput = defineIntegerInput(1, MAX_HULL_POINTS, null);

export function isWrecked({ hull }: Ship): boolean {
  return hull.lostTenths >= 10 * hull.max;
}

export function getRemainingHull({ hull }: Ship): number {
  return (10 * hull.max - hull.lostTenths) / 10;
}

/** Emits an event of `kind` and applies `points` of hull damage. */
export function applyDamageWithEvent(
  context: HullDamageContext,
  kind: string,
  points: number,
  options?: EventOptions,
): void {
  context.emitEvent(kind, { points }, options);
  getVoyageHooks(context).damageHull(context, points);
}

declare module "../../engine/book.ts" {
  // oxlint-disable-next-line no-shadow -- An augmentation must repeat the type parameter name.
  interface BookHooks<Ship extends ShipBase> {
    readonly hullDamage?: HullDamageHooks<Ship>;
  }
}
