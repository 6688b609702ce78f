/** Damage, sinking, and the repair that stops it. */
import type { Action } from "../../engine/action.ts";
import { type NumberInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal, type Values } from "../../engine/message.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import { filterProcesses, findProcess, hasProcess } from "../../engine/process.ts";
import { ROUND } from "../../engine/time-units.ts";
import { recordEscapeRoutes } from "../../rules/characters/step-across.ts";
import { markSunk } from "../../rules/characters/ship-loss.ts";
import {
  createIntegerDamageAction,
  createIntegerRestoreAction,
} from "../../rules/hull-damage/integer-hull-actions.ts";
import { endVoyage } from "../../rules/voyage/voyage-progress.ts";
import { findBestPostHolder } from "../../rules/characters/posts.ts";
import {
  getSkillScoreBonus,
  WORK_TEAM_SIZE,
  getHelperBonus,
  rollBhakashalSkillCheck,
} from "./checks.ts";
import {
  action,
  type BhakashalContext,
  isBhakashalShip,
  RANK,
  type BhakashalProcessRule,
  type Ship,
} from "./state.ts";

export const HULL_LIMITS: NumberInput = defineIntegerInput(1, 10_000, null);

export function getRemainingHitPoints({ hull }: Ship): number {
  return Math.max(0, hull.max - hull.lost);
}

/** Returns the highest hit point totals at which the ship is sinking and sunk. */
export function getSinkingThresholds({ hull: { max } }: Ship): { sinking: number; sunk: number } {
  return { sinking: Math.ceil(max / 2) - 1, sunk: Math.floor(max / 4) };
}

/** Sinks the ship, and any galley whose ram is still lodged in it. */
export function sinkBhakashalShip(
  context: BhakashalContext,
  eventKind: string,
  values: Values = {},
): void {
  const { ship } = context;
  const links = [...filterProcesses(ship, "grappled"), ...filterProcesses(ship, "rammed")];
  endVoyage(context);
  recordEscapeRoutes(context);
  Object.assign(ship, { sky: null, processes: [] });
  markSunk(context, eventKind, eventKind === "rolls-over" ? "capsize" : "undertow", values);
  const wreck = { other: { ship: context.id } };
  for (const { kind, other: id, hers: isAttacker } of links) {
    const other = context.getOtherShip(id);
    if (!other || !isBhakashalShip(other) || other.ship.sunk) continue;
    if (kind === "rammed" && !isAttacker) sinkBhakashalShip(other, "goes-down-with", wreck);
    else other.emitEvent("clear-of-wreck", wreck);
  }
}

function updateSinkingState(context: BhakashalContext): void {
  const { ship } = context;
  const [hitPoints, limits] = [getRemainingHitPoints(ship), getSinkingThresholds(ship)];
  if (hitPoints <= limits.sunk) return sinkBhakashalShip(context, "goes-down");
  if (hitPoints > limits.sinking) return context.endProcesses(findProcess(ship, "sinking"));
  if (hasProcess(ship, "sinking")) return undefined;
  context.startProcess("sinking", ROUND, {});
  return context.emitEvent("begins-to-sink", {}, { weight: "loss" });
}

/**
 * The single entry point for hull damage. Any `points` above 0 undo a repair that stopped the
 * sinking.
 */
export function damageHull(
  context: BhakashalContext,
  kind: string,
  points: number,
  options?: EventOptions,
): void {
  context.ship.hull.lost += points;
  context.emitEvent(kind, { points }, options);
  if (points > 0) updateSinkingState(context);
}

function rollRepairCheck(context: BhakashalContext, hands: number): boolean {
  const best = findBestPostHolder(context.ship, ["shipwright"], ({ int, dex }) =>
    getSkillScoreBonus(Math.max(int, dex)),
  );
  const own = best && best.value >= context.ship.command.shipwright ? best : undefined;
  const bonuses = [
    ["shipwright", !own && context.ship.command.shipwright],
    getHelperBonus(hands),
  ] as const;
  const named = own ? [{ label: own.name, value: own.value }] : [];
  return rollBhakashalSkillCheck(context, "repair-check", [...bonuses], "printed", named);
}

export const bhakashalSinkingRule: BhakashalProcessRule<"sinking"> = {
  stage: "sinking",
  work: {
    duty: "repairing",
    rank: RANK.sinking,
    needs: () => WORK_TEAM_SIZE,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, process) {
    process.remaining = ROUND;
    if (process.hands > 0 && rollRepairCheck(context, process.hands)) {
      context.endProcesses(process);
      return context.emitEvent("sinking-stopped", {}, { weight: "alarm" });
    }
    return damageHull(context, "takes-water", 1, { logged: false });
  },
  getStatus: ({ ship }) => ({ text: createMessage("losing-a-point", getSinkingThresholds(ship)) }),
};

const damageAction = createIntegerDamageAction<Ship>((context, points) =>
  damageHull(context, "hull-damaged", points),
);

const restoreAction = createIntegerRestoreAction<Ship>((context) => {
  const { ship } = context;
  if (getRemainingHitPoints(ship) > getSinkingThresholds(ship).sinking)
    context.endProcesses(findProcess(ship, "sinking"));
});

const fitOutAction = action({
  id: "fit-out",
  gmOnly: true,
  inputs: { hull: HULL_LIMITS },
  resolve(context, { hull: max }) {
    const { hull } = context.ship;
    if (max === null || max === hull.max) return undefined;
    const min = Math.floor((4 * hull.lost) / 3) + 1;
    if (max < min) return createRefusal("would-sink-her", { least: min, input: { input: "hull" } });
    hull.max = max;
    return updateSinkingState(context);
  },
});

export const HULL_ACTIONS: readonly Action<Ship>[] = [damageAction, restoreAction, fitOutAction];
