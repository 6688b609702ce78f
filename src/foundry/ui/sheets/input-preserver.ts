/**
 * A sheet is rendered after every command on its ship and after each saved field. This preserves
 * unsaved text across renders and ensures that it is eventually saved.
 */

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** By selector and not `instanceof`, because a sheet may be in a window of its own. */
function toTextField(target: EventTarget | null): TextField | undefined {
  const element = target as Element | null;
  return element?.matches("input[type=text], textarea") ? (element as TextField) : undefined;
}

function isUnsaved(field: TextField): boolean {
  return field.value !== field.defaultValue;
}

export class InputPreserver {
  #redrawing = false;

  /** Listens on a sheet's root. It must come before any other listener for `change`. */
  watch(root: HTMLElement): void {
    root.addEventListener("change", (event) => this.#filterChangeEvent(event), { capture: true });
    root.addEventListener("focusout", ({ target }) => this.#dispatchChange(target));
    root.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && toTextField(target)?.tagName === "INPUT") this.#dispatchChange(target);
    });
  }

  /** Runs `redraw`, and carries the focused field's text and selection over to its replacement. */
  preserveDuring(root: HTMLElement, redraw: () => void): void {
    const activeField = toTextField(root.ownerDocument.activeElement);
    const focused = activeField?.id && root.contains(activeField) ? activeField : undefined;
    this.#redrawing = true;
    try {
      redraw();
    } finally {
      this.#redrawing = false;
    }
    const replacement = focused && toTextField(root.querySelector(`[id="${focused.id}"]`));
    if (!focused || !replacement) return;
    if (isUnsaved(focused)) replacement.value = focused.value;
    replacement.focus();
    replacement.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }

  /** The browser may report a change as a half-typed field is removed, or one already reported. */
  #filterChangeEvent(event: Event): void {
    const field = toTextField(event.target);
    if (!field) return;
    if (this.#redrawing || !isUnsaved(field)) event.stopImmediatePropagation();
    else field.defaultValue = field.value;
  }

  /** The browser fires no `change` event for text restored by script, so dispatch one. */
  #dispatchChange(target: EventTarget | null): void {
    toTextField(target)?.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
