/** Keeps a render from changing the command that a stationary pointer would click. */
import { localize, showWarning } from "../../platform/localization.ts";

/** A smaller movement is jitter, not aiming at another control. */
const MIN_MOVEMENT_PIXELS = 8;

/** Identifies the command of the button that contains `element`, independently of renders. */
function getCommandKey(element: Element | null | undefined): string | undefined {
  const button = element?.closest<HTMLElement>("[data-action=command], [data-action=item]");
  if (!button) return undefined;
  const { command, inputs } = button.dataset;
  return command ? `${command} ${inputs}` : button.id;
}

export class LayoutShiftGuard {
  #pointer: { x: number; y: number } | undefined;
  /** The pointer's position and command before the first render since the pointer last moved. */
  #aim: { x: number; y: number; commandKey: string | undefined } | undefined;

  watch(root: HTMLElement): void {
    root.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
      this.#pointer = { x, y };
      if (this.#aim && Math.hypot(x - this.#aim.x, y - this.#aim.y) > MIN_MOVEMENT_PIXELS)
        this.#aim = undefined;
    });
    root.addEventListener("pointerleave", () => (this.#pointer = this.#aim = undefined));
    root.addEventListener("wheel", () => (this.#aim = undefined), { passive: true });
    root.addEventListener("click", (event) => this.#filterClick(event), { capture: true });
  }

  /** Runs `redraw`, and scrolls the control under the pointer back to its previous position. */
  preserveDuring(root: HTMLElement, redraw: () => void): void {
    if (!this.#pointer) return redraw();
    const hovered = root.ownerDocument.elementFromPoint(this.#pointer.x, this.#pointer.y);
    this.#aim ??= { ...this.#pointer, commandKey: getCommandKey(hovered) };
    const anchor = hovered?.closest(".tab [id]");
    const previousTop = anchor?.getBoundingClientRect().top ?? 0;
    redraw();
    const replacement = anchor && root.querySelector(`#${CSS.escape(anchor.id)}`);
    const top = replacement?.getBoundingClientRect().top ?? previousTop;
    replacement?.closest(".body")?.scrollBy(0, top - previousTop);
  }

  /** Cancels a pointer click on a command that a render has moved under the pointer. */
  #filterClick(event: MouseEvent): void {
    const commandKey = getCommandKey(event.target as Element);
    const isKeyboardClick = event.detail === 0;
    if (isKeyboardClick || !this.#aim || !commandKey || commandKey === this.#aim.commandKey) return;
    event.stopImmediatePropagation();
    // The second click of a double click is ignored silently, and confirms nothing.
    if (event.detail > 1) return;
    this.#aim = undefined;
    showWarning(localize("sheet.button-moved"));
  }
}
