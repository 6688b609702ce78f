/** The state of a Ship sheet that is not stored: its folds, its search box and the pointer. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { ActionSearch } from "./action-search.ts";
import { LayoutShiftGuard } from "./layout-shift-guard.ts";
import type { SearchEntry } from "./search-entries.ts";

const FOLD_SELECTOR = "details[data-fold]";

export class SheetControls {
  /** Returns the search entries for the latest render. */
  getSearchEntries: () => SearchEntry[] = () => [];
  readonly #search: ActionSearch;
  readonly #layoutShiftGuard = new LayoutShiftGuard();
  readonly #isOpenByFold = new Map<string | undefined, boolean>();
  #watchedContent: HTMLElement | undefined;
  #isCollapsed = false;

  constructor(sheet: { actor: ModuleActor; element: HTMLElement }) {
    this.#search = new ActionSearch(sheet);
  }

  /** Runs `redraw`, which replaces the children of `content` with `parts`, and restores the state. */
  preserveDuring(content: HTMLElement, parts: readonly HTMLElement[], redraw: () => void): void {
    if (content !== this.#watchedContent) this.#watch(content);
    for (const fold of content.querySelectorAll<HTMLDetailsElement>(FOLD_SELECTOR))
      this.#isOpenByFold.set(fold.dataset["fold"], fold.open);
    // Before `redraw`, because it restores the focus and the scroll position.
    for (const part of parts) {
      for (const fold of part.querySelectorAll<HTMLDetailsElement>(FOLD_SELECTOR))
        fold.open = this.#isOpenByFold.get(fold.dataset["fold"]) ?? fold.open;
      this.#applyCollapsedState(part);
    }
    this.#layoutShiftGuard.preserveDuring(content, redraw);
    this.#search.bind(content, this.getSearchEntries);
  }

  #watch(content: HTMLElement): void {
    this.#watchedContent = content;
    this.#layoutShiftGuard.watch(content);
    content.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest(".collapse")) return;
      this.#isCollapsed = !this.#isCollapsed;
      this.#applyCollapsedState(content);
    });
  }

  /** The stylesheet derives the collapsed layout from the button's `aria-expanded`. */
  #applyCollapsedState(root: HTMLElement): void {
    root.querySelector(".collapse")?.setAttribute("aria-expanded", String(!this.#isCollapsed));
  }
}
