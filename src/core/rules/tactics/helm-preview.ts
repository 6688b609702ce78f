/** The track that a helm order would give, and the engines that would then bear. */
import type { Preview } from "../../engine/battle-view.ts";
import type { ShipView } from "../../engine/context.ts";
import { createMessage, createShipValue, type LocalizableMessage } from "../../engine/message.ts";
import type { Position } from "../../engine/position.ts";
import { hasProcess } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { getAllegiance, type Helm, isSteered } from "../../engine/tactics-state.ts";
import { normalizeBearing } from "../common/geometry.ts";
import { createViewAt } from "../common/scene-view.ts";
import { aimEngine } from "../gunnery/aiming.ts";
import { findBlockingShip } from "../gunnery/line-of-fire.ts";
import { GUNNERY } from "../gunnery/state.ts";
import { createMover, getTopSpeedFeet, type Mover } from "./handling.ts";
import { computeMove, type Move } from "./movement.ts";
import { getLockedShips } from "./opponents.ts";
import { getUsableEngines } from "./stand-off.ts";

const LATER_ROUND_COUNT = 2;
const POINT_DEGREES = 45;

/** House: a ship on a voyage is at full speed when it gets its first order on a scene. */
export function getStartingSpeed(view: ShipView): number {
  const isCruising = !isSteered(view.ship) && hasProcess(view.ship, "voyage");
  return isCruising ? getTopSpeedFeet(view) : view.ship.tactics.speedFeet;
}

function describeMove(
  mover: Mover,
  { end, motion, contactId, isAtEdge }: Move,
): LocalizableMessage[] {
  const values = { feet: Math.round(motion.speedFeet), heading: Math.round(end.heading) % 360 };
  return [
    createMessage("tactics.track", values),
    ...(mover.canTurn ? [] : [createMessage("tactics.steering-damaged")]),
    ...(contactId ? [createMessage("tactics.meets-hull", createShipValue(contactId))] : []),
    ...(isAtEdge ? [createMessage("tactics.meets-edge")] : []),
  ];
}

function getBearingEngines(view: ShipView, position: Position): NonNullable<Preview["engines"]> {
  const moved = createViewAt(view, position);
  if (!hasModule(moved, GUNNERY)) return [];
  const allegiance = getAllegiance(view.ship);
  const isCandidate = ({ id, ship }: ShipView): boolean =>
    id !== view.id &&
    !ship.sunk &&
    (allegiance === "neutral" || getAllegiance(ship) !== allegiance);
  return getUsableEngines(view).flatMap(({ engine, minFeet, maxFeet }) =>
    view
      .findShipsNear(position, maxFeet + Math.abs(engine.ahead) + Math.abs(engine.starboard))
      .filter(isCandidate)
      .flatMap((other) => {
        const { bears, feet = Infinity } = aimEngine(moved, other, engine);
        const canHit =
          bears && feet >= minFeet && feet <= maxFeet && !findBlockingShip(moved, other, engine);
        return canHit ? [{ number: engine.number, target: other.id, feet }] : [];
      }),
  );
}

function getSpeedRose({ windBearing, getSpeedOn }: Mover): Preview["rose"] {
  if (windBearing === undefined) return [];
  const bearings = Array.from({ length: 360 / POINT_DEGREES }, (_, index) =>
    normalizeBearing(windBearing + index * POINT_DEGREES),
  );
  const speeds = bearings.map(getSpeedOn);
  const maxFeet = Math.max(...speeds);
  if (maxFeet === Math.min(...speeds)) return [];
  return bearings.map((bearing) => ({
    bearing,
    text: createMessage("tactics.point", { feet: Math.round(getSpeedOn(bearing)) }),
    share: getSpeedOn(bearing) / maxFeet,
  }));
}

/** Assumes that the other ships stay where they are. */
export function previewHelm(view: ShipView, position: Position, helm: Helm): Preview {
  if (getLockedShips(view).length > 0) {
    const tracks = [{ text: [createMessage("tactics.held")], path: [position] }];
    return { tracks, rose: [], engines: getBearingEngines(view, position) };
  }
  const initial = createMover(view, position);
  const speedFeet = helm.pace === "stop" ? view.ship.tactics.speedFeet : getStartingSpeed(view);
  const mover = initial.isFouled
    ? initial
    : { ...initial, motion: { ...initial.motion, speedFeet } };
  const first = computeMove(mover, helm);
  const laterPath = [first.end];
  let move = first;
  for (let round = 0; round < LATER_ROUND_COUNT && !move.contactId && !move.isAtEdge; round++) {
    const topSpeedFeet = mover.getSpeedOn(move.end.heading);
    const next = { ...createMover(view, move.end), topSpeedFeet, motion: move.motion };
    move = computeMove(next, helm);
    laterPath.push(...move.path.slice(1));
  }
  return {
    tracks: [
      { text: describeMove(mover, first), path: first.path },
      { text: [createMessage("tactics.later", { count: LATER_ROUND_COUNT })], path: laterPath },
    ],
    rose: getSpeedRose(mover),
    engines: getBearingEngines(view, first.end),
  };
}
