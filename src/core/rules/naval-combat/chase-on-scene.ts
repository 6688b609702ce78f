/** Keeps a chase in step with the positions of its ships. */
import { filterProcesses } from "../../engine/process.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import {
  applyRangeReached,
  getChaseCourse,
  loseSight,
  stopRangeChange,
  updateRangeChange,
} from "./chase.ts";
import { DISTANT, getRangeBand } from "./range-bands.ts";
import { areOnScene, getSceneRangeFeet, startFollowing, storeSceneRange } from "./scene-range.ts";
import { findChaseShip, findShipLink, isLocked } from "./ship-links.ts";
import { getHorizonFeet } from "./sighting.ts";
import type { ChaseContext, ProcessState } from "./state.ts";

/** Reports each chase whose band has changed in the ships' moves, or ends it below the horizon. */
export function announceSceneRanges(context: ChaseContext): void {
  for (const chase of filterProcesses(context.ship, "chase")) {
    const other = findChaseShip(context, chase.other);
    const feet = other && getSceneRangeFeet(context, other);
    if (!other || feet === undefined || isLocked(context, other)) continue;
    const band = getRangeBand(Math.round(feet));
    if (
      band === DISTANT &&
      feet > Math.max(getHorizonFeet(context), getHorizonFeet(other), chase.feet)
    )
      loseSight(context, other, false);
    else if (band !== getRangeBand(chase.feet)) applyRangeReached(context, other, Math.round(feet));
    else storeSceneRange(context, other);
  }
}

/** Hands a chase over between the range bands and the scene, when positions appear or vanish. */
export function updateChaseMode(context: ChaseContext, chase: ProcessState<"chase">): void {
  const other = findChaseShip(context, chase.other);
  if (!other) return;
  if (areOnScene(context, other)) {
    for (const [first, second] of getOrderedPairs(context, other)) {
      if (!findShipLink(first, "range-change", second)) continue;
      stopRangeChange(first, second);
      for (const [a, b] of getOrderedPairs(first, second))
        if (getChaseCourse(a, b) !== "holding") startFollowing(a, b, getChaseCourse(a, b));
    }
  } else if (context.ship.tactics.following?.ship === other.id) {
    context.ship.tactics.following = null;
    if (context.ship.tactics.helm) context.ship.tactics.helm.pace = "stop";
    updateRangeChange(context, other);
  }
}
