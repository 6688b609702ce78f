/** The Party tab. */
import { type CharacterSummary, partyOf, type SuggestedCommand } from "../../../core/index.ts";
import { type Post, POSTS } from "../../../core/internal.ts";
import type { TabContext } from "./tab-context.ts";
import type { Button, Buttons } from "../common/action-buttons.ts";
import { buildSelectOptions } from "./muster-view.ts";
import { ownsCharacter } from "../../documents/actors/characters.ts";
import { buildSectionViews } from "./sections.ts";
import { localize, localizeTerm } from "../../platform/localization.ts";
import { findAnyActorByUuid } from "../../platform/actor-lookup.ts";

const STATIONS = ["on-deck", "below", "held-fast"];

function formatPostLabel(
  { scores, betterCrewScores, figures: { thac0 } }: CharacterSummary,
  id: Post,
): string {
  const [post, score] = [localizeTerm(id), scores[id]];
  if (id === "helmsman" || id === "artillerist")
    return localize("party.post-thac0", { post, thac0 });
  const crewScore = betterCrewScores[id];
  if (score !== undefined && crewScore !== undefined)
    return localize("party.post-crew-score", { post, score, crewScore });
  return score === undefined ? post : localize("party.post-score", { post, score });
}

function formatSwimming({ swimmer, swim, breathRounds }: CharacterSummary): string {
  const { armour, load, burden, swims, speeds, enduranceTurns, stamina } = swimmer;
  return [
    localize("party.gear", { armour: localizeTerm(armour), load, burden: localizeTerm(burden) }),
    localize(swims ? "party.speeds" : "party.sinks", speeds),
    localize("party.breath", { count: breathRounds }),
    swim
      ? localize("party.in-water", {
          inches: swim.inches,
          span: { seconds: swim.enduranceSeconds },
          penalty: swim.attackPenalty,
        })
      : swims && localize("party.endurance", { count: enduranceTurns * stamina }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function getTransferButton(
  { action, inputs }: SuggestedCommand,
  buttons: Buttons,
): Button | undefined {
  const target = findAnyActorByUuid(inputs["target"]);
  const label = target?.visible
    ? localize("party.step-across-to", { name: target.name })
    : undefined;
  return buttons.getButton(action, inputs, label);
}

function buildCharacterView(character: CharacterSummary, buttons: Buttons): object {
  const { number: who, name, deleted, aboard, place, posts, own } = character;
  const actor = findAnyActorByUuid(character.id);
  const leave = buttons.getButton(
    "disembark",
    { who, force: game.user.isGM },
    localize("party.remove", { name }),
  );
  if (deleted) return { who, deleted: localize("party.deleted", { name }), leave };
  const typed = Object.entries(own).map(([input, value]) => [input, value ?? ""] as const);
  const gear = buttons.getButton("set-gear", { who, ...Object.fromEntries(typed) });
  const atSurface = place === "in-the-water" && character.canReachABoat;
  const actions = aboard ? ["climb", "jump"] : atSurface ? ["sprint", "dive"] : [];
  const free = POSTS.filter((post) => !posts.includes(post));
  return {
    who,
    name,
    inputs: JSON.stringify({ who }),
    uuid: actor?.visible && character.id,
    aboard,
    place: localizeTerm(place),
    stations:
      aboard &&
      gear &&
      buildSelectOptions(place === "aloft" ? [place, ...STATIONS] : STATIONS, place),
    stationLabel: localize("party.station-of", { name }),
    posts: posts.map((post) => ({
      label: formatPostLabel(character, post),
      quit: buttons.getButton(
        "take-post",
        { who, post, holds: false },
        localize("party.relieve", { name, post: localizeTerm(post) }),
      ),
    })),
    free:
      aboard &&
      buttons.offer("take-post") &&
      free.map((value) => ({ value, label: formatPostLabel(character, value) })),
    postLabel: localize("party.post-for", { name }),
    // A character's swimming stats require OBSERVER permission on its actor.
    swimming: actor?.testUserPermission(game.user, "OBSERVER") && formatSwimming(character),
    buttons: [
      ...character.transferSteps.map((step) => getTransferButton(step, buttons)),
      ...actions.map((action) => buttons.getButton(action, { who })),
      gear,
    ].filter(Boolean),
    leave,
  };
}

export function buildPartyView(tabContext: TabContext): object | undefined {
  const { actor, fleet, buttons } = tabContext;
  const { characters, boats, water, missing, occupantCount, maxOccupants } = partyOf(
    fleet,
    actor.uuid,
  );
  if (characters.length === 0 && (!actor.isOwner || actor.pack)) return undefined;
  const { sea, chill, salt, currentInches } = water;
  const hands = { id: "missing", text: [{ code: "party.missing", values: { count: missing } }] };
  return {
    characters: characters.map((character) => buildCharacterView(character, buttons)),
    occupancy: tabContext.summary.status !== "sunk" && {
      text: localize("party.occupancy", { occupantCount, maxOccupants }),
      isOverCapacity: occupantCount > maxOccupants,
    },
    mayDrop: actor.isOwner,
    buttons: [
      ...buttons.getToolButtons("put-overboard"),
      ...buttons.getToolButtons(
        "open-station",
        !game.user.isGM && characters.some(({ id }) => ownsCharacter(game.user, id)),
      ),
    ],
    sections: buildSectionViews(tabContext, [
      { group: "boats", fields: [{ action: "stow-boats", values: { boats } }] },
      { group: "missing", ...(missing > 0 && { lead: hands }) },
      {
        group: "underwater",
        fields: [{ action: "set-water", values: { sea, chill, salt, currentInches } }],
      },
    ]),
  };
}
