/** Ships within an inch: averting, locking and casting off. */
import type { Action } from "../../engine/action.ts";
import { setMutualLink } from "../../engine/ship-link.ts";
import { SHIP_ID_INPUT, defineChoiceInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { normalizeBearing, getRelativePose } from "../../rules/common/geometry.ts";
import { countLongshipHands } from "./crew.ts";
import { sinkUnsupportedShips, unlockShips } from "./hull.ts";
import { getHullGapFeet, isHeadingInto, setShipPosition } from "./geometry.ts";
import { TURNS } from "./movement.ts";
import { rollSeafaringContest } from "./seafaring.ts";
import {
  filterShipsAfloat,
  getActiveBattle,
  checkInBattle,
  findRagnarokShip,
  checkPhase,
  getBattleShips,
  getBattleSide,
} from "./sides.ts";
import {
  action,
  FEET_PER_TABLE_INCH,
  type RagnarokContext,
  OUTCOME,
  type Ship,
  type RagnarokView,
} from "./state.ts";
import { getSnappedHeading } from "./wind.ts";

export function isNear(context: RagnarokView, other: RagnarokView): boolean | undefined {
  const feet = getHullGapFeet(context, other);
  return (
    context.ship.locked.includes(other.id) ||
    (feet === undefined ? undefined : feet <= FEET_PER_TABLE_INCH)
  );
}

/** Records which ships are Engaged at the start of the melee phase. */
export function updateEngagedShips(context: RagnarokContext, turn: number): void {
  const ships = filterShipsAfloat(getBattleShips(context));
  for (const shipContext of ships) {
    const previous = shipContext.ship.near;
    shipContext.ship.near = ships
      .filter((other) => other !== shipContext && isNear(shipContext, other))
      .map(({ id }) => previous.find((known) => known.id === id) ?? { id, since: turn });
    for (const { id, since } of shipContext.ship.near) {
      if (since === turn && shipContext.id < id)
        shipContext.emitEvent("within-an-inch", { other: { ship: id } }, OUTCOME);
    }
  }
}

function hasTried(context: RagnarokView, attemptId: string, other: RagnarokView): boolean {
  return context.ship.turn.tried.includes(`${attemptId} ${other.id}`);
}

export function markTried(
  context: RagnarokContext,
  attemptId: string,
  other: RagnarokContext,
): void {
  if (!getActiveBattle(context)) return;
  context.ship.turn.tried.push(`${attemptId} ${other.id}`);
  other.ship.turn.tried.push(`${attemptId} ${context.id}`);
}

/**
 * Contact is allowed from the turn after the ships become Engaged, or at any time if they have no
 * positions.
 */
export function checkCooldown(context: RagnarokView, other: RagnarokView): Refusal | undefined {
  const [battle, near] = [
    getActiveBattle(context),
    context.ship.near.find(({ id }) => id === other.id),
  ];
  if (!battle || !getRelativePose(context, other) || (near && near.since < battle.turn))
    return undefined;
  return createForceableRefusal("newly-engaged");
}

export function checkNotLocked(context: RagnarokView, other: RagnarokView): Refusal | undefined {
  return context.ship.locked.includes(other.id) ? createRefusal("already-locked") : undefined;
}

/**
 * Runs the checks common to melee actions, then `checkSpecific`. Each `attemptId` is allowed once
 * per turn per target.
 */
export function checkMeleeAction(
  context: RagnarokView,
  target: string,
  attemptId: string,
  checkSpecific: (other: RagnarokView) => Refusal | undefined,
): Refusal | undefined {
  const other = findRagnarokShip(context, target);
  if (!other) return createRefusal("not-of-the-north");
  if (other.ship.sunk) return createRefusal("she-has-sunk");
  const reasons = [
    isNear(context, other) === false ? createForceableRefusal("not-within-an-inch") : undefined,
    hasTried(context, attemptId, other) ? createForceableRefusal("tried-this-turn") : undefined,
    checkSpecific(other),
  ];
  return reasons.find((refusal) => refusal && !refusal.forceable) ?? reasons.find(Boolean);
}

export const MELEE_ACTION_OPTIONS = {
  group: "alongside",
  includesEngagedShips: true,
  checkPreconditions: (context: RagnarokView): Refusal | undefined =>
    checkInBattle(context) ?? checkPhase(context, "melee"),
} as const;

function turnShip(context: RagnarokContext, helm: keyof typeof TURNS): void {
  if (context.position)
    setShipPosition(context, {
      ...context.position,
      heading: normalizeBearing(getSnappedHeading(context) + TURNS[helm]),
    });
  context.emitEvent("comes-round", { helm: createTermValue(helm) }, OUTCOME);
}

const avertAction = action({
  ...MELEE_ACTION_OPTIONS,
  id: "avert",
  allowedPosts: ["helmsman", "skipper"],
  forecast: { successEvents: ["comes-round"] },
  inputs: { target: SHIP_ID_INPUT, helm: defineChoiceInput(["to-port", "to-starboard"], null) },
  checkInputs: (context, { target }) =>
    checkMeleeAction(context, target, "avert", (other) => {
      const clear = isHeadingInto(context, other) === false && !isHeadingInto(other, context);
      return (
        checkNotLocked(context, other) ??
        (clear || hasTried(context, "clash", other)
          ? createForceableRefusal("no-clash-ahead")
          : undefined)
      );
    }),
  resolve(context, { target, helm }) {
    const other = findRagnarokShip(context, target);
    if (!other) return;
    markTried(context, "avert", other);
    const winner = rollSeafaringContest(context, other, "averting");
    const away =
      (getRelativePose(context, other)?.middle.starboard ?? 0) > 1 ? "to-port" : "to-starboard";
    if (winner === context) return turnShip(context, helm ?? away);
    other.ship.turn.mayBear ||= winner === other;
    context.emitEvent(
      winner ? "outsailed" : "neither-gives-way",
      { other: { ship: target } },
      OUTCOME,
    );
  },
});

function defineBearAwayAction(helm: keyof typeof TURNS): Action<Ship> {
  return action({
    ...MELEE_ACTION_OPTIONS,
    id: `bear-${helm}`,
    allowedPosts: ["helmsman", "skipper"],
    inputs: {},
    isVisible: ({ ship }) => ship.turn.mayBear,
    checkPreconditions: ({ ship }) =>
      ship.turn.mayBear && ship.locked.length === 0 ? undefined : createRefusal("no-contest-won"),
    resolve(context) {
      context.ship.turn.mayBear = false;
      turnShip(context, helm);
    },
  });
}

/** Whether a Clash against `other` has yet to be rolled this turn. */
export function isClashPending(context: RagnarokView, other: RagnarokView): boolean {
  const foes = getBattleSide(context.ship) !== getBattleSide(other.ship);
  return (
    foes &&
    context.ship.way > 0 &&
    isHeadingInto(context, other) === true &&
    !checkCooldown(context, other) &&
    !checkNotLocked(context, other) &&
    !hasTried(context, "clash", other)
  );
}

const lockAction = action({
  ...MELEE_ACTION_OPTIONS,
  id: "lock",
  quickSlots: { fight: 6 },
  allowedPosts: ["captain", "skipper"],
  forecast: { successEvents: ["ships-locked"] },
  inputs: { target: SHIP_ID_INPUT },
  checkInputs: (context, { target }) =>
    checkMeleeAction(context, target, "lock", (other) => {
      const due = isClashPending(context, other) || isClashPending(other, context);
      return (
        checkNotLocked(context, other) ??
        (due ? createForceableRefusal("clash-first") : checkCooldown(context, other))
      );
    }),
  resolve(context, { target }) {
    const other = findRagnarokShip(context, target);
    if (!other) return;
    markTried(context, "lock", other);
    const isFriend = getBattleSide(context.ship) === getBattleSide(other.ship);
    const evades =
      other.ship.orders.evades &&
      !isFriend &&
      !other.ship.surrendered &&
      countLongshipHands(other) > 0;
    const values = { other: { ship: target } };
    if (evades && rollSeafaringContest(context, other, "locking") === other)
      return context.emitEvent("fended-off", values, OUTCOME);
    setMutualLink("locked", context, other, true);
    context.emitEvent("ships-locked", values, OUTCOME);
  },
});

/** House: it needs no roll, but must wait for the turn after the ropes were made fast. */
const castOffAction = action({
  ...MELEE_ACTION_OPTIONS,
  id: "cast-off",
  allowedPosts: ["captain", "skipper"],
  inputs: { target: SHIP_ID_INPUT },
  isVisible: ({ ship }) => ship.locked.length > 0,
  checkInputs: (context, { target }) =>
    checkMeleeAction(context, target, "lock", (other) =>
      checkNotLocked(context, other) ? undefined : createRefusal("not-locked"),
    ),
  resolve(context, { target }) {
    unlockShips(context, target);
    context.emitEvent("casts-off", { other: { ship: target } }, OUTCOME);
    for (const side of [context, findRagnarokShip(context, target)])
      if (side) sinkUnsupportedShips(side);
  },
});

export const CONTACT_ACTIONS: readonly Action<Ship>[] = [
  avertAction,
  defineBearAwayAction("to-port"),
  defineBearAwayAction("to-starboard"),
  lockAction,
  castOffAction,
];
