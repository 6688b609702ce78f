/** The entry point for every button, card, macro and hook. */
import type { ModuleActor } from "../platform/actor-lookup.ts";
import { getViewedSceneId } from "../documents/tokens/positions.ts";
import { getChatMode } from "../platform/chat-mode.ts";
import { findCommittedResult, getRouter } from "./client.ts";
import type { CommandRequest, Request, Reply } from "./protocol.ts";

/** By serialized request, the id that got no answer. It may yet be committed, so a repeat reuses it. */
const unansweredIds = new Map<string, string>();

export async function dispatchRequest(request: Request): Promise<Reply> {
  const router = await getRouter();
  const key = JSON.stringify(request);
  const earlierId = unansweredIds.get(key);
  unansweredIds.delete(key);
  const id = earlierId && !findCommittedResult(earlierId) ? earlierId : foundry.utils.randomID();
  const result = await router.submit(id, request);
  if (!result.ok && result.reason.code === "no-answer") unansweredIds.set(key, id);
  return result;
}

export function createCommandRequest(
  subject: string,
  command: CommandRequest["command"],
): CommandRequest {
  return { type: "command", subject, command, scene: getViewedSceneId(), chatMode: getChatMode() };
}

export function dispatchCommand(
  actor: ModuleActor,
  command: CommandRequest["command"],
  card?: string,
): Promise<Reply> {
  return dispatchRequest({ ...createCommandRequest(actor.uuid, command), card });
}

/** Sends one command for all these ships, with the first as its subject. Only a GM may do so. */
export async function dispatchToAll(
  [subject, ...company]: readonly string[],
  command: { action: string },
): Promise<Reply> {
  if (!subject) return { ok: true, card: null };
  return dispatchRequest({ ...createCommandRequest(subject, command), company });
}
