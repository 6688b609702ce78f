/** Checks the game system's items in a ship's hold, and the fields of a table's result. */
import { findItemSource, transferItem } from "../documents/actors/ship-items.ts";
import { localize } from "../platform/localization.ts";
import { assertCondition } from "./assertions.ts";
import type { Check } from "./check.ts";

export const EMBEDDED_DOCUMENT_CHECKS: readonly Check[] = [
  {
    id: "item",
    needs: ["command"],
    async run({ ship, crew }) {
      const types: string[] = Item.TYPES.filter((type) => type !== "base");
      const type = types.find((name) => /^(item|loot|basic|equipment)$/i.test(name)) ?? types[0];
      const data = { name: localize("trial.name.item"), type };
      const [item] = (await crew.createEmbeddedDocuments("Item", [data as never])) ?? [];
      assertCondition(item && (await transferItem(item, ship)), "not-created");
      const [movedItem] = ship.items;
      const isMoved = movedItem && findItemSource(movedItem) === crew;
      assertCondition(isMoved && [...crew.items].length === 0, "item-not-moved");
    },
  },
  {
    id: "table",
    needs: ["ship"],
    async run({ ship }) {
      const name = localize("trial.name.table");
      const result = {
        type: "document",
        description: name,
        documentUuid: ship.uuid,
        range: [1, 1],
      };
      const [table] = await RollTable.createDocuments([{ name, results: [result] } as never]);
      assertCondition(table, "not-created");
      try {
        const [stored] = table.results;
        assertCondition(stored?.description?.includes(name), "missing-value", {
          name: "description",
        });
        assertCondition(stored?.documentUuid === ship.uuid, "missing-value", {
          name: "documentUuid",
        });
      } finally {
        await table.delete();
      }
    },
  },
];
