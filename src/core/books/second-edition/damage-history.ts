/** The damage from each event. The crew gets one repair attempt per event, limited to that damage. */
import { findProcess, hasProcess } from "../../engine/process.ts";
import { HOUR } from "../../engine/time-units.ts";
import {
  type SecondEditionContext,
  type Part,
  PARTS,
  type SecondEditionProcessRule,
  type Ship,
} from "./state.ts";

type Entry = Ship["ledger"][number];

export const sameEventRule: SecondEditionProcessRule<"same-event"> = {
  stage: "weather",
  background: true,
  onExpire: closeEvent,
};

export function closeEvent(context: SecondEditionContext): void {
  context.endProcesses(findProcess(context.ship, "same-event"));
}

/** House: damage within an hour of the last belongs to the same event. */
export function recordDamage(context: SecondEditionContext, part: Part, tenths: number): void {
  const { ledger } = context.ship;
  const open = hasProcess(context.ship, "same-event") ? ledger.at(-1) : undefined;
  if (open) open[part] += tenths;
  else ledger.push({ hull: 0, crippling: 0, [part]: tenths });
  closeEvent(context);
  context.startProcess("same-event", HOUR, {});
}

/** The crew first repairs the event with the most hull damage. */
export function findWorstEvent({ ledger }: Ship): Entry | undefined {
  return ledger.toSorted((a, b) => b.hull - a.hull || b.crippling - a.crippling)[0];
}

/** Removes damage that was repaired by other means from the ledger, oldest first. */
export function reconcileDamageLedger(context: SecondEditionContext): void {
  const { ship } = context;
  for (const part of PARTS) {
    let left = ship[part].lostTenths;
    for (const entry of ship.ledger.toReversed()) {
      entry[part] = Math.min(entry[part], left);
      left -= entry[part];
    }
  }
  ship.ledger = ship.ledger.filter(({ hull, crippling }) => hull + crippling > 0);
  closeEvent(context);
}
