/** Plays one fight to its end, with a captain on every ship. */
import { getShipBook } from "../books/index.ts";
import { cloneFleet, type Fleet } from "../api/fleet-schema.ts";
import { CommandContext, type ShipContext, type ShipView } from "../engine/context.ts";
import type { Dice } from "../engine/dice.ts";
import { countHandsAboard } from "../engine/hand-allocation.ts";
import { advanceTime } from "../engine/scheduler.ts";
import { getAllegiance, type Stance } from "../engine/tactics-state.ts";
import { HOUR, ROUND } from "../engine/time-units.ts";
import { findNearestRival } from "../rules/tactics/attack-options.ts";
import { LOSS_LEVEL_COUNT } from "../rules/tactics/captain-morale.ts";
import { getStartingSpeed } from "../rules/tactics/helm-preview.ts";
import { getSightedFeet, isBeaten, isOpponent } from "../rules/tactics/opponents.ts";
import { TACTICS } from "../rules/tactics/state.ts";
import { redactSecrets } from "./redact-own-ship.ts";

export const FIGHT_OUTCOMES = ["win", "escape", "taken", "sunk", "undecided"] as const;
export type FightOutcome = (typeof FIGHT_OUTCOMES)[number];
export type FightPlan = "fight" | "flee";

const STEP_SECONDS = 2 * ROUND;
const MAX_SCENE_SECONDS = 2 * HOUR;
/** Long enough for a chase by range bands. */
const MAX_SECONDS = 24 * HOUR;
/** Ships have parted once they are beyond any engine, and the range has grown for this long. */
const PARTED_FEET = 1200;
const PARTED_SECONDS = 12 * ROUND;

/**
 * The stance of an enemy whose own is manual or secret. It is that of every raider from an encounter.
 * `stand-off` would assume flaming arrows in every round, which a slower ship cannot answer.
 */
const ASSUMED_ENEMY_STANCE = "board";

/** Returns the unbeaten ships in sight that `view` would fight. */
export function getFightOpponents(view: ShipView, ships: readonly ShipView[]): ShipView[] {
  const opponents = ships.filter(
    (other) =>
      other.id !== view.id &&
      other.book.moduleKeys.has(TACTICS) &&
      isOpponent(view, other) &&
      getSightedFeet(view, other) !== undefined,
  );
  return opponents.length > 0 ? opponents : [findNearestRival(view) ?? []].flat();
}

function countHands(ships: readonly ShipView[]): number {
  return ships.reduce((sum, view) => sum + countHandsAboard(view), 0);
}

/** The forecast's own side boards if it has more hands, and otherwise stands off. */
function chooseStance(side: readonly ShipView[], otherSide: readonly ShipView[]): Stance {
  return countHands(side) > countHands(otherSide) ? "board" : "stand-off";
}

function assignStances(own: ShipContext, opponents: readonly ShipView[], plan: FightPlan): void {
  const allegiance = getAllegiance(own.ship);
  const allies = own.commandContext
    .getShips()
    .filter((other) => other.book.moduleKeys.has(TACTICS) && !opponents.includes(other))
    .filter(
      (other) =>
        other === own || (allegiance !== "neutral" && getAllegiance(other.ship) === allegiance),
    );
  for (const view of [...allies, ...opponents]) {
    const { tactics } = view.ship;
    const isAlly = !opponents.includes(view);
    const isNeutral = getAllegiance(view.ship) === "neutral";
    tactics.speedFeet = getStartingSpeed(view);
    tactics.following = null;
    // In play the players decide when their ship gives up, so the captain who stands in checks no morale.
    if (isAlly && tactics.stance === "manual") tactics.moraleLevel = LOSS_LEVEL_COUNT;
    if (isAlly && plan === "flee") tactics.stance = "flee";
    else if (isAlly && ["manual", "flee"].includes(tactics.stance))
      tactics.stance = chooseStance(allies, opponents);
    else if (tactics.stance === "manual")
      tactics.stance = isNeutral ? "flee" : ASSUMED_ENEMY_STANCE;
    // A neutral ship is nobody's opponent until it is a target.
    const otherSide = isAlly ? opponents : [own];
    if (
      tactics.stance !== "escort" &&
      otherSide.every(({ ship }) => getAllegiance(ship) === "neutral")
    )
      tactics.target ??= otherSide[0]?.id ?? null;
  }
}

function getDefeat(view: ShipView): FightOutcome | undefined {
  if (view.ship.sunk || view.book.gunnery?.isWreck(view.ship)) return "sunk";
  return isBeaten(view) || countHandsAboard(view) + view.ship.party.length === 0
    ? "taken"
    : undefined;
}

export function simulateFight(
  fleet: Fleet,
  shipId: string,
  plan: FightPlan,
  dice: Dice,
  isForPlayer: boolean,
): FightOutcome {
  const commandContext = new CommandContext(cloneFleet(fleet), dice, getShipBook);
  commandContext.isRecorded = false;
  const [own, ships] = [commandContext.getShip(shipId), commandContext.getShips()];
  if (!own) throw new RangeError(`The fleet has no ship "${shipId}"`);
  if (isForPlayer) ships.forEach(redactSecrets);
  const opponents = getFightOpponents(own, ships).flatMap(({ id }) => own.getOtherShip(id) ?? []);
  assignStances(own, opponents, plan);
  let [previousFeet, openingSeconds] = [Infinity, 0];
  while (commandContext.elapsed < MAX_SECONDS) {
    const defeat = getDefeat(own);
    if (defeat) return defeat;
    const remaining = opponents.filter((other) => !getDefeat(other));
    if (remaining.length === 0) return "win";
    const feet = Math.min(...remaining.map((other) => getSightedFeet(own, other) ?? Infinity));
    const isOnScene = own.position !== undefined && remaining.some(({ position }) => position);
    openingSeconds = isOnScene && feet > previousFeet ? openingSeconds + STEP_SECONDS : 0;
    previousFeet = feet;
    if (feet === Infinity || (feet > PARTED_FEET && openingSeconds >= PARTED_SECONDS)) {
      if (own.ship.tactics.stance === "flee") return "escape";
      // Driving off an enemy is a win, but a neutral ship that gets away has not been taken.
      return remaining.some(({ ship }) => getAllegiance(ship) === "neutral") ? "undecided" : "win";
    }
    if (isOnScene && commandContext.elapsed >= MAX_SCENE_SECONDS) break;
    advanceTime(commandContext, ships, STEP_SECONDS, { unattended: true });
    commandContext.events.length = 0;
  }
  return "undecided";
}
