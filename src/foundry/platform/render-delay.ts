const CARD_LEAD_MS = 35;
/** A hidden page paints no frames. */
const MAX_PAINT_WAIT_MS = 50;

/**
 * A command's card arrives with its actor updates or just after them. Renders triggered by the
 * updates wait for this delay and for the next paint, so that the card is shown first.
 */
export function waitForCardRender(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(() => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, MAX_PAINT_WAIT_MS);
    }, CARD_LEAD_MS);
  });
}
