/** The wind indicator at the top of the scene. Weather is per ship, so it shows one ship's wind. */
import { battleOf, summarize } from "../../../core/index.ts";
import { MPH } from "../../../core/internal.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { localize } from "../../platform/localization.ts";
import {
  getViewedScene,
  getSelectedShipUuids,
  getShipTokensByUuid,
  type ShipToken,
} from "../../documents/tokens/tokens.ts";

const ID = "bluewater-wind";

interface Wind {
  uuid: string;
  name: string;
  text: string;
  /** Compass degrees that the wind blows from; `undefined` in a calm. */
  bearing: number | undefined;
}

let shown = "";

function getTokenWind({ actor }: ShipToken): Wind[] {
  const fleet = canObserveActor(game.user, actor) ? loadFleetForActor(actor) : undefined;
  const summary = fleet?.ok ? summarize(fleet.value, actor.uuid) : undefined;
  const shared = fleet?.ok && battleOf(fleet.value, actor.uuid)?.wind;
  if (shared)
    return [
      {
        uuid: actor.uuid,
        name: actor.name,
        ...shared,
        text: localize(shared.text.code, shared.text.values),
      },
    ];
  if (!summary?.wind || !summary.weather || summary.status === "sunk") return [];
  const { wind, weather } = summary;
  const calm = weather.mph <= MPH.calm[1];
  const text = localize(calm ? "scene.calm" : "scene.wind", wind);
  return [
    { uuid: actor.uuid, name: actor.name, text, bearing: calm ? undefined : weather.bearing },
  ];
}

/** Uses the selected ship's wind, or else the most common wind. */
function buildWindView(): object | undefined {
  const all = [...getShipTokensByUuid(getViewedScene()).values()].flatMap(getTokenWind);
  const windGroups = [...Map.groupBy(all, ({ text }) => text).values()];
  const selected = getSelectedShipUuids();
  const wind =
    all.find(({ uuid }) => selected.has(uuid)) ??
    windGroups.toSorted((a, b) => b.length - a.length)[0]?.[0];
  return (
    wind && {
      text: wind.text,
      arrow: wind.bearing !== undefined && { bearing: wind.bearing },
      whose: windGroups.length > 1 && localize("scene.wind-for", { name: wind.name }),
    }
  );
}

export async function showWind(): Promise<void> {
  const view = buildWindView();
  const requested = JSON.stringify(view) ?? "";
  if (requested === shown) return;
  shown = requested;
  const html = view ? await renderTemplate("scene/wind", { ...view, id: ID }) : "";
  if (requested !== shown) return;
  document.querySelector(`#${ID}`)?.remove();
  document.querySelector("#ui-top")?.insertAdjacentHTML("beforeend", html);
}
