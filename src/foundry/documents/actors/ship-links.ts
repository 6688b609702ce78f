/** Removes the links of a copied ship that belong to its original. It calls no Foundry API. */
import type { Fleet, Ship } from "../../../core/index.ts";

/** Whether a ship in the world already has the crew or the character with this UUID. */
export interface LinksInUse {
  isCrewAssigned: (crewUuid: string) => boolean;
  isCharacterCarried: (characterUuid: string) => boolean;
}

type LinkFields = Pick<Ship, "crewLink" | "party" | "personal">;

/** Returns the fields to clear in a new actor. If any character is on another ship, it keeps none. */
export function getCopyOverrides(
  { crewLink, party }: { crewLink: Ship["crewLink"]; party: readonly { id: string }[] },
  links: LinksInUse,
): Partial<LinkFields> {
  return {
    ...(crewLink && links.isCrewAssigned(crewLink.id) && { crewLink: null }),
    ...(party.some(({ id }) => links.isCharacterCarried(id)) && { party: [], personal: [] }),
  };
}

/** An unlinked token starts with its base actor's state, but the crew and characters stay with the base actor. */
export function removeBaseActorLinks(ship: Ship, links: LinksInUse): Ship {
  const carriedElsewhere = ship.party.filter(({ id }) => links.isCharacterCarried(id));
  const removedNumbers = new Set(carriedElsewhere.map(({ number }) => number));
  return {
    ...ship,
    crewLink: ship.crewLink && links.isCrewAssigned(ship.crewLink.id) ? null : ship.crewLink,
    party: ship.party.filter(({ number }) => !removedNumbers.has(number)),
    personal: ship.personal.filter(({ who }) => !removedNumbers.has(who)),
  };
}

/**
 * The core assumes that a ship outside `fleet` still holds its side of a grapple or chase. This removes
 * each engagement that the other ship does not hold, because it was deleted or this ship is a copy.
 */
export function removeOneSidedEngagements(
  fleet: Fleet,
  isEngagedWith: (shipId: string, otherId: string) => boolean,
): Fleet {
  const ships = Object.entries(fleet.ships).map(([shipId, ship]) => {
    const isMutual = (otherId: string): boolean =>
      otherId in fleet.ships || isEngagedWith(otherId, shipId);
    return [shipId, { ...ship, engaged: ship.engaged.filter(isMutual) }];
  });
  return { ...fleet, ships: Object.fromEntries(ships) as Fleet["ships"] };
}
