/** Foundry opens no sheet to a user with less than Limited permission, so those aboard are lent it. */
import * as v from "valibot";
import { getStoredLinks } from "../actors/read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { createReplaceUpdate } from "../../platform/compatibility.ts";
import { getWitnessIds } from "../actors/alongside.ts";
import { getCarriedCharacterIds, ownsCharacter } from "../actors/characters.ts";

const LIMITED = 1;

/** Each user with a temporary permission. `was` is the earlier level, or `null` for the actor's default. */
const LoansSchema = v.array(v.object({ user: v.string(), was: v.nullable(v.number()) }));
export type Loans = v.InferOutput<typeof LoansSchema>;

export function getPermissionLoans(ship: ModuleActor): Loans {
  const stored = ship.getFlag(MODULE, "admitted");
  return v.is(LoansSchema, stored) ? stored : [];
}

/**
 * Returns the update that lends Limited to the players of `characterIds` and takes it back from all
 * others, or `undefined` if none is needed. A level that the GM has set since the loan is kept.
 */
export function getLoanUpdate(
  ship: ModuleActor,
  characterIds: readonly string[],
): object | undefined {
  const usersAboard = game.users.filter((user) =>
    characterIds.some((id) => ownsCharacter(user, id)),
  );
  const usersWithoutAccess = usersAboard.filter(
    (user) => !ship.testUserPermission(user, "LIMITED"),
  );
  const { staying = [], gone = [] } = Object.groupBy(getPermissionLoans(ship), ({ user }) =>
    usersAboard.some(({ id }) => id === user) ? "staying" : "gone",
  );
  if (usersWithoutAccess.length + gone.length === 0) return undefined;

  const levels = new Map<string, number | undefined>(Object.entries(ship.ownership));
  for (const { user, was: previous } of gone.filter((loan) => levels.get(loan.user) === LIMITED)) {
    if (previous === null) levels.delete(user);
    else levels.set(user, previous);
  }
  const newLoans = usersWithoutAccess.map(({ id }) => ({ user: id, was: levels.get(id) ?? null }));
  for (const { user } of newLoans) levels.set(user, LIMITED);
  const keptLoans = staying.filter(({ user }) => !usersWithoutAccess.some(({ id }) => id === user));
  return {
    ...createReplaceUpdate("ownership", Object.fromEntries(levels)),
    flags: { [MODULE]: { admitted: [...keptLoans, ...newLoans] } },
  };
}

/** Updates the loans for the characters who are now on `ship` or alongside it. */
export async function updatePermissionLoans(ship: ModuleActor): Promise<void> {
  const update = game.user.isGM && getLoanUpdate(ship, getWitnessIds(ship.uuid, getStoredLinks));
  if (update) await ship.update(update);
}

/** A new ship may be a copy, which has the original's permissions but not its passengers. */
export function revokeCopiedLoans(draft: ModuleActor): void {
  const update =
    getPermissionLoans(draft).length > 0 && getLoanUpdate(draft, getCarriedCharacterIds(draft));
  if (update) draft.updateSource(update);
}
