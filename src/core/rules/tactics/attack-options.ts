/** The attacks that a ship can make now, and the event that offers new ones to the party. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { createShipValue, createTermValue } from "../../engine/message.ts";
import { getAllegiance } from "../../engine/tactics-state.ts";
import { hasAction, isCommandAllowed } from "./captain-commands.ts";
import { findNearestShip, getLockedShips, isBeaten, isOpponent } from "./opponents.ts";

/** Action ids, in descending priority. */
const ATTACKS = ["board", "grapple", "ram", "volley", "shoot-bows"] as const;
export type AttackOption = (typeof ATTACKS)[number];

/** Returns the nearest opponent or, with none, the nearest ship of another allegiance. */
export function findNearestRival(view: ShipView): ShipView | undefined {
  const allegiance = getAllegiance(view.ship);
  const isRival = (other: ShipView): boolean =>
    getAllegiance(other.ship) !== allegiance && !isBeaten(other);
  return (
    getLockedShips(view).find(isRival) ??
    findNearestShip(view, (other) => isRival(other) && getAllegiance(other.ship) !== "neutral") ??
    findNearestShip(view, isRival)
  );
}

export function getAttackOptions(view: ShipView, opponent: ShipView): AttackOption[] {
  return ATTACKS.filter(
    (action) => hasAction(view, action) && isCommandAllowed(view, action, { target: opponent.id }),
  );
}

/** Emits a milestone, which ends a `wait`, if a manual ship has an attack that it lacked before. */
export function announceAttackOptions(context: ShipContext): void {
  const { tactics } = context.ship;
  if (tactics.stance !== "manual" || tactics.allegiance === "enemy" || isBeaten(context)) return;
  const opponent = findNearestShip(context, (other) => isOpponent(context, other));
  const options = opponent ? getAttackOptions(context, opponent) : [];
  const added = options.find((option) => !tactics.attackOptions.includes(option));
  tactics.attackOptions = options;
  if (!opponent || !added) return;
  context.emitEvent(
    "can-attack",
    { ...createShipValue(opponent.id), attack: createTermValue(`attack-${added}`) },
    { weight: "milestone", provenance: "house", logged: false },
  );
}
