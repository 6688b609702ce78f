/** The effect of wind on sailing speed. */
import { getDegreesOffWind } from "../../rules/voyage/points-of-sail.ts";
import type { SpeedFactors } from "../../rules/voyage/speed-factors.ts";
import { getWeather } from "../../rules/voyage/shared-wind.ts";
import { isStorm } from "../../rules/voyage/wind.ts";
import type { SecondEditionView } from "./state.ts";
import type { Drive } from "./vessel-type.ts";

const POINTS = ["into-the-wind", "across-the-wind", "with-the-wind"] as const;
/** Thirds of the movement for each of `POINTS`. Reconstructed, except the gale row, which is house. */
const THIRDS = {
  "light-breeze": [2, 3, 4],
  "moderate-breeze": [1, 4, 5],
  "strong-breeze": [0, 5, 6],
  gale: [0, 5, 6],
} as const;

export function applyWindFactor(view: SecondEditionView, drive: Drive, speed: SpeedFactors): void {
  const weather = getWeather(view.ship);
  if (!weather) return;
  const { force, from } = weather;
  if (isStorm(force)) return speed.times(force, 0, "house");
  if (drive === "oars") return;
  if (force === "calm") return speed.times(force, 0, "reconstructed");
  // House: on a leg with no heading, the ship sails across the wind.
  const angle = getDegreesOffWind(view, from) ?? 90;
  const point = angle < 90 ? 0 : angle > 90 ? 2 : 1;
  speed.times(
    POINTS[point],
    THIRDS[force][point] / 3,
    force === "gale" ? "house" : "reconstructed",
  );
}
