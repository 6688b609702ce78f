import { localize, showWarning } from "../../platform/localization.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";

/** Creates an actor, or warns why it could not: some game systems refuse a module's actors. */
export async function createActor(data: object): Promise<ModuleActor | undefined> {
  if (!game.user.can("ACTOR_CREATE")) {
    showWarning(localize("reason.cannot-create"));
    return undefined;
  }
  try {
    const [actor] = await Actor.implementation.createDocuments([data as Actor.CreateData]);
    if (!actor) showWarning(localize("reason.creation-refused", { why: "" }));
    return actor;
  } catch (error) {
    showWarning(localize("reason.creation-refused", { why: String(error) }));
    return undefined;
  }
}
