/** Relates each ship's time to the world time. It calls no Foundry API. */
import { DAY, ROUND, getEngagedShipIds } from "../../../core/internal.ts";
import type { Command, Fleet, Ship } from "../../../core/index.ts";

export interface WorldClock {
  /** Foundry's world time, in the calendar's seconds. */
  worldTime: number;
  /** The length of the calendar's day. A day at sea is one such day. */
  secondsPerDay: number;
}

export interface ClockResult {
  fleet: Fleet;
  /** How far the world time must advance, or `null` if the command does not depend on it. */
  worldSeconds: number | null;
}

/** The kinds of process that take days. Fires and fights take rounds, and follow the combat tracker. */
const LONG_JOB_KINDS: ReadonlySet<string> = new Set([
  "voyage",
  "port-work",
  "yard-repair",
  "own-repair",
  "sea-repair",
  "installing",
  "construction",
]);
/** These can be pending in the middle of a fight, and count only while they have hands. */
const PENDING_JOB_KINDS: ReadonlySet<string> = new Set(["repairs", "making-good", "stepping"]);

/** Whether the ship has a voyage or a long job in progress. */
function followsWorldTime(fleet: Fleet, shipId: string): boolean {
  const hasLongJob = fleet.ships[shipId]?.processes.some(
    ({ kind, hands }) => LONG_JOB_KINDS.has(kind) || (hands > 0 && PENDING_JOB_KINDS.has(kind)),
  );
  return hasLongJob === true;
}

/**
 * Maps each ship to the world time that it has reached. Engaged ships share the latest of their times.
 * A ship is left out if neither it nor a ship engaged with it follows the world time.
 */
function getReachedTimes(fleet: Fleet, worldTime: number): Map<string, number> {
  const reachedTimes = new Map<string, number>();
  const visitedIds = new Set<string>();
  for (const shipId of Object.keys(fleet.ships)) {
    if (visitedIds.has(shipId)) continue;
    const companyIds = getEngagedShipIds(fleet, shipId);
    const storedTimes = companyIds
      .filter((id) => followsWorldTime(fleet, id))
      .map((id) => fleet.ships[id]?.worldTime ?? worldTime);
    for (const id of companyIds) {
      visitedIds.add(id);
      // A stored time exceeds `worldTime` after the GM sets the calendar back.
      if (storedTimes.length > 0)
        reachedTimes.set(id, Math.min(worldTime, Math.max(...storedTimes)));
    }
  }
  return reachedTimes;
}

/** Returns the seconds of ship time, in whole rounds, by which `shipId` is behind the world. */
export function computeLagSeconds(fleet: Fleet, shipId: string, clock: WorldClock): number {
  const { worldTime, secondsPerDay } = clock;
  const reachedTime = getReachedTimes(fleet, worldTime).get(shipId) ?? worldTime;
  return Math.floor(((worldTime - reachedTime) * DAY) / secondsPerDay / ROUND) * ROUND;
}

/** Sets `worldTime` on the ships of a command's result, and computes how far the world must follow. */
export function computeShipClocks(
  before: Fleet,
  command: Command,
  { fleet: after, elapsed }: { fleet: Fleet; elapsed: number },
  { worldTime, secondsPerDay }: WorldClock,
): ClockResult {
  const elapsedWorldSeconds = Math.round((elapsed * secondsPerDay) / DAY);
  const startTimes = elapsed > 0 ? getReachedTimes(before, worldTime) : new Map<string, number>();
  // Foundry advances the world time for a combat round itself.
  const worldSeconds =
    startTimes.size > 0 && command.action !== "combat-round"
      ? Math.max(0, Math.max(...startTimes.values()) + elapsedWorldSeconds - worldTime)
      : null;

  const getEndTime = (shipId: string, ship: Ship): number | null => {
    if (!followsWorldTime(after, shipId)) return null;
    const startTime = startTimes.get(shipId);
    if (startTime !== undefined) return startTime + elapsedWorldSeconds;
    if (!followsWorldTime(before, shipId)) return worldTime + (worldSeconds ?? 0);
    // A target that has no time is left unchanged, because writing to it would change who may undo.
    const wasCleared = typeof before.ships[shipId]?.worldTime === "number";
    return ship.worldTime ?? (wasCleared || shipId === command.ship ? worldTime : null);
  };
  const changedShips = Object.entries(after.ships).flatMap(([shipId, ship]): [string, Ship][] => {
    const endTime = getEndTime(shipId, ship);
    return endTime === ship.worldTime ? [] : [[shipId, { ...ship, worldTime: endTime }]];
  });
  if (changedShips.length === 0) return { fleet: after, worldSeconds };
  const ships = { ...after.ships, ...Object.fromEntries(changedShips) };
  return { fleet: { ...after, ships }, worldSeconds };
}

/** Limits a negative `deltaSeconds` so that the world time stays at or after each of `reachedTimes`. */
export function limitRewind(
  deltaSeconds: number,
  worldTime: number,
  reachedTimes: readonly number[],
): number {
  const minimumDeltas = reachedTimes.map((reachedTime) => Math.min(0, reachedTime - worldTime));
  return Math.max(deltaSeconds, ...minimumDeltas);
}
