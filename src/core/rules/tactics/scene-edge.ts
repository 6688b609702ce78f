/** A ship at the scene's edge stops or, if it is fleeing, leaves for a chase by range bands. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { reconcileShip } from "../../engine/scheduler.ts";
import { storeSceneRange } from "../naval-combat/scene-range.ts";
import { ensureChase } from "../naval-combat/sighting.ts";
import { CHASE, type ChaseContext } from "../naval-combat/state.ts";
import { issueCommand } from "./captain-commands.ts";
import { findMainOpponent, isBeaten } from "./opponents.ts";
import { getTowedShips } from "./towing.ts";

const MILESTONE = { weight: "milestone", provenance: "house" } as const;

export function isFleeing({ ship: { tactics } }: ShipView): boolean {
  return tactics.stance === "flee" || tactics.following?.course === "opening";
}

function isPursuing(view: ShipView, fugitiveId: string): boolean {
  const { stance, following } = view.ship.tactics;
  if (isBeaten(view)) return false;
  if (following?.ship === fugitiveId) return following.course === "closing";
  const isAttacking = stance === "board" || stance === "ram" || stance === "stand-off";
  return isAttacking && findMainOpponent(view)?.id === fugitiveId;
}

function hasChaseRules(context: ShipContext): context is ChaseContext {
  return hasModule(context, CHASE);
}

/** A ship in tow leaves with its tower. */
function markLeftScene(context: ShipContext): void {
  const { position, ship } = context;
  if (!position) return;
  Object.assign(ship.tactics, { helm: null, following: null, isBlocked: false });
  ship.tactics.exit = { x: position.x, y: position.y };
  context.emitEvent("leaves-scene", {}, MILESTONE);
  for (const towed of getTowedShips(context)) markLeftScene(towed);
}

function leaveScene(context: ShipContext): void {
  const { ship } = context;
  const threatId = ship.tactics.following?.ship ?? findMainOpponent(context)?.id;
  const others = context.commandContext.getShips().filter((other) => other !== context);
  const pursuers = others.filter((other) => isPursuing(other, context.id));
  // The ship that it flees from also gets a chase, so that it can still choose to follow.
  const chasers = others
    .filter((other) => other.id === threatId || pursuers.includes(other))
    .filter(hasChaseRules);
  if (hasChaseRules(context)) {
    for (const other of chasers) {
      ensureChase(context, other).course = "holding";
      ensureChase(other, context).course = "holding";
      storeSceneRange(context, other);
    }
  }
  markLeftScene(context);
  for (const other of hasChaseRules(context) ? chasers : []) {
    const isPursuer = pursuers.includes(other);
    if (isPursuer && other.ship.tactics.following) other.ship.tactics.following = null;
    if (isPursuer && other.ship.tactics.helm) other.ship.tactics.helm.pace = "stop";
    issueCommand(context, isPursuer ? "evade" : "withdraw", { target: other.id });
    reconcileShip(other);
  }
}

export function handleSceneEdge(context: ShipContext, wasBlocked: boolean): void {
  const { tactics } = context.ship;
  if (isFleeing(context)) return leaveScene(context);
  if (!wasBlocked) context.emitEvent("reaches-edge", {}, { ...MILESTONE, logged: false });
  const isTurning = tactics.helm && tactics.helm.heading !== context.position?.heading;
  if (tactics.helm && !isTurning) tactics.helm.pace = "stop";
}
