import { drawBadges } from "./canvas/token-badges.ts";
import { waitForCardRender } from "../platform/render-delay.ts";
import { refreshCardsOf } from "./chat/lazy.ts";
import { findShipsCarrying } from "../documents/actors/characters.ts";
import {
  findLinkedCrew,
  getEngagedShipActors,
  findShipsLinkedToCrew,
} from "../documents/actors/read-state.ts";
import { isShip, isShipOrCrew, type ModuleActor, isCharacter } from "../platform/actor-lookup.ts";

const changedActors = new Set<ModuleActor>();

function getRelatedShips(actor: ModuleActor): ModuleActor[] {
  return isShip(actor) ? [actor] : findShipsLinkedToCrew(actor.uuid);
}

function renderRelatedViews(allActors: readonly Actor.Implementation[]): void {
  const actors = allActors.filter(isShipOrCrew);
  const characterUuids = allActors.filter(isCharacter).map(({ uuid }) => uuid);
  const sheets = actors.flatMap((actor) =>
    isShip(actor)
      ? [findLinkedCrew(actor), ...getEngagedShipActors(actor)]
      : getRelatedShips(actor),
  );
  sheets.push(...findShipsCarrying(characterUuids));
  for (const other of new Set(sheets).difference(new Set(actors))) other?.render();
  for (const ship of new Set(actors.flatMap(getRelatedShips))) {
    for (const token of ship.getActiveTokens()) {
      drawBadges(token);
      token.renderFlags.set({ refreshBars: true });
    }
  }
}

/**
 * Foundry redraws an actor's own sheet. This redraws everything else that shows the actor, and only
 * once when one write changes fifty ships.
 */
export function refreshRelatedViews(actor: ModuleActor): void {
  if (isShipOrCrew(actor)) void refreshCardsOf(actor);
  const isScheduled = changedActors.size > 0;
  changedActors.add(actor);
  if (isScheduled) return;
  void waitForCardRender().then(() => {
    const actors = [...changedActors];
    changedActors.clear();
    return renderRelatedViews(actors);
  });
}
