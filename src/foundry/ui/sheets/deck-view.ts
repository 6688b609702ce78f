/** The Deck tab. */
import { getActiveCrew } from "../../../core/internal.ts";
import type { Ship } from "../../../core/index.ts";
import { findLinkedCrew } from "../../documents/actors/read-state.ts";
import { localize, localizeForBook } from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import { buildDutiesView, buildMusterView } from "./muster-view.ts";

function buildCrewLinkView({ actor, buttons }: TabContext, name: string | undefined): object {
  const crewActor = findLinkedCrew(actor);
  const release = buttons.getButton(
    "release-crew",
    {},
    crewActor ? undefined : localize("crew.remove"),
  );
  if (crewActor)
    return { name: crewActor.name, uuid: crewActor.visible && crewActor.uuid, release };
  if (name !== undefined) return { deleted: localize("crew.deleted", { name }), release };
  return { own: true, canMake: release && game.user.can("ACTOR_CREATE") };
}

export function buildDeckView(tabContext: TabContext, ship: Ship, sections: object[]): object {
  const { fleet, summary, buttons, inGroup } = tabContext;
  return {
    duties: buildDutiesView(summary),
    orders: {
      on: ship.damageControl,
      locked: !buttons.offer("standing-orders"),
      label: localizeForBook(summary.book, "input.damageControl"),
    },
    buttons: inGroup("deck"),
    sections,
    crewLink: buildCrewLinkView(tabContext, ship.crewLink?.name),
    muster: buildMusterView(
      getActiveCrew(fleet, ship),
      buttons.offer("muster") !== undefined,
      buttons.book,
    ),
  };
}
