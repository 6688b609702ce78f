/** Previews a helm order that has not been submitted. */
import { createShipView, getShipOutline } from "../../../core/internal.ts";
import {
  type Fleet,
  type LocalizableMessage,
  type Preview,
  previewOf,
  summarize,
  whyNot,
} from "../../../core/index.ts";
import {
  formatValue,
  localize,
  localizeRefusal,
  localizeTerm,
} from "../../platform/localization.ts";
import { formatSceneDistance } from "../common/scene-distance.ts";
import type { MovePlan } from "./move-preview.ts";

export interface HelmDraft {
  /** Text while the user types a value that is not a number, so that the core names the cause. */
  heading: number | string;
  pace: string;
}

export interface HelmPreview {
  plan: MovePlan | undefined;
  lines: string[];
  problem: string | undefined;
}

function describeEngines(fleet: Fleet, shipUuid: string, { engines = [] }: Preview): string[] {
  const mountedEngines = summarize(fleet, shipUuid).engines;
  if (mountedEngines.length === 0) return [];
  if (engines.length === 0) return [localize("helm.no-engines")];
  return [...Map.groupBy(engines, ({ target }) => target)].map(([target, group]) => {
    const names = mountedEngines
      .filter(({ number }) => group.some((engine) => engine.number === number))
      .map(({ kind, number }) => localize("arc.engine", { kind: localizeTerm(kind), number }));
    return localize("helm.engines", {
      engines: new Intl.ListFormat(game.i18n.lang).format(names),
      target: formatValue({ ship: target }),
      distance: formatSceneDistance(Math.min(...group.map(({ feet }) => feet))),
    });
  });
}

/** Gives the distance in the scene's units, like the ranges beside it. */
function formatTrackMessage({ code, values }: LocalizableMessage): string {
  return code === "tactics.track"
    ? localize("helm.track", { ...values, distance: formatSceneDistance(Number(values["feet"])) })
    : localize(code, values);
}

export function previewHelmDraft(fleet: Fleet, shipUuid: string, draft: HelmDraft): HelmPreview {
  const command = { ...draft, action: "set-helm", ship: shipUuid };
  const reason = whyNot(fleet, command);
  const preview = reason ? undefined : previewOf(fleet, command);
  if (!preview) return { plan: undefined, lines: [], problem: reason && localizeRefusal(reason) };
  const trackText = preview.tracks[0]?.text.map(formatTrackMessage) ?? [];
  const targetUuids = new Set(preview.engines?.map(({ target }) => target));
  const hasStance = game.user.isGM && summarize(fleet, shipUuid).tactics.stance !== "manual";
  return {
    plan: {
      ...preview,
      rose: preview.rose.map(({ bearing, share, text }) => {
        const distance = formatSceneDistance(Number(text.values["feet"]));
        return { bearing, share, text: { code: "helm.speed", values: { distance } } };
      }),
      outline: getShipOutline(createShipView(fleet, shipUuid)),
      windFrom: preview.rose[0]?.bearing,
      orderedHeading: Number(draft.heading),
      targets: [...targetUuids].flatMap((uuid) => fleet.positions?.[uuid] ?? []),
    },
    lines: [
      trackText.join(" "),
      ...describeEngines(fleet, shipUuid, preview),
      ...(hasStance ? [localize("helm.has-stance")] : []),
    ],
    problem: undefined,
  };
}
