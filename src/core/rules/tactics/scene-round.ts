/**
 * The round of a scene: every ship that is due steers and moves, and then each captain attacks.
 * Nothing moves between rounds, so any split of time gives the same positions.
 */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { hasProcess, type Process } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { HOUR, ROUND } from "../../engine/time-units.ts";
import { getSignedTurn } from "../common/scene-geometry.ts";
import { CHASE } from "../naval-combat/state.ts";
import { findTower } from "../prizes/state.ts";
import { VOYAGE } from "../voyage/state.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import { joinWeather } from "../voyage/weather.ts";
import { announceAttackOptions } from "./attack-options.ts";
import { attackOpponent } from "./captain-attacks.ts";
import {
  backOutOfWrecks,
  chooseChaseCourse,
  getShipUnderWay,
  prepareShip,
} from "./captain-duties.ts";
import { chooseCaptainHelm, chooseFollowingHelm, getEffectiveStance } from "./captain-helm.ts";
import { checkMorale } from "./captain-morale.ts";
import { canPivotUnderOars, createMover, getTopSpeedFeet } from "./handling.ts";
import { getHaulBearing, moveLockedGroup } from "./locked-movement.ts";
import { rollManoeuvreContests } from "./manoeuvre-contest.ts";
import { applyMove, computeMove } from "./movement.ts";
import { findEscortedShip, findMainOpponent, getLockedShips, isBeaten } from "./opponents.ts";
import { handleSceneEdge, isFleeing } from "./scene-edge.ts";
import { TACTICS, type TacticsShip } from "./state.ts";
import { createStopOrder } from "./steering.ts";
import { getTowedShips, moveTowedShip } from "./towing.ts";
import { announceSceneRanges } from "../naval-combat/chase-on-scene.ts";

function findRound(ship: TacticsShip): Process | undefined {
  return ship.processes.find(({ kind }) => kind === "scene-round");
}

function hasCaptain(view: ShipView): boolean {
  return view.ship.tactics.stance !== "manual" && !isBeaten(view);
}

function hasMovementOrder(view: ShipView): boolean {
  const { helm, following, isBlocked } = view.ship.tactics;
  if (!view.position || isBeaten(view)) return false;
  if (following || (helm && helm.pace !== "stop")) return true;
  const isTurning = helm !== null && getSignedTurn(view.position.heading, helm.heading) !== 0;
  return (
    (isTurning && (isBlocked || canPivotUnderOars(view))) || getHaulBearing(view) !== undefined
  );
}

function needsRound(view: ShipView): boolean {
  const { sunk, tactics } = view.ship;
  if (sunk) return false;
  if ((tactics.speedFeet > 0 && view.position) || hasMovementOrder(view)) return true;
  if (!hasCaptain(view)) return false;
  const isEscorting = tactics.stance === "escort" && view.position && findEscortedShip(view);
  return Boolean(isEscorting || findMainOpponent(view));
}

/** Starts the ship's round, in step with the other ships'. Only the round itself ends it. */
export function updateSceneRound(context: ShipContext<TacticsShip>): void {
  const { ship } = context;
  const { tactics } = ship;
  if (tactics.stance === "manual" && !tactics.helm && !tactics.following && !tactics.exit) return;
  if (ship.sunk) tactics.speedFeet = 0;
  if (tactics.exit && context.position) tactics.exit = null;
  if (hasProcess(ship, "scene-round") || !needsRound(context)) return;
  const running = context.commandContext
    .getShips()
    .find((other) => hasProcess(other.ship, "scene-round"));
  const seconds = running && findRound(running.ship)?.remaining;
  context.startProcess("scene-round", seconds || ROUND, {});
}

/** Gives each of `movers` that has no wind the wind of another ship on the scene. */
export function shareSceneWind(movers: readonly ShipContext[]): void {
  const ships = movers[0]?.commandContext.getShips().filter(({ position }) => position) ?? [];
  const ownWeatherSource = ships.find(({ book, ship }) => book.chase && !book.isInPort?.(ship));
  if (ownWeatherSource)
    for (const context of movers) context.book.chase?.shareWeather(context, ownWeatherSource);
  const source = ships.find((other) => hasModule(other, VOYAGE) && getWeather(other.ship));
  if (!source || !hasModule(source, VOYAGE)) return;
  for (const context of movers)
    if (hasModule(context, VOYAGE) && !getWeather(context.ship)) joinWeather(context, source);
}

