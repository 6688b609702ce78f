/** A ship's speed and turning ability on the scene. */
import type { ShipView } from "../../engine/context.ts";
import type { Position } from "../../engine/position.ts";
import { hasProcess } from "../../engine/process.ts";
import { getAngleBetween, getShipOutline } from "../common/geometry.ts";
import {
  createSceneHull,
  FEET_PER_INCH,
  getDistanceFeet,
  getFeetToEdge,
  getSeparation,
} from "../common/scene-geometry.ts";
import { createViewAt } from "../common/scene-view.ts";
import { VOYAGE } from "../voyage/state.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import { getCompassBearing } from "../voyage/wind.ts";
import type { Obstacle } from "./sweep.ts";
import type { Handling, Motion } from "./track.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** A hull or an edge within this distance is touching. */
const TOUCHING_FEET = 3;

/** A ship's state at the start of its move. */
export interface Mover extends Handling {
  readonly view: ShipView;
  readonly position: Position;
  readonly motion: Motion;
  /** The ship is still against whatever obstructed it. */
  readonly isFouled: boolean;
  /** The bearing that the wind comes from, if it has one. */
  readonly windBearing: number | undefined;
  /** Returns the top speed in feet a round on `heading`. */
  readonly getSpeedOn: (heading: number) => number;
}

function getWindBearing(view: ShipView): number | undefined {
  const weather = hasModule(view, VOYAGE) ? getWeather(view.ship) : undefined;
  return weather && getCompassBearing(weather.from);
}

export function getTopSpeedFeet(view: ShipView, heading?: number): number {
  const onHeading = createViewAt(view, view.position, heading ?? view.position?.heading);
  return FEET_PER_INCH * (view.book.movement?.getSpeedInches(onHeading) ?? 0);
}

/** Returns the other hulls afloat that are within `feet` of the circle around the ship's hull. */
export function findObstacles(view: ShipView, position: Position, feet: number): Obstacle[] {
  const reachFeet = feet + getShipOutline(view).lengthFeet / 2;
  const obstacles: Obstacle[] = [];
  for (const other of view.findShipsNear(position, reachFeet)) {
    if (other.id === view.id || other.ship.sunk || !other.position) continue;
    const hull = createSceneHull(other.position, getShipOutline(other));
    if (getDistanceFeet(position, hull) <= reachFeet + hull.halfLength)
      obstacles.push({ id: other.id, hull });
  }
  return obstacles;
}

function isTouchingAnything(view: ShipView, position: Position): boolean {
  const hull = createSceneHull(position, getShipOutline(view));
  return (
    getFeetToEdge(position, view.bounds) <= TOUCHING_FEET ||
    findObstacles(view, position, TOUCHING_FEET).some(
      (obstacle) => getSeparation(hull, obstacle.hull).feet <= TOUCHING_FEET,
    )
  );
}

/** Printed for galleys. House: so can any other vessel with oars that is not a sailing ship. */
export function canPivotUnderOars(view: ShipView): boolean {
  const { form, oarsASide } = getShipOutline(view);
  return form !== "roundship" && oarsASide > 0;
}

export function createMover(view: ShipView, position: Position, skipsLead: boolean = false): Mover {
  const { tactics } = view.ship;
  const windBearing = getWindBearing(view);
  const speedsByPoint: number[] = [];
  const getSpeedOn = (heading: number): number => {
    const point = Math.round(getAngleBetween(heading, windBearing ?? heading) / 45);
    return (speedsByPoint[point] ??= getTopSpeedFeet(view, heading));
  };
  const topSpeedFeet = getSpeedOn(position.heading);
  const isFouled = tactics.isBlocked && isTouchingAnything(view, position);
  // House: a fouled ship is poled round, and one that the wind has stopped falls off.
  const canPivot =
    topSpeedFeet > 0
      ? isFouled || canPivotUnderOars(view)
      : windBearing !== undefined && getSpeedOn(windBearing + 180) > 0;
  return {
    view,
    position,
    motion: {
      speedFeet: isFouled ? 0 : tactics.speedFeet,
      turnSide: tactics.turnSide,
      leadFeet: tactics.leadFeet,
    },
    outline: getShipOutline(view),
    topSpeedFeet,
    roundsToFullSpeed: view.book.movement?.getRoundsToFullSpeed(view) ?? 1,
    canPivot,
    canTurn: !hasProcess(view.ship, "steering"),
    skipsLead,
    isFouled,
    windBearing,
    getSpeedOn,
  };
}
