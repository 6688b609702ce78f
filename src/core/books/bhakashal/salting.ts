/** Fish is eaten on the day that it is caught, or takes a day to salt. */
import { createMessage } from "../../engine/message.ts";
import { DAY } from "../../engine/time-units.ts";
import { CUBIC_FOOT, type BhakashalContext, type BhakashalProcessRule } from "./state.ts";

/** One second short of a day, so that the fish is in the stores before the next day's meal. */
const SALTING_SECONDS = DAY - 1;

/**
 * Adds up to `mealAmount` of `catchAmount` to the stores, for the meal that follows at once, and
 * starts salting the rest. Both amounts are in the units of `stores.food`.
 */
export function storeCatch(
  context: BhakashalContext,
  catchAmount: number,
  mealAmount: number,
): void {
  const freshAmount = Math.min(catchAmount, mealAmount);
  context.ship.stores.food += freshAmount;
  if (catchAmount > freshAmount)
    context.startProcess("salting", SALTING_SECONDS, { food: catchAmount - freshAmount });
}

export const saltingRule: BhakashalProcessRule<"salting"> = {
  stage: "job",
  background: true,
  onExpire(context, job) {
    context.endProcesses(job);
    context.ship.stores.food += job.food;
    context.emitEvent("fish-salted", { feet: job.food / CUBIC_FOOT }, { weight: "routine" });
  },
  getStatus: (_context, { food }) => ({
    text: createMessage("fish-being-salted", { feet: food / CUBIC_FOOT }),
    clock: "public",
  }),
};
