/** The search box: an ARIA combobox with a listbox popup. Its state outlives a render. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localize } from "../../platform/localization.ts";
import { resolveEntries, runEntry } from "./search-commands.ts";
import type { SearchEntry } from "./search-entries.ts";
import { parseQuery, rankEntries } from "./search-ranking.ts";

const INPUT_SELECTOR = ".search [role=combobox]";

function createElement(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

function createOption(entry: SearchEntry, id: string, amount: string | undefined): HTMLElement {
  const { label, hint, inlineInput, isUnavailable } = entry;
  const value = amount ?? inlineInput?.value;
  const hasValue = inlineInput && (typeof value === "string" || typeof value === "number");
  const option = createElement("li", { id, role: "option", ariaDisabled: String(isUnavailable) });
  option.append(
    createElement("b", { textContent: label }),
    hasValue ? ` · ${inlineInput.label}: ${value}` : "",
    createElement("small", {
      textContent: isUnavailable ? localize("search.unavailable", { why: hint }) : hint,
    }),
  );
  return option;
}

export class ActionSearch {
  readonly #sheet: { actor: ModuleActor; element: HTMLElement };
  #getEntries: () => SearchEntry[] = () => [];
  #entries: SearchEntry[] | undefined;
  #results: SearchEntry[] = [];
  #query = "";
  #isExpanded = false;
  /** The id of the highlighted action. An index would select another action after a render. */
  #activeAction: string | undefined;

  constructor(sheet: { actor: ModuleActor; element: HTMLElement }) {
    this.#sheet = sheet;
  }

  /** Binds the newly rendered search box in `content`, and restores its state. */
  bind(content: HTMLElement, getEntries: () => SearchEntry[]): void {
    [this.#getEntries, this.#entries] = [getEntries, undefined];
    const input = content.querySelector<HTMLInputElement>(INPUT_SELECTOR);
    const list = content.querySelector<HTMLElement>(".search [role=listbox]");
    if (!input || !list) return;
    if (input.value !== this.#query) input.value = this.#query;
    input.addEventListener("input", () => this.#setQuery(input, input.value));
    input.addEventListener("keydown", (event) => this.#handleKeydown(event, input));
    for (const type of ["focus", "blur"]) input.addEventListener(type, () => this.#draw(input));
    // Keeps the focus in the input, so that the list stays open until the click.
    list.addEventListener("mousedown", (event) => event.preventDefault());
    list.addEventListener("click", (event) => {
      const index = [...list.children].findIndex((option) => option.contains(event.target as Node));
      this.#run(event, input, this.#results[index]);
    });
    this.#draw(input);
  }

  #setQuery(input: HTMLInputElement, query: string): void {
    if (input.value !== query) input.value = query;
    [this.#query, this.#isExpanded, this.#activeAction] = [query, query.trim() !== "", undefined];
    this.#draw(input);
  }

  #getActiveIndex(): number {
    return Math.max(
      0,
      this.#results.findIndex(({ action }) => action === this.#activeAction),
    );
  }

  #handleKeydown(event: KeyboardEvent, input: HTMLInputElement): void {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const index = this.#getActiveIndex() + (event.key === "ArrowDown" ? 1 : -1);
      if (this.#isExpanded)
        this.#activeAction = this.#results.at(index % this.#results.length)?.action;
      this.#isExpanded = true;
      this.#draw(input);
    } else if (event.key === "Enter") {
      if (!event.repeat) this.#run(event, input, this.#results[this.#getActiveIndex()]);
    } else if (event.key === "Escape" && (this.#isExpanded || this.#query)) {
      this.#setQuery(input, "");
    } else return;
    // Otherwise Enter submits the form, and Escape closes the window.
    event.preventDefault();
    event.stopPropagation();
  }

  #run(event: UIEvent, input: HTMLInputElement, entry: SearchEntry | undefined): void {
    if (!entry) return;
    const { amount } = parseQuery(this.#query);
    if (!entry.isUnavailable) this.#setQuery(input, "");
    void runEntry(this.#sheet, event, entry, amount);
  }

  #draw(input: HTMLInputElement): void {
    const list = input.parentElement?.querySelector<HTMLElement>("[role=listbox]");
    const status = input.parentElement?.querySelector("[role=status]");
    if (!list || !status) return;
    const isOpen = this.#isExpanded && input.ownerDocument.activeElement === input;
    const { text, amount } = parseQuery(this.#query);
    if (isOpen) this.#entries ??= resolveEntries(this.#sheet.element, this.#getEntries());
    this.#results = isOpen ? rankEntries(this.#entries ?? [], text) : [];
    const options = this.#results.map((entry) =>
      createOption(entry, `${list.id}-${entry.action}`, amount),
    );
    const activeOption = options[this.#getActiveIndex()];
    for (const option of options) option.ariaSelected = String(option === activeOption);
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    input.ariaExpanded = String(!list.hidden);
    status.textContent = isOpen && list.hidden ? localize("search.no-results") : "";
    if (activeOption) input.setAttribute("aria-activedescendant", activeOption.id);
    else input.removeAttribute("aria-activedescendant");
    activeOption?.scrollIntoView({ block: "nearest" });
  }
}
