/** A journal's page, and the sheets that a module registers for its own page types. */
import type { Data, Operation } from "../protocol.ts";
import { ApplicationV2, HandlebarsApplicationMixin } from "./application.ts";
import { welcome } from "./connection.ts";
import type { TypeDataModel } from "./data-model.ts";
import { Child, type Parent } from "./embedded.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { type User, user } from "./users.ts";

/** What a page needs of its journal entry. */
interface PageParent extends Parent {
  testUserPermission(user: User, level: string): boolean;
}

export const pageConfig = { dataModels: {} as Record<string, typeof TypeDataModel> };

const sheetClasses = new Map<string, typeof JournalEntryPageHandlebarsSheet>();

/** In Foundry a page in view mode is part of its journal's window. Here it has a window of its own. */
export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { tag: "form", position: { width: 600, top: 60 } };
  static EDIT_PARTS: Data = {};
  static VIEW_PARTS: Data = {};

  static get PARTS(): Data {
    return user.isGM ? this.EDIT_PARTS : this.VIEW_PARTS;
  }

  get document(): JournalEntryPage {
    return this.options["document"] as JournalEntryPage;
  }

  get isView(): boolean {
    return !user.isGM;
  }

  override get title(): string {
    return this.document.name;
  }
}

export class JournalEntryPage extends Child {
  #sheet: ApplicationV2 | undefined;

  get parent(): PageParent {
    return this._parent as PageParent;
  }

  get uuid(): string {
    return `JournalEntry.${this.parent.id}.JournalEntryPage.${this.id}`;
  }

  get sort(): number {
    return Number(this._source["sort"] ?? 0);
  }

  get type(): string {
    return String(this._source["type"]);
  }

  get system(): Data | undefined {
    return pageConfig.dataModels[this.type]?.clean((this._source["system"] ?? {}) as Data);
  }

  get isOwner(): boolean {
    return this.parent.testUserPermission(user, "OWNER");
  }

  get sheet(): ApplicationV2 | undefined {
    const Sheet = sheetClasses.get(this.type);
    this.#sheet ??= Sheet && new Sheet({ document: this });
    return this.#sheet;
  }

  override async update(changed: Data, options?: Data): Promise<this> {
    const updates = [{ ...changed, _id: this.id }];
    await this.parent.updateEmbeddedDocuments("JournalEntryPage", updates, options);
    return this;
  }

  override _changed(action: Operation["action"]): void {
    if (action === "delete") this.#sheet?.close();
    else void this.#sheet?.render();
  }
}

export function registerPageSheet(
  documentClass: unknown,
  _scope: string,
  Sheet: typeof JournalEntryPageHandlebarsSheet,
  options: { types: string[] },
): void {
  if (documentClass !== JournalEntryPage)
    throw new TypeError("documentClass must be JournalEntryPage");
  assertKnownKeys("registerSheet's options", options, ["types", "makeDefault", "label"]);
  const { id, documentTypes } = welcome.manifest;
  for (const type of options.types) {
    if (!(type.replace(`${id}.`, "") in documentTypes.JournalEntryPage))
      throw new TypeError(`The manifest does not declare the page type ${type}`);
    sheetClasses.set(type, Sheet);
  }
}
