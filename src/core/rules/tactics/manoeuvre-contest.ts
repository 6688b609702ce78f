/** What second-edition's manoeuvre roll decides on a scene. The effect is house. */
import type { ShipContext } from "../../engine/context.ts";
import { createFormula } from "../../engine/dice.ts";
import { createShipValue } from "../../engine/message.ts";
import { NORMAL_FEET } from "../naval-combat/range-bands.ts";
import { findMainOpponent, getLockedShips, getSightedFeet, isBeaten } from "./opponents.ts";

/** The roll of a ship whose book has none: a second-edition cog's. */
const DEFAULT_DICE = createFormula(1, 6);

function hasManoeuvreRoll({ book }: ShipContext): boolean {
  return book.movement?.rollManoeuvre !== undefined;
}

function rollManoeuvre(context: ShipContext): number {
  const hooks = context.book.movement;
  const total = hooks?.rollManoeuvre
    ? hooks.rollManoeuvre(context)
    : context.roll("manoeuvre", DEFAULT_DICE, { provenance: "house" });
  if (total !== undefined) context.emitEvent("manoeuvres", { total }, { weight: "routine" });
  return total ?? -Infinity;
}

/**
 * Each of `movers` within Normal range of its opponent rolls against it, if either book has the
 * roll. Returns the winners, which move last and need not run two lengths before turning.
 */
export function rollManoeuvreContests(movers: readonly ShipContext[]): Set<ShipContext> {
  const winners = new Set<ShipContext>();
  const totals = new Map<ShipContext, number>();
  const getTotal = (context: ShipContext): number => {
    const total = totals.get(context) ?? rollManoeuvre(context);
    totals.set(context, total);
    return total;
  };
  const allShips = movers[0]?.commandContext.getShips() ?? [];
  if (!allShips.some(hasManoeuvreRoll)) return winners;
  for (const context of movers) {
    if (isBeaten(context) || getLockedShips(context).length > 0) continue;
    const opponent = context.getOtherShip(findMainOpponent(context)?.id ?? "");
    if (!opponent?.position || (getSightedFeet(context, opponent) ?? Infinity) > NORMAL_FEET)
      continue;
    if (![context, opponent].some(hasManoeuvreRoll)) continue;
    if (getTotal(context) <= getTotal(opponent)) continue;
    winners.add(context);
    context.emitEvent("wins-manoeuvre", createShipValue(opponent.id), {
      provenance: "house",
      logged: false,
    });
  }
  return winners;
}
