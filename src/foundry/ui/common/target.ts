import { isShip, type ModuleActor } from "../../platform/actor-lookup.ts";

/** Returns the ships that this user has targeted, except `ship`. */
export function getUserTargets(ship: ModuleActor): ModuleActor[] {
  return [...game.user.targets].flatMap(({ actor }) =>
    actor && isShip(actor) && actor !== ship ? [actor] : [],
  );
}

/** The one other ship that this user has targeted. */
export function getUserTarget(ship: ModuleActor): ModuleActor | undefined {
  const [first, second] = getUserTargets(ship);
  return second ? undefined : first;
}
