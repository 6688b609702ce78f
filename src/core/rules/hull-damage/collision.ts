import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineChoiceInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import { engageInCombat } from "../common/combat-link.ts";
import { getTargetShip } from "../common/engagement.ts";
import { deliverHit } from "../gunnery/hit-resolution.ts";
import type { HazardSeverity } from "../voyage/hazard-tables.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { shakeShip } from "./criticals.ts";
import { rollSeverity, addHullBurnResult } from "./hull-burn.ts";
import {
  action,
  type HullDamageContext,
  type HullDamageProcessRule,
  type Ship,
  HULL_DAMAGE,
} from "./state.ts";
import { isWrecked, applyDamageWithEvent } from "./book-hooks.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** 10% to 60% of a maximum hull: a damaged ship weighs no less. */
function rollImpact(context: ShipContext, { hull }: Ship): number {
  return (context.roll("tenths-of-her-hull", createFormula(1, 6)) * hull.max) / 10;
}

function applyCollisionDamage(context: HullDamageContext, other: ShipContext): void {
  // House: if `other` uses different hull units, it is assumed to weigh the same as this ship.
  const points = rollImpact(context, hasModule(other, HULL_DAMAGE) ? other.ship : context.ship);
  context.emitEvent("collides", { other: { ship: other.id }, points }, { weight: "alarm" });
  getVoyageHooks(context).damageHull(context, points);
  shakeShip(context);
}

export function collideWith(context: HullDamageContext, other: ShipContext): void {
  engageInCombat(context, other);
  applyCollisionDamage(context, other);
  if (hasModule(other, HULL_DAMAGE)) applyCollisionDamage(other, context);
  else
    deliverHit(other, {
      weapon: "collision",
      hull: rollImpact(other, context.ship),
      person: createFormula(0, 0),
    });
}

const collideAction = action({
  id: "collide",
  group: "hull",
  gmOnly: true,
  inputs: { target: SHIP_ID_INPUT },
  resolve(context, { target }) {
    const other = getTargetShip(context, target);
    if (other.ship.sunk) return createRefusal("target-sunk");
    return collideWith(context, other);
  },
});

export function applyGroundingDamage(context: HullDamageContext, severity: HazardSeverity): void {
  applyDamageWithEvent(context, "bottom-torn", rollSeverity(context, severity), {
    provenance: "reconstructed",
  });
  addHullBurnResult(context, severity);
}

export const agroundRule: HullDamageProcessRule<"aground"> = {
  stage: "damage",
  rate: ({ ship }, { onRocks }) => Number(onRocks && !isWrecked(ship)),
  onExpire(context, state) {
    state.remaining = TURN;
    applyGroundingDamage(context, "heavy");
  },
  getStatus: ({ ship }, { onRocks }) => ({
    ...(onRocks && !isWrecked(ship)
      ? { text: createMessage("on-the-rocks"), clock: "public" }
      : { text: createMessage("aground") }),
    steps: [{ action: "float-off", inputs: {} }],
  }),
};

export function groundShip(context: HullDamageContext, on: "rocks" | "sand" | "mud"): void {
  if (!hasProcess(context.ship, "aground"))
    context.startProcess("aground", TURN, { onRocks: on === "rocks" });
  context.emitEvent("runs-aground", { on: createTermValue(on) }, { weight: "alarm" });
  if (on !== "mud") applyGroundingDamage(context, on === "rocks" ? "heavy" : "moderate");
}

const runAgroundAction = action({
  id: "run-aground",
  group: "hull",
  inputs: { on: defineChoiceInput(["rocks", "sand", "mud"], "rocks") },
  checkPreconditions: ({ ship }) =>
    hasProcess(ship, "aground") ? createRefusal("already-aground") : undefined,
  resolve: (context, { on }) => groundShip(context, on),
});

/** The text has no roll for refloating, so the GM decides when it happens. */
const floatOffAction = action({
  id: "float-off",
  gmOnly: true,
  inputs: {},
  checkPreconditions: ({ ship }) =>
    hasProcess(ship, "aground") ? undefined : createRefusal("not-aground"),
  resolve(context) {
    context.endProcesses(findProcess(context.ship, "aground"));
    context.emitEvent("floats-off");
  },
});

export const COLLISION_ACTIONS: readonly Action<Ship>[] = [
  collideAction,
  runAgroundAction,
  floatOffAction,
];
