/** Taking a surrendered or abandoned ship as a prize, and releasing it. House. */
import { klona } from "klona/json";
import type { Action } from "../../engine/action.ts";
import { countAboard, countFit, ROLES } from "../../engine/crew.ts";
import { ALARM, HOUSE } from "../../engine/event-options.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { defineIntegerInput, SHIP_ID_INPUT } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createRefusal,
  createShipValue,
  type Refusal,
} from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { getAllegiance } from "../../engine/tactics-state.ts";
import { disengageShips, engageShips, getOrderedPairs } from "../common/engagement.ts";
import { MAX_IN_A_ROLE } from "../common/muster.ts";
import { checkColoursFlying, getShipLinks } from "../naval-combat/ship-links.ts";
import { endVoyage } from "../voyage/voyage-progress.ts";
import { movePeople, openMuster } from "./headcount.ts";
import {
  countPrisoners,
  imprisonPeople,
  PRISONERS_PER_GUARD,
  removePrisoners,
} from "./prisoners.ts";
import {
  BOAT_REACH_FEET,
  checkInReach,
  checkIsOwnPrize,
  checkTargetShip,
  getPrizeShip,
  isDefenceless,
} from "./prize-checks.ts";
import {
  countStandardSailors,
  detachPrizeCrew,
  resetTactics,
  restoreFormerCrew,
  returnPrizeCrew,
} from "./prize-crew.ts";
import {
  definePrizeAction,
  findHeldPrize,
  getPrizeHooks,
  isPrizeOf,
  type PrizeContext,
  type PrizeShip,
  type PrizeView,
} from "./state.ts";

/** The prize's standard sailors and its prisoners' guards, up to half of the captor's hands. */
function getDefaultPrizeCrew(captor: PrizeView, prize: PrizeView): number {
  const crewCount = prize.ship.abandoned ? 0 : countFit(prize.crew, ROLES);
  const guardCount = Math.ceil((crewCount + countPrisoners(prize.ship)) / PRISONERS_PER_GUARD);
  const maxCount = Math.floor(countHandsAboard(captor) / 2);
  return Math.max(1, Math.min(countStandardSailors(prize) + guardCount, maxCount));
}

function checkCanTake(
  view: PrizeView,
  prize: PrizeView,
  prizeCrew: number | null,
): Refusal | undefined {
  const values = createShipValue(prize.id);
  if (isPrizeOf(prize, view) || isPrizeOf(view, prize))
    return createRefusal("already-prize", values);
  if (prize.crew === view.crew) return createRefusal("shares-crew", values);
  if (!isDefenceless(prize)) return createRefusal("not-surrendered", values);
  const [requestedCount, count] = [prizeCrew ?? 1, countHandsAboard(view)];
  if (requestedCount > count)
    return createRefusal("too-few-hands", { wanted: requestedCount, count });
  return checkColoursFlying(view) ?? checkInReach(view, prize, BOAT_REACH_FEET);
}

/** Ends every chase, grapple and boarding between the two ships. */
function endHostilities(captor: PrizeContext, prize: PrizeContext): void {
  for (const [first, second] of getOrderedPairs(captor, prize))
    first.endProcesses(...getShipLinks(first).filter(({ other }) => other === second.id));
  prize.endProcesses(findProcess(prize.ship, "outnumbered"), findProcess(prize.ship, "sold"));
  prize.ship.colours = "flying";
}

function takePrize(captor: PrizeContext, prize: PrizeContext, handCount: number): void {
  const { ship } = prize;
  endHostilities(captor, prize);
  engageShips(captor, prize);
  endVoyage(prize);
  const prisonerCount = ship.abandoned ? 0 : countAboard(prize.crew, ROLES);
  if (!ship.abandoned) imprisonPeople(prize, openMuster(prize));
  // A prize that changes captor keeps the record of its original crew.
  restoreFormerCrew(prize);
  const formerState = { formerCrew: klona(prize.crew), wasAbandoned: ship.abandoned };
  const { crew, borrowed } = detachPrizeCrew(captor, handCount);
  Object.assign(prize.crew, crew);
  Object.assign(ship, { abandoned: false, damageControl: true });
  if (!ship.inPort) ship.way = "under-way";
  resetTactics(prize, getAllegiance(captor.ship));
  prize.startProcess("prize", 0, { captorId: captor.id, ...formerState, borrowed });
  const isTowed = getPrizeHooks(prize).getCruisingMilesPerDay(prize) === 0;
  captor.endProcesses(findHeldPrize(captor, prize.id));
  captor.startProcess("prize-held", 0, { prizeId: prize.id, isTowed, maxMilesPerDay: null });
  const values = { ...createShipValue(prize.id), handCount, prisonerCount };
  captor.emitEvent("takes-prize", values, { ...HOUSE, ...ALARM });
  prize.emitEvent("taken-as-prize", createShipValue(captor.id), { ...HOUSE, ...ALARM });
  if (isTowed) captor.emitEvent("tow-begins", createShipValue(prize.id), HOUSE);
}

const takePrizeAction = definePrizeAction({
  id: "take-prize",
  allowedPosts: ["captain"],
  group: "contact",
  includesEngagedShips: true,
  inputs: { target: SHIP_ID_INPUT, prizeCrew: defineIntegerInput(1, MAX_IN_A_ROLE, null) },
  checkInputs: (view, { target, prizeCrew }) =>
    checkTargetShip(view, target, (prize) => checkCanTake(view, prize, prizeCrew)),
  resolve(context, { target, prizeCrew }) {
    const prize = getPrizeShip(context, target);
    takePrize(context, prize, prizeCrew ?? getDefaultPrizeCrew(context, prize));
  },
});

/** Refuses to part with a prize that still has characters. */
export function checkNoCharactersAboard({ id, ship }: PrizeView): Refusal | undefined {
  return ship.party.length === 0
    ? undefined
    : createForceableRefusal("characters-on-prize", createShipValue(id));
}

/** Returns the prize crew to the captor, and ends every link between the ships. */
export function relinquishPrize(captor: PrizeContext, prize: PrizeContext): number {
  const returnedCount = returnPrizeCrew(captor, prize);
  restoreFormerCrew(prize);
  captor.endProcesses(findHeldPrize(captor, prize.id));
  disengageShips(captor, prize);
  endVoyage(prize);
  resetTactics(prize, "neutral");
  return returnedCount;
}

const releasePrizeAction = definePrizeAction({
  id: "release-prize",
  allowedPosts: ["captain"],
  includesEngagedShips: true,
  inputs: { target: SHIP_ID_INPUT },
  checkInputs: (view, { target }) =>
    checkTargetShip(
      view,
      target,
      (prize) =>
        checkIsOwnPrize(view, prize) ??
        checkInReach(view, prize, BOAT_REACH_FEET) ??
        checkNoCharactersAboard(prize),
    ),
  resolve(context, { target }) {
    const prize = getPrizeShip(context, target);
    const handCount = relinquishPrize(context, prize);
    if (countPrisoners(prize.ship) > 0) prize.ship.abandoned = false;
    movePeople(removePrisoners(prize), openMuster(prize));
    context.emitEvent("releases-prize", { ...createShipValue(target), handCount }, HOUSE);
    prize.emitEvent("prize-released", createShipValue(context.id), HOUSE);
  },
});

export const TAKING_ACTIONS: readonly Action<PrizeShip>[] = [takePrizeAction, releasePrizeAction];
