/** Runs a captain's commands through the checks and handlers that a user's commands use. */
import { findAction, validateCommand } from "../../engine/command.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { Refusal } from "../../engine/message.ts";
import { reconcileShip } from "../../engine/scheduler.ts";

type Inputs = Readonly<Record<string, unknown>>;

export function isCommandAllowed(view: ShipView, action: string, inputs: Inputs = {}): boolean {
  return (
    findAction(view.book, action) !== undefined && validateCommand(view, { action, ...inputs }).ok
  );
}

/** Whether the ship's sheet has the action. A sailing ship, for example, has no `ram`. */
export function hasAction(view: ShipView, actionId: string): boolean {
  const action = findAction(view.book, actionId);
  return action !== undefined && action.isVisible?.(view) !== false;
}

export function checkPreconditions(view: ShipView, actionId: string): Refusal | undefined {
  return findAction(view.book, actionId)?.checkPreconditions?.(view);
}

/** Runs the command unless it is refused, and returns whether it ran. */
export function issueCommand(context: ShipContext, action: string, inputs: Inputs = {}): boolean {
  if (!findAction(context.book, action)) return false;
  const command = validateCommand(context, { action, ...inputs });
  if (!command.ok || command.value.action.resolve(context, command.value.inputs)) return false;
  reconcileShip(context);
  const target = typeof inputs["target"] === "string" && context.getOtherShip(inputs["target"]);
  if (target) reconcileShip(target);
  return true;
}
