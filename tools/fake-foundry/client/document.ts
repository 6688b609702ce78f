/** What all documents share: creation, update and deletion by way of the server, with their hooks. */
import { expandPaths } from "../merge.ts";
import type { Data, DocumentName, Operation, Source } from "../protocol.ts";
import type { Collection } from "./collection.ts";
import { welcome, writeOperation } from "./connection.ts";
import { callHooks } from "./hooks.ts";
import { assertKnownKeys, makeInstancesStrict } from "./strict-proxy.ts";
import { user } from "./users.ts";
import { getProperty, mergeSource, randomID } from "./utils.ts";

export interface DocumentClass<DocumentType extends BaseDocument = BaseDocument> {
  new (source: Source, context?: { pack?: string }): DocumentType;
  readonly documentName: DocumentName;
  readonly all: Collection<DocumentType>;
}

/** The fake Foundry's own panels listen here for `Actor`, `Token` and so on. */
export const changes = new EventTarget();

/** Documents are sent as JSON, which has no `undefined` and no NaN. */
function serializeData(data: Data): Data {
  return expandPaths(JSON.parse(JSON.stringify(data)) as Data);
}

export abstract class BaseDocument {
  _source: Source;

  constructor(source: Source) {
    this._source = source;
  }

  get id(): string {
    return this._source._id;
  }

  get #class(): DocumentClass {
    return this.constructor as DocumentClass;
  }

  /** Changes this client's copy alone. */
  updateSource(changed: Data): void {
    this._source = mergeSource(this._source, changed);
  }

  _preCreate(_data: Data): Promise<boolean> {
    return Promise.resolve(true);
  }

  /** Called on every client once a change has been applied. */
  _changed(_action: Operation["action"], _changed: Data, _options: Data): void {}

  _announce(
    { action, documentName, options = {} }: Operation,
    entry: Source,
    userId: string,
  ): void {
    callHooks(
      `${action}${documentName}`,
      this,
      ...(action === "update" ? [entry] : []),
      options,
      userId,
    );
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this._source, `flags.${scope}.${key}`);
  }

  async update(changed: Data, options: Data = {}): Promise<this | undefined> {
    const updated = await updateAll(this.#class, [{ ...changed, _id: this.id }], options);
    return updated.length > 0 ? this : undefined;
  }

  delete(): Promise<void> {
    const { documentName } = this.#class;
    return writeOperation({ action: "delete", documentName, entries: [{ _id: this.id }] });
  }
}
makeInstancesStrict("Document", BaseDocument);

/** Returns the source data of each new document that no hook vetoes. */
export async function prepareSources(
  Class: DocumentClass,
  list: Data[],
  options: { keepId?: boolean },
): Promise<Source[]> {
  assertKnownKeys("the options of create", options, ["keepId"]);
  const { documentName } = Class;
  const entries: Source[] = [];
  for (const data of list.map(serializeData)) {
    const isIdGiven = options.keepId && typeof data["_id"] === "string";
    const _id = isIdGiven ? String(data["_id"]) : randomID();
    const draft = new Class({ ...data, _id });
    const allowed = await draft._preCreate(data);
    if (allowed && callHooks(`preCreate${documentName}`, draft, data, options, user.id)) {
      // A hook may have cleared `keepId`.
      entries.push(
        isIdGiven && !options.keepId ? { ...draft._source, _id: randomID() } : draft._source,
      );
    }
  }
  return entries;
}

export async function createAll<DocumentType extends BaseDocument>(
  Class: DocumentClass<DocumentType>,
  list: Data[],
  options: { keepId?: boolean } = {},
): Promise<DocumentType[]> {
  const { documentName, all } = Class;
  const entries = await prepareSources(Class, list, options);
  if (entries.length > 0) await writeOperation({ action: "create", documentName, entries });
  return entries.flatMap(({ _id }) => all.get(_id) ?? []);
}

/** An update that a hook vetoes is dropped silently. So is one that changes nothing, unless `diff` is false. */
export function prepareUpdate(
  { documentName, all }: DocumentClass,
  updates: Data[],
  options: Data,
): { operation: Operation; vetoCount: number } {
  assertKnownKeys("the options of update", options, ["diff", welcome.manifest.id]);
  let vetoCount = 0;
  const entries = (updates.map(serializeData) as Source[]).filter((entry) => {
    const document = all.get(entry._id);
    if (!document) throw new Error(`${documentName} ${entry._id} does not exist`);
    const isAllowed = callHooks(`preUpdate${documentName}`, document, entry, options, user.id);
    if (!isAllowed) vetoCount += 1;
    if (!isAllowed || options["diff"] === false) return isAllowed;
    return (
      JSON.stringify(mergeSource(document._source, entry)) !== JSON.stringify(document._source)
    );
  });
  return { operation: { action: "update", documentName, entries, options }, vetoCount };
}

export async function updateAll<DocumentType extends BaseDocument>(
  Class: DocumentClass<DocumentType>,
  updates: Data[],
  options: Data = {},
): Promise<DocumentType[]> {
  const { operation } = prepareUpdate(Class, updates, options);
  if (operation.entries.length > 0) await writeOperation(operation);
  return operation.entries.flatMap(({ _id }) => Class.all.get(_id) ?? []);
}

/** Applies what the server has accepted: first to every document, then their hooks. */
export function applyOperation(Class: DocumentClass, operation: Operation, userId: string): void {
  const { action, entries } = operation;
  const { documentName, all } = Class;
  const touched = entries.map((entry) => {
    const document = all.get(entry._id) ?? new Class(entry);
    if (action === "create") all.add(document);
    if (action === "update") document.updateSource(entry);
    if (action === "delete") all.delete(entry._id);
    return { document, entry };
  });
  for (const { document, entry } of touched) {
    document._changed(action, entry, operation.options ?? {});
    document._announce(operation, entry, userId);
  }
  changes.dispatchEvent(new CustomEvent(documentName, { detail: { action, entries } }));
}
