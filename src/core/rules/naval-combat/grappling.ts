/** Two ships attached by grapples or by a ram. */
import { hasModule } from "../../engine/rule-module.ts";
import { engageInCombat } from "../common/combat-link.ts";
import { BASE_MORALE, getMoraleModifiers } from "../voyage/wages-and-morale.ts";
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createShipValue,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { filterProcesses, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getRangeFeet } from "./range.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import type { SpeedFactors } from "../voyage/speed-factors.ts";
import { createDistanceValues, GRAPPLE_FEET } from "./range-bands.ts";
import { ensureAttackRange, makeContact } from "./chase.ts";
import {
  type BoardingContext,
  type BoardingHooks,
  type BoardingView,
  defineNavalCombatAction,
  getBoardingHooks,
  NAVAL_COMBAT,
  type Fighter,
  type NavalCombatContext,
  type NavalCombatProcessRule,
  type ProcessState,
  type NavalCombatView,
  BOARDING,
  CHASE,
} from "./state.ts";
import {
  findOpponent,
  checkColoursFlying,
  startCooldown,
  createTargetedSteps,
  findShipLink,
  checkCooldown,
  endShipLinks,
  createTargetCheck,
  createTargetResolver,
} from "./ship-links.ts";
import { getOrderedPairs } from "../common/engagement.ts";

const GRAPPLES_IN_SIX = 2;
const CUT_LOOSE_PERCENT = 25;
const ROUNDS_TO_STOP = 5;
const FIRE_CROSSES_PERCENT = 10;
/** House: the text names the risk and gives no figure. */
const DRAGGED_DOWN_PERCENT = 50;

/** Refuses a target beyond `reach` feet. With no tokens and no chase, the GM judges the range. */
export function checkWithinReach(
  context: ShipView,
  other: ShipView,
  reach: number,
): Refusal | undefined {
  const feet = getRangeFeet(context, other) ?? 0;
  if (feet <= reach) return undefined;
  return createForceableRefusal("not-near-enough", { ...createDistanceValues(feet), reach });
}

export function applyContactSpeed({ ship }: NavalCombatView, speed: SpeedFactors): void {
  let min = ROUNDS_TO_STOP;
  for (const { way } of filterProcesses(ship, "grappled")) min = Math.min(min, way);
  speed.times("grappled", min / ROUNDS_TO_STOP);
  if (hasProcess(ship, "rammed")) speed.times("rammed", 0);
}

function isBurning(context: ShipView | undefined): boolean {
  return context?.book.summarize(context).burning ?? false;
}

/** `catchFire` applies a fire that crosses the grapples to a ship of this book. */
export function createGrappledRule(book: {
  catchFire(context: NavalCombatContext): void;
}): NavalCombatProcessRule<"grappled"> {
  return {
    stage: "job",
    background: true,
    rate: (context, { way, other }) => Number(way > 0 || isBurning(context.getOtherShip(other))),
    onExpire(context, process) {
      process.remaining = ROUND;
      process.way = Math.max(0, process.way - 1);
      if (!isBurning(context.getOtherShip(process.other)) || isBurning(context)) return;
      if (++process.exposed % (TURN / ROUND) > 0) return;
      const crosses = context.rollChance("fire-crossing", FIRE_CROSSES_PERCENT);
      context.emitEvent(
        crosses ? "fire-crosses" : "fire-kept-off",
        createShipValue(process.other),
        {
          weight: crosses ? "alarm" : "news",
        },
      );
      if (crosses) book.catchFire(context);
    },
    getStatus: ({ ship }, { other }) => ({
      text: createMessage("grappled", createShipValue(other)),
      // During a melee, the boarding rows supply the suggested commands.
      steps:
        hasAnyProcess(ship, "boarding", "outnumbered") || ship.colours === "struck"
          ? []
          : createTargetedSteps(other, "board", "cut-loose"),
    }),
  };
}

export function linkRam(attacker: BoardingContext, target: BoardingContext): void {
  endShipLinks(attacker, target, "rammed");
  for (const [first, second] of getOrderedPairs(attacker, target))
    first.startProcess("rammed", ROUND, { other: second.id, hers: first === attacker });
}

export function lodgeRam(context: NavalCombatContext, other: NavalCombatContext): void {
  linkRam(context, other);
  context.emitEvent("ram-sticks", createShipValue(other.id));
}

/** Rolls whether a sunk ship drags down the ship whose ram is stuck in it. */
function resolveSunkRamTarget(context: NavalCombatContext, ram: ProcessState<"rammed">): void {
  const house = { provenance: "house" } as const;
  const dragged = context.rollChance("dragged-down", DRAGGED_DOWN_PERCENT, house);
  context.endProcesses(ram);
  context.emitEvent(dragged ? "dragged-down" : "wrenched-free", createShipValue(ram.other), {
    ...house,
    weight: dragged ? "loss" : "alarm",
  });
  if (dragged) getVoyageHooks(context).breakUp(context);
}

export const rammedRule: NavalCombatProcessRule<"rammed"> = {
  stage: "sinking",
  rate: (context, { other }) => Number(context.getOtherShip(other)?.ship.sunk ?? false),
  onExpire: resolveSunkRamTarget,
  getStatus: (context, { other, hers }) => ({
    text: createMessage(hers ? "ram-stuck" : "ram-in-her", createShipValue(other)),
    steps: findShipLink(context, "grappled", { id: other })
      ? []
      : createTargetedSteps(other, ...(hers ? ["back-water"] : []), "grapple"),
  }),
};

export function checkHasHands(context: NavalCombatView): Refusal | undefined {
  return countHandsAboard(context) === 0 ? createForceableRefusal("nobody-aboard") : undefined;
}

