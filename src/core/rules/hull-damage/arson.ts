import type { Action } from "../../engine/action.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { TURN } from "../../engine/time-units.ts";
import { startInferno } from "./fire.ts";
import { action, RANK, type HullDamageProcessRule, type Ship } from "./state.ts";

const MIN_MATERIALS = 2;
const BLAZE_PERCENT = 60;
const PERCENT_PER_EXTRA_PAIR = 10;
/** Each hand's chance of putting it out, in its first turn and in its second. */
const PERCENT_PER_HAND = { 1: 15, 2: 10 } as const;

export const arsonRule: HullDamageProcessRule<"arson"> = {
  stage: "job",
  work: {
    duty: "firefighting",
    rank: RANK.fire,
    needs: (_context, { turn }) => Math.ceil(100 / PERCENT_PER_HAND[turn]),
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, process) {
    const { hands, turn } = process;
    if (hands > 0 && context.rollChance("dousing", hands * PERCENT_PER_HAND[turn])) {
      context.endProcesses(process);
      context.emitEvent("fire-out", { count: hands }, { weight: "milestone" });
    } else if (turn === 1) {
      process.turn = 2;
      process.remaining = TURN;
      context.emitEvent("arson-takes-hold", {}, { weight: "alarm" });
    } else {
      startInferno(context);
    }
  },
  getStatus: (_context, { hands, turn }) => ({
    text: createMessage(turn === 1 ? "arson-kindling" : "arson-holding", {
      percent: Math.min(100, hands * PERCENT_PER_HAND[turn]),
    }),
    clock: "public",
  }),
};

const arsonAction = action({
  id: "arson",
  group: "sabotage",
  inputs: {
    flasks: defineIntegerInput(MIN_MATERIALS, 1000, MIN_MATERIALS),
    cubicFeet: defineIntegerInput(MIN_MATERIALS, 1000, MIN_MATERIALS),
  },
  resolve(context, { flasks, cubicFeet }) {
    // Each step takes both a flask and a cubic foot of kindling.
    const value = (Math.min(flasks, cubicFeet) - MIN_MATERIALS) * PERCENT_PER_EXTRA_PAIR;
    const modifiers = value > 0 ? [{ label: createTermValue("extra-fuel"), value }] : [];
    if (context.rollChance("catching-fire", BLAZE_PERCENT, { modifiers })) {
      context.startProcess("arson", TURN, { turn: 1 });
      context.emitEvent("arson-lit", {}, { weight: "alarm" });
    } else {
      context.emitEvent("no-fire");
    }
  },
});

export const ARSON_ACTIONS: readonly Action<Ship>[] = [arsonAction];
