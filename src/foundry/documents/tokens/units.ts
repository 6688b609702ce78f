/** What a scene's grid measures. Its units are free text. */
import { MODULE } from "../../platform/ids.ts";
import { findLengthUnit, LENGTH_UNITS, type LengthUnit } from "../../platform/length-units.ts";

export const FEET_PER_MILE: number = LENGTH_UNITS.miles.feet;

/** On a coarser grid a token shows only a ship's progress, not its position relative to another. */
const MAX_COMBAT_GRID_FEET = FEET_PER_MILE / 10;

/** A custom scale: one of the scene's `units` equals `each` times the unit `length`. */
export interface Scale {
  units: string;
  each: number;
  length: LengthUnit;
}

function findFeetPerUnit({ grid }: Scene.Implementation): number | undefined {
  const unit = findLengthUnit(grid.units);
  return unit && LENGTH_UNITS[unit].feet;
}

export function hasKnownUnits(scene: Scene.Implementation): boolean {
  return findFeetPerUnit(scene) !== undefined;
}

/** Returns the length of one grid space that the GM entered, unless the scene's units have changed since. */
export function getCustomGridScale(
  scene: Scene.Implementation,
): { count: number; length: LengthUnit } | undefined {
  const customScale = scene.getFlag(MODULE, "scale");
  if (customScale?.units !== scene.grid.units || !Object.hasOwn(LENGTH_UNITS, customScale.length))
    return undefined;
  return {
    count: Number((customScale.each * scene.grid.distance).toPrecision(12)),
    length: customScale.length,
  };
}

export function getFeetPerGridSpace(scene: Scene.Implementation): number | undefined {
  const feetPerUnit = findFeetPerUnit(scene);
  if (feetPerUnit) return feetPerUnit * scene.grid.distance;
  const customScale = getCustomGridScale(scene);
  return customScale && customScale.count * LENGTH_UNITS[customScale.length].feet;
}

/** Returns `undefined` unless the scene is at combat scale. */
export function getCombatFeetPerPixel(scene: Scene.Implementation | undefined): number | undefined {
  const feet = scene && getFeetPerGridSpace(scene);
  return scene && feet && feet < MAX_COMBAT_GRID_FEET ? feet / scene.grid.size : undefined;
}
