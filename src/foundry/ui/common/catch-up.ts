/** Advances ships that are behind the world time. Only a click does so, never the calendar itself. */
import { TURN, YEAR, getMaxAdvanceSeconds } from "../../../core/internal.ts";
import type { Fleet } from "../../../core/index.ts";
import {
  loadFleet,
  includeEngagedShips,
  includeLinkedCrews,
} from "../../documents/fleet/load-fleet.ts";
import { isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { getViewedScene, getShipTokensByUuid } from "../../documents/tokens/tokens.ts";
import { createCommandRequest, dispatchRequest } from "../../commands/dispatch.ts";
import { localizeRefusal, showWarning } from "../../platform/localization.ts";
import { getLagSeconds } from "../../documents/world/world-time.ts";

/** A running calendar is always a little ahead, so a smaller lag is not shown. */
const MIN_LAG_SECONDS = TURN;

/** Returns the ship's lag in seconds, or 0 if it is too small to show. */
export function getVisibleLag(fleet: Fleet, shipId: string): number {
  const lagSeconds = getLagSeconds(fleet, shipId);
  return lagSeconds < MIN_LAG_SECONDS ? 0 : lagSeconds;
}

function readLag(ship: ModuleActor): number {
  const fleet = loadFleet(includeLinkedCrews(includeEngagedShips([ship])));
  return fleet.ok ? getVisibleLag(fleet.value, ship.uuid) : 0;
}

/** Returns the lag of a ship that stores a time of its own, and 0 for any other. */
export function getActorLag(ship: ModuleActor): number {
  const reachedTime = foundry.utils.getProperty(ship, "system.state.worldTime");
  // This avoids parsing a fleet for each ship that cannot be behind.
  const mayBeBehind = typeof reachedTime === "number" && reachedTime < game.time.worldTime;
  return mayBeBehind ? readLag(ship) : 0;
}

/** Groups the ships that are behind by their lag: the world's, and the unlinked tokens in view. */
export function groupShipsByLag(): Map<number, ModuleActor[]> {
  const tokenShips = [...getShipTokensByUuid(getViewedScene()).values()].map(({ actor }) => actor);
  const groups = Map.groupBy(new Set([...game.actors.filter(isShip), ...tokenShips]), getActorLag);
  groups.delete(0);
  return groups;
}

function createAdvance(
  lagSeconds: number,
  ships: readonly ModuleActor[],
): { action: string; seconds: number } {
  const maxSeconds = Math.min(YEAR, getMaxAdvanceSeconds(includeEngagedShips(ships).length));
  return { action: "advance", seconds: Math.min(lagSeconds, maxSeconds) };
}

/** The request names no scene, because a scene's other ships must not advance with a late one. */
async function dispatchCatchUp(
  [subject, ...company]: readonly string[],
  command: { action: string },
): Promise<void> {
  if (!subject) return;
  const result = await dispatchRequest({
    ...createCommandRequest(subject, command),
    scene: undefined,
    ...(company.length > 0 && { company }),
  });
  if (!result.ok) showWarning(localizeRefusal(result.reason));
}

/** Reads the lag at the click, because the calendar may have moved since the button was drawn. */
export async function catchUpShip(ship: ModuleActor): Promise<void> {
  const lagSeconds = readLag(ship);
  if (lagSeconds === 0) return;
  await dispatchCatchUp([ship.uuid], createAdvance(lagSeconds, [ship]));
}

/** Sends one command, which posts one card, for each group of ships that have the same lag. */
export async function catchUpAllShips(): Promise<void> {
  for (const [lagSeconds, ships] of groupShipsByLag()) {
    // An earlier command in this loop takes time, during which another user may advance a ship.
    const shipUuids = ships
      .filter((ship) => getActorLag(ship) >= lagSeconds)
      .map(({ uuid }) => uuid);
    await dispatchCatchUp(shipUuids, createAdvance(lagSeconds, ships));
  }
}
