/** The context of the Crew sheet. */
import { getShipBook } from "../../../core/internal.ts";
import { type Fleet, summarize } from "../../../core/index.ts";
import { canObserveActor, findShipsLinkedToCrew } from "../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { buildDutiesView, buildMusterView } from "./muster-view.ts";

export function buildCrewView(actor: ModuleActor, fleet: Fleet, editable: boolean): object {
  const crew = fleet.crews[actor.uuid];
  const [ship] = findShipsLinkedToCrew(actor.uuid);
  // The crew's duties would reveal the state of its ship.
  const observedShip = ship && canObserveActor(game.user, ship) ? ship : undefined;
  const summary = observedShip && summarize(fleet, observedShip.uuid);
  return {
    muster: crew && buildMusterView(crew, editable && !actor.pack, summary && getShipBook(summary)),
    ashore: !ship,
    ship: observedShip?.name,
    duties: summary && buildDutiesView(summary),
  };
}
