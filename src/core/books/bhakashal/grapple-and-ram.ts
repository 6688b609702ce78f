/**
 * Grappling and ramming. Each links two ships, and each ship stores its own process for the link.
 */

import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createShipValue,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import { findProcess, hasAnyProcess } from "../../engine/process.ts";
import { findLinkProcess } from "../../engine/ship-link.ts";
import { ALARM, HOUSE } from "../../engine/event-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import { checkRamSpeed, checkSceneRamSpeed } from "../../rules/naval-combat/ram-speed.ts";
import { attachGrapples, isUnopposed, linkRam } from "../../rules/naval-combat/grappling.ts";
import {
  checkColoursFlying,
  createTargetedSteps,
  findBoardingShip,
} from "../../rules/naval-combat/ship-links.ts";
import { type BoardingHooks, getBoardingHooks } from "../../rules/naval-combat/state.ts";
import { getLoyaltyModifiers } from "./command-crew.ts";
import { engageInCombat } from "../../rules/common/combat-link.ts";
import { getTargetShip } from "../../rules/common/engagement.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getRangeFeet } from "../../rules/naval-combat/range.ts";
import { deliverHit } from "../../rules/gunnery/hit-resolution.ts";
import { getPrivationModifiers, SAVE, rollBhakashalSave } from "./checks.ts";
import { damageHull, sinkBhakashalShip } from "./hull.ts";
import { getImmobilityReason, getCurrentMph, INCHES_PER_MPH } from "./speed.ts";
import {
  action,
  type BhakashalContext,
  isBhakashalShip,
  type BhakashalProcessRule,
  type Ship,
  type ProcessState,
  getVesselType,
  type BhakashalView,
} from "./state.ts";

type Link = ProcessState<"grappled" | "rammed">;

/** House, and checked only when the ships' tokens give a range. */
const REACH_FEET = { hooks: 50, ram: 150 } as const;
const RAM_DAMAGE = createFormula(6, 8);
/**
 * House: damage to a ship of another book. In first-edition hull points, a mid-range roll for a
 * large galley.
 */
const OTHER_BOOK_RAM_HIT = { weapon: "ram", hull: 6, person: createFormula(0, 0) };

function findLink({ ship }: BhakashalView, kind: Link["kind"], id: string): Link | undefined {
  return findLinkProcess<Link>(ship.processes, kind, id);
}

function checkContact(context: BhakashalView, target: string, reach: number): Refusal | undefined {
  const other = context.getOtherShip(target);
  if (!other || other.ship.sunk) return createRefusal("target-sunk");
  if (countHandsAboard(context) === 0) return createRefusal("no-hands-for-it");
  const feet = Math.round(getRangeFeet(context, other) ?? 0);
  return feet > reach ? createForceableRefusal("too-far", { feet, most: reach }) : undefined;
}

function checkRopesReady({ ship }: BhakashalView): Refusal | undefined {
  const seconds = findProcess(ship, "coiling")?.remaining;
  return seconds ? createForceableRefusal("not-ready-again", { span: { seconds } }) : undefined;
}

function startCoiling(context: BhakashalContext, rounds: number): void {
  context.endProcesses(findProcess(context.ship, "coiling"));
  context.startProcess("coiling", rounds * ROUND, {});
}

function rollToCutRopes(context: BhakashalContext): boolean {
  return (
    countHandsAboard(context) > 0 &&
    rollBhakashalSave(context, "cutting-the-ropes", SAVE.fire, getPrivationModifiers(context))
  );
}

export const boardingHooks: BoardingHooks<Ship> = {
  rollToResistGrapple: rollToCutRopes,
  attachGrapple(context, other, isAttacker) {
    context.startProcess("grappled", ROUND, { other, hers: isAttacker });
  },
  getMorale: (view) => ({
    percent: view.ship.loyalty.baseLoyalty,
    modifiers: getLoyaltyModifiers(view, "crew-to-captain"),
  }),
};

const grappleAction = action({
  id: "grapple",
  quickSlots: { fight: 3 },
  allowedPosts: ["captain"],
  forecast: { successEvents: ["hooks-hold"] },
  group: "contact",
  inputs: { target: SHIP_ID_INPUT },
  checkInputs(context, { target }) {
    if (!findBoardingShip(context, target)) return createRefusal("other-book");
    if (findLink(context, "grappled", target)) return createRefusal("fast-already");
    return (
      checkContact(context, target, REACH_FEET.hooks) ??
      checkColoursFlying(context) ??
      checkRopesReady(context)
    );
  },
  resolve(context, { target }) {
    const other = findBoardingShip(context, target);
    if (!other) return;
    engageInCombat(context, other);
    if (!isUnopposed(other) && getBoardingHooks(other).rollToResistGrapple(other)) {
      other.emitEvent("cuts-the-ropes", createShipValue(context.id));
      const rounds = Math.max(1, context.roll("rounds-to-coil", createFormula(1, 3)));
      startCoiling(context, rounds);
      context.emitEvent("hooks-fail", {
        ...createShipValue(target),
        span: { seconds: rounds * ROUND },
      });
      return;
    }
    attachGrapples(context, other);
    other.emitEvent("hauled-in", createShipValue(context.id), ALARM);
    context.emitEvent("hooks-hold", createShipValue(target), ALARM);
  },
});

