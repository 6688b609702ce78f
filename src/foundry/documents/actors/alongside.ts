/** A ship and its boats are alongside one another while they are engaged. It calls no Foundry API. */

/** The stored fields that say who is on a ship and which ships are with it. */
export interface ShipLinks {
  party: readonly { id: string }[];
  engaged: readonly string[];
  launchedFrom: string | null;
}

export type ShipLookup = (shipId: string) => ShipLinks | undefined;

/** Returns the ids of the characters on `shipId` and on the ships alongside it. */
export function getWitnessIds(shipId: string, getShip: ShipLookup): string[] {
  const isBoatOf = (boatId: string, parentId: string): boolean => {
    const boat = getShip(boatId);
    return (
      boat?.launchedFrom === parentId &&
      boat.engaged.includes(parentId) &&
      getShip(parentId)?.engaged.includes(boatId) === true
    );
  };
  const launchedFrom = getShip(shipId)?.launchedFrom;
  const parentId = launchedFrom && isBoatOf(shipId, launchedFrom) ? launchedFrom : shipId;
  const boatIds = getShip(parentId)?.engaged.filter((id) => isBoatOf(id, parentId)) ?? [];
  return [parentId, ...boatIds].flatMap(
    (id) => getShip(id)?.party.map((person) => person.id) ?? [],
  );
}
