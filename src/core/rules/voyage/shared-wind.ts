/** Reads and sets the wind of the ships that share one weather process. */
import { createFormula } from "../../engine/dice.ts";
import type { Severity } from "../../engine/events.ts";
import { createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { isOptionEnabled } from "../../engine/rule-options.ts";
import { DAY } from "../../engine/time-units.ts";
import { rollPositionFix } from "./navigation.ts";
import { POINTS_OF_SAIL, WIND_SPEED } from "./options.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import {
  type VoyageContext,
  type VoyageShip,
  getEngagedVoyageShips,
  type ProcessState,
} from "./state.ts";
import { type Force, isGale, isStorm, MPH, getTypicalMph } from "./wind.ts";

export type Wind = Pick<ProcessState<"weather">, "force" | "from" | "mph" | "conditions">;

export function getWeather(ship: VoyageShip): ProcessState<"weather"> | undefined {
  return findProcess(ship, "weather");
}

/** This ship comes first, so that the rolls are attached to its own wind event. */
export function getShipsSharingWeather(context: VoyageContext): VoyageContext[] {
  if (context.ship.engaged.length === 0) return [context];
  return [
    context,
    ...getEngagedVoyageShips(context).filter(
      (candidate) => candidate !== context && !candidate.ship.inPort && !candidate.ship.sunk,
    ),
  ];
}

/** `weight` is the event severity for a wind below gale force. */
export function setShipWind(
  context: VoyageContext,
  { force, from, mph, conditions }: Wind,
  weight: Severity,
  seconds: number,
): void {
  const previousForce = getWeather(context.ship)?.force;
  // Update the process in place: replacing it would invalidate the scheduler's cached timers for
  // the ship.
  const current =
    getWeather(context.ship) ??
    context.startProcess("weather", 0, { force, from, mph, conditions });
  current.remaining = seconds;
  current.force = force;
  current.from = from;
  current.mph = mph;
  current.conditions = conditions;
  const values = { force: createTermValue(force), from: createTermValue(from) };
  const emitWindEvent = (kind: string, severity: Severity): void =>
    context.emitEvent(kind, values, {
      weight: severity,
      provenance: "reconstructed",
      book: context.book.id,
    });
  if (isGale(force)) emitWindEvent("gale-blows", force === previousForce ? "news" : "alarm");
  else {
    const severity = weight === "routine" && isGale(previousForce) ? "milestone" : weight;
    emitWindEvent(force === "calm" ? "becalmed" : "wind", severity);
  }
  getVoyageHooks(context).onWindChanged(context, current);
}

export function setSharedWind(context: VoyageContext, wind: Wind, weight: Severity): void {
  const ships = getShipsSharingWeather(context);
  const stormEnds = isStorm(getWeather(context.ship)?.force) && !isStorm(wind.force);
  for (const candidate of ships) setShipWind(candidate, wind, weight, DAY);
  if (stormEnds) for (const candidate of ships) rollPositionFix(candidate);
}

/** Only the optional rules need an exact wind speed. */
export function rollMph(context: VoyageContext, force: Force): number {
  if (!isOptionEnabled(context, WIND_SPEED) && !isOptionEnabled(context, POINTS_OF_SAIL))
    return getTypicalMph(force);
  const [min, max] = MPH[force];
  return context.roll("wind-mph", createFormula(1, max - min + 1, min - 1), {
    provenance: "reconstructed",
  });
}
