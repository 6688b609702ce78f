/** The station panel's view of one ship, for the user's characters on it. */
import { type Notice, type Summary, summarize } from "../../../../core/index.ts";
import { isAboard, type Person, type Post } from "../../../../core/internal.ts";
import { ownsCharacter } from "../../../documents/actors/characters.ts";
import { loadFleetOnViewedScene } from "../../../documents/fleet/load-fleet.ts";
import type { ModuleActor } from "../../../platform/actor-lookup.ts";
import {
  formatNumber,
  formatValue,
  localize,
  localizeMessage,
  localizeRefusal,
  localizeTerm,
} from "../../../platform/localization.ts";
import {
  type Button,
  type Buttons,
  createActionButtons,
  getVisibleStatusRows,
} from "../../common/action-buttons.ts";
import { getUserTarget } from "../../common/target.ts";
import type { GaleOdds } from "./gale-odds.ts";
import { DECLARE_SPELL } from "./spell-dialog.ts";
import { buildTradeView } from "./trade-view.ts";

/** The ship's sheet has the remaining actions. */
const MAX_BUTTONS_PER_POST = 6;

function buildReadings({ hull, speed, handsFree, hands, wind }: Summary): object[] {
  const readings = [
    ["hull", `${formatNumber(hull.value)} / ${formatNumber(hull.max)}`],
    ["hands", `${formatNumber(handsFree)} / ${formatNumber(hands)}`],
    ["speed", localizeMessage("speed", speed.text)],
    ["wind", wind && formatValue(wind.force)],
  ];
  return readings.flatMap(([id, text]) => (text ? { label: localize(`station.${id}`), text } : []));
}

/** Returns the available actions of `post`, except those in `skippedIds`, and adds them to it. */
function getPostButtons(
  buttons: Buttons,
  post: Post,
  hasTarget: boolean,
  skippedIds: Set<string>,
): Button[] {
  const descriptors = buttons.offers
    .filter(({ id, allowedPosts }) => allowedPosts?.includes(post) && !skippedIds.has(id))
    // A stray click on a rare action, such as a surrender, is costly, so only the sheet offers it.
    .filter(({ group, isRare, refusal }) => group !== undefined && !isRare && !refusal)
    .map((descriptor) => ({
      id: descriptor.id,
      needsTarget: descriptor.inputs.some(({ kind }) => kind === "ship"),
    }))
    .filter(({ needsTarget }) => hasTarget || !needsTarget)
    .toSorted((a, b) => Number(b.needsTarget) - Number(a.needsTarget))
    .slice(0, MAX_BUTTONS_PER_POST);
  for (const { id } of descriptors) skippedIds.add(id);
  return descriptors.flatMap(({ id }) => buttons.getButton(id) ?? []);
}

function buildCharacterViews(
  characters: readonly Person[],
  buttons: Buttons,
  hasTarget: boolean,
  rows: readonly Notice[],
): object[] {
  const rowActionIds = rows.flatMap(({ steps }) => steps.map(({ action }) => action));
  const skippedIds = new Set(rowActionIds);
  return characters.map((character) => ({
    name: character.name,
    role: isAboard(character)
      ? character.posts.map(localizeTerm).join(", ") || localize("party.passenger")
      : localizeTerm(character.place),
    buttons: isAboard(character)
      ? [
          ...character.posts.flatMap((post) =>
            getPostButtons(buttons, post, hasTarget, skippedIds),
          ),
          buttons.getButton(DECLARE_SPELL, { who: character.number }),
        ].filter(Boolean)
      : [],
  }));
}

export function buildStationView(ship: ModuleActor, galeOdds: GaleOdds): object {
  const loaded = loadFleetOnViewedScene(ship);
  const identity = { id: ship.id, uuid: ship.uuid, name: ship.name };
  if (!loaded.ok) return { ...identity, problem: localizeRefusal(loaded.reason) };
  const fleet = loaded.value;
  const summary = summarize(fleet, ship.uuid);
  const buttons = createActionButtons(ship, fleet, summary);
  const state = fleet.ships[ship.uuid];
  const characters = state?.party.filter(({ id }) => ownsCharacter(game.user, id)) ?? [];
  const galeKey = `${state?.day} ${state?.postPrompts.gale?.force} ${summary.hull.value}`;
  const buildRowView = (row: Notice): { isAsked: boolean } & Record<string, unknown> => {
    const steps = buttons.forConcern(row);
    const isGale = row.kind === "gale-decision";
    return {
      kind: row.kind,
      title: row.about ?? localizeTerm(row.kind),
      text: localizeMessage("concern", row.text),
      isAsked: row.about !== undefined && steps.length > 0,
      buttons: isGale ? [] : steps,
      choices:
        isGale &&
        steps.map((step) => ({ ...step, odds: galeOdds.getText(ship, step.action, galeKey) })),
    };
  };
  const rows = [...getVisibleStatusRows(summary), ...summary.notices];
  const isTrader = characters.some((entry) => isAboard(entry) && entry.posts.includes("trader"));
  return {
    ...identity,
    readings: buildReadings(summary),
    rows: rows.map(buildRowView).toSorted((a, b) => Number(b.isAsked) - Number(a.isAsked)),
    characters: buildCharacterViews(characters, buttons, getUserTarget(ship) !== undefined, rows),
    trade: isTrader && buildTradeView(fleet, ship.uuid, buttons),
  };
}
