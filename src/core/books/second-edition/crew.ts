/** The minimum, average and maximum crew sizes. Only rowers and sailors count towards them. */
import { createMessage } from "../../engine/message.ts";
import type { Notice } from "../../engine/summary.ts";
import { countAboard, countFit, HAND_ROLES } from "../../engine/crew.ts";
import { countFreeHands } from "../../engine/hand-allocation.ts";
import type { SecondEditionView } from "./state.ts";
import { getPassengerCapacity, getVesselType } from "./vessels.ts";

const SEAMEN = ["rowers", "sailors"] as const;

/** Whether the reconstructed penalties for less than the average crew apply. Hands on a job still count. */
export function isSkeleton({ ship, crew }: SecondEditionView): boolean {
  return ship.abandoned || countFit(crew, SEAMEN) < getVesselType(ship).crew.average;
}

/**
 * Returns the fewest fit rowers and sailors that can patch or repair: one more than the skeleton crew,
 * which is the entry's third number. House: a vessel with no room for more needs only its full crew.
 */
export function getMinimumRepairCrew({ ship }: SecondEditionView): number {
  const { min, max } = getVesselType(ship).crew;
  return Math.min(min + 1, max);
}

export function hasRepairCrew(context: SecondEditionView): boolean {
  return !context.ship.abandoned && countFit(context.crew, SEAMEN) >= getMinimumRepairCrew(context);
}

/** The number of hands left to sail the ship. Jobs take the marines first. */
export function countWorkingHands(context: SecondEditionView): number {
  return Math.min(countFit(context.crew, SEAMEN), countFreeHands(context));
}

export function isBelowMinimum(context: SecondEditionView): boolean {
  return countWorkingHands(context) < getVesselType(context.ship).crew.min;
}

/** Marines and spare crewmen are passengers. The text sets limits, but no penalty for exceeding them. */
export function getCrowdingNotices({ ship, crew }: SecondEditionView): Notice[] {
  const type = getVesselType(ship);
  const room = type.crew.max + Math.max(getPassengerCapacity(ship), type.marines);
  const text = createMessage("crowded", { count: countAboard(crew, HAND_ROLES), room });
  const isCrowded = countAboard(crew, HAND_ROLES) > room;
  return isCrowded ? [{ kind: "crowded", text, provenance: "printed", steps: [] }] : [];
}
