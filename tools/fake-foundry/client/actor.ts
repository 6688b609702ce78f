import { type Data, hasLevel, type Operation, type Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { welcome } from "./connection.ts";
import { GameSystemData, type TypeDataModel } from "./data-model.ts";
import { DEFAULT_PORTRAIT } from "./default-portrait.ts";
import { getDocumentClass } from "./document-classes.ts";
import { BaseDocument, createAll, prepareSources, updateAll } from "./document.ts";
import { BARE_TYPE, CHARACTER_TYPE, readPaths, gameSystem, runSystemStep } from "./game-systems.ts";
import { createItem, getItemSources } from "./item.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { type User, user } from "./users.ts";
import { mergeSource, randomID } from "./utils.ts";
import { WorldPack } from "./world-packs.ts";

interface Sheet {
  render(force?: boolean): Promise<unknown>;
  close(): void;
}
/** What the actor of an unlinked token needs of that token. */
interface ActorToken {
  readonly uuid: string;
  update(changed: Data, options?: Data): Promise<object | undefined>;
}
type SheetClass = new (options: { document: Actor }) => Sheet;

/** The game system replaces this whole object in its own `init`, as several real ones do. */
export const actorConfig: {
  dataModels: Record<string, typeof TypeDataModel>;
  trackableAttributes: Record<string, { bar: string[]; value: string[] }>;
} = { dataModels: {}, trackableAttributes: {} };

const sheetClasses = new Map<string, SheetClass>();
const { id: moduleId, documentTypes } = welcome.manifest;
export const ACTOR_TYPES: string[] = Object.keys(documentTypes.Actor).map(
  (type) => `${moduleId}.${type}`,
);

export function registerSheet(
  _scope: string,
  Sheet: SheetClass,
  options: { types: string[] },
): void {
  assertKnownKeys("registerSheet's options", options, ["types", "makeDefault", "label"]);
  if (Sheet.name.length < 3) throw new TypeError("A sheet is filed by its class name; keep it");
  for (const type of options.types) sheetClasses.set(type, Sheet);
}

class Actors extends Collection<Actor> {
  getName(name: string): Actor | undefined {
    return this.contents.find((actor) => actor.name === name);
  }

  fromCompendium({ uuid, _source: { _id, ownership: _ownership, ...data } }: Actor): Data {
    return { ...structuredClone(data), _stats: { compendiumSource: uuid } };
  }
}

export class Actor extends BaseDocument {
  static readonly documentName = "Actor";
  static readonly all = new Actors();
  static readonly implementation = Actor;
  /** Every token on the scene that has been drawn. The canvas supplies it. */
  static placeables: () => { actor: Actor | null }[] = () => [];

  declare system: TypeDataModel;
  readonly pack: string | null;
  /** The unlinked token whose own actor this is. */
  readonly token: ActorToken | null;
  #sheet: Sheet | undefined;

  static async create(data: Data): Promise<Actor | undefined> {
    const dropped = gameSystem.dropsSystem && !data["items"] && { system: { isNew: true } };
    return (await Actor.createDocuments([{ ...data, ...dropped }]))[0];
  }

  static async createDocuments(
    list: Data[],
    { pack, ...options }: { pack?: string; keepId?: boolean } = {},
  ): Promise<Actor[]> {
    if (!pack) return createAll(Actor, list, options);
    const [home, sources] = [WorldPack.all.get(pack), await prepareSources(Actor, list, options)];
    if (!home) throw new Error(`${pack} is not a compendium of this world`);
    await home.store(sources);
    return sources.map((source) => new Actor(source, { pack }));
  }

  static updateDocuments(updates: Data[], options?: Data): Promise<Actor[]> {
    return updateAll(Actor, updates, options);
  }

  constructor(source: Source, home: { pack?: string; token?: ActorToken } = {}) {
    super({ img: "", ownership: { default: 0 }, prototypeToken: {}, system: {}, ...source });
    this.pack = home.pack ?? null;
    this.token = home.token ?? null;
    this.updateSource({});
  }

  override updateSource(changed: Data): void {
    super.updateSource(changed);
    const isNative = this.type === CHARACTER_TYPE;
    if (gameSystem.refusesOthers && !isNative) throw new Error(`The system refuses "${this.type}"`);
    const Model =
      isNative || this.type === BARE_TYPE ? GameSystemData : actorConfig.dataModels[this.type];
    if (!Model || (Model !== GameSystemData && !ACTOR_TYPES.includes(this.type))) {
      throw new TypeError(`"${this.type}" is not a valid type of Actor`);
    }
    const system = Model.clean(this._source["system"] as Data);
    this._source["system"] = system;
    this.system = new Model(system, { parent: this });
    if (!isNative) runSystemStep(this.system, "prepare");
  }

  override async _preCreate(data: Data): Promise<boolean> {
    const allowed = (await this.system._preCreate(data, {}, user)) !== false;
    const actorLink = this.type === CHARACTER_TYPE;
    if (gameSystem.unlinks) this.updateSource({ prototypeToken: { actorLink } });
    return allowed;
  }

  /** Imitates only the property reads that the game system makes before it finds no hit points. */
  applyDamage(): void {
    readPaths(this.system, gameSystem.damage);
    readPaths(this.system._source, gameSystem.storedForDamage);
  }

  override _changed(action: Operation["action"]): void {
    if (action === "update" && this.type !== CHARACTER_TYPE) runSystemStep(this.system, "update");
    if (action === "delete") this.#sheet?.close();
    else this.render();
  }

  override async update(changed: Data, options?: Data): Promise<this | undefined> {
    if (this.pack) throw new Error(`The compendium ${this.pack} is locked`);
    if (!this.token) return super.update(changed, options);
    const { _id, ...delta } = changed;
    return (await this.token.update({ delta }, options)) && this;
  }

  get name(): string {
    return String(this._source["name"]);
  }

  get type(): string {
    return String(this._source["type"]);
  }

  get img(): string {
    return String(this._source["img"]) || DEFAULT_PORTRAIT;
  }

  get flags(): unknown {
    return this._source["flags"] ?? {};
  }

  get items(): Data[] {
    return getItemSources(this).map((source) => createItem(source, this));
  }

  async createEmbeddedDocuments(name: string, list: Data[]): Promise<Data[]> {
    if (name !== "Item") throw new TypeError(`An Actor has no embedded documents of type ${name}`);
    const sources = list.map((data) => ({ ...data, _id: randomID() }));
    await this.update({ items: [...getItemSources(this), ...sources] });
    return sources.map((source) => createItem(source, this));
  }

  get ownership(): unknown {
    return this._source["ownership"];
  }

  get uuid(): string {
    if (this.pack) return `Compendium.${this.pack}.Actor.${this.id}`;
    return `${this.token ? `${this.token.uuid}.` : ""}Actor.${this.id}`;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(user, "LIMITED");
  }

  testUserPermission({ source }: User, level: string): boolean {
    return hasLevel(this.pack ? { ownership: { default: 2 } } : this._source, source, level);
  }

  get sheet(): Sheet | undefined {
    const Sheet = sheetClasses.get(this.type);
    this.#sheet ??= Sheet && new Sheet({ document: this });
    return this.#sheet;
  }

  render(): void {
    void this.#sheet?.render();
  }

  getTokenDocument(
    data: Data,
    { parent = null }: { parent?: object | null } = {},
  ): Promise<BaseDocument> {
    const prototype = { ...(this._source["prototypeToken"] as Data), _id: "", actorId: this.id };
    const TokenDocument = getDocumentClass("Token");
    return Promise.resolve(
      Object.assign(new TokenDocument(mergeSource(prototype, data)), { parent }),
    );
  }

  getActiveTokens(): object[] {
    return Actor.placeables().filter(({ actor }) => actor === this);
  }
}
