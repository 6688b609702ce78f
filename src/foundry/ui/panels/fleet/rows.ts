/** One row for each ship on the scene, limited to what this user may see. */
import {
  type Fleet,
  type ProcessStatusRow,
  summarize,
  type Summary,
} from "../../../../core/index.ts";
import { loadFleetForActor } from "../../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../../documents/actors/read-state.ts";
import { getBadgeIds } from "../../canvas/token-badges.ts";
import {
  getSelectedShipUuids,
  getShipTokensByUuid,
  type ShipToken,
} from "../../../documents/tokens/tokens.ts";
import { findDuplicatedShips } from "../../common/duplicate-tokens.ts";
import { getDisplayStatus } from "../../../documents/actors/display-status.ts";
import { getVisibleStatusRows } from "../../common/action-buttons.ts";
import {
  formatValue,
  localize,
  localizeMessage,
  localizeRefusal,
  localizeTerm,
} from "../../../platform/localization.ts";
import { findShipLabel, getShipName } from "../../../platform/ship-names.ts";
import { getActorLag } from "../../common/catch-up.ts";
import { buildTacticsView } from "./tactics-view.ts";

interface Row {
  name: string;
  /** Whether the user may see the ship's name and open its sheet. */
  known: boolean;
  [shown: string]: unknown;
}

function buildHazardViews(statusRows: readonly ProcessStatusRow[]): object[] {
  return [...Map.groupBy(statusRows, ({ kind }) => kind)].map(([kind, group]) => {
    const what = localizeTerm(kind);
    const short = group.some(({ work }) => work && work.hands < work.needed);
    const details = group.map(({ text }) => localizeMessage("concern", text));
    return {
      label: group.length > 1 ? localize("fleet.several", { what, count: group.length }) : what,
      details: details.join(" "),
      secret: group.some(({ secret }) => secret),
      short,
    };
  });
}

function buildObserverView(summary: Summary, lagSeconds: number): object {
  const { vessel, hull, hands, handsFree } = summary;
  const status = getDisplayStatus(summary);
  return {
    vessel: localizeTerm(vessel),
    status: status !== "afloat" && { id: status, label: localizeTerm(status) },
    hull: {
      ...hull,
      percent: Math.round((100 * hull.value) / hull.max),
      text: localize("sheet.hull-of", hull),
    },
    hands: localize("sheet.hands-of", { free: handsFree, all: hands }),
    hazards: [
      ...buildHazardViews(getVisibleStatusRows(summary)),
      ...(lagSeconds > 0
        ? [{ label: localize("calendar.behind-by", { span: { seconds: lagSeconds } }) }]
        : []),
    ],
  };
}

/** Only the public information that the token's badges show. */
function buildPublicView(summary: Summary): object {
  return {
    hazards: getBadgeIds(summary, false).map((mark) => ({ label: localize(`fleet.mark.${mark}`) })),
  };
}

function buildShipDetails({ actor }: ShipToken, sceneFleet: Fleet | undefined): object {
  const isObserver = canObserveActor(game.user, actor);
  const fleet = sceneFleet?.ships[actor.uuid]
    ? ({ ok: true, value: sceneFleet } as const)
    : loadFleetForActor(actor);
  if (!fleet.ok) return isObserver ? { problem: localizeRefusal(fleet.reason) } : {};
  const summary = summarize(fleet.value, actor.uuid);
  return isObserver ? buildObserverView(summary, getActorLag(actor)) : buildPublicView(summary);
}

/** A ship whose name this user may not know has the label that the cards gave it, if any. */
function getRowName({ actor }: ShipToken): string {
  if (actor.visible) return getShipName(actor);
  return findShipLabel(actor.uuid)?.vessel
    ? formatValue({ ship: actor.uuid })
    : localize("fleet.unknown");
}

/** `sceneFleet` is `undefined` unless the scene is at combat scale. */
export function buildFleetRows(
  scene: Scene.Implementation,
  sceneFleet: Fleet | undefined,
  maxRowCount: number,
): Row[] {
  const ships = [...getShipTokensByUuid(scene)].map(([uuid, token]) => ({
    uuid,
    token,
    name: getRowName(token),
    known: token.actor.visible,
  }));
  const names = new Map(ships.map(({ uuid, name }) => [uuid, name]));
  const [selected, twins] = [getSelectedShipUuids(), findDuplicatedShips(scene)];
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const buildRow = ({ uuid, token, name, known }: (typeof ships)[number]): Row => ({
    tokenId: token.id,
    name,
    known,
    selected: selected.has(uuid),
    hidden: token.hidden,
    twins: twins.has(uuid),
    ...buildShipDetails(token, sceneFleet),
    ...(sceneFleet && buildTacticsView(sceneFleet, token.actor, names)),
  });
  return ships
    .toSorted((a, b) => Number(b.known) - Number(a.known) || compare(a.name, b.name))
    .slice(0, maxRowCount)
    .map(buildRow);
}
