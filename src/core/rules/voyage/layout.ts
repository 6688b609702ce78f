/** The ship sheet sections for the voyage rules. */
import { sumModifiers } from "../../engine/modifiers.ts";
import type { Section } from "../../engine/layout.ts";
import { type LocalizableMessage, createMessage } from "../../engine/message.ts";
import { createStat } from "../../engine/summary.ts";
import type { VoyageView } from "./state.ts";
import { getDaysToPort } from "./stores.ts";
import { summarizeArticles, type Provisions, summarizeStores } from "./summary.ts";

/** Shows how many days the stores will last, and whether that covers `toPort` days. */
export function createStoresHeading(
  { mouths, days, fallShort }: Provisions,
  toPort: number | null,
): Section {
  const text: LocalizableMessage[] = [
    days ? createMessage("hold.days", days) : createMessage("hold.nobody"),
  ];
  if (days && toPort !== null) {
    const count = Math.ceil(toPort);
    // The last part of a day needs no meal, and magic may make up the rest.
    const sufficientKey =
      Math.min(days.food, days.water) < count ? "hold.just-enough" : "hold.enough";
    text.push(createMessage(fallShort ? "hold.too-little" : sufficientKey, { count }));
  }
  return {
    group: "hold",
    aside: createMessage("hold.mouths", { count: mouths }),
    lead: { id: "stores-last", text, urgent: fallShort },
  };
}

export function createVoyageHoldSections(context: VoyageView): Section[] {
  const toPort = getDaysToPort(context);
  const stores = summarizeStores(context, toPort);
  const { seaRations, ironRations, barrels, cargoGold, ration, eatFirst, eatCargo } = stores;
  return [
    {
      ...createStoresHeading(stores, toPort),
      fields: [{ action: "set-stores", values: { seaRations, ironRations, barrels, cargoGold } }],
      note: createMessage("hold.units"),
    },
    {
      group: "fare",
      fields: [{ action: "set-rations", values: { ration, eatFirst, eatCargo } }],
    },
  ];
}

export function createArticlesSection({ crew }: VoyageView): Section {
  const { officers, wages, daysSinceLiberty, morale } = summarizeArticles(crew);
  const value = morale.base + sumModifiers(morale.modifiers);
  const needs = createMessage(officers.captain > 0 ? "officers-needed" : "none", { ...officers });
  return {
    group: "crew",
    facts: [
      { ...createStat("officers-needed", {}), text: needs },
      createStat("wages", { gold: wages }),
      createStat("liberty", { count: daysSinceLiberty }),
      { ...createStat("morale", { value }, "house"), modifiers: morale.modifiers, secret: true },
    ],
  };
}
