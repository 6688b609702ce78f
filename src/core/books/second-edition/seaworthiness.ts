/** The Seaworthiness rating and its checks. */
import { createModifiers, type Term } from "../../engine/modifiers.ts";
import { createFormula } from "../../engine/dice.ts";
import type { Values } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { getWeather } from "../../rules/voyage/shared-wind.ts";
import { isStorm } from "../../rules/voyage/wind.ts";
import { isSkeleton } from "./crew.ts";
import { getHalfHull } from "./penalties.ts";
import type { SecondEditionContext, Ship } from "./state.ts";
import { BY_SIZE, getShipSize, getVesselType } from "./vessels.ts";

/** The rating decreases in whole steps with total hull loss. */
export function getSeaworthiness(ship: Ship): number {
  const [lost, per] = BY_SIZE[getShipSize(ship)].reduction;
  const steps = Math.floor(ship.hull.lostTenths / (10 * per));
  return Math.max(0, getVesselType(ship).seaworthiness - lost * steps);
}

/** The remaining hull points that trigger a check: half, and then each quarter of that half. */
export function getCheckThresholds(ship: Ship): number[] {
  const left = ship.hull.max - getHalfHull(ship);
  const step = Math.max(1, Math.floor(left / 4));
  return Array.from({ length: Math.ceil(left / step) }, (_, index) => left - index * step);
}

interface Check {
  passed: boolean;
  /** A natural 20, which always fails. */
  disastrous: boolean;
  values: Values;
}

/** Rolls a d20, which passes at or under Seaworthiness. Penalties are added to the roll. */
export function rollSeaworthinessCheck(context: SecondEditionContext, ...terms: Term[]): Check {
  const { ship } = context;
  const penalties = createModifiers(
    ["storm", isStorm(getWeather(ship)?.force) && 3],
    ["skeleton-crew", isSkeleton(context) && 2],
    ["jury-rigged", findProcess(ship, "foundering")?.patched && 3],
    ...terms,
  );
  const rollOptions = { ...RECONSTRUCTED, modifiers: penalties };
  const [total, rating] = [
    context.roll("seaworthiness", createFormula(1, 20), rollOptions),
    getSeaworthiness(ship),
  ];
  const disastrous = context.commandContext.throws.at(-1)?.faces[0] === 20;
  return { passed: !disastrous && total <= rating, disastrous, values: { total, rating } };
}
