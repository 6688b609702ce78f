/** Voyages and long jobs move Foundry's world time, so that calendar modules follow. */
import type { Command, Fleet } from "../../../core/index.ts";
import { isShip } from "../../platform/actor-lookup.ts";
import type { Card } from "../cards/card-schema.ts";
import { isWorldTimeEnabled } from "../settings/settings.ts";
import {
  type ClockResult,
  computeLagSeconds,
  computeShipClocks,
  limitRewind,
  type WorldClock,
} from "./ship-clock.ts";
import { getSecondsPerDay } from "../settings/calendar.ts";

function getWorldClock(): WorldClock {
  return { worldTime: game.time.worldTime, secondsPerDay: getSecondsPerDay() };
}

/** Returns the world times reached by the world's ships, except those that `card` covers. */
function getOtherShipTimes(card: Card): number[] {
  const cardUuids = new Set(card.changes.map(({ uuid }) => uuid));
  return game.actors
    .filter((actor) => isShip(actor) && !cardUuids.has(actor.uuid))
    .map((actor) => foundry.utils.getProperty(actor, "system.state.worldTime"))
    .filter((reachedTime) => typeof reachedTime === "number");
}

/**
 * Returns the command's resulting fleet with each ship's `worldTime` set, and the card's `worldSeconds`.
 * When a die is changed, `replacedCard` is the card of the earlier run, and the world time must then
 * advance by the difference between the two cards' `worldSeconds`.
 */
export function computeWorldTimeChange(
  before: Fleet,
  command: Command,
  outcome: { fleet: Fleet; elapsed: number },
  replacedCard?: Card,
): ClockResult {
  if (!isWorldTimeEnabled()) {
    // A stored time would be out of date if the setting were turned on again.
    if (outcome.elapsed === 0) return { fleet: outcome.fleet, worldSeconds: null };
    const ships = Object.entries(outcome.fleet.ships).map(
      ([shipId, ship]) => [shipId, { ...ship, worldTime: null }] as const,
    );
    return { fleet: { ...outcome.fleet, ships: Object.fromEntries(ships) }, worldSeconds: null };
  }
  const clock = getWorldClock();
  const earlierSeconds = replacedCard?.worldSeconds ?? 0;
  const startClock = { ...clock, worldTime: clock.worldTime - earlierSeconds };
  const result = computeShipClocks(before, command, outcome, startClock);
  if (!replacedCard || result.worldSeconds === null) return result;
  const deltaSeconds = limitRewind(
    result.worldSeconds - earlierSeconds,
    clock.worldTime,
    getOtherShipTimes(replacedCard),
  );
  return { ...result, worldSeconds: earlierSeconds + deltaSeconds };
}

/** Returns the change of world time, 0 or negative, that undoes `card`. */
export function getUndoWorldSeconds(card: Card): number {
  if (!card.worldSeconds) return 0;
  return limitRewind(-card.worldSeconds, game.time.worldTime, getOtherShipTimes(card));
}

/** Returns the seconds of ship time by which `shipId` is behind the world. */
export function getLagSeconds(fleet: Fleet, shipId: string): number {
  return isWorldTimeEnabled() ? computeLagSeconds(fleet, shipId, getWorldClock()) : 0;
}

/** Returns the change that moves the world time by `deltaSeconds`, if that is not 0. */
export function planWorldTimeChange(
  deltaSeconds: number,
): { from: number; to: number } | undefined {
  const { worldTime } = game.time;
  return deltaSeconds === 0 ? undefined : { from: worldTime, to: worldTime + deltaSeconds };
}
