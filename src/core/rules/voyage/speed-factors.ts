/** Speed modifiers from the voyage rules. A book combines these with its own. */
import type { Provenance } from "../../engine/events.ts";
import { hasAnyProcess, hasProcess } from "../../engine/process.ts";
import type { SpeedReason } from "../../engine/summary.ts";
import { isFishing } from "./fishing.ts";
import { getHandlingTask } from "./ship-handling.ts";
import { isSheltering } from "./heavy-weather.ts";
import { getVoyage } from "./voyage-progress.ts";
import type { VoyageShip } from "./state.ts";
import { getWeather } from "./shared-wind.ts";
import { CONDITION_RULES } from "./wind.ts";

export function createSpeedFactor(
  label: string,
  share: number,
  provenance: Provenance = "printed",
): SpeedReason {
  return { label, share, cap: false, provenance };
}

/** Accumulates speed factors and caps. A factor of 1 is not recorded. */
export class SpeedFactors {
  reasons: SpeedReason[] = [];
  #product = 1;
  #limit = Infinity;

  /** Factors multiply, and caps are applied once, after them all. */
  get share(): number {
    return Math.min(this.#product, this.#limit);
  }

  times(label: string, share: number, provenance?: Provenance): void {
    if (share !== 1) this.#add(createSpeedFactor(label, share, provenance));
  }

  atMost(label: string, share: number): void {
    this.#add({ label, share, cap: true, provenance: "printed" });
  }

  include({ reasons }: SpeedFactors): void {
    for (const reason of reasons) this.#add(reason);
  }

  #add(reason: SpeedReason): void {
    // A literal has no spare capacity, and most lists stay at one reason.
    if (this.reasons.length === 0) this.reasons = [reason];
    else this.reasons.push(reason);
    if (reason.cap) this.#limit = Math.min(this.#limit, reason.share);
    else this.#product *= reason.share;
  }
}

export function getSpeedReasons(shares: readonly SpeedFactors[]): SpeedReason[] {
  return shares.flatMap(({ reasons }) => reasons);
}

/** Adds the factors that currently stop or slow the ship. */
export function addHindranceFactors(ship: VoyageShip, speed: SpeedFactors): void {
  const task = getHandlingTask(ship);
  if (ship.way !== "under-way") speed.times(isSheltering(ship) ? "sheltering" : ship.way, 0);
  else if (task === "in-irons") speed.times(task, 0);
  else if (task) speed.times(task, 1 / 2, "house");
  if (hasProcess(ship, "weed")) speed.times("weed", 1 / 2, "reconstructed");
}

/** Adds the factors that affect miles per day but not speed per round. */
export function addDailyRunFactors(ship: VoyageShip, run: SpeedFactors): void {
  const conditions = getWeather(ship)?.conditions ?? "clear";
  run.times("currents", (100 - (getVoyage(ship)?.currentPercent ?? 0)) / 100);
  run.times(conditions, CONDITION_RULES[conditions].speed ?? 1, "house");
  if (isFishing(ship)) run.times("fishing", 0);
  if (hasAnyProcess(ship, "maelstrom", "whirlpool")) run.times("whirlpool", 0, "reconstructed");
  if (hasProcess(ship, "liberty")) run.times("liberty", 0);
}
