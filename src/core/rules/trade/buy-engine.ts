/** Buying an engine. It is mounted as by the GM's action, but has no ammunition. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import type { Provenance } from "../../engine/events.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { DECK_POSITION_INPUT, checkDeckCapacity, mountEngine } from "../gunnery/armament.ts";
import { getEngineType, getGunneryHooks } from "../gunnery/book-hooks.ts";
import type { Gunner } from "../gunnery/state.ts";
import type { VoyageShip } from "../voyage/state.ts";
import { GOLD, createMoneyValue, payFromPurse } from "../accounts/purse.ts";
import { checkAshore } from "./port-tasks.ts";

/** Creates the action for a book. `prices` maps each engine id to its price in gold. */
export function createBuyEngineAction(
  prices: Readonly<Record<string, readonly [gold: number, Provenance]>>,
): Action<VoyageShip & Gunner> {
  const kinds = Object.keys(prices);
  return createActionFactory<VoyageShip & Gunner>()({
    id: "buy-engine",
    group: "shipyard",
    opensDialog: true,
    inputs: { kind: defineChoiceInput(kinds, kinds[0] ?? ""), place: DECK_POSITION_INPUT },
    isVisible: ({ ship }) => ship.inPort,
    checkPreconditions: (context) => checkAshore(context) ?? checkDeckCapacity(context),
    checkInputs: (view, { kind }) =>
      getGunneryHooks(view).checkMount?.(view, getEngineType(view, { kind })),
    resolve(context, { kind, place }) {
      const [gold = 0, provenance] = prices[kind] ?? [];
      context.emitEvent("engine-bought", { sum: createMoneyValue(gold * GOLD) }, { provenance });
      mountEngine(context, kind, place);
      return payFromPurse(context, "ships-gear", gold * GOLD);
    },
  });
}
