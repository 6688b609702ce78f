/** Hunting ashore while the ship waits, and butchering the game. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import {
  defineChoiceInput,
  defineConditionalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { HOUR } from "../../engine/time-units.ts";
import { getCurrentLeg } from "../../rules/voyage/voyage-progress.ts";
import {
  action,
  CUBIC_FOOT,
  type BhakashalContext,
  type BhakashalProcessRule,
  type Ship,
} from "./state.ts";
import { CHECKS, HUNT } from "./tables.ts";

/** Deer per hunt result. The example gives 2 for a good hunt; the other counts are house. */
const DEER = {
  "hunt-disaster": 0,
  "hunt-failure": 0,
  "hunt-fair": 1,
  "hunt-good": 2,
  "hunt-great": 2,
  "hunt-complete": 2,
} as const;
const MEDIUM_FEET = 3;

/** Butchering takes one hour per cubic foot for any size of game, and does not stop the ship. */
function startButchering(context: BhakashalContext, feet: number): void {
  const [food, seconds] = [Math.round(feet * CUBIC_FOOT), Math.round(feet * HOUR)];
  context.startProcess("butchering", seconds, { food });
  context.emitEvent("game-aboard", { feet, span: { seconds } });
}

function rollForGame(context: BhakashalContext): boolean {
  const quarter = findProcess(context.ship, "quarter")?.which ?? "morning";
  return context.rollOnTable(CHECKS[quarter]).result === "encounter";
}

export const huntingRule: BhakashalProcessRule<"hunting"> = {
  stage: "job",
  onExpire(context, party) {
    if (party.quick) {
      const { result } = context.rollOnTable(HUNT);
      context.endProcesses(party);
      context.emitEvent("party-returns", { result: createTermValue(result) }, { weight: "alarm" });
      return DEER[result] > 0 ? startButchering(context, DEER[result] * MEDIUM_FEET) : undefined;
    }
    let found = rollForGame(context);
    if (!found && party.rerolls > 0) {
      party.rerolls -= 1;
      found = rollForGame(context);
    }
    context.emitEvent(
      found ? "game-found" : "no-game",
      {},
      { weight: found ? "alarm" : "routine" },
    );
    party.remaining = HOUR;
    if (--party.hours > 0) return undefined;
    context.endProcesses(party);
    return context.emitEvent("hunt-over", {}, { weight: "alarm" });
  },
  getStatus: (_context, { quick, hours }) => ({
    text: createMessage(quick ? "party-ashore" : "party-hunting", { count: hours }),
    clock: "public",
    steps: quick ? [] : [{ action: "dress-game", inputs: {} }],
  }),
};

export const butcheringRule: BhakashalProcessRule<"butchering"> = {
  stage: "job",
  onExpire(context, job) {
    context.endProcesses(job);
    context.ship.stores.food += job.food;
    context.emitEvent("game-salted", { feet: job.food / CUBIC_FOOT });
  },
  getStatus: (_context, { food }) => ({
    text: createMessage("being-salted", { feet: food / CUBIC_FOOT }),
    clock: "public",
  }),
};

const BY_THE_HOUR = ["by-the-hour"];

const huntAction = action({
  id: "hunt",
  group: "making",
  inputs: {
    method: defineChoiceInput(["one-roll", "by-the-hour"], "one-roll"),
    hours: defineConditionalInput("method", BY_THE_HOUR, defineIntegerInput(1, 24, 6)),
    rerolls: defineConditionalInput("method", BY_THE_HOUR, defineIntegerInput(0, 30, 0)),
  },
  checkPreconditions({ ship }) {
    if (hasProcess(ship, "hunting")) return createRefusal("already-hunting");
    const offshore = getCurrentLeg(ship)?.waters === "open-sea" && !ship.orders.inland;
    return offshore && ship.way !== "anchored" ? createForceableRefusal("no-land") : undefined;
  },
  resolve(context, { method, hours: requested, rerolls }) {
    const quick = method === "one-roll";
    const hours = quick
      ? Math.max(1, context.roll("hours-ashore", createFormula(1, 6)))
      : requested;
    context.startProcess("hunting", (quick ? hours : 1) * HOUR, { hours, rerolls, quick });
    context.emitEvent("party-goes", { span: { seconds: hours * HOUR } });
  },
});

const dressGameAction = action({
  id: "dress-game",
  group: "making",
  opensDialog: true,
  inputs: {
    size: defineChoiceInput(["small-game", "medium-game", "large-game"], "medium-game"),
    count: defineIntegerInput(1, 1000, 1),
    hitDice: defineConditionalInput("size", ["large-game"], defineIntegerInput(1, 100, 4)),
  },
  resolve(context, { size, count, hitDice }) {
    startButchering(
      context,
      size === "small-game" ? count / 10 : count * (size === "large-game" ? hitDice : MEDIUM_FEET),
    );
  },
});

export const HUNTING_ACTIONS: readonly Action<Ship>[] = [huntAction, dressGameAction];
