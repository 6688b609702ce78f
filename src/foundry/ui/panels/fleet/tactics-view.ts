/** The second line of a ship's row: its allegiance, stance, range, readiness and orders. */
import { ALLEGIANCES, STANCES } from "../../../../core/internal.ts";
import {
  type Fleet,
  summarize,
  tacticsOf,
  type TacticsSummary,
  whyNot,
} from "../../../../core/index.ts";
import { canObserveActor } from "../../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../../platform/actor-lookup.ts";
import {
  formatValue,
  localize,
  localizeRefusal,
  localizeTerm,
} from "../../../platform/localization.ts";
import { createActionButtons } from "../../common/action-buttons.ts";
import { formatSceneDistance } from "../../common/scene-distance.ts";

/** By actor UUID, the name that this user sees on each row. */
export type ShipNames = ReadonlyMap<string, string>;

interface Order {
  action: string;
  inputs: string;
  label: string;
  hint: string;
  isRefused: boolean;
}

function buildTermOptions(values: readonly string[], selectedValue: string): object[] {
  return values.map((value) => ({
    value,
    label: localizeTerm(value),
    selected: value === selectedValue,
  }));
}

function buildGmFields(shipUuid: string, tactics: TacticsSummary, names: ShipNames): object {
  const targets = [...names].filter(([uuid]) => uuid !== shipUuid);
  // With one other ship, the nearest opponent is the only choice.
  const hasTargetField = tactics.stance !== "manual" && targets.length > 1;
  return {
    allegianceOptions: buildTermOptions(ALLEGIANCES, tactics.allegiance),
    stanceOptions: buildTermOptions(STANCES, tactics.stance),
    targetOptions:
      hasTargetField &&
      [["", localize("fleet.nearest")], ...targets].map(([value, label]) => ({
        value,
        label,
        selected: value === (tactics.target ?? ""),
      })),
  };
}

function createAttackOrder(
  fleet: Fleet,
  ship: string,
  action: string,
  tactics: TacticsSummary,
): Order {
  const target = tactics.opponent?.id ?? "";
  const isAllowed = tactics.options.some((option) => option === action);
  const reason = isAllowed ? undefined : whyNot(fleet, { action, ship, target });
  return {
    action,
    inputs: JSON.stringify({ target }),
    label: localize(`fleet.order.${action}`),
    hint: reason ? localizeRefusal(reason) : localize("fleet.target", { other: { ship: target } }),
    isRefused: reason !== undefined,
  };
}

/** A ship with a stance steers and attacks by itself, so it keeps only Fire. */
function buildOrders(fleet: Fleet, actor: ModuleActor, tactics: TacticsSummary): Order[] {
  const buttons = game.user.isGM
    ? undefined
    : createActionButtons(actor, fleet, summarize(fleet, actor.uuid));
  const isManual = !game.user.isGM || tactics.stance === "manual";
  const attacks = [
    ...(tactics.opponent && tactics.engineCount > 0 ? ["volley"] : []),
    ...tactics.options.filter((action) => isManual && action !== "volley").toReversed(),
  ];
  const helmOrder = {
    action: "set-helm",
    inputs: "{}",
    label: localize("fleet.order.set-helm"),
    hint:
      isManual && tactics.helm
        ? localize("fleet.helm-order", {
            heading: Math.round(tactics.helm.heading) % 360,
            pace: localizeTerm(tactics.helm.pace),
          })
        : localize("fleet.helm-hint"),
    isRefused: false,
  };
  return [
    ...(isManual && !tactics.hasLeftScene ? [helmOrder] : []),
    ...attacks.map((action) => createAttackOrder(fleet, actor.uuid, action, tactics)),
  ].filter(({ action }) => !buttons || buttons.offer(action));
}

function buildRangeView({ opponent, hasLeftScene }: TacticsSummary): object | undefined {
  if (hasLeftScene) return { text: localize("fleet.left-scene") };
  if (!opponent || opponent.feet === null) return undefined;
  return {
    text: opponent.feet === 0 ? localize("fleet.alongside") : formatSceneDistance(opponent.feet),
    hint: localize("fleet.range-to", { name: formatValue({ ship: opponent.id }) }),
  };
}

/** Returns `undefined` for a ship that has sunk, or whose book has no helm orders. */
export function buildTacticsView(
  fleet: Fleet,
  actor: ModuleActor,
  names: ShipNames,
): object | undefined {
  const tactics = fleet.ships[actor.uuid]?.sunk === false && tacticsOf(fleet, actor.uuid);
  if (!tactics) return undefined;
  const publicView = {
    allegiance: { id: tactics.allegiance, label: localizeTerm(tactics.allegiance) },
    range: buildRangeView(tactics),
  };
  if (!canObserveActor(game.user, actor)) return publicView;
  const { engineCount, readyEngineCount } = tactics;
  return {
    ...publicView,
    ...(game.user.isGM && buildGmFields(actor.uuid, tactics, names)),
    readiness: engineCount > 0 && {
      text: localize("fleet.ready", { readyEngineCount, engineCount }),
      hint: localize("fleet.ready-hint"),
    },
    orders: buildOrders(fleet, actor, tactics),
  };
}
