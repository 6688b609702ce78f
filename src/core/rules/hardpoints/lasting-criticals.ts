/** Process rules for the critical results that have a duration. */
import { createFormula } from "../../engine/dice.ts";
import { createMessage } from "../../engine/message.ts";
import { ROUND } from "../../engine/time-units.ts";
import { getGunneryHooks } from "../gunnery/book-hooks.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { BOOK, type HardpointProcessRule } from "./state.ts";
import { FLOODING_INTERVALS_TO_DRIFT, emitYareChange } from "./yare.ts";

export const FLOODING_INTERVAL_SECONDS = 4 * ROUND;

/** A fire with too few hands is still rolled each round, but cannot go out. */
export const deckFireRule: HardpointProcessRule<"deck-fire"> = {
  stage: "damage",
  work: {
    duty: "firefighting",
    rank: 2,
    needs: (_context, { raging, fighters }) => (raging ? 0 : fighters),
  },
  onExpire(context, fire) {
    if (getGunneryHooks(context).isWreck(context.ship)) return context.endProcesses(fire);
    fire.remaining = ROUND;
    const face = fire.raging ? 4 : context.roll("deck-fire", createFormula(1, 6));
    if (face >= 6) {
      fire.raging = true;
      context.emitEvent("deck-fire-rages", {}, { book: BOOK, weight: "alarm" });
    } else if (face >= 4) {
      context.emitEvent("deck-fire-burns", {}, { book: BOOK });
      getVoyageHooks(context).damageHull(context, 1);
    } else if (fire.hands >= fire.fighters) {
      context.endProcesses(fire);
      context.emitEvent("fire-out", { count: fire.hands }, { book: BOOK, weight: "milestone" });
    } else context.emitEvent("deck-fire-smoulders", {}, { book: BOOK, logged: false });
    return undefined;
  },
  getStatus: (_context, { raging }) => ({
    text: createMessage(raging ? "deck-fire-rages" : "deck-fire-burns"),
  }),
};

/** The timer is paused while `hands` is at least `crew`. */
export const waterlineRule: HardpointProcessRule<"waterline"> = {
  stage: "sinking",
  rate: (_context, { hands, crew, spells }) =>
    Number(hands < crew && spells < FLOODING_INTERVALS_TO_DRIFT),
  work: { duty: "bailing", rank: 1, needs: (_context, { crew }) => crew },
  onExpire(context, damage) {
    damage.remaining = FLOODING_INTERVAL_SECONDS;
    damage.spells += 1;
    emitYareChange(context);
  },
  getStatus: (_context, { hands, crew, spells }) => ({
    steps: [{ action: "make-good", inputs: {} }],
    ...(spells >= FLOODING_INTERVALS_TO_DRIFT
      ? { text: createMessage("waterlogged") }
      : {
          text: createMessage(hands < crew ? "waterline-gaining" : "waterline-held"),
          clock: "public",
        }),
  }),
};

export const steeringRule: HardpointProcessRule<"steering"> = {
  stage: "job",
  onExpire(context, process) {
    context.endProcesses(process);
    context.emitEvent("steering-restored", {}, { book: BOOK, weight: "milestone" });
  },
  getStatus: () => ({ text: createMessage("steering"), clock: "public" }),
};

/** Hands who failed a morale check are modelled as a job, which removes them from the pool. */
export const cowedRule: HardpointProcessRule<"cowed"> = {
  stage: "job",
  work: { duty: "taking-cover", needs: (_context, { ordered }) => ordered ?? 0 },
  onExpire(context, process) {
    context.endProcesses(process);
    context.emitEvent("hands-rally", { count: process.hands }, { book: BOOK, logged: false });
  },
  // No process has id 0, so the status row has no input for reassigning these hands.
  getStatus: (_context, { hands: count }) => ({
    text: createMessage("cowed", { count }),
    provenance: "house",
    clock: "public",
    workedAt: 0,
  }),
};
