/** Repairs by a shipyard, a point at a time. */
import type { Action } from "../../engine/action.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { createForceableRefusal, createMessage, createRefusal } from "../../engine/message.ts";
import { filterProcesses, findProcess, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { DAY } from "../../engine/time-units.ts";
import { isInBattle } from "../../rules/naval-combat/battle.ts";
import { getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { explainPause } from "../../rules/hull-damage/paused-work.ts";
import { countDamagedGear, repairGear } from "../../rules/hull-damage/refit.ts";
import { isWrecked, MAX_HULL_POINTS } from "../../rules/hull-damage/book-hooks.ts";
import { GOLD, payFromPurse } from "../../rules/accounts/purse.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import { checkInPort } from "../../rules/voyage/voyage-progress.ts";
import { restorePoints, stopLeaking } from "./repair.ts";
import { action, PARTS, type SecondEditionProcessRule, type Ship } from "./state.ts";
import { BY_SIZE, getShipSize } from "./vessels.ts";

/** House: a mast, a bank of oars or an engine counts as one point, as does a leak in an undamaged hull. */
export function countPointsToRepair(ship: Ship): number {
  const leak = Number(ship.hull.lostTenths === 0 && hasAnyProcess(ship, "leak", "foundering"));
  return PARTS.reduce(
    (sum, part) => sum + Math.ceil(ship[part].lostTenths / 10),
    leak + countDamagedGear(ship),
  );
}

function getSecondsPerPoint(ship: Ship): number {
  return BY_SIZE[getShipSize(ship)].days * DAY;
}

export function estimateYardRepair(
  ship: Ship,
  count: number,
): { count: number; gold: number; span: { seconds: number } } {
  return {
    count,
    gold: count * BY_SIZE[getShipSize(ship)].gold,
    span: { seconds: count * getSecondsPerPoint(ship) },
  };
}

export const yardRepairRule: SecondEditionProcessRule<"yard-repair"> = {
  stage: "job",
  rate: (context) => Number(!getRepairBlocker(context)),
  onExpire(context, job) {
    const { ship } = context;
    const part = PARTS.find((candidate) => ship[candidate].lostTenths > 0);
    if (part !== "hull" && hasAnyProcess(ship, "leak", "foundering")) stopLeaking(context);
    else if (part) restorePoints(context, part, 10);
    else repairGear(ship);
    const count = Math.min(job.points - 1, countPointsToRepair(ship));
    if (count === 0) {
      context.endProcesses(job);
      return context.emitEvent("repairs-done", {}, { interrupt: STOP_FOR.repairs });
    }
    Object.assign(job, { points: count, remaining: getSecondsPerPoint(ship) });
    return context.emitEvent("point-mended", { count }, { weight: "routine" });
  },
  getStatus: (view, { points, remaining }) =>
    explainPause(view, {
      text: createMessage("yard-repair", {
        count: points,
        span: { seconds: remaining + (points - 1) * getSecondsPerPoint(view.ship) },
      }),
      steps: [{ action: "stop-work", inputs: {} }],
    }),
};

export const YARD_ACTIONS: readonly Action<Ship>[] = [
  action({
    id: "repair-in-yard",
    group: "repair",
    inputs: { toMend: defineIntegerInput(1, MAX_HULL_POINTS, null) },
    checkPreconditions(context) {
      if (isWrecked(context.ship)) return createRefusal("beyond-repair");
      if (hasProcess(context.ship, "yard-repair")) return createRefusal("work-in-hand");
      if (countPointsToRepair(context.ship) === 0) return createRefusal("nothing-to-mend");
      return (
        checkInPort(context) ??
        (isInBattle(context) ? createForceableRefusal("still-fighting") : undefined)
      );
    },
    resolve(context, { toMend }) {
      const { ship } = context;
      const points = Math.min(toMend ?? Infinity, countPointsToRepair(ship));
      // The yard repair replaces any repair that the crew has started.
      context.endProcesses(...filterProcesses(ship, "sea-repair"));
      context.startProcess("yard-repair", getSecondsPerPoint(ship), { points });
      const bill = estimateYardRepair(ship, points);
      context.emitEvent("yard-repair-begins", bill, RECONSTRUCTED);
      return payFromPurse(context, "repairs", bill.gold * GOLD);
    },
  }),
  action({
    id: "stop-work",
    allowedPosts: ["shipwright"],
    inputs: {},
    checkPreconditions: ({ ship }) =>
      hasProcess(ship, "yard-repair") ? undefined : createRefusal("no-work-in-hand"),
    resolve(context) {
      context.endProcesses(findProcess(context.ship, "yard-repair"));
      context.emitEvent("work-stops");
    },
  }),
];
