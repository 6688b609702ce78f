/** A ship has at most one fire, whose damage increases by 1 point each round. */
import type { Action } from "../../engine/action.ts";
import {
  defineChoiceInput,
  defineConditionalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createMessage } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import {
  WORK_TEAM_SIZE,
  getHelperBonus,
  SAVE,
  rollBhakashalSave,
  rollBhakashalSkillCheck,
} from "./checks.ts";
import { damageHull } from "./hull.ts";
import {
  action,
  type BhakashalContext,
  RANK,
  type BhakashalProcessRule,
  type Ship,
} from "./state.ts";

const ARROWS_PER_SAVE = 5;

function startFire(context: BhakashalContext): void {
  if (hasProcess(context.ship, "fire")) return context.emitEvent("burning-already");
  context.startProcess("fire", ROUND, { rounds: 0 });
  return context.emitEvent("set-on-fire", {}, { weight: "alarm" });
}

export function rollFireSaves(context: BhakashalContext, count: number): void {
  const failed = Array.from(
    { length: count },
    () => !rollBhakashalSave(context, "fire-save", SAVE.fire),
  );
  if (failed.includes(true)) startFire(context);
  else context.emitEvent(count > 0 ? "no-fire" : "under-five-arrows");
}

export function rollArrowFireSaves(context: BhakashalContext, arrows: number): void {
  rollFireSaves(context, Math.floor(arrows / ARROWS_PER_SAVE));
}

export const bhakashalFireRule: BhakashalProcessRule<"fire"> = {
  stage: "damage",
  work: {
    duty: "firefighting",
    rank: RANK.fire,
    needs: () => WORK_TEAM_SIZE,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, process) {
    const { hands } = process;
    if (
      hands > 0 &&
      rollBhakashalSkillCheck(context, "fire-check", [getHelperBonus(hands)], "house")
    ) {
      context.endProcesses(process);
      return context.emitEvent("fire-out", { count: hands }, { weight: "alarm", ...HOUSE });
    }
    process.remaining = ROUND;
    return damageHull(context, "fire-burns", ++process.rounds);
  },
  getStatus: (_context, { rounds }) => ({
    text: createMessage("fire-mounting", { points: rounds + 1 }),
  }),
};

export const bhakashalIgniteAction: Action<Ship> = action({
  id: "ignite",
  quickSlots: { port: 5, sea: 5 },
  group: "strike",
  inputs: {
    cause: defineChoiceInput(["flames", "fiery-shot", "flaming-arrows"], "flames"),
    arrows: defineConditionalInput(
      "cause",
      ["flaming-arrows"],
      defineIntegerInput(1, 1000, ARROWS_PER_SAVE),
    ),
  },
  resolve(context, { cause, arrows }) {
    if (cause === "flames") startFire(context);
    else if (cause === "fiery-shot") rollFireSaves(context, 1);
    else rollArrowFireSaves(context, arrows);
  },
});
