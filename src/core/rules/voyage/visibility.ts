import type { ShipView } from "../../engine/context.ts";
import { findProcess } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { type ProcessState, VOYAGE } from "./state.ts";
import { CONDITION_RULES, isGale } from "./wind.ts";

export const YARDS_TO_A_MILE = 1760;

export type SightWeather = Pick<ProcessState<"weather">, "force" | "conditions">;

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    /** In a book with its own weather: the nearest weather of the voyage rules, if it has any now. */
    getSightWeather?(ship: Ship): SightWeather | undefined;
  }
}

export function getSightWeather(view: ShipView): Partial<SightWeather> {
  return (
    (hasModule(view, VOYAGE)
      ? findProcess(view.ship, "weather")
      : view.book.getSightWeather?.(view.ship)) ?? {}
  );
}

export function isFoggy(view: ShipView): boolean {
  return CONDITION_RULES[getSightWeather(view).conditions ?? "clear"].fog !== undefined;
}

/** How far a lookout aloft can see. */
export function getVisibilityMiles(view: ShipView): number {
  const { force, conditions = "clear" } = getSightWeather(view);
  const { fog, cloud } = CONDITION_RULES[conditions];
  if (conditions === "heavy-fog") return 1 / 4;
  if (force === "hurricane" || fog !== undefined) return 1;
  if (isGale(force)) return 2;
  return cloud === "overcast" ? 3 : 9;
}

/** Returns the range within which a ship's type, armament and trim can be identified. */
export function getIdentificationYards(view: ShipView): number {
  return getSightWeather(view).conditions === "heavy-fog" ? 40 : 300;
}
