/** The actions that set a ship's helm, allegiance and stance. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import {
  defineChoiceInput,
  type NumberInput,
  OPTIONAL_SHIP_ID_INPUT,
} from "../../engine/inputs.ts";
import { createRefusal, createShipValue, createTermValue } from "../../engine/message.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { ALLEGIANCES, type Helm, PACES, STANCES } from "../../engine/tactics-state.ts";
import { normalizeBearing } from "../common/geometry.ts";
import { stopFollowing } from "../naval-combat/scene-range.ts";
import { CHASE } from "../naval-combat/state.ts";
import { findTower } from "../prizes/state.ts";
import { getShipUnderWay, prepareShip } from "./captain-duties.ts";
import { getEffectiveStance } from "./captain-helm.ts";
import { getLossLevel } from "./captain-morale.ts";
import { getStartingSpeed, previewHelm } from "./helm-preview.ts";
import { findMainOpponent, isBeaten } from "./opponents.ts";
import { shareSceneWind } from "./scene-round.ts";

const defineAction = createActionFactory();

/** Six decimals accept any computed bearing. */
const HEADING_INPUT: NumberInput = { kind: "number", min: 0, max: 360, decimals: 6, default: null };

function createHelm(
  { ship, position }: ShipView,
  { heading, pace }: { heading: number | null; pace: Helm["pace"] },
): Helm {
  const degrees = heading ?? ship.tactics.helm?.heading ?? position?.heading ?? 0;
  return { heading: degrees >= 0 && degrees < 360 ? degrees : normalizeBearing(degrees), pace };
}

function takeControl(context: ShipContext, startsMoving: boolean): void {
  if (context.position) shareSceneWind([context]);
  if (startsMoving) context.ship.tactics.speedFeet = getStartingSpeed(context);
  if (hasModule(context, CHASE)) stopFollowing(context);
}

const setHelmAction = defineAction({
  id: "set-helm",
  allowedPosts: ["captain", "helmsman"],
  includesVisibleShips: true,
  inputs: { heading: HEADING_INPUT, pace: defineChoiceInput(PACES, "full") },
  checkPreconditions(view) {
    if (!view.position) return createRefusal("no-position");
    const tower = findTower(view);
    if (tower?.position) return createRefusal("in-tow", createShipValue(tower.id));
    return isBeaten(view) ? createRefusal("cannot-steer") : undefined;
  },
  preview: (view, inputs) =>
    previewHelm(view, view.position ?? { x: 0, y: 0, heading: 0 }, createHelm(view, inputs)),
  resolve(context, inputs) {
    const helm = createHelm(context, inputs);
    takeControl(context, helm.pace !== "stop");
    context.ship.tactics.helm = helm;
    context.emitEvent(
      "helm-set",
      { heading: Math.round(helm.heading) % 360, pace: createTermValue(helm.pace) },
      { logged: false },
    );
    if (helm.pace !== "stop") getShipUnderWay(context);
  },
});

const setAllegianceAction = defineAction({
  id: "set-allegiance",
  gmOnly: true,
  opensDialog: true,
  allowedWhenSunk: true,
  inputs: { allegiance: defineChoiceInput(ALLEGIANCES, "enemy") },
  resolve(context, { allegiance }) {
    context.ship.tactics.allegiance = allegiance;
    const options = { provenance: "house", logged: false } as const;
    context.emitEvent("allegiance-set", { allegiance: createTermValue(allegiance) }, options);
  },
});

const setStanceAction = defineAction({
  id: "set-stance",
  gmOnly: true,
  opensDialog: true,
  includesVisibleShips: true,
  inputs: { stance: defineChoiceInput(STANCES, "manual"), target: OPTIONAL_SHIP_ID_INPUT },
  resolve(context, { stance, target }) {
    const { tactics } = context.ship;
    const isManual = stance === "manual";
    if (!isManual) takeControl(context, true);
    // The last order of a captain who is dismissed must not carry the ship on.
    else if (tactics.stance !== "manual" && tactics.helm) tactics.helm.pace = "stop";
    tactics.stance = stance;
    tactics.target = isManual ? null : target;
    tactics.moraleLevel = Math.min(3, getLossLevel(context));
    const values = { stance: createTermValue(stance) };
    const options = { secret: true, provenance: "house", logged: false } as const;
    if (tactics.target === null) context.emitEvent("stance-set", values, options);
    else
      context.emitEvent(
        "stance-set-on",
        { ...values, ...createShipValue(tactics.target) },
        options,
      );
    const opponent = isManual || isBeaten(context) ? undefined : findMainOpponent(context);
    if (opponent) prepareShip(context, opponent, getEffectiveStance(context, opponent));
  },
});

export const TACTICS_ACTIONS: readonly Action[] = [
  setHelmAction,
  setAllegianceAction,
  setStanceAction,
];
