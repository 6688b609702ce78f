/** The chat mode that a user has selected under the chat box. */
import * as v from "valibot";

export const ChatModeSchema = v.picklist(["public", "gm", "blind", "self"]);
export type ChatMode = v.InferOutput<typeof ChatModeSchema>;

export function getStoredChatMode(): unknown {
  // The types are those of v13, which has no `messageMode`.
  const settings = game.settings as unknown as { get(scope: string, key: string): unknown };
  return settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode");
}

/** Returns this client's mode. v13 has `gmroll` where v14 has `gm`; any other mode, such as `ic`, is public. */
export function getChatMode(): ChatMode {
  const mode = String(getStoredChatMode()).replace(/roll$/, "");
  return v.is(ChatModeSchema, mode) ? mode : "public";
}
