/** Damage: Broken at the ship's Health, Sinking beyond it, and sunk at twice as much unless Locked. */
import type { Action } from "../../engine/action.ts";
import { type NumberInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { setMutualLink } from "../../engine/ship-link.ts";
import { markSunk } from "../../rules/characters/ship-loss.ts";
import {
  createIntegerDamageAction,
  createIntegerRestoreAction,
} from "../../rules/hull-damage/integer-hull-actions.ts";
import { getEventVisibility, findRagnarokShip } from "./sides.ts";
import {
  action,
  type RagnarokContext,
  isRagnarokShip,
  type Ship,
  type RagnarokView,
  isSinking,
} from "./state.ts";

export const HULL_LIMITS: NumberInput = defineIntegerInput(1, 1000, null);

/** Broken, or worse. */
export function isBroken({ hull }: Ship): boolean {
  return hull.lost >= hull.max;
}

export function hasFatalDamage({ hull }: Ship): boolean {
  return hull.lost >= 2 * hull.max;
}

/** Returns the ship and every ship afloat that is Locked to it, directly or through another. */
export function getLockedGroup<Context extends RagnarokView>(context: Context): Context[];
export function getLockedGroup(context: RagnarokView): RagnarokView[] {
  const group = new Map([[context.id, context]]);
  for (const { ship } of group.values()) {
    for (const other of ship.locked.flatMap((id) => findRagnarokShip(context, id) ?? [])) {
      if (!other.ship.sunk) group.set(other.id, other);
    }
  }
  return [...group.values()];
}

/** Whether any ship in its Locked group is not Sinking, which keeps all of them afloat. */
export function isKeptAfloat(context: RagnarokView): boolean {
  return getLockedGroup(context).some(({ ship }) => !isSinking(ship));
}

/** Sinks each ship of the Locked group that has fatal damage, unless the group is kept afloat. */
export function sinkUnsupportedShips(context: RagnarokContext): void {
  if (isKeptAfloat(context)) return;
  for (const member of getLockedGroup(context)) {
    if (!member.ship.sunk && hasFatalDamage(member.ship)) sinkRagnarokShip(member);
  }
}

export function unlockShips(context: RagnarokContext, id: string): void {
  const other = context.getOtherShip(id);
  if (other && isRagnarokShip(other)) setMutualLink("locked", context, other, false);
  else context.ship.locked = context.ship.locked.filter((lockedId) => lockedId !== id);
}

export function sinkRagnarokShip(context: RagnarokContext): void {
  for (const id of context.ship.locked) unlockShips(context, id);
  markSunk(context, "lost-to-the-sea", "undertow", {}, getEventVisibility(context));
}

function applyHullChange(context: RagnarokContext, applyChange: () => void): void {
  const { ship } = context;
  const [wasBroken, wasSinking] = [isBroken(ship), isSinking(ship)];
  applyChange();
  if (hasFatalDamage(ship) && isKeptAfloat(context))
    context.emitEvent("held-up", {}, { weight: "loss" });
  else if (!hasFatalDamage(ship)) {
    if (isSinking(ship) && !wasSinking) context.emitEvent("is-sinking", {}, { weight: "loss" });
    else if (isBroken(ship) && !wasBroken) context.emitEvent("is-broken", {}, { weight: "alarm" });
  }
  sinkUnsupportedShips(context);
}

/** The single entry point for hull damage. */
export function damageHull(
  context: RagnarokContext,
  points: number,
  kind: string = "takes-damage",
): void {
  context.emitEvent(kind, { points });
  applyHullChange(context, () => (context.ship.hull.lost += points));
}

export const HULL_ACTIONS: readonly Action<Ship>[] = [
  { ...createIntegerDamageAction<Ship>(damageHull), includesEngagedShips: true },
  createIntegerRestoreAction<Ship>(),
  action({
    id: "refit",
    group: "repair",
    gmOnly: true,
    inputs: {},
    checkPreconditions: ({ ship }) =>
      ship.sailLost || ship.rudderLost ? undefined : createRefusal("gear-sound"),
    resolve(context) {
      Object.assign(context.ship, { sailLost: false, rudderLost: false });
      context.emitEvent("gear-made-good");
    },
  }),
  action({
    id: "fit-out",
    includesEngagedShips: true,
    gmOnly: true,
    inputs: {
      hull: HULL_LIMITS,
      oars: defineIntegerInput(0, 200, null),
      shipDice: defineIntegerInput(0, 10, null),
    },
    resolve(context, { hull, oars, shipDice }) {
      const { ship } = context;
      const min = Math.floor(ship.hull.lost / 2) + 1;
      if (hull !== null && hull < min)
        return createRefusal("would-sink-her", { least: min, input: { input: "hull" } });
      ship.oars = oars ?? ship.oars;
      ship.shipDice = shipDice ?? ship.shipDice;
      return applyHullChange(context, () => (ship.hull.max = hull ?? ship.hull.max));
    },
  }),
];
