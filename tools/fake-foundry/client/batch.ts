/** v14's `foundry.documents.modifyBatch`: one request, in which one veto or error cancels everything. */
import type { Data, Operation, Source } from "../protocol.ts";
import { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { writeBatch } from "./connection.ts";
import { type DocumentClass, prepareSources, prepareUpdate } from "./document.ts";
import { checkTokenOptions, Scene } from "./scene.ts";
import { TokenDocument } from "./token-document.ts";
import { JournalEntry } from "./journal.ts";

const CLASSES: Record<string, DocumentClass> = { Actor, ChatMessage, Token: TokenDocument };

interface BatchEntry extends Data {
  action: string;
  documentName: string;
  parent?: unknown;
  updates?: Data[];
  data?: Data[];
}

/** Returns `undefined` if a hook vetoes any document of the entry. */
async function prepareOperation(entry: BatchEntry): Promise<Operation | undefined> {
  const { action, documentName, parent, updates = [], data = [], ...options } = entry;
  if (action === "update" && parent instanceof JournalEntry)
    return parent._prepareChildUpdate(documentName, updates as Source[], options);
  const Class = CLASSES[documentName];
  if (!Class) throw new TypeError(`The fake modifyBatch has no documentName "${documentName}"`);
  if (action === "create" && !parent) {
    const entries = await prepareSources(Class, data, options);
    if (entries.length < data.length) return undefined;
    return { action, documentName: Class.documentName, entries };
  }
  if (action !== "update") throw new TypeError(`The fake modifyBatch has no action "${action}"`);
  if ((Class === TokenDocument) !== parent instanceof Scene) {
    throw new TypeError("The parent of a Token operation, and of no other, must be a Scene");
  }
  const { operation, vetoCount } =
    parent instanceof TokenDocument
      ? prepareUpdate(
          TokenDocument,
          updates.map(({ _id, ...delta }) => ({ _id: parent.id, delta })),
          options,
        )
      : prepareUpdate(Class, updates, parent ? checkTokenOptions(options, updates) : options);
  return vetoCount > 0 ? undefined : operation;
}

export async function modifyBatch(entries: BatchEntry[]): Promise<object[][]> {
  const prepared = await Promise.all(entries.map(prepareOperation));
  const operations = prepared.filter((operation) => operation !== undefined);
  if (operations.length < entries.length) return [];
  await writeBatch(operations);
  return operations.map(({ documentName, entries: sources }) =>
    sources.flatMap(({ _id }) => CLASSES[documentName]?.all.get(_id) ?? []),
  );
}
