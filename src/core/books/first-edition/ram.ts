/** Ramming a ship. */
import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineBooleanInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createShipValue,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { hasAnyProcess } from "../../engine/process.ts";
import { getOptionValue, type RuleOption } from "../../engine/rule-options.ts";
import { TURN } from "../../engine/time-units.ts";
import { SHORT_FEET } from "../../rules/naval-combat/range-bands.ts";
import { applyCasualties } from "../../rules/naval-combat/boarding.ts";
import { ensureAttackRange, makeContact } from "../../rules/naval-combat/chase.ts";
import { checkWithinReach, lodgeRam } from "../../rules/naval-combat/grappling.ts";
import { checkRamSpeed, checkSceneRamSpeed } from "../../rules/naval-combat/ram-speed.ts";
import {
  findOpponent,
  checkColoursFlying,
  isLocked,
  startCooldown,
  checkCooldown,
} from "../../rules/naval-combat/ship-links.ts";
import { HAND_ROLES } from "../../engine/crew.ts";
import { engageInCombat } from "../../rules/common/combat-link.ts";
import { getTargetShip } from "../../rules/common/engagement.ts";
import {
  getCrossingAngle,
  getFeetWithinArc,
  getRelativePose,
} from "../../rules/common/geometry.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { deliverHit } from "../../rules/gunnery/hit-resolution.ts";
import { collideWith } from "../../rules/hull-damage/collision.ts";
import { shakeShip } from "../../rules/hull-damage/criticals.ts";
import { addHole } from "../../rules/hull-damage/holes.ts";
import { isWrecked } from "../../rules/hull-damage/book-hooks.ts";
import { damageHull } from "./hull.ts";
import { getPaceForDrive } from "./speed.ts";
import {
  action,
  type FirstEditionContext,
  isFirstEditionShip,
  type Ship,
  getVesselType,
  type FirstEditionView,
} from "./state.ts";
import type { VesselId } from "./vessels.ts";
import { HELMSMAN_INPUT, rollHelmsmanAttack } from "./helmsman.ts";

export const RAM_DAMAGE: RuleOption<"share-of-hull" | "ram-dice" | "ram-dice-tripled"> = {
  id: "ram-damage",
  kind: "ruling",
  default: "share-of-hull",
  choices: ["share-of-hull", "ram-dice", "ram-dice-tripled"],
};

/** House: a ram on any other vessel is a small galley's. */
const MIN_RAM = createFormula(1, 4, 2);
const RAM_DICE: Partial<Record<VesselId, Formula>> = {
  "small-galley": MIN_RAM,
  "large-galley": createFormula(1, 6, 3),
  "war-galley": createFormula(1, 6, 4),
};
const MIN_ANGLE = 60;
const HOLED_PERCENT = 25;
/** House: what counts as head-on. */
const DEAD_AHEAD = { at: { ahead: 0, starboard: 0 }, facing: 0, arc: 30 };

function hasRam(ship: Ship): boolean {
  return ship.ram ?? ship.vessel in RAM_DICE;
}

export function isOared({ ship }: FirstEditionView): boolean {
  return getVesselType(ship).oarsmen !== undefined;
}

/** Checks the preconditions for ramming that do not depend on the target. */
export function checkCanRam(context: FirstEditionView): Refusal | undefined {
  const { ship } = context;
  if (!isOared(context)) return createForceableRefusal("not-oared");
  const { inches } = getPaceForDrive(context, "oars");
  if (hasAnyProcess(ship, "grappled", "rammed", "handling") || inches === 0) {
    return createForceableRefusal("not-at-speed");
  }
  const speedRefusal = checkRamSpeed(inches, getVesselType(ship).oars.normal);
  if (speedRefusal) return speedRefusal;
  const { form, masts } = getVesselType(ship).outline;
  const mastUp = ["galley", "longship"].includes(form) && ship.rig.mastsLost < masts;
  if (mastUp && !ship.mastUnstepped)
    return createForceableRefusal("mast-is-up", { remedy: "unstep-mast" });
  return checkColoursFlying(context) ?? checkCooldown(context, "ram");
}

/** Without tokens, the approach angle is assumed to be valid. */
function checkAngle(context: FirstEditionView, other: ShipView): Refusal | undefined {
  const pose = getRelativePose(context, other);
  const angle = pose ? Math.floor(getCrossingAngle(pose)) : MIN_ANGLE;
  return angle < MIN_ANGLE ? createForceableRefusal("too-fine-an-angle", { angle }) : undefined;
}

function rollRam({ ship }: FirstEditionContext, other: ShipContext): number {
  return other.roll("hull-damage", RAM_DICE[ship.vessel] ?? MIN_RAM);
}

/** `rollDice` rolls the ram's dice, which two of the `RAM_DAMAGE` choices use. */
function rollRamDamage(context: FirstEditionContext, rollDice: () => number): number {
  const reading = getOptionValue(context, RAM_DAMAGE);
  if (reading === "share-of-hull")
    return (context.roll("ram-tenths", createFormula(1, 6)) * context.ship.hull.max) / 10;
  return rollDice() * (reading === "ram-dice" ? 1 : 3);
}

