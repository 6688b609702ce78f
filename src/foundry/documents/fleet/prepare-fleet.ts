import type { Fleet } from "../../../core/index.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { hasEngagementWith } from "../actors/read-state.ts";
import { removeOneSidedEngagements } from "../actors/ship-links.ts";
import { refreshCharacterStats } from "../characters/sync-stats.ts";

/** Returns the stored `fleet` as `run` needs it: with mutual engagements and current character stats. */
export function prepareFleet(fleet: Fleet): Fleet {
  return refreshCharacterStats(
    removeOneSidedEngagements(fleet, (shipId, otherId) =>
      hasEngagementWith(findActorByUuid(shipId), otherId),
    ),
  );
}
