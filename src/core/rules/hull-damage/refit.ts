/** Repair of rig and engine damage, and the GM's "refit" and "restore" actions. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { defineDecimalInput } from "../../engine/inputs.ts";
import { createForceableRefusal, createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { findProcess } from "../../engine/process.ts";
import { getEngineWork } from "../gunnery/engine-crew.ts";
import { countHardpointFaults, repairHardpointFault } from "../hardpoints/repair.ts";
import { action, type Ship, createUndamagedRig } from "./state.ts";
import { isWrecked, MAX_HULL_POINTS } from "./book-hooks.ts";

const FAULTS = ["mastsLost", "timesSheared", "inchesLost"] as const;

/** Counts the masts, banks of oars, inches of movement and engines that need repair. */
export function countDamagedGear({ rig, engines }: Ship): number {
  const damaged = engines.filter(({ state }) => state === "damaged").length;
  return FAULTS.reduce((sum, field) => sum + rig[field], damaged);
}

export function repairGear({ rig, engines }: Ship): void {
  const fault = FAULTS.find((field) => rig[field] > 0);
  const engine = engines.find(({ state }) => state === "damaged");
  if (fault) rig[fault] -= 1;
  else if (engine) engine.state = "ready";
  rig.mastsShotDown = Math.min(rig.mastsShotDown, rig.mastsLost);
}

export const refitAction: Action<Ship> = action({
  id: "refit",
  group: "gm",
  gmOnly: true,
  inputs: {},
  checkPreconditions({ ship }) {
    if (isWrecked(ship)) return createRefusal("already-wrecked");
    const sound =
      Object.values(ship.rig).every((loss) => loss === 0) &&
      countHardpointFaults(ship) === 0 &&
      ship.engines.every(({ state }) => state === "ready");
    return sound ? createRefusal("nothing-to-refit") : undefined;
  },
  resolve(context) {
    context.ship.rig = createUndamagedRig();
    for (const engine of context.ship.engines) {
      engine.state = "ready";
      context.endProcesses(...getEngineWork(context.ship, engine, "under-repair"));
    }
    while (countHardpointFaults(context.ship) > 0) repairHardpointFault(context);
    context.endProcesses(findProcess(context.ship, "making-good"));
    context.emitEvent("refitted");
  },
});

/** `mend` is the book's function that restores hull, in tenths of a point. */
export function createRestoreHullAction<Own extends Ship>(
  mend: (context: ShipContext<Own>, mendedTenths: number) => void,
): Action<Own> {
  return createActionFactory<Own>()({
    id: "restore",
    group: "gm",
    gmOnly: true,
    inlineInput: "points",
    inputs: { points: defineDecimalInput(0, MAX_HULL_POINTS, 1) },
    checkPreconditions({ ship }) {
      if (ship.hull.lostTenths === 0) return createRefusal("hull-sound");
      return isWrecked(ship) ? createForceableRefusal("beyond-repair") : undefined;
    },
    resolve(context, { points }) {
      const restored = Math.min(context.ship.hull.lostTenths, Math.round(10 * points));
      context.emitEvent("hull-restored", { points: restored / 10 });
      mend(context, restored);
    },
  });
}
