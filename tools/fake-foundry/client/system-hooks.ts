/** The hooks that game systems register. A system loads before any module, so its hooks run first. */
import type { Data } from "../protocol.ts";
import { type Actor, actorConfig } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { Hooks } from "./hooks.ts";
import { CHARACTER_TYPE, gameSystem } from "./game-systems.ts";
import { user } from "./users.ts";

export function registerSystemHooks(): void {
  const { defaultPortrait, flagsRollMessages, trackableAttributesHook } = gameSystem;
  if (trackableAttributesHook) {
    Hooks.once(trackableAttributesHook, () => {
      actorConfig.trackableAttributes = { [CHARACTER_TYPE]: { bar: ["hp"], value: [] } };
    });
  }
  if (defaultPortrait) {
    Hooks.on("preCreateActor", (actor, data) => {
      const hasPortrait = Boolean((data as Data)["img"]);
      if (user.isGM && !hasPortrait) (actor as Actor).updateSource({ img: defaultPortrait });
    });
  }
  if (flagsRollMessages) {
    Hooks.on("renderChatMessageHTML", (rendered) => {
      const message = rendered as ChatMessage;
      if (!user.isGM || message.rolls.length === 0 || message.getFlag("core", "canPopout")) return;
      void message.update({ "flags.core.canPopout": true });
    });
  }
}
