/** A ship stores a copy of its linked crew, because a host exports a ship without the crew's own record. */
import { klona } from "klona/json";
import { type FleetBase, getOwnProperty, type ShipBase } from "../../engine/ship.ts";

/** Updates each ship's `crewSnapshot`. A snapshot is kept if its crew is not in `fleet`. */
export function updateCrewSnapshots(fleet: FleetBase): void {
  for (const [shipId, ship] of Object.entries(fleet.ships)) {
    const crew = getOwnProperty(fleet.crews, ship.crewLink?.id);
    if (crew) ship.crewSnapshot = { shipId, crew: klona(crew) };
    else if (!ship.crewLink) ship.crewSnapshot = null;
  }
}

/** Returns `ship` with the crew of its snapshot as its own crew, and no link. */
export function adoptCrewSnapshot<Ship extends ShipBase>(ship: Ship): Ship {
  return {
    ...ship,
    crew: ship.crewSnapshot?.crew ?? ship.crew,
    crewLink: null,
    crewSnapshot: null,
  };
}
