/** Keeps lent permissions and log journals in step with who observes each ship. */
import { getStoredLinks } from "../actors/read-state.ts";
import { findActorByUuid, isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { revokeCopiedLoans, updatePermissionLoans } from "../characters/temporary-permissions.ts";
import { findShipsCarrying } from "../actors/characters.ts";
import { updateLogOwnership } from "./journal.ts";

/** Lets all the writes of one command arrive first. */
const SYNC_DELAY_MS = 250;
/** Matches the keys, with or without v13's `==` prefix, of an update that can change who observes. */
const OBSERVER_KEYS = /^(==)?(ownership|state)$/;

const pendingShips = new Set<ModuleActor>();

function changesObservers(changes: object): boolean {
  const system = foundry.utils.getProperty(changes, "system") ?? {};
  return [...Object.keys(changes), ...Object.keys(system)].some((key) => OBSERVER_KEYS.test(key));
}

/** Returns the ships whose observers depend on `actor`, which is a ship or a character. */
function getDependentShips(actor: ModuleActor): ModuleActor[] {
  const ships = isShip(actor) ? [actor] : findShipsCarrying([actor.uuid]);
  return ships.flatMap((ship) => {
    const parentUuid = getStoredLinks(ship.uuid)?.launchedFrom ?? ship.uuid;
    const boats = game.actors.filter(
      (other) => foundry.utils.getProperty(other, "system.state.launchedFrom") === parentUuid,
    );
    return [ship, findActorByUuid(parentUuid) ?? ship, ...boats];
  });
}

async function syncPendingShips(): Promise<void> {
  const ships = [...new Set([...pendingShips].flatMap(getDependentShips))].filter(({ uuid }) =>
    findActorByUuid(uuid),
  );
  pendingShips.clear();
  // The active GM has no other way to learn of a failure, and the next change tries again.
  await Promise.all(
    ships
      .flatMap((ship) => [updatePermissionLoans(ship), updateLogOwnership(ship)])
      .map((write) => write.catch((error: unknown) => console.warn(error))),
  );
}

function scheduleSync(ships: readonly ModuleActor[]): void {
  if (ships.length > 0 && pendingShips.size === 0) {
    setTimeout(() => void syncPendingShips(), SYNC_DELAY_MS);
  }
  for (const ship of ships) pendingShips.add(ship);
}

function isActiveGm(): boolean {
  return game.users.activeGM?.isSelf === true;
}

export function watchPermissions(): void {
  Hooks.on("preCreateActor", (actor) => {
    if (isShip(actor)) revokeCopiedLoans(actor);
  });
  Hooks.on("updateActor", (actor, changes) => {
    if (isActiveGm() && changesObservers(changes)) scheduleSync([actor]);
  });
  Hooks.on("deleteActor", (actor) => {
    if (isActiveGm()) scheduleSync([actor]);
  });
  // Characters may have boarded or left while no GM was online.
  Hooks.once("ready", () => {
    if (isActiveGm()) scheduleSync(game.actors.filter(isShip));
  });
}
