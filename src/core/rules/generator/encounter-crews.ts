/** Divides the hands of an encounter among as many ships as have berths for them. */
import { getOfficersForHands } from "../voyage/officers.ts";

function countWithOfficers(handCount: number): number {
  const { captain, lieutenants, mates } = getOfficersForHands(handCount);
  return handCount + captain + lieutenants + mates;
}

/** Returns the hands of each ship, as even as can be. `berthCount` includes the officers' berths. */
export function splitHands(handCount: number, berthCount: number): number[] {
  let shipCount = 1;
  while (shipCount < handCount && countWithOfficers(Math.ceil(handCount / shipCount)) > berthCount)
    shipCount++;
  return Array.from({ length: shipCount }, (_, index) =>
    Math.floor((handCount + index) / shipCount),
  );
}
