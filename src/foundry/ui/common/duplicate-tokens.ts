/** Detects multiple linked tokens of one ship, which look like separate ships. */
import { isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";

/** Returns the UUIDs of ships with several visible tokens. Empty for players, who cannot fix it. */
export function findDuplicatedShips(scene: Scene.Implementation): Set<string> {
  const shown = scene.tokens.filter(
    ({ actor, hidden }) => game.user.isGM && !hidden && isShip(actor),
  );
  const byShip = Map.groupBy(shown, ({ actor }) => actor?.uuid ?? "");
  return new Set([...byShip].flatMap(([uuid, tokens]) => (tokens.length > 1 ? [uuid] : [])));
}

export function warnOfDuplicateTokens(
  ship: ModuleActor | null,
  scene: Scene.Implementation | null,
): void {
  if (ship && scene && findDuplicatedShips(scene).has(ship.uuid))
    showWarning(localize("scene.twins", { name: ship.name }));
}
