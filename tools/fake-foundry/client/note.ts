/** A map note: a pin on a scene that refers to a journal page. */
import { Collection } from "./collection.ts";
import { BaseDocument } from "./document.ts";

export const NOTE_KEYS = ["entryId", "pageId", "x", "y", "texture"];

export class NoteDocument extends BaseDocument {
  static readonly documentName = "Note";
  static readonly all = new Collection<NoteDocument>();

  get entryId(): string {
    return String(this._source["entryId"]);
  }

  get pageId(): string {
    return String(this._source["pageId"]);
  }

  get x(): number {
    return Number(this._source["x"]);
  }

  get y(): number {
    return Number(this._source["y"]);
  }
}
