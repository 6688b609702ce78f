/** Battle membership, sides and move order. */
import {
  createForceableRefusal,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { countLongshipHands } from "./crew.ts";
import {
  isSinking,
  type Battle,
  type RagnarokContext,
  isRagnarokShip,
  type Ship,
  type Side,
  type RagnarokView,
} from "./state.ts";

export type Phase = Battle["phase"] | "missiles";

export function getOpposingSide(side: Side): Side {
  return side === "ravens" ? "wolves" : "ravens";
}

export function getBattleSide({ orders: { side }, prize }: Ship): Side {
  return prize ? getOpposingSide(side) : side;
}

export function getActiveBattle({ ship: { battle } }: RagnarokView): Battle | undefined {
  return battle && battle.phase !== "over" ? battle : undefined;
}

/**
 * Returns all ships in the battle, including sunk ones. Outside a battle, returns only this ship.
 */
export function getBattleShips(context: RagnarokContext): RagnarokContext[];
export function getBattleShips(context: RagnarokView): RagnarokView[];
export function getBattleShips(context: RagnarokView): RagnarokView[] {
  if (!getActiveBattle(context)) return [context];
  return context.engagedShips.filter(
    (other): other is RagnarokView => isRagnarokShip(other) && !!getActiveBattle(other),
  );
}

export function filterShipsAfloat<Context extends RagnarokView>(
  ships: readonly Context[],
): Context[] {
  return ships.filter(({ ship }) => !ship.sunk);
}

export function findRagnarokShip(context: ShipContext, id: string): RagnarokContext | undefined;
export function findRagnarokShip(context: ShipView, id: string): RagnarokView | undefined;
export function findRagnarokShip(context: ShipView, id: string): RagnarokView | undefined {
  const other = context.getOtherShip(id);
  return other && isRagnarokShip(other) ? other : undefined;
}

export function changeBattle(context: RagnarokContext, changes: Partial<Battle>): void {
  const { battle } = context.ship;
  if (battle)
    for (const { ship } of getBattleShips(context)) ship.battle = { ...battle, ...changes };
}

/** An adrift ship cannot move, and drifts to leeward in the End Phase. */
export function isAdrift(context: RagnarokView): boolean {
  return (
    context.ship.locked.length > 0 ||
    isSinking(context.ship) ||
    context.ship.surrendered ||
    countLongshipHands(context) === 0
  );
}

/** Whether the ship has left a battle on a scene, or lost its token. Nobody waits for it. */
export function isOffScene(view: RagnarokView): boolean {
  if (view.position || !getActiveBattle(view)?.measured) return false;
  return getBattleShips(view).some(({ position }) => position);
}

export function hasPendingMove(context: RagnarokView): boolean {
  return (
    !isOffScene(context) &&
    !context.ship.sunk &&
    context.ship.turn.inches === null &&
    !isAdrift(context)
  );
}

/** The side with the initiative moves all its ships, and then the other does. */
export function getSideToMove(context: RagnarokView): Side | undefined {
  const battle = getActiveBattle(context);
  if (battle?.phase !== "movement") return undefined;
  const waiting = getBattleShips(context)
    .filter(hasPendingMove)
    .map(({ ship }) => getBattleSide(ship));
  return waiting.includes(battle.first) ? battle.first : waiting[0];
}

export function getBattlePhase(context: RagnarokView): Phase | undefined {
  const phase = context.ship.battle?.phase;
  return phase === "movement" && !getSideToMove(context) ? "missiles" : phase;
}

/** Events are public only during a battle; outside one, the ship's token may be hidden. */
export function getEventVisibility(context: RagnarokView): { open: boolean } {
  return { open: !!getActiveBattle(context) };
}

export function checkInBattle(context: RagnarokView): Refusal | undefined {
  return getActiveBattle(context) ? undefined : createRefusal("no-battle");
}

/**
 * Refuses a command without positions, such as one from another scene, which could not move or
 * Engage any ship.
 */
export function checkHasPositions(context: RagnarokView): Refusal | undefined {
  const lacksPositions =
    getActiveBattle(context)?.measured &&
    getBattleShips(context).every(({ position }) => !position);
  return lacksPositions ? createForceableRefusal("off-the-table") : undefined;
}

export function checkPhase(context: RagnarokView, phase: Phase): Refusal | undefined {
  if (!getActiveBattle(context) || getBattlePhase(context) === phase)
    return checkHasPositions(context);
  return createForceableRefusal("out-of-phase", { phase: createTermValue(phase) });
}

export function checkMoveTurn(context: RagnarokView): Refusal | undefined {
  if (!getActiveBattle(context)) return undefined;
  if (context.ship.turn.inches !== null) return createForceableRefusal("has-moved");
  if (isAdrift(context)) return createForceableRefusal("only-drifts");
  const side = getSideToMove(context);
  if (!side) return checkPhase(context, "movement");
  return side === getBattleSide(context.ship)
    ? undefined
    : createForceableRefusal("not-her-move", { side: createTermValue(side) });
}
