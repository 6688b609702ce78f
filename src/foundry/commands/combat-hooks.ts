import { isShip, isShipOrCrew } from "../platform/actor-lookup.ts";
import { getActiveSystem } from "../game-systems/active-system.ts";
import { localizeRefusal, showWarning } from "../platform/localization.ts";
import { getRouter } from "./client.ts";
import { rollFoundryDie } from "../platform/dice.ts";
import { dispatchToAll } from "./dispatch.ts";
import { FAILOVER_TIMEOUT_MS } from "./transaction/types.ts";

/** When a round of a combat ends, a round passes for the ships in it. */
export async function passCombatRound(
  combat: Combat.Implementation,
  changes: { round?: unknown },
): Promise<void> {
  if (!("round" in changes) || combat.round < 2) return;
  const ships = combat.combatants.contents.flatMap(({ actor }) =>
    actor && isShip(actor) ? [actor.uuid] : [],
  );
  if (ships.length === 0) return;
  const command = { action: "combat-round", combat: combat.id, round: combat.round };
  // Each of the active GM's clients sends it, and the core refuses all but the first.
  if (!game.users.activeGM?.isSelf) return;
  const result = await dispatchToAll(ships, command);
  if (!result.ok && result.reason.code !== "round-already-run")
    showWarning(localizeRefusal(result.reason));
}

/** The game system's own die, so that ships and people share one initiative order. */
function getInitiativeDieSides(): number {
  const formulaMatch = /d(\d+)/i.exec(
    `${CONFIG.Combat.initiative.formula} ${game.system.initiative}`,
  );
  return getActiveSystem()?.initiativeDie ?? Number(formulaMatch?.[1] ?? 6);
}

/** Rolls a ship's initiative as it joins a combat, because a game system's formula is written for its own actors. */
export async function rollInitiative(combatant: Combatant.Implementation): Promise<void> {
  const { actor, parent, id } = combatant;
  const hasRolled = (): boolean => typeof combatant.initiative === "number";
  if (!id || !isShipOrCrew(actor) || hasRolled() || !game.users.activeGM?.isSelf) return;
  // The leader may have closed without notice.
  if (!(await getRouter()).isLeader()) {
    await new Promise((resolve) => setTimeout(resolve, FAILOVER_TIMEOUT_MS));
  }
  if (!hasRolled()) await parent?.setInitiative(id, rollFoundryDie(getInitiativeDieSides()));
}
