import { type Action, createActionFactory } from "../../engine/action.ts";
import { SHIP_ID_INPUT } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";

const defineAction = createActionFactory();

/** Returns the ship named by a `target` input, which `run` has already validated. */
export function getTargetShip(context: ShipContext, target: string): ShipContext {
  const other = context.getOtherShip(target);
  if (!other) throw new TypeError(`The fleet has no ship ${target}`);
  return other;
}

/** Returns both orderings of the pair, for updating each side of a link. */
export function getOrderedPairs<Ship>(context: Ship, other: Ship): [Ship, Ship][] {
  return [
    [context, other],
    [other, context],
  ];
}

/** Ends the timers that `engageInCombat` started between two ships. */
function endLinkTimers(context: ShipContext, other: ShipContext): void {
  for (const [first, second] of getOrderedPairs(context, other)) {
    first.endProcesses(
      ...first.ship.processes.filter(
        (process) => "opponent" in process && process.opponent === second.id,
      ),
    );
  }
}

export function disengageShips(context: ShipContext, other: ShipContext): void {
  endLinkTimers(context, other);
  context.commandContext.setEngaged(context, other, false);
}

export function engageShips(context: ShipContext, other: ShipContext): void {
  endLinkTimers(context, other);
  context.commandContext.setEngaged(context, other, true);
}

const engageAction = defineAction({
  id: "engage",
  group: "company",
  gmOnly: true,
  inputs: { target: SHIP_ID_INPUT },
  resolve(context, { target }) {
    engageShips(context, getTargetShip(context, target));
    context.emitEvent("engaged", { other: { ship: target } });
  },
});

const disengageAction = defineAction({
  id: "disengage",
  gmOnly: true,
  allowedWhenSunk: true,
  inputs: { target: SHIP_ID_INPUT },
  checkPreconditions: ({ ship }) =>
    ship.engaged.length === 0 ? createRefusal("not-engaged") : undefined,
  resolve(context, { target }) {
    disengageShips(context, getTargetShip(context, target));
    context.emitEvent("disengaged", { other: { ship: target } });
  },
});

export const ENGAGEMENT_ACTIONS: readonly Action[] = [engageAction, disengageAction];
