/** The chase is first-edition's. In a book that adds it without the rest of those rules, it is house. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { HOUSE, type EventOptions } from "../../engine/event-options.ts";
import type { Values } from "../../engine/message.ts";
import type { RollOptions } from "../../engine/roller.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { NAVAL_COMBAT } from "./state.ts";

export function getChaseProvenance(view: ShipView): Pick<RollOptions, "provenance"> {
  return hasModule(view, NAVAL_COMBAT) ? {} : HOUSE;
}

export function emitChaseEvent(
  context: ShipContext,
  kind: string,
  values: Values,
  options?: EventOptions,
): void {
  context.emitEvent(kind, values, { ...options, ...getChaseProvenance(context) });
}
