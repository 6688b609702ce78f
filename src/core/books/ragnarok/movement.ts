/** A move: one point of turn on a Seafaring roll, then forward, with a slide to leeward. */
import type { Action } from "../../engine/action.ts";
import type { Preview } from "../../engine/battle-view.ts";
import { defineChoiceInput, defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  type LocalizableMessage,
  createMessage,
  createRefusal,
  createTermValue,
  type Values,
} from "../../engine/message.ts";
import type { Position } from "../../engine/position.ts";
import { normalizeBearing } from "../../rules/common/geometry.ts";
import { isRudderless, countOarsmen } from "./crew.ts";
import { isBroken } from "./hull.ts";
import { setShipPosition, getClearRun, offsetPosition } from "./geometry.ts";
import { getSeafaringModifiers, rollSeafaring, getSeafaringTarget } from "./seafaring.ts";
import { getEventVisibility, checkInBattle, checkMoveTurn, checkHasPositions } from "./sides.ts";
import { action, OUTCOME, type Ship, getVesselType, type RagnarokView } from "./state.ts";
import {
  canSetSail,
  getSnappedHeading,
  POINT,
  getSpeedsOnHeading,
  getBattleWind,
  getSailingZone,
} from "./wind.ts";

export const TURNS = { "to-port": -POINT, "hold-course": 0, "to-starboard": POINT } as const;
const DRIVES = ["best-speed", "sail", "oars", "coasting", "backing-oars"] as const;
const [WAY_LOST, INCHES_PER_SLIDE] = [4, 5];

interface MoveOrders {
  helm: keyof typeof TURNS;
  drive: (typeof DRIVES)[number];
  inches: number | null;
}

export function getDriftInches(context: RagnarokView): number {
  return (getBattleWind(context)?.modifier ?? 0) * (isRudderless(context) ? 2 : 1);
}

/**
 * Returns the minimum move that momentum forces. It never exceeds `way`, and is 0 in a battle
 * without wind.
 */
export function getMinMoveInches(context: RagnarokView): number {
  const [wind, { way }] = [getBattleWind(context), context.ship];
  return !wind || isBroken(context.ship)
    ? 0
    : Math.max(way - WAY_LOST, Math.min(way, wind.modifier));
}

function getMoveRange(
  context: RagnarokView,
  heading: number,
  ordered: MoveOrders["drive"],
): { drive: MoveOrders["drive"]; min: number; max: number } {
  const [speeds, min] = [getSpeedsOnHeading(context, heading), getMinMoveInches(context)];
  const drive = ordered === "best-speed" ? (speeds.sail > speeds.oars ? "sail" : "oars") : ordered;
  if (drive === "backing-oars") {
    // House: backing oars subtracts the rowing speed from the minimum move.
    const left = Math.max(0, min - speeds.oars);
    return { drive, min: left, max: left };
  }
  const speed = drive === "coasting" ? 0 : speeds[drive];
  return { drive: speed > 0 ? drive : "coasting", min, max: Math.max(min, speed) };
}

function getExceededRange(
  context: RagnarokView,
  { helm, drive, inches }: MoveOrders,
): Values | undefined {
  const { min, max } = getMoveRange(
    context,
    normalizeBearing(getSnappedHeading(context) + TURNS[helm]),
    drive,
  );
  return inches !== null && (inches < min || inches > max) ? { least: min, most: max } : undefined;
}

interface Course {
  path: [from: Position, ahead: Position, to: Position];
  forward: number;
  isAtEdge: boolean;
  kind: string;
  values: Values;
}

/**
 * Computes the move from the roll results. An out-of-range `orders.inches` was forced by the GM and
 * is not clamped.
 */
function computeCourse(
  context: RagnarokView,
  orders: MoveOrders,
  turned: boolean,
  backed: boolean,
): Course {
  const heading = normalizeBearing(getSnappedHeading(context) + (turned ? TURNS[orders.helm] : 0));
  const ordered = orders.drive === "backing-oars" && !backed ? "coasting" : orders.drive;
  const { drive, min, max } = getMoveRange(context, heading, ordered);
  const requested = orders.inches ?? max;
  const inches = getExceededRange(context, orders)
    ? requested
    : Math.min(max, Math.max(min, requested));
  const zone = getSailingZone(context, heading);
  const slides =
    (drive === "sail" || drive === "coasting") &&
    zone &&
    zone !== "running" &&
    zone !== "head-to-wind";
  const leeway = slides
    ? Math.ceil(inches / INCHES_PER_SLIDE) * (isRudderless(context) ? 2 : 1)
    : 0;
  const slide = isBroken(context.ship) ? getDriftInches(context) : leeway;
  const [from, leeward] = [
    { x: 0, y: 0, ...context.position, heading },
    (getBattleWind(context)?.from ?? 0) + 180,
  ];
  const { share, stoppedBy } = getClearRun(
    context,
    from,
    offsetPosition(offsetPosition(from, heading, inches), leeward, slide),
  );
  const ahead = offsetPosition(from, heading, inches * share);
  const forward = Math.round(inches * share);
  const kind = stoppedBy
    ? "brought-up"
    : forward === 0
      ? slide
        ? "drifts"
        : "lies-still"
      : slide
        ? "moves-and-slides"
        : "moves";
  const how = createTermValue(drive === "sail" ? (zone ?? "by-sail") : `by-${drive}`);
  return {
    path: [from, ahead, offsetPosition(ahead, leeward, slide * share)],
    forward,
    isAtEdge: share < 1 && !stoppedBy,
    kind,
    values: { forward, slide, how, other: { ship: stoppedBy ?? "" } },
  };
}

