import { deleteCommandActors } from "../documents/actors/created-actors.ts";
import type { ModuleActor } from "../platform/actor-lookup.ts";
import { dispatchRequest } from "./dispatch.ts";
import type { CommandRequest, Reply } from "./protocol.ts";

/** After these refusals the command may still be committed, or its writes are still stored. */
const IN_DOUBT_CODES = new Set(["no-answer", "half-saved"]);

/** Sends a request for which `newActors` were just created. A refusal, or a later Undo, deletes them. */
export async function dispatchWithNewActors(
  request: CommandRequest,
  newActors: readonly ModuleActor[],
): Promise<Reply> {
  const result = await dispatchRequest({
    ...request,
    newActors: newActors.map(({ uuid }) => uuid),
  });
  if (!result.ok && !IN_DOUBT_CODES.has(result.reason.code)) await deleteCommandActors(newActors);
  return result;
}
