import { createButtonSections, type Layout } from "../../engine/layout.ts";
import { createArticlesSection, createVoyageHoldSections } from "../../rules/voyage/layout.ts";
import { getMaterialFacts } from "./repair-materials.ts";
import type { FirstEditionView } from "./state.ts";
import { getUpkeepStats } from "./upkeep.ts";

export function getLayout(context: FirstEditionView): Layout {
  return {
    helm: createButtonSections("fate"),
    deck: [createArticlesSection(context)],
    hold: createVoyageHoldSections(context),
    repairs: [
      {
        group: "state",
        facts: [...getUpkeepStats(context.ship), ...getMaterialFacts(context.ship)],
      },
      ...createButtonSections("repair", "upkeep"),
    ],
    perils: createButtonSections("hull", "monsters", "sabotage", "gm"),
  };
}