function steerAndMove(context: ShipContext, skipsLead: boolean): void {
  const { position } = context;
  const { tactics } = context.ship;
  if (!position) return;
  // House: a ship on a voyage is at full speed when it begins to follow another.
  if (tactics.following && !tactics.helm && hasProcess(context.ship, "voyage"))
    tactics.speedFeet = getTopSpeedFeet(context);
  const mover = createMover(context, position, skipsLead);
  const opponent = hasCaptain(context) ? findMainOpponent(context) : undefined;
  if (hasCaptain(context)) tactics.helm = chooseCaptainHelm(mover, opponent);
  else if (isBeaten(context) || tactics.following) {
    const helm = isBeaten(context) ? undefined : chooseFollowingHelm(mover);
    tactics.helm = helm ?? createStopOrder(mover);
    if (!helm) tactics.following = null;
    else if (helm.pace !== "stop") getShipUnderWay(context);
  }
  const targetId = isFleeing(context) ? undefined : (opponent?.id ?? tactics.following?.ship);
  const move = computeMove(mover, tactics.helm ?? createStopOrder(mover), targetId);
  const wasBlocked = tactics.isBlocked;
  applyMove(context, mover, move);
  if (move.isAtEdge) handleSceneEdge(context, wasBlocked);
}

/** A ship that steers by another moves after those that do not, and a contest's winner last. */
function moveShips(movers: readonly ShipContext[]): void {
  const winners = rollManoeuvreContests(movers);
  const getRank = (context: ShipContext): number => {
    const { stance, following } = context.ship.tactics;
    const isPursuer = (stance !== "manual" || following !== null) && !isFleeing(context);
    return Number(isPursuer) + 2 * Number(winners.has(context));
  };
  // A ship in tow does not steer. A ship that it tows in turn is added during the iteration.
  const towers = new Set(movers.filter((context) => !findTower(context)?.position));
  const moved = new Set<ShipContext>();
  for (const context of [...towers].toSorted((a, b) => getRank(a) - getRank(b))) {
    if (moved.has(context)) continue;
    if (getLockedShips(context).length === 0) steerAndMove(context, winners.has(context));
    else for (const member of moveLockedGroup(context)) moved.add(member);
  }
  for (const tower of towers) {
    for (const towed of getTowedShips(tower)) {
      moveTowedShip(tower, towed);
      towers.add(towed);
    }
  }
  for (const context of movers) if (hasModule(context, CHASE)) announceSceneRanges(context);
}

function runCaptain(context: ShipContext): void {
  const { tactics } = context.ship;
  backOutOfWrecks(context);
  tactics.lockedRounds = getLockedShips(context).length > 0 ? tactics.lockedRounds + 1 : 0;
  const opponent = findMainOpponent(context);
  if (!opponent) return;
  checkMorale(context, opponent);
  if (isBeaten(context)) return;
  const stance = getEffectiveStance(context, opponent);
  if (!context.position || !opponent.position) chooseChaseCourse(context, opponent, stance);
  attackOpponent(context, opponent, stance);
  prepareShip(context, opponent, stance);
}

/** The first timer to expire plays the round for every ship whose timer expires in that second. */
function playSceneRound({ commandContext }: ShipContext): void {
  const ships = commandContext.getShips().filter((context) => hasModule(context, TACTICS));
  const dueShips: ShipContext[] = [];
  for (const context of ships) {
    const process = findRound(context.ship);
    if (process?.remaining !== 0) continue;
    process.remaining = ROUND;
    dueShips.push(context);
  }
  const movers = dueShips.filter(({ position }) => position);
  shareSceneWind(movers);
  moveShips(movers);
  for (const context of dueShips) if (hasCaptain(context)) runCaptain(context);
  for (const context of ships) announceAttackOptions(context);
  for (const context of dueShips)
    if (!needsRound(context)) context.endProcesses(findRound(context.ship));
  // A ship that has not moved may now have an opponent in sight.
  for (const context of ships) updateSceneRound(context);
}

export const sceneRoundRule: ProcessRule = {
  // The last stage, so that captains act on the round's damage and loaded engines.
  stage: "weather",
  onExpire: playSceneRound,
  // House: two ships can circle or run for ever without an event that would end a `wait`.
  getMaxWaitSeconds: ({ position }) => (position ? HOUR : Infinity),
};
