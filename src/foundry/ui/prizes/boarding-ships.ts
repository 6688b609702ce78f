/** Which ships share a boarding scene. */
import { getShipBook, isAboard, type Outline, type Person } from "../../../core/internal.ts";
import { readShip } from "../../documents/actors/read-state.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { getArtPath } from "../../platform/ids.ts";

export interface BoardingShip {
  uuid: string;
  outline: Outline;
  artPath: string;
  characters: Person[];
  lockedUuids: string[];
}

function readBoardingShip(uuid: string): BoardingShip[] {
  const actor = findActorByUuid(uuid);
  const stored = actor && readShip(actor);
  if (!stored?.ok || stored.value.sunk) return [];
  const { value: state } = stored;
  const lockedUuids = state.processes.flatMap((process) =>
    process.kind === "grappled" || process.kind === "rammed" ? [process.other] : [],
  );
  return [
    {
      uuid,
      outline: getShipBook(state).design.getOutline(state),
      artPath: getArtPath(`decks/${state.book}/${state.vessel}`),
      characters: state.party.filter(isAboard),
      lockedUuids: [...new Set(lockedUuids)],
    },
  ];
}

/** Returns the ship `uuid` and those locked with it, from left to right, or none if it is free. */
export function listBoardingShips(uuid: string): BoardingShip[] {
  const [ship] = readBoardingShip(uuid);
  const others = ship?.lockedUuids.flatMap(readBoardingShip) ?? [];
  if (!ship || others.length === 0) return [];
  // The ship with the most grapples goes between the others, whichever ship `uuid` names.
  const [central = ship] = [ship, ...others].toSorted(
    (first, second) =>
      second.lockedUuids.length - first.lockedUuids.length || first.uuid.localeCompare(second.uuid),
  );
  const neighbours = central.lockedUuids.toSorted().flatMap(readBoardingShip);
  return neighbours.toSpliced(Math.floor(neighbours.length / 2), 0, central);
}

/** Returns the value of the `boarding` flag of the scene for `ships`. */
export function getBoardingKey(ships: readonly BoardingShip[]): string {
  return ships.map(({ uuid }) => uuid).join(" ");
}

/** Whether the ships that `key` names, and no others, are still locked together. */
export function isBoardingKeyCurrent(key: string): boolean {
  return key.split(" ").some((uuid) => getBoardingKey(listBoardingShips(uuid)) === key);
}
