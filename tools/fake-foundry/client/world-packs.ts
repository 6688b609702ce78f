/** The compendiums that belong to the world. The fake Foundry stores each as one document. */
import type { Data, Pack, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { BaseDocument, createAll } from "./document.ts";
import { getPackDocuments, getPackIndex } from "./pack-contents.ts";
import { assertKnownKeys } from "./strict-proxy.ts";

export class WorldPack extends BaseDocument implements Pack {
  static readonly documentName = "Compendium";
  static readonly all = new Collection<WorldPack>();

  static async createCompendium(metadata: Data): Promise<WorldPack | undefined> {
    assertKnownKeys("a compendium's metadata", metadata, ["name", "label", "type"]);
    const _id = `world.${String(metadata["name"])}`;
    return (await createAll(WorldPack, [{ ...metadata, _id, documents: [] }], { keepId: true }))[0];
  }

  get collection(): string {
    return this.id;
  }

  get label(): string {
    return String(this._source["label"]);
  }

  get type(): string {
    return String(this._source["type"]);
  }

  get locked(): boolean {
    return this._source["locked"] === true;
  }

  get documents(): Source[] {
    return this._source["documents"] as Source[];
  }

  getIndex(): Promise<Collection<{ id: string }>> {
    return getPackIndex(this);
  }

  getDocuments(): Promise<unknown[]> {
    return getPackDocuments(this);
  }

  /** A source replaces any stored document with the same `_id`. */
  async store(sources: Source[]): Promise<void> {
    if (this.locked) throw new Error(`The compendium ${this.id} is locked`);
    const kept = this.documents.filter((old) => !sources.some(({ _id }) => _id === old._id));
    await this.update({ documents: [...kept, ...sources] });
  }
}
