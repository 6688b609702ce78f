import type { Action } from "../../engine/action.ts";
import { type NumberInput, defineDecimalInput, defineIntegerInput } from "../../engine/inputs.ts";
import { setStrainLeak } from "../../rules/hull-damage/leaks.ts";
import { createRestoreHullAction } from "../../rules/hull-damage/refit.ts";
import {
  isWrecked,
  MAX_HULL_POINTS,
  applyDamageWithEvent,
} from "../../rules/hull-damage/book-hooks.ts";
import { refloatShip, wreckShip } from "./sinking.ts";
import { action, type FirstEditionContext, type Ship } from "./state.ts";

const DEAD_IN_THE_WATER_PERCENT = 75;
const STRAINED_PERCENT = 90;
const HIT_POINTS_PER_HULL_POINT = 10;

function hasLost({ hull }: Ship, percent: number): boolean {
  return 10 * hull.lostTenths >= percent * hull.max;
}

export function isDeadInTheWater(ship: Ship): boolean {
  return hasLost(ship, DEAD_IN_THE_WATER_PERCENT);
}

export function isStrained(ship: Ship): boolean {
  return hasLost(ship, STRAINED_PERCENT);
}

/** Each full tenth of `hull.max` that is lost costs a tenth of the speed. */
export function getSpeedTenthsLost({ hull }: Ship): number {
  return Math.floor(hull.lostTenths / hull.max);
}

export function getHullMarks({ hull }: Ship): { label: string; value: number }[] {
  const getRemainingPoints = (percent: number): number => (hull.max * (100 - percent)) / 100;
  return [
    { label: "dead-in-the-water", value: getRemainingPoints(DEAD_IN_THE_WATER_PERCENT) },
    { label: "leaking", value: getRemainingPoints(STRAINED_PERCENT) },
  ];
}

/** The entry point for all hull damage, so that every threshold is applied. */
export function damageHull(context: FirstEditionContext, points: number): void {
  const { hull } = context.ship;
  setHullLoss(
    context,
    Math.min(10 * hull.max, hull.lostTenths + Math.round(10 * points)),
    hull.max,
  );
}

/** Sets `hull.lostTenths` and `hull.max`, and applies every threshold crossed in either direction. */
export function setHullLoss(context: FirstEditionContext, lostTenths: number, max: number): void {
  const { ship } = context;
  const previous = {
    wrecked: isWrecked(ship),
    dead: isDeadInTheWater(ship),
    slowed: getSpeedTenthsLost(ship),
  };
  ship.hull.lostTenths = lostTenths;
  ship.hull.max = max;
  if (isWrecked(ship)) {
    // A wreck has its own sinking timer, so a hit that wrecks the ship starts no strain leak.
    if (!previous.wrecked) wreckShip(context);
    return;
  }
  if (previous.wrecked) refloatShip(context);
  if (isDeadInTheWater(ship)) {
    if (!previous.dead) context.emitEvent("dead-in-the-water", {}, { weight: "alarm" });
  } else if (getSpeedTenthsLost(ship) > previous.slowed) {
    context.emitEvent("slowed", { percent: 100 - 10 * getSpeedTenthsLost(ship) });
  }
  setStrainLeak(context, isStrained(ship));
}

export function repairHull(context: FirstEditionContext, mendedTenths: number): void {
  const { hull } = context.ship;
  setHullLoss(context, hull.lostTenths - mendedTenths, hull.max);
  hull.burnedTenths = Math.min(hull.burnedTenths, hull.lostTenths);
}

const damageAction = action({
  id: "damage",
  quickSlots: { port: 4, sea: 4, fight: 4, sinking: 4 },
  group: "strike",
  inlineInput: "points",
  inputs: { points: defineDecimalInput(0, MAX_HULL_POINTS, 1) },
  resolve: (context, { points }) => applyDamageWithEvent(context, "hull-damaged", points),
});

export const HIT_POINTS_INPUT: NumberInput<number> = defineIntegerInput(
  0,
  HIT_POINTS_PER_HULL_POINT * MAX_HULL_POINTS,
  10,
);

/** A monster or a spell does a hull point for each full ten hit points. */
export function applyHitPointDamage(
  context: FirstEditionContext,
  kind: string,
  hitPoints: number,
): void {
  const points = Math.floor(hitPoints / HIT_POINTS_PER_HULL_POINT);
  context.emitEvent(kind, { hitPoints, points });
  damageHull(context, points);
}

const blowAction = action({
  id: "blow",
  group: "monsters",
  inlineInput: "hitPoints",
  inputs: { hitPoints: HIT_POINTS_INPUT },
  resolve: (context, { hitPoints }) => applyHitPointDamage(context, "blow-struck", hitPoints),
});

export const HULL_ACTIONS: readonly Action<Ship>[] = [
  damageAction,
  blowAction,
  createRestoreHullAction(repairHull),
];
