/** The process and the book hooks of scene movement. The ship's fields are in `ship.tactics`. */
import * as v from "valibot";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { type Process, processFields } from "../../engine/process.ts";
import type { ModuleKey } from "../../engine/rule-module.ts";
import type { ShipBase } from "../../engine/ship.ts";

export const SceneRoundSchema = v.strictObject({
  kind: v.literal("scene-round"),
  ...processFields,
});

export interface TacticsShip extends ShipBase {
  processes: readonly (v.InferOutput<typeof SceneRoundSchema> | Process)[];
}

export interface MovementHooks<Ship extends ShipBase = ShipBase> {
  /** Returns the speed in game inches on `view.sailingHeading`, with wind, damage and crew. */
  getSpeedInches(view: ShipView<Ship>): number;
  getRoundsToFullSpeed(view: ShipView<Ship>): number;
  /** Returns the fraction of the hull that is lost, from 0 to 1. */
  getHullLoss(ship: Ship): number;
  /** Rolls the book's manoeuvre dice. Returns `undefined` if the ship loses without a roll. */
  rollManoeuvre?(context: ShipContext<Ship>): number | undefined;
}

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    readonly movement?: MovementHooks<Ship>;
  }
}

export const TACTICS: ModuleKey<ShipBase> = { id: "tactics" };
