/** The captain's answers to a gale prompt. `applyHeavyWeatherOrder` opens it and applies the order. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import type { ShipView } from "../../engine/context.ts";
import { HOUSE } from "../../engine/event-options.ts";
import {
  createMessage,
  createRefusal,
  createTermValue,
  type Refusal,
} from "../../engine/message.ts";
import { GALE_ORDERS, type GaleOrder } from "../../engine/post-prompt-state.ts";
import type { Notice } from "../../engine/summary.ts";
import { getPostHolders } from "../characters/character-queries.ts";

const ACTION_IDS: Readonly<Record<GaleOrder, string>> = {
  "press-on": "press-on",
  "heave-to": "ride-out-gale",
  shelter: "take-shelter",
};

const EVENT_CODES: Readonly<Record<GaleOrder, string>> = {
  "press-on": "gale-order-press-on",
  "heave-to": "gale-order-heave-to",
  shelter: "gale-order-shelter",
};

function checkGaleOrder({ ship }: ShipView, order: GaleOrder): Refusal | undefined {
  const { gale } = ship.postPrompts;
  if (!gale?.isOpen) return createRefusal("no-gale-decision");
  return order === "shelter" && !gale.canShelter ? createRefusal("no-shelter") : undefined;
}

export const GALE_ORDER_ACTIONS: readonly Action[] = GALE_ORDERS.map((order) =>
  createActionFactory()({
    id: ACTION_IDS[order],
    allowedPosts: ["captain"],
    inputs: {},
    checkPreconditions: (view) => checkGaleOrder(view, order),
    resolve(context) {
      const { gale } = context.ship.postPrompts;
      if (!gale) return;
      gale.isOpen = false;
      gale.order = order;
      context.emitEvent(EVENT_CODES[order], {}, HOUSE);
    },
  }),
);

export function getGaleNotices(view: ShipView): Notice[] {
  const { gale } = view.ship.postPrompts;
  if (!gale?.isOpen) return [];
  const names = getPostHolders(view.ship, "captain").map(({ name }) => name);
  const orders = GALE_ORDERS.filter((order) => !checkGaleOrder(view, order));
  return [
    {
      kind: "gale-decision",
      about: names.join(", "),
      text: createMessage("gale-decision", { force: createTermValue(gale.force) }),
      ...HOUSE,
      steps: orders.map((order) => ({ action: ACTION_IDS[order], inputs: {} })),
      onCard: true,
    },
  ];
}
