import type { Pack, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { getDocumentClass } from "./document-classes.ts";
import type { BaseDocument } from "./document.ts";

const actorsBySource = new WeakMap<Source, BaseDocument>();

/** Returns the same actor for every call with one `source`. `pack` is the compendium's id. */
export function getPackActor(pack: string, source: Source): BaseDocument {
  const Actor = getDocumentClass("Actor");
  const actor = actorsBySource.get(source) ?? new Actor(source, { pack });
  actorsBySource.set(source, actor);
  return actor;
}

export function getPackIndex({ documents }: Pack): Promise<Collection<{ id: string }>> {
  return Promise.resolve(new Collection(documents.map(({ _id }) => ({ id: _id }))));
}

/** Only actors are made into documents. The module reads nothing of the others. */
export function getPackDocuments({ collection, type, documents }: Pack): Promise<unknown[]> {
  return Promise.resolve(
    documents.map((source) =>
      type === "Actor" ? getPackActor(collection, source) : { id: source._id },
    ),
  );
}
