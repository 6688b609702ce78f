/** Names the ships on a card, giving each reader only the names that they may know. */
import { formatShipName } from "../../platform/localization.ts";
import type { Card } from "./card-schema.ts";
import { getVisibleShips } from "./event-visibility.ts";

/** Returns a function that names a ship of `card` as all of `readers` may know it. */
export function createShipNameResolver(
  card: Card,
  readers: readonly User.Implementation[],
): (shipUuid: string) => string {
  const visibleShips = readers.map((user) => new Set(getVisibleShips(user, card)));
  const namesByUuid = new Map(
    card.ships
      .filter((ship) => visibleShips.every((ships) => ships.has(ship)))
      .map(({ uuid, name }) => [uuid, name]),
  );
  return (shipUuid) => {
    const label = card.labels?.find(({ uuid }) => uuid === shipUuid);
    const name = namesByUuid.get(shipUuid) ?? formatShipName(shipUuid, readers, label);
    namesByUuid.set(shipUuid, name);
    return name;
  };
}
