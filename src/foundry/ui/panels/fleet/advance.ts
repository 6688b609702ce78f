import { isShipReadable } from "../../../documents/fleet/scene-ships.ts";
import { canObserveActor } from "../../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../../platform/actor-lookup.ts";
import { getViewedScene, getShipTokensByUuid } from "../../../documents/tokens/tokens.ts";
import { dispatchToAll } from "../../../commands/dispatch.ts";
import { localize, localizeRefusal, showWarning } from "../../../platform/localization.ts";

function countObservers(ship: ModuleActor): number {
  return game.users.filter((user) => canObserveActor(user, ship)).length;
}

/** Advances time for every ship on the scene in one command. */
export async function advanceFleet(command: { action: string }): Promise<void> {
  const ships = [...getShipTokensByUuid(getViewedScene()).values()].map(({ actor }) => actor);
  const { validShips = [], invalidShips = [] } = Object.groupBy(ships, (ship) =>
    isShipReadable(ship) ? "validShips" : "invalidShips",
  );
  for (const { name } of invalidShips) showWarning(localize("fleet.left-out", { name }));
  // The time event is visible to observers of the first ship, so sort by observer count.
  const sortedUuids = validShips
    .map((ship) => ({ uuid: ship.uuid, observerCount: countObservers(ship) }))
    .toSorted((a, b) => b.observerCount - a.observerCount)
    .map(({ uuid }) => uuid);
  const result = await dispatchToAll(sortedUuids, command);
  if (!result.ok) showWarning(localizeRefusal(result.reason));
}
