/** Deletes the example's documents. They are found by a flag, so they may have been renamed. */
import { readCard } from "../../documents/cards/card-schema.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import { promptUntilAccepted } from "../common/form.ts";

/** A duplicate inherits the flag but has another id, so it is not part of the example. */
function isExampleDocument(flagValue: string | undefined, id: string | null): boolean {
  return flagValue === id;
}

export function findExampleActors(): ModuleActor[] {
  return game.actors.filter((actor) =>
    isExampleDocument(actor.getFlag(MODULE, "example"), actor.id),
  );
}

export function findExampleScenes(): Scene.Implementation[] {
  return game.scenes.filter((scene) =>
    isExampleDocument(scene.getFlag(MODULE, "example"), scene.id),
  );
}

async function deleteExampleDocuments(): Promise<undefined> {
  const actors = findExampleActors();
  // The UUID of an unlinked token's actor ends with that of its base actor.
  const isExampleUuid = (uuid = ""): boolean => actors.some((actor) => uuid.endsWith(actor.uuid));
  const cards = game.messages.filter((message) => {
    const ships = readCard(message)?.ships ?? [];
    return ships.length > 0 && ships.every(({ uuid }) => isExampleUuid(uuid));
  });
  const journals = game.journal.filter((journal) =>
    isExampleUuid(journal.getFlag(MODULE, "logOf") ?? journal.getFlag(MODULE, "secretLogOf")),
  );
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actor }) => isExampleUuid(actor?.uuid)),
  );
  await Promise.all([...cards, ...journals, ...tokens].map(async (target) => target.delete()));
  // A scene that holds other tokens is kept.
  const emptyScenes = findExampleScenes().filter((scene) => scene.tokens.size === 0);
  for (const target of [...actors, ...emptyScenes]) await target.delete();
  ui.notifications.info(localize("example.removed"));
  return undefined;
}

export async function removeExample(): Promise<void> {
  const names = [...findExampleActors(), ...findExampleScenes()].map(({ name }) => name);
  if (names.length === 0) return showWarning(localize("example.not-found"));
  const title = localize("example.remove.label");
  const hint = localize("example.confirm-removal", { names: names.join(", ") });
  return promptUntilAccepted({ title, hint, confirm: title, fields: [] }, deleteExampleDocuments);
}
