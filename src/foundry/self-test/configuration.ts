/** Checks the settings and registries that the module reads. */
import { MODULE, SHIP } from "../platform/ids.ts";
import { getStoredChatMode } from "../platform/chat-mode.ts";
import { assertCondition } from "./assertions.ts";
import type { Check } from "./check.ts";

export const CONFIGURATION_CHECK: Check = {
  id: "configuration",
  async run() {
    const hasClientSetting = typeof game.settings.get(MODULE, "scene-effects") === "boolean";
    assertCondition(hasClientSetting, "missing-value", { name: "bluewater.scene-effects" });
    assertCondition(typeof getStoredChatMode() === "string", "no-chat-mode");
    const barPaths = CONFIG.Actor.trackableAttributes[SHIP]?.bar;
    assertCondition(barPaths?.includes("hull"), "missing-value", { name: "trackableAttributes" });
    const sources = [...Object.values(game.model.Actor), CONFIG.Actor.dataModels[SHIP]];
    const canInfer = sources.every((source) =>
      Array.isArray(TokenDocument.getTrackedAttributes(source as never).bar),
    );
    assertCondition(canInfer, "missing-value", { name: "getTrackedAttributes" });
  },
};
