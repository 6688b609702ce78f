/** The manoeuvrability roll. Off a scene, the GM decides the effect of winning it. */
import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import type { Modifier } from "../../engine/events.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { isBelowMinimum, isSkeleton } from "./crew.ts";
import { getPace } from "./movement.ts";
import { getManoeuvrePenalties } from "./penalties.ts";
import { action, type Ship, type SecondEditionContext, type SecondEditionView } from "./state.ts";
import { getVesselType } from "./vessels.ts";

/** Returns `undefined` at move 0, which loses every contest. The short-crew penalties are reconstructed. */
export function getManoeuvreRoll(
  context: SecondEditionView,
): { dice: Formula; modifiers: Modifier[] } | undefined {
  const { move, under } = getPace(context);
  if (move === 0) return undefined;
  const isShort = isBelowMinimum(context);
  return {
    dice: isShort
      ? createFormula(1, 4)
      : getVesselType(context.ship).manoeuvre[under === "sail" ? under : "oars"],
    modifiers: createModifiers(...getManoeuvrePenalties(context), [
      "skeleton-crew",
      !isShort && isSkeleton(context) && -2,
    ]),
  };
}

export function rollManoeuvre(context: SecondEditionContext): number | undefined {
  const roll = getManoeuvreRoll(context);
  return (
    roll && context.roll("manoeuvre", roll.dice, { ...RECONSTRUCTED, modifiers: roll.modifiers })
  );
}

export const manoeuvreAction: Action<Ship> = action({
  id: "manoeuvre",
  allowedPosts: ["helmsman"],
  group: "manoeuvres",
  inputs: {},
  resolve(context) {
    const total = rollManoeuvre(context);
    if (total === undefined) return context.emitEvent("cannot-manoeuvre", {}, { logged: false });
    return context.emitEvent("manoeuvres", { total }, { logged: false });
  },
});
