/** Checks shared by the actions that involve a second ship. */
import {
  createForceableRefusal,
  createRefusal,
  createShipValue,
  type Refusal,
} from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { checkWithinReach } from "../naval-combat/grappling.ts";
import { NORMAL_FEET } from "../naval-combat/range-bands.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { countFighters } from "../naval-combat/surrender.ts";
import { findPrizeShip, isPrizeOf, type PrizeContext, type PrizeView } from "./state.ts";

/** House: how far a ship's boat carries a prize crew. */
export const BOAT_REACH_FEET: number = NORMAL_FEET;

/** Whether the ship has surrendered, or has nobody to defend it. */
export function isDefenceless(view: PrizeView): boolean {
  return view.ship.colours === "struck" || countFighters(view) === 0;
}

/** A prize in company is always in reach. With no known range, the ships must be engaged or in port. */
export function checkInReach(
  view: PrizeView,
  other: PrizeView,
  reachFeet: number,
): Refusal | undefined {
  const isEngaged = view.ship.engaged.includes(other.id);
  if (isEngaged && (isPrizeOf(other, view) || isPrizeOf(view, other))) return undefined;
  if (getRangeFeet(view, other) !== undefined) return checkWithinReach(view, other, reachFeet);
  return isEngaged || (view.ship.inPort && other.ship.inPort)
    ? undefined
    : createForceableRefusal("not-alongside", createShipValue(other.id));
}

/** Returns why ship `targetId` cannot be used, or else the result of `check`. */
export function checkTargetShip(
  view: PrizeView,
  targetId: string,
  check: (target: PrizeView) => Refusal | undefined,
): Refusal | undefined {
  const target = findPrizeShip(view, targetId);
  if (!target) return createRefusal("no-prize-rules", createShipValue(targetId));
  if (target.ship.sunk) return createRefusal("target-sunk");
  const refusal = check(target);
  if (refusal && !refusal.forceable) return refusal;
  return hasProcess(target.ship, "sold")
    ? createForceableRefusal("already-sold", createShipValue(targetId))
    : refusal;
}

export function checkIsOwnPrize(view: PrizeView, target: PrizeView): Refusal | undefined {
  return isPrizeOf(target, view)
    ? undefined
    : createRefusal("not-own-prize", createShipValue(target.id));
}

/** Returns the ship `targetId`, which `checkTargetShip` has accepted. */
export function getPrizeShip(context: PrizeContext, targetId: string): PrizeContext {
  const target = findPrizeShip(context, targetId);
  if (!target) throw new TypeError(`Ship "${targetId}" is not in the fleet or has no prize rules`);
  return target;
}
