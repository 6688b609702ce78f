import type { Refusal } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { getMinHitFace, aimEngine, checkShot, checkReady } from "./aiming.ts";
import { canShoot } from "./engine-type.ts";
import { getGunneryHooks } from "./book-hooks.ts";
import { checkCanRepair, checkCanTrain } from "./engine-actions.ts";
import { findEngine, getEngineWork } from "./engine-crew.ts";
import { GUNNERY } from "./state.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** A preview of a shot with the engine's default settings. It contains no hidden information. */
export interface ShotPreview {
  reason?: Refusal | undefined;
  /** The lowest face of the d20 that would hit. */
  hitsOn?: number | undefined;
  isOut?: boolean;
  mayRepair?: boolean;
  /** The target is outside the arc, and the engine can be trained. */
  mayTrain?: boolean;
}

export function getShotPreview(
  context: ShipView,
  number: number,
  other: ShipView | undefined,
): ShotPreview {
  if (!hasModule(context, GUNNERY)) return {};
  const engine = findEngine(context.ship, number);
  if (!engine) return {};
  const shot = other && aimEngine(context, other, engine);
  const isTraining = getEngineWork(context.ship, engine, "training").length > 0;
  return {
    reason: shot ? checkShot(shot) : checkReady(context, engine, engine.pitch),
    hitsOn: shot && getMinHitFace(shot),
    isOut: !canShoot(engine) || context.ship.sunk || getGunneryHooks(context).isWreck(context.ship),
    mayRepair: !checkCanRepair(context, engine),
    mayTrain: shot?.bears === false && !isTraining && !checkCanTrain(context, engine),
  };
}