function previewMove(context: RagnarokView, orders: MoveOrders & { waive: boolean }): Preview {
  const createTrack = (
    succeeds: boolean,
    ...lead: LocalizableMessage[]
  ): Preview["tracks"][number] => {
    const { kind, values, path } = computeCourse(context, orders, succeeds, succeeds);
    return {
      text: [...lead, createMessage(`event.${kind}`, { ...values, self: { ship: context.id } })],
      path,
    };
  };
  const rolls = !orders.waive && (orders.helm !== "hold-course" || orders.drive === "backing-oars");
  const need = getSeafaringModifiers(context).reduce(
    (left, { value }) => left - value,
    getSeafaringTarget(context),
  );
  const wind = getBattleWind(context);
  const rose = Array.from({ length: wind?.modifier ? 360 / POINT : 0 }, (_, index) => {
    const bearing = normalizeBearing((wind?.from ?? 0) + index * POINT);
    const { sail, oars } = getSpeedsOnHeading(context, bearing);
    const zone = createTermValue(getSailingZone(context, bearing) ?? "becalmed");
    return {
      bearing,
      text: createMessage("battle.point", { zone, sail, oars }),
      share: sail / getVesselType(context.ship).speeds[2],
    };
  });
  const tracks = rolls
    ? [
        createTrack(true, createMessage("battle.if-made", { need })),
        createTrack(false, createMessage("battle.if-missed")),
      ]
    : [createTrack(true)];
  return { tracks, rose };
}

const moveAction = action({
  id: "move",
  quickSlots: { fight: 1, sinking: 5 },
  allowedPosts: ["helmsman", "skipper"],
  group: "the-battle",
  includesEngagedShips: true,
  inputs: {
    helm: defineChoiceInput(["to-port", "hold-course", "to-starboard"], "hold-course"),
    drive: defineChoiceInput(DRIVES, "best-speed"),
    inches: defineIntegerInput(0, 100, null),
    flee: defineBooleanInput(false),
    waive: { ...defineBooleanInput(false), gmOnly: true },
  },
  checkPreconditions: (context) =>
    checkInBattle(context) ?? checkMoveTurn(context) ?? checkHasPositions(context),
  checkInputs(context, orders) {
    if (orders.drive === "sail" && !canSetSail(context)) return createRefusal("no-sail-to-set");
    if (orders.drive.endsWith("oars") && countOarsmen(context) === 0)
      return createRefusal("no-oarsmen");
    const reach = getExceededRange(context, orders);
    return reach && createForceableRefusal("beyond-her-reach", reach);
  },
  preview: previewMove,
  resolve(context, orders) {
    const passesRoll = (label: string): boolean =>
      orders.waive || rollSeafaring(context, label) >= 0;
    const turned = orders.helm !== "hold-course" && passesRoll("turning");
    const backed = orders.drive === "backing-oars" && passesRoll("backing-oars");
    const { path, forward, isAtEdge, kind, values } = computeCourse(
      context,
      orders,
      turned,
      backed,
    );
    setShipPosition(context, path[2]);
    context.ship.turn.inches = forward;
    const provenance =
      backed || kind === "brought-up" ? "house" : kind === "drifts" ? "reconstructed" : "printed";
    context.emitEvent(kind, values, { ...OUTCOME, logged: false, provenance });
    if (isAtEdge) {
      if (orders.flee) context.ship.tactics.exit = { x: path[2].x, y: path[2].y };
      const options = { ...OUTCOME, logged: false, provenance: "house" } as const;
      context.emitEvent(orders.flee ? "leaves-scene" : "reaches-edge", {}, options);
    }
    if (turned)
      context.emitEvent(
        "comes-round",
        { helm: createTermValue(orders.helm) },
        { open: true, logged: false },
      );
  },
});

function defineMastAction(id: string, mastUp: boolean, kind: string): Action<Ship> {
  return action({
    id,
    allowedPosts: ["skipper"],
    group: "handling",
    includesEngagedShips: true,
    inputs: {},
    isVisible: ({ ship }) => ship.mastUp !== mastUp,
    checkPreconditions(context) {
      if (context.ship.mastUp === mastUp) return createRefusal("mast-already-so");
      return context.ship.vessel === "knarr" && !mastUp
        ? createForceableRefusal("knarr-mast")
        : checkMoveTurn(context);
    },
    resolve(context) {
      context.ship.mastUp = mastUp;
      context.emitEvent(kind, {}, getEventVisibility(context));
    },
  });
}

export const MOVEMENT_ACTIONS: readonly Action<Ship>[] = [
  moveAction,
  defineMastAction("step-mast", true, "mast-raised"),
  defineMastAction("unstep-mast", false, "mast-lowered"),
];
