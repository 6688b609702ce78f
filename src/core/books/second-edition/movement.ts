/** Movement, in tens of yards per round and in miles per day. */
import { hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { applyNavalCombatSpeed } from "../../rules/naval-combat/index.ts";
import { getMastSpeedFactor, applyYareFactor } from "../../rules/hardpoints/yare.ts";
import { isWrecked } from "../../rules/hull-damage/book-hooks.ts";
import { getVoyage } from "../../rules/voyage/voyage-progress.ts";
import type { SailingOrders } from "../../rules/voyage/book-hooks.ts";
import {
  addHindranceFactors,
  addDailyRunFactors,
  SpeedFactors,
} from "../../rules/voyage/speed-factors.ts";
import { countWorkingHands, isBelowMinimum, isSkeleton } from "./crew.ts";
import { countThirdsLeft } from "./penalties.ts";
import type { SecondEditionView } from "./state.ts";
import { getVesselType } from "./vessels.ts";
import type { Drive } from "./vessel-type.ts";
import { applyWindFactor } from "./wind.ts";

export interface Pace {
  /** `under` is the propulsion for a round; `drive` is the one with the greatest daily distance. */
  under: Drive | "both";
  drive: Drive;
  /** The fraction of movement left after damage and crew shortage. */
  condition: number;
  move: number;
  milesPerDay: number;
  /** The speed factors, in display order. */
  shares: SpeedFactors[];
}

const MILES_PER_MOVE_POINT = { sail: 3, oars: 2 } as const;
/** Reconstructed. */
const MOVE_BELOW_MINIMUM = 3;

/** Returns the reason that the ship cannot move under any propulsion, if there is one. */
export function getStoppageReason(context: SecondEditionView): string | undefined {
  const { ship } = context;
  if (ship.sunk) return "sunk";
  if (hasProcess(ship, "aground")) return "aground";
  if (isWrecked(ship) || countThirdsLeft(context) === 0) return "dead-in-the-water";
  if (hasProcess(ship, "repairs")) return "repairs";
  return countWorkingHands(context) === 0 ? "no-hands" : undefined;
}

function applyDamageAndCrewFactors(context: SecondEditionView, speed: SpeedFactors): void {
  const stopped = getStoppageReason(context);
  if (stopped) return speed.times(stopped, 0);
  const { both } = getVesselType(context.ship).move;
  const { inchesLost, timesSheared } = context.ship.rig;
  speed.times("her-damage", countThirdsLeft(context) / 3);
  speed.times("movement-lost", Math.max(0, both - inchesLost) / both);
  if (timesSheared > 0) speed.times("sheared", 1 / 2);
  if (isBelowMinimum(context))
    speed.times("below-minimum", Math.min(2 / 3, MOVE_BELOW_MINIMUM / both), "reconstructed");
  else if (isSkeleton(context)) speed.times("skeleton-crew", 2 / 3, "reconstructed");
}

/** Applies damage to the sails or oars to `speed`. */
function applyGearFactors(context: SecondEditionView, drive: Drive, speed: SpeedFactors): void {
  const { timesSheared } = context.ship.rig;
  const { masts } = getVesselType(context.ship).outline;
  applyYareFactor(context, drive, speed);
  if (drive === "oars") speed.times("sheared", Number(timesSheared < 2));
  else if (masts) speed.times("masts-lost", getMastSpeedFactor(context), "house");
}

/** `inUsualWeather` ignores the wind and temporary hindrances. */
export function getPace(
  context: SecondEditionView,
  by: SailingOrders["by"] = getVoyage(context.ship)?.by ?? "best",
  inUsualWeather: boolean = false,
): Pace {
  const { ship } = context;
  const { move } = getVesselType(ship);
  const getRateForDrive = (
    drive: Drive,
    points: number,
  ): { sound: number; currentFactors: number; shares: SpeedFactors } => {
    const shares = new SpeedFactors();
    if (points === 0 || (by !== "best" && by !== drive))
      return { sound: 0, currentFactors: 0, shares };
    applyGearFactors(context, drive, shares);
    const sound = shares.share;
    if (!inUsualWeather) applyWindFactor(context, drive, shares);
    return { sound, currentFactors: points * shares.share, shares };
  };
  const rates = {
    sail: getRateForDrive("sail", move.sail),
    oars: getRateForDrive("oars", move.oars),
  };
  const { sail, oars } = rates;
  const lead =
    MILES_PER_MOVE_POINT.oars * oars.currentFactors -
    MILES_PER_MOVE_POINT.sail * sail.currentFactors;
  const drive =
    lead > 0 || (lead === 0 && oars.sound > sail.sound) || move.sail === 0 ? "oars" : "sail";
  const usesBoth = sail.currentFactors > 0 && oars.currentFactors > 0;
  // House: under both sail and oars, the gains and losses of each are added.
  const together = usesBoth
    ? move.both - move.sail - move.oars + sail.currentFactors + oars.currentFactors
    : 0;
  const currentFactors = new SpeedFactors();
  const daily = new SpeedFactors();
  applyDamageAndCrewFactors(context, currentFactors);
  const condition = currentFactors.share * Math.max(sail.sound, oars.sound);
  if (!inUsualWeather) {
    addHindranceFactors(ship, currentFactors);
    applyNavalCombatSpeed(context, currentFactors);
    if (hasAnyProcess(ship, "yard-repair", "construction")) currentFactors.times("work-in-hand", 0);
    addDailyRunFactors(ship, daily);
  }
  return {
    under: usesBoth ? "both" : drive,
    drive,
    condition,
    move: Math.max(together, sail.currentFactors, oars.currentFactors) * currentFactors.share,
    milesPerDay:
      MILES_PER_MOVE_POINT[drive] *
      rates[drive].currentFactors *
      currentFactors.share *
      daily.share,
    shares: [currentFactors, rates[usesBoth ? "sail" : drive].shares, daily],
  };
}
