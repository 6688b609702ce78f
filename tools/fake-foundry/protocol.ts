/** The messages between the fake Foundry's server and its clients. */

export type Data = Record<string, unknown>;
export interface Source extends Data {
  _id: string;
}

export const DOCUMENT_NAMES = [
  "Actor",
  "Scene",
  "Token",
  "Note",
  "ChatMessage",
  "Combat",
  "Setting",
  "RollTable",
  "JournalEntry",
  "Compendium",
] as const;
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: DocumentName;
  /** New documents, changes with an `_id`, or just an `_id`. */
  entries: Source[];
  /** What this update of a parent does to the documents inside it. */
  embedded?: Embedded;
  /** The options of an update, which every client's hooks receive. */
  options?: Data;
}

export interface Embedded {
  name: string;
  action: Operation["action"];
  sources: Source[];
}

export interface UserSource extends Source {
  name: string;
  isGM: boolean;
}

export interface SceneSource extends Source {
  width: number;
  height: number;
  grid: { size: number; distance: number; units: string };
  /** `square`, `hex-rows`, `hex-columns` or `gridless`. */
  cells: string;
  /** How many spaces a player sees from the tokens they observe, or `null` for no limit. */
  sight: number | null;
}

export interface Pack {
  collection: string;
  label: string;
  type: string;
  documents: Source[];
}

export interface Manifest {
  id: string;
  version: string;
  socket?: boolean;
  esmodules: string[];
  styles: string[];
  languages: { lang: string; path: string }[];
  documentTypes: { Actor: Data; JournalEntryPage: Data };
  packs: { name: string; label: string; path: string; type: string; system?: string }[];
}

export interface Welcome {
  kind: "welcome";
  generation: number;
  system: string;
  userId: string;
  users: UserSource[];
  online: string[];
  scene: SceneSource;
  documents: Record<DocumentName, Source[]>;
  manifest: Manifest;
  packs: Pack[];
}

export type ToServer =
  | { kind: "write"; request: string; operations: Operation[] }
  | { kind: "emit"; channel: string; data: unknown }
  | { kind: "ping"; request: string }
  | { kind: "reset" };

export type ToClient =
  | Welcome
  | { kind: "written"; request: string; operations: Operation[]; userId: string }
  | { kind: "rejected"; request: string; error: string }
  | { kind: "emitted"; channel: string; data: unknown; userId: string }
  | { kind: "online"; online: string[] }
  | { kind: "pong"; request: string }
  | { kind: "reload" };

export const LEVELS: Readonly<Record<string, number>> = {
  NONE: 0,
  LIMITED: 1,
  OBSERVER: 2,
  OWNER: 3,
};

export function hasLevel(document: Data, user: UserSource, level: string): boolean {
  const ownership = (document["ownership"] ?? {}) as Record<string, number>;
  const needed = LEVELS[level];
  if (needed === undefined) throw new RangeError(`There is no ownership level ${level}`);
  return user.isGM || (ownership[user._id] ?? ownership["default"] ?? 0) >= needed;
}

/** An address with a `world` parameter always gets the seed world. */
export function isExampleAddress(query: URLSearchParams): boolean {
  return query.has("example") && !query.has("world");
}
