/** The effects of a ship's loss on its boats and on the characters still aboard. */
import type { ShipContext } from "../../engine/context.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import type { Values } from "../../engine/message.ts";
import { promptCharacters, cancelBalancePrompt } from "./prompts.ts";
import { isAboard, CHARACTER_RULE_SOURCE } from "./character-queries.ts";

type LossKind = "undertow" | "wreck" | "capsize";

/** Sets `sunk`, emits the loss event, and applies the loss to the boats and characters. */
export function markSunk(
  context: ShipContext,
  eventKind: string,
  lossKind: LossKind,
  values: Values = {},
  options: EventOptions = {},
): void {
  context.ship.sunk = true;
  context.emitEvent(eventKind, values, { weight: "loss", ...options });
  applyShipLoss(context, lossKind);
}

/**
 * A failed save drags the character under for `undertow`, and is fatal otherwise. A boat that is
 * still being launched sinks with the ship; a capsize also destroys the boats alongside.
 */
function applyShipLoss(context: ShipContext, how: LossKind): void {
  const { party, personal } = context.ship;
  const boats = personal.filter(
    ({ kind, remaining }) => kind === "ships-boat" && (how === "capsize" || remaining > 0),
  );
  context.endProcesses(...boats);
  if (boats.length > 0)
    context.emitEvent("boats-lost", { count: boats.length }, CHARACTER_RULE_SOURCE);
  // A capsize leaves no time to step across to a grappled ship.
  if (how === "capsize")
    context.endProcesses(...personal.filter(({ kind }) => kind === "escape-route"));
  const aboard = party.filter(isAboard);
  for (const person of aboard) {
    person.place = "going-down";
    cancelBalancePrompt(context, person);
  }
  promptCharacters(context, aboard, how === "undertow" ? how : "wreck", "save-or-go-down");
}
