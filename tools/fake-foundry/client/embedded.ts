/** A table's results and a journal's pages: documents that are stored inside their parent. */
import type { Data, DocumentName, Embedded, Operation, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { writeOperation } from "./connection.ts";
import { BaseDocument, type DocumentClass } from "./document.ts";
import { callHooks } from "./hooks.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { user } from "./users.ts";
import { mergeSource, randomID } from "./utils.ts";

export class Child extends BaseDocument {
  _parent: object | null = null;

  get name(): string {
    return String(this._source["name"]);
  }
}

export abstract class Parent<Each extends Child = Child> extends Child {
  protected abstract get holds(): { name: string; field: string; keys: readonly string[] };
  protected abstract child(source: Source): Each;

  /** A child keeps its identity across updates, as in Foundry. */
  readonly #childrenById = new Map<string, Each>();

  #getChild(source: Source): Each {
    const child = this.#childrenById.get(source._id) ?? this.child(source);
    this.#childrenById.set(source._id, child);
    child._source = source;
    child._parent = this;
    return child;
  }

  get #sources(): Source[] {
    return (this._source[this.holds.field] ?? []) as Source[];
  }

  protected get children(): Collection<Each> {
    return new Collection(this.#sources.map((source) => this.#getChild(source)));
  }

  override _preCreate(): Promise<boolean> {
    this._source[this.holds.field] = this.#sources.map((data) => this.#createChildSource(data));
    return Promise.resolve(true);
  }

  #createChildSource(data: Data, keepId: boolean = false): Source {
    assertKnownKeys(`a ${this.holds.name}`, data, this.holds.keys);
    return { ...data, _id: keepId ? String(data["_id"]) : randomID() };
  }

  async createEmbeddedDocuments(
    name: string,
    list: Data[],
    options: { keepId?: boolean } = {},
  ): Promise<Each[]> {
    const createdSources = list
      .map((data) => this.#createChildSource(data, options.keepId))
      .filter((source) => callHooks(`preCreate${name}`, this.child(source), source, {}, user.id));
    await this.#write({ name, action: "create", sources: createdSources }, [
      ...this.#sources,
      ...createdSources,
    ]);
    return createdSources.map((source) => this.child(source));
  }

  updateEmbeddedDocuments(name: string, sources: Source[], options: Data = {}): Promise<void> {
    return writeOperation(this._prepareChildUpdate(name, sources, options));
  }

  _prepareChildUpdate(name: string, sources: Source[], options: Data): Operation {
    const all = this.#sources.map((old) =>
      mergeSource(old, sources.find(({ _id }) => _id === old._id) ?? {}),
    );
    return { ...this.#createOperation({ name, action: "update", sources }, all), options };
  }

  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<void> {
    const { gone = [], kept = [] } = Object.groupBy(this.#sources, ({ _id }) =>
      ids.includes(_id) ? "gone" : "kept",
    );
    return this.#write({ name, action: "delete", sources: gone }, kept);
  }

  #write(embedded: Embedded, all: Source[]): Promise<void> {
    return writeOperation(this.#createOperation(embedded, all));
  }

  #createOperation(embedded: Embedded, all: Source[]): Operation {
    const documentName: DocumentName = (this.constructor as DocumentClass).documentName;
    if (embedded.name !== this.holds.name) {
      throw new TypeError(`A ${documentName} holds no ${embedded.name}`);
    }
    const entries = [{ _id: this.id, [this.holds.field]: all }];
    return { action: "update", documentName, entries, embedded };
  }

  /** A change to a child fires the child's hook, and not the parent's. */
  override _announce(operation: Operation, entry: Source, userId: string): void {
    if (!operation.embedded) return super._announce(operation, entry, userId);
    const { name, action, sources } = operation.embedded;
    const { children } = this;
    for (const source of sources) {
      const child = children.get(source._id) ?? this.#getChild(source);
      child._changed(action, source, {});
      callHooks(
        `${action}${name}`,
        child,
        ...(action === "update" ? [source] : []),
        operation.options ?? {},
        userId,
      );
    }
  }
}
