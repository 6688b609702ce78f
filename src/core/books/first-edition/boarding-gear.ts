/** The corvus and fire pots. The text gives only the corvus's length; their effects are house. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineBooleanInput } from "../../engine/inputs.ts";
import { createForceableRefusal, createShipValue, createRefusal } from "../../engine/message.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import { ensureAttackRange } from "../../rules/naval-combat/chase.ts";
import {
  checkWithinReach,
  grappleShips,
  checkHasHands,
} from "../../rules/naval-combat/grappling.ts";
import {
  findOpponent,
  checkColoursFlying,
  startCooldown,
  findShipLink,
  checkCooldown,
  createTargetCheck,
} from "../../rules/naval-combat/ship-links.ts";
import { getTargetShip } from "../../rules/common/engagement.ts";
import { OWN_PITCH_PERCENT } from "../../rules/gunnery/artillery.ts";
import { deliverHit, openFire } from "../../rules/gunnery/hit-resolution.ts";
import { applyPitchHit } from "../../rules/hull-damage/fire-risk.ts";
import { action, type Ship, getVesselType, type FirstEditionView } from "./state.ts";
import { NAVAL_COMBAT } from "../../rules/naval-combat/state.ts";

const CORVUS_FEET = 36;
const POLE_FEET = 20;
const FIRE_POT_HIT = { weapon: "fire-pot", hull: 0, person: createFormula(1, 6), pitch: true };

function isGalley({ ship }: FirstEditionView): boolean {
  return getVesselType(ship).outline.form === "galley";
}

function createToggleAction(
  id: string,
  field: "corvus" | "firePoles",
  events: { fitted: string; removed: string },
): Action<Ship> {
  return action({
    id,
    group: "gm",
    gmOnly: true,
    inputs: { installed: defineBooleanInput(null) },
    isVisible: (view) => isGalley(view) || view.ship[field],
    checkPreconditions: (view) =>
      isGalley(view) || view.ship[field] ? undefined : createForceableRefusal("galleys-only"),
    resolve(context, { installed }) {
      context.ship[field] = installed ?? !context.ship[field];
      context.emitEvent(context.ship[field] ? events.fitted : events.removed);
    },
  });
}

/** A corvus grapples without a roll. */
const dropCorvusAction = action({
  id: "drop-corvus",
  allowedPosts: ["captain"],
  group: "contact",
  inputs: { target: SHIP_ID_INPUT },
  isVisible: ({ ship }) => ship.corvus,
  checkPreconditions: (view) =>
    view.ship.corvus
      ? (checkHasHands(view) ?? checkColoursFlying(view))
      : createRefusal("no-corvus"),
  checkInputs: createTargetCheck(NAVAL_COMBAT, (view, other) =>
    findShipLink(view, "grappled", other)
      ? createRefusal("already-grappled")
      : (checkWithinReach(view, other, CORVUS_FEET) ?? checkCooldown(view, "drop-corvus")),
  ),
  resolve(context, { target }) {
    const other = findOpponent(context, target);
    if (!other) return createRefusal("other-rules");
    startCooldown(context, "drop-corvus", ROUND);
    context.emitEvent("corvus-dropped", createShipValue(target), HOUSE);
    return grappleShips(context, other);
  },
});

/** A pot burns as a catapult's pitch does, with the same risk to the attacker. */
const dropFirePotAction = action({
  id: "drop-fire-pot",
  allowedPosts: ["artillerist"],
  group: "contact",
  inputs: { target: SHIP_ID_INPUT },
  isVisible: ({ ship }) => ship.firePoles,
  checkPreconditions(view) {
    if (!view.ship.firePoles) return createRefusal("no-fire-poles");
    if (view.ship.magazine.pots === 0) return createRefusal("no-fire-pots");
    return checkHasHands(view) ?? checkColoursFlying(view) ?? checkCooldown(view, "drop-fire-pot");
  },
  checkInputs(view, { target }) {
    const other = view.getOtherShip(target);
    return !other || other.ship.sunk
      ? createRefusal("target-sunk")
      : checkWithinReach(view, other, POLE_FEET);
  },
  resolve(context, { target }) {
    const [other, foe] = [getTargetShip(context, target), findOpponent(context, target)];
    if (foe) ensureAttackRange(context, foe, POLE_FEET);
    openFire(context, other);
    startCooldown(context, "drop-fire-pot", ROUND);
    context.ship.magazine.pots -= 1;
    context.emitEvent("fire-pot-dropped", createShipValue(target), HOUSE);
    deliverHit(other, FIRE_POT_HIT);
    if (!context.rollChance("catching-fire", OWN_PITCH_PERCENT)) {
      return context.emitEvent("no-fire", {}, { weight: "routine" });
    }
    context.emitEvent("pitch-spills", {}, { weight: "alarm" });
    return applyPitchHit(context);
  },
});

export const BOARDING_GEAR_ACTIONS: readonly Action<Ship>[] = [
  dropCorvusAction,
  dropFirePotAction,
  createToggleAction("fit-corvus", "corvus", {
    fitted: "corvus-fitted",
    removed: "corvus-removed",
  }),
  createToggleAction("fit-fire-poles", "firePoles", {
    fitted: "fire-poles-fitted",
    removed: "fire-poles-removed",
  }),
];
