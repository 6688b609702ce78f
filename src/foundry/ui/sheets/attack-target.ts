import type { ShipView } from "../../../core/internal.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { getUserTargets } from "../common/target.ts";

/**
 * Returns the user's only targeted ship or, if the user has no target, the only engaged ship.
 * With several candidates it returns `undefined`, so that the action's dialog asks.
 */
export function findAttackTarget(context: ShipView, actor: ModuleActor): ShipView | undefined {
  const targetIds = getUserTargets(actor).map(({ uuid }) => uuid);
  if (targetIds.length > 1) return undefined;
  const candidateIds = targetIds.length > 0 ? targetIds : context.ship.engaged;
  const [first, second] = candidateIds.flatMap((id) => context.getOtherShip(id) ?? []);
  return second ? undefined : first;
}
