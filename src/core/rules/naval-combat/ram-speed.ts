import { createForceableRefusal, type Refusal } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { getSceneSpeedInches } from "../common/scene-view.ts";

/** First-edition's figure for a collision. */
const MIN_RAM_SPEED_PERCENT = 75;

/** Refuses a ram below three quarters of `normalRowedSpeed`. Both speeds are in the same unit. */
export function checkRamSpeed(speed: number, normalRowedSpeed: number): Refusal | undefined {
  if (normalRowedSpeed === 0) return undefined;
  const percent = Math.round((100 * speed) / normalRowedSpeed);
  if (percent >= MIN_RAM_SPEED_PERCENT) return undefined;
  return createForceableRefusal("too-slow-to-ram", { percent, required: MIN_RAM_SPEED_PERCENT });
}

/** Applies `checkRamSpeed` to the actual speed of a ship that is steered on a scene. */
export function checkSceneRamSpeed(view: ShipView, normalInches: number): Refusal | undefined {
  const inches = getSceneSpeedInches(view);
  return inches === undefined ? undefined : checkRamSpeed(inches, normalInches);
}