/**
 * House: a ship releases its own hooks without a roll, and may repeat the save against another's
 * each round.
 */
const cutLooseAction = action({
  id: "cut-loose",
  allowedPosts: ["captain"],
  inputs: { target: SHIP_ID_INPUT },
  checkInputs(context, { target }) {
    const link = findLink(context, "grappled", target);
    return link
      ? link.hers
        ? undefined
        : checkRopesReady(context)
      : createRefusal("not-fast-to-her");
  },
  resolve(context, { target }) {
    const link = findLink(context, "grappled", target);
    const other = findBoardingShip(context, target);
    const isFree = link?.hers || (other && isUnopposed(other)) || rollToCutRopes(context);
    if (isFree) context.endProcesses(link);
    else startCoiling(context, 1);
    context.emitEvent(isFree ? "ropes-part" : "ropes-hold", createShipValue(target), HOUSE);
    if (isFree) other?.emitEvent("cut-free", createShipValue(context.id), HOUSE);
  },
});

function rollToBackOff(context: BhakashalContext, id: string): boolean {
  const isClear =
    countHandsAboard(context) > 0 &&
    rollBhakashalSave(context, "back-paddling", SAVE.fire, getPrivationModifiers(context));
  context.emitEvent(isClear ? "paddles-clear" : "ram-held", createShipValue(id), ALARM);
  return isClear;
}

/** Rolls the save against a ram and applies any damage. Returns `true` if the ram penetrated. */
export function resolveRamHit(context: BhakashalContext): boolean {
  const needed = getVesselType(context.ship).kind === "warship" ? SAVE.fire : SAVE.acid;
  const isTurned = rollBhakashalSave(context, "ram-save", needed);
  if (isTurned) context.emitEvent("turns-the-ram", { needed }, ALARM);
  else damageHull(context, "stove-in", context.roll("hull-damage", RAM_DAMAGE), ALARM);
  return !isTurned;
}

/**
 * The text has no attack roll. A save negates the ram, and only a ram that penetrated must be
 * backed out.
 */
const ramAction = action({
  id: "ram",
  quickSlots: { fight: 5 },
  allowedPosts: ["helmsman", "skipper"],
  forecast: {
    successEvents: [],
    targetSuccessEvents: ["stove-in", "hull-damaged", "hit-unpriced"],
  },
  group: "contact",
  inputs: { target: SHIP_ID_INPUT },
  isVisible: ({ ship }) => getVesselType(ship).kind === "galley",
  checkInputs(context, { target }) {
    if (findLink(context, "rammed", target)) return createRefusal("fast-already");
    const refusal = checkContact(context, target, REACH_FEET.ram);
    if (refusal) return refusal;
    if (getVesselType(context.ship).kind !== "galley")
      return createForceableRefusal("not-a-galley");
    if (getImmobilityReason(context)) return createForceableRefusal("no-headway");
    const { mph } = getVesselType(context.ship);
    return (
      checkRamSpeed(getCurrentMph(context), mph) ??
      checkSceneRamSpeed(context, INCHES_PER_MPH * mph)
    );
  },
  resolve(context, { target }) {
    const other = getTargetShip(context, target);
    engageInCombat(context, other);
    context.emitEvent("ram-strikes", createShipValue(target), { weight: "milestone" });
    // Another book determines its own damage, and has no `rammed` process to hold the attacker.
    if (!isBhakashalShip(other)) return deliverHit(other, OTHER_BOOK_RAM_HIT);
    if (!resolveRamHit(other) || rollToBackOff(context, target)) return undefined;
    return other.ship.sunk
      ? sinkBhakashalShip(context, "goes-down-with", createShipValue(target))
      : linkRam(context, other);
  },
});

export const bhakashalRammedRule: BhakashalProcessRule<"rammed"> = {
  stage: "job",
  rate: (_context, { hers: isAttacker }) => Number(isAttacker),
  onExpire(context, link) {
    link.remaining = ROUND;
    if (!rollToBackOff(context, link.other)) return;
    context.endProcesses(link);
    const other = context.getOtherShip(link.other);
    if (!other || !isBhakashalShip(other)) return;
    other.endProcesses(findLink(other, "rammed", context.id));
    other.emitEvent("ram-is-out", createShipValue(context.id));
  },
  getStatus: (_context, { other, hers: isAttacker }) => ({
    text: createMessage(isAttacker ? "ram-fast" : "ram-in-side", createShipValue(other)),
  }),
};

export const bhakashalGrappledRule: BhakashalProcessRule<"grappled"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, link) => context.endProcesses(link),
  getStatus: ({ ship }, { other }) => ({
    text: createMessage("hooked", createShipValue(other)),
    steps: createTargetedSteps(
      other,
      ...(hasAnyProcess(ship, "boarding", "outnumbered") || ship.colours === "struck"
        ? []
        : ["board"]),
      "cut-loose",
    ),
  }),
};

export const coilingRule: BhakashalProcessRule<"coiling"> = {
  stage: "job",
  onExpire: (context, process) => context.endProcesses(process),
  getStatus: () => ({ text: createMessage("not-ready"), clock: "public" }),
};

export const CONTACT_ACTIONS: readonly Action<Ship>[] = [ramAction, grappleAction, cutLooseAction];