export function isUnopposed({ ship }: BoardingView, willing: boolean = false): boolean {
  return willing || ship.abandoned || ship.colours === "struck";
}

/** The boarding hooks of a book that uses these grappling rules. */
export const FIGHTER_BOARDING_HOOKS: BoardingHooks<Fighter> = {
  rollToResistGrapple: (context) =>
    context.roll("grappling", createFormula(1, 6)) > GRAPPLES_IN_SIX,
  attachGrapple(context, other) {
    const way = findShipLink(context, "rammed", { id: other }) ? 0 : ROUNDS_TO_STOP;
    context.startProcess("grappled", ROUND, { other, way, exposed: 0 });
  },
  getMorale: ({ crew }) => ({ percent: BASE_MORALE, modifiers: getMoraleModifiers(crew) }),
};

/** Starts the `grappled` process of each ship, in the form that its own book stores. */
export function attachGrapples(attacker: BoardingContext, target: BoardingContext): void {
  endShipLinks(attacker, target, "grappled");
  for (const [first, second] of getOrderedPairs(attacker, target))
    getBoardingHooks(first).attachGrapple(first, second.id, first === attacker);
  if (
    hasModule(attacker, CHASE) &&
    hasModule(target, CHASE) &&
    findShipLink(attacker, "chase", target)
  )
    makeContact(attacker, target);
}

export function grappleShips(context: NavalCombatContext, other: BoardingContext): void {
  attachGrapples(context, other);
  context.emitEvent("grapples", createShipValue(other.id), { weight: "alarm" });
  other.emitEvent("is-grappled", createShipValue(context.id), { weight: "alarm" });
  if (hasModule(other, NAVAL_COMBAT)) makeContact(context, other);
}

const WILLING_INPUT = { ...defineBooleanInput(false), gmOnly: true };

const grappleAction = defineNavalCombatAction({
  id: "grapple",
  quickSlots: { fight: 3 },
  allowedPosts: ["captain"],
  forecast: { successEvents: ["grapples"] },
  group: "contact",
  inputs: {
    target: SHIP_ID_INPUT,
    willing: WILLING_INPUT,
    reachFeet: { ...defineIntegerInput(0, 1000, GRAPPLE_FEET), gmOnly: true },
  },
  checkInputs: createTargetCheck(BOARDING, (context, other, { reachFeet }) =>
    findShipLink(context, "grappled", other)
      ? createRefusal("already-grappled")
      : (checkHasHands(context) ??
        checkColoursFlying(context) ??
        (findShipLink(context, "rammed", other)
          ? undefined
          : checkWithinReach(context, other, reachFeet)) ??
        checkCooldown(context, "grapple", other.id)),
  ),
  resolve: createTargetResolver(BOARDING, (context, other, inputs) => {
    if (hasModule(other, NAVAL_COMBAT))
      ensureAttackRange(context, other, Math.min(inputs.reachFeet, GRAPPLE_FEET));
    else engageInCombat(context, other);
    if (!isUnopposed(other, inputs.willing) && getBoardingHooks(other).rollToResistGrapple(other)) {
      startCooldown(context, "grapple", ROUND, other.id);
      context.emitEvent("grapples-cast-off", createShipValue(other.id));
      return other.emitEvent("casts-off-grapples", createShipValue(context.id));
    }
    return grappleShips(context, other);
  }),
});

const cutLooseAction = defineNavalCombatAction({
  id: "cut-loose",
  allowedPosts: ["captain"],
  group: "contact",
  inputs: { target: SHIP_ID_INPUT, willing: WILLING_INPUT },
  isVisible: ({ ship }) => hasProcess(ship, "grappled"),
  checkInputs: createTargetCheck(BOARDING, (context, other) =>
    findShipLink(context, "grappled", other)
      ? (checkHasHands(context) ?? checkCooldown(context, "cut-loose", other.id))
      : createRefusal("not-grappled"),
  ),
  resolve: createTargetResolver(BOARDING, (context, other, inputs) => {
    if (
      !isUnopposed(other, inputs.willing) &&
      !context.rollChance("cutting-loose", CUT_LOOSE_PERCENT)
    ) {
      startCooldown(context, "cut-loose", ROUND, other.id);
      return context.emitEvent("grapples-hold", createShipValue(other.id));
    }
    for (const [a, b] of getOrderedPairs<BoardingContext>(context, other))
      a.emitEvent("cut-free", createShipValue(b.id), { weight: "alarm" });
    return endShipLinks(context, other, "grappled");
  }),
});

const backWaterAction = defineNavalCombatAction({
  id: "back-water",
  allowedPosts: ["helmsman"],
  group: "contact",
  inputs: { target: SHIP_ID_INPUT },
  isVisible: ({ ship }) => filterProcesses(ship, "rammed").some(({ hers }) => hers),
  checkInputs(context, { target: id }) {
    if (!findShipLink(context, "rammed", { id })?.hers) return createRefusal("ram-not-stuck");
    if (findShipLink(context, "grappled", { id }))
      return createForceableRefusal("held-by-grapples");
    return context.book.summarize(context).speedFactor === 0
      ? createForceableRefusal("no-way-on")
      : undefined;
  },
  resolve(context, { target }) {
    const [other, ram] = [
      findOpponent(context, target),
      findShipLink(context, "rammed", { id: target }),
    ];
    if (!other || !ram) return createRefusal("ram-not-stuck");
    if (other.ship.sunk) return resolveSunkRamTarget(context, ram);
    context.emitEvent("backs-water", createShipValue(target));
    other.emitEvent("ram-withdrawn", createShipValue(context.id));
    return endShipLinks(context, other, "rammed");
  },
});

export const CONTACT_ACTIONS: readonly Action<Fighter>[] = [
  backWaterAction,
  grappleAction,
  cutLooseAction,
];
