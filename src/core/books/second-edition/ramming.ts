import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import {
  createForceableRefusal,
  createShipValue,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { HOUSE, RECONSTRUCTED } from "../../engine/event-options.ts";
import { TURN } from "../../engine/time-units.ts";
import { SHORT_FEET } from "../../rules/naval-combat/range-bands.ts";
import { ensureAttackRange, makeContact } from "../../rules/naval-combat/chase.ts";
import { checkWithinReach } from "../../rules/naval-combat/grappling.ts";
import {
  findOpponent,
  checkColoursFlying,
  isLocked,
  startCooldown,
  checkCooldown,
} from "../../rules/naval-combat/ship-links.ts";
import { joinBattle } from "../../rules/naval-combat/battle.ts";
import { checkRamSpeed, checkSceneRamSpeed } from "../../rules/naval-combat/ram-speed.ts";
import { engageInCombat } from "../../rules/common/combat-link.ts";
import { getTargetShip } from "../../rules/common/engagement.ts";
import { getShipOutline } from "../../rules/common/geometry.ts";
import { deliverHit } from "../../rules/gunnery/hit-resolution.ts";
import { applyCriticalHit, applyPartDamage } from "./damage.ts";
import { getPace } from "./movement.ts";
import { action, type SecondEditionContext, isSecondEditionShip, type Ship } from "./state.ts";
import { RAMMING, type Ramming } from "./tables.ts";
import { getSizeForLength, getShipSize, getVesselType } from "./vessels.ts";

/** `dice` is the number of d6 of hull damage. With `recoils`, the ramming ship takes it. */
interface Blow {
  dice?: number;
  critical?: true;
  deadly?: true;
  recoils?: true;
}

/** The effect of a critical miss is house. */
const BLOWS: Readonly<Record<Ramming, Blow | undefined>> = {
  "critical-miss": { recoils: true, dice: 4, critical: true },
  "rammer-4d6": { recoils: true, dice: 4 },
  "rammer-3d6": { recoils: true, dice: 3 },
  "rammer-2d6": { recoils: true, dice: 2 },
  "clean-miss": undefined,
  "ram-1d6": { dice: 1 },
  "ram-2d6": { dice: 2 },
  "ram-3d6": { dice: 3 },
  "ram-4d6": { dice: 4 },
  "critical-hit": { critical: true },
  "critical-2d6": { critical: true, dice: 2 },
  "critical-3d6": { critical: true, dice: 3 },
  "critical-4d6": { critical: true, dice: 4 },
  "deadly-blow": { deadly: true },
};
/** House: a ram critical's damage to a person, and the damage of a ram between ships of different books. */
const SPLINTERS = createFormula(1, 6);
const DEFAULT_RAM_DAMAGE = createFormula(3, 6);

function applyBlow(
  context: SecondEditionContext,
  { dice = 0, deadly, critical: isCritical }: Blow,
): void {
  const hull = deadly
    ? Math.ceil(context.ship.hull.max / 2)
    : context.roll("hull-damage", createFormula(dice, 6), RECONSTRUCTED);
  if (hull > 0) applyPartDamage(context, "hull", hull);
  if (isCritical) applyCriticalHit(context, { person: SPLINTERS, hull });
}

/** Applies a ram hit that another book resolved. */
export function applyRamHit(context: SecondEditionContext): void {
  applyPartDamage(context, "hull", context.roll("hull-damage", DEFAULT_RAM_DAMAGE, HOUSE), HOUSE);
}

function strikeShip(context: SecondEditionContext, other: ShipContext, blow: Blow): void {
  other.emitEvent("struck-by-ram", createShipValue(context.id), { weight: "alarm" });
  if (isSecondEditionShip(other)) return applyBlow(other, blow);
  // Passes the mean of the dice, for a book that has no ram damage rule of its own.
  const hull = Math.floor(3.5 * (blow.dice ?? DEFAULT_RAM_DAMAGE.count));
  return deliverHit(other, {
    weapon: "ram",
    hull,
    person: SPLINTERS,
    critical: blow.critical ?? false,
  });
}

export const ramAction: Action<Ship> = action({
  id: "ram",
  quickSlots: { fight: 5 },
  allowedPosts: ["helmsman", "skipper"],
  forecast: { successEvents: [], targetSuccessEvents: ["struck-by-ram"] },
  group: "contact",
  inputs: { target: SHIP_ID_INPUT },
  isVisible: ({ ship }) => getVesselType(ship).ramFactor !== null,
  checkPreconditions(context) {
    if (getVesselType(context.ship).ramFactor === null)
      return createForceableRefusal("no-ram-factor");
    const { move } = getPace(context, "best");
    if (move === 0) return createForceableRefusal("no-way-on");
    const speedRefusal = checkRamSpeed(move, getVesselType(context.ship).move.oars);
    if (speedRefusal) return speedRefusal;
    return checkColoursFlying(context) ?? checkCooldown(context, "ram");
  },
  checkInputs(context, { target }) {
    const other = context.getOtherShip(target);
    if (!other || other.ship.sunk) return createRefusal("target-sunk");
    return isLocked(context, other)
      ? createRefusal("locked")
      : (checkWithinReach(context, other, SHORT_FEET) ??
          checkSceneRamSpeed(context, getVesselType(context.ship).move.oars || 1));
  },
  resolve(context, { target }) {
    const [other, foe] = [getTargetShip(context, target), findOpponent(context, target)];
    if (foe) ensureAttackRange(context, foe, SHORT_FEET);
    else engageInCombat(context, other);
    // House: ramming has a cooldown of one turn.
    startCooldown(context, "ram", TURN);
    [context, other].forEach(joinBattle);
    const otherSize = isSecondEditionShip(other)
      ? getShipSize(other.ship)
      : getSizeForLength(getShipOutline(other).lengthFeet);
    const rollModifiers = createModifiers(
      ["ram-factor", getVesselType(context.ship).ramFactor ?? 0],
      ["by-size", getShipSize(context.ship) - otherSize],
    );
    const { result, provenance } = context.rollOnTable(RAMMING, { modifiers: rollModifiers });
    const blow = BLOWS[result];
    // The table's damage dice do not apply to a ship of another book.
    const reportedResult =
      !blow || blow.recoils || isSecondEditionShip(other) ? result : "plain-hit";
    context.emitEvent(
      "ram-result",
      { ...createShipValue(target), result: createTermValue(reportedResult) },
      { provenance, weight: blow ? "alarm" : "news" },
    );
    if (!blow) return other.emitEvent("escapes-the-ram", createShipValue(context.id));
    if (foe) makeContact(context, foe);
    return blow.recoils ? applyBlow(context, blow) : strikeShip(context, other, blow);
  },
});
