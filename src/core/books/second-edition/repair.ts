/** Repairs by the crew at sea. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { findProcess, hasAnyProcess } from "../../engine/process.ts";
import type { Notice } from "../../engine/summary.ts";
import { DAY } from "../../engine/time-units.ts";
import { clearHullBurnResults, getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { explainPause } from "../../rules/hull-damage/paused-work.ts";
import { isWrecked } from "../../rules/hull-damage/book-hooks.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import { checkCanSpareHands, endFoundering } from "./foundering.ts";
import { reconcileDamageLedger, closeEvent, findWorstEvent } from "./damage-history.ts";
import {
  action,
  type SecondEditionContext,
  type Part,
  PARTS,
  type SecondEditionProcessRule,
  type Ship,
  type SecondEditionView,
} from "./state.ts";
import { SIZES, getShipSize } from "./vessels.ts";

const RESTORED = { hull: createFormula(1, 6), crippling: createFormula(1, 12) } as const;
const DAYS_PER_SIZE = 2;

export function stopLeaking(context: SecondEditionContext): void {
  if (!hasAnyProcess(context.ship, "foundering", "leak")) return;
  endFoundering(context);
  context.endProcesses(findProcess(context.ship, "leak"));
  context.emitEvent("stops-leaking");
}

/** Restoring any hull points stops the leaks. */
export function restorePoints(context: SecondEditionContext, part: Part, tenths: number): void {
  const { hull, [part]: pool } = context.ship;
  pool.lostTenths = Math.max(0, pool.lostTenths - tenths);
  reconcileDamageLedger(context);
  if (part === "crippling" || tenths === 0) return;
  hull.burnedTenths = Math.min(hull.burnedTenths, hull.lostTenths);
  context.endProcesses(findProcess(context.ship, "going-under"));
  stopLeaking(context);
  if (hull.lostTenths === 0) clearHullBurnResults(context);
}

export function checkCanWork(context: SecondEditionView): Refusal | undefined {
  return (
    checkCanSpareHands(context) ??
    (getRepairBlocker(context) ? createForceableRefusal("no-time-for-repairs") : undefined)
  );
}

export const seaRepairRule: SecondEditionProcessRule<"sea-repair"> = {
  stage: "job",
  rate: (context) => Number(!checkCanWork(context)),
  onExpire(context, job) {
    const tenths = Math.min(job.tenths, context.ship[job.part].lostTenths);
    context.endProcesses(job);
    const values = { points: tenths / 10, part: createTermValue(`${job.part}-points`) };
    context.emitEvent("points-restored", values, {
      weight: "milestone",
      interrupt: STOP_FOR.repairs,
    });
    restorePoints(context, job.part, tenths);
  },
  getStatus: (context, { part, tenths }) =>
    explainPause(context, {
      text: createMessage(checkCanWork(context) ? "sea-repair-waits" : "sea-repair", {
        points: tenths / 10,
        part: createTermValue(`${part}-points`),
      }),
      clock: "public",
    }),
};

function checkCanBeginRepair({ ship }: SecondEditionView): Refusal | undefined {
  if (isWrecked(ship)) return createRefusal("beyond-repair");
  if (hasAnyProcess(ship, "sea-repair", "yard-repair")) return createRefusal("work-in-hand");
  if (ship.ledger.length > 0) return undefined;
  return createRefusal(
    ship.hull.lostTenths + ship.crippling.lostTenths > 0 ? "needs-a-yard" : "nothing-to-mend",
  );
}

/** Hull and rigging are repaired concurrently. */
export const repairAtSeaAction: Action<Ship> = action({
  id: "repair-at-sea",
  allowedPosts: ["shipwright"],
  group: "repair",
  inputs: {},
  checkPreconditions: (context) => checkCanBeginRepair(context) ?? checkCanWork(context),
  resolve(context) {
    const { ship } = context;
    const event = findWorstEvent(ship);
    ship.ledger = ship.ledger.filter((entry) => entry !== event);
    closeEvent(context);
    for (const part of PARTS) {
      if (!event?.[part]) continue;
      const tenths = Math.min(event[part], 10 * context.roll("points-restored", RESTORED[part]));
      const bySize = createModifiers([
        SIZES[getShipSize(ship)],
        part === "hull" && DAYS_PER_SIZE * getShipSize(ship),
      ]);
      const seconds =
        context.roll("days-of-repair", createFormula(1, 4), { modifiers: bySize }) * DAY;
      context.startProcess("sea-repair", seconds, { part, tenths });
      const values = {
        points: tenths / 10,
        of: event[part] / 10,
        part: createTermValue(`${part}-points`),
      };
      context.emitEvent("sea-repair-begins", { ...values, span: { seconds } });
    }
  },
});

export function getRepairNotices(context: SecondEditionView): Notice[] {
  const event = findWorstEvent(context.ship);
  if (!event || context.ship.sunk || checkCanBeginRepair(context) || checkCanWork(context))
    return [];
  const text = createMessage("can-be-repaired", {
    hull: event.hull / 10,
    crippling: event.crippling / 10,
  });
  const steps = [{ action: repairAtSeaAction.id, inputs: {} }];
  return [{ kind: "sea-repair", text, provenance: "printed", steps }];
}
