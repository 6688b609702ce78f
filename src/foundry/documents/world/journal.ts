import { canObserveActor } from "../actors/read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize } from "../../platform/localization.ts";

export type Journal = JournalEntry.Implementation;

type Level = CONST.DOCUMENT_OWNERSHIP_LEVELS;

const [NONE, OBSERVER] = [0, 2] as [Level, Level];

function getPlayers(): User.Stored[] {
  return game.users.filter(({ isGM }) => !isGM);
}

function getLogOwnership(ship: ModuleActor, secret: boolean): Record<string, Level> {
  const levels = getPlayers().map((user): [string, Level] => [
    user.id,
    !secret && canObserveActor(user, ship) ? OBSERVER : NONE,
  ]);
  return { default: NONE, ...Object.fromEntries(levels) };
}

function findJournal(ship: ModuleActor, secret: boolean): Journal | undefined {
  // One that has been shown to a player gets no more secrets.
  return game.journal.find(
    (journal) =>
      journal.getFlag(MODULE, secret ? "secretLogOf" : "logOf") === ship.uuid &&
      !(secret && getPlayers().some((user) => journal.testUserPermission(user, "LIMITED"))),
  );
}

/**
 * A ship has one journal for its current observers, and one with the secrets for GMs alone. Each is
 * found by a flag, so it may be renamed or moved, and is created if it is missing.
 */
export async function ensureLogJournal(
  ship: ModuleActor,
  secret: boolean,
): Promise<Journal | undefined> {
  const found = findJournal(ship, secret);
  const ownership = getLogOwnership(ship, secret);
  if (found) return (await found.update({ ownership })) ?? found;
  const name = localize(secret ? "journal.secret-log" : "journal.log", { ship: ship.name });
  const flag = secret ? "secretLogOf" : "logOf";
  return JournalEntry.create({ name, ownership, flags: { [MODULE]: { [flag]: ship.uuid } } });
}

/** Gives the ship's log journal, if it has one, to its present observers and to no other player. */
export async function updateLogOwnership(ship: ModuleActor): Promise<void> {
  const journal = findJournal(ship, false);
  const isOutdated = (user: User.Implementation): boolean =>
    journal?.testUserPermission(user, "OBSERVER") !== canObserveActor(user, ship);
  if (journal && getPlayers().some(isOutdated)) {
    await journal.update({ ownership: getLogOwnership(ship, false) });
  }
}
