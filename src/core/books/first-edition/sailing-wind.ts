/** The wind's effect on speed, including the text's two optional rules. */
import { isOptionEnabled } from "../../engine/rule-options.ts";
import { POINTS_OF_SAIL, WIND_SPEED } from "../../rules/voyage/options.ts";
import { getDegreesOffWind } from "../../rules/voyage/points-of-sail.ts";
import type { SpeedFactors } from "../../rules/voyage/speed-factors.ts";
import { getWeather } from "../../rules/voyage/shared-wind.ts";
import { isStorm } from "../../rules/voyage/wind.ts";
import { type ProcessState, getVesselType, type FirstEditionView } from "./state.ts";

const MIN_MPH_TO_SAIL = 5;

/** −1 inch for each full 10 mph under 20, and +2 inches for each full 10 mph over 30. */
function getWindAdjustmentInches(mph: number): number {
  return mph < 20 ? -Math.floor((20 - mph) / 10) : 2 * Math.floor(Math.max(0, mph - 30) / 10);
}

function applyWindUnderSail(
  context: FirstEditionView,
  { force, from, mph }: ProcessState<"weather">,
  speed: SpeedFactors,
): void {
  const { normal, maximum } = getVesselType(context.ship).sail;
  if (force === "calm") return speed.times(force, 0, "reconstructed");
  if (isOptionEnabled(context, WIND_SPEED) && mph < MIN_MPH_TO_SAIL)
    return speed.times("too-little-wind", 0);
  // A ship with no heading is assumed to run before the wind.
  const angle = isOptionEnabled(context, POINTS_OF_SAIL)
    ? (getDegreesOffWind(context, from) ?? 180)
    : undefined;
  if (angle !== undefined && angle < 90) {
    return speed.times("into-the-wind", Math.max(1, normal - 3 * Math.floor(mph / 10)) / normal);
  }
  const abeam = angle === 90;
  const inches = abeam || (angle === undefined && force === "strong-breeze") ? maximum : normal;
  const adjusted =
    abeam || isOptionEnabled(context, WIND_SPEED) ? inches + getWindAdjustmentInches(mph) : inches;
  if (abeam) speed.times("wind-abeam", inches / normal);
  else speed.times(force, inches / normal, "reconstructed");
  speed.times("wind-mph", adjusted / inches);
}

export function applyWindFactors(
  context: FirstEditionView,
  drive: "sail" | "oars",
  speed: SpeedFactors,
): void {
  const weather = getWeather(context.ship);
  if (!weather) return;
  const { force } = weather;
  if (isStorm(force)) return speed.times(force, 0, "house");
  const isStrongWind = force === "strong-breeze" || force === "gale";
  if (isStrongWind && context.ship.vessel === "rowboat") return speed.times(force, 1 / 2, "house");
  if (drive === "sail") applyWindUnderSail(context, weather, speed);
}
