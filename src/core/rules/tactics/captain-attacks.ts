/** The attacks that a ship with a stance makes at the end of a round. All choices are house. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { countFit, HAND_ROLES } from "../../engine/crew.ts";
import { countFreeHands } from "../../engine/hand-allocation.ts";
import { hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { ALARM, HOUSE } from "../../engine/event-options.ts";
import { createShipValue } from "../../engine/message.ts";
import { hasModule } from "../../engine/rule-module.ts";
import type { Stance } from "../../engine/tactics-state.ts";
import { getAngleBetween, getShipOutline } from "../common/geometry.ts";
import { getSceneBearing, RADIAN } from "../common/scene-geometry.ts";
import { getEngineWork } from "../gunnery/engine-crew.ts";
import { getEngineType } from "../gunnery/book-hooks.ts";
import { GUNNERY } from "../gunnery/state.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { GRAPPLE_FEET, SHORT_FEET } from "../naval-combat/range-bands.ts";
import { issueCommand } from "./captain-commands.ts";
import { getLinkedShips, getLockedShips, isBeaten } from "./opponents.ts";
import { getUsableEngines, MAX_BOW_FEET } from "./stand-off.ts";

/** A crew boards at once at these odds, and otherwise shoots for `MAX_DELAY_ROUNDS` first. */
const BOARDING_ODDS = 2;
const MAX_DELAY_ROUNDS = 8;
const MAX_RAM_DEGREES = 30;

export function countDeckHands({ crew }: ShipView): number {
  return countFit(crew, HAND_ROLES);
}

/** Returns the bearing of `other` from the ship's bow, if both have positions. */
function getRelativeBearing({ position }: ShipView, other: ShipView): number | undefined {
  return position && other.position && getSceneBearing(position, other.position) - position.heading;
}

function fireEngines(context: ShipContext, opponent: ShipView, feet: number): void {
  if (!hasModule(context, GUNNERY)) return;
  const bearing = getRelativeBearing(context, opponent);
  const spanFeet = (getShipOutline(context).lengthFeet + getShipOutline(opponent).lengthFeet) / 2;
  const marginDegrees = feet < spanFeet ? 180 : Math.asin(spanFeet / feet) / RADIAN;
  const isSteady = context.ship.tactics.speedFeet + opponent.ship.tactics.speedFeet === 0;
  for (const { engine, arc, minFeet, maxFeet, isTrainable } of getUsableEngines(context)) {
    if (feet + spanFeet < minFeet || feet > maxFeet || isBeaten(opponent)) continue;
    if (getEngineWork(context.ship, engine).length > 0) continue;
    const inputs = { target: opponent.id, engine: engine.number };
    const offDegrees = bearing === undefined ? 0 : getAngleBetween(bearing, engine.facing);
    // An engine that does no hull damage is aimed at the crew.
    const type = getEngineType(context, engine);
    const aim = "hull" in type && type.hull === 0 && engine.aim === "hull" ? { aim: "crew" } : {};
    const mayBear = offDegrees <= arc / 2 + marginDegrees;
    if (mayBear && issueCommand(context, "shoot", { ...inputs, ...aim })) continue;
    if (isSteady && isTrainable && offDegrees > arc / 2 && feet >= minFeet)
      issueCommand(context, "train-engine", inputs);
  }
}

/**
 * Archers, who number at most a standard crew, are assigned before any other job. So a ship that is
 * burning or leaking shoots only if that leaves another standard crew free.
 */
function canSpareArchers(view: ShipView): boolean {
  return (
    !hasAnyProcess(view.ship, "fire", "deck-fire", "leak", "hole", "sinking", "waterline") ||
    countFreeHands(view) >= 2 * countFit(view.book.getStandardCrew(view.ship), HAND_ROLES)
  );
}

function shootBows(context: ShipContext, opponent: ShipView, stance: Stance, feet: number): void {
  if (feet > MAX_BOW_FEET || isBeaten(opponent) || !canSpareArchers(context)) return;
  // Only a ship that means to sink its opponent uses fire, which can cross to a ship alongside.
  const flaming = (stance === "stand-off" || stance === "ram") && feet > SHORT_FEET;
  if (flaming || countDeckHands(opponent) > 0)
    issueCommand(context, "shoot-bows", { target: opponent.id, flaming });
}

function isInMelee(view: ShipView, opponent: ShipView): boolean {
  return (
    getLinkedShips(view, ["boarding"]).length > 0 ||
    getLinkedShips(opponent, ["boarding"]).length > 0 ||
    getLockedShips(opponent).some(
      (other) => other.id !== view.id && hasProcess(other.ship, "boarding"),
    )
  );
}

function sendBoarders(context: ShipContext, opponent: ShipView): void {
  const handCount = countDeckHands(context);
  const party = context.ship.processes.find(({ kind }) => kind === "boarding");
  if (party) {
    const isCrossing = "waiting" in party && party.waiting !== 0;
    if (isCrossing || 4 * party.hands >= 3 * handCount) return;
  } else if (
    handCount < BOARDING_ODDS * countDeckHands(opponent) &&
    context.ship.tactics.lockedRounds <= MAX_DELAY_ROUNDS &&
    !isInMelee(context, opponent)
  ) {
    return;
  }
  issueCommand(context, "board", { target: opponent.id });
}

function makeContactAttacks(
  context: ShipContext,
  opponent: ShipView,
  stance: Stance,
  feet: number,
): void {
  const inputs = { target: opponent.id };
  const isLocked = (): boolean => getLockedShips(context).some(({ id }) => id === opponent.id);
  if (stance === "board") {
    if (feet <= GRAPPLE_FEET) issueCommand(context, "grapple", inputs);
    if (isLocked()) sendBoarders(context, opponent);
  } else if (isLocked()) {
    if (!issueCommand(context, "cut-loose", inputs)) issueCommand(context, "back-water", inputs);
  } else if (stance === "ram" && feet <= SHORT_FEET) {
    const offBow = getAngleBetween(getRelativeBearing(context, opponent) ?? 0, 0);
    if (offBow <= MAX_RAM_DEGREES) issueCommand(context, "ram", inputs);
  }
}

/** The alarm stops a long advance, so that a ship is not shot at for rounds before it can answer. */
function announceAttack(context: ShipContext, { id, ship }: ShipView): void {
  if (ship.tactics.stance !== "manual" || !hasProcess(ship, "under-attack")) return;
  context
    .getOtherShip(id)
    ?.emitEvent("comes-under-attack", createShipValue(context.id), { ...ALARM, ...HOUSE });
}

export function attackOpponent(context: ShipContext, opponent: ShipView, stance: Stance): void {
  const feet = getRangeFeet(context, opponent) ?? Infinity;
  makeContactAttacks(context, opponent, stance, feet);
  // Missiles would hit both sides of a melee.
  if (isBeaten(context) || isInMelee(context, opponent)) return;
  // A neutral ship that is running does not start a fight.
  const isProvoked = hasAnyProcess(context.ship, "under-attack", "grappled", "rammed");
  if (stance === "flee" && context.ship.tactics.allegiance === "neutral" && !isProvoked) return;
  const wasUnderAttack = hasProcess(opponent.ship, "under-attack");
  fireEngines(context, opponent, feet);
  shootBows(context, opponent, stance, feet);
  if (!wasUnderAttack) announceAttack(context, opponent);
}
