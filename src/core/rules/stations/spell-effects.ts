/** The effects of a confirmed spell on the target's hull and on the hands on its deck. */
import type { ShipContext } from "../../engine/context.ts";
import { changeCrewCondition, countFit, HAND_ROLES, type Role } from "../../engine/crew.ts";
import { createFormula } from "../../engine/dice.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { parseInputs } from "../../engine/parse-inputs.ts";
import type { CharacterProcess } from "../characters/character-queries.ts";
import { HIT_POINTS_OF_A_HAND } from "../characters/crew-casualties.ts";
import { getShipOutline } from "../common/geometry.ts";

export type Spell = Pick<CharacterProcess<"declared-spell">, "effect" | "hitDice">;

export interface Casualties {
  killed: number;
  wounded: number;
}

/** The length of deck that each effect covers. House. */
const AREA_FEET: Readonly<Record<Spell["effect"], number>> = {
  fireball: 40,
  lightning: 10,
  "fire-spell": 10,
  "other-spell": 0,
};
/** A hand's saving throw against spells, for half damage. House. */
const SAVE_TARGET = 19;
const HIT_POINTS_PER_HULL_POINT = 10;

/** Runs an action of the target's book. Returns `false` if the book lacks it or refuses it. */
function tryResolveAction(
  target: ShipContext,
  id: string,
  rawInputs: Record<string, unknown>,
): boolean {
  const action = target.book.actions.find((candidate) => candidate.id === id);
  const inputs = action && parseInputs(action.inputs, rawInputs);
  if (!action || !inputs?.ok || target.ship.sunk || action.checkPreconditions?.(target))
    return false;
  return action.resolve(target, inputs.value) === undefined;
}

/** Uses the Fire Risk table if the target's book has it, and otherwise converts `damage`. */
export function applySpellToHull(
  target: ShipContext,
  { effect, hitDice }: Spell,
  damage: number,
): void {
  if (tryResolveAction(target, "ignite", { cause: effect, hitDice })) return;
  const points = Math.floor(damage / HIT_POINTS_PER_HULL_POINT);
  if (points > 0) tryResolveAction(target, "damage", { points });
  if (effect === "fireball" || effect === "fire-spell")
    tryResolveAction(target, "ignite", { cause: "fiery-shot" });
}

/** The rowers of a galley or a roundship are below deck. House. */
function getDeckRoles(target: ShipContext): readonly Role[] {
  const { form } = getShipOutline(target);
  return form === "galley" || form === "roundship" ? ["sailors", "marines"] : HAND_ROLES;
}

/** Removes `count` fit hands from `roles`, in proportion to the size of each role. */
function applyCasualties(
  { crew }: ShipContext,
  roles: readonly Role[],
  count: number,
  condition: "dead" | "wounded",
): void {
  let [remainingCount, remainingFit] = [count, countFit(crew, roles)];
  for (const role of roles) {
    const { fit } = crew.muster[role];
    const share = fit === 0 ? 0 : Math.round((remainingCount * fit) / remainingFit);
    changeCrewCondition(crew, role, share, "fit", condition);
    remainingCount -= share;
    remainingFit -= fit;
  }
}

/** With a `null` `handsInArea`, assumes that the hands on deck are spread along its length. */
export function applySpellToDeck(
  target: ShipContext,
  { effect }: Spell,
  damage: number,
  handsInArea: number | null,
): Casualties {
  const roles = getDeckRoles(target);
  const onDeck = target.ship.abandoned ? 0 : countFit(target.crew, roles);
  const share = AREA_FEET[effect] / getShipOutline(target).lengthFeet;
  const count = Math.min(onDeck, handsInArea ?? Math.round(onDeck * share));
  const halfDamage = Math.floor(damage / 2);
  // Saves are rolled only if they can change the outcome.
  const failedCount =
    count === 0 || halfDamage >= HIT_POINTS_OF_A_HAND
      ? count
      : target.countFailures("spell-save", createFormula(count, 20), SAVE_TARGET, HOUSE);
  const killed = damage >= HIT_POINTS_OF_A_HAND ? failedCount : 0;
  const wounded = (halfDamage > 0 ? count : failedCount) - killed;
  applyCasualties(target, roles, killed, "dead");
  applyCasualties(target, roles, wounded, "wounded");
  return { killed, wounded };
}
