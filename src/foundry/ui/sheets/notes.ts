/** A text box on a sheet. Text that is too long to save stays in the box, to be cut down or copied. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";

const MAX_CHARACTERS = 100_000;

export class Notes {
  /** The key in `system`. Only a GM's sheet has a box for `notes`. */
  readonly fieldName: "notes" | "description";
  #refused: string | undefined;

  constructor(fieldName: Notes["fieldName"]) {
    this.fieldName = fieldName;
  }

  /** Not in the template, where Handlebars may indent each line of the text along with its partial. */
  fill(sheet: HTMLElement, actor: ModuleActor): void {
    const box = sheet.querySelector<HTMLTextAreaElement>(`textarea[data-field=${this.fieldName}]`);
    const storedText = foundry.utils.getProperty(actor, `system.${this.fieldName}`);
    if (box) box.defaultValue = this.#refused ?? String(storedText);
  }

  /** The error message if the text is too long to save. */
  get complaint(): string | undefined {
    if (this.#refused === undefined) return undefined;
    const values = { max: MAX_CHARACTERS, length: this.#refused.length };
    return localize(`sheet.${this.fieldName}-too-long`, values);
  }

  async save(actor: ModuleActor, text: string): Promise<void> {
    this.#refused = text.length > MAX_CHARACTERS ? text : undefined;
    const { complaint } = this;
    // Also notify, because the inline error is hidden if the user has switched tabs.
    if (complaint) showWarning(complaint);
    else await actor.update({ [`system.${this.fieldName}`]: text });
  }
}
