/** Freight, charters and passengers. The values are reconstructed. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { PROCESS_ID_INPUT, defineBooleanInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createForceableRefusal, createRefusal } from "../../engine/message.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "../voyage/state.ts";
import { checkHoldCapacity } from "./buying.ts";
import { FARE, MILES_TO_A_STAGE } from "./port-visits.ts";
import { describeLot, getPortSizeModifiers } from "./dealing-actions.ts";
import {
  getFreeLoads,
  getFreePersonCapacity,
  isGoods,
  findLot,
  createLot,
  stowLot,
  removeFromLot,
} from "./hold.ts";
import { checkHasRoom } from "../voyage/store-loads.ts";
import { recordLedgerEntry, GOLD, createMoneyValue } from "../accounts/purse.ts";
import { ensurePortCall, type Lot, getPortCall } from "../accounts/state.ts";
import { UNLOGGED } from "./tables.ts";
import {
  checkNotTriedThisWeek,
  checkCanTrade,
  queueCargoWork,
  recordWeeklyAttempt,
} from "./port-tasks.ts";
import { getRouteTenths } from "../voyage/route.ts";
import { hasRouteToSail } from "../voyage/voyage-progress.ts";

const GOLD_A_STAGE = 40;
const MIN_GOLD = 100;

function isForHire(lot: Lot): boolean {
  return !isGoods(lot);
}

/** A load is a ton. Half of the fee is paid in advance. */
function offerCarriage(context: VoyageContext, kind: "freight" | "charter", count: number): void {
  const { ship } = context;
  // House: with a route laid to a shared port, the cargo is for that port.
  const miles =
    ship.port?.nextId && hasRouteToSail(ship)
      ? Math.max(1, Math.floor(getRouteTenths(ship.route.legs) / 10))
      : 100 * context.roll("hundreds-of-miles", createFormula(2, 20), RECONSTRUCTED);
  const gold = Math.max(MIN_GOLD, GOLD_A_STAGE * count * Math.ceil(miles / MILES_TO_A_STAGE));
  const lot = createLot(context.ship, { kind, count, miles, coppers: (gold * GOLD) / 2 });
  ensurePortCall(context.ship).offers.push(lot);
  context.emitEvent(
    "carriage-offered",
    { ...describeLot(lot), miles, sum: createMoneyValue(gold * GOLD) },
    UNLOGGED,
  );
}

const seekFaresAction = defineVoyageAction({
  id: "seek-fares",
  allowedPosts: ["trader"],
  group: "market",
  inputs: { solicit: defineBooleanInput(true) },
  checkPreconditions: (context) =>
    checkCanTrade(context) ?? checkNotTriedThisWeek(context, "seek-fares"),
  resolve(context, { solicit }) {
    const call = ensurePortCall(context.ship);
    call.offers = call.offers.filter(isGoods);
    recordWeeklyAttempt(context, "seek-fares");
    const fewer = createModifiers([
      "stay-ashore",
      -context.roll("stay-ashore", createFormula(1, 4), RECONSTRUCTED),
    ]);
    const terms = { modifiers: [...fewer, ...getPortSizeModifiers(context)], ...RECONSTRUCTED };
    const count = context.roll("travellers", createFormula(2, 4), terms);
    if (count > 0)
      call.offers.push(
        createLot(context.ship, { kind: "travellers", count, coppers: count * FARE }),
      );
    context.emitEvent(
      count > 0 ? "travellers-ask" : "no-travellers",
      { count, sum: createMoneyValue(FARE) },
      UNLOGGED,
    );
    if (context.rollChance("freight", solicit ? 30 : 5, RECONSTRUCTED))
      offerCarriage(
        context,
        "freight",
        context.roll("loads-offered", createFormula(1, 12), RECONSTRUCTED),
      );
    else context.emitEvent("no-freight", {}, UNLOGGED);
    // House: a charter takes all the free hold space.
    if (context.rollChance("charter", 5, RECONSTRUCTED))
      offerCarriage(context, "charter", Math.max(1, getFreeLoads(context)));
    else context.emitEvent("no-charter", {}, UNLOGGED);
  },
});

/** Passengers are limited to the free space. A cargo must be taken whole. */
function findFareOffer(
  context: VoyageView,
  number: number | null,
): { lot: Lot; count: number } | undefined {
  const lot = findLot(getPortCall(context.ship).offers.filter(isForHire), number, isForHire);
  const max = lot?.kind === "travellers" ? Math.max(1, getFreePersonCapacity(context)) : Infinity;
  return lot && { lot, count: Math.min(lot.count, max) };
}

const takeFareAction = defineVoyageAction({
  id: "take-fare",
  allowedPosts: ["trader"],
  inputs: { lot: PROCESS_ID_INPUT },
  checkPreconditions: (context) => checkHoldCapacity(context) ?? checkCanTrade(context),
  checkInputs(context, { lot: number }) {
    const offer = findFareOffer(context, number);
    if (!offer) return createRefusal("no-such-offer");
    const isPassengers = offer.lot.kind === "travellers";
    return checkHasRoom(
      offer.count,
      isPassengers ? getFreePersonCapacity(context) : getFreeLoads(context),
      isPassengers,
    );
  },
  resolve(context, { lot: number }) {
    const offer = findFareOffer(context, number);
    if (!offer) return;
    const [{ lot, count }, call] = [offer, ensurePortCall(context.ship)];
    const coppers = removeFromLot(call.offers, lot, count);
    const taken = stowLot(context.ship, { ...lot, count, coppers, origin: call.name });
    const isPassengers = lot.kind === "travellers";
    recordLedgerEntry(context, isPassengers ? "fares" : "freight-advance", coppers);
    const values = { ...describeLot(taken), miles: lot.miles, sum: createMoneyValue(coppers) };
    context.emitEvent(isPassengers ? "travellers-board" : "carriage-taken", values, RECONSTRUCTED);
    if (!isPassengers) queueCargoWork(context, count, "in");
  },
});

function getMilesLeft({ miles, tenths }: Lot): number {
  return Math.max(0, Math.ceil(miles - tenths / 10));
}

function findLotToDeliver({ ship }: VoyageView, number: number | null): Lot | undefined {
  const carried = ship.hold.filter(({ miles }) => miles > 0);
  return (
    findLot(carried, number, (lot) => getMilesLeft(lot) === 0) ?? findLot(carried, number, Boolean)
  );
}

const deliverCargoAction = defineVoyageAction({
  id: "deliver-cargo",
  allowedPosts: ["trader"],
  inputs: { lot: PROCESS_ID_INPUT },
  checkPreconditions: checkCanTrade,
  checkInputs(context, { lot: number }) {
    const lot = findLotToDeliver(context, number);
    if (!lot) return createRefusal("no-such-lot");
    const miles = getMilesLeft(lot);
    return miles > 0 ? createForceableRefusal("not-there-yet", { miles }) : undefined;
  },
  resolve(context, { lot: number }) {
    const lot = findLotToDeliver(context, number);
    if (!lot) return;
    context.emitEvent(
      "carriage-done",
      { ...describeLot(lot), sum: createMoneyValue(lot.coppers) },
      RECONSTRUCTED,
    );
    queueCargoWork(context, lot.count, "out");
    recordLedgerEntry(
      context,
      "freight-balance",
      removeFromLot(context.ship.hold, lot, lot.count),
      lot.name,
    );
  },
});

export const CARRYING_ACTIONS: readonly Action<VoyageShip>[] = [
  seekFaresAction,
  takeFareAction,
  deliverCargoAction,
];
