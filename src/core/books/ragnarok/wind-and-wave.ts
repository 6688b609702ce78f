/** Setting the wind, with each side in turn spending Bonus Dice on it, and opening a turn. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput, defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  type Refusal,
  createRefusal,
  createTermValue,
  type Values,
} from "../../engine/message.ts";
import { lookUpRow } from "../../engine/table.ts";
import { normalizeBearing } from "../../rules/common/geometry.ts";
import { COMPASS } from "../../rules/voyage/wind.ts";
import { hasWyrd } from "./crew.ts";
import { countBonusDice, spendDie, rollThreeDice } from "./seafaring.ts";
import {
  filterShipsAfloat,
  getActiveBattle,
  changeBattle,
  checkInBattle,
  getOpposingSide,
  getBattleShips,
  getBattleSide,
} from "./sides.ts";
import {
  action,
  type Battle,
  createTurnState,
  type RagnarokContext,
  OPEN,
  OUTCOME,
  type Power,
  POWERS,
  type Ship,
  type Side,
  type RagnarokView,
} from "./state.ts";
import { snapBearing, POINT, WIND_POWER } from "./wind.ts";

const [DEGREES_PER_PIP, STORM, DEVASTATING] = [10, 19, 26];
/** Bounds the rerolls, so that repeated ties cannot cause an infinite loop. */
const MAX_REROLLS = 10;

function rollForSide(context: RagnarokContext, side: Side, label: string): number {
  const ships = filterShipsAfloat(getBattleShips(context)).filter(
    ({ ship }) => getBattleSide(ship) === side,
  );
  const roller = ships.find(hasWyrd) ?? ships[0] ?? context;
  return rollThreeDice(roller, label, ships.some(hasWyrd), [], true);
}

/** Each side rolls three dice, and ties are rolled again. */
export function rollOffSides(context: RagnarokContext, label: string, kind: string): Side {
  for (let tries = 1; ; tries++) {
    const [ravens, wolves] = [
      rollForSide(context, "ravens", label),
      rollForSide(context, "wolves", label),
    ];
    if (ravens === wolves && tries < MAX_REROLLS) continue;
    const side = wolves > ravens ? "wolves" : "ravens";
    context.emitEvent(
      kind,
      {
        side: createTermValue(side),
        high: Math.max(ravens, wolves),
        low: Math.min(ravens, wolves),
      },
      OPEN,
    );
    return side;
  }
}

export function beginTurn(context: RagnarokContext): void {
  const turn = (context.ship.battle?.turn ?? 0) + 1;
  for (const { ship } of getBattleShips(context)) ship.turn = createTurnState();
  context.emitEvent("turn-begins", { turn }, { ...OUTCOME, logged: false });
  changeBattle(context, {
    turn,
    phase: "movement",
    done: [],
    first: rollOffSides(context, "initiative", "has-initiative"),
  });
}

export function getWindDirectionValues(context: RagnarokView, from: number): Values {
  const degrees = snapBearing(context, from);
  return {
    from: createTermValue(COMPASS[Math.round(degrees / POINT) % COMPASS.length] ?? "north"),
    degrees,
  };
}

/** Measured from the favoured side's right, passing behind its edge of the table. */
function getWindBearing({ facing, total }: Battle): number {
  return normalizeBearing(facing + 90 + DEGREES_PER_PIP * total);
}

function getWindPower(context: RagnarokContext, total: number): Power {
  if (total >= STORM) return total >= DEVASTATING ? "devastating-storm" : "storm-winds";
  return lookUpRow(context.table(WIND_POWER), total).result;
}

export function isAdjustingWind(context: RagnarokView): boolean {
  return getActiveBattle(context)?.phase.startsWith("wind") ?? false;
}

/** Only the favoured side may turn the wind with a ship's dice. */
function mayUseShipDice({ ship }: RagnarokView): boolean {
  return ship.battle?.phase !== "wind-direction" || ship.battle.favoured === getBattleSide(ship);
}

function countAdjustmentDice(context: RagnarokView): number {
  return context.ship.sunk ? 0 : countBonusDice(context, mayUseShipDice(context));
}

