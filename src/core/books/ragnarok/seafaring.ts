/** Three dice, one of them the Wyrd Die, and the Bonus Dice that may be added. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import type { Modifier } from "../../engine/events.ts";
import { collectModifiers } from "../../engine/modifiers.ts";
import { createRefusal, createTermValue } from "../../engine/message.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import { hasSkipper, hasWyrd, getSkipperRank } from "./crew.ts";
import {
  action,
  type RagnarokContext,
  type Ship,
  getVesselType,
  type RagnarokView,
} from "./state.ts";
import { getSeafaringWindModifier, getSailingZone } from "./wind.ts";

type Terms = readonly (readonly [label: string, value: number])[];

/** A Wyrd Die that matches one of the others is pointed out. Its effect is the core game's. */
export function rollThreeDice(
  context: RagnarokContext,
  label: string,
  named: boolean,
  terms: Terms,
  open: boolean,
): number {
  if (!named)
    return context.roll(label, createFormula(3, 6), { modifiers: collectModifiers(terms) });
  const face = context.roll("wyrd-die", createFormula(1, 6));
  const total = context.roll(label, createFormula(2, 6), {
    modifiers: collectModifiers([["wyrd-die", face], ...terms]),
  });
  if (context.commandContext.throws.at(-1)?.faces.includes(face)) {
    const options: EventOptions = { open, logged: false, provenance: "reconstructed" };
    context.emitEvent(face === 1 ? "wyrd-turns-ill" : "wyrd-matches", { face }, options);
  }
  return total;
}

export function countBonusDice(context: RagnarokView, includesShipDice: boolean = true): number {
  const { shipDice, orders, turn } = context.ship;
  const own = hasSkipper(context) ? Math.max(0, orders.ownDice - turn.ownDiceSpent) : 0;
  return own + (includesShipDice ? Math.max(0, shipDice - turn.shipDiceSpent) : 0);
}

/** Spends the ship's dice before the skipper's, if `includesShipDice` allows them. */
export function spendDie(
  { ship: { turn, shipDice } }: RagnarokContext,
  includesShipDice: boolean = true,
): void {
  turn[includesShipDice && turn.shipDiceSpent < shipDice ? "shipDiceSpent" : "ownDiceSpent"] += 1;
}

export function getSeafaringTarget(
  { ship }: RagnarokView,
  base: number = getVesselType(ship).seafaring,
): number {
  return base + ship.hull.lost;
}

export function getWindModifierTerms(context: RagnarokView): Terms {
  return [[getSailingZone(context) ?? "wind", getSeafaringWindModifier(context)]];
}

export function getSeafaringModifiers(context: RagnarokView): Modifier[] {
  return collectModifiers([["rank", getSkipperRank(context)], ...getWindModifierTerms(context)]);
}

/** Makes a Seafaring roll and returns the total minus `target`. A negative margin is a failure. */
export function rollSeafaring(
  context: RagnarokContext,
  label: string,
  target: number = getSeafaringTarget(context),
  conditions: Terms = getWindModifierTerms(context),
): number {
  const { turn } = context.ship;
  const bonus = context.roll("bonus-dice", createFormula(turn.readied, 6));
  turn.readied = 0;
  const terms: Terms = [["bonus-dice", bonus], ["rank", getSkipperRank(context)], ...conditions];
  const total = rollThreeDice(context, label, hasWyrd(context), terms, false);
  const values = { what: createTermValue(label), total, target };
  context.emitEvent(total >= target ? "roll-made" : "roll-missed", values, { logged: false });
  return total - target;
}

/** The winner must succeed, and by more than the other. */
export function rollSeafaringContest(
  context: RagnarokContext,
  other: RagnarokContext,
  label: string,
): RagnarokContext | undefined {
  const [ownMargin, otherMargin] = [rollSeafaring(context, label), rollSeafaring(other, label)];
  if (ownMargin === otherMargin || Math.max(ownMargin, otherMargin) < 0) return undefined;
  return ownMargin > otherMargin ? context : other;
}

export const readyDieAction: Action<Ship> = action({
  id: "ready-die",
  allowedPosts: ["skipper"],
  group: "skipper",
  inputs: {},
  checkPreconditions: (context) =>
    countBonusDice(context) > 0 ? undefined : createRefusal("no-bonus-dice"),
  resolve(context) {
    spendDie(context);
    context.emitEvent("die-readied", { count: ++context.ship.turn.readied }, { logged: false });
  },
});
