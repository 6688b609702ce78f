/** Booking passage. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput, type InputValues, defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  type Refusal,
  createTermValue,
  type Value,
} from "../../engine/message.ts";
import {
  action,
  type BhakashalContext,
  type Ship,
  getVesselType,
  type BhakashalView,
} from "./state.ts";
import { estimateDaysToPort } from "./stores.ts";

const PASSAGE_INPUTS = {
  people: defineIntegerInput(1, 1000, 1),
  days: defineIntegerInput(1, 3650, null),
  waitingDays: defineIntegerInput(0, 3650, 0),
  travel: defineChoiceInput(["as-passengers", "working-passage"], "as-passengers"),
};

function checkHasBerths({ ship }: BhakashalView): Refusal | undefined {
  const takesPassengers = ["rowboat", "barge", "merchant"].includes(getVesselType(ship).kind);
  return takesPassengers ? undefined : createForceableRefusal("no-berths");
}

/**
 * The text prices waiting only for a merchant. A vessel forced to take passengers uses the
 * merchant's fares.
 */
function calculateFare(
  ship: Ship,
  terms: InputValues<typeof PASSAGE_INPUTS>,
): { count: number; days: number; price: number; coin: Value } {
  const { people: count, waitingDays, travel } = terms;
  const [days, works] = [
    terms.days ?? Math.ceil(estimateDaysToPort(ship) ?? 1),
    travel === "working-passage",
  ];
  const { kind } = getVesselType(ship);
  const inSilver = { rowboat: (works ? 1 : 5) * (days + waitingDays), barge: works ? 0 : 5 };
  if (kind === "rowboat" || kind === "barge") {
    return { count, days, price: count * inSilver[kind], coin: createTermValue("silver") };
  }
  return {
    count,
    days,
    price: (works ? 0 : 20 * days * count) + 100 * waitingDays,
    coin: createTermValue("gold"),
  };
}

export function disembarkPassengers(context: BhakashalContext): void {
  const { fare } = context.ship;
  if (fare.passengers > 0) context.emitEvent("passengers-disembark", { count: fare.passengers });
  fare.passengers = 0;
}

const PASSAGE_ACTION_OPTIONS = {
  group: "passage",
  opensDialog: true,
  checkPreconditions: checkHasBerths,
} as const;

export const PASSAGE_ACTIONS: readonly Action<Ship>[] = [
  action({
    id: "quote-passage",
    ...PASSAGE_ACTION_OPTIONS,
    inputs: PASSAGE_INPUTS,
    resolve: (context, terms) =>
      context.emitEvent("fare-quoted", calculateFare(context.ship, terms), { logged: false }),
  }),
  action({
    id: "book-passage",
    ...PASSAGE_ACTION_OPTIONS,
    inputs: { ...PASSAGE_INPUTS, price: defineIntegerInput(0, 10_000_000, null) },
    resolve(context, terms) {
      const fare = calculateFare(context.ship, terms);
      context.ship.fare.passengers += fare.count;
      context.emitEvent("passage-booked", { ...fare, price: terms.price ?? fare.price });
    },
  }),
];
