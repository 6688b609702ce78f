import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { getFeetPerGridSpace } from "../../documents/tokens/units.ts";
import { localize } from "../../platform/localization.ts";

/** Formats `feet` in the units of the viewed scene, or in feet if it has no known scale. */
export function formatSceneDistance(feet: number): string {
  const scene = getViewedScene();
  const feetPerSpace = scene && getFeetPerGridSpace(scene);
  if (!scene || !feetPerSpace) return localize("scene.feet", { amount: Math.round(feet) });
  const amount = (feet * scene.grid.distance) / feetPerSpace;
  const roundedAmount = amount < 10 ? amount : Math.round(amount);
  return localize("scene.distance", { amount: roundedAmount, units: scene.grid.units });
}
