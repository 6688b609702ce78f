import type { Values } from "../../core/internal.ts";
import { type Fleet, summarize } from "../../core/index.ts";
import { loadFleetForActor } from "../documents/fleet/load-fleet.ts";
import type { ModuleActor } from "../platform/actor-lookup.ts";
import { localize, localizeRefusal } from "../platform/localization.ts";

export function assertCondition(
  condition: unknown,
  errorKey: string,
  values?: Values,
): asserts condition {
  if (!condition) throw new Error(localize(`trial.fault.${errorKey}`, values));
}

export function loadStoredFleet(actor: ModuleActor): Fleet {
  const fleet = loadFleetForActor(actor);
  if (!fleet.ok) throw new Error(localizeRefusal(fleet.reason));
  return fleet.value;
}

export function getHullPoints(ship: ModuleActor): number {
  return summarize(loadStoredFleet(ship), ship.uuid).hull.value;
}

const [POLL_MS, MAX_POLLS] = [50, 100];

/** Polls `getValue` until it is truthy or the poll limit is reached, and returns its last result. */
export async function waitUntil<Found>(getValue: () => Found): Promise<Found> {
  for (let polls = 0; polls < MAX_POLLS && !getValue(); polls++) {
    await new Promise((resolve) => {
      setTimeout(resolve, POLL_MS);
    });
  }
  return getValue();
}