function setTotal(context: RagnarokContext, total: number): void {
  const battle = getActiveBattle(context);
  if (!battle) return;
  const wind = { from: 0, power: "becalmed" as const, ...battle.wind };
  if (battle.phase === "wind-direction") {
    const from = getWindBearing({ ...battle, total });
    changeBattle(context, { total, wind: { ...wind, from } });
    const protractor = normalizeBearing(DEGREES_PER_PIP * total);
    context.emitEvent(
      "wind-stands",
      { protractor, ...getWindDirectionValues(context, from) },
      OUTCOME,
    );
  } else {
    const power = getWindPower(context, total);
    changeBattle(context, { total, wind: { ...wind, power } });
    context.emitEvent(
      "wind-blows",
      { total, power: createTermValue(power) },
      { ...OUTCOME, provenance: total === 15 ? "reconstructed" : "printed" },
    );
  }
}

/**
 * Passes the decision to the next side that has a die to spend, or finalizes the roll if neither
 * has.
 */
export function offerWindAdjustment(context: RagnarokContext, to: Side, done: Side[]): void {
  const hasDice = (side: Side): boolean =>
    getBattleShips(context).some(
      (shipContext) =>
        getBattleSide(shipContext.ship) === side && countAdjustmentDice(shipContext) > 0,
    );
  const first = [to, getOpposingSide(to)].find((side) => !done.includes(side) && hasDice(side));
  if (first) changeBattle(context, { first, done });
  else if (getActiveBattle(context)?.phase === "wind-direction") rollWind(context, "wind-power");
  else beginTurn(context);
}

export function rollWind(
  context: RagnarokContext,
  phase: "wind-direction" | "wind-power" = "wind-direction",
): void {
  const favoured = context.ship.battle?.favoured ?? "ravens";
  changeBattle(context, { phase });
  setTotal(
    context,
    phase === "wind-power"
      ? context.roll(phase, createFormula(3, 6))
      : rollForSide(context, favoured, phase),
  );
  offerWindAdjustment(context, favoured, []);
}

export function checkDecisionTurn(context: RagnarokView): Refusal | undefined {
  const side = context.ship.battle?.first ?? "ravens";
  return side === getBattleSide(context.ship)
    ? undefined
    : createForceableRefusal("not-her-move", { side: createTermValue(side) });
}

function defineWindAdjustmentAction(id: string, sign: number): Action<Ship> {
  return action({
    id,
    allowedPosts: ["skipper"],
    group: "the-battle",
    includesEngagedShips: true,
    inputs: {},
    isVisible: isAdjustingWind,
    checkPreconditions(context) {
      if (!isAdjustingWind(context)) return createRefusal("wind-is-set");
      return countAdjustmentDice(context) > 0
        ? checkDecisionTurn(context)
        : createRefusal("no-bonus-dice");
    },
    resolve(context) {
      spendDie(context, mayUseShipDice(context));
      setTotal(
        context,
        (context.ship.battle?.total ?? 0) + sign * context.roll("bonus-dice", createFormula(1, 6)),
      );
      offerWindAdjustment(context, getOpposingSide(getBattleSide(context.ship)), []);
    },
  });
}

const setWindAction = action({
  id: "set-wind",
  group: "gm",
  gmOnly: true,
  opensDialog: true,
  includesEngagedShips: true,
  inputs: { power: defineChoiceInput(POWERS, null), degrees: defineIntegerInput(0, 360, null) },
  checkPreconditions: checkInBattle,
  resolve(context, { power, degrees }) {
    const previous = context.ship.battle?.wind;
    const wind = {
      power: power ?? previous?.power ?? "moderate-winds",
      from: normalizeBearing(degrees ?? previous?.from ?? 0),
    };
    changeBattle(context, { wind });
    context.emitEvent(
      "wind-is-now",
      { power: createTermValue(wind.power), ...getWindDirectionValues(context, wind.from) },
      OUTCOME,
    );
    if (isAdjustingWind(context)) beginTurn(context);
  },
});

export const WIND_ACTIONS: readonly Action<Ship>[] = [
  defineWindAdjustmentAction("add-die", 1),
  defineWindAdjustmentAction("subtract-die", -1),
  setWindAction,
];