/** Kills a fifth of the hands. Three quarters of the dead are rowers, if there are enough rowers. */
function applyRamCasualties(context: FirstEditionContext): void {
  const { crew } = context;
  const count = Math.floor(countHandsAboard(context) / 5);
  const others = HAND_ROLES.filter((role) => role !== "rowers");
  let rowers = applyCasualties(crew, ["rowers"], Math.ceil((3 * count) / 4), "dead");
  rowers += applyCasualties(
    crew,
    ["rowers"],
    count - rowers - applyCasualties(crew, others, count - rowers, "dead"),
    "dead",
  );
  if (count > 0)
    context.emitEvent(rowers > 0 ? "rowers-crushed" : "hands-crushed", { count, rowers });
}

function applyRamDamage(context: FirstEditionContext, points: number, isSquare: boolean): void {
  if (isSquare) applyRamCasualties(context);
  damageHull(context, points);
  if (isWrecked(context.ship)) return;
  if (context.rollChance("holing", HOLED_PERCENT)) addHole(context, "ram", Math.round(points));
  else context.emitEvent("holed-above-water");
}

/** Applies a ram by a ship of another book. `rolled` is the total of the attacker's ram dice. */
export function takeRam(context: FirstEditionContext, rolled: number): void {
  const points = rollRamDamage(context, () => rolled);
  context.emitEvent("hull-damaged", { points }, { weight: "alarm" });
  applyRamDamage(context, points, true);
  shakeShip(context);
}

function ramSameBookShip(context: FirstEditionContext, other: FirstEditionContext): void {
  const points = rollRamDamage(other, () => rollRam(context, other));
  other.emitEvent("is-rammed", { ...createShipValue(context.id), points }, { weight: "alarm" });
  applyRamDamage(other, points, !checkAngle(context, other));
  if (isWrecked(other.ship)) context.emitEvent("rows-through", createShipValue(other.id));
  else lodgeRam(context, other);
  shakeShip(context);
  shakeShip(other);
}

/** Passes the attacker's ram dice to a ship of another book, whose rules convert them to damage. */
function ramOtherBookShip(context: FirstEditionContext, other: ShipContext): void {
  const hull = rollRam(context, other);
  other.emitEvent("struck-by-ram", createShipValue(context.id), { weight: "alarm" });
  deliverHit(other, { weapon: "ram", hull, person: createFormula(0, 0) });
  const foe = findOpponent(context, other.id);
  if (foe && !foe.ship.sunk) lodgeRam(context, foe);
  shakeShip(context);
}

const ramAction = action({
  id: "ram",
  quickSlots: { fight: 5 },
  allowedPosts: ["helmsman", "skipper"],
  forecast: { successEvents: ["rams"], targetSuccessEvents: ["struck-by-ram"] },
  group: "contact",
  inputs: { target: SHIP_ID_INPUT, helmsman: HELMSMAN_INPUT },
  isVisible: (context) => isOared(context) && !hasAnyProcess(context.ship, "grappled", "rammed"),
  checkPreconditions: checkCanRam,
  checkInputs(context, { target }) {
    const other = context.getOtherShip(target);
    if (!other || other.ship.sunk) return createRefusal("target-sunk");
    if (isLocked(context, other)) return createRefusal("locked");
    const pose = getRelativePose(context, other);
    const isOffAxis = pose && getFeetWithinArc(DEAD_AHEAD, pose) === undefined;
    return (
      checkWithinReach(context, other, SHORT_FEET) ??
      checkSceneRamSpeed(context, getVesselType(context.ship).oars.normal) ??
      (isOffAxis ? createForceableRefusal("not-head-on") : checkAngle(context, other))
    );
  },
  resolve(context, { target, helmsman }) {
    const other = getTargetShip(context, target);
    const foe = findOpponent(context, target);
    if (foe) ensureAttackRange(context, foe, SHORT_FEET);
    else engageInCombat(context, other);
    startCooldown(context, "ram", TURN);
    const { hits, values } = rollHelmsmanAttack(context, "ramming", helmsman);
    const weight = hits ? "alarm" : "news";
    context.emitEvent(
      hits ? "rams" : "ram-misses",
      { ...createShipValue(target), ...values },
      { weight },
    );
    if (!hits) return other.emitEvent("escapes-the-ram", createShipValue(context.id));
    if (foe) makeContact(context, foe);
    if (!hasRam(context.ship)) return collideWith(context, other);
    return isFirstEditionShip(other)
      ? ramSameBookShip(context, other)
      : ramOtherBookShip(context, other);
  },
});

const fitRamAction = action({
  id: "fit-ram",
  group: "gm",
  gmOnly: true,
  inputs: { fitted: defineBooleanInput(null) },
  isVisible: isOared,
  resolve(context, { fitted }) {
    context.ship.ram = fitted ?? !hasRam(context.ship);
    context.emitEvent(context.ship.ram ? "ram-fitted" : "ram-removed");
  },
});

export const RAM_ACTIONS: readonly Action<Ship>[] = [ramAction, fitRamAction];
