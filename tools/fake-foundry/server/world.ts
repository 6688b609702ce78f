/** One world's documents, and who may write them. */
import { isPlainObject, mergeChanges } from "../merge.ts";
import {
  DOCUMENT_NAMES,
  type DocumentName,
  hasLevel,
  type Operation,
  type Source,
  type UserSource,
} from "../protocol.ts";

export const USERS: UserSource[] = [
  { _id: "gamemaster000001", name: "Gamemaster", isGM: true },
  { _id: "player0000000001", name: "Player One", isGM: false },
  { _id: "player0000000002", name: "Player Two", isGM: false },
  { _id: "gamemaster000002", name: "Second GM", isGM: true },
];

type Result = [collection: Map<string, Source>, id: string, next: Source | undefined];

export class World {
  readonly generation: number;
  readonly #documents = new Map<DocumentName, Map<string, Source>>();

  constructor(generation: number) {
    this.generation = generation;
  }

  #all(name: DocumentName): Map<string, Source> {
    return this.#documents.getOrInsertComputed(name, () => new Map());
  }

  snapshot(): Record<DocumentName, Source[]> {
    const lists = DOCUMENT_NAMES.map((name) => [name, [...this.#all(name).values()]]);
    return Object.fromEntries(lists) as Record<DocumentName, Source[]>;
  }

  /** Applies all of the operations, or throws and applies none of them. */
  write(user: UserSource, ...operations: Operation[]): void {
    for (const operation of operations.slice(1)) this.#computeResults(user, operation);
    // Computed again, because two operations may update one document.
    for (const operation of operations) {
      for (const [all, id, next] of this.#computeResults(user, operation)) {
        if (next) all.set(id, next);
        else all.delete(id);
      }
    }
  }

  #computeResults(user: UserSource, { action, documentName, entries }: Operation): Result[] {
    const all = this.#all(documentName);
    return entries.map((entry): Result => {
      const old = all.get(entry._id);
      if ((action === "create") !== (old === undefined)) {
        throw new Error(
          `${documentName} ${entry._id} ${old ? "already exists" : "does not exist"}`,
        );
      }
      if (!this.#allows(user, action, documentName, old ?? entry, entry)) {
        throw new Error(`${user.name} lacks permission to ${action} ${documentName} ${entry._id}`);
      }
      const next =
        action === "delete" ? undefined : mergeChanges(old ?? {}, entry, this.generation);
      return [all, entry._id, next as Source | undefined];
    });
  }

  #allows(
    user: UserSource,
    action: Operation["action"],
    name: DocumentName,
    document: Source,
    entry: Source,
  ): boolean {
    if (user.isGM) return true;
    if (name === "ChatMessage") return document["author"] === user._id;
    if (action !== "update" || isPlainObject(entry["ownership"])) return false;
    const owned = name === "Token" ? this.#all("Actor").get(String(document["actorId"])) : document;
    return owned !== undefined && hasLevel(owned, user, "OWNER");
  }
}
