/** A close pass, to snap another ship's oars. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createShipValue,
  createMessage,
  createRefusal,
} from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { SHORT_FEET } from "../../rules/naval-combat/range-bands.ts";
import { ensureAttackRange } from "../../rules/naval-combat/chase.ts";
import { checkWithinReach } from "../../rules/naval-combat/grappling.ts";
import {
  checkColoursFlying,
  startCooldown,
  checkCooldown,
} from "../../rules/naval-combat/ship-links.ts";
import { getTargetShip } from "../../rules/common/engagement.ts";
import { rollCritical, applyShear } from "../../rules/hull-damage/criticals.ts";
import { action, type FirstEditionProcessRule, isFirstEditionShip, type Ship } from "./state.ts";
import { HELMSMAN_INPUT, rollHelmsmanAttack } from "./helmsman.ts";
import { isOared } from "./ram.ts";
import { getChaseSpeed } from "../../rules/naval-combat/chase-speed.ts";

/** House: a shear does no hull damage, so its critical hit uses this personal damage. */
const SHEAR_DAMAGE = { person: createFormula(1, 6), hull: 0 };

export const oarsFouledRule: FirstEditionProcessRule<"oars-fouled"> = {
  stage: "job",
  onExpire(context, process) {
    context.endProcesses(process);
    context.emitEvent("oars-cleared", {}, { weight: "milestone" });
  },
  getStatus: () => ({ text: createMessage("oars-fouled"), clock: "public" }),
};

export const shearOarsAction: Action<Ship> = action({
  id: "shear",
  allowedPosts: ["helmsman"],
  forecast: { successEvents: ["shears"] },
  group: "contact",
  inputs: { target: SHIP_ID_INPUT, helmsman: HELMSMAN_INPUT },
  checkInputs(context, { target }) {
    const other = context.getOtherShip(target);
    if (!isFirstEditionShip(other)) return createRefusal("other-book");
    if (other.ship.sunk) return createRefusal("target-sunk");
    if (!isOared(other)) return createRefusal("no-oars-to-shear");
    if (getChaseSpeed(context) === 0) return createForceableRefusal("no-way-on");
    return (
      checkColoursFlying(context) ??
      checkWithinReach(context, other, SHORT_FEET) ??
      checkCooldown(context, "shear")
    );
  },
  resolve(context, { target, helmsman }) {
    const other = getTargetShip(context, target);
    if (!isFirstEditionShip(other)) return createRefusal("other-book");
    ensureAttackRange(context, other, SHORT_FEET);
    startCooldown(context, "shear", ROUND);
    const { hits, natural, values } = rollHelmsmanAttack(context, "shearing", helmsman);
    const weight = hits ? "alarm" : "news";
    context.emitEvent(
      hits ? "shears" : "shear-misses",
      { ...createShipValue(target), ...values },
      { weight },
    );
    if (!hits) return other.emitEvent("escapes-the-shear", createShipValue(context.id));
    other.emitEvent("oars-fouled", createShipValue(context.id), { weight: "alarm" });
    other.endProcesses(findProcess(other.ship, "oars-fouled"));
    other.startProcess("oars-fouled", 3 * TURN, {});
    applyShear(other);
    return natural === 20 ? rollCritical(other, SHEAR_DAMAGE) : undefined;
  },
});
