/**
 * The Clash: each ship that heads into the other rolls against the other's Defense, simultaneously.
 */
import type { Action } from "../../engine/action.ts";
import { SHIP_ID_INPUT, defineIntegerInput } from "../../engine/inputs.ts";
import { createForceableRefusal } from "../../engine/message.ts";
import {
  isClashPending,
  checkMeleeAction,
  checkNotLocked,
  markTried,
  MELEE_ACTION_OPTIONS,
  checkCooldown,
} from "./avert-and-lock.ts";
import { damageHull, isBroken } from "./hull.ts";
import { isHeadingInto } from "./geometry.ts";
import { getWindModifierTerms, rollSeafaring } from "./seafaring.ts";
import {
  filterShipsAfloat,
  getEventVisibility,
  findRagnarokShip,
  checkPhase,
  getBattleShips,
} from "./sides.ts";
import { action, type RagnarokContext, OUTCOME, type Ship, getVesselType } from "./state.ts";

const INCHES_PER_DAMAGE_POINT = 5;

function rollClashDamage(context: RagnarokContext, other: RagnarokContext, inches: number): number {
  const wallowing = ["wallowing", isBroken(context.ship) ? -1 : 0] as const;
  const hits =
    rollSeafaring(context, "clash", getVesselType(other.ship).defense, [
      ...getWindModifierTerms(context),
      wallowing,
    ]) >= 0;
  const points = hits
    ? getVesselType(context.ship).damage + Math.ceil(inches / INCHES_PER_DAMAGE_POINT)
    : 0;
  context.emitEvent(
    hits ? "clash-tells" : "clash-glances",
    { other: { ship: other.id }, points, inches },
    { ...OUTCOME, ...getEventVisibility(context) },
  );
  // House: the impact removes all of the attacker's momentum.
  context.ship.way = 0;
  context.ship.turn.inches &&= 0;
  return points;
}

function resolveClash(context: RagnarokContext, other: RagnarokContext, inches: number): void {
  markTried(context, "clash", other);
  const dealt = rollClashDamage(context, other, inches);
  const taken = isHeadingInto(other, context) ? rollClashDamage(other, context, other.ship.way) : 0;
  if (dealt > 0) damageHull(other, dealt);
  if (taken > 0) damageHull(context, taken);
}

/** A Clash is mandatory, so any still pending is rolled at the end of the melee phase. */
export function resolvePendingClashes(context: RagnarokContext): void {
  const ships = filterShipsAfloat(getBattleShips(context));
  for (const attacker of ships) {
    for (const other of ships) {
      if (!attacker.ship.sunk && !other.ship.sunk && isClashPending(attacker, other))
        resolveClash(attacker, other, attacker.ship.way);
    }
  }
}

export const clashAction: Action<Ship> = action({
  ...MELEE_ACTION_OPTIONS,
  id: "ram",
  quickSlots: { fight: 5 },
  allowedPosts: ["helmsman", "skipper"],
  forecast: { successEvents: ["clash-tells"] },
  checkPreconditions: (context) => checkPhase(context, "melee"),
  inputs: { target: SHIP_ID_INPUT, inches: { ...defineIntegerInput(0, 100, null), gmOnly: true } },
  checkInputs: (context, { target }) =>
    checkMeleeAction(context, target, "clash", (other) => {
      const aside =
        isHeadingInto(context, other) === false
          ? createForceableRefusal("not-heading-into")
          : undefined;
      return checkNotLocked(context, other) ?? aside ?? checkCooldown(context, other);
    }),
  resolve(context, { target, inches }) {
    const other = findRagnarokShip(context, target);
    if (other) resolveClash(context, other, inches ?? context.ship.way);
  },
});
