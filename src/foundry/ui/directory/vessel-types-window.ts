/** The window that imports, lists and deletes vessel types. */
import { CAMPAIGN_LIMITS, parseVesselCsv, VESSEL_CSV_TEMPLATE } from "../../../campaign/index.ts";
import { BOOKS, type VesselType } from "../../../core/internal.ts";
import {
  findVesselType,
  listVesselTypes,
  readVesselTypes,
} from "../../documents/settings/vessel-types.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import { localize } from "../../platform/localization.ts";
import { loadTemplates, renderTemplate } from "../../platform/templates.ts";
import { runOnce } from "../common/action-click.ts";
import { promptForm } from "../common/form.ts";
import { storeVesselTypes } from "./save-vessel-type.ts";
import { buildVesselTypeRow } from "./vessel-types-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
// Extending the mixin's own type overflows the compiler.
const Base: typeof ApplicationV2 = HandlebarsApplicationMixin(ApplicationV2) as never;
type BaseWindow = InstanceType<typeof Base>;

const MAX_PREVIEW_ROW_COUNT = 100;
const MAX_BYTES_PER_CHARACTER = 4;

/** Spreadsheet programs save CSV as UTF-8 or as Windows-1252, and "Unicode text" as UTF-16. */
function decodeFile(buffer: ArrayBuffer): string {
  const [first, second] = new Uint8Array(buffer);
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(buffer);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(buffer);
  } catch {
    return new TextDecoder("windows-1252").decode(buffer);
  }
}

class VesselTypesWindow extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["bluewater", "bluewater-vessel-types"],
    window: { title: "BLUEWATER.vessel-types.title", resizable: true },
    position: { width: 640, height: 640 },
    actions: {
      downloadTemplate(): void {
        foundry.utils.saveDataToFile(VESSEL_CSV_TEMPLATE, "text/csv", "vessel-types.csv");
      },
      importTypes(this: VesselTypesWindow, event: UIEvent): void {
        void runOnce(event, "import vessel types", () => this.#importTypes());
      },
      deleteType(this: VesselTypesWindow, event: UIEvent, button: HTMLElement): void {
        void runOnce(event, "delete vessel type", () =>
          this.#deleteType(button.dataset["name"] ?? ""),
        );
      },
    },
  } as never;

  static PARTS = { types: { template: getTemplatePath("vessel-types/window"), scrollable: [""] } };

  #text = "";
  #preferredBook = "";
  #statusText = "";

  #parseText(): { types: VesselType[]; ignoredColumns: string[]; problem?: string } {
    if (!this.#text.trim()) return { types: [], ignoredColumns: [] };
    const options = this.#preferredBook ? { preferredBook: this.#preferredBook } : {};
    const parsed = parseVesselCsv(this.#text, options);
    if (!parsed.ok) return { types: [], ignoredColumns: [], problem: parsed.reason.message };
    const types = parsed.vessels.map(({ name, basedOn, hull = null, design }) => ({
      name,
      basedOn,
      hull,
      design,
    }));
    return { types, ignoredColumns: parsed.ignoredColumns };
  }

  #buildPreview(): object {
    const { types, ignoredColumns, problem } = this.#parseText();
    const omittedCount = types.length - MAX_PREVIEW_ROW_COUNT;
    return {
      problem,
      statusText: this.#statusText,
      rows: types.slice(0, MAX_PREVIEW_ROW_COUNT).map((type) => ({
        ...buildVesselTypeRow(type),
        change: localize(findVesselType(type.name) ? "vessel-types.updates" : "vessel-types.adds"),
      })),
      omitted: omittedCount > 0 && localize("vessel-types.omitted", { count: omittedCount }),
      ignored:
        ignoredColumns.length > 0 &&
        localize("vessel-types.ignored", { columns: ignoredColumns.join(", ") }),
      importLabel: localize("vessel-types.import", { count: types.length }),
    };
  }

  /** Replaces only the preview, so that the text area keeps its focus and selection. */
  async #renderPreview(): Promise<void> {
    const html = await renderTemplate("vessel-types/preview", this.#buildPreview());
    const container = this.element.querySelector(".preview");
    if (container) container.innerHTML = html;
  }

  async #handleInput({ target }: Event): Promise<void> {
    const control = target as HTMLInputElement;
    const file = control.files?.[0];
    this.#statusText = "";
    if (file) {
      const max = CAMPAIGN_LIMITS.csvCharacters;
      const isTooLarge = file.size > MAX_BYTES_PER_CHARACTER * max;
      if (isTooLarge) this.#statusText = localize("vessel-types.file-too-large", { max });
      this.#text = isTooLarge ? "" : decodeFile(await file.arrayBuffer());
      await this.render();
      return;
    }
    if (control.matches("textarea")) this.#text = control.value;
    if (control.matches("select")) this.#preferredBook = control.value;
    await this.#renderPreview();
  }

  async #importTypes(): Promise<void> {
    const { types } = this.#parseText();
    if (types.length === 0 || !(await storeVesselTypes(types))) return;
    this.#text = "";
    this.#statusText = localize("vessel-types.imported", { count: types.length });
    await this.render();
  }

  async #deleteType(name: string): Promise<void> {
    const confirmation = await promptForm({
      title: localize("vessel-types.delete", { name }),
      hint: localize("vessel-types.delete-hint"),
      confirm: localize("vessel-types.confirm-delete"),
      fields: [],
    });
    if (!confirmation || !(await storeVesselTypes([], [name]))) return;
    this.#statusText = "";
    await this.render();
  }

  protected override async _prepareContext(): ReturnType<BaseWindow["_prepareContext"]> {
    await loadTemplates();
    const books = BOOKS.map(({ id }) => ({
      value: id,
      label: localize(`book.${id}`),
      selected: id === this.#preferredBook,
    }));
    const context = {
      rootId: this.id,
      text: this.#text,
      books,
      preview: this.#buildPreview(),
      isUnreadable: !readVesselTypes(),
      rows: listVesselTypes().map((type) => buildVesselTypeRow(type)),
    };
    return context;
  }

  protected override async _onFirstRender(
    ...args: Parameters<BaseWindow["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", (event) => void this.#handleInput(event));
  }
}

let openWindow: VesselTypesWindow | undefined;

export async function openVesselTypesWindow(): Promise<void> {
  if (!openWindow?.rendered) openWindow = new VesselTypesWindow();
  await openWindow.render(true);
}
