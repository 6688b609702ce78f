/** Checks that a command is stored, its card is rendered, and Undo reverts it. No game time passes. */
import { findLinkedCrew } from "../documents/actors/read-state.ts";
import { readCard } from "../documents/cards/card-schema.ts";
import { waitUntil, getHullPoints, assertCondition, loadStoredFleet } from "./assertions.ts";
import type { Check } from "./check.ts";

const DAMAGE_POINTS = 2;

export const COMMAND_CHECKS: readonly Check[] = [
  {
    id: "command",
    needs: ["ship", "crew"],
    async run(documents) {
      const { ship, crew } = documents;
      await documents.runCommand({ action: "take-crew", crew: crew.uuid, name: crew.name });
      assertCondition(findLinkedCrew(ship)?.uuid === crew.uuid, "not-aboard");
      const [before, expected] = [
        JSON.stringify(loadStoredFleet(ship).ships),
        getHullPoints(ship) - DAMAGE_POINTS,
      ];
      const card = await documents.runCommand({ action: "damage", points: DAMAGE_POINTS });
      assertCondition(getHullPoints(ship) === expected, "hull", {
        found: getHullPoints(ship),
        expected,
      });
      documents.damage = { card: card ?? "", before };
    },
  },
  {
    id: "card",
    needs: ["command"],
    async run({ damage }) {
      const message = game.messages.get(damage.card);
      assertCondition(message && readCard(message), "no-card");
      const element = await message.renderHTML();
      assertCondition(
        await waitUntil(() => element.querySelector(".bluewater-card")),
        "card-not-drawn",
      );
      assertCondition(element.querySelector("[data-undo]"), "no-undo");
    },
  },
  {
    id: "undo",
    needs: ["card"],
    async run(documents) {
      const { ship, damage } = documents;
      await documents.sendRequest({ type: "undo", card: damage.card });
      assertCondition(
        JSON.stringify(loadStoredFleet(ship).ships) === damage.before,
        "not-restored",
      );
      const message = game.messages.get(damage.card);
      assertCondition(message && readCard(message)?.undone, "card-not-undone");
    },
  },
  {
    id: "blind-card",
    needs: ["undo"],
    async run(documents) {
      const command = { action: "damage", points: 1 };
      const subject = documents.ship.uuid;
      const id = await documents.sendRequest({
        type: "command",
        subject,
        command,
        chatMode: "blind",
      });
      const source = game.messages.get(id ?? "")?._source;
      assertCondition(source?.blind, "missing-value", { name: "blind" });
      assertCondition(source.author, "missing-value", { name: "author" });
      const isInLog = await waitUntil(() =>
        document.querySelector(`.chat-scroll [data-message-id="${id}"]`),
      );
      assertCondition(isInLog, "missing-value", { name: ".chat-scroll" });
    },
  },
];
