const MAX_HOLD_MS = 1000;

/**
 * Pressing a button saves the focused field, which renders the sheet. If the button is replaced
 * before it is released, the click is lost. Renders await `released` to prevent that.
 */
export class PointerGuard {
  released: Promise<void> = Promise.resolve();

  watch(root: HTMLElement): void {
    root.addEventListener("pointerdown", ({ target }) => {
      if (!(target as Element).closest(".window-content :is([data-action], [type=checkbox])"))
        return;
      this.released = new Promise((resolve) => {
        setTimeout(resolve, MAX_HOLD_MS);
        // The click comes just after the release.
        root.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
      });
    });
  }
}
