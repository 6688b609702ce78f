/** Chooses the helm order that best keeps the range and brings engines to bear (house). */
import type { ShipView } from "../../engine/context.ts";
import type { Position } from "../../engine/position.ts";
import { hasModule } from "../../engine/rule-module.ts";
import type { Helm } from "../../engine/tactics-state.ts";
import { getAngleBetween, normalizeBearing } from "../common/geometry.ts";
import {
  getDistanceFeet,
  getFeetToEdge,
  getSceneBearing,
  type Point,
} from "../common/scene-geometry.ts";
import { getEngineType } from "../gunnery/book-hooks.ts";
import { canShoot } from "../gunnery/engine-type.ts";
import { type Engine, GUNNERY } from "../gunnery/state.ts";
import type { Mover } from "./handling.ts";
import { type Contact, createStopOrder, predictPosition, steerToIntercept } from "./steering.ts";
import { getTrackPosition, planTrack } from "./track.ts";

const MIN_LOOKAHEAD_ROUNDS = 4;
/** Beyond this distance the ship only closes. */
const MAX_RANGE_FEET = 780;
/** Within a long bow's range, and beyond the minimum range of a light catapult. */
const ENGINE_RANGE_FEET = 570;
const BOW_RANGE_FEET = 350;
export const MAX_BOW_FEET = 630;
/** The value of being within bowshot, relative to all the engines bearing. */
const BOW_VALUE = 1.5;
const RANGE_TOLERANCE_FEET = 60;
/** A range error of this size costs as much as all the engines bearing gains. */
const RANGE_ERROR_FEET = 250;
/** The value of an engine that can be trained on the target, relative to one that bears. */
const TRAINABLE_VALUE = 0.6;
const SCORE_TIE = 1e-3;

/** An engine that can shoot and has ammunition. */
export interface UsableEngine {
  readonly engine: Engine;
  readonly arc: number;
  readonly minFeet: number;
  readonly maxFeet: number;
  readonly isTrainable: boolean;
}

export function getUsableEngines(view: ShipView): UsableEngine[] {
  if (!hasModule(view, GUNNERY)) return [];
  const usable: UsableEngine[] = [];
  for (const engine of view.ship.engines) {
    const type = getEngineType(view, engine);
    if (!canShoot(engine) || view.ship.magazine[type.missile] === 0) continue;
    const bands = type.getRangeBands(engine.pitch);
    const [minFeet, maxFeet] = [bands[0]?.fromFeet ?? 0, bands.at(-1)?.toFeet ?? 0];
    usable.push({ engine, arc: type.arc, minFeet, maxFeet, isTrainable: !type.fixed });
  }
  return usable;
}

function scorePosition(
  position: Position,
  target: Point,
  engines: readonly UsableEngine[],
  isSteady: boolean,
): number {
  const feet = getDistanceFeet(position, target);
  const bearing = getSceneBearing(position, target) - position.heading;
  let value = 0;
  for (const { engine, arc, minFeet, maxFeet, isTrainable } of engines) {
    if (feet < minFeet + RANGE_TOLERANCE_FEET || feet > maxFeet) continue;
    if (getAngleBetween(bearing, engine.facing) <= arc / 2) value += 1;
    else if (isSteady && isTrainable) value += TRAINABLE_VALUE;
  }
  const idealFeet = engines.length > 0 ? ENGINE_RANGE_FEET : BOW_RANGE_FEET;
  const errorFeet = Math.max(0, Math.abs(feet - idealFeet) - RANGE_TOLERANCE_FEET);
  const bowValue = feet <= MAX_BOW_FEET ? BOW_VALUE : 0;
  return value / (engines.length || 1) + bowValue - errorFeet / RANGE_ERROR_FEET;
}

/** Simulates `helm` in open water. Later rounds weigh more, because a ship answers slowly. */
function scoreOrder(
  mover: Mover,
  helm: Helm,
  targets: readonly Point[],
  engines: readonly UsableEngine[],
  isTargetStill: boolean,
): number {
  let { position, motion } = mover;
  let handling = mover;
  let score = 0;
  for (const [index, target] of targets.entries()) {
    const track = planTrack(position, motion, helm, handling);
    position = getTrackPosition(track);
    motion = track.motion;
    const isSteady = isTargetStill && motion.speedFeet === 0;
    const isOutside = getFeetToEdge(position, mover.view.bounds) < 0;
    score += (index + 1) * (scorePosition(position, target, engines, isSteady) - Number(isOutside));
    if (mover.windBearing === undefined) continue;
    const topSpeedFeet = mover.getSpeedOn(position.heading);
    if (topSpeedFeet !== handling.topSpeedFeet) handling = { ...mover, topSpeedFeet };
  }
  return score;
}

export function steerToStandOff(mover: Mover, contact: Contact): Helm {
  const { position, view, motion, roundsToFullSpeed } = mover;
  const bearing = getSceneBearing(position, contact.position);
  const feet = getDistanceFeet(position, contact.position);
  // A ship that is closing needs about two rounds' distance to turn or stop.
  const closingFeet = getAngleBetween(position.heading, bearing) < 45 ? motion.speedFeet : 0;
  if (feet > MAX_RANGE_FEET + 2 * closingFeet) return steerToIntercept(mover, contact);
  const engines = getUsableEngines(view);
  const targets = Array.from(
    { length: Math.max(MIN_LOOKAHEAD_ROUNDS, Math.ceil(0.7 * roundsToFullSpeed)) },
    (_, index) => predictPosition(contact, index),
  );
  const offsets = new Set([0, 90, 270, 180, ...engines.map(({ engine }) => engine.facing)]);
  const headings = [position.heading, ...[...offsets].map((offset) => bearing - offset)];
  let best = { helm: createStopOrder(mover), score: -Infinity };
  for (const heading of headings) {
    for (const pace of ["stop", "half", "full"] as const) {
      const helm = { heading: normalizeBearing(heading), pace };
      const score = scoreOrder(mover, helm, targets, engines, contact.speedFeet === 0);
      if (score > best.score + SCORE_TIE) best = { helm, score };
    }
  }
  return best.helm;
}
