/**
 * A prize that follows its captor, under its own power or in tow. House. If both books have the
 * voyage rules the prize joins the captor's voyage; otherwise it has none, and only limits the speed.
 */
import { HOUSE } from "../../engine/event-options.ts";
import {
  createForceableRefusal,
  createMessage,
  createRefusal,
  createShipValue,
  type Refusal,
} from "../../engine/message.ts";
import { filterProcesses, findProcess, hasProcess } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { reconcileShip } from "../../engine/scheduler.ts";
import { createTargetedSteps } from "../naval-combat/ship-links.ts";
import { VOYAGE } from "../voyage/state.ts";
import { joinCompany } from "../voyage/voyage-actions.ts";
import {
  endVoyage,
  getConsorts,
  getCourse,
  RATE_PER_DAILY_MILE,
} from "../voyage/voyage-progress.ts";
import {
  findFollowedCaptor,
  findHeldPrize,
  findPrizeShip,
  getPrizeHooks,
  isPrizeOf,
  type PrizeContext,
  type PrizeProcessRule,
  type PrizeView,
  type ProcessState,
} from "./state.ts";

export function isConsort(view: PrizeView, otherId: string): boolean {
  return hasModule(view, VOYAGE) && getConsorts(view).some(({ context }) => context.id === otherId);
}

/** The update step would at once undo a voyage or an arrival that a following prize made alone. */
export function checkIsIndependent(view: PrizeView): Refusal | undefined {
  if (hasProcess(view.ship, "sold"))
    return createForceableRefusal("already-sold", createShipValue(view.id));
  const captor = findFollowedCaptor(view);
  return captor && createRefusal("prize-follows", createShipValue(captor.id));
}

/** Returns the miles per day to which a prize that cannot share its captor's voyage limits it. */
export function getSpeedLimit(
  captor: PrizeView,
  prize: PrizeView,
  { isTowed }: ProcessState<"prize-held">,
): number | null {
  if (isTowed || (captor.book.voyage && prize.book.voyage)) return null;
  return Math.ceil(getPrizeHooks(prize).getCruisingMilesPerDay(prize));
}

/** Gives the prize its captor's voyage and port. Returns whether that changed the prize. */
function followCaptor(captor: PrizeContext, prize: PrizeContext): boolean {
  const captorCourse = getCourse(captor.ship);
  if (captorCourse && hasModule(captor, VOYAGE) && hasModule(prize, VOYAGE)) {
    if (isConsort(captor, prize.id)) return false;
    joinCompany(prize, captor.id);
    return true;
  }
  if (prize.ship.inPort !== captor.ship.inPort) {
    const hooks = getPrizeHooks(prize);
    if (captor.ship.inPort) hooks.enterPort(prize);
    else hooks.leavePort(prize);
    prize.emitEvent("follows-captor", createShipValue(captor.id), HOUSE);
    return true;
  }
  if (!getCourse(prize.ship)) return false;
  endVoyage(prize);
  return true;
}

function updateCaptor(captor: PrizeContext, held: ProcessState<"prize-held">): void {
  const prize = findPrizeShip(captor, held.prizeId);
  const isLost = prize && !isPrizeOf(prize, captor);
  if (isLost || !captor.ship.engaged.includes(held.prizeId)) {
    const wasSlowed = held.isTowed || held.maxMilesPerDay !== null;
    Object.assign(held, { isTowed: false, maxMilesPerDay: null });
    if (isLost) captor.endProcesses(held);
    if (wasSlowed) reconcileShip(captor);
    return;
  }
  if (prize) {
    held.maxMilesPerDay = getSpeedLimit(captor, prize, held);
    if (followCaptor(captor, prize)) reconcileShip(prize);
  }
  const course = getCourse(captor.ship);
  if (course && held.maxMilesPerDay !== null)
    course.pace = Math.min(course.pace, held.maxMilesPerDay * RATE_PER_DAILY_MILE);
}

/** A tow ends when the ships are no longer in company. It follows its tower into port. */
function updateConsortTow(tower: PrizeContext, tow: ProcessState<"consort-tow">): void {
  const towed = findPrizeShip(tower, tow.towedId);
  const isEngaged = tower.ship.engaged.includes(tow.towedId);
  if (isEngaged && (!towed || isConsort(tower, towed.id))) return;
  tower.endProcesses(tow);
  if (towed && isEngaged && tower.ship.inPort && getCourse(towed.ship)) {
    getPrizeHooks(towed).enterPort(towed);
    towed.emitEvent("follows-captor", createShipValue(tower.id), HOUSE);
    reconcileShip(towed);
  }
  reconcileShip(tower);
}

/** Reconciles each engaged ship whose record of this one is out of date. */
function updateEngagedShips(context: PrizeContext): void {
  for (const id of context.ship.engaged) {
    const other = findPrizeShip(context, id);
    if (!other) continue;
    const held = findHeldPrize(other, context.id);
    const isStale = held
      ? !isPrizeOf(context, other) || held.maxMilesPerDay !== getSpeedLimit(other, context, held)
      : findProcess(other.ship, "prize")?.captorId === context.id && !isPrizeOf(other, context);
    const hasStaleTow = filterProcesses(other.ship, "consort-tow").some(
      ({ towedId }) => towedId === context.id && !isConsort(other, towedId),
    );
    if (isStale || hasStaleTow) reconcileShip(other);
  }
}

/** Must run after the update step that sets the voyage's `pace`. */
export function updateConvoy(context: PrizeContext): void {
  const process = findProcess(context.ship, "prize");
  const captor = process && findPrizeShip(context, process.captorId);
  // The prize crew keeps a ship whose captor has sunk.
  if (captor && !findHeldPrize(captor, context.id)) context.endProcesses(process);
  for (const held of filterProcesses(context.ship, "prize-held")) updateCaptor(context, held);
  for (const tow of filterProcesses(context.ship, "consort-tow")) updateConsortTow(context, tow);
  updateEngagedShips(context);
}

export const prizeHeldRule: PrizeProcessRule<"prize-held"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, held) => context.endProcesses(held),
  getStatus({ ship }, { prizeId, isTowed, maxMilesPerDay }) {
    const isFollowing = ship.engaged.includes(prizeId);
    const companyCode = maxMilesPerDay === null ? "prize-in-company" : "prize-limits-speed";
    const code = isTowed ? "prize-in-tow" : isFollowing ? companyCode : "prize-detached";
    return {
      text: createMessage(code, { ...createShipValue(prizeId), miles: maxMilesPerDay ?? 0 }),
      steps: createTargetedSteps(
        prizeId,
        ...(ship.inPort ? ["sell-ship"] : []),
        "transfer",
        ...(isTowed || !isFollowing ? ["sail-in-company"] : []),
        ...(isTowed ? [] : ["tow-prize"]),
        "release-prize",
      ),
      ...HOUSE,
    };
  },
};

export const consortTowRule: PrizeProcessRule<"consort-tow"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, tow) => context.endProcesses(tow),
  getStatus: (_view, { towedId }) => ({
    text: createMessage("consort-in-tow", createShipValue(towedId)),
    steps: createTargetedSteps(towedId, "sail-in-company", "part-company"),
    ...HOUSE,
  }),
};

export const prizeRule: PrizeProcessRule<"prize"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, process) => context.endProcesses(process),
  getStatus: (_view, { captorId }) => ({
    text: createMessage("held-as-prize", createShipValue(captorId)),
    ...HOUSE,
  }),
};
