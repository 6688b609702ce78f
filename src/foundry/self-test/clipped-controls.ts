/** Detects controls that the styles of Foundry, the game system or another module have broken. */
import { assertCondition } from "./assertions.ts";

const CONTROL_SELECTOR = "button, input, select, textarea, summary, [role=tab]";
/** Allows for fractional widths. */
const TOLERANCE_PIXELS = 2;

function isClipped(control: HTMLElement, bounds: DOMRect): boolean {
  const { left, right } = control.getBoundingClientRect();
  if (left < bounds.left - TOLERANCE_PIXELS || right > bounds.right + TOLERANCE_PIXELS) return true;
  // A field scrolls its own text.
  if (control.matches("input, select, textarea")) return false;
  return (
    control.scrollWidth > control.clientWidth + TOLERANCE_PIXELS ||
    control.scrollHeight > control.clientHeight + TOLERANCE_PIXELS
  );
}

/** Opens the folds of `sheet`, and throws if a visible control is clipped or outside its sides. */
export function assertControlsFit(sheet: HTMLElement): void {
  for (const fold of sheet.querySelectorAll("details")) fold.open = true;
  const bounds = sheet.getBoundingClientRect();
  const clipped = [
    ...sheet.querySelectorAll<HTMLElement>(`.window-content :is(${CONTROL_SELECTOR})`),
  ]
    .filter((control) => control.checkVisibility())
    .find((control) => isClipped(control, bounds));
  assertCondition(!clipped, "control-clipped", {
    control: clipped?.ariaLabel ?? clipped?.textContent.trim() ?? "",
  });
}
