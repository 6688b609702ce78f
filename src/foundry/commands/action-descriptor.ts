import { findDescriptor } from "../../core/internal.ts";
import type { ActionDescriptor } from "../../core/index.ts";
import { loadFleetForActor, loadFleetOnViewedScene } from "../documents/fleet/load-fleet.ts";
import { isShip, type ModuleActor } from "../platform/actor-lookup.ts";

export function findActionDescriptor(
  actor: ModuleActor,
  action: string,
): ActionDescriptor | undefined {
  const fleet = loadFleetForActor(actor);
  if (!fleet.ok || !isShip(actor)) return undefined;
  const descriptor = findDescriptor(fleet.value, actor.uuid, action);
  // The turn order depends on the engaged ships, and a helm order on the position.
  const needsScene = descriptor?.includesEngagedShips || descriptor?.includesVisibleShips;
  const sceneFleet = needsScene ? loadFleetOnViewedScene(actor) : undefined;
  return sceneFleet?.ok ? findDescriptor(sceneFleet.value, actor.uuid, action) : descriptor;
}
