/** Scenes have no walls, and only validate each version's movement options. */
import type { Data, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { welcome } from "./connection.ts";
import { getDocumentClass } from "./document-classes.ts";
import { BaseDocument, createAll, updateAll } from "./document.ts";
import { assertKnownKeys, createStrictProxy } from "./strict-proxy.ts";
import { mergeSource } from "./utils.ts";
import { NOTE_KEYS, NoteDocument } from "./note.ts";

const MOVEMENT = ["constrainOptions"];

function checkName(name: string): void {
  if (name !== "Token") throw new TypeError(`The fake Foundry's scene holds no ${name}`);
}

/** Checks the movement options of a token update, and returns the other options. */
export function checkTokenOptions(options: Data, updates: Data[]): Data {
  const { animate: _animate, ...rest } = options;
  if (welcome.generation >= 14) {
    const { constrainOptions: _constrainOptions, ...otherOptions } = rest;
    return otherOptions;
  }
  const { movement = {}, ...otherOptions } = rest;
  for (const { _id } of updates) {
    assertKnownKeys(
      "a token's movement",
      (movement as Record<string, Data>)[String(_id)] ?? {},
      MOVEMENT,
    );
  }
  return otherOptions;
}

class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ _source }) => _source["active"] === true);
  }
}

export class Scene extends BaseDocument {
  static readonly documentName = "Scene";
  static readonly all = new Scenes();
  /** The canvas supplies it. */
  static onView: (scene: Scene) => void = () => {};

  /** A new scene becomes active if no scene is. */
  static async create(data: Data): Promise<Scene | undefined> {
    assertKnownKeys("a Scene", data, [
      "name",
      "navigation",
      "ownership",
      "width",
      "height",
      "grid",
      "flags",
      "padding",
      "tokenVision",
      "tiles",
      ...(welcome.generation >= 14 ? ["levels", "initialLevel"] : ["backgroundColor"]),
    ]);
    return (await createAll(Scene, [{ ...data, active: !Scene.all.active }]))[0];
  }

  get name(): string {
    return String(this._source["name"]);
  }

  toObject(): Data {
    const getSources = (documents: Collection<BaseDocument>): Data[] =>
      documents.map(({ _source }) => _source);
    const [tokens, notes] = [getSources(this.tokens), getSources(this.notes)];
    return structuredClone({ ...this._source, tokens, notes });
  }

  view(): Promise<this> {
    Scene.onView(this);
    return Promise.resolve(this);
  }

  /** Also deletes the scene's tokens and notes. */
  override async delete(): Promise<void> {
    await Promise.all([...this.tokens, ...this.notes].map((child) => child.delete()));
    await super.delete();
  }

  get grid(): object {
    return createStrictProxy("Scene.grid", this._source["grid"] as object);
  }

  /** A scene of the fake Foundry has no padding. */
  get dimensions(): object {
    const { width, height } = this._source;
    return createStrictProxy("Scene.dimensions", { sceneRect: { x: 0, y: 0, width, height } });
  }

  get tokens(): Collection<BaseDocument> {
    const { all } = getDocumentClass("Token");
    return new Collection(all.filter((token) => "parent" in token && token.parent === this));
  }

  get notes(): Collection<NoteDocument> {
    return new Collection(NoteDocument.all.filter(({ _source }) => _source["sceneId"] === this.id));
  }

  async deleteEmbeddedDocuments(name: string, ids: string[]): Promise<void> {
    if (name !== "Note")
      throw new TypeError(`The fake Foundry's scene cannot delete a ${name} by id`);
    await Promise.all(ids.map(async (id) => NoteDocument.all.get(id)?.delete()));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    if (scope !== welcome.manifest.id) throw new TypeError(`${scope} is not a scope for flags`);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  createEmbeddedDocuments(
    name: string,
    list: Data[],
    options?: { keepId?: boolean },
  ): Promise<BaseDocument[]> {
    if (name === "Note") {
      for (const data of list) assertKnownKeys("a Note", data, NOTE_KEYS);
      return createAll(
        NoteDocument,
        list.map((data) => ({ ...data, sceneId: this.id })),
      );
    }
    checkName(name);
    return createAll(
      getDocumentClass("Token"),
      list.map((data) => ({ ...data, sceneId: this.id })),
      options,
    );
  }

  updateEmbeddedDocuments(name: string, updates: Source[], options: Data): Promise<BaseDocument[]> {
    if (name === "Note") return updateAll(NoteDocument, updates);
    checkName(name);
    return updateAll(getDocumentClass("Token"), updates, checkTokenOptions(options, updates));
  }
}

/** The scene that is viewed at start: its grid comes from the URL, and later updates from the world. */
export const scene: Scene = new Scene(mergeSource(welcome.scene, welcome.documents.Scene[0] ?? {}));
Scene.all.add(scene);
