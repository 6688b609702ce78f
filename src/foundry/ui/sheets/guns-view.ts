/** The Guns tab. */
import {
  type ShipView,
  type EngineSummary,
  ROUND,
  getBearingTo,
  getRelativePose,
  getShipOutline,
  getRangeFeet,
  getDeckPositionId,
  type ShotPreview,
  getShotPreview,
  createShipView,
} from "../../../core/internal.ts";
import { type SuggestedCommand, whyNot } from "../../../core/index.ts";
import {
  formatValue,
  formatRangeInterval,
  localize,
  localizeForBook,
  localizeRefusal,
  localizeTerm,
} from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import type { Button } from "../common/action-buttons.ts";
import { findAttackTarget } from "./attack-target.ts";
import { buildDeckPlan, buildEngineShape } from "./deck-plan.ts";
import { buildSelectOptions } from "./muster-view.ts";
import { buildFactViews } from "./shared-views.ts";

/** Returns a button for `action` against `other`, with the refusal reason if there is one. */
function buildAttackButton(
  { actor, fleet, buttons }: TabContext,
  other: ShipView | undefined,
  action: string,
  own: SuggestedCommand["inputs"] = {},
): object | undefined {
  const inputs = { ...own, ...(other && { target: other.id }) };
  const button = buttons.getButton(action, inputs);
  const reason = button && other && whyNot(fleet, { action, ship: actor.uuid, ...inputs });
  return (
    button && {
      ...button,
      key: [action, ...Object.values(own)].join("-"),
      hasOptions: true,
      ...(reason && { refused: true, hint: localizeRefusal(reason) }),
    }
  );
}

function formatEngineStatus(
  { state, work }: EngineSummary,
  { reason, hitsOn }: ShotPreview,
): string {
  const parts = state === "ready" ? [] : [`${localizeTerm(state)}.`];
  if (work) {
    const { task, hands: count, seconds } = work;
    const values = { task: localizeTerm(task), count, span: { seconds: seconds ?? 0 } };
    parts.push(localize(seconds === null ? "guns.halted" : "guns.working", values));
  } else if (state === "ready") parts.push(localize("guns.loaded"));
  // `parts` already describes the engine's state and job.
  const isAlreadyShown = reason?.code === "engine-out" || reason?.code === "engine-busy";
  if (reason && !isAlreadyShown) parts.push(localizeRefusal(reason));
  if (!reason && hitsOn) parts.push(localize("guns.hits-on", { face: hitsOn }));
  return parts.join(" ");
}

function buildEngineView(
  tabContext: TabContext,
  context: ShipView,
  other: ShipView | undefined,
  engine: EngineSummary,
): object {
  const { number, at, facing, thac0, state, bands } = engine;
  const prospect = getShotPreview(context, number, other);
  const name = localize("guns.name", { engine: localizeTerm(engine.kind), number });
  const formatLabel = (what: string): string => localize("guns.for", { what, name });
  const getEngineButton = (
    action: string,
    inputs: SuggestedCommand["inputs"] = {},
  ): Button | undefined => {
    const found = tabContext.buttons.getButton(action, { engine: number, ...inputs });
    return found && { ...found, key: `${action}-${number}` };
  };
  const getIconButton = (
    action: string,
    inputs?: SuggestedCommand["inputs"],
  ): Button | undefined => {
    const found = getEngineButton(action, inputs);
    return found && { ...found, label: formatLabel(found.label) };
  };
  const pitch = localizeForBook(context.book.id, "guns.pitch");
  const lay = tabContext.buttons.offer("lay-engine");
  return {
    ...buildEngineShape(getShipOutline(context), engine),
    number,
    name,
    kind: localizeTerm(engine.kind),
    look: prospect.isOut ? "out" : prospect.reason ? "waiting" : "able",
    status: formatEngineStatus(engine, prospect),
    figures: localize("guns.figures", {
      place: localizeTerm(getDeckPositionId(facing)),
      arc: engine.arc,
      range: formatRangeInterval(bands[0]?.fromFeet ?? 0, bands.at(-1)?.toFeet ?? 0),
      span: { seconds: engine.roundsToLoad * ROUND },
    }),
    inputs: JSON.stringify({ engine: number }),
    locked: !lay || lay.refusal !== undefined,
    aim: {
      label: formatLabel(localize("input.aim")),
      options: buildSelectOptions(engine.aims, engine.aim),
    },
    crew: { label: formatLabel(localize("input.gunners")), value: engine.crew },
    pitch: engine.pitch !== null && { label: formatLabel(pitch), text: pitch, on: engine.pitch },
    fire: buildAttackButton(tabContext, other, "shoot", { engine: number }),
    fireLabel: localize("guns.fire", { name }),
    remedy:
      (prospect.mayRepair && getEngineButton("repair-engine")) ||
      (other && prospect.mayTrain && getEngineButton("train-engine", { target: other.id })),
    // Prefill the dialog with this engine's values, overriding the last accepted ones.
    fit: getIconButton("fit-engine", {
      ...at,
      facing,
      thac0,
      state: state === "unusable" ? "ready" : state,
      loaded: engine.loaded === 1,
    }),
    remove: getIconButton("remove-engine"),
  };
}

export function buildGunsView(tabContext: TabContext): object | undefined {
  const { actor, fleet, summary, inGroup } = tabContext;
  const context = createShipView(fleet, actor.uuid);
  if (!context.book.gunnery) return undefined;
  const other = findAttackTarget(context, actor);
  const [feet, relativePose] = other
    ? [getRangeFeet(context, other), getRelativePose(context, other)]
    : [];
  const name = other && formatValue({ ship: other.id });
  const { engines } = summary;
  const showsHexes = engines.some(({ fixed }) => fixed);
  return {
    target:
      name &&
      (feet === undefined ? name : localize("guns.at-feet", { name, feet: Math.round(feet) })),
    plan: buildDeckPlan(
      getShipOutline(context),
      showsHexes,
      relativePose && getBearingTo(relativePose.middle),
    ),
    engines: engines.map((engine) => buildEngineView(tabContext, context, other, engine)),
    battery: buildFactViews(summary.battery),
    orders: [
      engines.length > 0 && buildAttackButton(tabContext, other, "volley"),
      buildAttackButton(tabContext, other, "shoot-bows"),
      ...inGroup("guns"),
    ].filter(Boolean),
    armoury: inGroup("armoury"),
  };
}
